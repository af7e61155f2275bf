id: git-dubious-ownership
title: Git does not trust a folder that another user owns
reply: comment
match:
  - message: 'detected dubious ownership in repository|unsafe repository \(.+ is owned by someone else'
cause: >-
  Git refuses a repository that belongs to another account. This happens after copying it, on external drives, and in
  mounted container volumes.
fixes:
  - text: >-
      If the folder is yours, run the `git config --global --add safe.directory ...` command that Git prints, or take
      ownership of the folder.
    presumes: shell
    risk: Git will then obey that repository's settings and run its hooks.
    tried: '(ran|tried|added).{0,40}safe\.directory'
sources:
  - https://git-scm.com/docs/git-config#Documentation/git-config.txt-safedirectory
examples:
  match:
    - "fatal: detected dubious ownership in repository at 'D:/apps/webui'"
  no_match:
    - 'fatal: not a git repository (or any of the parent directories): .git'
