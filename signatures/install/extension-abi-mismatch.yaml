id: extension-abi-mismatch
title: A compiled extension needs a symbol that the installed framework lacks
reply: comment
match:
  # Mangled names in the namespaces at, c10, caffe2, torch and tensorflow. Markdown may eat the first underscore.
  - message: '(undefined symbol|Symbol not found):? ?\W{0,3}_{0,2}Z(T[IVS])?NK?R?(2at|3c10|4c10d|6caffe2|5torch|10tensorflow|3tsl)'
  - message: 'undefined symbol:? ?\W{0,3}(_Z\w{1,3})?(THP|THC)[A-Za-z]'
  - message: 'undefined symbol:? ?\W{0,3}((at|c10|torch|caffe2)::|aoti_torch_|_{0,2}cuda(PopCallConfiguration|RegisterFatBinaryEnd))'
  - message: 'undefined symbol:? ?\W{0,3}_?Z\w{1,80}(N2at6Tensor|N3c10)'
  # These exist only in some builds of PyTorch.
  - message: 'lib(torch_cuda(_cu|_cpp)?|c10_cuda)\.so\W{0,4}cannot open shared'
unless:
  - message: 'Failed to load image Python extension|Failed to import from vllm'
overrides: [extension-not-built, shared-library-missing]
cause: A compiled extension works only with the framework version and CUDA build that it was compiled against, and a different one is installed. Upgrading the framework afterwards is the usual reason.
fixes:
  - text: Run `pip uninstall -y flash-attn`, then install the wheel from [its releases](https://github.com/Dao-AILab/flash-attention/releases) whose name matches your PyTorch, CUDA, Python and C++ ABI. Without it, most models run with `attn_implementation="sdpa"`.
    presumes: python
    when: {message: 'flash_attn'}
    sure: true
  - text: Install the `torchaudio` with the same version and variant as your `torch`, from the same index.
    when: {message: 'torchaudio'}
    sure: true
  - text: Install vLLM in a new environment, and let it choose its own PyTorch. Each release works with exactly one.
    when: {message: 'vllm/_'}
    sure: true
  - text: Install the release of `$value` that was made for your TensorFlow, which its README names.
    values: {'/(tensorflow_(?:text|addons|io|decision_forests))/': $1}
    sure: true
  - text: Install `torch` and `intel-extension-for-pytorch` together, with the versions and the index that Intel's instructions give. PyPI's `torch` does not fit Intel's GPU build.
    when: {message: 'intel_extension_for_pytorch|libintel-ext-pt'}
    sure: true
  - text: Reinstall the package named in the error, choosing its build for your exact framework and CUDA versions. Failing that, install the framework version that the project lists.
  - text: Compile the package against your PyTorch with `pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation --no-binary PACKAGE PACKAGE`. Its build dependencies must already be installed.
    presumes: python
    unless: [{message: '10tensorflow|3tsl|vllm/_|torchaudio'}, {installation: portable}]
    tried: 'no-build-isolation'
  - text: If you built it from a checkout, delete `build/` and the compiled `.so` files, then build again.
    tried: 'rm -rf? \S{0,20}build|(delet|remov)\w+ (the )?\W?build'
    unless: [{installation: [portable, packaged]}, {message: 'flash_attn|torchaudio'}]
    risk: Anything else that you keep in `build/` is lost, as is any `.so` that the build does not make.
  - text: For a TensorFlow custom op, compile with the flags from `tf.sysconfig.get_compile_flags()` and `get_link_flags()`.
    presumes: python
    when: {message: '10tensorflow'}
    tried: 'get_(compile|link)_flags'
sources:
  - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  - 'tensorflow: tensorflow/python/platform/sysconfig.py'
examples:
  match:
    - 'ImportError: /env/site-packages/flash_attn_2_cuda.cpython-310-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
    - 'ImportError: /src/ops/_C.so: undefined symbol: _ZN2at5emptyEN3c108ArrayRefIlEERKNS0_13TensorOptionsE'
    - 'OSError: dlopen(/env/torch_scatter/_version_cpu.so, 6): Symbol not found: __ZN5torch3jit11parseSchemaERKSs'
    - 'NotFoundError: ./sampling_op.so: undefined symbol: _ZTIN10tensorflow8OpKernelE'
    - 'ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory'
  no_match:
    - 'ImportError: /usr/lib/libfontconfig.so.1: undefined symbol: FT_Done_MM_Var'
    - 'AttributeError: /env/bitsandbytes/libbitsandbytes_cpu.so: undefined symbol: cquantize_blockwise_fp16_nf4'
