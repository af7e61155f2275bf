version: 1

# A label takes the colour of its signature's family, which is the folder that the signature is in.
families:
  api: {colour: '0052cc'}
  checkpoint: {colour: '0e8a16'}
  cuda: {colour: '76b900'}
  data: {colour: 'c2e0c6'}
  dataloader: {colour: '1d76db'}
  distributed: {colour: '5319e7'}
  install: {colour: 'fbca04'}
  memory: {colour: 'd93f0b'}
  multiprocessing: {colour: '006b75'}
  network: {colour: 'c5def5'}
  process: {colour: 'b60205'}
  project: {colour: 'bfd4f2'}  # A repository's own signatures.
  system: {colour: 'd4c5f9'}
  tensor: {colour: 'e99695'}
  versions: {colour: 'f9d0c4'}

# Exceptions that only say that something else failed. They are the root cause only when a report has no other.
# Each pattern is searched in "ClassName: message", followed by a line "in PATH" for the innermost frame.
aftermath:
  # Launchers and subprocesses
  - '^(CalledProcessError|ChildFailedError|ProcessExitedException|ProcessRaisedException|SignalException|ShellCommandException):'
  - '^(ChildProcessError|BrokenProcessPool|TerminatedWorkerError|_?RemoteTraceback|RayTaskError|RayActorError|ActorDiedError):'
  - '^\w+: \s*(-- Process \d+ terminated|process \d+ terminated with)'
  - '^CondaEnvException: Pip failed'
  - '^\w+: .{0,300}(Traceback \(most recent|stderr:\s*$)'
  - '^RuntimeError: Error (compiling objects for extension|building extension)'
  - '^(RetryError: RetryError\[|HaltServer:)|^RuntimeError: Error raised in subprocess:'
  - '^\w+: .{0,80}(failed|error|died|crashed)\W{1,3}(Please )?(check|see) (the )?(\w+ )?(logs?|output|console)\b'
  # JAX, of the frames that it hid
  - '^(SimplifiedTraceback|UnfilteredStackTrace|JaxStackTraceBeforeTransformation):'
  # The other end of a pipe
  - '^(BrokenPipeError|EOFError): *($|\[Errno 32\]|\[WinError|Ran out of input)'
  - '^(ConnectionResetError|ConnectionRefusedError|FileNotFoundError):.*\nin .*/multiprocessing/connection\.py'
  - '^PermissionError: \[WinError 5\].*\nin .*/multiprocessing/'
  - '^\w+: .{0,120}(Connection (closed|reset) by peer|Timed out after \d+ seconds waiting for clients)'
  # DataLoader and DataParallel
  - '^\w+: Caught \w+ in (DataLoader worker|replica|pin memory)'
  - '^RuntimeError: (DataLoader .{0,80}(exit(ed)? unexpectedly|signal: Unknown)|Pin memory thread exited)'
  # Inference servers
  - '^(AsyncEngineDeadError|EngineDeadError|MQEngineDeadError|MQClientClosedError|EngineGenerateError):'
  - '^\w+: (Engine (process|core) (failed to start|initialization failed)|Engine loop has died|WorkerProc initialization failed)'
  - '^\w+: .{0,120}(See (the )?(above |previous )?(stack ?traces?|tracebacks?|root cause|logs?)|look up to see its traceback\):?\s*$)'
  # TensorFlow and Paddle, around the exception that they quote
  - '^\w+: in (user|transformed|converted) code'
  - '^FatalError: .?Termination signal'
  # Control flow and containers of other exceptions
  - '^(Empty|CancelledError|StopIteration|StopAsyncIteration|KeyboardInterrupt|SystemExit|GeneratorExit|WouldBlock|_FallbackException):'
  - '^(Base)?ExceptionGroup:'
  - "^AttributeError: .{0,80}has no attribute '_?render_traceback"

# The ids of the first release. A repository that gives one of them new conditions still inherits its advice. Any other
# id may have been a repository's own before it was ours, so an entry with conditions under it stands alone.
first_ids: [
  backward-twice, batchnorm-single-sample, checkpoint-corrupt, collate-size-mismatch, context-too-long, cublas-failure,
  cuda-build-mismatch, cuda-checkpoint-on-cpu, cuda-device-assert, cuda-driver-too-old, cuda-fork-reinit,
  cuda-home-missing, cuda-illegal-access, cuda-invalid-device, cuda-ipc-unsupported, cuda-library-missing,
  cuda-no-kernel-image, cuda-tensor-to-numpy, cudnn-failure, ddp-unused-parameters, device-mismatch, download-failed,
  dtype-mismatch, empty-dataset, extension-abi-mismatch, extension-not-built, framework-api-moved, glibcxx-missing,
  gpu-oom, half-on-cpu, headless-display, hf-gated-repo, hf-model-path, hf-unknown-architecture, hf-unreachable,
  histogram-bins-memory, host-oom, image-read-failed, index-out-of-range, inplace-autograd, keras-deserialise,
  keras-input-shape, libgl-missing, local-rank-argument, nan-inf, nccl-error, nccl-timeout, nccl-unavailable,
  no-gpu-visible, no-grad-fn, numpy-abi, numpy-removed-alias, old-torch-idiom, op-unsupported, openmp-duplicate,
  package-not-installed, pickle-4gib, pickle-local-object, port-in-use, process-group-missing, protobuf-descriptors,
  ragged-array, shape-mismatch, shared-library-missing, shm-exhaustion, spawn-main-guard, state-dict-mismatch,
  text-encoding, tf-checkpoint-restore, tf-graph-eager, tf1-api-on-tf2, too-many-open-files, torch-without-cuda,
  torchvision-mismatch, weights-only-load, windows-dll-load, windows-paging-file, worker-exited, worker-oom-killed,
  worker-segfault
]
