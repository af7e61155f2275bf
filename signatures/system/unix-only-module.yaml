id: unix-only-module
title: The code imports a module that Windows does not have
reply: comment
tfidf: false
match:
  - message: 'No module named \W?(fcntl|resource|pwd|grp|termios|uvloop)\W?($| )'
    context: '\b[a-z]:[\\/]|windows'
  - message: 'uvloop does not support Windows|module \W?signal\W? has no attribute \W?SIG(ALRM|KILL|HUP|USR[12])|module \W?os\W? has no attribute \W?(fork|setsid|getuid|geteuid|killpg)\b|cannot find context for \Wfork'
cause: The failing line uses a part of Python that exists only on Linux and macOS. No pip package can add it.
fixes:
  - text: Run the project under WSL 2 (`wsl --install`) or in a Linux container.
    presumes: own-machine
    tried: '\bWSL'
  - text: If the line is in a dependency, check whether a newer release of it supports Windows.
sources:
  - https://docs.python.org/3/library/unix.html
examples:
  match:
    - |
      Traceback (most recent call last):
        File "C:\env\Lib\site-packages\vllm\utils.py", line 15, in <module>
          import resource
      ModuleNotFoundError: No module named 'resource'
    - "AttributeError: module 'signal' has no attribute 'SIGALRM'"
  no_match:
    - "ModuleNotFoundError: No module named 'resources'"
