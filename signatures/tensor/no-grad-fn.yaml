id: no-grad-fn
title: The tensor being differentiated is not connected to anything trainable
reply: label
match:
  - message: 'does ?n.t require grad and does ?n.t have a grad|element \d+ of (tensors?|variables) does ?n.t require grad'
  - message: 'differentiated (Tensors|Variables) does not require grad'
  - message: 'there are no graph nodes that require computing gradients'
cause: Gradients were asked of a tensor that autograd did not track. The graph was cut on the way to it, or nothing in it requires gradients.
fixes:
  - text: Look between the model and the loss for `.detach()`, `.item()`, `.numpy()`, `argmax` or a fresh `torch.tensor(...)`. Each cuts the graph.
    presumes: [python, pytorch]
  - text: Check that the forward pass is not under `torch.no_grad()` or `torch.inference_mode()`, and that some parameters have `requires_grad=True`.
    presumes: [python, pytorch]
  - text: With gradient checkpointing and frozen embeddings, as in LoRA, checkpoint with `use_reentrant=False`, or call `model.enable_input_require_grads()`.
    presumes: python
    when: {context: 'None of the inputs have requires|gradient.checkpointing(_enable|\W{1,4}true)'}
    sure: true
    tried: 'use.?reentrant\W{1,4}False'
sources:
  - 'pytorch: torch/utils/checkpoint.py'
examples:
  match:
    - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'
    - 'RuntimeError: element 0 of variables does not require grad and does not have a grad_fn'
    - 'RuntimeError: One of the differentiated Tensors does not require grad'
  no_match:
    - "RuntimeError: Can't call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead."
    - 'UserWarning: None of the inputs have requires_grad=True. Gradients will be None'
