# Crashes that show no Python exception. A report's error is its line of the best rank:
#
#   cause      says what is wrong
#   death      says only how the process ended
#   error      is any program's way to say that it failed, so it counts only where it is pasted
#   complaint  is any word of failure, so it counts only where the title repeats it or the reporter announces it
#   aftermath  says that something else failed, and counts only when there is nothing more
#
# Within a rank a pasted line wins over a retold one, then the form that the title quotes, then the cause whose form
# comes first in the log, then the earlier pattern, then the earlier line. A line that the program outlived yields to one
# that it did not. Patterns are RE2, ignore case and see one line. A logger's prefix is gone, except that its level
# stands in front as `ERROR: ` or `FATAL: `. phrases-reading.yaml tells what is harmless.
# The tests run every example.
version: 1

cause:
  device-assertion:
    patterns: ['thread: \[[\d,]+\],? Assertion .* failed', 'Device-side assertion .* failed']
    examples: ["Loss.cu:250: nll_loss_forward: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed."]
  failed-check:
    patterns: ['\bCheck failed: \S', '\bCHECK(_[A-Z]+)?\(.*\) failed', '\bCHECK failed: ', '\bRET_CHECK failure']
    examples: ["2025-01-02 10:00:00.1: F tensorflow/core/framework/tensor_shape.cc:356] Check failed: d < dims() (2 vs. 1)"]
  assertion:
    patterns:
      - '\bAssertion [`''"(].* failed'
      - '\bAssertion failed[:!(]'
      - '\bfailed assertion [`''"]'
      - '(?-i:\b[A-Z_]*ASSERT)(\(.*\) failed|: \S+:\d+)'
      - '\bOpenCV(\([\d.]+\))? Error: '
    examples:
      - "python: conv.cpp:88: void run(int): Assertion `n > 0' failed."
      - "ggml.c:4123: GGML_ASSERT(ne00 % 32 == 0) failed"
      - "MPSNDArray.mm:82: failed assertion `buffer is not large enough'"
  cpp-exception:
    patterns:
      - 'terminate called after throwing an instance of'
      - '\bwhat\(\): +\S'
      - 'terminating (due to|with) uncaught (foreign )?exception'
    examples:
      - "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc"
      - "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector"
  panic:
    patterns:
      - '\bpanic: \S'
      - 'http: panic serving|\bpanic recovered:'
      - '^thread .* (panicked at|has overflowed its stack)'
      - '^fatal error: (concurrent map|all goroutines|runtime: |out of memory|stack overflow)'
      - '^memory allocation of \d+ bytes failed'
    examples:
      - "panic: runtime error: index out of range [3] with length 3"
      - "thread 'main' panicked at src/main.rs:4:5:\ncalled `Option::unwrap()` on a `None` value"
  missing-compiler:
    patterns:
      - 'Microsoft Visual C\+\+ [\d.]+ (or greater )?is required'
      - 'Unable to find vcvarsall'
      - 'unable to execute [''"]\S+: '
      - 'command [''"]\S+ failed: No such file'
      - 'can.t find Rust compiler|Cargo, the Rust package manager, is not installed'
      - 'linker \S+ not found'
      - 'No CMAKE_\w+_COMPILER could be found|CMAKE_\w+_COMPILER not set|No CUDA toolset found'
      - 'error trying to exec [''"]cc1|cannot execute .cc1'
      - 'xcrun: error: '
    examples: ["error: Microsoft Visual C++ 14.0 or greater is required.", "error: can't find Rust compiler"]
  compiler:
    patterns:
      - '\.(c|cc|cpp|cxx|cu|cuh|h|hh|hpp|inl|inc|tcc|hip|m|mm|f|f90|pyx|swift|java)(:\d+(:\d+)?|\(\d+(, ?\d+)?\)) ?: (fatal |catastrophic |internal compiler )?error\b'
      - '\b(fatal )?error C\d{4}:'
      - '\bfatal error: .*(No such file or directory|file not found)'
      - '\b(nvcc|ptxas|nvlink) (fatal|error) *:'
      - '^\S*(gcc|g\+\+|c\+\+|cc|cc1|cc1plus|clang|clang\+\+)(-\d+)?: (fatal |internal compiler )?error: (unrec|unsupp|unknown|invalid|Killed|no such)'
      - '^error\[E\d{4}\]: '
      - '#error\b.*(unsupported|required|must)'
    examples:
      - "src/ops.cpp:5:10: fatal error: THC/THC.h: No such file or directory"
      - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
      - "ops.cpp(12): error C2065: 'x': undeclared identifier"
  linker:
    patterns:
      - 'undefined reference to [`''"]'
      - '\berror LNK\d{4}'
      - '\bld(\.\w+)?: (error: )?(cannot find|library .*not found|undefined symbol|unknown option)'
      - '\bcannot find -l\w'
      - '^Undefined symbols for architecture'
      - 'multiple definition of [`''"]|relocation \S+ against .* can ?not be used'
    examples: ["main.cpp:(.text+0x1b): undefined reference to `cv::imread(int)'", "/usr/bin/ld: cannot find -lcuda"]
  loader:
    patterns:
      - 'error while loading shared libraries: |^\S+: cannot open shared object file'
      - 'symbol lookup error: '
      - 'version [`''](GLIBC|GLIBCXX|CXXABI)_[\d.]+. not found'
      - '^dyld(\[\d+\])?: (Library not loaded|Symbol not found|lazy symbol|missing symbol)'
      - 'exec format error|cannot execute binary file|bad CPU type in executable'
      - 'Could not (load|locate) (library )?\S*cudnn\w*\.(so|dll)|Unable to load any of \{libcudnn'
      - 'Intel (one)?MKL FATAL ERROR|OMP: Error #\d+'
      - 'library was compiled to use \S+ instructions'
      - 'Could not (load|find) the Qt platform plugin|cannot connect to X server|could not connect to display'
    examples:
      - "./server: error while loading shared libraries: libcudart.so.12: cannot open shared object file"
      - "OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized."
  unresolvable-requirement:
    patterns:
      - 'No matching distribution found for'
      - 'Could not find a version that satisfies the requirement'
      - 'Cannot install .* (conflicting dependencies|because these package versions)'
      - 'Package \S+ requires a different Python|requires Python .* but the running Python'
      - 'is not a supported wheel on this platform'
      - 'No solution found when resolving|version solving failed'
      - 'can.t be installed because it doesn.t have a source distribution or wheel'
      - 'Unable to find installation candidates for'
      - '^error: externally-managed-environment'
      - 'PACKAGES DO NOT MATCH THE HASHES'
      - '^ERROR: (Cannot uninstall|Could not open requirements file|Invalid requirement)'
      - 'does not appear to be a Python project'
      - '^ResolvePackageNotFound|Could not solve for environment specs'
      - '^E: Unable to locate package|^Problem( \d+)?: (The operation|package|conflicting|cannot|nothing)|^npm (ERR!|error) code'
    examples:
      - "ERROR: No matching distribution found for torch==1.5.1"
      - "  × No solution found when resolving dependencies:"
  build-system:
    patterns:
      - '^CMake Error( at \S+| in \S+)?.*:'
      - '^ninja: (error|fatal): '
      - '^configure: error: '
      - 'meson\.build:\d+:\d+: ERROR: '
      - '\*\*\* (No rule to make target|No targets specified|missing separator)'
      - '^error in \S+ setup command: '
    examples: ["CMake Error at CMakeLists.txt:14 (find_package):\n  Could not find a package configuration file"]
  model-loader:
    patterns:
      - 'error loading model( \w+)?: \S'
      - 'unknown (model architecture|pre-tokenizer type)'
      - 'cudaMalloc failed: |failed to allocate \S+ buffer of size|unable to allocate \S+ buffer'
      - 'model requires more system memory'
      - 'gguf_init\w*: (invalid|failed)'
      - 'ggml_\w+: (error|not enough space)|command buffer \d+ failed with status'
    examples: ["llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'x'"]
  accelerator:
    patterns:
      - '\b(CUDA|ROCm|HIP|SYCL|MUSA|CANN|cuBLAS|cuDNN) (runtime )?(error|failure)( \d+| \(\d+\))?( at \S+)? ?: +\S'
      - '^(CUDA|ROCm|HIP|SYCL) error \d+'
      - '\bCuda failure (\d+ )?''|Failed: Cuda error|\bNCCL (error|failure)( in)?:? \S+:\d+'
      - 'Watchdog caught collective operation timeout'
      - 'Memory access fault by GPU|HSA_STATUS_ERROR_\w+|hipErrorNoBinaryForGpu|rocBLAS error: |HW Exception by GPU'
      - 'Native API (failed|returns)|(?-i:\b(UR_RESULT|ZE_RESULT|PI)_ERROR_[A-Z_]+)'
      - 'vk::\w+::\w+: Error\w+|ggml_vulkan: .*failed'
      - 'LLVM ERROR: '
      - 'Could not create cudnn handle|failed to create cublas handle|Loaded runtime CuDNN library'
    examples:
      - "CUDA error: an illegal memory access was encountered"
      - "Memory access fault by GPU node-1 (Agent handle: 0x55d0) on address 0x7f10. Reason: Page not present."
  container:
    patterns:
      - 'nvidia-container-cli: .*error'
      - 'Error response from daemon: '
      - 'could not select device driver|no matching manifest for|OCI runtime \w+ failed'
      - 'Cannot connect to the Docker daemon'
      - 'Failed to initialize NVML: |NVIDIA-SMI has failed'
    examples: ['docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].']
  out-of-memory:
    patterns:
      - 'Out of memory: Kill(ed)? process|\boom[-_]kill event|Reason: +OOMKilled'
      - 'JavaScript heap out of memory|OpenBLAS.*(Program is Terminated|pthread_create failed)|libgomp: Thread creation failed'
    examples: ["kernel: Out of memory: Killed process 4242 (python) total-vm:91234567kB"]
  heap-corruption:
    patterns:
      - '\b(free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): (invalid|corrupt|double|unaligned|memory corr|unsorted|mismatch|smallbin)'
      - 'double free or corruption|corrupted (size vs\. prev_size|double-linked list)'
      - '\*\*\* (stack smashing|buffer overflow) detected|malloc: \*\*\* error for object'
      - 'ERROR: \w+Sanitizer: '
    examples: ["free(): invalid pointer\nAborted (core dumped)"]
  fatal-log:
    patterns:
      - '^(?-i:FATAL): .*\w|\b(?-i:F) \S+(\.cc:|\.cpp:|\.h:)\d+\] '
      - '^Fatal Python error: (\w+_\w+|Py\w+|init\w+|Cannot|could not|This thread|GC )'
      - '\blevel=(fatal|panic)\b|"level": ?"(fatal|panic)"'
    examples: ["F0102 10:00:00.000000 4242 device.cc:31] Non-OK-status: no kernel image is available"]
  other-runtime:
    patterns:
      - '^(Exception in thread "[^"]*" |Caused by: |Unhandled exception[.:] )([a-z]\w*\.|System\.)+[\w.]*(Exception|Error)\b'
      - '\bUncaught (\(in promise\) )?\w*Error: |^TypeError: (Cannot (read|set) propert|\S+ is not a function)'
      - '^(javax?|org|com|System)\.[\w.]+(Exception|Error): '
    examples: ['Exception in thread "main" java.lang.UnsatisfiedLinkError: no jni in java.library.path']

