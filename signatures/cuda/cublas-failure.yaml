id: cublas-failure
title: A cuBLAS matrix operation failed
reply: label
match:
  - message: '(CU|HIP)BLAS.STATUS.(NOT|ALLOC|INVALID|ARCH|MAPPING|EXEC|INTERNAL|LICENSE)'
  - message: 'cublas ?runtime error|cublas error\W{1,4}(\d|CUBLAS)|cublasLt ran into an error'
  - message: 'Blas \w{0,2}GEM[MV]\w{0,14} launch failed|failed to create cublas handle|BLAS operation using StreamExecutor without BLAS support'
unless:
  - message: 'undeclared|not declared|is undefined'
cause: The GPU's matrix library often reports someone else's fault, such as an earlier out-of-range index, mismatched shapes, a full GPU or a build that does not fit the GPU.
fixes:
  - text: Run the same input on the CPU, where a bad shape or index gives a readable error.
    tried: '(works?|runs?|ran|fine|tried)\b[^.\n]{0,20}\bon (the )?cpu'
  - text: Free some GPU memory by using a smaller batch and closing other programs that use the GPU.
    tried: '(reduc|lower|decreas|halv|smaller)\w*[^.\n]{0,15}batch|(tried|even|already)\b[^.\n]{0,25}batch.?size|batch.?size\W{0,4}(of |to |is |设置?[成为])?1\b'
  - text: Set `TF_FORCE_GPU_ALLOW_GROWTH=true`, so that TensorFlow does not take nearly all GPU memory before cuBLAS starts, and close other programs and notebooks that use the GPU.
    cause: TensorFlow most likely left cuBLAS no GPU memory, or another process holds it.
    when: {message: 'Blas \w+ launch failed|failed to create cublas handle|without BLAS support'}
    unless: {compute: '>=7.5'}  # On these, an old CUDA fails in the same words.
    sure: true
    tried: 'allow.growth|memory.growth'
  - text: Check that the framework's build supports your GPU, and that no other version of the library comes first on the library path.
sources:
  - https://tensorflow.org/versions/r2.13/api_docs/python/tf/config/experimental/set_memory_growth
examples:
  match:
    - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`'
    - 'RuntimeError: cublas runtime error : resource allocation failed at /pytorch/aten/src/THC/THCGeneral.cpp:250'
    - 'InternalError: Blas GEMM launch failed : a.shape=(32, 784), b.shape=(784, 128), m=32, n=128, k=784'
  no_match:
    - 'ImportError: libcublas.so.11: cannot open shared object file: No such file or directory'
    - 'E cuda_blas.cc:1515] Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already been registered'
