id: no-matching-distribution
title: The installer finds no release of a package that fits
reply: label
tfidf: false
match:
  - message: 'Could not find a version that satisfies the requirement|No matching distribution found for'
  - message: 'doesn.t have a source distribution or wheel for the current platform|has no wheels with a matching (platform|Python ABI|Python implementation) tag'
unless:
  # pip says the same when it cannot reach the index.
  - context: 'NewConnectionError|ProxyError|ConnectTimeoutError|ReadTimeoutError|Could not fetch URL|ssl module in Python is not available'
  - message: '(requirement|found for) (requirements?\.txt|install|-r)\b'
cause: >-
  pip sees only the releases that were built for your Python version, operating system and processor, and the one asked
  for is not among them.
fixes:
  - text: >-
      Repeat the command with `--extra-index-url https://download.pytorch.org/whl/cu121`, ending in your suffix.
    presumes: x86
    cause: Builds with a suffix such as `+cu121` are only on PyTorch's own index.
    when: {message: 'torch\w*==[\d.]+\+(cu|cpu|rocm|xpu)'}
    tried: 'download\.pytorch\.org'
    sure: true
  - text: Add `-f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html`.
    cause: Old CUDA builds of jaxlib are on a page of their own.
    when: {message: 'jaxlib==[\d.]+\+cuda'}
    tried: 'jax_cuda_releases'
    sure: true
  - text: Triton has no Windows build under that name. Use `pip install triton-windows`.
    presumes: python
    when: {message: '(requirement|for) triton\b', os: windows}
    tried: 'triton-windows'
    sure: true
  - text: Leave it out of the requirements, or use the project's instructions for macOS if it has any.
    cause: This package is for NVIDIA GPUs, and has no build for macOS.
    when: {message: '(requirement|for) (triton|onnxruntime.gpu|tensorflow.gpu|faiss.gpu|cupy.cuda|nvidia.|tensorrt)', os: macos}
    sure: true
  - text: Leave it out of the requirements, or add `; sys_platform == "win32"` to its line.
    cause: This package exists only for Windows.
    when: {message: '(requirement|for) (py(pi)?win32|pywinpty|windows.curses)\b'}
    unless: {os: windows}
    sure: true
  - text: 'TensorFlow up to 1.12 needs Python 3.6 or older: `conda create -n tf1 python=3.6`.'
    presumes: [python, own-machine]
    when: {message: 'tensorflow(.gpu)?(==|~=|<=?)1\.([0-9]|1[0-2])\b'}
    unless: {versions: {python: '<3.7'}}
    sure: true
  - text: 'TensorFlow 1 needs Python 3.7 or older: `conda create -n tf1 python=3.7`.'
    presumes: [python, own-machine]
    when: {message: 'tensorflow(.gpu)?(==1\.1[3-5]|<2|~=1\.1[3-5])'}
    unless: {versions: {python: '<3.8'}}
    sure: true
  - text: Install `$value`.
    cause: The name to install differs from the one that is imported.
    values:
      '(requirement|for) cv2\b': opencv-python
      '(requirement|for) PIL\b': pillow
      '(requirement|for) yaml\b': pyyaml
    sure: true
  - text: Install this PyTorch with its command from https://pytorch.org/get-started/previous-versions/, then repeat yours.
    presumes: [python, shell]
    cause: For your system, PyPI has only placeholders under this name. The real builds are on PyTorch's own index.
    when: &placeholders {context: 'requirement torch[=>].{0,200}from versions: 0\.1\.2, [0-9.post, ]{0,40}\)'}
    tried: 'pytorch\.org'
    sure: true
  - text: Use the Python version that the project names. An old pin usually needs an older Python, and a recent one a newer.
    presumes: own-machine
    cause: The pinned release is not among those that pip found for your Python and system.
    when: &pinned {context: 'requirement [\w.-]+==[\d.]+ .{0,200}from versions: \d'}
    unless: [{message: 'tensorflow(.gpu)?==1\.'}, *placeholders]
    sure: true
  - text: Replace the pin with the nearest release that the message lists after `from versions`.
    presumes: [python, shell]
    when: *pinned
    unless: *placeholders
    sure: true
  - text: Use a 64-bit Python of a version that the package was built for. Its "Download files" page on PyPI lists them; the newest Python is often not among them yet.
    presumes: own-machine
    cause: pip found no build at all of this package for your Python and system.
    when: {context: 'requirement (torch(vision|audio)?|tensorflow|onnxruntime|mediapipe|open3d|ray|jaxlib|paddlepaddle)([=<>~ ]).{0,200}from versions: (none)?\)'}
    unless: {message: 'tensorflow(.gpu)?(==1\.|<2|~=1\.)|\+(cu|cpu|rocm|xpu)'}
    sure: true
  - text: Check the name's spelling, and then the package's "Download files" page on PyPI, which shows the systems and Python versions that it was built for.
    cause: pip found no release at all under this name for your Python and system.
    when: {context: 'requirement [\w.-]+ \(from versions: (none)?\)'}
    unless: {message: '(requirement|for) (torch(vision|audio)?|tensorflow|onnxruntime|mediapipe|open3d|ray|jaxlib|paddlepaddle|triton|cv2|PIL|yaml|pywin32)\b'}
    sure: true
  - text: Make a new environment with a Python in the range that the log gives after `Requires-Python`.
    cause: pip passed over releases that do not support your Python.
    when: {context: 'require a different python version', message: '(requirement|for) [\w.-]+>='}
    sure: true
  - text: Make a new environment with a Python version that the hint in the message names.
    when: {message: 'matching Python (ABI|implementation) tag|source distribution or wheel for the current platform', context: 'only has wheels with the following Python'}
    sure: true
  - text: Make a new environment with the 64-bit Python version that the project names.
sources:
  - 'pip: src/pip/_internal/resolution/resolvelib/factory.py'
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement torch==2.1.2+cu121 (from versions: 2.2.0, 2.2.1)'
    - 'ERROR: No matching distribution found for tensorflow==1.15.0'
    - "error: Distribution `onnxruntime==1.24.1` can't be installed because it doesn't have a source distribution or wheel for the current platform"
  no_match:
    - 'ERROR: No matching distribution found for requirements.txt'
    - |
      ```
      WARNING: Retrying after connection broken by 'ProxyError('Cannot connect to proxy.')': /simple/tqdm/
      ERROR: No matching distribution found for tqdm
      ```
