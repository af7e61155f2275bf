id: cuda-build-mismatch
title: The CUDA toolkit's version differs from the one PyTorch was built with
reply: comment
match:
  - message: 'detected CUDA version.{0,20}mismatches'
  - message: 'mismatches the version that was used to compile'
  - message: 'Installed CUDA version.{0,12}does not match the version torch was compiled'
  - message: 'Cuda extensions are being compiled with a version of Cuda that does not match'
unless:
  - message: 'since the APIs are compatible'
  - message: 'Detected .?DS_SKIP_CUDA_CHECK'
overrides: [extension-not-built, wheel-build-failed]
cause: The `nvcc` that the build found belongs to another CUDA release than the installed PyTorch. Compare `nvcc --version` with `torch.version.cuda`; the version in `nvidia-smi` is not the one that counts.
fixes:
  - text: Install the toolkit that matches `torch.version.cuda` and point `CUDA_HOME` at it. Several toolkits can live side by side.
    presumes: [python, pytorch]
    tried: '(export|\bI (have |already )?set|tried setting) \W?CUDA_HOME'
  - text: Install the [PyTorch build](https://pytorch.org/get-started/locally/) for your toolkit's version, then build again.
    presumes: pytorch
  - text: Pass `--no-build-isolation` to pip, so that the build uses your PyTorch and not one that pip has just fetched.
    presumes: python
    when: {context: 'pip-build-env'}
    tried: 'no-build-isolation'
sources:
  - 'pytorch: torch/utils/cpp_extension.py'
examples:
  match:
    - 'RuntimeError: The detected CUDA version (12.4) mismatches the version that was used to compile PyTorch (11.8). Please make sure to use the same CUDA versions.'
    - 'CUDAMismatchException: >- DeepSpeed Op Builder: Installed CUDA version 12.2 does not match the version torch was compiled with 11.6, unable to compile cuda/cpp extensions without a matching cuda version.'
    - 'RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.'
  no_match:
    - "UserWarning: The detected CUDA version (12.2) has a minor version mismatch with the version that was used to compile PyTorch (12.1). Most likely this shouldn't be a problem."
    - 'Installed CUDA version 11.4 does not match the version torch was compiled with 11.3 but since the APIs are compatible, accepting this combination'
