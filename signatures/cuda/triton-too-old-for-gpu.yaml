id: triton-too-old-for-gpu
title: The CUDA compiler does not know this GPU's architecture
reply: comment
tfidf: false
match:
  - message: 'sm_\d{2,3}a?\W? is not (a recognized processor|defined for option \W?gpu-name)|Unsupported gpu architecture \W?(compute|sm)_\d|Unknown CUDA arch \(\d'
  - message: 'computeCapability not supported'
overrides: [extension-not-built, wheel-build-failed]
cause: >-
  Kernels are being compiled for an architecture that this Triton or CUDA toolkit does not support. Usually the card is
  newer than the compiler.
fixes:
  - text: >-
      For an RTX 50 or another Blackwell card, install torch 2.7 or later built for CUDA 12.8 (`cu128`) or later, with
      its Triton (3.3 or later). Building extensions also needs the CUDA toolkit 12.8 or later.
    presumes: pytorch
    when: {message: '_1[02]0|\(1[02]\.0|computeCapability'}
  - text: >-
      The build asks for an architecture that your CUDA toolkit has dropped. Remove it from the `-gencode` flags or
      `TORCH_CUDA_ARCH_LIST`, and name your own card's.
    presumes: pytorch
    when: {message: '_[2-7]\d\b'}
  - text: >-
      Compare `nvcc --version` with what the card needs: CUDA 11.1 for `sm_86`, 11.8 for `sm_89` and `sm_90`, 12.8 for
      `sm_100` and `sm_120`, and 13.0 for later ones. Point `CUDA_HOME` at a toolkit that is new enough, and use a torch
      built for it.
    presumes: shell
    when: {message: '_([89]\d|1\d\d)|\(\d'}
sources:
  - https://github.com/woct0rdho/triton-windows
  - 'pytorch: torch/utils/cpp_extension.py'
examples:
  match:
    - "ptxas fatal   : Value 'sm_120' is not defined for option 'gpu-name'"
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    - "'sm_120' is not a recognized processor for this target (ignoring processor)"
  no_match:
    - "nvcc warning : The 'compute_35' architecture is deprecated, and may be removed in a future release"
