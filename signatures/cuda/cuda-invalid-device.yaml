id: cuda-invalid-device
title: The code asked for a GPU that does not exist
reply: comment
match:
  - message: 'invalid device ordinal|(cuda|hip)ErrorInvalidDevice\b'
  - type: AssertionError
    message: '^Invalid device id'
  - message: 'Invalid device id\b'
    context: 'cuda|gpu|torch'
  - message: 'device >= 0 && device < num_gpus'
  - message: 'deserialize object on CUDA device \d+ but torch.cuda.device.count\(\) is [1-9]'
  - message: '(You requested gpus?|we expect the following devices to be available).{0,200}machine only has: \[[^\]]'
unless:
  - message: 'machine only has.{0,80}xla_gpu'
overrides: [nccl-error, cuda-checkpoint-on-cpu]
ruled_out:
  # Ray chooses the GPUs of its workers itself.
  - context: '\bray (start|cluster|serve|status)|ray/(_private|serve)/|RayWorker'
  # So does an inference engine.
  - frame: 'vllm/|sglang/'
cause: A GPU number in the options, the code or a checkpoint is beyond the GPUs that this process can see. They are numbered from 0.
fixes:
  - text: Pass `map_location="cuda:0"` or `"cpu"` to `torch.load`.
    presumes: python
    cause: The checkpoint was saved from a GPU number that this process cannot see.
    when: {context: 'deserialize object on CUDA device|torch/serialization\.py'}
    tried: '(tried|added|passed|set)\b[^.\n]{0,25}map_location'
    sure: true
  - text: Set the GPU ids in the command or configuration to ones that you have. With a single GPU, the only id is 0.
  - text: If `CUDA_VISIBLE_DEVICES` is set, the GPUs in it are renumbered from 0, so with `CUDA_VISIBLE_DEVICES=2,3` use 0 and 1.
  - text: Start no more processes per machine than it has GPUs (`--nproc_per_node` for `torchrun`).
    when: {context: 'torchrun|nproc.per.node|local.rank|distributed[./]launch|world.size'}
sources:
  - 'pytorch: torch/cuda/__init__.py'
  - 'pytorch: torch/serialization.py'
examples:
  match:
    - 'RuntimeError: CUDA error: invalid device ordinal'
    - 'RuntimeError: cuda runtime error (10) : invalid device ordinal at torch/csrc/cuda/Module.cpp:32'
    - 'AssertionError: Invalid device id'
    - 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1.'
  no_match:
    - 'RuntimeError: CUDA error: invalid device function'
    - "RuntimeError: Invalid device string: 'cuda:x'"
    - 'sounddevice.PortAudioError: Invalid device id'
