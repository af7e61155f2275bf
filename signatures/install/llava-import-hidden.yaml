id: llava-import-hidden
title: LLaVA's model classes failed to import
reply: comment
tfidf: false
match:
  - message: 'cannot import name \W?Llava\w+ForCausalLM\W? from \W?[\w.]*llava\w*\.model\b'
cause: The package's `model/__init__.py` catches every error while it imports them, which hides the real one.
fixes:
  - text: Remove the `try` and `except` in that file and run again, to see the real error.
    tried: '\bexcept\b'
  - text: >-
      It is often a flash-attn built for another torch. Run `pip uninstall flash-attn`, then
      `pip install flash-attn --no-build-isolation --no-cache-dir`.
    presumes: python
    tried: 'flash.attn --no'
  - text: Check that transformers is the version that the project pins.
sources:
  - https://github.com/haotian-liu/LLaVA/issues/1034
  - https://github.com/haotian-liu/LLaVA/issues/1101
examples:
  match:
    - "ImportError: cannot import name 'LlavaLlamaForCausalLM' from 'llava.model' (/src/llava/model/__init__.py)"
  no_match:
    - "ImportError: cannot import name 'LlavaForConditionalGeneration' from 'transformers'"
