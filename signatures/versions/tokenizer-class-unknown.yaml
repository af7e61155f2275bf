id: tokenizer-class-unknown
title: transformers does not know the model's tokenizer or processor class
reply: comment
tfidf: false
match:
  - message: 'Tokenizer class \w{3,60} does not exist or is not currently imported'
  - message: 'Unrecognized (image processor|video processor|processing class|feature extractor) in '
ruled_out:
  # There is nothing newer to upgrade to.
  - context: 'transformers\W{0,3}(version\W{0,3})?\d[\d.]+\.dev\d'
cause: >-
  The model's files name a class that is newer than the installed transformers, or that comes with the model's own code.
fixes:
  - text: Change `LLaMATokenizer` to `LlamaTokenizer` in the model's `tokenizer_config.json`.
    when: {message: '(?-i:LLaMATokenizer)'}
  - text: Run `pip install -U transformers sentencepiece` and restart.
    presumes: python
    tried: '(-U|upgrade) transformers'
  - text: >-
      Check that the model's folder has the base model's current `preprocessor_config.json` and tokenizer files. A
      fine-tuned checkpoint often lacks them.
    when: {message: 'Unrecognized'}
  - text: >-
      For a model with its own tokenizer code, such as ChatGLM, Baichuan or the first Qwen, pass
      `trust_remote_code=True`.
    presumes: python
    when: {message: 'Tokenizer class'}
    tried: 'trust.remote.code'
    risk: That code runs with your rights, so use only a source that you trust.
sources:
  - 'transformers: models/auto/tokenization_auto.py'
  - https://github.com/facebookresearch/dinov3/issues/7
examples:
  match:
    - 'ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.'
    - 'ValueError: Unrecognized image processor in acme/vision-2b. Should have a `image_processor_type` key'
  no_match:
    - 'The tokenizer class you load from this checkpoint is not the same type as the class this function is called from.'
