id: ffmpeg-missing
title: The ffmpeg program was not found
reply: comment
tfidf: false
match:
  - message: 'No such file or directory: \W?ff(mpeg|probe)(\.exe)?\W{0,2}($| |:)|\bff(mpeg|probe)\W?(: (command )?not found| is not recognized as| 不是内部或外部命令)'
  - message: 'ffmpeg was not found but is required|No ffmpeg exe could be found|Requested MovieWriter \(ffmpeg\) not available|Executable \Wff(mpeg|probe)\W not found|\Wff(mpeg|probe)\W? not found\. Please install'
  - message: 'WinError 2\]'
    frame: '(whisperx?/audio\.py in load_audio|ffmpeg/_(run|probe)\.py|pydub/(utils|audio_segment)\.py|audioread/ffdec\.py).*\n(.*\n)?.*subprocess\.py|whisperx?/audio\.py in load_audio.*\z'
  - message: 'WinError 2\]'
    frame: 'subprocess\.py'
    warning: 'Couldn.t find ff(mpeg or avconv|probe or avprobe)'
  - message: 'Couldn.t find ff(mpeg or avconv|probe or avprobe)'
    title: 'ff(mpeg|probe)'
  - warning: 'Couldn.t find ff(mpeg or avconv|probe or avprobe)'
    title: 'ff(mpeg|probe)'
  - message: 'module \W?ffmpeg\W? has no attribute \W?(input|probe|Error)\b'
  - message: '\bffmpeg (is not|isn.t) (installed|found|available)|Please install ffmpeg|未(安装|找到) ?ffmpeg'
    output: 'ffmpeg'
cause: >-
  Audio and video are read by running `ffmpeg`, a separate program that must be on `PATH`. The Python package of the
  same name does not provide it.
fixes:
  - text: >-
      The wrong Python wrapper is installed. Run `pip uninstall ffmpeg python-ffmpeg`, then
      `pip install --force-reinstall ffmpeg-python`.
    presumes: python
    when: {message: 'has no attribute'}
  - text: >-
      Install ffmpeg with `winget install Gyan.FFmpeg` on Windows, `sudo apt install ffmpeg` on Debian or Ubuntu, or
      `brew install ffmpeg` on macOS.
    presumes: shell
  - text: >-
      Open a new terminal, check that `ffmpeg -version` works there, and start the program from it. If it does not, add
      the folder that holds `ffmpeg` and `ffprobe` to `PATH`.
    presumes: shell
sources:
  - 'transformers: pipelines/audio_utils.py'
  - 'pydub: utils.py'
examples:
  match:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'"
    - 'ValueError: ffmpeg was not found but is required to load audio files from filename'
    - |
      Traceback (most recent call last):
        File "C:\env\Lib\site-packages\whisper\audio.py", line 58, in load_audio
          out = run(cmd, capture_output=True, check=True).stdout
        File "C:\Python311\Lib\subprocess.py", line 548, in run
          with Popen(*popenargs, **kwargs) as process:
      FileNotFoundError: [WinError 2] The system cannot find the file specified
  no_match:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg_output/clip.wav'"
    - "RuntimeWarning: Couldn't find ffmpeg or avconv - defaulting to ffmpeg, but may not work"
