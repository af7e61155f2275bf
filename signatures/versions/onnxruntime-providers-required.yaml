id: onnxruntime-providers-required
title: onnxruntime needs to be told which providers to use
reply: comment
tfidf: false
match:
  - message: 'Since ORT 1\.9, you are required to explicitly set the providers parameter|This ORT build has \[.*\] enabled'
cause: This onnxruntime build has more than one execution provider, and does not choose among them.
fixes:
  - text: >-
      Pass `providers=["CUDAExecutionProvider", "CPUExecutionProvider"]` to `InferenceSession`, or only the second
      without a GPU.
    presumes: python
  - text: If the call is in a dependency and you have onnxruntime 1.16.0, upgrade it.
    when: {message: 'AzureExecutionProvider'}
sources:
  - 'onnxruntime: onnxruntime/python/onnxruntime_inference_collection.py'
examples:
  match:
    - "ValueError: This ORT build has ['CUDAExecutionProvider', 'CPUExecutionProvider'] enabled. Since ORT 1.9, you are required to explicitly set the providers parameter when instantiating InferenceSession."
  no_match:
    - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
