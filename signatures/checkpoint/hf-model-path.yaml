id: hf-model-path
title: Hugging Face found no model under that name or path
reply: comment
match:
  - type: HFValidationError|RepositoryNotFoundError
  - message: 'Repo id must (be in the \w+ .?repo|use alphanumeric chars)|Repository Not Found for url'
  - message: 'is not a local folder and is not a valid model identifier|Incorrect path.?or.?model.?id|Invalid repository ID or local directory specified'
  - message: 'does not appear to have (a file|files) named|no file named .{0,200}found in directory'
  - message: 'Can.?t load (the )?(config|configuration|tokenizer|weights|model|feature extractor|image processor|processor) (for|of) \W.{0,300}(If you were trying to load|make sure)'
  - message: '^Can.?t load (the )?(config|configuration|tokenizer|weights|feature extractor|image processor) (for|of) \W'
    type: OSError|EnvironmentError
  - message: 'Model name .{1,300} was not found in (tokenizers )?model name list'
  - message: 'Can.?t find .?adapter.?config\.json.? at|It looks like the config file at .{0,400}is not a valid JSON'
  # Only a local path: with a Hub id, this message usually means an old Transformers.
  - message: 'Unrecognized model in (\.{0,2}/|[a-z]:[\\/]|\S+/\S+/)\S*\. Should have a'
unless:
  - frame: 'upload_(file|folder)|push_to_hub|create_commit|create_repo'
  # A 401 can mean a wrong id or a refused token. A title about access says that the id is not in doubt.
  - output: '401 Client Error'
    context: '\A.*\b(tokens?|auth\w*|gated|log ?in|private)\b'
overrides: [download-failed, text-encoding]
cause: The loader looked for a local folder and then for a Hub repository, and could not get the files from either.
fixes:
  - text: Pass the folder that holds the model's own `config.json`, and not an adapter's or a tokenizer's. If it is that folder, copy `model_type` from the original model's file.
    cause: The folder was found, but it has no `model_type` in a `config.json`.
    when: {message: 'Unrecognized model in'}
    sure: true
  - text: Load the `.gguf` file with the project's option for GGUF or llama.cpp, or name the original model's repository in place of this one.
    cause: A GGUF repository has none of the files that Transformers looks for.
    when: {message: 'gguf\S* does not appear to have'}
    sure: true
  - text: Check that this folder exists where the code runs, with the model's files downloaded into it, and pass its absolute path. A path that does not exist is taken for a Hub id.
    when: {message: '(: ?|for |of |^OSError: )\W?(\.{0,2}/|[a-z]:[\\/])\S'}
    unless: {message: 'Unrecognized model in|does not appear to have|no file named|https?://huggingface\.co/\S+/resolve'}
    tried: '(absolute|full) path'
    sure: true
  - text: For a local model, pass the absolute path of its folder, and check that it exists where the code runs. A path that does not exist is taken for a Hub id.
    unless: {message: 'does not appear to have|no file named'}
    tried: '(absolute|full) path'
  - text: Check that the folder or repository holds the file that the message names, directly and not in a subfolder. An adapter or a single-file checkpoint needs its own loader.
    cause: The folder or repository lacks a file that the loader needs.
    when: &incomplete {message: 'does not appear to have|no file named'}
  - text: Check that the folder or repository holds what the loader needs, usually `config.json`, the weights and the tokenizer's files.
    unless: *incomplete
  - text: For a Hub model, copy the exact `owner/name` from its page, and check that huggingface.co is reachable. If it is private, log in or set `HF_TOKEN`.
    unless: *incomplete
sources:
  - 'transformers: src/transformers/utils/hub.py'
examples:
  match:
    - "HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/no/such/dir'. Use `repo_type` argument if needed."
    - "OSError: acme/bsae is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'"
    - 'OSError: runs/last does not appear to have a file named config.json.'
    - "OSError: Can't load tokenizer for 'runs/last'. If you were trying to load it from 'https://huggingface.co/models', make sure you don't have a local directory with the same name."
    - 'OSError: Error no file named pytorch_model.bin, model.safetensors found in directory runs/last.'
  no_match:
    - "Can't load the model for some reason, the window stays empty"
    - "FileNotFoundError: [Errno 2] No such file or directory: 'config.json'"
