id: process-group-missing
title: Distributed code ran without a process group
reply: label
match:
  - message: 'Default process ?group (has not been|is not|not) initiali[sz]ed'
  - message: 'make sure to call init_?process_?group'
  - message: 'environment variable (RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT) expected'
  - type: KeyError
    message: '^\W?(?-i:RANK|LOCAL_RANK|WORLD_SIZE|MASTER_ADDR|MASTER_PORT)\b'
  - message: 'DeepSpeed backend not set, please initialize it'
cause: The code expects a distributed job, but it was started without a launcher or never called `init_process_group`.
fixes:
  - text: Start it with `torchrun --nproc_per_node=1` in place of `python`, or with the project's own launcher. That sets `RANK`, `WORLD_SIZE` and the other variables, also for one GPU.
    presumes: pytorch
    cause: The script reads variables that only a distributed launcher sets.
    when: {message: 'environment variable \w+ expected|KeyError'}
    unless: {context: 'torchrun |distributed\.(launch|run) |accelerate launch|deepspeed --|srun |mpirun '}
    sure: true
  - text: Start the script with the project's launcher, or with `torchrun --nproc_per_node=1 script.py`. That sets `RANK`, `WORLD_SIZE` and the other variables.
    presumes: pytorch
    tried: 'torchrun|distributed\.(launch|run) '
  - text: For a single process, replace `SyncBN` or `SyncBatchNorm` with ordinary batch normalisation.
    presumes: pytorch
    when: {frame: 'batchnorm\.py'}
    sure: true
    tried: '(chang|replac)\w+ .{0,20}Sync'
  - text: Call `init_process_group` before any distributed call, or skip such calls (and `DistributedSampler`) when `torch.distributed.is_initialized()` is false.
    presumes: [python, pytorch]
sources:
  - 'pytorch: torch/distributed/distributed_c10d.py'
  - 'pytorch: torch/distributed/rendezvous.py'
examples:
  match:
    - 'ValueError: Default process group has not been initialized, please make sure to call init_process_group.'
    - 'AssertionError: Default process group is not initialized'
    - 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable MASTER_ADDR expected, but not set'
    - "KeyError: 'LOCAL_RANK'"
  no_match:
    - 'RuntimeError: trying to initialize the default process group twice!'
    - "KeyError: 'rank'"
