id: trust-remote-code-needed
title: The model or dataset needs permission to run its own code
reply: comment
match:
  - message: 'contains custom code which must be executed to correctly load|requires you to execute the (configuration|modeling|tokenizer|dataset) (file|script) in that repo'
cause: Its repository includes Python code, which the library runs only when you allow it.
fixes:
  - text: >-
      Pass `trust_remote_code=True` wherever it is loaded, for the tokenizer too. vLLM and SGLang take
      `--trust-remote-code`.
    presumes: python
    tried: 'trust.remote.code'
    risk: That code runs with your rights, so use only a source that you trust.
sources:
  - 'transformers: dynamic_module_utils.py'
examples:
  match:
    - 'ValueError: The repository acme/chat-7b contains custom code which must be executed to correctly load the model.'
  no_match:
    - 'A new version of the following files was downloaded from https://huggingface.co/acme/chat-7b. Make sure to double-check they do not contain any added malicious code.'