death:
  terminate:
    patterns: ['terminate called (without an active|recursively)', 'pure virtual method called']
    examples: ["terminate called without an active exception\nAborted (core dumped)"]
  fatal-signal:
    patterns:
      - 'Fatal Python error: |Windows fatal exception: '
      - '^(?-i:SIG(SEGV|ABRT|BUS|ILL|FPE)): |\[signal SIG\w+'
      - '^Exception 0x[c8e]\w{7}'
    examples: ["Fatal Python error: Segmentation fault", "SIGSEGV: segmentation violation"]
  signal:
    patterns:
      - '\bse[gq]mentation (fault|violation)|\bsegfault at |段错误'
      - '\billegal (hardware )?instruction( \(|: \d|$|  )|非法指令'
      - '\b(bus error|floating point exception)( ?\(|: \d|$|  )'
      - '\*\*\* (Received signal|Aborted at) \d+|\b(Caught|Fatal) signal \d+|exited on signal \d+'
      - '(?-i:\bSIG(SEGV|ABRT|BUS|ILL|FPE)\b)'
      - '\bEXC_BAD_(ACCESS|INSTRUCTION)'
      - '\bseg ?fault(s|ed)?\b'
    examples: ["Segmentation fault (core dumped)", "Illegal instruction: 4", "*** Received signal 8 ***"]
  windows-status:
    patterns:
      - '((Process )?(finished|exited) with (exit )?code \S+ \()?\b0xc0000(005|01d|0fd|135|139|142|374|409|094)\b'
      - '-107374(1819|1795|1571|1515|1511|1502|0940|0791|1676)\b|\b322122(5477|5501|5725|5781|5785|5794|6356|6505|5620)\b'
    examples: ["Process finished with exit code -1073741819 (0xC0000005)"]
  abort:
    patterns:
      - '\w+ \(core dumped\)|\bcore dumped\b|核心已转储|\bAbort trap: \d|^Aborted\.?$|^zsh: (abort|trace trap)'
      - '\bsignal: (abort|killed|bus error|illegal instruction)'
    examples: ["Aborted (core dumped)"]
  killed:
    patterns:
      - '(^|[\])]|\^C)(?-i:Killed)(: 9)?$|^已杀死$|^zsh: killed|: line \d+: +\d+ Killed'
      - '(killed|terminated|interrupted) (by|with) signal:? (\d+|SIG)|(?-i:\bOOMKilled\b)'
      - '\bexit(ed)?( with)?[ _]?(code|status) *[:=]? *\(?(-(4|6|7|8|9|11)|13[24-79])\b'
    examples: ["Killed", "worker exited with code 137"]

