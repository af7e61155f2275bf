id: batchnorm-single-sample
title: A normalisation layer got a single value per channel
reply: label
match:
  - message: 'more than (1|one) values? per channel'
  - message: 'Expected more than 1 spatial element when training'
cause: A normalisation layer computes its statistics from the input, which here holds only one value per channel. Usually the batch has one sample.
fixes:
  - text: Use a batch size of at least 2 on each GPU, and pass `drop_last=True` to the `DataLoader`, since the last batch can hold one sample. For inference, call `model.eval()` first.
    presumes: [python, pytorch]
    when: {message: 'per channel when training, got input size (torch\.Size\()?\[1, '}
    tried: 'drop.?last'
    sure: true
  - text: Use a batch size of at least 2 on each device.
    when: {context: 'per channel'}
  - text: If it fails at the end of an epoch, the last batch has one sample. Pass `drop_last=True` to the `DataLoader`.
    presumes: pytorch
    when: {context: 'per channel'}
    tried: 'drop.?last'
  - text: For inference with batch normalisation, call `model.eval()` first.
    presumes: python
    when: {context: 'per channel'}
    tried: '\.eval\(\)'
  - text: If the feature map has shrunk to 1x1 by this layer, use a larger input.
sources:
  - 'pytorch: torch/nn/functional.py'
examples:
  match:
    - 'ValueError: Expected more than 1 value per channel when training, got input size torch.Size([1, 48, 1, 1])'
    - 'ValueError: Expected more than 1 value per channel when training, got input size [1, 20]'
    - 'ValueError: Expected more than 1 spatial element when training, got input size torch.Size([1, 2, 1, 1])'
  no_match:
    - 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
    - 'RuntimeError: running_mean should contain 4 elements not 3'
