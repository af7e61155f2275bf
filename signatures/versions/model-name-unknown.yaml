id: model-name-unknown
title: The library does not know a model of this name
reply: comment
tfidf: false
match:
  - message: '^Unknown model \([\w.-]+\)'
    type: RuntimeError
  - message: 'Model (large-v\d\S*|turbo) not found; available models|Invalid model size \W(large-v\d|turbo|distil)'
  - message: 'Could not automatically map \S+ to a tokeni[sz]er|Unknown encoding \W?o200k'
  - message: 'Unknown model \W\S+ Please provide a valid OpenAI model name'
    type: '\w*Error'
  - message: 'Model config for \S+ not found'
    type: '\w*Error'
    context: 'open.?clip|\b(ViT|RN|EVA)\d*-'
cause: The library has a fixed list of model names, and this one is not in the installed release.
fixes:
  - text: Upgrade with `pip install -U $value`, and restart.
    presumes: python
    values:
      'Unknown model \(': timm
      'not found; available models': openai-whisper
      'Invalid model size': faster-whisper
      'map \W?(gpt|o\d|text-embedding|chatgpt)|Unknown encoding': tiktoken
      'model \W(gpt|o\d)\S* Please provide': llama-index-llms-openai
      'Model config for': open_clip_torch
    tried: '(upgraded|updated|latest) \W?(timm|tiktoken|\S*whisper|open.clip)'
  - text: >-
      If the project defines this model itself, import the module that registers it before `create_model`, and use the
      timm version that the project names.
    presumes: python
    when: {message: 'Unknown model \('}
  - text: >-
      tiktoken knows only OpenAI's models. For any other, name the encoding, as in
      `tiktoken.get_encoding("cl100k_base")`. Counts are then approximate.
    presumes: python
    when: {message: 'automatically map'}
  - text: For another provider's model behind an OpenAI-style API, use `OpenAILike` from `llama-index-llms-openai-like`.
    presumes: python
    when: {message: 'valid OpenAI model name'}
    tried: 'OpenAILike'
sources:
  - https://github.com/Lavreniuk/SPIdepth/issues/7
  - https://github.com/huggingface/pytorch-image-models/issues/2307
examples:
  match:
    - 'RuntimeError: Unknown model (mobilenetv5_300m_enc)'
    - "RuntimeError: Model turbo not found; available models = ['tiny', 'base']"
    - "KeyError: 'Could not automatically map gpt-5 to a tokeniser. Please use `tiktoken.get_encoding` to explicitly get the tokeniser you expect.'"
  no_match:
    - 'ValueError: Unknown model type'
    - 'ValueError: Model config for my-chat not found'
