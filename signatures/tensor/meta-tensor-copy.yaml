id: meta-tensor-copy
title: A weight was never loaded, and is still on the meta device
reply: label
match:
  - message: 'Cannot copy out of meta tensor|Tensor\.item\(\) cannot be called on meta tensors|is on the meta device, we need a \W?value\W? to put in'
cause: The model was created without data, and some weights were then offloaded or were missing from the checkpoint.
fixes:
  - text: >-
      Do not combine `device_map="auto"` with `.to()` or `.cuda()`. Load without `device_map`, and with
      `low_cpu_mem_usage=False`.
    presumes: pytorch
  - text: >-
      The log says that weights were offloaded, so the model did not fit the free GPU memory. Free some, use a smaller
      or quantised model, or remove the `.to()` or `.cuda()` that follows loading.
    presumes: pytorch
    when: {context: 'on the meta device (device )?because they were offloaded'}
    sure: true
  - text: >-
      Look earlier in the log for weights that were missing or newly initialised. If there are any, the checkpoint does
      not fit this code.
sources:
  - 'accelerate: utils/modeling.py'
examples:
  match:
    - 'NotImplementedError: Cannot copy out of meta tensor; no data!'
  no_match:
    - 'UserWarning: for conv.weight: copying from a non-meta parameter in the checkpoint to a meta parameter in the current model, which is a no-op.'
