id: numpy2-pickle
title: The pickled file refers to a module of NumPy 2
reply: comment
tfidf: false
match:
  - message: 'No module named \W?numpy\._core(\.(multiarray|numeric))?\W?($| )'
    frame: 'pickle|torch/serialization\.py|joblib|numpy/lib/format\.py'
overrides: [framework-api-moved]
cause: NumPy 2 pickles arrays under `numpy._core`, which releases before 1.26.1 do not have.
fixes:
  - text: >-
      Run `pip install numpy==1.26.4`, which reads these files and keeps packages built for NumPy 1 working. It needs
      Python 3.9 to 3.12.
    presumes: python
    tried: 'numpy\W{1,3}1\.26\.4'
  - text: Where NumPy cannot be upgraded, save the file again from an environment with NumPy 1.26.
    presumes: python
sources:
  - 'numpy: numpy/_core/__init__.py, in 1.26.1'
examples:
  match:
    - |
      Traceback (most recent call last):
        File "predict.py", line 8, in <module>
          model = pickle.load(file)
      ModuleNotFoundError: No module named 'numpy._core'
  no_match:
    - "ModuleNotFoundError: No module named 'numpy.typing'"
