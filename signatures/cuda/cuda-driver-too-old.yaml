id: cuda-driver-too-old
title: The NVIDIA driver is too old for this CUDA build
reply: comment
match:
  - message: 'NVIDIA driver on your system is too old'
  - message: 'driver version is insufficient for (the )?CUDA|cudaErrorInsufficientDriver|CUDA_ERROR_INSUFFICIENT_DRIVER'
  - message: 'unsatisfied condition: cuda ?>= ?\d'
  - message: 'PTX was compiled with an unsupported toolchain|CUDA_ERROR_UNSUPPORTED_PTX_VERSION|API call is not supported in the installed CUDA driver'
  # torch.cuda.is_available() only warns, and returns False.
  - warning: 'NVIDIA driver on your system is too old'
overrides: [no-gpu-visible, cuda-checkpoint-on-cpu, cudnn-failure, cublas-failure, nccl-error]
cause: The package or image was built for a newer CUDA than the NVIDIA driver supports, or no driver could be loaded. Installing another CUDA toolkit does not change that.
fixes:
  - text: Install a build that was made for your JetPack release, or upgrade JetPack.
    cause: On a Jetson the driver comes with JetPack, and this build needs a newer one.
    when: {context: 'jetson|jetpack'}
    sure: true
  - text: Update the NVIDIA driver and reboot. CUDA 11 needs driver 450 or later, CUDA 12 needs 525, and CUDA 13 needs 580. With a container or WSL, update it on the host.
    presumes: own-machine
    tried: '(updated|upgraded|reinstalled)\b[^.\n]{0,25}driver|(can.?t|cannot|unable to|not allowed to) (update|upgrade|change)\b[^.\n]{0,25}driver'
  - text: Install a build, or pick an image, for a CUDA version no higher than the one at the top right of `nvidia-smi`.
    presumes: shell
  - text: If `nvidia-smi` does not work where the program runs, the driver is missing there. Install it, or use a CPU-only build on a machine with no NVIDIA GPU.
    presumes: shell
sources:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - 'pytorch: c10/cuda/CUDAFunctions.cpp'
examples:
  match:
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver'
    - 'InternalError: cudaGetDevice() failed. Status: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version'
  no_match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'UserWarning: PyTorch no longer supports this GPU because it is too old.'
