id: engine-model-import-failed
title: vLLM could not import its code for this model
reply: comment
tfidf: false
fallback: true
match:
  - message: 'Model architectures \W{1,3}\w+\W{1,3} failed to be inspected'
ruled_out:
  - {context: 'Error in inspecting model architecture'}
cause: >-
  vLLM knows the architecture, but importing it failed. Usually a package beside it, such as transformers, NumPy or
  flash-attn, does not fit this release.
fixes:
  - text: Upgrade vLLM in a new environment, and let it choose torch, transformers and NumPy.
    presumes: python
    tried: '(new|fresh|clean) (conda |virtual )?(env|venv)'
  - text: >-
      The real error is earlier in the log, under `Error in inspecting model architecture`. If it stays, post that
      traceback.
sources:
  - https://github.com/vllm-project/vllm/issues/10759
  - https://github.com/hiyouga/LlamaFactory/issues/7182
examples:
  match:
    - "ValueError: Model architectures ['Qwen3ForCausalLM'] failed to be inspected. Please check the logs for more details."
  no_match:
    - "ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now."
