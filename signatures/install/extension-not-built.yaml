id: extension-not-built
title: A compiled extension is missing, or failed to build
reply: label
match:
  - message: '(No module named|cannot import name) \W?([\w.]{1,80}\.)?(_C|_ext|_C_\w{1,20}|_\w{1,20}_C|_custom_C)([^\w.]|$|\.\w)'
  - message: 'No module named \W?[\w.]{0,80}(_cuda|_cuda_\w{1,12}|_cpp|_ext|_cython|_kernels?|CUDA)([^\w.]|$)'
  - message: 'cannot import name \W?\w{1,60}(_cuda|_cpp|_ext|_cython)\b'
    frame: '/(ops|op|dcn|DCNv2|nms|roi_\w+|csrc|extensions?|cython|functions)/'
  - message: 'cannot import name \W?(deform|nms|roi|iou|sigmoid_focal|masked_conv|soft_nms|ball_query|mesh_core)\w{0,40}(_cuda|_cpu|_ext|_cython)\b'
  - message: '(No module named|cannot import name) \W?[\w.]{0,80}(\bcython_\w+|\b[cg]pu_nms|\bcpu_soft_nms|pycocotools\._mask|\bamp_C|MultiScaleDeformableAttention|\bcy_yolo\w+)\b'
  - message: 'name \W?_C\W? is not defined'
  - message: '_OpNamespace\W{1,4}_\w{0,20}C\w{0,20}\W? object has no attribute'
  - message: '\bNot compiled with (GPU|CUDA) support'
    type: RuntimeError
  - message: 'implementation for device cuda:\d+ not found'
  - message: '(torch_extensions/\S{1,120}|_(ops?|so|cuda|ext))\.so: cannot open shared object'
    frame: 'cpp_extension\.py|load_op_library'
  # The build itself
  - message: 'Error (compiling objects for|building) extension|Ninja is required to load C\+\+ extensions|ninja: build stopped'
  - message: 'Command \W{1,3}ninja\W{1,4}-v\W.{0,30}returned non-zero'
  - message: 'Command \W{1,3}cmake\W{1,6}build\W.{0,400}returned non-zero'
  - message: 'command \W{1,2}[^''"]{0,200}\b(gcc|g\+\+|c\+\+|cc|clang|clang\+\+|nvcc|cl)(\.exe)?\W{1,2} ?failed with exit'
  - message: 'Microsoft Visual C\+\+ [\d.]+ (or greater )?is required|Unable to find vcvarsall\.bat'
  - message: 'nvcc fatal ?:|Building module \S{1,80} failed'
  - message: 'Command \W{1,3}cmake\W.{0,1000}returned non-zero'
    context: 'build_ext|setup\.py|Building (wheel|editable)'
  - type: 'CompileError'
    frame: 'Cython/|distutils/'
unless:
  - message: 'Failed to import from vllm|No module named \W?(llama_cpp|torch\._C\.\w+|torch\.cuda|\w+\.cuda|sphinx\w*\.?_?ext)\b'
  - message: '(Torch|Paddle\w*) (is )?not compiled with'
  # The program carries on without the extension.
  - message: 'Could not load the custom kernel|(falling back|fallback) to|, trying \S+ module|Using Python fallback'
overrides: [framework-api-moved]
cause: The package has C++, CUDA or Cython parts that must be compiled for your environment. They were never built, were built without the support needed, or the build failed.
fixes:
  - text: Install the [Microsoft C++ Build Tools](https://visualstudio.microsoft.com/visual-cpp-build-tools/) with the "Desktop development with C++" workload, then try again in a new terminal. Or use the Python version that the project names, for which there is usually a prebuilt wheel.
    cause: A package is being compiled from source, and Windows has no C++ compiler.
    when: {message: 'Visual C\+\+ [\d.]+ (or greater )?is required|vcvarsall'}
    tried: 'installed .{0,30}(build tools|visual studio)'
    sure: true
  - text: $value
    presumes: python
    cause: A compiled part of the package is missing from this environment.
    values:
      'Ninja is required': Run `pip install ninja`, and check that `ninja --version` works where the program runs.
      'named \W?mmcv\._ext': Uninstall `mmcv`, `mmcv-lite` and `mmcv-full`, then install the build with operators through `pip install openmim` and `mim install mmcv` (`mmcv-full` for 1.x).
      'pycocotools\._mask': Run `pip install pycocotools`, and move any unbuilt copy of it out of the project's folder.
      'amp_C|fused_(layer_norm|adam)_cuda': Reinstall Apex from its repository with its C++ and CUDA extensions, as its README describes. A plain install leaves them out.
      '\b[cg]pu_nms|cython_(bbox|nms)': Compile the project's Cython modules with the Python that runs it, usually by `make` or `python setup.py build_ext --inplace` in `lib/`.
      'name(d)? \W?[\w.]*_cython\b': Compile the project's Cython module with the Python that runs it, by `python setup.py build_ext --inplace` in the folder with the `.pyx` file.
      'named \W?vllm\._C': Run Python from outside vLLM's source folder, which is imported in place of the installed package, or build that folder with `pip install -e .`.
    tried: 'build_ext|\b(ran|run|did|after) \W?make\b|pip install (-v )?-e'
    sure: true
  - text: Build the extension again on a machine where PyTorch sees the GPU and `CUDA_HOME` points at the CUDA toolkit. Rename the old `build` folder first, so that nothing in it is reused.
    cause: The extension was compiled without its CUDA part, which happens when the build finds no GPU or toolkit.
    when: {message: 'Not compiled with (GPU|CUDA) support'}
    sure: true
  - text: Run the project's build step in the environment that you run it from, usually `pip install -e .` or `python setup.py build_ext --inplace`.
    presumes: python
    tried: 'build_ext|build develop|pip install (-v )?-e'
  - text: If the build fails, read the compiler's first `error:` line. The Python traceback at the end only says that it failed.
  - text: If you installed a prebuilt package, run Python from outside its source folder, which would be imported in its place.
    when: {context: 'No module named|cannot import name'}
sources:
  - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  - 'pytorch: torch/utils/cpp_extension.py'
examples:
  match:
    - "ImportError: cannot import name '_C' from 'detector' (/src/detector/__init__.py)"
    - "ModuleNotFoundError: No module named 'mmcv._ext'"
    - "ModuleNotFoundError: No module named 'torch._C'"
    - "ModuleNotFoundError: No module named 'correlation_cuda'"
    - 'RuntimeError: Error compiling objects for extension'
    - "error: command 'gcc' failed with exit status 1"
    - 'error: Microsoft Visual C++ 14.0 or greater is required.'
  no_match:
    - "ModuleNotFoundError: No module named 'app._config'"
    - "ModuleNotFoundError: No module named 'torch._C._distributed_c10d'"
    - "ImportError: cannot import name 'to_cuda' from 'helpers'"
    - 'AssertionError: Torch not compiled with CUDA enabled'
