id: python-built-without-module
title: This Python lacks a part of its standard library
reply: comment
tfidf: false
match:
  - message: 'No module named \W?(_lzma|_bz2|_sqlite3|_ctypes|_ssl|_tkinter|tkinter|_curses)\W?($|[ ,])'
    type: 'ModuleNotFoundError|ImportError'
unless:
  - message: '_curses'
    context: '\b[a-z]:[\\/]'
cause: >-
  This module needs a system library, which was missing when Python was compiled, or it is packaged separately. pip
  cannot install it.
fixes:
  - text: >-
      Run `sudo apt install python3-tk` on Debian or Ubuntu, or `brew install python-tk` on macOS. On Windows, tick
      "tcl/tk" in Python's installer.
    presumes: shell
    when: {message: 'tkinter'}
  - text: >-
      If you built Python, as pyenv does, run
      `sudo apt install libbz2-dev liblzma-dev libsqlite3-dev libffi-dev libssl-dev libncurses-dev tk-dev`, and build it
      again.
    presumes: shell
    when: {os: linux}
  - text: Use a prebuilt Python, such as one from conda or `uv python install`.
    presumes: [python, own-machine]
sources:
  - https://github.com/docker-library/python/issues/86
examples:
  match:
    - "ModuleNotFoundError: No module named '_lzma'"
    - "ModuleNotFoundError: No module named 'tkinter'"
  no_match:
    - "ModuleNotFoundError: No module named '_tkinter_helpers'"
