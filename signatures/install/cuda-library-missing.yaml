id: cuda-library-missing
title: A CUDA library could not be loaded
reply: comment
match:
  - message: 'lib(cuda|cudart|cudnn\w{0,30}|cublas(Lt)?|cufft|curand|cusolver|cusparse(Lt)?|cupti|cufile|cutensor)\.so[\d.]*\W{0,4}(can ?not open|no such file)'
  - message: 'lib(nccl|nvrtc[\w-]{0,10}|nvJitLink|nvToolsExt|nvinfer\w{0,10}|nvshmem_host|nvjpeg|npp\w{1,4}|nvidia-[\w-]{2,20})\.so[\d.]*\W{0,4}(can ?not open|no such file)'
  - message: 'lib(cu|nv|nccl)\w{0,20}\.so\S{0,12} not found in the system path'
  - message: 'Library not loaded: \S{0,80}lib(cudart|cudnn|cublas|cusolver|cusparse|curand|cufft)'
  - message: '(Could not|Unable to) (load library|load any of|locate|find) \W{0,2}(lib)?(cudnn|cublas|cudart|nvcuda|zlibwapi)\w{0,30}\.(so|dll)'
  - message: 'Library (lib)?(cublas|cudnn|cudart)\S{0,20} is not found or cannot be loaded'
  - message: 'Could not find module \W?(nvrtc|cudart|cublas|cudnn|nvcuda)\w{0,20}\.dll'
  - message: '(LoadLibrary failed with error 126|Failed to load library).{0,240}onnxruntime_providers_(cuda|tensorrt)'
  # Another release of the library was found first.
  - message: 'undefined symbol: \w{1,80}, version lib(nvJitLink|cublas|cudart|cudnn|cusparse)'
  - message: 'symbol \w{1,80},? version lib(nvJitLink|cublas|cudart|cudnn|cusparse)\S{0,30} not defined in file'
  # Paddle
  - message: 'Cannot load cudnn shared library|(third-party|Failed to find) dynamic library:? \(?\S{0,80}(cudnn|cublas|cudart|cusolver|curand|nccl)'
  - message: 'Unable to load cu(DNN|BLAS|SPARSE|SOLVER|FFT|PTI)\. Is it installed|CuPy failed to load (lib)?(nv|cu)'
  - message: 'undefined symbol:? \W{0,3}_{0,2}nvJitLink\w+'
  - message: 'Failed to create CUDAExecutionProvider'
unless:
  # Notices that a program prints before it carries on without the library.
  - message: 'Could not (load dynamic|dlopen) library|dlerror|Couldn.t open CUDA library|Failed to load image Python extension'
  - message: 'Failed to import (NCCL library|from vllm)'
overrides: [shared-library-missing, windows-dll-load, extension-not-built, cudnn-failure, cublas-failure]
cause: >-
  An installed package needs a particular release of an NVIDIA library, and the loader found none, or the wrong one.
  The number in the library's name is the release that it needs.
fixes:
  - text: Run `unset LD_LIBRARY_PATH` before starting Python, or put the `nvidia/*/lib` folders of your environment's `site-packages` first in it.
    presumes: shell
    cause: A system copy of a CUDA library was loaded in place of the newer one that came with the package.
    when: {message: 'undefined symbol|not defined in file'}
    tried: 'unset LD_LIBRARY_PATH'
  - text: This needs cuDNN 8, as CTranslate2 does up to 4.4. With cuDNN 9, which PyTorch brings from 2.4 on, run `pip install "ctranslate2>=4.5"`. Otherwise install cuDNN 8 and put it on the library path.
    presumes: python
    when: {message: 'cudnn_(ops|cnn)_infer(\.so\.8|64_8)', context: 'whisper|ctranslate'}
  - text: This needs cuDNN 9. Run `pip install "nvidia-cudnn-cu12==9.*"`, and add `site-packages/nvidia/cudnn/lib` to `LD_LIBRARY_PATH` (on Windows, its `bin` to `PATH`) before starting.
    presumes: python
    when: {message: 'cudnn\w*(\.so\.9|64_9)'}
  - text: Match `onnxruntime-gpu` to your CUDA and cuDNN by [its table](https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider.html#requirements); 1.19 moved to CUDA 12 and cuDNN 9. Keep only one `onnxruntime` package installed.
    presumes: python
    when: &onnx {message: 'onnxruntime|CUDAExecutionProvider'}
  - text: To use PyTorch's copies of the libraries, `import torch` first or call `onnxruntime.preload_dlls()`.
    presumes: [python, pytorch]
    when: *onnx
  - text: '`libcuda` and `nvcuda.dll` come with the NVIDIA driver, so check that `nvidia-smi` works. A container needs `--gpus all`. Without an NVIDIA GPU, install the CPU build of the package.'
    presumes: shell
    when: {message: 'libcuda\.so|nvcuda\.dll|libnvidia-'}
    sure: true
  - text: The package was built for $value. Install that release, or a build of the package for the one that you have.
    values:
      'cu(?:dart|blas(?:Lt)?)(?:\.so\.|64_)(1[1-3]|\d+\.\d)\b': CUDA $1
      'cudnn\w*(?:\.so\.|64_)([5-8])\b': cuDNN $1
      'nvinfer\w*\.so\.(\d+)\b': TensorRT $1
  - text: Install the CUDA or cuDNN release that the package was built for, or a build of the package for the release that you have. A new environment avoids leftovers.
    unless: {message: 'cu(dart|blas(Lt)?)(\.so\.|64_)(1[1-3]|\d+\.\d)\b|cudnn\w*(\.so\.|64_)\d|nvinfer|undefined symbol|not defined in file'}
  - text: TensorFlow lists the releases that each version needs under [tested configurations](https://www.tensorflow.org/install/source#gpu).
    when: {frame: 'tensorflow'}
  - text: If the library is already on disk, put its folder first in `LD_LIBRARY_PATH` before starting Python. Remove folders of other CUDA releases from that variable.
    presumes: shell
    when: {os: linux}
    tried: '(export|set|add|chang)\w* .{0,80}LD_LIBRARY_PATH'
    unless: {message: '\.dll|LoadLibrary|\.dylib'}
  - text: On Windows, if the DLL is already on disk, add its folder to `PATH` and open a new terminal.
    when: {os: windows}
    tried: 'add\w* .{0,60}\bto (the |my )?(system )?%?PATH'
    unless: {message: '\.so\b|\.dylib'}
sources:
  - https://www.tensorflow.org/install/pip
  - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  - 'faster-whisper: README.md'
examples:
  match:
    - 'ImportError: libcudart.so.10.2: cannot open shared object file: No such file or directory'
    - 'OSError: libcusparse.so.11: cannot open shared object file: No such file or directory'
    - "ImportError: Could not find 'cudart64_100.dll'. TensorFlow requires that this DLL be installed in a directory that is named in your %PATH% environment variable."
    - 'Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file: No such file or directory'
    - 'RuntimeError: Library cublas64_12.dll is not found or cannot be loaded'
    - 'ImportError: /env/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12'
    - 'RuntimeError: (PreconditionNotMet) Cannot load cudnn shared library. Cannot invoke method cudnnGetVersion.'
    - 'ImportError: libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1'
    - 'Failed to create CUDAExecutionProvider. Require cuDNN 9.* and CUDA 12.*.'
  no_match:
    - "Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file: No such file or directory"
    - 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file'
    - 'ImportError: libcurl.so.4: cannot open shared object file: No such file or directory'
