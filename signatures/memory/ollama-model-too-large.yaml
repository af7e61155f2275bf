id: ollama-model-too-large
title: Ollama has too little free memory for this model
reply: comment
match:
  - message: 'model requires more system memory (\(.{1,20}\) )?than is (currently )?available'
cause: The model's weights and context need more RAM and GPU memory than is free. The message gives both figures.
fixes:
  - text: >-
      Pull a smaller size or quantisation of the model, or lower its context length (`num_ctx`, or
      `OLLAMA_CONTEXT_LENGTH`).
  - text: >-
      Free memory: close other programs, and unload other models with `ollama stop`. Under Docker Desktop or WSL, raise
      the virtual machine's memory limit.
    presumes: own-machine
sources:
  - https://github.com/ollama/ollama/issues/4790
examples:
  match:
    - 'Error: model requires more system memory (19.1 GiB) than is available (7.4 GiB)'
  no_match:
    - 'level=INFO source=server.go:105 msg="system memory" total="31.2 GiB" free="20.1 GiB"'
