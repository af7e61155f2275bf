id: died-without-traceback
title: The program ended without a Python error
reply: comment
tfidf: false
fallback: true
match:
  - message: 'session crashed after using all available RAM|notebook tried to allocate more memory than is available'
  # The last thing in the log is a large model being loaded.
  - message: '^\W?(Press any key to continue|请按任意键继续)|>pause$|^Segmentation fault|^\^C$'
    context: '(got prompt|Requested to load \w+|Loading checkpoint shards|model weight dtype|model_type \w+|Loading (model|weights)|Loading pipeline components)[^\n]*\s+(\S*>pause|Press any key|请按任意键|Segmentation fault|\^C\s)'
  - title: '\breconnecting\b|(crash|clos|exit|quit)\w* (silently|without (any |an )?(error|message|log))|闪退'
    context: 'got prompt|Requested to load|comfy'
unless:
  - output: 'Traceback \(most recent call last\)|^\w+Error: '
  # The program was still running.
  - message: '^\^C$'
    context: '\b(hangs?|hanging|stuck|freez\w+|ctrl.{0,3}c)\b'
  - title: '\breconnecting\b'
    context: 'nginx|reverse proxy|cloudflare|ngrok'
ruled_out: '(RAM|memory) (usage |use )?(is|was|stays|remains) (fine|low|ok|normal)|plenty of (RAM|memory)|not (a |an )?(RAM|memory|OOM)'
cause: While a large model loads or runs, this most often means that system memory (RAM, not the GPU's) ran out.
fixes:
  - text: >-
      On Windows, let the system manage the page file on a drive with plenty of free space, or set it to 32 GB or more,
      and restart.
    presumes: own-machine
    when: {os: windows}
    tried: 'page ?file|paging file|virtual memory|虚拟内存'
  - text: >-
      Watch RAM during the run. If it fills, use a smaller or quantised model (fp8 or GGUF, for the text encoder too),
      or load less data at once.
  - text: Choose a runtime with more RAM.
    when: {message: 'session crashed|notebook tried'}
  - text: If RAM is not the cause, start Python with `-X faulthandler`, and post what it prints.
    presumes: python
    unless: {message: 'session crashed|notebook tried'}
    tried: 'faulthandler'
sources:
  - https://github.com/kijai/ComfyUI-WanVideoWrapper/issues/360
  - https://github.com/Comfy-Org/ComfyUI/issues/10992
examples:
  match:
    - 'Your session crashed after using all available RAM.'
    - |
      ```
      got prompt
      Requested to load Flux

      D:\ComfyUI_windows_portable>pause
      ```
    - |
      Title: It shows Reconnecting and stops
      The last line in the console is "got prompt".
  no_match:
    - 'Press any key to continue . . .'
    - |
      It hangs, so I stopped it.
      ```
      Loading checkpoint shards: 50%
      ^C
      ```
    - |
      Title: It shows Reconnecting
      ComfyUI is behind nginx, and its queue goes on.
