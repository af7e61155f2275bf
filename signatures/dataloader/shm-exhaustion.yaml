id: shm-exhaustion
title: DataLoader workers ran out of shared memory
reply: comment
match:
  - message: '(worker|process|pid).{0,40}killed by signal\W{0,3}(Bus|SIGBUS|7\b|总线错误)'
  - message: 'killed by signal\W{0,3}Bus ?error'
  - message: 'Unexpected bus ?error|bus ?error encountered in'
    context: 'worker|shm|shared memory|torch|loader'
  - message: 'data ?loader.{0,40}(bus error|SIGBUS)|(bus error|SIGBUS).{0,30}data ?loader'
  - message: 'workers are out of shared memory|raise your shared memory limit'
  - message: 'insufficient shared (memory ?\(shm\)|storage space)|might be caused by insufficient shared mem'
  - message: 'unable to (write to|resize|stretch) file\W{0,4}torch_?(\d|\W|x|$)'
  - message: 'unable to allocate shared memory ?\(shm\)'
  # Rendered Markdown swallows </torch_...>, and old versions never printed it.
  - message: 'unable to write to file\b.{0,240}(THAllocator|MapAllocator)'
  - message: 'unable to write to file ?(<[^>]{0,60}>)? ?: No space left on device \(28\)'
  - type: RuntimeError
    message: '^unable to write to file\W*$'
    context: 'torch|loader|worker|shm'
  - message: 'torch_\d+_\d+.{0,60}No space left on device'
  # Semaphores live in /dev/shm too.
  - message: 'unable to write to file|No space left on device'
    frame: 'multiprocessing/(reductions|synchronize|heap)\.py|share_?(fd|filename|memory)|new_?(shared|using_?f)'
    context: 'torch|paddle'
  - message: '(out of|insufficient|not enough) (shared memory|shm\b)|/dev/shm (is |was |gets |got )?(full|too small|exhausted)|共享内存不足'
    context: 'data ?loader|num.?workers'
unless:
  - message: 'Too many open files|Permission denied|Read-only file system|File too large'
  - message: 'triton|out of resource|PostgreSQL|NCCL'
overrides: [worker-exited, host-oom]
cause: Workers hand batches to the main process through shared memory (`/dev/shm` on Linux), and it has most likely run out.
fixes:
  - text: 'In Docker, where the default is 64 MB, start the container with `--shm-size=8g` or `--ipc=host` (in Compose, `shm_size: 8gb`).'
    presumes: own-machine
    when: {os: linux, container: true}
    tried: '(tried|with|added|set|using|used|passed|increas\w+|raised)\b[^.\n]{0,30}(shm[-_ ]size|ipc[=: ]+host)'
  - text: 'In Kubernetes, mount an `emptyDir` volume with `medium: Memory` at `/dev/shm`.'
    when: {context: 'kubernetes|\bk8s\b|kubeflow|openshift|\bpods?\b'}
    tried: 'emptyDir'
  - text: Set `num_workers=0`. It is slower, but batches no longer pass through shared memory.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: On Linux, watch `df -h /dev/shm` during the run. If it fills up on a machine that you administer, enlarge it with `sudo mount -o remount,size=8G /dev/shm`, as far as RAM allows.
    presumes: own-machine
    when: {os: linux, container: false}
    tried: 'remount'
  - text: Use fewer workers or a smaller batch, since each worker keeps batches waiting in shared memory.
sources:
  - https://github.com/pytorch/pytorch#docker-image
  - 'pytorch: aten/src/ATen/MapAllocator.cpp'
  - 'compose-spec: 11-extension.md'
examples:
  match:
    - 'RuntimeError: DataLoader worker (pid 412) is killed by signal: Bus error.'
    - 'RuntimeError: unable to write to file </torch_812_3096118220>'
    - 'RuntimeError: unable to allocate shared memory(shm) for file </torch_8751_4283553809_0>: No space left on device (28)'
    - 'RuntimeError: unable to write to file at /pytorch/aten/src/TH/THAllocator.c:383'
    - |
      ERROR: Unexpected bus error encountered in worker. This might be caused by insufficient shared memory (shm).
      Traceback (most recent call last):
        File "train.py", line 31, in <module>
          for batch in loader:
      RuntimeError: DataLoader worker (pid(s) 77) exited unexpectedly
    - |
      Traceback (most recent call last):
        File "/env/torch/utils/data/dataloader.py", line 900, in __init__
          index_queue = multiprocessing_context.Queue()
        File "/env/multiprocessing/synchronize.py", line 57, in __init__
          sl = self._semlock = _multiprocessing.SemLock(
      OSError: [Errno 28] No space left on device
  no_match:
    - 'ERROR: could not resize shared memory segment "/PostgreSQL.1804289383" to 2097152 bytes: No space left on device'
    - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
    - "OSError: [Errno 28] No space left on device: 'runs/last.pt'"
    - 'Bus error (core dumped)'
