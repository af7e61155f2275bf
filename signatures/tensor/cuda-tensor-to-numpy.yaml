id: cuda-tensor-to-numpy
title: A tensor on the GPU was passed to NumPy
reply: label
match:
  - message: 'can ?(no|.)?t convert (a )?(cuda|gpu|mps|xpu|npu|xla|hpu)(: ?\d+)? (device )?(type )?tensor to numpy'
  - message: 'Use Tensor\.cpu\(\) to copy the tensor to host memory'
  - message: 'Implicit conversion to a (host )?NumPy array .{0,30}not allowed'
unless:
  # A meta tensor has no data to copy.
  - message: 'convert meta (device type )?tensor'
cause: NumPy reads only host memory, and it was given a tensor on an accelerator, directly or through a library such as Matplotlib.
fixes:
  - text: Convert it with `tensor.detach().cpu().numpy()` before the failing call, or with `tensor.item()` for a single number. In a list, convert every element.
    presumes: pytorch
    when: {message: 'tensor'}
    tried: '\.cpu\(\)'
    sure: true
  - text: Copy a CuPy array to the host with `array.get()`.
    when: {context: 'Implicit conversion'}
  - text: If the failing call is given a list, convert each element. One left on the device is enough to fail.
sources:
  - 'pytorch: torch/_tensor.py'
examples:
  match:
    - "TypeError: can't convert cuda:1 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first."
    - "RuntimeError: can't convert CUDA tensor to numpy (it doesn't support GPU arrays). Use .cpu() to move the tensor to host memory first."
    - 'TypeError: Implicit conversion to a NumPy array is not allowed. Please use `.get()` to construct a NumPy array explicitly.'
  no_match:
    - "TypeError: can't convert meta device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first."
    - "RuntimeError: Can't call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead."
