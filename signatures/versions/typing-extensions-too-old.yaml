id: typing-extensions-too-old
title: A name is missing from typing_extensions
reply: comment
tfidf: false
match:
  - message: 'cannot import name \W?\w{3,30}\W? from \W?typing_extensions\b|module \W?typing_extensions\W? has no attribute'
cause: >-
  A package imports a name that only newer releases of `typing_extensions` have. Another package, such as TensorFlow
  2.13, may have held it back.
fixes:
  - text: >-
      Run `pip install -U typing_extensions` and restart. In a notebook, restart the kernel, which keeps the old version
      loaded.
    presumes: python
sources:
  - 'typing_extensions: typing_extensions.py'
examples:
  match:
    - "ImportError: cannot import name 'TypeIs' from 'typing_extensions' (/env/site-packages/typing_extensions.py)"
  no_match:
    - "ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)"
