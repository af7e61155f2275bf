id: too-many-open-files
title: Worker processes ran out of file descriptors
reply: comment
match:
  - message: 'received 0 items of ancdata'
  - message: 'Too many open files\W{1,3}Communication with the workers'
  # Older versions print no errno here; the descriptor limit is the usual reason.
  - message: 'unable to open shared memory object .{0,60}in read-write mode'
  - message: 'Too many open files'
    frame: 'torch/(utils/data|multiprocessing)/|multiprocessing/(reduction|resource_sharer)\.py'
  - message: 'Too many open files'
    context: 'data ?loader|num.?workers|torch.multiprocessing|torch_\d+_\d'
unless:
  - message: 'read-write mode: (No such file|Permission denied|File exists|No space|Read-only|Function not|Operation not)'
overrides: [worker-exited]
cause: The process reached its limit on open files. PyTorch on Linux uses a file descriptor for every tensor that a worker sends, until that tensor is freed.
fixes:
  - text: Raise the limit in the shell that starts the run, for example `ulimit -n 65535` (`ulimit -Hn` shows the most allowed).
    presumes: shell
    when: {os: [linux, macos]}
    tried: '(tried|set|ran|increased|raised|changed|even with)\b[^.\n]{0,25}ulimit'
  - text: Call `torch.multiprocessing.set_sharing_strategy("file_system")` at the start of the program.
    presumes: [python, pytorch]
    when: {os: linux, context: 'torch|ancdata|shared memory object'}
    tried: '(tried|added|using|used|even with)\b[^\n]{0,50}(sharing.strategy|file_system)'
    risk: A run that is killed can leave files behind in `/dev/shm`.
  - text: If the code keeps tensors from each batch, store `tensor.clone()` instead, and close any files that the dataset opens.
  - text: Lower `num_workers`, to 0 if need be.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
sources:
  - 'pytorch: torch/utils/data/dataloader.py'
  - 'pytorch: torch/multiprocessing/reductions.py'
examples:
  match:
    - 'RuntimeError: received 0 items of ancdata'
    - 'RuntimeError: Too many open files. Communication with the workers is no longer possible. Please increase the limit using `ulimit -n` in the shell'
    - 'RuntimeError: unable to open shared memory object </torch_812_3096118220_7> in read-write mode: Too many open files (24)'
    - |
      File "/env/multiprocessing/resource_sharer.py", line 48, in __init__
        new_fd = os.dup(fd)
      OSError: [Errno 24] Too many open files
  no_match:
    - "OSError: [Errno 24] Too many open files: 'access.log'"
    - 'RuntimeError: unable to open shared memory object </torch_812_3096118220_7> in read-write mode: Permission denied (13)'
