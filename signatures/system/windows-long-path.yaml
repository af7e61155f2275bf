id: windows-long-path
title: A path is longer than Windows allows
reply: comment
tfidf: false
match:
  - message: 'WinError 206\].{0,80}: \W{1,2}[a-z]:|does not have Windows Long Path support enabled|(unable to create file|cannot create directory at|cannot stat) .+: Filename too long'
cause: Windows limits a path to 260 characters unless long paths are turned on.
fixes:
  - text: Run `git config --global core.longpaths true`, and clone again.
    presumes: shell
    when: {message: 'Filename too long'}
    tried: 'longpaths'
  - text: >-
      Turn long paths on: set `LongPathsEnabled` to 1 under `HKLM\SYSTEM\CurrentControlSet\Control\FileSystem` in the
      registry, and restart.
    presumes: own-machine
    tried: 'LongPathsEnabled'
  - text: Move the project and its environment to a short folder, such as `C:\ai`.
sources:
  - https://docs.python.org/3/using/windows.html#removing-the-max-path-limitation
examples:
  match:
    - 'FileNotFoundError: [WinError 206] The filename or extension is too long: ''C:\\work\\env\\Lib\\site-packages\\deep'''
    - 'error: unable to create file docs/very/deep/name.md: Filename too long'
  no_match:
    - "OSError: [Errno 36] File name too long: 'Once upon a time'"
