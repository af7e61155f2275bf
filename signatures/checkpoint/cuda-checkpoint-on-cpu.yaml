id: cuda-checkpoint-on-cpu
title: A checkpoint saved on a GPU was loaded where PyTorch sees none
reply: comment
match:
  - message: 'Attempting to deserialize (an )?object on a CUDA'
  - message: 'deserialize object on CUDA device \d+ but torch\.cuda\.device.?count\(\) is 0'
  - message: 'running on a CPU.only machine,? please use torch\.load'
cause: '`torch.load` puts tensors back on the device they were saved from. These were on a GPU, and this PyTorch has no GPU available.'
fixes:
  - text: To run on the CPU, load with `torch.load(path, map_location="cpu")`.
    presumes: [python, pytorch]
    tried: '(tried|added|adding|changed|passed|even with|already) .{0,60}map.?location'
  - text: If the machine has a GPU, check that the driver sees it, that your PyTorch is not a CPU-only build (`torch.__version__` ending in `+cpu`), and that `CUDA_VISIBLE_DEVICES` does not hide it.
    presumes: [python, pytorch]
    when: {os: [linux, windows], accelerator: cuda}
    tried: '(no|without( an?)?|n.t have an?) (nvidia )?(GPU|graphics card)'
  - text: If the file is read with `pickle` or `joblib`, `map_location` does not reach it. Save it again on a GPU machine after moving the tensors to the CPU.
    presumes: python
    when: {frame: 'load_from_bytes'}
  - text: Check every place that loads a checkpoint. The traceback's last frame outside PyTorch is the one that failed.
sources:
  - 'pytorch: torch/serialization.py'
examples:
  match:
    - 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
    - 'RuntimeError: Attempting to deserialize object on CUDA device 0 but torch.cuda.device_count() is 0.'
    - "If you are running on a CPU-only machine, please use torch.load with map_location='cpu' to map your storages to the CPU."
  no_match:
    - 'RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 2.'
    - 'AssertionError: Torch not compiled with CUDA enabled'
