id: remote-code-outdated
title: The model's own code fails with this version of transformers
reply: comment
tfidf: false
match:
  - message: 'object has no attribute \W?(all_tied_weights_keys|_extract_past_from_model_output)\b'
  - message: '(Config|Tokenizer|ForCausalLM|ForConditionalGeneration)\W? (object )?has no attribute \W?(generate|sp_tokenizer|sp_model|forced_bos_token_id|additional_special_tokens)\b'
    frame: 'transformers_modules/'
  - message: '_pad\(\) got an unexpected keyword argument \W?padding_side'
  # The model's own code fails on what transformers handed it.
  - message: 'object has no attribute|too many values to unpack|not enough values to unpack|required positional argument|NoneType\W? object is not subscriptable'
    frame: 'transformers_modules/.*(cache|past_key|past_length|generat|tokeniz|config\.).*\z'
  - message: 'too many values to unpack \(expected 2\)'
    context: 'glm-?4|chatglm'
  - message: 'Config\W? object has no attribute \W?forced_bos_token_id'
overrides: [framework-api-moved]
cause: >-
  This model brings its own Python code, which was written for an older transformers and uses parts that have since
  changed.
fixes:
  - text: Run `pip install transformers==4.44.2`.
    presumes: python
    when: {message: 'padding_side'}
  - text: Run `pip install "transformers<5"`.
    presumes: python
    when: {message: 'all_tied_weights_keys|forced_bos_token_id|additional_special_tokens'}
  - text: >-
      Go back to the older transformers that the model card names, or that `transformers_version` in its `config.json`
      shows. If the model's code has been updated since, download that again instead.
  - text: If transformers now includes this model, as it does Phi-3, load it with `trust_remote_code=False`.
    presumes: python
    tried: 'trust_remote_code ?= ?False'
sources:
  - 'transformers: tokenization_utils_base.py'
  - https://github.com/zai-org/ChatGLM3/issues/1324
examples:
  match:
    - "TypeError: ChatGLMTokenizer._pad() got an unexpected keyword argument 'padding_side'"
    - "AttributeError: 'ChatModel' object has no attribute 'all_tied_weights_keys'"
    - |
      Traceback (most recent call last):
        File "/cache/modules/transformers_modules/acme/chat/modeling_chat.py", line 412, in forward
          cache_k, cache_v = kv_cache
      ValueError: too many values to unpack (expected 2)
  no_match:
    - "AttributeError: 'NoneType' object has no attribute 'generate'"
