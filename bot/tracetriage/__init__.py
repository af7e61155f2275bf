"""Recognises known failures in machine-learning crash reports, and answers them on GitHub.

Programs should use `api`. `errors` has the failures that people can act on. docs/architecture.md is the map of the
rest.
"""

from pathlib import Path

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]  # In a wheel, or in a checkout.
