id: state-dict-mismatch
title: The checkpoint does not fit the model
reply: label
match:
  - message: 'Errors? ?(\(s\))? (in|when|while) loading state.?dict'
  - message: '(Missing|Unexpected) key ?(s|\(s\))? in state.?dict|unexpected key \W{1,2}[\w.]{1,200}\W{1,2} in state.?dict'
  - message: 'size mismatch for \S*\w\.(\w*weight\w*|bias|running.?\w+)|copying a param (with shape|of torch)|the shape in current model is'
  - message: 'While copying the parameter named|loaded state dict (contains a parameter group|has a different number of parameter groups)'
  # A paste cut off after the line that raises it.
  - frame: 'in load_state_dict: raise RuntimeError\(.?Error\(s\) in loading'
  # Transformers, Diffusers, Accelerate
  - message: 'Trying to set a tensor of shape .{0,200}which has shape|You set .?ignore.?mismatched.?sizes.? to .?False'
  - message: 'Cannot load .{0,300}because (\S+ expected shape|the following keys are missing)'
  - message: 'The state dictionary of the model you are (trying|training) to load is corrupted'
  # vLLM and distributed checkpoints
  - message: 'Attempted to load weight \(.{0,60}into parameter|Following weights were not initialized from checkpoint|There is no module or parameter named'
  - message: 'Missing key in checkpoint state.?dict|Size mismatch between saved torch\.Size'
  - type: AssertionError
    frame: 'weight_loader\w*: assert \S+\.(shape|size\(\)) == loaded_weight\.'
  # ComfyUI tells a model's kind by its keys.
  - message: 'Could not detect model type of'
  # Paddle
  - message: 'Variable Shape not match, Variable|Shape not matching: the Program requires a parameter'
overrides: [shape-mismatch]
cause: The names or shapes of the saved weights differ from those of the model that was built to receive them.
fixes:
  - text: Update ComfyUI and its node packs, then check that the file is in the loader, and under the `type`, that the model's own workflow uses.
    cause: This ComfyUI most likely predates the model, or the file was given to a loader for another kind of model.
    when: {context: 'comfy[/\\](sd|sd1_clip|model_base|controlnet|clip_vision)\.py|(CLIP|VAE|UNET|Checkpoint|ControlNet)Loader|Could not detect model type of'}
    sure: true
  - text: >-
      Strip the prefix before loading, with `{k.removeprefix("$value"): v for k, v in state.items()}` (Python 3.9 or
      later).
    cause: The weights were saved from a wrapped model (`DataParallel`, DDP or `torch.compile`), which puts a prefix on every name.
    values: {'Unexpected key.{0,30}state.?dict: \W{1,2}module\.|unexpected key \W{1,2}module\.': module., 'Unexpected key.{0,30}state.?dict: \W_orig_mod\.': _orig_mod.}
    unless: {message: 'Missing key.{0,30}state.?dict: \W{1,2}module\.|for (Distributed)?DataParallel'}
    tried: '(remov|strip|replac)\w* .{0,30}module\.'
    sure: true
  - text: Load the weights before wrapping the model, or into `model.module`.
    presumes: python
    cause: The model is wrapped in `DataParallel` or DDP, which puts `module.` before every name, and the saved weights have no such prefix.
    when: {message: 'Missing key.{0,30}state.?dict: \W{1,2}module\..*Unexpected key'}
    unless: {message: 'Unexpected key.{0,30}state.?dict: \W{1,2}(module\.|(epoch|state_dict|model|optimizer|model_state_dict)")'}
    sure: true
  - text: Pass the entry that holds the weights, such as `checkpoint["$value"]`.
    cause: The file holds a whole training state, and the weights are one entry in it.
    values: {'Unexpected key.{0,120}"(state_dict|model_state_dict|model|net|params_ema)"': $1}
    sure: true
  - text: Leave the `$value` entries out of the state dict before loading, or pass `strict=False`. They hold no learned weights.
    cause: The checkpoint has bookkeeping entries that this model lacks. Another release of PyTorch or of a library added them.
    values: {'Unexpected key.{0,30}state.?dict: "(?:[\w.]*\.)?(position_ids|total_ops|num_batches_tracked)"': $1}
    unless: {message: 'Missing key|size mismatch'}
    sure: true
  - text: Pass `strict=False` to `load_state_dict`, if the missing entries are all of this kind (`$value`). They hold no learned weights.
    presumes: pytorch
    cause: The model has bookkeeping entries that the checkpoint lacks.
    values: {'Missing key.{0,30}state.?dict: "(?:[\w.]*\.)?(position_ids|total_ops|num_batches_tracked)"': $1}
    unless: {message: 'Unexpected key|size mismatch'}
    sure: true
  - text: Set the number of classes, or the vocabulary or character set, to what the checkpoint was trained with. The message gives both sizes. To fine-tune with your own, leave those entries out and load the rest with `strict=False`; that flag alone does not skip wrong shapes.
    cause: The first mismatch is in a layer whose size follows the number of classes or the vocabulary.
    when: &classes {message: 'state.?dict for \w+: size mismatch for \S*(\bfc\.|classifier|\bhead\.|lm_head|cls_score|predict|scor|logits)'}
    unless: {frame: 'comfy'}
    tried: '(num|number)\w*.{0,4}class\w* .{0,30}(same|correct|match)'
    sure: true
  - text: Build the model with the configuration file and options that the checkpoint was trained with, such as the architecture, its sizes and the number of classes. The message gives both shapes.
    cause: A layer has one size in the checkpoint and another in the model that was built.
    when: {message: 'size mismatch for \S+ copying a param'}
    unless: [*classes, {frame: 'comfy|vllm/|sglang/|modules/sd_'}, {message: 'torch\.Size\(\[0\]\)|num_batches_tracked'}]
    tried: '(same|identical|default|unchanged) (config|cfg|settings|options|parameters)|fine.?tun|transfer learning|微调'
    sure: true
  - text: Use the version of the code, and the options, that the checkpoint was trained with.
  - text: To fine-tune with a different number of classes, leave the mismatched entries out and load the rest with `strict=False`. That flag alone does not skip wrong shapes.
    when: {message: 'size mismatch for|copying a param'}
    risk: The layers left out stay untrained, so this is no cure for inference.
sources:
  - 'pytorch: torch/nn/modules/module.py'
  - 'pytorch: torch/nn/modules/utils.py'
examples:
  match:
    - |
      RuntimeError: Error(s) in loading state_dict for Net:
          Missing key(s) in state_dict: "stem.weight".
          Unexpected key(s) in state_dict: "module.stem.weight".
    - 'size mismatch for head.bias: copying a param with shape torch.Size([9]) from checkpoint, the shape in current model is torch.Size([4]).'
    - "KeyError: 'unexpected key \"module.stem.weight\" in state_dict'"
    - "ValueError: loaded state dict contains a parameter group that doesn't match the size of optimizer's group"
    - 'ValueError: Trying to set a tensor of shape torch.Size([9, 6]) in "weight" (which has shape torch.Size([4, 6])), this looks incorrect.'
    - 'RuntimeError: ERROR: Could not detect model type of: models/diffusion_models/new.safetensors'
  no_match:
    - 'RuntimeError: size mismatch, m1: [6 x 300], m2: [200 x 7]'
    - 'unexpected key in source state_dict: head.weight, head.bias'
    - "KeyError: 'state_dict'"
