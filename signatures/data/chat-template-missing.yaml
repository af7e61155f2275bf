id: chat-template-missing
title: The tokenizer has no chat template
reply: comment
match:
  - message: 'tokenizer\.chat_template is not set|default chat template is no longer allowed|processor does not have a chat template|No chat template is set for this processor'
cause: >-
  Chat messages are turned into a prompt by a template that comes with the model. Base models have none, and
  transformers stopped supplying a default in 4.44.
fixes:
  - text: >-
      Use the model's instruct or chat variant. For a base model, send plain text instead, such as to `/v1/completions`.
  - text: >-
      Supply the template that the model was trained with: `--chat-template FILE` in vLLM or SGLang, or set
      `tokenizer.chat_template`.
    presumes: python
    tried: '--chat-template'
  - text: If the model's files include `chat_template.jinja`, download that too, and run `pip install -U transformers`.
    presumes: python
sources:
  - 'transformers: tokenization_utils_base.py'
examples:
  match:
    - 'ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!'
    - 'openai.BadRequestError: Error code: 400 - As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template'
  no_match:
    - 'jinja2.exceptions.TemplateError: System role not supported'
