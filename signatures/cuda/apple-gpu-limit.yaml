id: apple-gpu-limit
title: Apple's GPU backend cannot run this
reply: comment
tfidf: false
fallback: true
match:
  - message: 'Output channels > 65536 not supported at the MPS device|MPS backend is supported on MacOS 1\d'
  - message: 'Invalid buffer size: [\d.]+ ?Gi?B|kIOGPUCommandBufferCallbackErrorOutOfMemory|bytes which is greater than the maximum allowed buffer size'
cause: The GPU can use only a part of a Mac's memory, and this needs more.
fixes:
  - text: Update macOS to 15.1 or later, and use a current PyTorch.
    cause: Older releases of macOS lack what PyTorch needs for this operation.
    presumes: own-machine
    when: {message: 'Output channels|supported on MacOS'}
  - text: Run this model on the CPU, with `device="cpu"` or the project's own option.
    presumes: python
    when: {message: 'Output channels|supported on MacOS'}
  - text: Lower the resolution, the number of frames or the context length. Attention's memory grows with their square.
    when: {message: 'buffer'}
  - text: Use a smaller or more strongly quantised model, and close other large programs.
    when: {message: 'OutOfMemory'}
sources:
  - https://github.com/pytorch/pytorch/issues/144445
  - https://github.com/haoheliu/versatile_audio_super_resolution/issues/69
examples:
  match:
    - 'NotImplementedError: Output channels > 65536 not supported at the MPS device.'
    - 'RuntimeError: Invalid buffer size: 36.00 GB'
    - 'RuntimeError: [metal::malloc] Attempting to allocate 900 bytes which is greater than the maximum allowed buffer size of 800 bytes.'
  no_match:
    - 'ValueError: Invalid buffer size'
    - 'RuntimeError: the frame is greater than the maximum allowed buffer size'
