version: 1

parts:
  dotted_class: '(?-i:(?P<type>([a-z_]\w*\.)+[A-Z]\w*(Error|Exception)))'
  probe: '[\w-]+-smi|rocminfo|clinfo|vulkaninfo|hwinfo|sycl-ls|ls(pci|cpu|hw|mod|b_release)|dmidecode|numactl'
  diagnostic_name: '(collect|check|print|show|get)[_-]?(env|(sys(tem)?_?)?info)\w*|(env|sys(tem)?)[_-]?(check|info|report)|diagnos(e|tics?)'
  fallback: '(fall(ing|s)?|fell) ?back (to|on)\b|(continuing|proceeding|running) (without|anyway)\b|(using|will use) \S+( \S+){0,3} instead\b|ignoring (it|this|the error)\b'
  retry: '(retrying|trying again|skipping)\b'
  progress: '\b(epoch|step|iter(ation)?|batch)s?[ :=\[]{1,3}\d+(/\d|.{0,80}\b(loss|lr|acc\w*)\b)'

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
    patterns: [':$', 'during processing ?!!!$']
    match: ["CMake Error at CMakeLists.txt:14 (find_package):"]
    no_match: ["ninja: error: loading 'build.ninja'"]

  reason-of-a-throw:
    patterns: ['^\W*what\(\)']
    match: ["  what():  std::bad_alloc"]
    no_match: ["Aborted (core dumped)"]

  # What a program prints in front of any error's message.
  lead-of-a-message:
    patterns: ['^.*!!! Exception during processing ?!!! ', '^Error occurred when executing [^:]+: ']
    match: ["!!! Exception during processing !!! Allocation on device"]
    no_match: ["Error: no such file"]

  # What a script that describes the machine prints when a tool or a file is not there.
  diagnostic-noise:
    patterns:
      - '(^|[\s/''])${probe}(: (command )?not found|'' is not recognized)|command not found: ${probe}'
      - '^(\S*/)?${diagnostic_name}\.(sh|bash|bat|ps1): .*(not found|No such file or directory|Permission denied)$'
    match: ["env-check.sh: xpu-smi: command not found", "/bin/sh: 1: lspci: not found"]
    no_match: ["bash: nvcc: command not found", "train.sh: line 3: python: command not found"]

  # The path of such a script.
  diagnostic-script:
    patterns: ['(^|/)${diagnostic_name}\.py$']
    match: ["/tmp/collect_env.py"]
    no_match: ["envs/cartpole_env.py"]

  # The reporter says that the error comes next.
  announces-error:
    patterns:
      - '\b(errors?|exceptions?|fail(s|ed|ing)|crash(es|ed))( \w+){0,3}\W{0,3}:\W{0,3}$'
      - '\b(this|the following) (error|exception)\b.{0,40}$|^\W{0,6}error( (message|log)s?)?\W{0,4}$'
      - '(报错|错误)(信息)?(如下|为|是)?\W{0,3}$'
      - '\b((dialog|pop-?up|message box) (says|shows|reads)|(comes|pops) up)\W{0,3}$'
    match: ["It stops with this error:", "### Error message", "报错如下:"]
    no_match: ["The error is gone now."]

  # The same, with the error on the same line.
  announces-error-inline:
    patterns:
      - '\b((this|the following) (error|exception)( message)?|(error|dialog|pop-?up) (says|reads)|this (comes|pops) up) ?: +'
      - '报错(信息)?(如下|为|是)?: +'
    match: ["I get this error: no such camera", "This comes up: out of RAM"]
    no_match: ["The README says: do not"]

  # An exception's class with no message.
  class-as-title:
    patterns: ['^(\[\w+\]:? ?)?`?${dotted_class}`?$']
    match: ["[Bug]: acme.runtime.VersionError"]
    no_match: ["Export acme.errors.LockError"]

  met-a-class:
    patterns:
      - pattern: '\b((ends|ended|fails|failed|crashes|crashed|dies|stops) with|(i|we) (get|got|am getting)) (an? |the )?`?${dotted_class}\b'
        not_preceded_by: '\b(if|when|unless|whether)\b[^.\n]{0,40}'
    match: ["It ends with acme.runtime.VersionError"]
    no_match: ["It should raise acme.errors.LockError", "Retry if it fails with acme.errors.LockError"]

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

  # What a CI service, a launcher or the issue's form puts after the program's output.
  runners-notice:
    patterns:
      - '^#*\[(error|warning|group|endgroup|section|debug|command)\](Process|Bash|Cmd|The |\w+ing:|Run |$)|^##\[|^::(error|warning|(end)?group)\b'
      - '^(Error: )?Process completed with|^(ERROR: )?Job failed|^Cleaning up (project|file|orphan)|^Post job cleanup|^section_(start|end):'
      - '^The command .* (exited with|failed|returned a non-zero)|^Exited with code|^exit status \d|^\[Pipeline\]|^Build step .* marked'
      - '^g?make(\[\d+\])?: (\*+ |Leaving)|^(srun|slurmstepd|mpirun)[\w-]*: |^npm (ERR!|error) |^error: command .* failed'
      - '^(Expected (behaviou?r|results?)|To reproduce|Additional context):?$|^(</\w+>)+$'
    match: ["##[error]Process completed with exit code 1.", "make: *** [all] Error 1", "Expected behavior"]
    no_match: ["Expected a tensor", "[Hint: holder_ should not be null.]"]

  # What a program prints after an error, by which sequel.py tells whether it got past it.
  does-without:
    patterns:
      - pattern: '\b${fallback}'
        not_preceded_by: '\b(try|consider|by|not|recommend|suggest|please|when|if|you( are)?) '
    match: ["apex not found, falling back to native amp", "Using the CPU instead."]
    no_match: ["Try using float32 instead.", "Set PYTORCH_ENABLE_MPS_FALLBACK=1 to use the CPU as a fallback"]

  tries-again:
    patterns: ['(^|[.,;:] )${retry}']
    match: ["Retrying in 5 s", "Bad image, skipping"]
    no_match: ["Gave up after retrying"]

  sign-of-work:
    patterns: ['${progress}.*', '\b100%\|.*', 'HTTP/[\d.]+" 20\d.*', '\brunning on (\w+ URL: +)?http.*|startup complete']
    match: ["step 1 loss 0.1", "Epoch 2/10", '"POST /v1/chat HTTP/1.1" 200 OK']
    no_match: ["batch_size: 4", " 41%|████  | 205/500"]

  # The same, where it shows that the message above is over. A library's own hints are indented, or open otherwise.
  program-goes-on:
    patterns: ['^${fallback}|^${retry}|^${progress}', '^\S.{0,80}(not (found|available|installed)|missing|unavailable)[.,;] ${fallback}']
    match: ["Falling back to the CPU", "step 1 loss 0.1", "apex not found, falling back to amp"]
    no_match: ["Try using float32 instead."]

  # The run is over, or the request has failed, so any work after this is another's.
  run-ends:
    patterns:
      - '^(\([\w.-]+\) ?)?(\[?[\w.-]+@[\w.-]+[: ].{0,200}[$#%]( |$)|(PS )?[A-Z]:\\[^>]*>|➜ )|^[$%!] ?[a-z.]|^>>>|^In \[\d|^python[\d.]* '
      - '\b(exiting|shutting down|aborted|terminat(ed|ing)|core dumped|killed|exit(ed)?( with)? (code|status)|exitcode|SIG[A-Z]{3,4})\b'
      - 'HTTP/[\d.]+" 5\d\d|\| 5\d\d \||^Prompt executed in'
    match: ["(venv) ann@box:~/work$ ls", "Worker exiting (pid: 7)", '"POST /v1/chat HTTP/1.1" 500']
    no_match: ["Loading the data set"]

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
