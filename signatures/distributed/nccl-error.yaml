id: nccl-error
title: NCCL reported an error
reply: comment
match:
  - message: 'NCCL.{0,200}(unhandled (system|cuda) error|invalid usage|remote process exit)'
  - message: 'NCCL (error|failure)\b.{0,160}(internal error|invalid argument)'
  - message: 'nccl(System|Internal|UnhandledCuda|Remote)Error|ncclInvalid(Usage|Argument)'
  - type: 'nccl(System|Internal|UnhandledCuda|Remote)Error'
  - message: 'NCCL error in:? \S{0,160}\.[ch]pp:\d+'
  - message: 'NCCL_(ERROR|STATUS)_(UNHANDLED_CUDA|SYSTEM|INTERNAL|INVALID)'
  - message: 'Duplicate GPU detected ?: rank'
unless:
  # NCCL only passes these on.
  - message: 'Cuda failure.{0,8}(out of memory|an illegal memory|device-side assert|CUDA driver version is insufficient)'
cause: NCCL, the library that connects GPUs, reported a failure. Its error code is only a category, and the reason is in its own log.
fixes:
  - text: Run one process per GPU, and select each one's device from `LOCAL_RANK` before the first collective. NCCL refuses two ranks on one GPU.
    when: {message: 'Duplicate GPU|invalid ?usage'}
  - text: With `NCCL_DEBUG=INFO` set, look for the first `NCCL WARN` line or earlier error in every rank's log. When one rank crashes or runs out of memory, the others fail in NCCL.
    unless: {context: 'NCCL (INFO|WARN)'}
  - text: In Docker, give NCCL more shared memory with `--shm-size=8g --ulimit memlock=-1`.
    presumes: own-machine
    when: {container: true, message: 'system ?error|/dev/shm|NCCL Error 2'}
    unless: {context: 'shm[-_]size|ipc[=: ]+host'}
  - text: Across machines, set `NCCL_SOCKET_IFNAME` to an interface that all of them can reach, and open the firewall between them.
    when: {context: 'multi.?node|nnodes|\b(two|2|multiple|several) (nodes|machines|servers)|socketStartConnect|多机'}
    tried: 'NCCL_SOCKET_IFNAME'
  - text: To find a faulty link, try `NCCL_P2P_DISABLE=1`, then `NCCL_IB_DISABLE=1`. Both slow communication down.
    unless: {message: 'Duplicate GPU|invalid ?(usage|argument)'}
    tried: 'NCCL_(P2P|IB)_DISABLE'
sources:
  - https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2312/user-guide/docs/env.html
examples:
  match:
    - 'RuntimeError: NCCL error in: ../torch/lib/c10d/ProcessGroupNCCL.cpp:911, unhandled system error, NCCL version 2.7.8'
    - 'RuntimeError: NCCL Error 1: unhandled cuda error'
    - 'ncclInternalError: Internal check failed.'
    - 'ncclInvalidUsage: This usually reflects invalid usage of NCCL library.'
    - 'cupy.cuda.nccl.NcclError: NCCL_ERROR_SYSTEM_ERROR: unhandled system error'
  no_match:
    - 'node1:77:77 [0] NCCL INFO NET/IB : No device found.'
    - "TypeError: cannot pickle 'torch._C._distributed_c10d.ProcessGroupNCCL' object"
