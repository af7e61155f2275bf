id: bitsandbytes-cuda-setup
title: bitsandbytes could not load its GPU library
reply: comment
tfidf: false
match:
  - message: 'CUDA Setup failed despite (GPU|CUDA) being available|Configured (CUDA|ROCm) binary not found at'
  - message: 'libbitsandbytes_cpu\.so: undefined symbol|NoneType\W? object has no attribute \W?c(quantize_blockwise|dequantize_blockwise|adam32bit|get_col_row_stats|int8_vector_quant)'
  - message: 'The installed version of bitsandbytes was compiled without GPU support'
    type: 'RuntimeError|ImportError|ValueError'
  # Printed on import, also by programs that never use it.
  - message: 'Could not find the bitsandbytes CUDA binary'
    title: 'bitsandbytes|bnb'
  - warning: 'Could not find the bitsandbytes CUDA binary|bitsandbytes was compiled without GPU support'
    title: 'bitsandbytes|bnb'
  - message: 'name \W?str2optimizer\w{0,20}\W? is not defined'
cause: >-
  The installed bitsandbytes was not built for the CUDA version of your torch, or for this operating system. Windows
  builds exist from 0.43 on.
fixes:
  - text: Run `pip install -U bitsandbytes` and restart.
    presumes: python
    tried: '(-U|upgrade) bitsandbytes'
  - text: On Windows, first remove the old fork with `pip uninstall bitsandbytes-windows`.
    presumes: python
    when: {os: windows}
  - text: >-
      Run `python -m bitsandbytes`, which shows the library that it looks for. If `torch.version.cuda` is `None`,
      install a CUDA build of torch first.
    presumes: [python, pytorch]
sources:
  - 'bitsandbytes: bitsandbytes/cextension.py'
examples:
  match:
    - 'RuntimeError: CUDA Setup failed despite GPU being available. Please run the following command to get more information:'
    - "AttributeError: 'NoneType' object has no attribute 'cquantize_blockwise_fp16_nf4'"
  no_match:
    - 'UserWarning: The installed version of bitsandbytes was compiled without GPU support. 8-bit optimizers are unavailable.'
