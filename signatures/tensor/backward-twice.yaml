id: backward-twice
title: Backward ran a second time through a graph that was already freed
reply: label
match:
  - message: 'backward through the graph (a|for the|for a) second time'
  - message: 'Saved intermediate (values|results) (of the graph are|have already been) freed'
  - message: 'buffers have already been freed.{0,20}retain.?(graph|variables)'
cause: '`backward()` frees the graph that it runs through, and a later call reached part of the same graph.'
fixes:
  - text: Call `.detach()` on anything carried from one iteration to the next, such as a recurrent state or a cached output, or compute it again inside the loop.
    presumes: pytorch
    tried: '\bdetach'
  - text: If several losses share one forward pass, add them up and call `backward()` once.
  - text: If two backward passes over one graph are intended, pass `retain_graph=True` to the first.
    risk: Used to silence the error in a loop, it makes memory grow and can give wrong gradients.
    tried: '(tried|added|adding|set|setting|used|using) .{0,30}retain.?graph'
sources:
  - 'pytorch: torch/_tensor.py'
examples:
  match:
    - 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed).'
    - 'RuntimeError: Trying to backward through the graph a second time, but the buffers have already been freed. Specify retain_graph=True when calling backward the first time.'
    - 'Saved intermediate values of the graph are freed when you call .backward() or autograd.grad().'
  no_match:
    - 'Why does the training loop pass retain_graph=True?'
    - 'RuntimeError: grad can be implicitly created only for scalar outputs'
