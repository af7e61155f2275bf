id: host-oom
title: The process could not get more RAM
reply: comment
match:
  - type: '_?(Array)?MemoryError'
  - message: '(^|[^a-z.])_?(Array)?MemoryError'
  - message: 'Unable to allocate [\d.]+ ?([KMGTPE]i?B|bytes) for an array|Unable to allocate array with shape'
  - message: "DefaultCPUAllocator: (can.?t allocate|not enough) memory|not enough memory: you tried to allocate"
  - message: '\[Err\w{2,3} 12\]|Cannot allocate memory \(12\)|WinError 8\]'
  - type: 'OSError|RuntimeError'
    message: 'Cannot allocate memory|std::bad_alloc|bad allocation'
  - message: "instance of .std::bad_alloc"
  - message: 'OOM when allocating tensor.{0,200}by allocator (mkl)?cpu'
  - message: '\(-4: ?Insufficient memory\) Failed to allocate|C error: out of memory'
  - message: 'killed due to the node running low on memory'
unless:
  - message: 'on GPU|CUDA (error|out of)|cuMem|cudaError|\brmm\b|static TLS block'
  # MicroPython's heap
  - message: 'memory allocation failed, allocating'
  - context: 'micropython|maixpy|circuitpython'
overrides: [worker-exited, worker-oom-killed]
ruled_out:
  - '\b(plenty|lots?|hundreds) of (free )?(ram|memory|space|gb)|\b(have|has|is|despite|with) (more than )?(enough|sufficient) (free )?(ram|memory)|(ram|memory) (is|was) (not|never|far from) full|memory leak|内存(充足|足够|够用|还有很多|泄[漏露])'
  # The reporter knows that it does not fit, and asks what would or says why.
  - context: '\b(minimum|recommended) (memory|ram|hardware|requirement)|\bhow much (memory|ram)|\b(ram|memory) really not enough'
  - '\bi (guess|think|suspect|understand|know)\b|\btoo (big|large) to\b|\b(takes|took|uses|used|consumes) (up )?(\w+ ){0,2}\d+ ?G|\bswap\b'
  # The limit on mappings, not RAM.
  - message: 'Memory mapping file failed|\bmmap\b'
cause: The process asked for more main memory (RAM, not GPU memory) than the system would give it.
fixes:
  - text: Repeat the command with `--no-cache-dir`.
    cause: pip holds a whole download in RAM while it caches it, and this one did not fit.
    when: {frame: '\bpip/(_vendor|_internal|download)'}
    tried: 'no-cache-dir'
    sure: true
  - text: Use a 64-bit Python.
    cause: This Python is a 32-bit one, which can use only 2 GB however much RAM there is.
    when: {context: 'Python3\d+-32\b|32 bit \(Intel\)'}
    sure: true
  - text: If the size in the message is far beyond what your data should need, check the shapes. An unintended broadcast or a sparse matrix made dense is the usual reason.
    when: {message: 'allocate ([\d.]+ ?[TPE]iB|\d{2,}(\.\d*)? ?Gi?B|\d{11,} bytes)'}
  - text: Lower `num_workers`, since each worker can end up with its own copy of the data.
    presumes: pytorch
    when: {context: 'dataloader\.py|DataLoader worker|num.?workers'}
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: Raise the container's memory limit, with `--memory` or in Docker Desktop's settings.
    presumes: own-machine
    when: {installation: docker}
  - text: Load a smaller or quantised model.
    when: &loading {frame: ' in (from_pretrained|load_model|load_state_dict|load_checkpoint\w*|load_tensor):'}
  - text: Use a smaller batch, and turn off any option that caches the dataset in RAM.
    presumes: training
    unless: [*loading, &installer {frame: '\b(pip|conda)/(_vendor|_internal|download|core|gateways)'}]
    tried: '(reduc|lower|decreas|halv|smaller)\w*[^.\n]{0,15}batch|batch.?size\W{0,4}(of |to |is )?1\b'
  - text: Give it less data at once, such as a smaller input or one part at a time.
    unless: [*loading, *installer]
    tried: 'small (files?|data|inputs?|images?)|(reduc|smaller)\w* .{0,15}(data|input|images?)'
  - text: Close other programs, or add swap (on Windows, enlarge the paging file).
    presumes: own-machine
    tried: '(add|increas|enlarg)\w* .{0,20}(swap|pag\w+ ?file|virtual memory)'
sources:
  - 'numpy: numpy/_core/_exceptions.py'
examples:
  match:
    - 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate 11.2 GiB for an array with shape (10000, 224, 224, 3) and data type float64'
    - "RuntimeError: [enforce fail at alloc_cpu.cpp:75] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 8589934592 bytes."
    - 'RuntimeError: [enforce fail at alloc_cpu.cpp:114] data. DefaultCPUAllocator: not enough memory: you tried to allocate 1048576 bytes.'
    - 'OSError: [Errno 12] Cannot allocate memory'
    - |
      File "prepare.py", line 9, in <module>
        images = np.array(images)
      MemoryError
  no_match:
    - 'java.lang.OutOfMemoryError: Java heap space'
    - 'OSError: libgomp.so.1: cannot allocate memory in static TLS block'
    - 'pycuda._driver.MemoryError: cuMemAlloc failed: out of memory'
