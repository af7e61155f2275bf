"""Recognises known failures in machine-learning crash reports, and answers them on GitHub.

Programs should use `tracetriage.api`. docs/architecture.md is the map of everything else.
"""

# ruff: noqa: E402
import _signal  # type: ignore[import-not-found]  # Built in, where `signal` would take some milliseconds to import.
import sys

# Ctrl-C during an import prints a traceback. So the `tracetriage` command, but no program that imports this package,
# lets the signal end it outright until `main` has begun.
_STARTED_AS = "".join(sys.orig_argv[-len(sys.argv) :][:1]).replace("\\", "/").rpartition("/")[2]
_IS_THE_COMMAND = _STARTED_AS in ("tracetriage", "tracetriage.exe")
if _IS_THE_COMMAND and _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
    _signal.signal(_signal.SIGINT, _signal.SIG_DFL)

from pathlib import Path

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]  # In a wheel, or in a checkout.
