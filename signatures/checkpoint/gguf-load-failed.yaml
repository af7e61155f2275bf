id: gguf-load-failed
title: The model runner could not load the model
reply: comment
tfidf: false
fallback: true
match:
  - message: '(unable to load|error loading|failed to load) model:? \W?\S*[/\\]blobs[/\\]sha256|model may be incompatible with your version of Ollama'
  - message: 'Failed to load model from file: '
  - message: 'Failed to load (the )?model|Error loading model|Exit code: 1844674407\d+'
    context: 'LM.?Studio'
unless:
  - context: 'out of memory|(failed|unable) to allocate|insufficient (system )?resources|No such file or directory|permission denied'
cause: This has many causes. Most often the model is newer than the llama.cpp inside the program.
fixes:
  - text: >-
      Upgrade Ollama to its latest release, and restart its server. `ollama -v` warns if the server is still an older
      one.
    presumes: shell
    when: {message: 'sha256|Ollama'}
    tried: &is_current '(latest|newest) (version|release|ollama|runtime|beta)|up.to.date|(after|since) .{0,20}(updat|upgrad)'
  - text: >-
      Upgrade with `pip install -U --no-cache-dir llama-cpp-python`, using the same `CMAKE_ARGS` or wheel index as
      before.
    presumes: python
    when: {message: 'from file'}
    tried: *is_current
  - text: Update LM Studio, and then its engines on the Runtime page of its settings.
    presumes: own-machine
    when: {context: 'LM.?Studio'}
    tried: *is_current
  - text: >-
      If other models fail too, update the graphics driver, or select another runtime, such as Vulkan, the CPU or an
      earlier version.
    presumes: own-machine
    when: {context: 'LM.?Studio'}
  - text: Check that the file is a complete GGUF, by comparing its size with the download's.
    presumes: download
    when: {message: 'from file'}
  - text: If it stays, post the lines of the runner's log that contain `error loading model`. They name the reason.
sources:
  - https://github.com/ollama/ollama/issues/10460
  - https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/77
  - https://github.com/abetlen/llama-cpp-python/issues/1994
examples:
  match:
    - 'Error: unable to load model: /models/blobs/sha256-0a1b2c'
    - 'ValueError: Failed to load model from file: models/chat.gguf'
  no_match:
    - 'RuntimeError: Failed to load model'
    - |
      In LM Studio:
      Error: Failed to load model: permission denied
