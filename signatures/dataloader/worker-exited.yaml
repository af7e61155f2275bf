id: worker-exited
title: A DataLoader worker exited unexpectedly
reply: comment
match:
  - message: 'Data ?Loader (\d+ )?(workers?|process)\b.{0,160}exit(ed|s)? unexpected'
  - message: 'worker \(pid\(s\) .{0,160}exited unexpected'
  - message: 'DataLoader worker .{0,40}killed by signal\W{0,3}(Abort|Illegal instruction|Floating.point)'
  - message: 'Unexpected floating-point exception encountered in worker'
unless:
  # The report holds the worker's own error, even if no signature knows it.
  - output: '^[\w.]*(Type|Value|Key|Index|Attribute|Name|Import|NotFound|Assertion|Pickling|Decode|Syntax|Recursion)Error\b'
cause: A worker process died, and the main process cannot tell why. The real error is often printed further up, or not at all.
fixes:
  - text: Set `num_workers=0`. Loading then runs in the main process, which either works or shows the real error.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: On Windows and macOS, start the work under `if __name__ == "__main__":`, and define the dataset in an importable file rather than a notebook cell.
    presumes: python
    when: {os: [windows, macos]}
    tried: 'if _*name_* ?==|main guard'
  - text: In Docker, start the container with `--shm-size=8g`, as the default 64 MB is too little for workers.
    presumes: own-machine
    when: {os: linux, container: true}
    tried: 'shm[-_ ]size|ipc[=: ]+host'
  - text: Check whether RAM fills up just before the crash, and post the output above this error.
sources:
  - 'pytorch: torch/utils/data/dataloader.py'
  - 'pytorch: docs/source/notes/windows.rst'
examples:
  match:
    - 'RuntimeError: DataLoader worker (pid(s) 310, 311) exited unexpectedly'
    - 'RuntimeError: DataLoader worker (pid 310) exited unexpectedly with exit code 1. Details are lost due to multiprocessing.'
    - 'RuntimeError: DataLoader 2 workers exit unexpectedly, pids: 310, 311'
    - 'RuntimeError: DataLoader worker (pid 310) is killed by signal: Aborted.'
  no_match:
    - 'RuntimeError: DataLoader timed out after 30 seconds'
    - |
      AttributeError: Can't get attribute 'Frames' on <module '__main__' (built-in)>
      RuntimeError: DataLoader worker (pid(s) 310) exited unexpectedly
