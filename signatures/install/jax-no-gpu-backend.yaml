id: jax-no-gpu-backend
title: JAX has no GPU backend
reply: comment
tfidf: false
match:
  - message: 'Unable to initialize backend \W?(cuda|gpu)\b|Unknown backend:? \W?(gpu|cuda)\W? requested|Unknown backend (cuda|gpu)\b'
    type: 'RuntimeError|ValueError'
  # The program carries on, so this counts only where the issue is about it.
  - message: 'a CUDA-enabled jaxlib is not installed'
    title: 'gpu|cuda|cpu'
  - warning: 'a CUDA-enabled jaxlib is not installed'
    title: 'gpu|cuda|cpu'
cause: >-
  The plain `jax` package runs on the CPU. GPU support comes from a CUDA plugin, which must have the same version as
  `jax` and `jaxlib`.
fixes:
  - text: >-
      On Linux, run `pip install -U "jax[cuda12]"`. If the project pins jax, keep that pin in the same command, so that
      all parts match.
    presumes: python
    when: {os: linux}
  - text: JAX has no CUDA build for Windows itself. Use WSL 2.
    presumes: own-machine
    when: {os: windows}
  - text: Check that `nvidia-smi` works, and unset `LD_LIBRARY_PATH`, which can put other CUDA libraries first.
    presumes: shell
sources:
  - 'jax: jax/_src/xla_bridge.py'
examples:
  match:
    - "RuntimeError: Unknown backend: 'gpu' requested, but no platforms that are instances of gpu are present. Platforms are: cpu"
    - "RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu', 'tpu']."
  no_match:
    - "INFO:jax._src.xla_bridge:Unable to initialize backend 'cuda': module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'"
