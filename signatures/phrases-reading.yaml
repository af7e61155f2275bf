version: 1

# What stands around an error in a paste. phrases.yaml describes the format.
phrases:
  # A line that looks like a failure, though the program carries on.
  harmless-line:
    patterns:
      - 'Unable to register cu\w+ factory|Could not load dynamic library|dlerror: |failed call to cuInit'
      - 'computation placer already registered|Could not find TensorRT|DevTools failed to load|^Vulnerability \w'
      - 'dependency resolver does not currently take into account|but you.ll have \S+ \S+ which is incompatible'
      - 'Ignored the following (yanked )?versions|^\W{0,3}-- .*(Failed|not found)$'
      - '\blevel=(warn|debug|info)\w* .*\bmsg="[^"]*\b(fail|error|unable)[^"]*"'
    match:  # These also mend the spelling of a screenshot.
      - "Unable to register cuDNN factory: Attempting to register factory"
      - "Could not load dynamic library 'libcudart.so.11.0'; dlerror: "
      - "failed call to cuInit"
      - "computation placer already registered"
      - "Could not find TensorRT"
      - "pip's dependency resolver does not currently take into account"
      - "-- Performing Test HAVE_AVX - Failed"
    no_match: ['level=WARN msg="runner stopped" string="signal: segmentation fault"']

  # A native error whose reason is on the next line.
  unfinished-line:
    patterns: [':$', 'throwing an instance of ?\S+$']
    match: ["CMake Error at CMakeLists.txt:14 (find_package):"]
    no_match: ["ninja: error: loading 'build.ninja'"]

  # The reporter says that the error comes next.
  announces-error:
    patterns:
      - '\b(errors?|exceptions?|fail(s|ed|ing)|crash(es|ed))( \w+){0,3}\W{0,3}:\W{0,3}$'
      - '\b(this|the following) (error|exception)\b.{0,40}$|^\W{0,6}error( (message|log)s?)?\W{0,4}$'
      - '(报错|错误)(信息)?(如下|为|是)?\W{0,3}$'
    match: ["It stops with this error:", "### Error message", "报错如下:"]
    no_match: ["The error is gone now."]

  # A Python exception that a native cause explains, beside the aftermath of common.yaml.
  natively-explained:
    patterns:
      - 'device-side assert|HIP error: |unspecified launch failure|CUBLAS_STATUS_|CUDNN_STATUS_'
      - '^\S*(Compile|Link|DistutilsExec|DistutilsPlatform|Build|Installation|InstallationSubprocess|CMake|SKBuild)Error\b'
      - '^\S*(DistributionNotFound|ResolutionImpossible|ResponseError|HTTPError|DistBackendError)\b'
      - 'exit(ed)?( with)? (code|status)|non-zero (exit|return)|failed to (build|compile)|(build|compilation) failed'
    match: ["RuntimeError: CUDA error: device-side assert triggered", "distutils.errors.CompileError: command failed"]
    no_match: ["KeyError: 'build'"]

  # A line after an exception that is no part of its message.
  next-record:
    patterns:
      - '^\[end of output\]|^note: This error originates|^Command errored out|^Press any key|^请按任意键|^python-BaseException'
      - '^Process \S+:$|^Process finished with|^Exception (in|on) |^terminate called|^Running on \w+ URL|^Active code page'
      - '^(Segmentation fault|Aborted|Killed|Abort trap)\b.{0,20}$|^={5,} .* ={5,}$'
      - '^(\S+ ){0,3}\[?(?-i:INFO|DEBUG|WARNING|ERROR)\b[\]: ]|^\[[\w-]+:(?-i:ERROR)\]|^\[?\d{4}-\d\d-\d\d[ T_-]\d\d:'
      - '^(\([\w.-]+\) ?)?(\[?[\w.-]+@[\w.-]+[: ].{0,200}[$#%]( |$)|(PS )?[A-Z]:\\[^>]*>|➜ )|^\$ |\d%\|'
    match: ["[end of output]", "[8037] [INFO] Worker exiting", "(venv) user@host:~/work$ ls", 'C:\work>pause']
    no_match: ["CUDA kernel errors might be asynchronously reported", "[Hint: holder_ should not be null.]"]

  # A line that goes on with a message, though the line before it reads as complete.
  message-goes-on:
    patterns:
      - '^(?-i:[^A-Z\d])|^\d+[.)] |^(CUDA|HIP) kernel errors|^Search for `|^Compile with `|^Exception raised from'
      - '^(Last error|Hint|Note|Please|Try|Did you mean|Original error|Referenced from|Reason|Expected|Details?|See|If|To|Use|You)\b'
    match: ["[[{{node conv1}}]]", "frame #0: c10::Error", "CUDA kernel errors might be asynchronously reported"]
    no_match: ["Startup time: 54.5s", "Epoch 2/10"]

  # The reporter says that the errors above are behind them.
  got-past:
    patterns:
      - "\\b((i|we)('ve| have)? (fixed|solved|resolved|(got|gotten|worked) (past|around))|after (fixing|solving)) (it|this|that)\\b"
      - '\b(with|once) (it|this|that)( \w+)? (is |was )?(installed|fixed|solved|resolved|sorted|upgraded|out of the way)\b'
      - '\b(after|once) (i |we )?(install|upgrad|downgrad|add)(ing|ed) (it|this|that)\b'
      - '\b(it|this|that|which|the error)( \w+)? (went away|is gone|disappeared|(fixed|solved|resolved) (it|this|that))\b'
      - '解决(了|之?后)'
    match: ["and, with that package installed,", "After installing it I get", "That error went away, but now"]
    no_match: ["I could not get past this", "After installing the project I get"]
