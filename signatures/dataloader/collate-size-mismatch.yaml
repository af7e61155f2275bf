id: collate-size-mismatch
title: Samples of different sizes cannot be put in one batch
reply: label
match:
  - message: 'each element in list of batch should be of equal size'
  - message: 'stack expects each tensor to be equal size|Sizes of tensors must match|inconsistent tensor sizes|not resizable'
    frame: 'default_?collate|collate_?tensor_?fn|_?utils/collate\.py'
  - message: 'stack expects each tensor to be equal size'
    context: 'default_?collate|collate_?tensor_?fn|in DataLoader worker process'
  # In a worker, default_collate resizes shared storage before it stacks.
  - message: 'Trying to resize storage that is not resizable'
    context: 'collate|data ?loader|batch'
overrides: [shape-mismatch, worker-exited]
cause: The DataLoader stacks the samples of a batch into one tensor, which needs them all to have the same shape.
fixes:
  - text: Open every image with `.convert("RGB")`.
    cause: Some images are greyscale or have an alpha channel, so their number of channels differs.
    when: {message: 'got \[3, \d+, \d+\] at entry \d+ and \[[14], |got \[[14], \d+, \d+\] at entry \d+ and \[3, '}
    sure: true
  - text: Resize, crop or pad every sample to one shape. For images, check the channels too, since a greyscale or RGBA file needs `.convert("RGB")`.
  - text: If sizes are meant to differ, as with boxes or sequences, pass a `collate_fn` that pads them or returns a list.
    presumes: pytorch
    tried: '(custom|own|wrote an?) .?collate'
  - text: Run with `batch_size=1` and print each sample's shape to find the odd one.
    tried: 'batch[ _-]?size\W{0,4}(of |to |is )?(1|one)\b'
sources:
  - 'pytorch: torch/utils/data/_utils/collate.py'
examples:
  match:
    - 'RuntimeError: each element in list of batch should be of equal size'
    - |
      File "/env/torch/utils/data/_utils/collate.py", line 275, in collate_tensor_fn
        return torch.stack(batch, 0, out=out)
      RuntimeError: stack expects each tensor to be equal size, but got [3, 64, 64] at entry 0 and [1, 64, 64] at entry 5
    - |
      File "/env/torch/utils/data/_utils/collate.py", line 274, in collate_tensor_fn
        out = elem.new(storage).resize_(len(batch), *list(elem.size()))
      RuntimeError: Trying to resize storage that is not resizable
  no_match:
    - |
      File "model.py", line 20, in forward
        return torch.stack(features)
      RuntimeError: stack expects each tensor to be equal size, but got [8, 16] at entry 0 and [8, 32] at entry 1
    - "TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class 'NoneType'>"
