id: worker-segfault
title: A DataLoader worker crashed with a segmentation fault
reply: comment
match:
  - message: '(loader|worker \(?pid).{0,50}killed by signal\W{0,3}(Seg|SIGSEGV|11\b|段错误)'
  - message: 'is killed by signal\W{0,3}(Segmentation ?fault|段错误)'
  - message: 'Unexpected seg(mentation)? ?fault encountered|seg(mentation)? ?fault (was )?encountered in (a |the )?(DataLoader )?worker'
  - message: '(seg(mentation)? ?fault|SIGSEGV)\w{0,3} (error )?(in|inside|from) (a |the |my |one )?(py)?(torch )?data ?loader.{0,3} worker'
  - message: 'data ?loader.{0,3} workers? (\S+ ){0,5}(seg(mentation)? ?fault|SIGSEGV)'
  - message: 'Unexpected seg(mentation)? ?fault'
    context: 'data ?loader|num.?workers'
overrides: [worker-exited]
cause: Native code, such as an image decoder or a compiled extension, crashed inside a worker. The main process's traceback shows only where that process happened to be, not where the crash is.
fixes:
  - text: To find the line, set `num_workers=0` and run with `python -X faulthandler`.
    presumes: [python, pytorch]
    tried: 'faulthandler|\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: If it crashes only with workers, call `faulthandler.enable()` in the DataLoader's `worker_init_fn`. `-X faulthandler` alone prints nothing for a worker.
    tried: 'faulthandler[^\n]{0,60}worker_init_fn|worker_init_fn[^\n]{0,60}faulthandler'
  - text: Some libraries' state does not survive a fork, so open files and native handles inside the worker, on first use, rather than in the dataset's `__init__`.
    when: {os: linux}
  - text: Post the stack that `faulthandler` prints, with the version of the library in its top frame and the sample that was being read.
sources:
  - 'pytorch: torch/utils/data/_utils/signal_handling.py'
examples:
  match:
    - 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Segmentation fault.'
    - 'RuntimeError: DataLoader worker (pid 904) is killed by signal: Segmentation fault: 11.'
    - 'ERROR: Unexpected segmentation fault encountered in DataLoader workers.'
    - |
      ERROR: Unexpected segmentation fault encountered in worker.
      Traceback (most recent call last):
        File "train.py", line 31, in <module>
          for batch in loader:
      RuntimeError: DataLoader worker (pid(s) 77) exited unexpectedly
  no_match:
    - 'Segmentation fault (core dumped)'
    - 'torch.multiprocessing.spawn.ProcessExitedException: process 1 terminated with signal SIGSEGV'
    - '[ERROR] Worker (pid:41) was sent SIGSEGV!'
