id: gpu-oom
title: The GPU ran out of memory
reply: comment
match:
  - message: '(CUDA|HIP|XPU|MPS backend)\W{0,3}(error\W{0,3})?out.of.memory'
  - message: '(cuda|hip)\w{0,12}( runtime| driver)? (error|failure|failed|exception)\b.{0,20}out of memory|Triton Error \[\w+\]: out of memory'
  - message: 'error=2 : out of memory|out of memory at \S{0,200}THC|(CUDA|HIP)_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation|hipErrorOutOfMemory'
  - message: 'CUDA ?内存不足|显存(不足|不够|溢出|爆了)|爆显存'
  - message: 'Tried to allocate [\d.]+ ?[KMG]iB.{0,6}GPU'
  - type: '(torch|cupy)(\.\w+)*\.OutOfMemoryError'
  - message: 'torch\.(cuda\.)?OutOfMemoryError|Allocation on device( \d+ would exceed allowed memory|\W*$| This error means)'
  - message: 'Out of memory allocating [\d,]+ bytes \(allocated so far|cuMemAlloc\w* failed: out of memory'
  # TensorFlow and JAX
  - message: 'OOM when allocating tensor|Dst tensor is not initialized|CUDNN failed to allocate the scratch space'
  - message: 'RESOURCE.EXHAUSTED\W{1,3}(Out of memory|Failed to allocate|OOM)|Out of memory while trying to allocate'
  - type: ResourceExhaustedError
    message: '^$|failed to allocate memory|Graph execution error'
  # Paddle, ONNX Runtime and vLLM
  - message: 'Out of memory error on GPU|Cannot (malloc|allocate) [\d.]+ ?[KMG]?B (GPU )?memory on GPU'
  - message: 'BFCArena.{0,200}Failed to allocate memory for requested buffer'
    context: 'CUDAExecutionProvider|onnxruntime.gpu'
  - message: 'Free memory on device .{0,60}is less than desired GPU memory utilization'
  # Level Zero, Vulkan, OpenCL and DirectML
  - message: '(UR|ZE)_RESULT_ERROR_OUT_OF_DEVICE_MEMORY|VK_ERROR_OUT_OF_DEVICE_MEMORY|ErrorOutOfDeviceMemory'
  - message: 'MEM_OBJECT_ALLOCATION_FAILURE|There is not enough GPU video memory available'
unless:
  - message: 'by allocator (mkl)?cpu|cuda_host_bfc|gpu_host_bfc|Too many open files|No space left|quota|memory space (hbm|vmem)'
  # The driver says this when it cannot start at all.
  - output: 'call to cuInit\W+(RESOURCE_EXHAUSTED|CUDA_ERROR_OUT_OF_MEMORY)'
  # TensorFlow logs this and retries with less, so it explains no ordinary exception.
  - message: 'failed to alloc.{0,80}CUDA_ERROR_OUT_OF_MEMORY'
    output: '^[\w.]*(Type|Value|Key|Index|Attribute|Name|Import|NotFound|Assertion|InvalidArgument|Permission|Exists|OS|IO|EOF|code|Division|ickling)Error\b'
  # It is supposed, or denied.
  - message: '(如果|若|避免|防止|以免|担心|会不会|不是|并非|不存在|没有|不会).{0,12}(显存(不足|不够|溢出)|爆显存)'
overrides: [cudnn-failure, cublas-failure, nccl-error, nccl-timeout, worker-exited]
ruled_out:
  # The message shows room for what was asked, so something other than the card's size is at fault.
  - message: 'allocate [\d.]+ [KM]iB.{0,120}[ ;][\d.]+ GiB (is )?free|allocate \d\.\d+ GiB.{0,120}[ ;]\d\d+\.\d+ GiB (is )?free'
  - message: '\b0 bytes already allocated; (0 bytes reserved|[\d.]+ GiB free)'
  - '\b(despite|although|though|but|yet|with)\b[^.\n]{0,30}\b(sufficient|plenty of|(have|has|is|having) enough) (free )?(gpu |video )?(memory|vram)'
  - 'should (easily )?fit|memory leak|显存(充足|足够|够用|还有很多|泄[漏露])'
  # The reporter knows that it does not fit, and asks what would.
  - context: '\b(minimum|recommended) (gpu |video )?(memory|vram|hardware|requirement)|\bhow much (gpu |video )?(memory|vram)|can it be trained|最大支持|多[少大]显存|符合预期'
  # They have seen it fit, or have a reason of their own, so the general steps miss.
  - '\b(runs?|works?|worked|ran) (fine|well)\b|\bi (understand|know)\b|\bsmaller batch.{0,20} works|\bincreas\w+ (the )?batch'