error:
  shell:
    patterns:
      - '^\S+( line \d+:| \d+:)? \S+: (command not found|not found|Permission denied|No such file or directory)$|command not found: '
      - 'is not recognized as (an internal or external command|the name of a cmdlet)'
      - 'python[\d.]*(\.exe)?: (can.t open file|No module named|Error while finding module)'
      - '^[^\s:]+: error: (unrecognized arguments|the following arguments|argument )'
    examples: ["bash: nvcc: command not found", "train.py: error: unrecognized arguments: --local-rank=0"]
  failed-node:  # ComfyUI
    patterns: ['!!! Exception during processing ?!!!', '^Error occurred when executing [^:]+:']
    examples: ["!!! Exception during processing !!! Allocation on device"]
  failed-request:
    patterns: ['^(Server|Client|HTTP|API|Request) ?error:? \(?[45]\d\d\b.* \S+ \S', '^Error code: [45]\d\d - \S']
    examples: ["Server error: 400 - the engine is unknown"]
  program-error:
    patterns:
      - '^(?-i:Error|error|fatal|Fatal error|fatal error): \S+ \S'
      - '^[a-z][\w.-]*: (fatal )?error: \S|^\S+:\d+(:\d+)?: error: \S'
      - '^\[\w+Error\] \S|^(?-i:Error in) \S+\(.*\) ?:|^curl: \(\d+\) |^\{"error": ?(\{"message": ?)?"\w'
      - '\w: (No space left on device|Address already in use|Read-only file system|Too many open files|Cannot allocate memory)\b'
    examples: ["Error: listen tcp 127.0.0.1:8080: bind: address already in use"]
  logged-error:
    patterns:
      - '^(?-i:ERROR|CRITICAL): .*\b(failed|cannot|could not|couldn.t|can.t|unable|not found|no such|invalid|denied|refused)\b'
      - '\blevel=error\b|"level": ?"error"'
    examples: ['time=2025-01-02T10:00:00Z level=ERROR source=sched.go:45 msg="no space left on device"']

