id: git-ssh-denied
title: GitHub refused a connection over SSH
reply: comment
tfidf: false
match:
  - message: 'git.github\.com: Permission denied \(publickey'
unless:
  - context: 'git push|deploy key|private repo'
cause: An address that starts with `git@` needs an SSH key that GitHub knows, even for a public repository.
fixes:
  - text: >-
      Use the address that starts with `https://github.com/`. For submodules and requirements, run
      `git config --global url."https://github.com/".insteadOf git@github.com:` and repeat the command.
    presumes: shell
    risk: The setting applies to all your repositories.
    tried: 'insteadOf'
sources:
  - https://github.com/oobabooga/llama-cpp-binaries/issues/9
examples:
  match:
    - 'git@github.com: Permission denied (publickey).'
  no_match:
    - 'ubuntu@10.0.0.4: Permission denied (publickey).'
