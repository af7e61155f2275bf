id: pickled-path-other-system
title: The checkpoint holds a path from another operating system
reply: comment
match:
  - message: 'cannot instantiate \W?(pathlib\.(_local\.)?)?(Posix|Windows)Path\W? on your system'
cause: A `pathlib` path was pickled into the file, and Linux paths cannot be created on Windows, nor the reverse.
fixes:
  - text: >-
      On Windows, run `import pathlib; pathlib.PosixPath = pathlib.WindowsPath` before loading, and restore it
      afterwards.
    presumes: python
    when: {message: 'PosixPath'}
  - text: >-
      On Linux or macOS, run `import pathlib; pathlib.WindowsPath = pathlib.PosixPath` before loading, and restore it
      afterwards.
    presumes: python
    when: {message: 'WindowsPath'}
  - text: To cure it for good, save paths as strings, or save only the `state_dict`.
    presumes: python
sources:
  - https://docs.python.org/3/library/pathlib.html#concrete-paths
examples:
  match:
    - "NotImplementedError: cannot instantiate 'PosixPath' on your system"
  no_match:
    - "AttributeError: 'PosixPath' object has no attribute 'rstrip'"
