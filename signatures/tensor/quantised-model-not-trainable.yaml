id: quantised-model-not-trainable
title: A quantised model cannot be trained or moved like an ordinary one
reply: comment
match:
  - message: 'You cannot perform fine-tuning on purely quantized models|is not supported for \W?[48]-bit\W? (or \W?8-bit\W? )?(bitsandbytes |quantized )?models'
cause: Weights loaded in 4 or 8 bits are frozen, and are placed on their device as they load.
fixes:
  - text: >-
      Add a LoRA adapter with `get_peft_model(prepare_model_for_kbit_training(model), LoraConfig(...))`, or load without
      quantisation to train all weights.
    when: {message: 'fine-tuning'}
  - text: Remove `.to(...)`, `.cuda()` and `.half()` from the model, and pass `device_map` when loading.
    presumes: pytorch
    when: {message: 'not supported'}
  - text: >-
      If the call is in accelerate's `dispatch_model`, the versions disagree: run
      `pip install -U transformers accelerate bitsandbytes`.
    presumes: python
    when: {frame: 'in dispatch_model'}
sources:
  - 'transformers: trainer.py'
  - 'transformers: modeling_utils.py'
examples:
  match:
    - 'ValueError: You cannot perform fine-tuning on purely quantized models. Please attach trainable adapters on top of the quantized model'
    - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models. Please use the model as it is'
  no_match:
    - "You shouldn't move a model that is dispatched using accelerate hooks."
