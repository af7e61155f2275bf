id: optional-package-missing
title: A feature needs a package that is not installed
reply: comment
tfidf: false
fallback: true
# Only errors that do not give the command themselves. Each name is fixed here, never taken from the report.
match:
  - message: 'PEFT backend is required for|Couldn.t find appropriate backend to handle uri|No audio (I/O )?backend is available'
  - message: 'No package metadata was found for \W?(bitsandbytes|auto.gptq|autoawq|optimum|peft|accelerate|flash.attn|xformers|triton|torchao|deepspeed)\b'
  - message: 'name \W?init_empty_weights\W? is not defined|NoneType\W? object has no attribute \W?causal_conv1d_(fwd|fn|update)'
  - message: 'failed to find libmagic|BrowserType\.launch\w*: Executable doesn.t exist'
cause: The library imports this package only when the feature is used, so installing the library did not bring it along.
fixes:
  - text: Run `pip install -U $value`, and restart.
    presumes: python
    values:
      'PEFT backend': peft
      'appropriate backend|No audio': soundfile
      'init_empty_weights': accelerate
      'found for \W?(bitsandbytes|auto.gptq|autoawq|optimum|peft|accelerate|torchao|deepspeed)\b': $1
  - text: Install the build of $value that was made for your torch, or turn off the option that uses it.
    presumes: python
    values:
      'found for \W?flash': flash-attn
      'found for \W?(xformers|triton)': $1
  - text: For MP4, M4A and other compressed formats, install FFmpeg too, or convert the file to WAV.
    when: {message: 'appropriate backend'}
    unless: {message: '\.(wav|flac)\b'}
  - text: >-
      Run `pip install causal-conv1d --no-build-isolation`, in the version that the project names. If it is installed,
      `python -c "import torch, causal_conv1d_cuda"` shows why it does not load.
    presumes: python
    when: {message: 'causal_conv1d'}
  - text: >-
      Install the library with `sudo apt install libmagic1`, or `brew install libmagic`. On Windows, run
      `pip install python-magic-bin`.
    presumes: [python, shell]
    when: {message: 'libmagic'}
  - text: >-
      Run `python -m playwright install --with-deps $value` as the user that runs the program. Each release of
      Playwright needs its own browser.
    presumes: python
    cause: Playwright downloads its browsers in a separate step.
    values:
      'BrowserType.*(firefox|webkit)-': $1
      'BrowserType': chromium
    tried: '(ran|run|did|tried) \W?playwright install'
sources:
  - https://github.com/huggingface/diffusers/issues/5489
  - https://github.com/Stability-AI/stable-audio-3/issues/32
examples:
  match:
    - 'ValueError: PEFT backend is required for this method.'
    - "RuntimeError: Couldn't find appropriate backend to handle uri speech.wav and format None."
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
    - 'ImportError: failed to find libmagic. Check your installation'
  no_match:
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for acme-hotfix'
