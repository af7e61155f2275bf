id: nccl-timeout
title: A collective operation timed out
reply: label
match:
  - message: 'caught collective operation time ?out'
  - message: 'WorkNCCL\(.{0,200}ran for \d+ milliseconds|ran for \d+ milliseconds before timing out'
  - message: 'Timeout at NCCL work|Exception \(either an error or timeout\) detected by watchdog|ProcessGroupNCCL.s watchdog got stuck'
    context: 'timeout|stuck'
  - message: 'NCCL.{0,60}(Observed flight recorder dump signal|dump signal due to a collective timeout)'
  - message: 'retrie\w+ ncclUniqueId.{0,160}(Socket Timeout|wait timeout)'
  - message: 'Timed out waiting \d+ ?ms for (send|recv) operation'
  - message: '^(\W?\w+\W{1,3})?NCCL (watchdog )?time ?out( error)?( (on|in|when|during|while|after|with|at) |\W*$)'
  # This follows any NCCL failure, so it counts only as a title.
  - message: 'Some NCCL operations have failed or timed out'
    context: '\A.{0,80}Some NCCL operations have failed'
unless:
  - message: 'either an error or timeout'
    context: 'nccl(System|Internal|Remote|UnhandledCuda)Error|CUDA error'
overrides: [nccl-error]
cause: Some ranks waited for a collective operation that another never joined. That rank had crashed, was still busy, took another path through the code, or could not be reached.
fixes:
  - text: Look for an earlier error in every rank's log. The rank that reports the timeout is usually just the one that waited.
  - text: Make every rank run the same collectives, in the same order. Check for uneven batch counts and for code that only rank 0 runs; `TORCH_DISTRIBUTED_DEBUG=DETAIL` reports mismatches.
    presumes: pytorch
  - text: If one rank does long work alone, such as preprocessing or evaluation, pass a longer `timeout` to `init_process_group`.
    presumes: [python, pytorch]
    tried: '(increas|rais|extend|longer|larger)\w* .{0,30}time ?out|ddp_timeout'
  - text: If the very first collective hangs, try `NCCL_P2P_DISABLE=1`. It is slower, but shows whether the link between GPUs is at fault.
    unless: {message: 'gloo|(send|recv) operation'}
    tried: 'NCCL_P2P_DISABLE'
sources:
  - 'pytorch: torch/distributed/distributed_c10d.py'
  - https://docs.nvidia.com/deeplearning/nccl/archives/nccl_2312/user-guide/docs/env.html
examples:
  match:
    - '[Rank 3] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=52, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600041 milliseconds before timing out.'
    - "RuntimeError: [1] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key '0', but store->get('0') got error: Socket Timeout"
    - 'RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'
  no_match:
    - 'Process group watchdog thread terminated with exception: CUDA error: unspecified launch failure'
    - 'TimeoutError: The read operation timed out'
