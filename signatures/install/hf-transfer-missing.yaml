id: hf-transfer-missing
title: Fast downloads are switched on without hf_transfer
reply: comment
match:
  - message: 'using \W?hf_transfer\W? is enabled .{0,60}package is not available|An error occurred while downloading using \W?hf_transfer'
overrides: [package-not-installed, hf-model-path]
cause: >-
  `HF_HUB_ENABLE_HF_TRANSFER=1` is set, often by a cloud image. It needs the `hf_transfer` package, and hides the reason
  when a download fails.
fixes:
  - text: Set `HF_HUB_ENABLE_HF_TRANSFER=0` before starting Python.
  - text: Run `pip install hf_transfer`.
    presumes: python
    when: {message: 'not available'}
sources:
  - 'huggingface_hub: file_download.py'
examples:
  match:
    - "ValueError: Fast download using 'hf_transfer' is enabled (HF_HUB_ENABLE_HF_TRANSFER=1) but 'hf_transfer' package is not available in your environment."
  no_match:
    - "Xet Storage is enabled for this repo, but the 'hf_xet' package is not installed. Falling back to regular HTTP download."
