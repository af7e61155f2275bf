id: cuda-home-missing
title: The build could not find the CUDA toolkit
reply: comment
match:
  - message: 'CUDA_?HOME\W? (env(ironment)? variable )?(is not set|not set|does not exist|is not defined)'
  - message: 'Cannot find CUDA_?HOME|CUDA was not found on the system, please set'
  - message: 'nvcc binary could not be located|The CUDA (nvcc|home|include|lib64|lib) path could not be located'
  - message: 'nvcc not found at|nvcc was not found\. Are you sure|Could not find nvcc|Failed to find nvcc'
  - message: 'No such file or directory: \W?\S{0,120}nvcc\b'
  - message: 'nvcc(\.exe)?\W?(: No such file or directory| failed: (No such file|None))'
  # People also paste this from `nvcc --version`, which a template asks for.
  - message: 'nvcc: (command )?not found|nvcc. is not recognized as'
    context: 'setup\.py|make(\[\d\])?:|make\.sh|ninja|Building wheel|compil(e|ing) '
  - message: 'No CMAKE_CUDA_COMPILER could be found|CUDA_TOOLKIT_ROOT_DIR not found or specified|Specify CUDA_TOOLKIT_ROOT_DIR'
  - type: TypeError
    message: 'unsupported operand type\(s\) for \+: .NoneType. and .str|not NoneType'
    frame: '(cuda_dir|cuda_home)[^\n]{0,40}nvcc[^\n]{0,100}\z'
overrides: [extension-not-built, wheel-build-failed]
cause: Compiling CUDA code needs the CUDA toolkit and its `nvcc`. Neither the driver nor the runtime that comes with a framework includes it.
fixes:
  - text: Install the CUDA toolkit release that your framework was built with (for PyTorch, `torch.version.cuda`), and check that `nvcc --version` works. In conda, `conda install -c nvidia cuda-toolkit=VERSION` needs no root.
    presumes: [python, shell]
    when: {os: [linux, windows]}
  - text: Set `CUDA_HOME` to the folder that holds `bin/nvcc`, such as `/usr/local/cuda`, and add its `bin` to `PATH`. On Windows, set `CUDA_PATH`.
    when: {os: [linux, windows]}
    tried: '(export|\bI (have |already )?set|tried setting) \W?CUDA_(HOME|PATH)'
  - text: In Docker, build from a `devel` image. The `runtime` and `base` images have no compiler.
    when: {installation: docker}
    tried: '-devel\b'
  - text: If `torch.version.cuda` is `None`, PyTorch is a CPU build and ignores `CUDA_HOME`. Install a CUDA build first.
    presumes: [python, pytorch]
    when: {os: [linux, windows]}
  - text: Current CUDA toolkits do not exist for macOS. Use the project's CPU build if it has one, or a machine with an NVIDIA GPU.
    when: {os: macos, context: '\bmac|darwin|/Users/'}
sources:
  - 'pytorch: torch/utils/cpp_extension.py'
examples:
  match:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'OSError: The nvcc binary could not be located in your $PATH. Either add it to your path, or set $CUDAHOME'
    - 'MissingCUDAException: CUDA_HOME does not exist, unable to compile CUDA op(s)'
    - "error: command '/usr/local/cuda/bin/nvcc' failed: No such file or directory"
  no_match:
    - "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/share/labels.txt'"
    - "No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'"
    - "error: command '/usr/local/cuda/bin/nvcc' failed with exit status 1"
    - "$ nvcc --version\nbash: nvcc: command not found"
