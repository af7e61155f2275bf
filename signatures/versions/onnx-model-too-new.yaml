id: onnx-model-too-new
title: The ONNX model is newer than onnxruntime
reply: comment
tfidf: false
match:
  - message: 'Unsupported model IR version: \d+, max supported IR version|Opset \d+ is under development and support for this is limited|Your model ir_version .{0,8}is higher than the checker'
cause: The model was saved with an IR version or opset that the installed onnxruntime cannot read yet.
fixes:
  - text: Run `pip install -U onnxruntime`, or `onnxruntime-gpu` if you use that. Keep only one of them.
    presumes: python
  - text: >-
      To keep this runtime, export again with an older `onnx` package and a lower `opset_version` (`target_opset` in
      skl2onnx), no higher than the message allows.
sources:
  - https://github.com/microsoft/onnxruntime/issues/20559
examples:
  match:
    - 'onnxruntime.capi.onnxruntime_pybind11_state.Fail: [ONNXRuntimeError] : 1 : FAIL : Load model from net.onnx failed: Unsupported model IR version: 10, max supported IR version: 9'
  no_match:
    - 'onnxruntime.capi.onnxruntime_pybind11_state.InvalidProtobuf: [ONNXRuntimeError] : 7 : INVALID_PROTOBUF : Protobuf parsing failed.'