cause: This step needed more GPU memory than was free.
fixes:
  - text: Lower `gpu_memory_utilization` (`--gpu-memory-utilization`) below the share that the message shows to be free, or stop the other process that holds the GPU. A shorter context does not help here.
    cause: vLLM claims a fixed share of the whole GPU when it starts, and less than that is free.
    when: {message: 'less than desired GPU memory utilization'}
    sure: true
  - text: Find what holds the GPU with `nvidia-smi`, and stop it if it is yours or choose another GPU with `CUDA_VISIBLE_DEVICES`. It may be an earlier run, or this run's other processes all using the same GPU.
    presumes: shell
    cause: By the message, this process holds little of the GPU's memory and almost none is free, so other processes most likely hold the rest.
    when: {message: 'CUDA out of memory.{0,80}\b([6-9]|\d\d+)\.\d+ GiB (total capacity; [\d.]+ (MiB|KiB|bytes) already allocated; [\d.]+ (MiB|KiB|bytes) free|of which [\d.]+ (MiB|KiB|bytes) is free.{0,400}allocated memory [\d.]+ (MiB|KiB|bytes) is)'}
    tried: &alone 'no other (process|program|job)|nothing else (is )?(running|using)|reboot|restarted (my|the) (pc|computer|machine)|nvidia-smi\W{0,2} ?(shows|says|reports)|没有其[他它](进程|程序)'
    sure: true
  - text: Lower `--mem-fraction-static`, for example to 0.8 or 0.7.
    when: &sglang {frame: 'sglang/'}
    tried: '(tried|lowered|reduced|decreased)\b[^.\n]{0,25}mem.fraction'
  - text: If it fails on long prompts, lower `--chunked-prefill-size`.
    when: *sglang
  - text: If the weights alone do not fit, spread them over more GPUs with `--tp`.
    when: *sglang
  - text: Spread the model over more GPUs with `tensor_parallel_size`, or load a smaller or more quantised version of it.
    cause: It ran out while vLLM was loading the weights, so a shorter context does not help.
    when: {frame: 'vllm/.* in (create_weights|_?initialize_model):'}
    unless: *sglang
    sure: true
  - text: Lower `max_model_len` and `max_num_seqs`.
    when: &vllm {context: 'vllm[/\\](engine|worker|v1|model_executor|entrypoints|executor)|vllm serve|vllm\.entrypoints|from vllm import|\b(use|using|with|but|in) vllm\b'}
    unless: *sglang
  - text: Lower `gpu_memory_utilization`, for example to 0.8, which leaves more room beside the KV cache.
    when: *vllm
    unless: *sglang
  - text: Set `enforce_eager=True` (`--enforce-eager`), which saves the memory of CUDA graphs.
    when: *vllm
    unless: [*sglang, {context: 'enforce.eager(=True| |$)'}]
  - text: Lower the context length (`num_ctx` in Ollama, `--ctx-size` in llama.cpp), or put fewer layers on the GPU (`num_gpu`, `--n-gpu-layers`).
    when: &ggml {context: '\bollama|llama[._-]cpp|\bggml'}
    unless: {message: 'torch|Tried to allocate'}
  - text: Lower the resolution, the number of frames or the batch size, decode with `VAE Decode (Tiled)`, or load a smaller version of the model (fp8 or GGUF).
    when: &comfy {context: 'ComfyUI Error Report|comfyui[/\\](execution|nodes)\.py|[/\\]comfy[/\\]|\bKSampler'}
  - text: Add `--medvram` or `--lowvram` to `COMMANDLINE_ARGS`.
    when: {frame: 'modules/(processing|call_queue|sd_\w+)\.py'}
    tried: '--(med|low)vram'
  - text: Run evaluation under `with torch.no_grad():`, and with no larger batch than training. Otherwise every batch's graph stays in memory.
    presumes: [python, pytorch]
    when: {frame: '(?-i: in (run_|do_)?(val|valid|validate|validation|eval|evaluate|evaluation|test)(_\w+)?:)'}
    unless: [{frame: 'decorate_(context|no_grad)|tensorflow|keras|paddle|jax|vllm/|sglang/|transformers/trainer'}, {message: 'OOM when allocating'}]
    tried: 'no_grad|inference_mode'
  - text: Check that evaluation runs under `with torch.no_grad():`, and that it uses no larger batch than training.
    presumes: [python, pytorch]
    when: {message: 'CUDA.{0,9}out of memory', context: '\A.*\b(validat|evaluat)|\b(when|during|at|in) (it meets |the )?(validation|evaluation|test(ing)?)[ ,]'}
    unless: {frame: 'decorate_(context|no_grad)|vllm/|sglang/|(?-i: in (run_|do_)?(val|eval|test))'}
    tried: 'no_grad|inference_mode'
  - text: If memory grows from step to step, look for tensors or models that are kept. Store `loss.item()` or `tensor.detach()`, and `del` a model that is finished with.
    presumes: pytorch
    when: {message: '(CUDA|HIP|XPU) out of memory', context: 'memory (usage |use )?(keeps |gradually |slowly )?(grow|increas|accumulat)|after (a few|several|some|\d+) (epochs|iterations|steps|batches)|显存.{0,6}(增加|增长|上涨)'}
    unless: [*sglang, *vllm, *comfy]
    tried: 'no_grad|\.detach\(|\.item\('
  - text: Use a smaller batch.
    presumes: shell
    unless:
      - &loading {frame: ' in (from_pretrained|load_model|_load_state_dict\w*|_cuda_deserialize|_apply):'}
      - *sglang
      - *vllm
      - *ggml
      - *comfy
    tried: '(reduc|lower|decreas|halv|smaller|chang)\w*[^.\n]{0,15}batch|(tried|even|already)\b[^.\n]{0,25}batch.?size|batch.?size[^.\n]{0,25}\b(reduc|lower|decreas)|batch(.?size)?\W{0,4}(of |to |is |[设改调]置?[成为到]了?|为)?1\b|(调小|减小|降低|改小).{0,4}batch|batch.?size.{0,6}(调小|改小|减小)'
  - text: Use smaller inputs, such as images of a lower resolution or shorter sequences.
    unless: [*loading, *sglang, *vllm, *ggml, *comfy]
    tried: '(reduc|lower|decreas|smaller|shorter)\w*[^.\n]{0,15}(resolution|im(a?ge?)s?.?size|images|sequence|length)|(调小|减小|降低).{0,4}(分辨率|尺寸)'
  - text: Load the model in half precision or quantised, or choose a smaller one.
    presumes: shell
    unless: [{context: 'load_in_(4bit|low_bit)|\b(int4|4.?bit|awq|gptq)\b'}, {frame: 'backward|optim|\bfit(_generator)?\b|train\w*\.py'}]
  - text: JAX reserves 75% of the GPU at start. If it shares the GPU with TensorFlow or another process, set `XLA_PYTHON_CLIENT_PREALLOCATE=false`.
    when: {context: 'jaxlib\.|jax[/.](_src|errors)'}
    unless: {message: 'allocate \d{11,} bytes'}
    tried: 'XLA_PYTHON_CLIENT_PREALLOCATE'
  - text: Run `nvidia-smi` before starting, and close other programs or old notebook kernels that hold GPU memory.
    presumes: shell
    when: {accelerator: cuda}
    unless: {message: '_RESULT_ERROR|DeviceMemory|DEVICE_MEMORY|MEM_OBJECT|video memory'}
    tried: *alone
