id: op-unsupported
title: An operator is not supported on this backend
reply: label
match:
  - message: 'Could not run .{1,80} with arguments from the .{1,30} backend'
  - message: 'not (currently )?(implemented|supported) (for|on) the MPS (device|backend)|is not supported on MPS|MPS (framework )?does(n.t| not) support'
  - message: 'Trying to convert \w+ to the MPS backend'
  - message: '\w\W{0,2} not implemented for \W{0,2}(Half|BFloat16|Float[48]|Complex|UInt(16|32|64)|QU?Int)'
  - message: '\w not supported on (CPU|CUDA)Type for|is not implemented for type torch\.'
  - message: 'No operator found for .?memory.?efficient.?attention|No available kernel\. +Aborting execution'
  # ONNX export, and its runtimes
  - message: 'Exporting the operator .{0,80}(to ONNX|is not supported)|ONNX export failed.{0,30}(Couldn.t export|not (exist|supported))'
  - message: 'Unsupported:? ONNX export of|No ONNX function found for|ONNX export failed on \w+'
  - type: UnsupportedOperatorError
  - message: 'Could not find an implementation for (the node )?\S+\(\d+\)|No Op registered for \w+ with domain.?version'
  # TensorFlow
  - message: 'No OpKernel was registered to support Op|No registered .{1,60} OpKernel for|no supported kernel for \w+ devices is available'
  - message: 'only supports (the )?NHWC (tensor format|on device type CPU)|(Op|implementation) only supports NHWC|does not support grouped convolutions'
  - message: 'Some (ops are not supported by the native TFLite|of the operators in the model are not supported by the standard TensorFlow Lite)'
  - message: 'TensorFlow op(s are|\(s\).{0,50}) not supported by this interpreter'
  # Paddle
  - message: 'Operator \(?\w+\)? does not have kernel for|kernel with key .{0,80}is not registered'
unless:
  # Both point to the installed build, not to the operator.
  - message: 'Could not run .?torchvision::\w+.? with arguments from the .?CUDA|Could not run .?aten::empty\S* with arguments from the .?CUDA'
cause: The backend or export format in use has no implementation of this operator, or none for this dtype or layout.
fixes:
  - text: Use fp16 or bf16 weights in place of the fp8 ones, or a GGUF version, and set any weight dtype option to its default.
    cause: Apple's MPS backend has no float8.
    when: {message: 'Float8\w* to the MPS'}
    sure: true
  - text: Convert the data to `float32` before it goes to the device, or run on the CPU.
    cause: Apple's MPS backend has no `float64`.
    when: {message: 'MPS.{0,40}support float64'}
    sure: true
  - text: Run `pip uninstall -y xformers` and drop any `--xformers` option, since PyTorch 2 has fast attention of its own. To keep it, install the xformers build for your exact PyTorch and CUDA versions, from the same index as PyTorch.
    presumes: python
    cause: The installed xformers was most likely built for another PyTorch, or has no kernel for this GPU.
    when: {message: 'No operator found for .?memory.?efficient'}
    unless: [{frame: 'vllm/'}, {message: 'attn_bias type is|device=cpu'}]
    sure: true
  - text: Use the `channels_last` (NHWC) data format, or run on a GPU. If you have one, check that `tf.config.list_physical_devices("GPU")` lists it.
    presumes: python
    cause: The model ran on the CPU, where TensorFlow has this operator only for channels-last data.
    when: {message: 'only supports (the )?NHWC'}
    sure: true
  - text: Convert with `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`, and run with the Flex delegate, which the full `tensorflow` package and `tensorflow-lite-select-tf-ops` include.
    presumes: python
    when: {message: 'supported by (the native TFLite|the standard TensorFlow Lite|this interpreter)'}
    tried: 'SELECT.TF.OPS|flex'
    sure: true
  - text: Set `PYTORCH_ENABLE_MPS_FALLBACK=1` before starting Python, so that missing operators run on the CPU.
    when: {message: 'implemented for the MPS device'}
    sure: true
    tried: '(tried|exported|already|after|even with) .{0,40}MPS.?FALLBACK'
  - text: Export with a higher `opset_version`, if your runtime supports it.
    when: {message: 'opset|ONNX export'}
    tried: '(tried|changed|different|other) .{0,30}opset'
  - text: Run this step in `float32`.
    when: {context: 'not implemented for \W{0,2}(Half|BFloat16|Float8)|support float64'}
    tried: '\.float\(\)'
  - text: Try a newer release of the framework, if the project allows it. Operators are added in most releases.
    tried: 'nightly|latest version|upgraded'
  - text: Run this step on a device that supports it, or replace the operator with an equivalent.
sources:
  - https://docs.pytorch.org/docs/stable/_sources/mps_environment_variables.md.txt
  - 'pytorch: torch/onnx/__init__.py'
examples:
  match:
    - "NotImplementedError: Could not run 'aten::cumsum' with arguments from the 'SparseCPU' backend."
    - "NotImplementedError: The operator 'aten::linalg_qr.out' is not currently implemented for the MPS device."
    - "RuntimeError: Exporting the operator 'aten::fft_rfft' to ONNX opset version 14 is not supported."
    - "RuntimeError: \"lu_cuda\" not implemented for 'BFloat16'"
    - "InvalidArgumentError: No OpKernel was registered to support Op 'CudnnRNN' with these attrs."
    - 'TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support for that dtype.'
  no_match:
    - "RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'"
    - "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
    - "NotImplementedError: optimiser 'lion' is not implemented"
