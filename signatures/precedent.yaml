version: 1

# When two issues show "the same error". Patterns are searched in the root error, written as "ClassName: message" on
# one line. A change here changes the keys, so raise KEY_VERSION in memory/identity.py with it.

# Errors that only pass on that another process, language or machine failed, beyond `aftermath` in common.yaml. Two
# reports of one are seldom the same problem, so they count most against a citation.
relayed:
  - '^(Py4J\w*|PythonException|GitCommandError|HDF5ExtError|EnforceNotMet|FatalError|RetryError|RayWorkerError)\b'
  - '^\w*(Build|Compil|Install|Unsatisfiable|ResolvePackage|Solver|Subprocess|CellExecution)\w*:'
  - 'non-?zero (exit|return)|exit(ed)? (with )?(code|status)|return ?code|command .{0,200}(failed|errored)'
  - 'build (aborted|failed|stopped)|(compilation|linking) (failed|terminated)|failed (building|to build) wheel'
  - 'raise[sd] an exception|error (has )?occurred (while|during|when)|see above|check the logs|segmentation fault'
  - '(unknown|unexpected|internal( server)?) (error|invariant)\b|went wrong'
  - '^\w+: (failed|unable) to (create|build|start|launch|initiali[sz]e|run) [a-z ]{0,40}(\.|$)'
  - 'following operation failed|exception encountered when calling|error (while |when )?(executing|calling)'
  - '(closed|terminated|ended|failed) with (status|code)|unexpectedly (closed|exited)|(closed|exited) unexpectedly'
  # Windows does not say which program it could not start
  - 'cannot find the file specified\W*$'
  # The network
  - '^\w*(Connection|Connect|Timeout|HTTP|URL|Retry|Response|Proxy|Rpc|gaierror|RemoteDisconnected)\w*(:|$)'
  - 'max retries|timed? ?out|connection (refused|reset|aborted|error|failed)|(not|n.t|unable to|failed to) connect\b'
  - '(status|error|response) code\W{1,3}[45]\d\d|request (to .{0,200})?failed|name or service not known|: EOF$'
  # A service has no record of the id that the reporter asked for
  - '(not|n.t) find \w+ with (id|name)\b|\bno \w+ with (id|name)\b|[0-9a-f-]{32}\W? (not found|does not exist)'

# Errors with many causes wherever they are raised.
vague:
  # Not installed, installed elsewhere, or not wanted at all
  - "no module named [^;]*$|missing optional dependency"
  # The versions decide, and keys leave numbers out
  - 'VersionConflict|driver version is insufficient|(found|have) version \S+,? but'
  # An earlier step found nothing, for a reason that this one cannot tell
  - '\b(is|are|was|were) empty\b|with size 0|zero-size|empty (sequence|iterable)|cannot be empty|contains NaN'
  # A file is missing from a place that the reporter chose
  - '(no such file or directory|not found|specified): \W?(/|[a-z]:)|[\s''"](/|[a-z]:)\S* (does not|doesn.t) exist'
  - '(not|n.t|unable to) (find|locate|open) .{0,80}\b(at|in|from):? \W?(\.?[/\\]|[a-z]:[/\\])|permission denied: \W?(/|[a-z]:)'
  # Whichever statement comes next reports these
  - 'out of memory|\bOOM\b|ResourceExhausted|MemoryError|(unable to|failed to|can.?t|cannot) allocate|bad_alloc'
  - 'device-side assert|illegal (memory access|instruction)|launch fail|CU(DNN|BLAS|SOLVER)_STATUS|NCCL'
  - 'killed (by|because)|failed to get convolution algorithm|maximum recursion depth|\binf or nan|nan loss|loss is nan'

# Python's everyday errors, where they name nothing. Only the failing statement tells one from another.
bare:
  - '^(Index|ZeroDivision|Syntax|Indentation|Tab)Error:|^KeyError: [-\d]|^\w+: $'
  - "^TypeError: ('\\w+' object is not|unsupported operand|expected str, bytes)"

# Other errors that any code can meet. They are told apart by where they are raised, and by the names in them.
generic:
  # Python
  - '^(Key|Name|UnboundLocal|Overflow|Unicode\w+|JSONDecode|Unpickling|Pickling|Parser|Scanner)Error:'
  - "'(NoneType|str|bytes|int|float|bool|list|tuple|dict|set|function|method|module|Tensor|numpy\\.\\w+)' object"
  - 'object (is not|does not support|cannot be interpreted)|has no len|unhashable type|not JSON serializable'
  - 'values to unpack|cannot unpack|unsupported operand|not supported between|can only concatenate|is not iterable'
  - 'invalid literal|could not convert|cannot (be )?convert|indices must be|argument must be|is not in list'
  - 'expected str, bytes|expected string or|bytes-like object|an integer is required|must be (str|real number|an? int)'
  - 'out of (range|(\w+ )?bound)|math domain error|larger than population|changed size during iteration|closed file'
  - '__(init|call|new)__\(\) takes|forward\(\) (takes|missing)|(can.?t|cannot) pickle [^l]'
  - 'can.t set attribute|not implemented|not all arguments converted|but expected one of|cannot interpret'
  # Files and the system
  - '^(FileNotFound|FileExists|Permission|IsADirectory|NotADirectory)Error:|\[(Errno|WinError) -?\d+\]'
  - 'does ?n.t exist|no such file|(not|n.t) (be )?(find|found|open|locate|read|load (the )?(file|model))|unable to (open|find|locate|load|read)'
  - '\bno (\S+ ){1,4}found|DLL load failed|not a valid checkpoint|is not a zip file|cannot identify image|invalid load key'
  # Arrays, tensors and tables
  - '\b(shapes?|sizes?|dimensions?|dims?|ndim|lengths?|axis|rank|broadcast\w*|indices|channels)\b'
  - 'same device|expected (object of|scalar|type|device|dtype|tensor)|(input|result) type|can.t convert'
  - 'state_?dict|from checkpoint|in checkpoint|inplace operation|require grad|backward through the graph|finished reduction'
  - 'should contain \d+ elements|must be in the range|does not match type'
  - 'non-empty|at least one array|no objects to|(truth|boolean) value of|array element with a sequence'
  - 'inconsistent numbers|0 sample|num_samples|number of items passed|ufunc|cannot cast|must (be fed|feed a value)'
  - 'OpenCV\(|Assertion failed|end of sequence|validation errors? for|graph execution error'

# Errors that name what is missing, and so stand alone. Any other needs six words to do so, and must not be generic.
naming:
  - 'cannot import name|is not a package|undefined symbol|cannot open shared object'

# Frames that are not the project's own, beside those of any installed package that does not have the repository's name.
libraries:
  - '(lib(64)?/python[\d.]*|((python|conda|forge)[^/]*|(envs|versions)/[^/]+|\.\.)/lib)/([\w.]+|(concurrent|multiprocessing|importlib|json|encodings|logging|urllib|http|asyncio|ctypes|collections|unittest|re)/.*)$'
  - '^<(frozen|decorator|__array_function__|template)'
  - '(^|/)(numpy|scipy|pandas|sklearn|skimage|matplotlib|PIL|cv2|imageio|h5py|tables|pyarrow|joblib|tqdm|ruamel|yaml)/'
  - '(-packages|^\W*)/?(torch|torchvision|tensorflow(_core)?|keras|jax|paddle|mxnet)/'
  - '-packages/(transformers|datasets|sqlalchemy|click|flask|werkzeug|requests|urllib3|botocore|pydantic|google|absl|IPython|six)\b'
