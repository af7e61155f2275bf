id: cudnn-failure
title: cuDNN failed to start or to run an operation
reply: comment
match:
  - message: 'CUDNN.STATUS.(NOT|ALLOC|BAD|INTERNAL|INVALID|ARCH|MAPPING|EXEC|RUNTIME|VERSION|SUBLIBRARY|LICENSE)'
  - message: 'cudnn error\W{1,4}CUDNN|cuDNN launch failure|Could not create cudnn handle'
  - message: 'Failed to get convolution algorithm|Unable to find a valid cuDNN algorithm|(GET|FIND) was unable to find an engine'
  - message: 'No algorithm worked!|Fail to find the dnn implementation|DNN library (is not found|initialization failed)'
  - message: 'Loaded runtime CuDNN library: .{0,60}but source was compiled with|cuDNN version (incompatibility|mismatch): PyTorch was compiled'
unless:
  # A compiler's complaint, and a plan that PyTorch replaces by itself.
  - message: 'undeclared|not declared|is undefined|Plan failed with a cudnnException'
cause: cuDNN's errors seldom name the real problem. The usual ones are a nearly full GPU, or a cuDNN or CUDA version that does not fit the framework or the GPU.
fixes:
  - text: The log names both versions. Install the one that the framework was compiled with, and take the other off `LD_LIBRARY_PATH` (`PATH` on Windows). PyTorch brings its own, so `unset LD_LIBRARY_PATH` is often enough.
    presumes: shell
    cause: The cuDNN that was loaded is not the release that the framework was compiled with.
    sure: true
    when: {context: 'Loaded runtime CuDNN library|cuDNN version (incompatibility|mismatch)'}
  - text: Install a release of the framework that was built for CUDA 11 or later, which means PyTorch from 1.7 or TensorFlow from 2.4.
    cause: RTX 30, A100 and newer GPUs need CUDA 11 or later, and the report shows an older one.
    when: {compute: '>=8.0', versions: {cuda: '<11'}}
    unless: {context: '\+cu1[1-9]\d'}
    sure: true
  - text: Install the cuDNN release that your TensorFlow was [built with](https://www.tensorflow.org/install/source#gpu). On Linux, `pip install "tensorflow[and-cuda]"` brings it from TensorFlow 2.14 on.
    presumes: python
    when: {message: 'DNN library (is not found|initialization failed)'}
    unless: {context: 'jax'}
  - text: Use a smaller batch, and close other programs that use the GPU.
    unless: {message: 'BAD_PARAM|ARCH_MISMATCH|VERSION_MISMATCH|SUBLIBRARY|DNN library is not found'}
    tried: '(reduc|lower|decreas|halv|smaller)\w*[^.\n]{0,15}batch|(tried|even|already)\b[^.\n]{0,25}batch.?size|batch.?size\W{0,4}(of |to |is |设置?[成为])?1\b'
  - text: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow does not take nearly all GPU memory before cuDNN starts.
    when: {context: 'tensorflow[/\\.](python|core|stream_executor|compiler)|Failed to get convolution algorithm|cuDNN launch failure|create cudnn handle'}
    unless: {message: 'DNN library is not found'}
    tried: 'allow.growth|memory.growth'
  - text: Check that the CUDA and cuDNN versions are the ones that your framework release was built for, that they support your GPU, and that no other cuDNN comes first on the library path.
    presumes: shell
  - text: In PyTorch, run once with `torch.backends.cudnn.enabled = False`. It is slower, but either works or often gives a clearer error.
    presumes: [python, pytorch]
    unless: {context: 'tensorflow|jax|paddle|onnxruntime|cuDNN launch failure|convolution algorithm\. This|create cudnn handle'}
    tried: '(tried|set|setting|added|with)\b[^\n]{0,30}cudnn\.enabled ?= ?False|disabl\w+ cudnn'
sources:
  - https://tensorflow.org/versions/r2.13/api_docs/python/tf/config/experimental/set_memory_growth
  - 'pytorch: torch/backends/cudnn/__init__.py'
examples:
  match:
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
    - 'RuntimeError: CUDNN_STATUS_INTERNAL_ERROR'
    - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
    - 'RuntimeError: GET was unable to find an engine to execute this computation'
    - 'UnimplementedError: DNN library is not found.'
  no_match:
    - 'E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
    - 'UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
    - 'RuntimeError: cudnn RNN backward can only be called in training mode'
