id: fp16-unscale
title: Mixed-precision training was given float16 weights
reply: comment
match:
  - message: 'Attempting to unscale FP16 gradients'
cause: With fp16 mixed precision, the weights being trained must stay in float32. These were loaded or cast as float16.
fixes:
  - text: >-
      Load the model without `torch_dtype=torch.float16` or `.half()`. With LoRA, cast only the trainable weights:
      `for p in model.parameters(): p.data = p.data.float() if p.requires_grad else p.data`.
    presumes: python
  - text: On an RTX 30, A100 or newer card, train with bf16 in place of fp16.
    tried: 'bf16'
sources:
  - 'pytorch: torch/amp/grad_scaler.py'
examples:
  match:
    - 'ValueError: Attempting to unscale FP16 gradients.'
  no_match:
    - 'RuntimeError: unscale_() has already been called on this optimizer since the last update().'
