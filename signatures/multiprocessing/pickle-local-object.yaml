id: pickle-local-object
title: An object cannot be pickled for a worker process
reply: label
match:
  - message: "Can.?t (pickle|get) local object|Can.?t pickle .{0,20}lambda"
  # Saving and copying give these messages too.
  - message: "(can.?t|cannot) pickle|cannot be pickled|for pickling|Pickling .{0,60}is (prohibited|not)|Cannot serialize (socket|.{0,20}_io\\.)"
    frame: 'multiprocessing?/(reduction|popen_\w+|pool|queues|connection)\.py|ForkingPickler'
  - message: "(can.?t|cannot) pickle .{0,80}(object|attribute lookup)|objects .{0,30}cannot be pickled"
    context: 'multi.?process|spawn|num.?workers|data ?loader|\bworkers\b|ForkingPickler|\bddp\b'
  # lmdb's handle
  - message: "(can.?t|cannot) pickle .?Environment.? object"
unless:
  - frame: 'copy\.py in _?deepcopy|torch/serialization\.py|cloudpickle|torch/_(inductor|dynamo)/|joblib/numpy_pickle'
  - frame: ': .{0,20}\bpickle\.dumps?\(.*\z'
overrides: [worker-exited, checkpoint-corrupt]
cause: A worker process is sent its dataset, function and arguments by pickle, above all under `spawn`, the default on Windows and macOS. Lambdas, nested functions and open handles cannot be pickled.
fixes:
  - text: Set `num_workers=0` (often `--workers 0`). To keep the workers, replace the lambda or nested function with one at module level, and open files and databases inside the worker.
    presumes: pytorch
    when: {frame: '(?s)dataloader\.py.*popen_(spawn|forkserver)'}
    tried: 'workers?\W{0,4}(to |as )?(0|zero)\b'
    sure: true
  - text: Set `num_workers=0` (often `--workers 0`), or open the LMDB environment inside the worker, on first use.
    presumes: pytorch
    when: {message: 'pickle .?Environment'}
    unless: {frame: '(?s)dataloader\.py.*popen_(spawn|forkserver)'}
    tried: 'workers?\W{0,4}(to |as )?(0|zero)\b'
    sure: true
  - text: If the workers are a DataLoader's, set `num_workers=0`.
    presumes: pytorch
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: Replace a lambda or nested function with a module-level function or class, using `functools.partial` to bind arguments.
  - text: Open files, databases and locks inside the worker, on first use, rather than in `__init__`.
sources:
  - 'pytorch: torch/utils/data/dataloader.py'
  - 'cpython: Lib/multiprocessing/spawn.py'
examples:
  match:
    - "AttributeError: Can't pickle local object 'make_loader.<locals>.<lambda>'"
    - "AttributeError: Can't get local object 'main.<locals>.collate'"
    - "_pickle.PicklingError: Can't pickle <function <lambda> at 0x10a2b3c40>: attribute lookup <lambda> on __main__ failed"
    - |
      File "C:\env\lib\multiprocessing\reduction.py", line 60, in dump
        ForkingPickler(file, protocol).dump(obj)
      TypeError: cannot pickle '_thread.lock' object
  no_match:
    - |
      File "/env/copy.py", line 161, in deepcopy
        rv = reductor(4)
      TypeError: cannot pickle '_thread.lock' object
    - |
      File "/env/torch/serialization.py", line 850, in _save
        pickler.dump(obj)
      AttributeError: Can't pickle local object 'build.<locals>.<lambda>'
