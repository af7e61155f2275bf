id: non-ascii-path
title: A library could not open a path with non-ASCII characters
reply: comment
tfidf: false
fallback: true
match:
  # sentencepiece, TorchScript, FAISS, OpenCV and Paddle
  - message: '(Not found: "|on fopen: .*file path: |could not open |Can.t (open|read) (ONNX )?file:? \W?|Cannot open file |Could not read model from )[a-z]:[\\/][[:graph:] ]*[^[:ascii:]][^:"]*\.\w+'
unless:
  # The path is plain, and the sentence goes on in another script.
  - message: '[a-z]:[\\/][[:graph:]]*\.[a-z]\w{1,11}[，。；（ ]'
cause: On Windows, many libraries written in C++ fail on such a path, even if the file is there.
fixes:
  - text: >-
      Move the file, or the whole project with its environment, to a path of plain English (ASCII) characters, such as
      `C:\ai`.
    tried: 'english|ascii|英文'
sources:
  - https://github.com/bquenin/interpreter/pull/199
  - https://github.com/QwenLM/Qwen3-ASR/issues/214
examples:
  match:
    - 'OSError: Not found: "D:\模型\tokenizer.model": No such file or directory Error #2'
  no_match:
    - 'OSError: Not found: "D:\models\tokenizer.model": No such file or directory Error #2'
    - |
      ```
      OSError: Cannot open file C:\models\a.txt，请检查 config.json
      ```
