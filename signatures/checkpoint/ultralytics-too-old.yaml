id: ultralytics-too-old
title: The weights use a layer that this YOLO code does not have
reply: comment
tfidf: false
match:
  - message: 'Can.t get attribute \W?\w{2,30}\W? on .?module \W?(ultralytics\.(nn|utils)|models\.(common|yolo))'
  # Outside a code block, Markdown eats the module's name.
  - message: 'Can.t get attribute \W?(C3k2|C2PSA|A2C2f|SCDown|v10Detect|C2fCIB)\b'
cause: >-
  A YOLO checkpoint refers to its layers by name. It was saved by a newer release, or by a fork with layers of its own.
fixes:
  - text: >-
      Run `pip install -U ultralytics`. YOLO11 needs 8.3 or later. If the project carries its own `ultralytics` folder,
      that copy is the one in use.
    presumes: python
    when: {message: 'ultralytics\.|C3k2|C2PSA|A2C2f|SCDown|v10Detect|C2fCIB'}
  - text: >-
      Load the weights with the repository and version that trained them. For a fork such as YOLOv10, install that
      fork and not `ultralytics` itself. Weights of YOLOv5, YOLOv7, YOLOv9 and modified forks are not interchangeable.
sources:
  - 'ultralytics: ultralytics/nn/modules/block.py'
examples:
  match:
    - "AttributeError: Can't get attribute 'C3k2' on <module 'ultralytics.nn.modules.block' from '/env/ultralytics/nn/modules/block.py'>"
    - "AttributeError: Can't get attribute 'SPPF' on <module 'models.common' from '/src/models/common.py'>"
  no_match:
    - "AttributeError: Can't get attribute 'Net' on <module '__main__'>"
