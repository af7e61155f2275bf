id: removed-api
title: The code uses a name that a library, or Python itself, has removed
# It comments where signatures/removed.yaml has the name, with that row's advice.
reply: label
tfidf: false
match:
  - message: 'tried to access openai\.\w+, but this is no longer supported'
  - type: PydanticImportError
    message: 'has been (moved to|removed in)'
  - message: 'object has no attribute \W?(_supports_sdpa|all_tied_weights_keys)\b'
    context: 'transformers_modules|trust_remote_code|Florence2'
unless:
  # A file of the same name hides the library.
  - message: 'partially initialized|circular import|is not a package'
  # Optional imports, after which the program carries on.
  - message: 'not available because|falling back|[;,] (trying|skipping)|Error caught was'
ruled_out:
  # The reporter knows that the name is gone. The last part leaves out the wording of NumPy's and JAX's own errors.
  - '\b(is|are|were|got) (\w+ )?(dropped|removed|renamed|gone)\b|\bwas (dropped|renamed)|\b(dropped|removed|renamed) \S+ (in|after|since|as of) (\S+ )?v?\d|\bno longer (has|have|includes?|provides?|exists?)|\b(does|do) ?n.?t (have|exist) .{0,30}any ?more|(移除|删除|去掉|弃用|废弃)了|已经?被?(移除|弃用|废弃)|\bwas removed( (from|after|since|with|in (t[^h]|[^tj]))|[,.])'
  - '\b(by|uses?|using) (an? |the )?deprecated\b|\bit was moved to\b'
cause: The code was written for an older release than the one that is installed.
fixes:
  - text: Install the `transformers` release that the model's card names. Its `config.json` gives one too, as `transformers_version`.
    when: &downloaded {message: 'attribute \W?(_supports_sdpa|all_tied_weights_keys)'}
    sure: true
    cause: The code that comes with this model was written for an older `transformers` than the installed one.
  - text: If `transformers` has this model built in, load a checkpoint made for that with `trust_remote_code=False`.
    when: *downloaded
    sure: true
  - Change the failing line as the error or the library's release notes say.
  - To run the code unchanged, install the versions that the project lists.
sources:
  - 'openai: openai/lib/_old_api.py'
  - 'pydantic: pydantic/_migration.py'
examples:
  match:
    - "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
    - "ModuleNotFoundError: No module named 'imp'"
    - 'pydantic.errors.PydanticImportError: `pydantic:PyObject` has been removed in V2.'
    - "AttributeError: 'Florence2ForConditionalGeneration' object has no attribute '_supports_sdpa'"
  no_match:
    - "TypeError: Detector.__init__() got an unexpected keyword argument 'tokenizer'"
    - "ModuleNotFoundError: No module named 'distutils.util'"
