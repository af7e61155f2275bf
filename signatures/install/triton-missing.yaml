id: triton-missing
title: No working Triton was found
reply: comment
tfidf: false
match:
  - message: 'Cannot find a working triton installation'
  - type: 'TritonMissing'
  - message: 'No module named \W?triton([^\w.]|$)'
    type: 'ModuleNotFoundError|ImportError'
    context: '\b[a-z]:[\\/]|python_embeded|windows ?1[01]'
  - type: 'BackendCompilerFailed|InductorError|CompilationError'
    context: 'Cannot find a working triton installation'
unless:
  # xformers prints this traceback at start-up, and carries on.
  - frame: 'xformers/__init__\.py in _is_triton_available'
  - message: 'Error caught was'
overrides: [package-not-installed]
cause: >-
  `torch.compile` and kernels such as SageAttention need Triton. PyTorch brings it along on Linux, but not on Windows,
  and there is none for macOS.
fixes:
  - text: >-
      On Windows, install the release made for your torch, such as `pip install "triton-windows<3.5"` for torch 2.8.
      Torch 2.6 takes Triton 3.2, 2.7 takes 3.3, 2.8 takes 3.4 and 2.9 takes 3.5.
    presumes: python
    when: {os: windows}
    tried: 'install.{0,20}triton-windows'
  - text: 'To run without it, turn compilation off: remove the compile option or node, or set `TORCHDYNAMO_DISABLE=1`.'
    presumes: pytorch
    tried: 'TORCHDYNAMO_DISABLE'
  - text: On Linux, reinstall torch from https://pytorch.org/get-started/locally/, which installs the matching Triton.
    presumes: pytorch
    when: {os: linux}
sources:
  - https://github.com/woct0rdho/triton-windows
examples:
  match:
    - 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation. Either the package is not installed or it is too old.'
    - |
      Traceback (most recent call last):
        File "D:\app\python_embeded\Lib\site-packages\sageattention\core.py", line 2, in <module>
          import triton
      ModuleNotFoundError: No module named 'triton'
  no_match:
    - "ModuleNotFoundError: No module named 'triton.ops'"
    - "A matching Triton is not available, some optimizations will not be enabled. Error caught was: No module named 'triton'"
