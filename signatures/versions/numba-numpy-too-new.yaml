id: numba-numpy-too-new
title: NumPy is too new for the installed Numba
reply: comment
match:
  - message: 'Numba needs NumPy [\d.]+ or less'
cause: Each Numba release supports NumPy only up to a certain version.
fixes:
  - text: Run `pip install -U numba`, which also picks a NumPy that it supports, and restart.
    presumes: python
    tried: '(-U|upgrade) numba'
  - text: 'To keep this Numba, install the NumPy that the message names: for "2.2 or less", `pip install "numpy<2.3"`.'
    presumes: python
sources:
  - 'numba: numba/__init__.py'
examples:
  match:
    - 'ImportError: Numba needs NumPy 2.2 or less. Got NumPy 2.3.'
  no_match:
    - 'numba.core.errors.TypingError: Failed in nopython mode pipeline (step: nopython frontend)'
