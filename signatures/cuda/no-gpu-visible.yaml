id: no-gpu-visible
title: No GPU is visible to the program
reply: comment
match:
  - message: 'Found no NVIDIA driver|No (CUDA|HIP) GPUs? (are |is )?available'
  - message: 'no (CUDA|ROCm).capable device (is |was )?detected|cudaErrorNoDevice|hipErrorNoDevice'
  - message: 'driver initialization failed, you might not have a CUDA gpu'
  - message: 'only supported with GPUs, no GPUs found|No supported gpu backend found'
  - message: 'could not select device driver .{0,20}with capabilities: \[\[gpu'
  - message: 'CUDA unavailable, invalid device \S+ requested'
unless:
  # TensorFlow logs this on any machine without a GPU and carries on.
  - message: 'failed call to cuInit'
overrides: [cuda-invalid-device, nccl-error]
ruled_out:
  - '(gpu|card) is (properly |correctly )?(detected|visible|recogni[sz]ed)|is_available\(\)\W{0,3} ?(is |returns? |gives |= ?)?\W?true'
  # Ray chooses the GPUs of its workers itself.
  - context: '\bray (start|cluster|serve|status)|ray/(_private|serve)/|RayWorker'
cause: The code needs a GPU, but found none. There may be no GPU or working driver, or the GPU may be hidden from this process.
fixes:
  - text: Run `pip uninstall -y torch torchvision torchaudio`, then the ROCm command from [pytorch.org](https://pytorch.org/get-started/locally/). Give its address as `--index-url`; as an extra index it can lose to the CUDA build.
    presumes: python
    cause: You name an AMD GPU, but the installed PyTorch is the build for NVIDIA's.
    when: {message: 'NVIDIA driver', accelerator: rocm}
    unless: {os: windows}
    sure: true
  - text: Run `rocminfo` where the program runs. Your user must be in the `render` and `video` groups, and a container needs `--device /dev/kfd --device /dev/dri`.
    presumes: shell
    when: {message: '\bHIP|ROCm'}
  - text: Docker has no GPU runtime. Install the NVIDIA Container Toolkit on the host, run `sudo nvidia-ctk runtime configure --runtime=docker` and restart Docker.
    presumes: shell
    when: {message: 'could not select device driver'}
  - text: Check `python -c "import torch; print(torch.version.cuda)"`. If it prints `None`, this is the CPU build, so install a CUDA one from [pytorch.org](https://pytorch.org/get-started/locally/).
    presumes: [python, pytorch]
    when: {message: 'CUDA unavailable, invalid device'}
    unless: {context: '\+cu\d'}
  - text: Run `nvidia-smi` where the program runs. If it fails, install the NVIDIA driver and reboot, or on a cluster ask for a GPU.
    presumes: own-machine
    when: {accelerator: cuda}
    tried: 'nvidia-smi\W{0,2} ?(works|shows|lists|is (fine|ok)|runs|sees|can see)'
  - text: In Colab or Kaggle, choose a GPU in the runtime's settings and run the cells again.
    when: {context: '\b(in|on|using|use|with) (\w+ ){0,2}(colab|kaggle)|/(content|kaggle)/'}
  - text: Check `CUDA_VISIBLE_DEVICES`, in the shell and in the code. An empty value, or the number of a GPU that you do not have, hides them all; the first GPU is 0.
    presumes: shell
    when: {accelerator: cuda}
    tried: '(unset|checked)\b[^.\n]{0,15}CUDA_VISIBLE_DEVICES'
  - text: 'In Kubernetes, give the container the limit `nvidia.com/gpu: 1`, which needs NVIDIA''s device plugin in the cluster.'
    when: {accelerator: cuda, context: 'kubernetes|\bk8s?\b'}
    unless: {context: 'nvidia\.com/gpu'}
  - text: In Docker, start the container with `--gpus all`, which needs the NVIDIA Container Toolkit on the host.
    when: {accelerator: cuda, installation: docker}
    tried: '--gpus[ =]'
    unless: {context: '--gpus[ =]|kubernetes|\bk8s?\b'}
  - text: If the machine has no supported GPU, choose `cpu` in the project's options, where it has one.
    unless: {gpu: '.'}
sources:
  - 'pytorch: c10/cuda/CUDAFunctions.cpp'
  - https://github.com/pytorch/pytorch#docker-image
  - 'NVIDIA/cloud-native-docs: container-toolkit/install-guide.md'
  - 'docker/docs: content/manuals/engine/containers/resource_constraints.md'
examples:
  match:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
    - 'RuntimeError: cuda runtime error (100) : no CUDA-capable device is detected at /pytorch/aten/src/THC/THCGeneral.cpp:50'
    - 'RuntimeError: No HIP GPUs are available'
  no_match:
    - 'RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable'
    - |
      E tensorflow/stream_executor/cuda/cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected
      KeyError: 'labels'
