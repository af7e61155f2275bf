# Which of an issue's links are attachments, and which of those may hold an error. phrases.yaml describes the format.
phrases:
  uploaded:
    patterns: ['/user-attachments/|/(files|assets)/\d+/|user-images\.']
    match:
      - https://github.com/user-attachments/assets/0a1b
      - https://github.com/acme/tool/files/12/run.log
    no_match: ["https://github.com/acme/tool/pull/12/files"]

  name-of-a-log-or-picture:
    patterns: ['\.(log|txt|out|err|zip|t?gz|ipynb|png|jpe?g|gif|webp|bmp)(\?|\z)']
    match: ["https://git.acme.test/storage/run.log.gz", "https://git.acme.test/storage/a.png?token=1"]
    no_match: ["https://git.acme.test/acme/tool/issues/7"]

  # Source code raises errors that never happened, and the rest is data, a document or a recording.
  name-of-no-log:
    patterns:
      - '\.(py[ci]?|sh|bat|[ch](pp)?|cc|cu|js|ts|go|rs|java|patch|diff|ya?ml|toml|ini|cfg|xml|html|css|[ct]sv|rst)\z'
      - '\.(pdf|docx?|xlsx?|pptx?|svg|tiff?|mp[34]|mov|webm|wav|dmp|pt|pth|bin|safetensors|onnx|np[yz])\z'
      - '(\A|/)(__MACOSX/|\.git/|README[^/]*\z)'
    match: ["https://github.com/user-attachments/files/1/train.py", "repro/config.yaml", "repro/README.md"]
    no_match: ["logs/rank0.log", "slurm-42.out", "run.log.gz", "repro.ipynb", "stderr"]
