id: flash-attn-gpu-too-old
title: FlashAttention does not run on this GPU
reply: comment
match:
  - message: 'FA[23] is only supported on devices with compute capability ?>= ?8'
    type: '\w*Error'
  - message: 'FlashAttention only supports Ampere GPUs or newer'
cause: >-
  FlashAttention 2 needs an Ampere card (RTX 30, A100) or a newer one. T4, V100, RTX 20 and GTX cards cannot run it.
fixes:
  - text: >-
      Choose another attention backend: `attn_implementation="sdpa"` or `"eager"` in transformers, or the application's
      own `sdpa` setting.
    presumes: python
    tried: 'sdpa|eager'
  - text: If the code picks FlashAttention whenever it is installed, remove it with `pip uninstall flash-attn`.
    presumes: python
    tried: 'uninstall\w* flash'
sources:
  - https://github.com/Dao-AILab/flash-attention#installation-and-features
examples:
  match:
    - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
  no_match:
    - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
