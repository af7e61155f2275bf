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

  # Source code raises errors that never happened, a manual quotes them, and the rest is data or a recording.
  # People add `.txt` to a script's name, so that GitHub takes it.
  name-of-no-log:
    patterns:
      - '\.(py[ci]?|sh|bat|ps1|[ch](pp)?|cc|cu|js|ts|go|rs|java|patch|diff|ya?ml|toml|ini|cfg|xml|html|css|[ct]sv)(\.txt)?(\.gz)?\z'
      - '\.(mdx?|markdown|rst|adoc|tex|rtf)(\.txt)?(\.gz)?\z'
      - '\.(pdf|docx?|xlsx?|pptx?|svg|tiff?|mp[34]|mov|webm|wav|dmp|pt|pth|bin|safetensors|onnx|np[yz])\z'
      - '(\A|/)README[^/]*\z'
      - '(\A|/)(faqs?|troubleshoot\w*|known.?(issues|problems|errors|bugs)|common.?(issues|problems|errors))([_-][\w-]*)?(\.txt)?(\.gz)?\z'
      - '(\A|/)(change.?log|changes|news|release.?notes|todo|licen[sc]e|contributing|manual|guide|tutorial|usage)(\.txt)?(\.gz)?\z'
      - '(\A|/)(makefile|dockerfile|jenkinsfile|cmakelists|metadata|pkg-info|常见问题|(使用)?说明)(\.txt)?\z'
    match:
      - https://github.com/user-attachments/files/1/train.py
      - https://github.com/user-attachments/files/1/train.py.txt
      - repro/config.yaml
      - repro/README.md
      - notes.md
      - FAQ.txt
      - repro/Dockerfile
    no_match: ["logs/rank0.log", "slurm-42.out", "run.log.gz", "repro.ipynb", "stderr", "train.py.log"]

  # An archive may hold a whole checkout, so there a file counts only if its name and its folder speak for it.
  name-of-an-archived-log:
    patterns:
      - '\.(logs?|txt|out|err|output|error|stdout|stderr|trace|traceback|ipynb|[oe]\d+)\z'
      - '\.(log|out|err|info|warning|error|fatal)[._-][\d._-]+\z'  # Rotated, or written by glog.
      - '(log|err|trace|crash|out)[^/]*\.jsonl?\z'
      - '(\A|/)[^/.]+(\.\d+)?\z'
    match: ["logs/rank0.log", "run.log.2", "job.sh.o4711", "stderr", "log/workerlog.0", "error.json", "1_build.txt"]
    no_match: ["config.json", "data/train.jsonl", "run.rb", "errors.po", ".bash_history"]

  folder-of-no-logs:
    patterns:
      - '(\A|/)(__MACOSX|\.git|\.github|docs?|documentation|wiki|tutorials?|(site|dist)-packages|node_modules)/'
      - '(\A|/)(third.?party|vendor|test.?data|fixtures|__snapshots__|expected|golden)/'
    match: ["repro/docs/errors.txt", "tests/fixtures/oom.log"]
    no_match: ["repro/logs/run.log", "docs.log"]

  # Whatever its name, a text that opens like this is a script or a manual. Screenshots are judged by it too.
  opening-of-no-log:
    patterns:
      - '\A#! ?/'
      - '\A\W*(faq|frequently asked questions|troubleshooting( guide)?|(known|common) (issues|problems|errors)|常见问题)[ :#=\r]*$'
      - '^[ *>-]*(if|when) you (see|get|hit|encounter|run into)( (this|the following|an?))?( (error|message|traceback))?( like this)?[ :,\r]*$'
    match: ["#!/bin/bash\necho failed", "# FAQ\n\nKeyError: 1", "Notes\nIf you see this error:\nKeyError: 1"]
    no_match: ["step 1\nTroubleshooting:\nKeyError: 1", "If you see this error often, report it.", "+ head run.sh\n#!/bin/sh"]

  # The rest read the lines of a screenshot, in which OCR may have lost spaces.
  part-of-a-traceback:
    patterns: ['most recent call|File ?".*line ?\d|Exception has occurred|\bCell ?In ?\[|\.py(:\d+,?)? ?in |^ *-+> ?\d']
    match: ['  File "a.py", line 3, in main', "----> 2 fit()"]
    no_match: ["traceback.print_exc()"]

  heading-of-an-error:
    patterns: ['^[^\w\n]*((an? )?(\w+ )?(error|exception|failure|failed)( occurred.*)?[^\w\n]*$|(error|fatal|failed)\b|错误|报错|出错)']
    match: ["Error", "Runtime error ×", "An error occurred while loading", "Failed to start: busy", "错误"]
    no_match: ["Common errors", "Training error vs. epoch"]

  opens-a-block:
    patterns:
      - '(?-i:^ *(async )?(def|class|if|elif|else|for|while|with|try|except|finally)\b.*: *(#.*)?$)'
      - '(?-i:^ *(def \w+|[\w.]+ ?= ?[\w.]*|raise \w+|return \w*) ?[(\[{]$|^ *def \w+\()'
      - '\) ?(const ?)?\{$'
    match: ["    def load(path: str) -> dict:", "errors = {", "void Check(int status) {"]
    no_match: ["If this persists, run:", "{"]

  heading-of-exceptions:
    patterns: ['^\W*(raises?|throws|(抛出|引发)(异常)?) ?:?$']
    match: ["    Raises:", "抛出异常:"]
    no_match: ["Exception raised:", "raise ValueError"]

  line-of-code:
    patterns:
      - '^ *(\d+ +)?(//|/\*|"""|#include|#define|# *[a-z\p{Han}])'
      - '^ +[fr]?"[^"]*("[,)]*)?$|^ +\w+: "[^"]*",$'
      - '(?-i:^ *(\d+ +)?(throw |except\b|([a-z][\w.]*|[A-Z_]+)\((\w+, ?)?f?["'']))'
      - '["'')]\);$|<< ?".*;$|\S +(#|//) ?\w+Error'
    match:
      - "# TypeError: unsupported operand"
      - '    "RuntimeError: CUDA out of memory. "'
      - 'fprintf(stderr, "CUDA error: out of memory");'
    no_match: ["#12 1.5 KeyError: 'lr'", '  "error": "RuntimeError: CUDA out of memory",']

  line-of-a-manual:
    patterns:
      - '(?-i:[a-zS](Error|Exception)) ?[:–-] ?((if|when) (the|an?|any|there|not?|\S+ (is|does|has))\b|如果|当|若)'
      - '(?-i:[a-zS](Error|Exception)) ?[:–-] ?(in case|(is )?(raised|thrown)|(this (error )?)?(occurs|happens|means))\b'
      - '^[\W\d]*(if (you|an?|the|this)|when you|you (may|might|will|can) (see|get|encounter|run into)|to (avoid|prevent))\b'
      - '(如果|若|可能会?)(你|您)?(出现|遇到|报|提示)|^[^:]*(避免|防止)'
      - {pattern: 'Error: ?-?\d*\.\d+(e-?\d+)?%?$', not_preceded_by: Key}  # A measurement.
      - '(?-i:^\W*([\w.]+(Error|Exception)|KeyboardInterrupt)$)'  # A heading, or an entry in a list.
      - '^[\W\d]*(segmentation faults|segfaults|core dumps|[\w -]{1,30} errors)\W*$'
      - '^[^:]*(Error|Exception)\p{Han}[^:]*$'  # A class within a Chinese sentence.
    match:
      - "ValueError: If the size is negative."
      - "If you see CUDA out of memory, lower the batch size."
      - "如果出现 CUDA out of memory"
      - "ReconstructionError: 0.0231"
      - "2. Segmentation faults"
      - "参数有误时返回ValueError异常"
    no_match: ["KeyError: 0.5", "ValueError: If using scalar values, pass an index"]
