id: tensorrt-engine-version
title: The TensorRT engine was built with another version or GPU
reply: comment
match:
  - message: 'Version tag does not match\. Note: Current Version|engine plan file is (not compatible with this version|generated on an incompatible device)|Magic tag does not match'
  - message: 'Serialization assertion .*(kSERIALIZATION_VERSION|magicTag|kMAGIC_TAG)'
cause: By default, an engine file loads only with the TensorRT version, and the kind of GPU, that built it.
fixes:
  - text: >-
      Build the `.engine`, `.trt` or `.plan` file again from the ONNX or PyTorch model, on this machine and in the
      environment that runs it. If the program caches it, move the old one aside first.
  - text: >-
      An engine exported by Ultralytics starts with metadata that plain TensorRT cannot read. Load it with `YOLO(...)`,
      or build one from ONNX with `trtexec`.
    when: {message: 'magic', context: 'ultralytics|yolo'}
sources:
  - https://github.com/NVIDIA/TensorRT/issues/2195
  - https://github.com/ultralytics/ultralytics/issues/22910
examples:
  match:
    - '[TRT] [E] 1: Serialization assertion stdVersionRead == kSERIALIZATION_VERSION failed.Version tag does not match. Note: Current Version: 236, Serialized Engine Version: 232'
    - '[TRT] [E] 6: The engine plan file is not compatible with this version of TensorRT, expecting library version 10.3.0.26 got 8.6.1.6, please rebuild.'
  no_match:
    - '[TRT] [W] Using an engine plan file across different models of devices is not recommended'
