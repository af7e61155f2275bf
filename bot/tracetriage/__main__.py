"""Where the `tracetriage` command starts."""

import atexit
import gc
import os
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # These three lines shorten a command's start. Starting makes many objects and little garbage.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Or Python searches them all once more on its way out.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would look through every installed package.
    try:
        from tracetriage.cli.main import run  # Here, so that Ctrl-C during the imports prints no traceback either.

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
