id: paddle-onednn-failed
title: Paddle's oneDNN backend cannot run this model
reply: comment
tfidf: false
match:
  - message: 'ConvertPirAttribute2RuntimeAttribute not support'
cause: Inference on the CPU with oneDNN (MKL-DNN) broke in PaddlePaddle 3.3.
fixes:
  - text: Go back with `pip install "paddlepaddle<3.3"`.
    presumes: python
  - text: Turn oneDNN off, with `enable_mkldnn=False` in PaddleOCR. That is slower.
    presumes: python
    tried: 'enable_mkldnn ?= ?False'
sources:
  - https://github.com/PaddlePaddle/Paddle/issues/77340
examples:
  match:
    - 'NotImplementedError: (Unimplemented) ConvertPirAttribute2RuntimeAttribute not support [pir::ArrayAttribute<pir::DoubleAttribute>]'
  no_match:
    - 'NotImplementedError: (Unimplemented) There are no kernels which are registered in the einsum operator.'
