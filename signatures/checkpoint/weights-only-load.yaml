id: weights-only-load
title: torch.load refused the checkpoint in weights-only mode
reply: comment
match:
  - message: 'Weights.only load failed|WeightsUnpickler error'
  - message: 'Unsupported (global|class):? GLOBAL|was not an allowed global by default'
  - message: 'we changed the default value of the .?weights.?only.? argument'
  - message: 'Cannot use .{0,2}weights.?only=True.{0,2} with (TorchScript archives|files saved in the legacy)'
cause: With `weights_only=True`, the default since PyTorch 2.6, `torch.load` accepts only tensors and simple types. This file holds something else.
fixes:
  - text: For a file that you trust, pass `weights_only=False` to `torch.load`. If a library makes the call without that argument, set the environment variable `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1`.
    presumes: [python, pytorch]
    risk: Loading a file this way can run any code that it contains.
    tried: '(tried|added|adding|passed|passing|even with) .{0,40}weights.?only ?= ?False|TORCH.?FORCE.?NO.?WEIGHTS'
  - text: Update the project or library that loads the file. Releases made for PyTorch 2.6 or later usually handle this.
    tried: '(latest|newest) (version|release|commit)'
  - text: If you trust the class that the error names, allow it before loading with `torch.serialization.add_safe_globals([TheClass])`.
    presumes: [python, pytorch]
    when: {context: 'Unsupported (global|class)|allowed global'}
    tried: '(tried|added|adding|used|using|called) .{0,40}safe.?globals'
  - text: Use a `.safetensors` or plain `state_dict` version of the weights, if there is one.
    presumes: python
sources:
  - 'pytorch: torch/serialization.py'
examples:
  match:
    - '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, do those steps only if you trust the source of the checkpoint.'
    - 'WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.'
    - 'RuntimeError: Cannot use ``weights_only=True`` with TorchScript archives passed to ``torch.load``.'
  no_match:
    - 'FutureWarning: You are using `torch.load` with `weights_only=False` (the current default value), which uses the default pickle module implicitly.'
    - "TypeError: 'weights_only' is an invalid keyword argument for Unpickler()"
    - '_pickle.UnpicklingError: Weights only load failed. WeightsUnpickler error: Unsupported operand 60'
