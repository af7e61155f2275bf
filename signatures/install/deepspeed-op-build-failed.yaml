id: deepspeed-op-build-failed
title: DeepSpeed could not build its CPU optimiser
reply: comment
tfidf: false
fallback: true
match:
  - message: 'DeepSpeedCPU(Adam|Adagrad|Lion)\W? object has no attribute \W?ds_opt_'
  - warning: 'DeepSpeedCPUAdam\W? object has no attribute \W?ds_opt_adam'
cause: >-
  DeepSpeed compiles this optimiser on first use, and that failed. This error is only the aftermath: the reason was
  printed earlier.
fixes:
  - text: >-
      Run `ds_report`. The `nvcc version` must match `torch cuda version`; if not, install that CUDA toolkit and point
      `CUDA_HOME` at it. Then set `TORCH_EXTENSIONS_DIR` to an empty folder, so that it is built afresh.
    presumes: shell
  - text: >-
      To do without this optimiser, remove `offload_optimizer` from the DeepSpeed configuration. That needs more GPU
      memory.
sources:
  - 'DeepSpeed: deepspeed/ops/adam/cpu_adam.py'
examples:
  match:
    - "AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'"
  no_match:
    - "AttributeError: 'DeepSpeedEngine' object has no attribute 'optimizer'"
