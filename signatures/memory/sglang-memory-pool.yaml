id: sglang-memory-pool
title: SGLang cannot set its GPU memory aside
reply: comment
match:
  - message: 'Not enough memory\. Please try to increase --mem-fraction-static|The memory capacity is unbalanced\. Some GPUs may be occupied'
cause: SGLang reserves a share of each GPU for the weights and the KV cache, and too little is left for the cache.
fixes:
  - text: >-
      Stop the other processes that `nvidia-smi` shows on these GPUs, or choose free ones with `CUDA_VISIBLE_DEVICES`.
    presumes: shell
    when: {message: 'unbalanced'}
  - text: Raise `--mem-fraction-static`, for example to 0.9.
    when: {message: 'Not enough'}
    tried: 'mem-fraction-static[ =]0?\.9'
  - text: If the weights alone fill the card, spread them over more GPUs with `--tp`, or use a quantised model.
    when: {message: 'Not enough'}
sources:
  - 'sglang: srt/model_executor/model_runner.py'
examples:
  match:
    - 'RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.'
  no_match:
    - 'Memory pool end. avail mem=3.21 GB'
