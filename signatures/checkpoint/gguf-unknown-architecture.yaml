id: gguf-unknown-architecture
title: This build of llama.cpp cannot read the model
reply: comment
match:
  - message: 'unknown model architecture: ?\W|unknown pre-tokenizer type: ?\W|unknown projector type: ?\w'
  - message: 'pull requires a newer version of Ollama|model requires a newer version of Ollama|not supported by your version of Ollama'
  # A known architecture, in a newer variant or quantisation.
  - message: 'wrong number of tensors; expected \d|error loading model.*(missing tensor|key not found in model)|has invalid ggml type|unknown \(magic, version\) combination'
cause: Most likely the model is newer than the llama.cpp inside your program, or the file was not made for it.
fixes:
  - text: >-
      Run `pip install -U --no-cache-dir llama-cpp-python`, with the same `CMAKE_ARGS` or wheel index as before if you
      use a GPU.
    presumes: python
    when: {context: 'llama.cpp.python|llama_cpp[/\\]'}
  - text: >-
      Update the program that loads the file (llama.cpp, Ollama, LM Studio, KoboldCpp or a binding) to its latest
      release. A model that has just come out may not be supported yet.
  - text: >-
      An empty name, or one such as `flux`, `wan` or `clip`, means that the file is not a language model. Load an image
      model in its own application, and pass a projector with `--mmproj`.
    when: {message: 'architecture: ?[''"](flux|wan|clip|sd\w{0,2})?[''"]'}
  - text: If the program is current, the file may be older than it. Download or convert the model again, as GGUF.
    when: {message: 'tensor|key not found|magic'}
sources:
  - https://github.com/abetlen/llama-cpp-python/issues/1994
  - https://github.com/lmstudio-ai/lms/issues/68
examples:
  match:
    - "llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'qwen3'"
    - 'Error: pull model manifest: 412: The model you are attempting to pull requires a newer version of Ollama.'
    - 'llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 292, got 291'
  no_match:
    - 'llama_model_loader: - kv 0: general.architecture str = llama'