complaint:
  any-failure:
    patterns:
      - '\b(error|exception|fail(s|ed|ure)?|cannot|could not|couldn.t|can.t|unable to|not found|no such|invalid|denied|refused)\b'
      - '\b(unsupported|not support(ed)?|not (exist|allowed|available)|unexpected|timed out|out of memory|too large)\b'
      - '\b(4\d\d (Bad Request|Unauthorized|Forbidden|Request Entity)|5\d\d (Internal Server|Bad Gateway|Service Unav))'
      - '^\[?\w+ @ (0x)?[0-9a-f]{8,}\] '  # FFmpeg
    examples: ["It stops with this error:\n```\nFail to create a pixmap for the window\n```"]

aftermath:
  build-failed:
    patterns:
      - 'command .* failed with exit (status|code) \d'
      - 'Failed (building wheel for|to build) \S|Could not build wheels for'
      - 'subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure'
      - 'Command errored out with exit status|Command .* failed with error code \d|did not run successfully'
      - 'make(\[\d+\])?: \*\*\* .*Error \d|ninja: build stopped|Configuring incomplete, errors occurred'
      - 'ld returned \d+ exit status|linker command failed|could not compile `|did NOT complete successfully'
    examples: ["make[2]: *** [Makefile:12: all] Error 1", "error: command 'gcc' failed with exit status 1"]
  process-ended:
    patterns:
      - '(runner|process) (process )?(has )?(terminated|no longer running)("|:| with)'
      - 'Process finished with exit code -?[1-9]|returned a non-zero code: \d'
      - 'Process completed with exit code [1-9]|^ERROR: Job failed|\. See (the )?logs? for details'
      - 'The Kernel crashed while executing|kernel appears to have died|Your session crashed'
    examples: ["Error: llama runner process has terminated: exit status 2"]
