id: rtx-p2p-unsupported
title: These GeForce cards cannot talk to each other directly
reply: comment
match:
  - message: 'series doesn.t support faster communication broadband via P2P or IB'
cause: >-
  RTX 40 cards have no peer-to-peer link, and accelerate stops when it sees several of them with that link still
  switched on.
fixes:
  - text: Run `export NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1` before starting, or start with `accelerate launch`.
    presumes: shell
  - text: To use one card, set `CUDA_VISIBLE_DEVICES=0`.
sources:
  - 'accelerate: state.py'
examples:
  match:
    - "NotImplementedError: Using RTX 4000 series doesn't support faster communication broadband via P2P or IB."
  no_match:
    - 'Custom allreduce is disabled because your platform lacks GPU P2P capability or P2P test failed.'