sources:
  - https://docs.jax.dev/en/latest/gpu_memory_allocation.html
  - 'vllm: docs/configuration/conserving_memory.md'
  - 'sglang: srt/server_args.py'
examples:
  match:
    - 'RuntimeError：CUDA 内存不足。尝试分配 2.00 GiB'
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 7.79 GiB of which 90.00 MiB is free.'
    - 'RuntimeError: cuda runtime error (2) : out of memory at /pytorch/aten/src/THC/generic/THCStorage.cu:58'
    - 'RuntimeError: CUDA error: out of memory'
    - 'RuntimeError: MPS backend out of memory (MPS allocated: 8.50 GB, other allocations: 500.00 MB, max allowed: 9.07 GB).'
    - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,256,56,56] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc'
    - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 4294967296 bytes.'
    - 'cupy.cuda.memory.OutOfMemoryError: Out of memory allocating 4,000,000,000 bytes (allocated so far: 0 bytes).'
    - 'MemoryError: (ResourceExhausted) Out of memory error on GPU 0. Cannot allocate 1.000000GB memory on GPU 0'
    - 'RuntimeError: UR backend failed. UR backend returns:39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)'
    - '训练时提示显存不足，怎么办'
  no_match:
    - 'java.lang.OutOfMemoryError: Java heap space'
    - 'google.api_core.exceptions.ResourceExhausted: 429 Quota exceeded'
    - 'ResourceExhaustedError: OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'
    - 'W tensorflow/core/common_runtime/bfc_allocator.cc:245] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB. The caller indicates that this is not a failure'
    - '如果显存不足，可以用多卡吗'
