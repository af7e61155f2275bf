id: windows-line-endings
title: A script has Windows line endings
reply: comment
tfidf: false
match:
  - message: '\$.\\r.: command not found|(bash|sh|python3?)(\^M|\\r)\W{0,2}: (bad interpreter|No such file)|syntax error near unexpected token \W{1,3}(do|in|\{)?\\r'
cause: >-
  The file's lines end in CRLF, usually because Git converted them on Windows, and the shell takes the CR for part of
  each command.
fixes:
  - text: Convert the script with `sed -i 's/\r$//' FILE` or `dos2unix FILE`. Rebuild the image if it runs in Docker.
    presumes: shell
  - text: Run `git config --global core.autocrlf input` and clone again, so that it does not come back.
    presumes: shell
    risk: The setting applies to all your repositories.
sources:
  - https://git-scm.com/docs/git-config#Documentation/git-config.txt-coreautocrlf
examples:
  match:
    - './setup.sh: line 2: $''\r'': command not found'
    - 'bash: ./run.sh: /bin/bash^M: bad interpreter: No such file or directory'
  no_match:
    - './setup.sh: line 2: conda: command not found'
