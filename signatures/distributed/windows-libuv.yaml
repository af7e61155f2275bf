id: windows-libuv
title: PyTorch's distributed launcher needs libuv, which the Windows build lacks
reply: comment
match:
  - message: 'use_?libuv was requested but PyTorch was buil[dt] without libuv'
cause: >-
  The program was started in distributed mode. From 2.4 on PyTorch uses libuv for that, and this build does not include
  it, as is usual on Windows.
fixes:
  - text: >-
      With one GPU, start the script with plain `python`, not `torchrun`. With accelerate, run `accelerate config` and
      choose "No distributed training", and leave any multi-GPU option off.
    presumes: pytorch
  - text: >-
      Set `USE_LIBUV=0` before starting. This helps where the script sets up its own process group; `torchrun` ignores
      it.
    presumes: pytorch
    tried: 'USE_LIBUV\W{0,4}0'
  - text: For several GPUs, use WSL 2 or Linux.
    presumes: own-machine
sources:
  - 'pytorch: torch/distributed/rendezvous.py'
  - https://github.com/pytorch/pytorch/issues/139990
examples:
  match:
    - 'RuntimeError: use_libuv was requested but PyTorch was build without libuv support'
  no_match:
    - "RuntimeError: Distributed package doesn't have NCCL built in"
