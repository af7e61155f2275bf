id: vllm-no-device
title: vLLM found no device that this build supports
reply: comment
tfidf: false
fallback: true
match:
  - message: 'Failed to infer device type'
cause: >-
  The default build of vLLM needs an NVIDIA GPU that its process can see. Other hardware needs its own build or plugin.
fixes:
  - text: Check that `nvidia-smi` works where vLLM runs. In Docker, pass `--gpus all`.
    presumes: shell
    when: {accelerator: cuda}
  - text: For a CPU, a Mac, or an AMD, Intel or Ascend device, follow vLLM's installation guide for that hardware.
  - text: Set `VLLM_LOGGING_LEVEL=DEBUG`, which logs why each platform was rejected.
    presumes: shell
sources:
  - https://github.com/vllm-project/vllm/pull/14200
examples:
  match:
    - 'RuntimeError: Failed to infer device type'
  no_match:
    - 'INFO Automatically detected platform cuda.'
