id: pip-access-denied
title: pip may not replace a package's files
reply: comment
tfidf: false
match:
  - message: 'Could not install packages due to an (OS|Environment)Error: \[(WinError (5|32)|Errno 13)\]'
  - message: '^\[(WinError (5|32)|Errno 13)\]'
    type: 'OSError|EnvironmentError'
    context: 'Could not install packages due to an (OS|Environment)Error: \[(WinError (5|32)|Errno 13)\]'
cause: The file is in use by a running Python, or belongs to another account.
fixes:
  - text: >-
      Close the application, and every other Python or notebook that uses this environment. Then repeat the command in a
      terminal: Windows cannot replace a library while it is loaded.
    when: {message: 'WinError'}
  - text: >-
      Install into an environment in a folder of your own, such as one made with `python -m venv .venv`, and not into
      the system's Python.
    presumes: python
sources:
  - 'pip: src/pip/_internal/commands/install.py'
examples:
  match:
    - 'ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied: ''C:\\app\\venv\\Lib\\site-packages\\cv2\\cv2.pyd'''
  no_match:
    - "PermissionError: [WinError 5] Access is denied: 'runs/exp'"
