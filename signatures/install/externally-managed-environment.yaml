id: externally-managed-environment
title: pip may not install into the system's Python
reply: comment
match:
  - message: 'error: externally-managed-environment|This environment is externally managed'
cause: The operating system or Homebrew manages this Python, and keeps pip from changing it.
fixes:
  - text: >-
      Create a virtual environment with `python3 -m venv .venv`, activate it with `source .venv/bin/activate`, and
      repeat the command. Debian and Ubuntu need `sudo apt install python3-venv` first.
    presumes: [python, shell]
  - text: For a command-line tool, `pipx install` or `uv tool install` makes the environment for you.
    presumes: python
sources:
  - 'pip: src/pip/_internal/exceptions.py'
examples:
  match:
    - |
      $ pip install acme
      error: externally-managed-environment
  no_match:
    - 'error: subprocess-exited-with-error'
