id: shared-library-missing
title: A shared library could not be opened
reply: comment
match:
  # Only lib*: any other missing .so is likely an extension that was never built.
  - message: '\blib[\w.+-]{1,60}\.so[\w.]{0,12}\W{0,3} ?cannot open shared object'
    type: '\w*(Error|Exception)'
  - message: '(^\W{0,2}|Error\W{1,3}|was: |loading shared libraries: )lib[\w.+-]{1,60}\.so[\w.]{0,12}: cannot open shared object'
  - message: 'Error loading shared library lib\S{1,60}: No such file'
  - message: 'Library not loaded: \S{1,200}\.dylib'
  - message: 'sndfile library not found|cannot load library \W?libsndfile|PortAudio library not found|Unable to find zbar shared library'
unless:
  - message: 'dlerror|Could not (load dynamic|dlopen) library|NCCL INFO|libnccl|Failed to load image Python extension|Failed to import from vllm'
  - message: 'lib(cuda|cudart|cudnn|cublas|nvinfer)|cannot be preloaded'
overrides: [numpy-abi]
cause: A compiled package depends on a library that is not installed, is installed in another version, or is outside the loader's search path.
fixes:
  - text: On Debian or Ubuntu, run `apt-get install -y $value` as root.
    presumes: shell
    values:
      'libg(thread|lib)-2\.0': libglib2.0-0
      'lib(SM|Xext|Xrender)\.so': libsm6 libxext6 libxrender1
      'libgomp\.so': libgomp1
      'sndfile': libsndfile1
      'PortAudio': libportaudio2
      'zbar': libzbar0
      'libEGL\.so': libegl1
      'libGLU\.so': libglu1-mesa
      'libaio\.so': libaio-dev
      'libnuma\.so': libnuma1
      'libmpi(_cxx)?\.so': libopenmpi-dev
      'libsox\.so': libsox-dev
      'libze_loader\.so': libze1
      'libOpenCL\.so': ocl-icd-libopencl1
    when: {os: linux}
  - text: Run `source /opt/intel/oneapi/setvars.sh` in the same shell before starting the program. If that file is missing, or the error stays, install the oneAPI release that the package was built for.
    presumes: shell
    cause: The library is part of Intel's oneAPI, whose folders are not on the search path by default.
    when: {message: 'lib(svml|imf|intlc|irng|sycl|mkl_sycl\w*|ur_loader|pi_level_zero|dnnl|ccl)\.so'}
    unless: {context: '(ran|sourced?|did|after|with) .{0,40}setvars'}
    sure: true
  - text: Install the oneAPI release that the package was built for. The number after `.so` differs between releases, and `setvars.sh` loads the newest that is installed.
    cause: The library is part of Intel's oneAPI, and the release that is loaded does not have it.
    when: {message: 'lib(svml|imf|intlc|irng|sycl|mkl_\w+|ur_loader|pi_level_zero|dnnl|ccl)\.so', context: '(ran|sourced?|did|after|with) .{0,40}setvars'}
    sure: true
  - text: If you use oneAPI, run `source /opt/intel/oneapi/setvars.sh` first. Otherwise install the release of `mkl` that the package was built for.
    presumes: shell
    cause: The library is part of Intel's MKL.
    when: {message: 'lib(mkl_(intel|core|gnu|rt|def|avx)\w*|iomp5)\.so'}
    unless: {context: 'setvars'}
    sure: true
  - text: Install the ROCm release that the package was built for, and add `/opt/rocm/lib` to `LD_LIBRARY_PATH`.
    cause: The library is part of AMD's ROCm.
    when: {message: 'lib(amdhip64|hipblas\w*|rocblas|MIOpen|rccl|hsa-runtime64|hiprtc)\.so'}
    sure: true
  - text: Compile the custom op again, against the TensorFlow that is installed, with the flags from `tf.sysconfig.get_link_flags()`.
    presumes: python
    cause: A compiled op was linked against another release of TensorFlow, whose library has another name.
    when: {message: 'libtensorflow_framework\.so'}
    sure: true
  - text: Run `brew install libomp`.
    presumes: shell
    when: {message: 'libomp\.dylib'}
    sure: true
  - text: Run `import torch` before importing the extension. That loads PyTorch's own libraries.
    presumes: [python, pytorch]
    when: {context: 'lib(c10|torch\w*)\.(so\W{1,3}cannot open|dylib)'}
  - text: Install the package that provides the library. On Debian or Ubuntu, `apt-file search NAME` finds it; conda-forge has many too.
    presumes: shell
    when: {os: linux}
    unless: {message: '\.dylib'}
    tried: 'apt(-get)? install'
  - text: On macOS, install the library with Homebrew or conda, for the same architecture as your Python.
    when: {os: macos}
    tried: 'brew (re)?install'
    unless: {message: '\.so\b.{0,20}cannot open'}
  - text: On Linux, if the file is already on disk, add its folder to `LD_LIBRARY_PATH` before starting the program.
    presumes: shell
    when: {os: linux}
    tried: '(export|set|add)\w* .{0,80}LD_LIBRARY_PATH'
    unless: {message: '\.dylib'}
  - text: If only another version of the library is available, reinstall or rebuild the package that needs it.
sources:
  - https://man7.org/conf/lca2006/shared_libraries/slide10.html
examples:
  match:
    - 'ImportError: libSM.so.6: cannot open shared object file: No such file or directory'
    - 'OSError: libgomp.so.1: cannot open shared object file: No such file or directory'
    - './server: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
    - 'ImportError: dlopen(/env/lib/fast.so, 2): Library not loaded: /usr/local/opt/libomp/lib/libomp.dylib'
  no_match:
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    - 'ImportError: libcublas.so.10: cannot open shared object file: No such file or directory'
    - "ERROR: ld.so: object 'libtcmalloc.so.4' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."
