id: python312-old-setuptools
title: Code uses pkgutil.ImpImporter, which this Python does not have
reply: comment
tfidf: false
match:
  - message: 'module \W?pkgutil\W? has no attribute \W?ImpImporter'
  # ComfyUI logs a node pack's failed import as a warning.
  - warning: 'for custom nodes: module \W?pkgutil\W? has no attribute \W?ImpImporter'
overrides: [framework-api-moved, extension-not-built]
cause: Python 3.12 removed `pkgutil.ImpImporter`, which old releases of setuptools and pip still use.
fixes:
  - text: >-
      If this happens while pip builds an old pin, such as NumPy below 1.26, that release has no Python 3.12 build.
      Raise the pin, or use Python 3.11.
    when: {context: 'pip-build-env|Getting requirements to build'}
  - text: Run `python -m ensurepip --upgrade`, then `pip install -U pip "setuptools>=69,<82"`.
    presumes: python
sources:
  - https://github.com/woct0rdho/triton-windows
examples:
  match:
    - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
  no_match:
    - "AttributeError: module 'pkgutil' has no attribute 'walk'"
