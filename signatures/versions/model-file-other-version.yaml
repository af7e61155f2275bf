id: model-file-other-version
title: This version of the library cannot read the model file
reply: comment
tfidf: false
match:
  - message: 'Attempted to read a PyTorch file with version \d+, but the maximum supported|Unsupported model binary version\. This executable supports'
  - message: 'Didn.t find op for builtin opcode \W?\w+\W? version'
  - message: 'node array from the pickle has an incompatible dtype|is not a known BitGenerator module'
  - message: 'Can.t get attribute \W?\w+\W? on .?module \W?(sklearn|pandas|xgboost|lightgbm)\.'
cause: >-
  The file uses a format or an operator that the installed release cannot read. It was most likely saved by a newer one.
fixes:
  - text: Upgrade $value to the version that saved the file, or a later one.
    presumes: python
    values:
      'PyTorch file': torch
      'binary version': '`ctranslate2`'
      'builtin opcode': the TensorFlow Lite (LiteRT) runtime
  - text: >-
      Install the version of $value that saved the file. The project's requirements, or a warning above the error,
      usually name it.
    presumes: python
    cause: A pickled model loads reliably only with the version of the library that saved it, and yours differs.
    values:
      'node array|module \W?sklearn': scikit-learn
      'BitGenerator': NumPy
      'module \W?(pandas|xgboost|lightgbm)': $1
  - text: To keep your version, create the file again with it.
sources:
  - 'pytorch: caffe2/serialize/inline_container.cc'
  - 'scikit-learn: sklearn/tree/_tree.pyx'
examples:
  match:
    - 'RuntimeError: Attempted to read a PyTorch file with version 3, but the maximum supported version for reading is 2.'
    - "ValueError: Didn't find op for builtin opcode 'FULLY_CONNECTED' version '12'."
    - 'ValueError: node array from the pickle has an incompatible dtype:'
    - "AttributeError: Can't get attribute '_RemainderColsList' on <module 'sklearn.compose._column_transformer'>"
  no_match:
    - "AttributeError: Can't get attribute 'Net' on <module '__main__'>"
