id: nan-inf
title: A loss or tensor contains NaN or infinity
reply: label
match:
  - message: 'probability tensor contains either|probabilities contain NaN|invalid multinomial distribution \((sum of prob|encountering prob)'
  - message: 'returned nan values in its \d|gradients from .?parameters.? is non-finite|input matrix contained non-finite values'
  - message: 'The parameter (logits|probs|loc|scale) has invalid values'
  - message: 'to satisfy the constraint .{0,120}but found invalid values'
    context: '[\[ ]-?(nan|inf)[,\]]'
  - message: 'range of \[.{0,30}(nan|inf).{0,30}is not finite'
  - message: 'Tensor had (NaN|Inf)( and (NaN|Inf))? values|(Nan|Infinity) in summary histogram|Model diverged with loss ?= ?NaN|Found Inf or NaN global norm'
  - type: NanLossDuringTrainingError
  - message: 'predictions must be .{0,200}\[\[?-?nan'
  - message: 'Input (\w+ )?contains (NaN|infinity)|must not contain infs or NaNs|matrix contains invalid numeric entries'
  - message: 'cannot convert float NaN to integer|invalid value \((nan|inf)\) encountered in'
  - message: 'Predicted boxes or scores contain Inf/NaN|Loss became infinite or NaN|Minimum loss scale reached|loss scale already at minimum'
  - message: 'A tensor with (all )?NaNs was produced|There are NAN or INF in|Operator \S+ output Tensor \S+ contains (NAN|Inf)'
  # Projects' own checks. Without an exception these words only describe training that went badly.
  - message: '^.{0,60}(\bloss\w* (is|was|became|becomes|contains?|has|=+) (an? )?(nan|inf\b|infinite|not finite|non-?finite)|\b(nan|infinite|non-?finite) (or \w+ )?(loss|gradient))'
    type: '\w*(Error|Exception)'
  - message: '^.{0,60}(\bnans? (values? )?(or inf\w* )?(was |were )?(detected|encountered|found)|(found|detected|encountered|contains?) (an? )?(inf or )?nans?\b)'
    type: '\w*(Error|Exception)'
cause: A NaN or an infinity reached an operation or check that refuses it. It came from the data or from an earlier computation.
fixes:
  - text: Add `--no-half-vae` to `COMMANDLINE_ARGS`, or use a VAE that was made for fp16.
    cause: This VAE overflows in half precision.
    when: {message: 'NaNs was produced in VAE'}
    sure: true
  - text: Turn on "Upcast cross attention layer to float32" in the settings, or add `--no-half` to `COMMANDLINE_ARGS`. If only one model or LoRA does this, that file is at fault.
    when: {message: 'NaNs was produced in Unet'}
    tried: 'no-half\b|upcast'
    sure: true
  - text: Load the model in `bfloat16` or `float32`. With a temperature near 0, pass `do_sample=False`.
    cause: The logits overflowed before sampling, most likely because the model runs in `float16`.
    when: {message: 'probability tensor contains', context: '\b(fp16|float16)\b|\.half\(\)'}
    tried: 'bf16|bfloat16'
    sure: true
  - text: Check the inputs and labels for NaN and infinity, for example with `np.isfinite(x).all()`, and look for a division by zero or a logarithm of zero.
    presumes: python
  - text: If it appears during training, lower the learning rate and clip the gradients.
    when: {context: 'train|\bloss|epoch'}
    tried: '(lower|reduc|decreas|smaller)\w* .{0,20}(learning.?rate|\blr\b)'
  - text: '`float16` overflows above 65,504. Try `bfloat16` or `float32`.'
    when: {context: 'fp16|float16|\bhalf\b|\bamp\b|mixed.precision|probability tensor'}
    tried: '(tried|switch\w*|chang\w+) .{0,30}(bf16|bfloat16|fp32|float32)'
  - text: To find the first operation whose gradient is NaN, run once with `torch.autograd.set_detect_anomaly(True)`.
    presumes: [python, pytorch]
    when: {context: '\.backward\('}
    tried: 'detect.?anomaly'
sources:
  - 'pytorch: torch/autograd/anomaly_mode.py'
examples:
  match:
    - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    - "ValueError: Input contains NaN, infinity or a value too large for dtype('float32')."
    - "RuntimeError: Function 'SqrtBackward0' returned nan values in its 0th output."
    - 'InvalidArgumentError: total : Tensor had NaN values [Op:CheckNumerics]'
    - 'FloatingPointError: Loss became infinite or NaN at iteration=40!'
    - 'RuntimeError: the loss is NaN, giving up'
  no_match:
    - 'After ten epochs my loss is nan. Which learning rate did you use?'
    - 'KeyError: nan'
    - 'RuntimeWarning: invalid value encountered in divide'
