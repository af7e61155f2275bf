id: inplace-autograd
title: A tensor that autograd needs was modified in place
reply: label
match:
  - message: 'variables? needed for gradient computation|modified by an? in.?place operation'
  - message: 'leaf Variable that requires grad (is being|has been) used in an in.?place|leaf variable has been moved into the graph interior'
  - message: 'is a view and (is being|its base or another view of its base has been) modified in.?place'
  - message: 'view was created in no.?grad mode and is being modified in.?place'
cause: An in-place operation changed a tensor that autograd needs unchanged to compute gradients.
fixes:
  - text: 'Use out-of-place forms on that tensor: `x = x + y` for `x += y`, `inplace=False` in activations, and `.clone()` before assigning to a slice.'
    tried: 'inplace ?= ?False|\.clone\(\)'
  - text: Run once with `torch.autograd.set_detect_anomaly(True)`. It prints the forward call whose gradient failed; the change is there or later.
    presumes: [python, pytorch]
    when: {context: 'needed for gradient'}
    tried: '(used|using|enabled|with|tried) .{0,30}(detect.?anomaly|anomaly detection)'
  - text: With several losses, as in a GAN, call every `backward()` before the `optimizer.step()` that changes weights they share.
    when: {context: 'needed for gradient'}
  - text: To change a parameter by hand, do it under `with torch.no_grad():`, and not between a forward pass and its backward pass.
    presumes: [python, pytorch]
sources:
  - 'pytorch: torch/autograd/anomaly_mode.py'
examples:
  match:
    - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of ExpBackward0, is at version 1; expected version 0 instead.'
    - 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
    - 'RuntimeError: Output 0 of SplitBackward0 is a view and is being modified inplace.'
  no_match:
    - 'RuntimeError: Inplace update to inference tensor outside InferenceMode is not allowed.'
    - 'Does inplace=True save memory during the gradient computation?'
