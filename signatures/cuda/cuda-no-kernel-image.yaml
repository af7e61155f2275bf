id: cuda-no-kernel-image
title: The installed build has no code for this GPU
reply: comment
match:
  - message: 'no kernel image (is )?available|cudaErrorNoKernelImageForDevice|CUDA_ERROR_NO_BINARY_FOR_GPU|hipErrorNoBinaryForGpu'
  - message: 'no kernel image'
    context: 'cuda|gpu|jetson'
  - message: '(cuda|hip)\b.{0,30}(error|failed).{0,40}invalid device function|cudaErrorInvalidDeviceFunction'
  - message: 'implicit initialization on GPU:\d+ failed. Status: device kernel image is invalid'
  - message: 'sm_?\d+ is not compatible with the current PyTorch'
  - warning: 'sm_?\d+ is not compatible with the current PyTorch|does not include kernels for this GPU'
  - message: 'Cannot read \S{0,200}TensileLibrary\S{0,40}: .{0,60}for GPU arch'
overrides: [cudnn-failure, cublas-failure]
ruled_out:
  # Every build of the last years covers these GPUs.
  - {message: 'invalid device function', compute: '>=8.0,<=9.0', versions: {cuda: '>=11.8'}}
cause: The framework, or a compiled extension, was not built for this GPU's architecture. The GPU is either newer than the build or too old for it.
fixes:
  - text: Upgrade vLLM to its latest release, in a new environment, and let it choose its own PyTorch.
    cause: RTX 50 and other Blackwell GPUs need code that was built with CUDA 12.8 or later, and older releases of vLLM have none.
    when: {compute: '>=10.0', frame: 'vllm/', versions: {vllm: '<0.9.2'}}
    sure: true
  - text: Install PyTorch 2.7 or later built for CUDA 12.8 or later, with `pip install --upgrade --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/cu128`. Releases after 2.11 are under `cu130` instead. Add-ons such as xformers and flash-attn need matching builds.
    presumes: [python, pytorch]
    cause: RTX 50 and other Blackwell GPUs need code that was built with CUDA 12.8 or later.
    when: {compute: '>=10.0'}
    unless: [{context: '\+cu(12[89]|13\d)'}, {frame: 'tensorflow|jax|paddle'}]
    tried: 'cu(12[89]|13\d)'
  - text: Your PyTorch supports this GPU, so suspect an add-on such as xformers, flash-attn or SageAttention. Uninstall it, or install a build for your GPU (`TORCH_CUDA_ARCH_LIST=12.0` for an RTX 50).
    presumes: pytorch
    when: {compute: '>=10.0', context: 'cu(12[89]|13\d)'}
  - text: Install PyTorch's CUDA 12.6 build, with `pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/cu126`.
    presumes: [python, pytorch, x86]
    cause: Current PyTorch builds for CUDA 12.8 and later leave out the V100 and the GTX 900 and 10 series.
    when: {compute: '>=5.0,<7.5', context: 'torch|comfy'}
    unless: [{versions: {torch: '<2.7'}}, {versions: {python: '<3.9'}}, {context: '\+cu(11\d|12[0-6])'}, {frame: 'vllm/'}]
  - text: Install a PyTorch build for CUDA 11 or later, from [pytorch.org](https://pytorch.org/get-started/locally/). The CUDA toolkit on the machine makes no difference to it.
    presumes: [pytorch, x86]
    cause: RTX 30, A100 and newer GPUs need code that was built with CUDA 11 or later.
    when: {context: 'sm_?8[069] is not compatible with the current PyTorch'}
    sure: true
  - text: Check vLLM's table of supported hardware for the features that you use. Several, such as FP8 and Marlin quantisation, need a newer GPU than vLLM itself does.
    when: {frame: 'vllm/', compute: '<8.0'}
  - text: Install the build that NVIDIA publishes for your JetPack release, or compile the package on the Jetson. The usual wheels have no code for its GPU.
    when: {context: 'jetson|jetpack'}
    sure: true
  - text: Set `HSA_OVERRIDE_GFX_VERSION=10.3.0` before starting, so that ROCm uses the code of a supported RDNA 2 card.
    when: {gpu: 'gfx103[1-6]|6[4-7][05]0|6[68]0M'}
    unless: {os: windows}
  - text: Set `HSA_OVERRIDE_GFX_VERSION=11.0.0` before starting, so that ROCm uses the code of a supported RDNA 3 card.
    when: {gpu: 'gfx110[1-3]|7[6-8]00|7[468]0M'}
    unless: {os: windows}
  - text: Install a build for ROCm 6.4 or later, the first to support RDNA 4.
    when: {gpu: 'gfx120|90[67]0'}
  - text: For a Radeon that ROCm does not list, set `HSA_OVERRIDE_GFX_VERSION` to that of a listed one of its generation, 10.3.0 for RDNA 2 (RX 6000) or 11.0.0 for RDNA 3 (RX 7000). Cards older than RDNA may need an older ROCm.
    when: {accelerator: rocm, context: 'hip|rocm|rocblas|radeon'}
    unless: [{gpu: 'gfx(103|110|120)|[67]\d[05]0|90[67]0|[67]\d0M|MI\d'}, {os: windows}]
    tried: HSA_OVERRIDE_GFX_VERSION
  - text: If the CPU has graphics of its own, ROCm may have picked those. Set `HIP_VISIBLE_DEVICES` to the number of the card.
    when: {accelerator: rocm, context: 'hip|rocm|rocblas|radeon'}
    tried: '(HIP|ROCR)_VISIBLE_DEVICES'
  - text: Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`, and install a [build](https://pytorch.org/get-started/locally/) that covers the GPU. An RTX 50 needs `cu128` or later, an RTX 30 CUDA 11 or later, and a GTX 10 `cu126` or earlier.
    presumes: [python, pytorch, x86]
    when: {accelerator: cuda}
    unless: [{context: 'tensorflow[/\\.](python|core)|jaxlib|paddle|ggml'}, {compute: '>=10.0'}, {frame: 'vllm/'}]
  - text: If the error comes from an extension that you compiled, rename its `build` folder and rebuild it for this GPU. With PyTorch, set `TORCH_CUDA_ARCH_LIST` to the GPU's capability, such as `8.6`.
    when: {accelerator: cuda}
    unless: {installation: [portable, packaged]}
    tried: 'TORCH_CUDA_ARCH_LIST'
  - text: Check which GPU architectures the failing package supports, and pick a release that includes yours. If none does, build it from source on the machine that has this GPU.
    tried: '(built|compiled|building|compiling)\b[^.\n]{0,20}from source'
sources:
  - 'pytorch: torch/cuda/__init__.py'
  - 'pytorch: torch/utils/cpp_extension.py'
  - https://github.com/pytorch/pytorch/issues/172352
  - https://github.com/pytorch/pytorch/issues/178665
  - 'ComfyUI: README.md'
examples:
  match:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'RuntimeError: cuda runtime error (8) : invalid device function at /pytorch/aten/src/THC/THCTensorMath.cu:35'
    - 'RuntimeError: HIP error: invalid device function'
    - 'cupy.cuda.driver.CUDADriverError: CUDA_ERROR_NO_BINARY_FOR_GPU: no kernel image is available for execution on the device'
    - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031'
  no_match:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'jupyter_client.kernelspec.NoSuchKernel: No such kernel named python3'
