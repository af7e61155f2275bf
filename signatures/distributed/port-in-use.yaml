id: port-in-use
title: The port for starting distributed training is already in use
reply: comment
match:
  - message: 'server socket has failed to (listen|bind).{0,300}(already in use|EADDRINUSE|errno: [49]8|10048)'
  - message: 'server socket has failed to listen on any local network address'
  # Web servers raise OSError, with an errno in front.
  - type: 'RuntimeError|DistNetworkError'
    message: '^\W?(Address already in use|Only one usage of each socket address)'
  - message: 'Address already in use|EADDRINUSE'
    frame: 'TCPStore|init_process_group|distributed/(elastic/)?rendezvous'
  - message: 'Address already in use at \S{0,120}(THD|c10d|gloo)'
unless:
  - message: 'Permission denied|EACCES|errno: 13\b|10013'
  - frame: 'uvicorn|tornado|aiohttp|werkzeug'
    type: OSError
overrides: [process-group-missing]
cause: Another process holds the port on which the ranks meet, 29500 by default in PyTorch. It is usually a second job, or what remains of an earlier run.
fixes:
  - text: Choose a free port, with `torchrun --master_port=29501` (before the script's name), `MASTER_PORT`, or the project's own setting.
    tried: '(chang|tried|different|another|other)\w* .{0,30}(\b|_)ports?\b'
  - text: Find what holds the port with `lsof -i :PORT` (`netstat -ano` on Windows), and stop it if it is your own leftover run.
    presumes: shell
    tried: 'lsof|netstat'
  - text: Check that the job is launched only once. A script that spawns its own workers must not also be started by `torchrun`.
    presumes: pytorch
sources:
  - 'pytorch: torch/distributed/run.py'
examples:
  match:
    - 'RuntimeError: Address already in use'
    - 'RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).'
    - 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use'
  no_match:
    - 'OSError: [Errno 98] Address already in use'
    - 'Error: listen EADDRINUSE: address already in use :::3000'
