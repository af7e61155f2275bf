id: torchvision-mismatch
title: The installed torchvision does not match PyTorch
reply: comment
match:
  - message: 'operator torchvision::\w+ does not exist|No such operator (torchvision|image)::'
  - message: 'Couldn.?t load custom C\+\+ ops'
  - message: 'PyTorch and torchvision (were compiled with different CUDA|versions are incompatible)'
  - message: 'partially initialized module \W?torchvision\W? has no attribute \W?extension'
  - message: '_OpNamespace\W{1,4}(torchvision|image)\W? object has no attribute'
  # A CPU build of torchvision beside a CUDA build of PyTorch.
  - message: 'Could not run \W?torchvision::\w+\W? with arguments from the \W?CUDA\b'
  - message: 'Not compiled with GPU support.{0,120}torchvision/csrc'
  - message: 'torchvision/\w{1,20}(\.[\w-]{1,40})?\.so: undefined symbol'
  - frame: 'torchvision/extension\.py in _assert_has_ops'
  - type: 'ImportError'
    message: 'cannot open shared object|DLL load failed'
    frame: 'from torchvision import _C\z'
unless:
  - message: 'Failed to load image Python extension'
overrides: [extension-abi-mismatch, extension-not-built, framework-api-moved, op-unsupported, cuda-library-missing, windows-dll-load]
cause: Each torchvision build works with one PyTorch release and one variant (CPU, CUDA or ROCm). The installed pair differs, or torchvision lacks its compiled operators.
fixes:
  - text: Run `pip uninstall torch torchvision`, then install both with one command from [pytorch.org](https://pytorch.org/get-started/locally/).
    presumes: [python, pytorch]
    tried: '(re-?install|uninstall)\w* .{0,30}torchvision (and|but|several|again|many)'
  - text: Check `pip list` against the [version table](https://github.com/pytorch/vision#installation). Suffixes such as `+cpu` must agree too, and conda and pip must not each hold a copy.
    presumes: python
  - text: With a vendor's or self-built PyTorch, use that vendor's torchvision, or build torchvision from source against it.
    when: {context: 'jetson|jetpack|aarch64|ascend|nvcr\.io|from source|\da0\+'}
sources:
  - https://github.com/pytorch/vision#installation
  - 'torchvision: torchvision/extension.py'
examples:
  match:
    - 'RuntimeError: operator torchvision::nms does not exist'
    - 'RuntimeError: No such operator torchvision::roi_align'
    - "RuntimeError: Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision versions are incompatible"
    - 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
    - "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
  no_match:
    - 'UserWarning: Failed to load image Python extension: /env/torchvision/image.so: undefined symbol: _ZN3c104warnERKNS_7WarningE'
    - "NotImplementedError: The operator 'torchvision::deform_conv2d' is not currently implemented for the MPS device."
