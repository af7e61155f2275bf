id: openai-package-too-old
title: The openai package has no OpenAI client class
reply: comment
tfidf: false
match:
  - message: 'cannot import name \W?(Async)?(Azure)?OpenAI\W? from \W?openai[^\w.]|module \W?openai\W? has no attribute \W?(Async)?(Azure)?OpenAI\b'
unless:
  - message: 'partially initialized'
overrides: [framework-api-moved]
cause: The `OpenAI` client came with openai 1.0, and a 0.x release is installed.
fixes:
  - text: Run `pip install -U openai` and restart.
    presumes: python
    tried: '(-U|upgrade) openai'
  - text: If `openai.__file__` is a file of your own, rename that file.
    presumes: python
sources:
  - 'openai-python: src/openai/_client.py'
examples:
  match:
    - "ImportError: cannot import name 'OpenAI' from 'openai' (/env/site-packages/openai/__init__.py)"
  no_match:
    - "ImportError: cannot import name 'OpenAI' from 'llama_index.llms' (unknown location)"
