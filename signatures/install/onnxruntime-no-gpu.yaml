id: onnxruntime-no-gpu
title: ONNX Runtime cannot use the GPU
reply: comment
tfidf: false
fallback: true
match:
  - message: 'CUDA_PATH is set but CUDA wasn.?t able to be loaded'
  - message: &no_provider 'Specified provider \W?CUDAExecutionProvider\W? is not in available provider names|Failed to create CUDAExecutionProvider'
    title: &about_it 'gpu|cuda|cpu|onnx|slow'
  - warning: *no_provider
    title: *about_it
cause: It needs the package `onnxruntime-gpu`, in a release built for the CUDA and cuDNN that it finds.
fixes:
  - text: >-
      Run `pip uninstall onnxruntime onnxruntime-gpu`, then `pip install onnxruntime-gpu`. With both installed, the CPU
      build can hide the other.
    presumes: python
    when: {message: 'available provider', os: [linux, windows]}
  - text: >-
      Match `onnxruntime-gpu` to your CUDA and cuDNN by [its
      table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements). From 1.7 to 1.18
      the default package needs CUDA 11 and cuDNN 8; 1.19 moved to CUDA 12 and cuDNN 9.
    when: {os: [linux, windows]}
  - text: To use the libraries that come with a CUDA build of PyTorch, `import torch` before `onnxruntime`.
    presumes: [python, pytorch]
    when: {os: [linux, windows]}
sources:
  - https://github.com/microsoft/onnxruntime/issues/21272
  - https://github.com/cubiq/ComfyUI_InstantID/issues/27
examples:
  match:
    - 'RuntimeError: CUDA_PATH is set but CUDA wasnt able to be loaded. Please install the correct version of CUDA andcuDNN'
  no_match:
    - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
