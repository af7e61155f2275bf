id: program-not-found
title: A program that the package runs was not found
reply: comment
tfidf: false
match:
  - message: 'failed to execute .{0,16}\Wdot\W.{0,12}make sure the Graphviz executables|\Wdot(\.exe)?\W not found in path|GraphViz.s executables not found'
  - message: 'tesseract is not installed or it.s not in your|Is poppler installed and in PATH|espeak(-ng)? not installed on your system|No espeak backend found|Bad git executable|Cannot find command \Wgit\W'
  - message: 'No such file or directory: \W(git|unzip|wget|curl|java|sox|cmake|espeak|espeak-ng|docker|conda)\W($|: \W)|CMake must be installed to build|CMake is not installed on your system|JAVA_HOME is not set'
overrides: [extension-not-built]
cause: The Python package calls a separate program, which pip does not install, and it is not on `PATH`.
fixes:
  - text: >-
      Install Graphviz itself: `sudo apt install graphviz`, `brew install graphviz` or
      `winget install Graphviz.Graphviz`.
    presumes: shell
    when: {message: 'graphviz|\Wdot\W'}
  - text: 'Install Tesseract: `sudo apt install tesseract-ocr` or `brew install tesseract`.'
    presumes: shell
    when: {message: 'tesseract'}
  - text: >-
      Install Poppler: `sudo apt install poppler-utils`, `brew install poppler` or
      `conda install -c conda-forge poppler`.
    presumes: [python, shell]
    when: {message: 'poppler'}
  - text: >-
      Install eSpeak NG: `sudo apt install espeak-ng` or `brew install espeak-ng`. On Windows, use its installer and set
      `PHONEMIZER_ESPEAK_LIBRARY` to its `libespeak-ng.dll`.
    presumes: shell
    when: {message: 'espeak'}
  - text: Install Git from https://git-scm.com/downloads, or with `sudo apt install git`.
    presumes: shell
    when: {message: '\bgit\b'}
  - text: 'Install CMake: `sudo apt install cmake`, `brew install cmake` or `winget install Kitware.CMake`.'
    presumes: shell
    when: {message: 'cmake'}
  - text: Install a JDK, such as with `sudo apt install default-jdk`, and point `JAVA_HOME` at it.
    presumes: shell
    when: {message: 'java'}
  - text: Install Docker where this command runs. Inside a container or a CI job, that takes the `docker` client in the image and a Docker daemon that it can reach.
    presumes: shell
    when: {message: '\Wdocker\W'}
  - text: Install `$value` with your system's package manager.
    values: {'directory: \W(unzip|wget|curl|sox)\W': $1}
  - text: >-
      Open a new terminal once the program is installed, and check that it runs there by its name alone. If it does not,
      add its folder to `PATH`.
    presumes: shell
    unless: {message: '\Wdocker\W'}
sources:
  - 'graphviz: graphviz/backend/execute.py'
  - 'pytesseract: pytesseract/pytesseract.py'
examples:
  match:
    - "graphviz.backend.execute.ExecutableNotFound: failed to execute PosixPath('dot'), make sure the Graphviz executables are on your systems' PATH"
    - 'pdf2image.exceptions.PDFInfoNotInstalledError: Unable to get page count. Is poppler installed and in PATH?'
    - "FileNotFoundError: [Errno 2] No such file or directory: 'git'"
  no_match:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'git_log.txt'"
