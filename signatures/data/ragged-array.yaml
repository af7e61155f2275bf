id: ragged-array
title: Items of unequal length were turned into one array
reply: label
match:
  - message: 'setting an array element with a sequence|has an inhomogeneous shape|\+ inhomogeneous part'
  - message: 'all input arrays must have the same shape'
  - message: 'expected sequence of length \d+ at dim \d'
  - message: 'Can.?t convert non-rectangular Python sequence|Cannot batch tensors with different shapes|Cannot add tensor to the batch: number of elements'
  - message: 'Unable to (create|convert output .{0,20}to) tensor.{0,60}activate (truncation and/or )?padding'
cause: An array or tensor must be rectangular, and the items given for this one differ in length or shape.
fixes:
  - text: Print the shape of each item to find the odd ones, then pad, crop or resize them to one shape.
  - text: If the lengths are meant to differ, keep a list, or pass `dtype=object`. NumPy did that implicitly before 1.24, so older code may rely on it. Arrays that differ only after their first dimension need the list.
    when: {message: 'inhomogeneous', frame: '(np|numpy)\.(as(any)?)?array\(.*\z'}
    sure: true
    tried: 'dtype ?= ?\W?object'
  - text: Call the tokenizer with `padding=True, truncation=True`, and pad the labels as well.
    when: {message: 'activate (truncation|padding)'}
  - text: In `tf.data`, resize the items to one shape before `batch`, or use `padded_batch`.
    presumes: python
    when: {message: 'Cannot batch tensors|add tensor to the batch'}
    sure: true
    tried: 'padded.?batch'
sources:
  - 'transformers: src/transformers/tokenization_utils_base.py'
examples:
  match:
    - 'ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions. The detected shape was (2,) + inhomogeneous part.'
    - 'ValueError: all input arrays must have the same shape'
    - 'ValueError: expected sequence of length 4 at dim 1 (got 6)'
    - "ValueError: Can't convert non-rectangular Python sequence to Tensor."
  no_match:
    - 'VisibleDeprecationWarning: Creating an ndarray from ragged nested sequences is deprecated.'
    - 'ValueError: need at least one array to stack'
