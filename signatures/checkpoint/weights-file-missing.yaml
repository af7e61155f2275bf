id: weights-file-missing
title: A file of weights is not where the code looks for it
reply: comment
tfidf: false
fallback: true
match:
  - message: 'No such file or directory: \W\S*\.(pth|pt|ckpt|safetensors|onnx|gguf|pth\.tar)[''"]'
    type: 'FileNotFoundError|OSError|IOError'
  - message: 'NO_SUCHFILE : Load model from'
unless:
  # The program was writing the file, or should have written it.
  - frame: ' in _?save|torch\.save|open_zipfile_writer|shutil\.py|torch/onnx/|\Wwb\W'
  - message: '\W(/?tmp|runs|outputs?|logs?|results?|experiments?|work_dirs?)[/\\]|(last|best|latest)\.pt|epoch|optimizer|data'
  # Python's own path files, and what the program computes or fetches for itself.
  - message: '-packages[/\\]+[^/\\]+\.pth|features|\Wcache[/\\]'
# The reporter knows that the file is missing, and asks for it.
ruled_out: 'where (can|do|to|is|are|should)|(provide|share|upload|release|send)\b|(not|n.t) (find|see|included|provided)|how (can|do|to) .{0,12}(get|download|obtain|generate)|\blink|downloaded|哪里|提供|在哪|没有找到|已经?下载'
cause: Weights are seldom part of a repository, and a relative path is read from the folder that the command runs in.
fixes:
  - text: Download the weights as the README describes, and put the file at exactly that path, under that name.
    presumes: download
  - text: If you have the file, run the command from the project's root folder, or give the full path.
    presumes: [shell, download]
sources:
  - https://docs.python.org/3/library/functions.html#open
examples:
  match:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'checkpoints/sam_vit_h.pth'"
  no_match:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'runs/exp/weights/last.pt'"
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/env/site-packages/easy-install.pth'''
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''cache/features_003.pt'''
    - |
      Traceback (most recent call last):
        File "/env/torch/onnx/utils.py", line 5, in run
          with open(path, "wb") as file:
      FileNotFoundError: [Errno 2] No such file or directory: 'export/model.onnx'
