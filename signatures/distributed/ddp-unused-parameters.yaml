id: ddp-unused-parameters
title: Some parameters got no gradient under DistributedDataParallel
reply: label
match:
  - message: 'Expected to have finished reduction'
  - message: 'finished reduction in the prior iteration'
  - message: 'has parameters that were not used in producing (the )?loss'
  - message: 'Parameter(s| indices) which did not receive grad for rank'
cause: DistributedDataParallel waits for a gradient for every trainable parameter. In the last step, some did not contribute to the loss, or `backward()` was skipped.
fixes:
  - text: Pass `find_unused_parameters=True` to `DistributedDataParallel` (`find_unused_parameters = True` in an OpenMMLab config, `ddp_find_unused_parameters` for the Hugging Face Trainer). Better still, remove or freeze the layers that your change left unused.
    presumes: [python, pytorch]
    when: {context: '\bI (have |just )?(add|modif|chang|replac|remov|freez|froze)\w* .{0,60}(layer|module|head|backbone|branch|loss|model|network)'}
    tried: 'find_unused_parameters'
    sure: true
  - text: Run with `TORCH_DISTRIBUTED_DEBUG=DETAIL` to name the parameters. Remove them, or set `requires_grad=False` before wrapping the model.
    presumes: [python, pytorch]
    tried: '(export|setting|tried|\bI set) \W?TORCH_DISTRIBUTED_DEBUG'
  - text: If parts of the model are meant to be skipped, pass `find_unused_parameters=True` to `DistributedDataParallel`. Each step becomes a little slower.
    presumes: [python, pytorch]
    tried: '(tried|added|adding|setting|already|\bI set|even with).{0,24}find_unused_parameters'
  - text: With gradient checkpointing, pass `use_reentrant=False`.
    presumes: [python, pytorch]
    when: {context: 'gradient.checkpoint|utils[./]checkpoint|with_cp'}
    tried: 'use_reentrant'
  - text: Check that every rank calls `backward()` after each training forward pass, even when it skips a batch.
    presumes: training
sources:
  - 'pytorch: torch/nn/parallel/distributed.py'
examples:
  match:
    - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
    - 'RuntimeError: It looks like your LightningModule has parameters that were not used in producing the loss returned by training_step.'
    - 'Parameter indices which did not receive grad for rank 0: 14 15'
  no_match:
    - 'RuntimeError: Expected to mark a variable ready only once.'
    - 'Warning: find_unused_parameters=True was specified in DDP constructor, but did not find any unused parameters in the forward pass.'
