id: python-too-new
title: A dependency does not support this version of Python
reply: comment
tfidf: false
match:
  - message: 'Cannot install on Python version 3\.\d+\S{0,8} only versions'
  - message: 'requires a different Python: 3\.\d+\S{0,8} not in .{0,30}<'
  - message: 'configured Python interpreter version \(3\.\d+\) is newer than PyO3.s maximum'
  - message: 'INCOMPATIBLE PYTHON VERSION'
    output: 'Couldn.t install torch|No matching distribution found for torch'
  - message: 'You.re using CPython 3\.1[3-9] .*only has wheels with the following Python'
  - message: '(Couldn.t|Could not) build wheels for numpy|Failed (to build|building wheel for) .?numpy|Preparing metadata \(pyproject\.toml\) did not run successfully'
    context: '(Downloading|Using cached) \S*numpy-1\.\d+\.\d+\.(tar\.gz|zip)(?s:.*)(Python ?3\.?1[3-9]|cp31[3-9])|(Python ?3\.?1[3-9]|cp31[3-9])(?s:.*)(Downloading|Using cached) \S*numpy-1\.\d+\.\d+\.(tar\.gz|zip)'
  - message: 'Unknown compiler\(s\)'
    context: '(Downloading|Using cached) \S*numpy-1\.26\.\d\.tar\.gz'
  # NumPy has wheels for Python 3.12 from 1.26 on.
  - message: 'Failed (to build|building wheel for) \W?numpy|Could not build wheels for numpy|Getting requirements to build wheel did not run successfully'
    context: 'numpy-1\.(1\d|2[0-5])\.\d+\.(tar\.gz|zip)(?s:.*)(Python ?3\.?1[2-9]|cp31[2-9])|(Python ?3\.?1[2-9]|cp31[2-9])(?s:.*)numpy-1\.(1\d|2[0-5])\.\d+\.(tar\.gz|zip)'
  - message: 'Python 3\.1\d\+? not yet supported for torch\.compile|(Dynamo|torch\.compile) is not supported on Python 3\.1\d'
overrides: [no-matching-distribution, compiler-missing, rust-compiler-missing, extension-not-built, wheel-build-failed]
cause: >-
  A package that the project pins has no build for a Python this new, so the installer refuses it or tries to compile
  it.
fixes:
  - text: Upgrade torch, whose compiler supports each new Python a few releases later.
    presumes: pytorch
    cause: '`torch.compile` in this release of torch does not support a Python this new.'
    when: {message: 'torch\.compile|Dynamo'}
  - text: >-
      Install Python 3.10, rename the `venv` folder, and set `PYTHON` in `webui-user.bat` (`python_cmd` in
      `webui-user.sh`) to that interpreter.
    presumes: own-machine
    when: {context: 'INCOMPATIBLE PYTHON VERSION'}
  - text: The installer has gone back to a very old numba or llvmlite. Add `numba>=0.60` to the requirements.
    presumes: python
    when: {message: 'only versions >=3\.[67],<3\.1[01]'}
  - text: >-
      Make a new environment with the older Python that the project names, and install there. If it names none, try
      Python 3.11: `conda create -n py311 python=3.11` or `uv venv --python 3.11`.
    presumes: [python, own-machine]
sources:
  - 'stable-diffusion-webui: modules/launch_utils.py'
  - 'pip: src/pip/_internal/resolution/resolvelib/factory.py'
examples:
  match:
    - 'RuntimeError: Cannot install on Python version 3.13.0; only versions >=3.9,<3.13 are supported.'
    - "ERROR: Package 'speech-kit' requires a different Python: 3.13.1 not in '<3.12,>=3.9'"
    - "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version (3.13)"
    - |
      ```
      Using cached numpy-1.26.4.tar.gz (15.8 MB)
      ..\meson.build:1:0: ERROR: Unknown compiler(s): [['icl'], ['cl'], ['cc'], ['gcc']]
      ```
    - 'RuntimeError: Dynamo is not supported on Python 3.12+'
  no_match:
    - "ERROR: Package 'speech-kit' requires a different Python: 3.8.10 not in '>=3.10'"
