id: context-too-long
title: The sequence is longer than the model or its KV cache allows
reply: label
match:
  - message: "maximum context length is \\d|context.length.exceeded|exceeds? (the )?(model.s )?(available |max(imum)? )?context (window|length|size)"
  - message: 'max seq len .{0,60}(larger than|KV cache)|maximum number of tokens that can be stored in KV cache'
  - message: 'No available memory for the cache blocks|larger than the available KV cache memory'
  - message: 'max.model.len \(\d+\) is greater than the derived'
  - message: '(prompt|input) .{0,60}(longer than|too long.{0,30}) (the )?(max(imum)? model length|model.s context length)|prompt is too long: \d+ tokens'
  - message: 'Cannot forward sequence of length|Input length of (decoder_)?input_ids is \d+, but .?max_length'
  - message: 'inputs.? (tokens \+ .max_new_tokens.? must be <=|must have less than \d+ tokens)'
  # The tokenizer only warns; the position table fails later.
  - message: 'size of tensor a \(\d+\) must match the size of tensor b \((512|1024|2048|77)\)|expanded size of the tensor \(\d+\) must match the existing size \(51[24]\)|index out of range in self'
    context: 'sequence length is longer than the specified maximum sequence length'
overrides: [shape-mismatch, index-out-of-range]
ruled_out: '\b(despite|although|though|but)\b[^.\n]{0,40}\b(sufficient|enough|plenty|more memory)|memory[^.\n]{0,20}(calculat|estimat|profil)\w+[^.\n]{0,20}(wrong|incorrect|buggy)'
cause: The input plus the tokens to generate exceed the model's limit, or the KV cache for the configured length does not fit in GPU memory.
fixes:
  - text: Set `max_model_len` (`--max-model-len`) to $value.
    cause: The KV cache for one sequence of the model's full length does not fit in the GPU memory that the weights leave free.
    values:
      'stored in KV cache \((\d+)\)': $1 or less, which is what fits
      'estimated maximum model length is (\d+)': $1 or less, which is what fits
      'stored in KV cache|available KV cache memory|memory for the cache blocks': a lower value, such as 4096
    tried: '(tried|lower\w+|reduc\w+|decreas\w+|smaller)\b[^.\n]{0,25}max.model.len'
    sure: true
  - text: Raise `gpu_memory_utilization`, to at most about 0.95.
    when: &cache {message: 'stored in KV cache|available KV cache memory|memory for the cache blocks'}
    tried: 'gpu.memory.utilization\W{1,3}(0?\.9[5-9]|1)\b|(tried|increas|rais)\w*[^.\n]{0,25}gpu.memory.utilization'
    sure: true
  - text: Make room for the cache by spreading the model over more GPUs with `tensor_parallel_size`, or by using a quantised one.
    when: *cache
    sure: true
  - text: Lower `max_model_len` to the derived limit in the message. Going beyond it needs the RoPE scaling that the model's card describes.
    when: {message: 'greater than the derived'}
    sure: true
    tried: 'rope|yarn'
  - text: Ask for fewer new tokens, since they count towards the limit too.
    when: {message: 'max.(new.)?tokens|(in|for) the completion'}
  - text: Shorten or split long inputs, or use a model with a longer context if you need them whole.
sources:
  - https://docs.vllm.ai/en/v0.9.1/configuration/optimization.html
  - 'vllm: docs/configuration/conserving_memory.md'
examples:
  match:
    - "ValueError: The model's max seq len (65536) is larger than the maximum number of tokens that can be stored in KV cache (20480)."
    - "openai.BadRequestError: This model's maximum context length is 4096 tokens. However, you requested 5000 tokens."
    - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
    - 'ValueError: The decoder prompt (length 5000) is longer than the maximum model length of 4096.'
    - 'ValueError: Requested tokens (700) exceed context window of 512'
  no_match:
    - 'OSError: [Errno 36] File name too long'
    - 'Token indices sequence length is longer than the specified maximum sequence length for this model (600 > 512).'
