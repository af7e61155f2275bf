id: torch-too-old-for-bin-load
title: transformers will not load pickled weights with this torch
reply: comment
match:
  - message: 'Due to a serious vulnerability issue in \W?torch\.load|require users to upgrade torch to at least v2\.6'
overrides: [weights-only-load]
cause: >-
  Before torch 2.6, loading a `.bin` or `.pt` file can run code from it even with `weights_only=True` (CVE-2025-32434),
  so transformers refuses.
fixes:
  - text: >-
      Upgrade to torch 2.6 or later, together with torchvision and torchaudio, using the command for your GPU from
      https://pytorch.org/get-started/locally/.
    presumes: pytorch
  - text: If the model has `.safetensors` files, load those with `use_safetensors=True`. They work with any torch.
    presumes: python
    tried: 'use_safetensors'
sources:
  - 'transformers: utils/import_utils.py'
examples:
  match:
    - 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.'
  no_match:
    - '_pickle.UnpicklingError: Weights only load failed.'
