id: cuda-ipc-unsupported
title: CUDA tensors cannot be sent between processes on this platform
reply: comment
match:
  - message: '(not supported|error\W{0,3}(63|71|801)\b|invalid resource handle).{0,240}Storage ?Sharing'
  - message: 'Storage ?Sharing\.cpp.{0,40}(error\W{0,3}(63|71|801)\b|not supported)'
  # An empty message is a paste that was cut before the error line.
  - message: 'not supported|NotSupported|OS call failed|invalid resource handle|error\W{0,3}(63|71|801)\b|^$'
    frame: 'share_?cuda|new_?shared_?cuda|rebuild_?cuda_?tensor|ipc_?handle'
  - message: '(cuda|runtime) ?error'
    frame: 'share_?cuda|new_?shared_?cuda'
    context: 'windows|win32|\b[c-f]:\\|wsl|jetson|tegra|\borin\b|xavier'
  - message: '(cuda|runtime) ?error.{0,30}(operation not supported|OS call failed|invalid resource handle)|error ?[(=] ?(63|71|801)\b'
    context: 'Storage ?Sharing|share_?cuda|new_?shared_?cuda|rebuild_?cuda_?tensor|popen_spawn_win32'
  - message: '(share_?cuda|new_?shared_?cuda|cu(da)?Ipc(Get|Open)(Mem|Event)Handle).{0,100}(not.?supported|invalid resource handle)'
  # With no frames, the platform and the use of several processes must both be named.
  - message: '(cuda|runtime) ?error.{0,30}(operation not supported|invalid resource handle)|cuda runtime error ?\((71|801)\)'
    context: '(?s)(windows|win ?1[01]|wsl|jetson).*(multi.?process|num.?workers)|(multi.?process|num.?workers).*(windows|win ?1[01]|wsl|jetson)'
unless:
  - message: 'out of memory|pidfd|received from another process|illegal memory|assert triggered|invalid device ordinal|initialization error|no kernel image'
overrides: [worker-exited, pickle-local-object, checkpoint-corrupt]
cause: A CUDA tensor, or a model or dataset that holds one, was sent to another process. That needs CUDA IPC, which is often unavailable on Windows, WSL and Jetson.
fixes:
  - text: Keep the dataset and `collate_fn` on the CPU, and move each batch to the GPU in the training loop.
    presumes: pytorch
  - text: If the other process is a DataLoader worker, set `num_workers=0`.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: If the code starts its own processes, pass them CPU tensors or a CPU model, and call `.cuda()` inside each process.
    presumes: pytorch
sources:
  - https://pytorch.org/docs/stable/notes/windows.html#cuda-ipc-operations
  - 'pytorch: torch/multiprocessing/reductions.py'
examples:
  match:
    - 'RuntimeError: cuda runtime error (801) : operation not supported at ..\torch/csrc/generic/StorageSharing.cpp:247'
    - 'THCudaCheck FAIL file=torch\csrc\generic\StorageSharing.cpp line=252 error=63 : OS call failed or operation not supported on this OS'
    - |
      File "/env/torch/storage.py", line 920, in _share_cuda_
        return self._untyped_storage._share_cuda_(*args, **kwargs)
      RuntimeError: CUDA error: operation not supported
    - |
      File "/env/torch/multiprocessing/reductions.py", line 179, in rebuild_cuda_tensor
        storage = storage_cls._new_shared_cuda(
      RuntimeError: CUDA error: invalid resource handle
  no_match:
    - 'RuntimeError: CUDA error: operation not supported'
    - 'RuntimeError: cuda runtime error (71) : operation not supported at /pytorch/aten/src/THC/THCGeneral.cpp:50'
    - |
      File "C:\env\torch\multiprocessing\reductions.py", line 179, in rebuild_cuda_tensor
        storage = storage_cls._new_shared_cuda(
      RuntimeError: CUDA error: out of memory
