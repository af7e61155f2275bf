id: torch-without-cuda
title: This PyTorch build has no CUDA support
reply: comment
match:
  - message: "torch (is |was )?not compiled with CUDA"
  - message: "torch\\._?C.? has no attribute .?_?cuda_?(setDevice|getDevice|init|getCurrentStream|emptyCache|reset\\w+|memoryStats)"
  - message: 'PyTorch is not linked with support for cuda|without ATen_cuda library'
  - message: 'torch\.cuda\.(Float|Long|Half|Double|Byte|Int)Tensor (is )?not (enabled|available)'
unless:
  # A CPU build is the right one for these accelerators.
  - context: 'torch[_-]npu|\bAscend\b'
overrides: [framework-api-moved, no-gpu-visible]
cause: The code asked for a CUDA device, but the installed PyTorch was built without CUDA. Installing the CUDA toolkit does not change that.
fixes:
  - text: A Mac has no CUDA. On Apple silicon, use the `mps` device where the options or the code say `cuda`, and otherwise `cpu`.
    when: {os: macos, context: '\bmac|\bapple|darwin|/Users/'}
    tried: '(tried|using|used|set|with)\b[^.\n]{0,20}\bmps\b'
  - text: For an Intel GPU, run `pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/xpu`, and use the device `xpu` where the code says `cuda`.
    presumes: [python, pytorch, x86]
    when: {accelerator: xpu, context: 'intel|\barc\b|xpu'}
  - text: For an AMD GPU, install the ROCm build of PyTorch, from [pytorch.org](https://pytorch.org/get-started/locally/) on Linux or from AMD on Windows. It answers to the name `cuda`.
    presumes: pytorch
    when: {accelerator: rocm, context: 'amd|radeon|rocm|\brx ?\d'}
  - text: With an NVIDIA GPU, run `pip uninstall -y torch torchvision torchaudio`, then `pip install torch torchvision torchaudio --index-url https://download.pytorch.org/whl/cu128` (`cu126` for a V100, GTX 10 or GTX 900, `cu130` for releases after 2.11; see [other variants](https://pytorch.org/get-started/locally/)). On Windows, PyPI has only the CPU build.
    presumes: [python, pytorch]
    when: {os: [linux, windows], accelerator: cuda}
    tried: '(without|no|n.t have) (an? |any )?(nvidia )?(gpu|cuda)\b|\bon (the |a |my )?cpu'
  - text: Check the environment that runs the code with `python -c "import torch; print(torch.__version__, torch.version.cuda)"`. `None` means a build without CUDA, which installing another package can bring back.
    presumes: [python, pytorch]
    when: {os: [linux, windows], accelerator: cuda}
    tried: '(without|no|n.t have) (an? |any )?(nvidia )?(gpu|cuda)\b|\bon (the |a |my )?cpu'
  - text: To run without a GPU, choose `cpu` in the project's options, or replace `.cuda()` and `"cuda"` in the code. On a Mac with Apple silicon, `mps` is faster.
sources:
  - 'pytorch: torch/cuda/__init__.py'
  - 'uv: docs/guides/integration/pytorch.md'
  - https://github.com/pytorch/pytorch/issues/178665
examples:
  match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"
    - 'RuntimeError: PyTorch is not linked with support for cuda devices'
    - 'TypeError: type torch.cuda.FloatTensor not available. Torch not compiled with CUDA enabled.'
  no_match:
    - 'RuntimeError: Not compiled with GPU support'
    - 'AssertionError: Torch not compiled with XPU enabled'
    - 'RuntimeError: PyTorch is not linked with support for opencl devices'
    - 'RuntimeError: PyTorch is not linked with support for xpu devices'
    - 'RuntimeError: PyTorch is not linked with support for mps devices'
