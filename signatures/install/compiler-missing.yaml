id: compiler-missing
title: No C or C++ compiler was found
reply: comment
tfidf: false
match:
  - message: 'Failed to find C compiler|Unknown compiler\(s\): ?\[|Compiler: \S{1,12} is not found|No working C\+\+ compiler found'
  - message: 'CMAKE_C(XX)?_COMPILER not set, after EnableLanguage|No CMAKE_C(XX)?_COMPILER could be found|Could not find (the )?compiler (set|specified) in (the )?environment variable C(C|XX)'
  - message: 'command \W(\S{0,60}[/-])?(gcc|g\+\+|cc|c\+\+|clang|cl\.exe)\W failed: (No such file or directory|None)|unable to execute \W(\S{0,60}[/-])?(gcc|g\+\+|cc)\W: No such file'
  - message: 'Command \W{1,3}where\W{1,4}cl\W{1,3} returned non-zero|Cannot find compiler \Wcl\.exe\W in PATH|linker \W(cc|link\.exe)\W not found'
  - message: '(cannot execute|error trying to exec) \Wcc1plus\W|xcrun: error: invalid active developer path'
  - type: 'BackendCompilerFailed|InductorError|CompilationError'
    context: 'Failed to find C compiler|Compiler: cl is not found'
unless:
  - message: 'Fortran|gfortran'
  # The program carries on without the kernel.
  - message: 'using default SDPA|falling back'
overrides: [extension-not-built]
cause: >-
  Part of a package is compiled on your machine, during installation or on first use, and there is no compiler on
  `PATH`.
fixes:
  - text: >-
      On Debian or Ubuntu, run `sudo apt install build-essential`. In a Dockerfile, install it in the image that runs
      the program.
    presumes: shell
    when: {os: linux}
    tried: 'build-essential'
  - text: >-
      On Windows, install the Visual Studio Build Tools with the "Desktop development with C++" workload, and run the
      command from the "x64 Native Tools Command Prompt".
    presumes: own-machine
    when: {os: windows}
  - text: On macOS, run `xcode-select --install`.
    presumes: own-machine
    when: {os: macos}
    tried: 'xcode-select'
  - text: To run without `torch.compile`, which is what needs the compiler here, set `TORCHDYNAMO_DISABLE=1`.
    presumes: [python, pytorch]
    when: {context: '_inductor|_dynamo'}
    tried: 'TORCHDYNAMO_DISABLE'
sources:
  - https://github.com/woct0rdho/triton-windows
  - 'triton: python/triton/runtime/build.py'
examples:
  match:
    - 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    - 'torch._inductor.exc.InductorError: RuntimeError: Compiler: cl is not found.'
    - "error: command 'gcc' failed: No such file or directory"
    - 'CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage'
    - "subprocess.CalledProcessError: Command '['where', 'cl']' returned non-zero exit status 1."
  no_match:
    - "error: command 'gcc' failed with exit status 1"
    - 'UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified'
