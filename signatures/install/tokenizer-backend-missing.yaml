id: tokenizer-backend-missing
title: transformers could not build the tokenizer
reply: comment
match:
  - message: 'Cannot instantiate this tokenizer from a slow version|You need to have sentencepiece (or tiktoken )?installed to convert a slow tokenizer|Couldn.t instantiate the backend tokenizer from one of'
cause: This tokenizer is stored in a form that transformers can read only with an extra package.
fixes:
  - text: Run `pip install sentencepiece protobuf tiktoken`, then restart Python or the notebook's kernel.
    presumes: python
    tried: 'install\w* .{0,20}sentencepiece|sentencepiece (is )?(already )?installed'
  - text: >-
      If they are installed, check that the model's folder has `tokenizer.json`, `tokenizer.model` or `spiece.model`.
sources:
  - 'transformers: tokenization_utils_fast.py'
examples:
  match:
    - "ValueError: Cannot instantiate this tokenizer from a slow version. If it's based on sentencepiece, make sure you have sentencepiece installed."
  no_match:
    - 'You set `add_prefix_space`. The tokenizer needs to be converted from the slow tokenizers'
