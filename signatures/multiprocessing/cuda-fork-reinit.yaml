id: cuda-fork-reinit
title: CUDA was used in a forked process
reply: comment
match:
  - message: 'Can.?(no)?t re.?initiali[sz]e CUDA in (a )?fork'
  - message: 'To use CUDA with multiprocessing\W{1,3}you must use'
  # A forked worker touched a tensor that was already on the GPU.
  - message: 'CUDA (runtime )?error ?(\(3\))?\W{1,3}initialization error|CUDA_ERROR_NOT_INITIALIZED|cudaErrorInitializationError'
    context: 'DataLoader worker|worker_loop|popen_fork|ForkPoolWorker|ForkProcess|Process Process-\d|\bfork(ed|ing)?\b'
overrides: [worker-exited]
# It is the one cure that an engine's user has.
ruled_out: 'VLLM_WORKER_MULTIPROC_METHOD'
cause: The parent process had already initialised CUDA when it forked, and CUDA cannot be used in such a child.
fixes:
  - text: With vLLM, set the environment variable `VLLM_WORKER_MULTIPROC_METHOD=spawn`.
    when: {context: 'vllm[/\\](engine|worker|v1|executor|entrypoints)|vllm serve|vllm\.entrypoints|from vllm import|VllmWorker|(use|using) vllm'}
  - text: Keep the dataset and `collate_fn` on the CPU and move each batch to the GPU in the main process, or set `num_workers=0`.
    presumes: pytorch
    when: {context: 'DataLoader worker|_utils[/\\]worker\.py|num.?workers'}
  - text: Start processes with `spawn`, by calling `multiprocessing.set_start_method("spawn")` first thing under `if __name__ == "__main__":`.
    presumes: python
    tried: 'set_start_method|(tried|already|switched to|changed? to)\b[^.\n]{0,30}spawn|设(成|置为|为) ?spawn'
  - text: Leave CUDA untouched until after the fork, and load the model in the child. Even asking whether a GPU is available can initialise CUDA.
sources:
  - 'pytorch: torch/cuda/__init__.py'
  - https://docs.vllm.ai/en/latest/design/multiprocessing/
examples:
  match:
    - "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
    - "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use Python 3.4+ and the 'spawn' start method"
    - |
      RuntimeError: Caught RuntimeError in DataLoader worker process 0.
      Original Traceback (most recent call last):
        File "data.py", line 12, in __getitem__
          return self.images[index]
      RuntimeError: CUDA error: initialization error
  no_match:
    - 'RuntimeError: CUDA error: initialization error'
    - 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'
