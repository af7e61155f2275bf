id: bf16-unsupported-gpu
title: bfloat16 was refused on this device
reply: comment
match:
  - message: 'Bfloat16 is only supported on GPUs with compute capability|Your setup doesn.t support bf16|Current CUDA Device does not support bfloat16'
  - message: 'bf16 mixed precision requires PyTorch ?>= ?1\.10 and a supported device|Feature \W{1,2}(cvt with \.)?bf16\W? requires \.target sm_80'
cause: bfloat16 needs an Ampere card (RTX 30, A100) or a newer one. T4, V100, RTX 20 and GTX cards lack it.
fixes:
  - text: >-
      Use float16: `--dtype half` in vLLM or SGLang, `bf16=False, fp16=True` in training arguments, or
      `torch_dtype=torch.float16` when loading.
    risk: Some models overflow in float16 and then give empty or garbled output. Those need float32.
    tried: 'dtype\W{1,3}(half|float16)'
  - text: >-
      If the card is newer than those, check `torch.cuda.is_available()`. With a CPU build of torch, trainers give the
      same error.
    presumes: [python, pytorch]
sources:
  - 'vllm: vllm/worker/worker.py'
  - 'transformers: training_args.py'
examples:
  match:
    - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
    - "ValueError: Your setup doesn't support bf16/gpu."
  no_match:
    - 'TypeError: Got unsupported ScalarType BFloat16'
