id: ctranslate2-compute-type
title: CTranslate2 cannot use this compute type on this device
reply: comment
match:
  - message: 'Requested \w{4,16} compute type, but the target device or backend do(es)? not support'
  - message: 'cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED'
    context: 'whisper|ctranslate2'
overrides: [cublas-failure]
cause: >-
  faster-whisper runs on CTranslate2, whose number formats depend on the device. CPUs and GTX 10 cards have no fast
  float16, and older releases fail with int8 on RTX 50 cards.
fixes:
  - text: Set `compute_type="float16"` (`--compute_type float16`).
    when: {message: 'CUBLAS_STATUS'}
  - text: Run `pip install -U ctranslate2`.
    presumes: python
    when: {message: 'CUBLAS_STATUS'}
  - text: Set `compute_type="int8"` or `"float32"` (`--compute_type int8`).
    when: {message: 'Requested'}
  - text: If you meant to use a recent NVIDIA card, check that the device is `cuda` and not `cpu`.
    when: {message: 'Requested'}
sources:
  - https://github.com/OpenNMT/CTranslate2/issues/1865
examples:
  match:
    - 'ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.'
    - |
      Traceback (most recent call last):
        File "/env/faster_whisper/transcribe.py", line 1358, in encode
          return self.model.encode(features, to_cpu=to_cpu)
      RuntimeError: cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED
  no_match:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx`'
