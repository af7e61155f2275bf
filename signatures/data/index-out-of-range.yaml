id: index-out-of-range
title: A class label or token id is out of range
reply: label
match:
  - message: 'Target -?\d+ is out of bounds|cur.?target ?>= ?0 ?&& ?cur.?target ?< ?n.?classes'
  - message: 'index out of range in self|index out of range: Tried to access index -?\d+ out of table'
  - message: 'index out of range at .{0,200}THTensor'
  - message: 'Class values must be (smaller than num.?classes|non-negative)|of input takes value -?\d+ which is not in the valid range'
  - message: '^target out of range'
    type: RuntimeError
  # TensorFlow and Paddle
  - message: 'indices ?\[[\d, ]{1,30}\] ?= ?-?\d+ is not in \[0'
  - message: 'Received a label value of -?\d+ which is outside the valid range'
  - message: 'Variable value \(input\) of OP\(fluid\.layers\.embedding\) expected|Target -?\d+ is out of (lower|upper) bound'
cause: A label or id is negative, or not below the size of what it indexes, such as the number of classes or the rows of an embedding.
fixes:
  - text: Print the smallest and largest value in the failing batch. For a size of `n` they must lie between 0 and `n - 1`.
  - text: Number the classes from 0, and set the model's number of classes to match the data.
    when: {message: 'Target \d+ is out of|label value of \d|Class values must|n.?classes'}
    unless: {message: 'Target 255 '}
    sure: true
  - text: Use the tokenizer that belongs to the model, and truncate inputs to its maximum length. After adding tokens in Transformers, call `model.resize_token_embeddings(len(tokenizer))`.
    presumes: python
    when: {context: 'tokeniz|vocab|transformers'}
    tried: 'resize.?token.?embeddings'
  - text: If a value such as 255 or -1 means "unlabelled", pass it to the loss as `ignore_index`.
    when: {message: 'Target (255|-1) is out'}
    sure: true
    tried: '(set|tried|added|passed) .{0,20}ignore.?index'
sources:
  - 'pytorch: torch/nn/modules/loss.py'
  - 'transformers: src/transformers/modeling_utils.py'
examples:
  match:
    - 'IndexError: Target 7 is out of bounds.'
    - 'IndexError: index out of range in self'
    - "RuntimeError: Assertion `cur_target >= 0 && cur_target < n_classes' failed."
    - 'InvalidArgumentError: indices[2,6] = 900 is not in [0, 800) [Op:GatherV2]'
    - 'InvalidArgumentError: Received a label value of 5 which is outside the valid range of [0, 2).'
  no_match:
    - 'IndexError: list index out of range'
    - 'IndexError: index 3 is out of bounds for dimension 0 with size 3'
