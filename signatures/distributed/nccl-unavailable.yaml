id: nccl-unavailable
title: This build of the framework has no NCCL
reply: comment
match:
  - message: '(doesn.?t|does not) have NCCL built.?in'
  - message: 'Distributed package (doesn.?t|does not) have NCCL'
  - message: 'No OpKernel was registered to support Op \W?Nccl'
overrides: [op-unsupported, process-group-missing]
cause: The program asked for NCCL, which comes only with GPU builds for Linux. Windows, macOS and CPU-only builds lack it.
fixes:
  - text: Use the Gloo backend, with `init_process_group(backend="gloo")` or the project's own setting.
    presumes: [python, pytorch]
    when: {context: 'have NCCL'}
    tried: '(tried|chang|switch|us(ed|ing)|set)\w* .{0,40}gloo'
  - text: Pass `cross_device_ops=tf.distribute.ReductionToOneDevice()` to `MirroredStrategy`. `HierarchicalCopyAllReduce()` also avoids NCCL, but is tuned for the GPU links of a DGX-1.
    presumes: python
    when: {context: 'support Op \W?Nccl'}
    tried: 'ReductionToOneDevice|HierarchicalCopyAllReduce'
  - text: With one GPU or none, run the project without its distributed mode.
  - text: For NCCL itself, install a CUDA build of the framework on Linux or in WSL 2.
    presumes: own-machine
    when: {os: [linux, windows], accelerator: cuda}
sources:
  - 'pytorch: torch/distributed/distributed_c10d.py'
  - https://tensorflow.org/api_docs/python/tf/distribute/HierarchicalCopyAllReduce
examples:
  match:
    - "RuntimeError: Distributed package doesn't have NCCL built in"
    - 'Distributed package does not have NCCL built-in'
    - "InvalidArgumentError: No OpKernel was registered to support Op 'NcclAllReduce' used by node NcclAllReduce"
  no_match:
    - 'UserWarning: PyTorch is not compiled with NCCL support'
    - "RuntimeError: Distributed package doesn't have MPI built in."
