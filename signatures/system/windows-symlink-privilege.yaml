id: windows-symlink-privilege
title: Windows did not allow a symbolic link
reply: comment
match:
  - message: 'WinError 1314\]|symbolic link privilege not held'
cause: The program creates a symbolic link, which Windows allows only in Developer Mode or for an administrator.
fixes:
  - text: Turn on Developer Mode in Windows' settings (search for "For developers"), and run it again.
    presumes: own-machine
    tried: 'developer mode'
  - text: Start the terminal with "Run as administrator" for this step.
    presumes: own-machine
    risk: The program can then change anything on the machine.
    tried: 'as (an )?admin'
sources:
  - https://docs.python.org/3/library/os.html#os.symlink
examples:
  match:
    - "OSError: [WinError 1314] A required privilege is not held by the client: 'blobs/ab12' -> 'snapshots/config.json'"
  no_match:
    - 'UserWarning: `huggingface_hub` cache-system uses symlinks by default to efficiently store duplicated files but your machine does not support them'
