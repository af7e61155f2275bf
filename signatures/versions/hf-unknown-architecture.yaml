id: hf-unknown-architecture
title: The installed Transformers does not know this model type
reply: comment
match:
  - message: 'Transformers does not recogni[sz]e this architecture'
  - message: 'checkpoint you are trying to load has model type'
  # Older releases let the lookup fail.
  - type: KeyError
    message: '^\W?[\w.-]{2,40}\W?($| )'
    frame: 'CONFIG_MAPPING\[config_dict|configuration_auto\.py in _{0,2}getitem'
  - type: KeyError
    message: '^\W?(qwen\d|gemma|mistral|mixtral|llama|llava|phi3|glm4|deepseek_v|idefics|paligemma|mllama|internvl|smolvlm)[a-z\d_]*[''"]'
    context: 'transformers|from_pretrained|vllm'
unless:
  - type: KeyError
    message: '^\W?model_type'
cause: The checkpoint's `model_type` is not in the installed `transformers`. Usually the model is newer than the library.
fixes:
  - text: Run `pip install --upgrade transformers` and restart Python. If an engine such as vLLM loads the model, upgrade that too.
    presumes: python
    tried: '(upgraded|updated|upgrading|updating|latest) (version of |the )?\W?transformers'
  - text: If the model is newer than the latest release, run `pip install git+https://github.com/huggingface/transformers.git`.
    presumes: python
    tried: '(installed|tried|built) .{0,40}(from source|git\+https)'
  - text: Check the model card. Some models are not part of Transformers, and need their authors' own package.
sources:
  - 'transformers: src/transformers/models/auto/configuration_auto.py'
examples:
  match:
    - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    - 'Transformers does not recognize this architecture. This could be because of an issue with the checkpoint, or because your version of Transformers is out of date.'
    - |
      Traceback (most recent call last):
        File "/env/transformers/models/auto/configuration_auto.py", line 917, in from_pretrained
          config_class = CONFIG_MAPPING[config_dict["model_type"]]
        File "/env/transformers/models/auto/configuration_auto.py", line 623, in __getitem__
          raise KeyError(key)
      KeyError: 'mistral'
    - |
      With transformers 4.36:
      KeyError: 'qwen2'
  no_match:
    - 'ValueError: Unrecognized model in ./output. Should have a `model_type` key in its config.json'
    - "ValueError: Model architectures ['NewForCausalLM'] are not supported for now."
    - "KeyError: 'mistral'"
