id: sqlite-too-old
title: Chroma needs a newer SQLite
reply: comment
match:
  - message: 'Your system has an unsupported version of sqlite3|Chroma requires sqlite3 ?>= ?3\.35'
cause: Python uses the system's SQLite library, and this one is older than 3.35.
fixes:
  - text: >-
      On x86-64 Linux, run `pip install pysqlite3-binary`, and put `import sys, pysqlite3; sys.modules["sqlite3"] =
      pysqlite3` before every other import.
    presumes: [python, x86]
    when: {os: linux}
    tried: 'pysqlite3'
  - text: >-
      Use a Python that brings a recent SQLite, such as one from conda, or a Docker image based on Debian 12 or later.
    presumes: own-machine
sources:
  - 'chroma: chromadb/__init__.py'
examples:
  match:
    - 'RuntimeError: Your system has an unsupported version of sqlite3. Chroma requires sqlite3 >= 3.35.0.'
  no_match:
    - 'sqlite3.OperationalError: database is locked'
