id: numpy-abi
title: A compiled package was built for another version of NumPy
reply: comment
match:
  - message: 'numpy\.[\w.]{1,40} size changed'
    type: ValueError
  # Without "C header" it is usually a harmless RuntimeWarning.
  - message: 'numpy\.[\w.]{1,40} size changed.{0,80}from C header'
  - message: 'ValueError\W{0,3}numpy\.[\w.]{1,40} size changed|numpy\.\w+ has the wrong size, try recompiling'
  - message: 'compiled (using|with) NumPy 1\.x cannot be run'
  - message: 'module compiled against (API|ABI) version|module was compiled against NumPy C-API version'
  - message: 'ARRAY_API not found'
  - message: 'numpy\._?core\._?(multiarray|umath|multiarray_umath) failed to import'
  - message: '^\W?Numpy is not available'
  - message: 'RuntimeError\W{0,3}Numpy is not available'
unless:
  - message: 'Warning\W{0,3}numpy\.'
  - type: RuntimeWarning
  # NumPy prints this notice and carries on, so it explains no error of another kind.
  - message: 'compiled (using|with) NumPy 1\.x cannot be run|ARRAY_API not found'
    output: '^[\w.]*(Type|Key|Index|Name|NotFound|Assertion|OS)Error\b|^AttributeError: (module \W[^n]|\W\w+\W object)'
overrides: [framework-api-moved, extension-not-built]
cause: A compiled package cannot use the NumPy in this environment. Packages built for NumPy 1.x fail on NumPy 2, and those built for a newer NumPy can fail on an older one.
fixes:
  - text: Run `pip install "numpy<2"` and restart Python. If pip then complains about OpenCV, add `"opencv-python<4.12"`.
    presumes: python
    cause: Most likely NumPy 2 is installed, and a compiled package here was built for NumPy 1.
    when: {context: 'NumPy 1\.x|ARRAY_API|dtype size changed.{0,60}Expected 96 from C header, got 88|Numpy is not available|0x2000000', versions: {numpy: '>=2', python: '<3.13'}}
    tried: 'install \W?numpy ?< ?2|downgrad(ed|ing) .{0,20}numpy'
  - text: Run `pip install --upgrade "$value"` and restart Python.
    presumes: python
    cause: A compiled package was built for a newer NumPy than the one that is installed.
    values:
      'Expected (216 from C header, got 192|88 from C header, got 80)|ndarray size changed.{0,60}Expected 96|against API version 0x([9a-f]|1[01])\b': numpy<2
      'Expected 96 from C header, got 80|Expected 232 from C header|against (NumPy C-)?API version': numpy
    tried: '(upgrad|updat)\w+ .{0,20}numpy'
  - text: Upgrade the package that the traceback was importing last, to a release that was built for your NumPy. PyTorch supports NumPy 2 from 2.3 on (2.4.1 on Windows), pandas from 2.2.2 and OpenCV from 4.10.0.84.
    unless: {message: 'Expected (216|88) from|against API version 0x[9a-f]\b'}
  - text: Install everything in a new environment with one command, so that the versions are resolved together.
    presumes: python
    unless: {installation: portable}
    tried: '(new|fresh|clean) (conda |virtual )?(env|venv)'
sources:
  - https://numpy.org/devdocs/user/troubleshooting-importerror.html
  - 'numpy: numpy/core/_multiarray_umath.py'
examples:
  match:
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    - 'A module that was compiled using NumPy 1.x cannot be run in NumPy 2.2.6 as it may crash.'
    - 'RuntimeError: module compiled against API version 0xe but this version of numpy is 0xd'
    - 'ImportError: numpy.core.multiarray failed to import'
    - 'AttributeError: _ARRAY_API not found'
    - 'RuntimeError: Numpy is not available'
  no_match:
    - 'RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility. Expected 192 from C header, got 216 from PyObject'
    - 'ValueError: spacy.strings.StringStore size changed, may indicate binary incompatibility. Expected 80 from C header, got 64 from PyObject'
