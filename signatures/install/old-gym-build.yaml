id: old-gym-build
title: An old gym cannot be installed with current packaging tools
reply: comment
tfidf: false
match:
  - message: 'error in gym setup command: \W?(extras_require|tests_require)'
cause: gym 0.21 and earlier declare a requirement in a form that current releases of setuptools, wheel and pip reject.
fixes:
  - text: >-
      Run `pip install setuptools==65.5.0 wheel==0.38.4 "pip<24.1"`, and repeat the command with `--no-build-isolation`.
      Use Python 3.11 or earlier.
    presumes: python
    tried: 'setuptools ?== ?65'
sources:
  - https://github.com/rmst/rlrd/issues/1
  - https://github.com/PKU-MARL/HARL/issues/11
examples:
  match:
    - |
      $ pip install gym==0.21.0
      error in gym setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings
  no_match:
    - "error in acme setup command: use_2to3 is invalid."
