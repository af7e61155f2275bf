id: windows-access-violation
title: The process crashed in native code on Windows
reply: label
tfidf: false
match:
  - message: '(exit|return|error) ?(status|code)\W{0,3}(3221225477|-1073741819|0xC0000005|3221226505|-1073740791|0xC0000409)\b|Windows fatal exception: access violation|Exception Code: 0xC0000005|exception: access violation (reading|writing) 0x'
cause: >-
  Native code touched memory that it does not own, or gave up. While a large model loads, this often means that RAM and
  the page file ran out.
fixes:
  - text: >-
      If it happens while a model loads, let Windows manage the page file on a drive with plenty of free space, or set
      it to 32 GB or more, and restart.
    presumes: own-machine
    when: {context: 'load_torch_file|safetensors|Loading checkpoint shards|torch[/\\]storage\.py'}
    tried: 'page ?file|paging file|virtual memory'
    sure: true
  - text: >-
      Run it in a plain terminal, which shows the name of the missing file. Put the cuDNN that your framework needs on
      `PATH`. cuDNN 8 also needs `zlibwapi.dll`.
    presumes: shell
    cause: cuDNN ends the process this way when it cannot load one of its own libraries.
    when: {message: '3221226505|1073740791|C0000409', context: 'faster.whisper|ctranslate2|Loaded cuDNN version|cuDNN Version: 8'}
    tried: 'zlibwapi'
    sure: true
  - text: Update the GPU driver and the Microsoft Visual C++ Redistributable.
    presumes: own-machine
  - text: Run Python with `-X faulthandler` to see which call crashed.
    presumes: python
    tried: 'faulthandler'
sources:
  - https://docs.python.org/3/library/faulthandler.html
  - https://github.com/SYSTRAN/faster-whisper/issues/85
examples:
  match:
    - "subprocess.CalledProcessError: Command '['python.exe', 'train.py']' returned non-zero exit status 3221225477."
    - 'Process finished with exit code -1073741819 (0xC0000005)'
    - 'Process finished with exit code -1073740791 (0xC0000409)'
  no_match:
    - "subprocess.CalledProcessError: Command '['python.exe', 'train.py']' returned non-zero exit status 1."
