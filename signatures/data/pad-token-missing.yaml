id: pad-token-missing
title: The tokenizer has no padding token
reply: comment
match:
  - message: 'Asking to pad,? but the tokenizer does not have a padding token|Cannot handle batch sizes (>|&gt;) 1 if no padding token is defined'
cause: Models such as GPT-2 and Llama were trained without one, so texts of different lengths cannot be batched.
fixes:
  - text: >-
      Set `tokenizer.pad_token = tokenizer.eos_token` after loading the tokenizer, and
      `model.config.pad_token_id = tokenizer.pad_token_id` after loading the model.
    presumes: python
    risk: In fine-tuning, a collator that masks padding then masks the end token too, and the model may not learn to stop.
sources:
  - 'transformers: tokenization_utils_base.py'
examples:
  match:
    - 'ValueError: Asking to pad but the tokenizer does not have a padding token.'
    - 'ValueError: Cannot handle batch sizes > 1 if no padding token is defined.'
  no_match:
    - 'Setting `pad_token_id` to `eos_token_id`:50256 for open-end generation.'
