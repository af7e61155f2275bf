id: python-headers-missing
title: Python's C headers are not installed
reply: comment
tfidf: false
match:
  - message: '\bPython\.h\W{0,2}(: No such file| (file )?not found|: 没有那个文件)|Cannot open include file: \WPython\.h'
  - message: 'cannot open file \Wpython3\d*\.lib|tcc: error: library \Wpython3\d*\W not found'
  - message: 'Command \W.*tcc\.exe.*returned non-zero'
    context: 'python_embeded|Failed to find Python libs'
overrides: [extension-not-built, triton-launcher-failed, wheel-build-failed]
cause: Triton or a package is compiling C code against Python, and this Python came without its header files.
fixes:
  - text: >-
      A portable or embedded Python lacks the `include` and `libs` folders. Copy both from a full installation of the
      same Python version into the folder that holds its `python.exe`. `libs` is not `Lib`.
    when: {os: windows}
  - text: >-
      On Debian or Ubuntu, run `sudo apt install python3-dev`, or the package for your version, such as
      `python3.11-dev`. On Fedora it is `python3-devel`.
    presumes: shell
    when: {os: linux}
    tried: 'python3[\d.]*-dev'
sources:
  - https://github.com/woct0rdho/triton-windows
examples:
  match:
    - '/tmp/tmpab12/main.c:5:10: fatal error: Python.h: No such file or directory'
    - "C:/Temp/tmpab12/cuda_utils.c:14: error: include file 'Python.h' not found"
  no_match:
    - 'model.cpp:3:10: fatal error: boost/python.hpp: No such file or directory'
