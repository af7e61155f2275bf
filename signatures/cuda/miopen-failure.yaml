id: miopen-failure
title: AMD's MIOpen library failed
reply: comment
tfidf: false
fallback: true
match:
  - message: 'miopenStatus(Unknown|Internal)Error'
cause: >-
  MIOpen compiles its kernels on first use and keeps them in a cache. It could not build one for this card, or could not
  use the cache.
fixes:
  - text: Install the current ROCm build of PyTorch that lists your card, with the driver that it asks for.
    presumes: pytorch
    tried: 'nightly|latest (rocm|driver)'
  - text: Point `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR` at an empty folder on a local disk.
    presumes: shell
    tried: 'MIOPEN_USER_DB_PATH'
  - text: To run without MIOpen, set `torch.backends.cudnn.enabled = False`. Convolutions may be slower.
    presumes: [python, pytorch]
sources:
  - https://github.com/ROCm/TheRock/issues/2489
  - https://github.com/ryujaehun/pytorch-gpu-benchmark/issues/19
examples:
  match:
    - 'RuntimeError: miopenStatusUnknownError'
    - 'RuntimeError: miopenStatusInternalError'
  no_match:
    - 'MIOpen(HIP): Warning [SQLiteBase] Unable to read system database file'
