id: sklearn-placeholder
title: The requirement is called scikit-learn, not sklearn
reply: comment
match:
  - message: 'The \W?sklearn\W? PyPI package is deprecated, use'
cause: The name `sklearn` on PyPI is a placeholder that refuses to install.
fixes:
  - text: Replace `sklearn` with `scikit-learn` in the command or the requirements file.
  - text: >-
      If a dependency asks for it, set `SKLEARN_ALLOW_DEPRECATED_SKLEARN_PACKAGE_INSTALL=True` and repeat the command.
      Install `scikit-learn` too.
    presumes: python
sources:
  - https://github.com/scikit-learn/sklearn-pypi-package
examples:
  match:
    - "The 'sklearn' PyPI package is deprecated, use 'scikit-learn'"
  no_match:
    - "ModuleNotFoundError: No module named 'sklearn'"
