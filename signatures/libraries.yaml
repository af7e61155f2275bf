# Where each library's source is kept, by import name. docs/signatures.md explains the keys under `libraries`.
version: 1

libraries:
  huggingface_hub: {repository: huggingface/huggingface_hub, distribution: huggingface_hub, folder: src, tag: 'v{version}'}
  numpy: {repository: numpy/numpy, distribution: numpy, folder: ., tag: 'v{version}'}
