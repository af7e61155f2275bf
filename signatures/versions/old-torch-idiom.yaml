id: old-torch-idiom
title: PyTorch refuses the way this line uses a tensor
reply: label
match:
  - message: 'invalid index of a 0-dim tensor'
  - message: 'Legacy autograd function with non-static forward'
  - message: 'view size is not compatible with input tensor|invalid argument \d: input is not contiguous'
  - message: '(Subtraction|Negation), the .{0,5}operator, (with|on) (a|two) bool tensors?'
  - message: 'torch\.utils\.ffi is deprecated'
  - message: 'lengths\W? argument should be a 1D CPU int64 tensor'
  - message: 'Integer division of tensors using div or / is no longer supported'
  - message: 'stft requires the return_complex parameter|istft requires a complex-valued input'
  - message: 'masked_(fill|scatter)_? only supports boolean masks, but got (mask with )?dtype (unsigned char|Byte)'
  - type: SyntaxError
    frame: '\.cuda\(.{0,40}\basync ?='
overrides: [shape-mismatch, dtype-mismatch, device-mismatch, framework-api-moved]
ruled_out:
  # The failing line has been ported already, so the fault is in what reaches it.
  - {message: 'index of a 0-dim', frame: '(\.item\(\)|squeeze).*\z'}
  - {message: '1D CPU int64', frame: 'pack_padded_sequence\(.*\.cpu\(\)'}
cause: Earlier PyTorch releases often accepted this, and the installed one does not. Changing the line that fails is usually enough.
fixes:
  - text: Replace `x.data[0]` or `x[0]` with `x.item()`.
    when: {message: 'index of a 0-dim'}
    sure: true
    tried: '(chang|replac|rewr|us(e|ed|ing)|tried)\w* .{0,40}\.item\(\)'
  - text: Make `forward` and `backward` static methods that take `ctx`, and call `MyFunction.apply(x)` without creating an instance.
    when: {message: 'Legacy autograd function'}
    sure: true
  - text: Replace `.view(...)` with `.reshape(...)`.
    when: {message: 'view size is not compatible|input is not contiguous', frame: '\.view\(.*\z'}
    sure: true
  - text: Invert a boolean mask with `~mask`. For arithmetic, convert it first with `mask.float()`.
    when: {message: '(Subtraction|Negation), the'}
    sure: true
  - text: Port the extension to `torch.utils.cpp_extension`, or use a built-in equivalent, such as those in `torchvision.ops`.
    presumes: [python, pytorch]
    when: {context: 'utils\.ffi'}
  - text: Pass `lengths.cpu()` to `pack_padded_sequence`.
    when: {message: '1D CPU int64'}
    sure: true
  - text: Use `//` for integer division.
    when: {message: 'Integer division of tensors'}
    sure: true
  - text: Pass `return_complex=True` to `stft`. Convert to and from the old layout with `torch.view_as_real` and `torch.view_as_complex`.
    presumes: python
    when: {message: 'stft requires'}
    sure: true
  - text: Convert the mask with `mask.bool()`.
    when: {message: 'only supports boolean masks'}
    sure: true
  - text: Replace `async=True` with `non_blocking=True`, because `async` is a keyword since Python 3.7.
    when: {frame: '\basync ?='}
    sure: true
  - text: To run the code unchanged, install the PyTorch and Python versions that the project lists.
sources:
  - 'pytorch: torch/autograd/function.py'
  - 'pytorch: torch/nn/utils/rnn.py'
examples:
  match:
    - 'IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item<T>()` in C++ to convert a 0-dim tensor to a number'
    - 'RuntimeError: Legacy autograd function with non-static forward method is deprecated.'
    - "RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead."
    - 'RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported.'
    - 'ImportError: torch.utils.ffi is deprecated. Please use cpp extensions instead.'
    - "RuntimeError: 'lengths' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor"
  no_match:
    - 'UserWarning: invalid index of a 0-dim tensor. This will be an error in PyTorch 0.5.'
    - 'TypeError: iteration over a 0-d tensor'
    - 'TypeError: numpy boolean subtract, the `-` operator, is not supported, use the bitwise_xor, the `^` operator, or the logical_xor function instead.'
