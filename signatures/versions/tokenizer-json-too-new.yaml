id: tokenizer-json-too-new
title: The tokenizers library cannot read the tokenizer file
reply: comment
match:
  - message: 'did not match any variant of untagged enum (Model|PyPreTokenizerType|PreTokenizer|PyNormalizerType|Decoder)Wrapper'
cause: >-
  `tokenizer.json` was saved in a format that the installed tokenizers cannot read. It is most likely newer, since the
  format changed in 0.20.
fixes:
  - text: >-
      Run `pip install -U "transformers>=4.45" "tokenizers>=0.20"` and restart. If they are already that new, download
      the model's current `tokenizer.json` again.
    presumes: python
  - text: >-
      If the project needs an older transformers, load the tokenizer with `use_fast=False`, which works where the model
      also ships `tokenizer.model` or `vocab.json`.
    presumes: python
    tried: 'use_fast'
sources:
  - https://github.com/TEN-framework/ten-turn-detection/issues/9
  - https://github.com/huggingface/transformers/issues/30382
examples:
  match:
    - 'Exception: data did not match any variant of untagged enum ModelWrapper at line 757443 column 3'
  no_match:
    - 'Failed to deserialize the JSON body: data did not match any variant of untagged enum MessageContent'
