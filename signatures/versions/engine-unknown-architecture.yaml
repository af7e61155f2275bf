id: engine-unknown-architecture
title: The inference engine does not know this model's architecture or format
reply: comment
tfidf: false
match:
  # vLLM and SGLang
  - message: 'Model architectures? \W{0,3}\w{3,80}.* (are|is) not supported for now|has no (vLLM|SGlang) implementation and the Transformers implementation is not compatible'
  # MLX
  - message: '\bModel type [a-z][\w.-]+ (does )?not supported|Received (\d+ )?parameters not in model'
  - message: 'Expected shape \(.+\) but received shape \(.+\) for parameter'
  # Any engine or converter that looks the model up in its own table.
  - message: '\b(Model|Architecture|architecture:?) \W?\w+For(CausalLM|ConditionalGeneration)\W? (is )?not (yet )?supported|unsupported architecture:? \W?\w+For[A-Z]'
  - message: '^\W?(?-i:[A-Z]\w+For(CausalLM|ConditionalGeneration))\W?($| )'
    type: KeyError
  - message: '^(Unsupported|Unknown|Unrecogni[sz]ed) model[ _](type|architecture):? \W?(qwen|llama|gemma|mistral|mixtral|phi|glm|deepseek|intern|minicpm|gpt.oss|granite)'
  - message: 'GGUF model with architecture \S+ is not supported yet|is not supported in your current Unsloth version'
  - message: '^\w+ isn.t supported yet'
    frame: 'awq/|auto_gptq/|gptqmodel/'
  - message: 'Unknown quantization (method: |type, got )\w'
    type: '\w*Error'
  # A new model's settings are not where the engine looks for them.
  - message: 'Config\W? object has no attribute \W?(vocab_size|hidden_size|num_\w+)'
    frame: 'vllm/(config|model_executor)|sglang/srt/'
unless:
  # Someone who asks for the model to be added knows this already.
  - context: '\[New Model\]|(support|model) request|please (add )?support|add support for'
ruled_out:
  # An upgrade is the only cure that we know, and they have made it or ask the project for support.
  - '\b(upgraded|updated) to (the )?(latest|newest)|\bfeature request\b'
cause: >-
  Each architecture and quantisation needs its own code in the engine. The installed release is older than this model,
  or does not support it.
fixes:
  - text: >-
      Upgrade to the latest `mlx-lm`, or `mlx-vlm` for a model that takes images, with `pip install -U mlx-lm mlx-vlm`.
    presumes: python
    when: {context: 'mlx[_-](lm|vlm)'}
    unless: {context: 'LM.?Studio'}
    tried: '(-U|upgrade|latest( \w+ of)?) \W?mlx'
  - text: Update LM Studio, and then its engines on the Runtime page of its settings.
    presumes: own-machine
    when: {context: 'LM.?Studio'}
  - text: Update Unsloth with `pip install -U unsloth unsloth_zoo`.
    presumes: python
    when: {message: 'Unsloth'}
  - text: >-
      Upgrade the program that loads the model to its latest release, together with transformers, and check that the
      model is in its list of supported ones. A model that has just come out may need the nightly build.
    tried: 'nightly|main branch|from source'
  - text: >-
      If you saved or converted the model yourself, check that `architectures` and `model_type` in its `config.json` are
      the same as in the original.
sources:
  - 'vllm: vllm/model_executor/models/registry.py'
  - 'transformers: quantizers/auto.py'
  - https://github.com/ml-explore/mlx-examples/issues/858
  - https://github.com/ml-explore/mlx/issues/1024
examples:
  match:
    - "ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now. Supported architectures: ['LlamaForCausalLM']"
    - 'ValueError: Model type olmo3 not supported.'
    - 'ValueError: Received 12 parameters not in model: vision.norm.weight'
    - 'ERROR:hf-to-gguf:Model Olmo3ForCausalLM is not supported'
    - "KeyError: 'Olmo3ForCausalLM'"
    - "ValueError: Unknown quantization type, got fp8 - supported types are: ['awq', 'gptq']"
  no_match:
    - "ValueError: Model architectures ['Qwen3ForCausalLM'] failed to be inspected. Please check the logs for more details."
    - "ValueError: Unsupported model type: <class 'dict'>"
