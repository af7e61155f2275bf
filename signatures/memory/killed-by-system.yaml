id: killed-by-system
title: The process was killed
reply: comment
tfidf: false
fallback: true
match:
  - message: '^(Killed|已杀死)$|\bline \d+: \d+ Killed |^(zsh: killed|\[\d\] \d+ killed) |(it/s|s/it)\] ?Killed$'
  - message: 'exitcode ?: -9\b|died with .?Signals\.SIGKILL|terminated with signal SIGKILL|exits with return code = -9\b|interrupted by signal 9: ?SIGKILL'
  - message: '(exit(ed)? (with )?(code|status):? 137|non-zero code: 137)\b|Reason: OOMKilled|OOMKilled\W{1,4}true|Out of memory: Kill(ed)? process \d|Killed signal terminated program cc1plus'
unless:
  # A launcher kills the other processes when one has raised an error.
  - output: '^(\w+\.)*(Runtime|Value|Type|Key|Index|Attribute|Assertion|Import|ModuleNotFound|FileNotFound|OutOfMemory)Error: '
ruled_out:
  - '\b(plenty|lots?) of (free )?(ram|memory)|\b(have|has|is|despite) (enough|sufficient) (free )?(ram|memory)|\bkill -9|\bi (killed|stopped) |内存(充足|足够|够用)'
  # A supervisor kills what is left once one process has crashed.
  - context: 'segfault|Segmentation fault|SIGSEGV|\bray (start|cluster)'
cause: >-
  The process received SIGKILL. That usually comes from the kernel when RAM, or a container's or job's memory limit,
  runs out. It is not about GPU memory.
fixes:
  - text: 'Compile fewer files at once: set `MAX_JOBS=2`, or use `make -j2`.'
    cause: The compiler was killed, which usually means that its parallel jobs used up the RAM.
    when: {context: 'cc1plus|ninja: build stopped|nvcc.{0,200}Killed'}
    tried: 'MAX_JOBS'
    sure: true
  - text: Repeat the command with `--no-cache-dir`, since pip holds a whole download in RAM while it caches it.
    when: {context: '(?s)(Downloading|Collecting) (torch|tensorflow|nvidia).{0,300}Killed'}
    tried: 'no-cache-dir'
    sure: true
  - text: Raise the container's memory limit, with `--memory` or in Docker Desktop's settings.
    presumes: own-machine
    when: {context: 'docker'}
    tried: '--memory|(increas|rais)\w+[^.\n]{0,20}memory'
  - text: Raise WSL's limit with `memory=` in `.wslconfig`. By default it gets half of the RAM.
    when: {context: '\bwsl'}
    tried: 'wslconfig'
  - text: Ask Slurm for more memory with `--mem`.
    when: {context: 'slurm|sbatch|\bsrun\b'}
  - text: 'Use less RAM: a smaller model or input, fewer workers or processes, or less data loaded at once.'
    presumes: shell
    unless: {context: 'Collecting package metadata|Solving environment'}
  - text: Confirm the cause with `sudo dmesg | grep -i "killed process"`, and if it is there, add RAM or swap.
    presumes: own-machine
    when: {os: linux}
    tried: 'dmesg|oom.?kill'
sources:
  - https://docs.docker.com/engine/containers/resource_constraints/
examples:
  match:
    - |
      ```
      Loading checkpoint shards:  50%
      Killed
      ```
    - "subprocess.CalledProcessError: Command '['python', 'train.py']' died with <Signals.SIGKILL: 9>."
    - 'worker-1 exited with code 137'
  no_match:
    - 'I killed the process after an hour.'
    - 'RuntimeError: DataLoader worker (pid 12) is killed by signal: Killed.'
