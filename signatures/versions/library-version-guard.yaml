id: library-version-guard
title: A library asks for another version of one of its dependencies
reply: comment
tfidf: false
match:
  - message: 'is required for a normal functioning of this module, but found|requires \W?accelerate ?>= ?\d|requires Accelerate: \W?pip install'
  - message: 'requires the latest version of bitsandbytes|quantization requires bitsandbytes\W{1,3}(pip|>=)|\bMMCV==\S{3,12} is used but incompatible'
  - message: 'Pandas requires version \S{3,14} or newer of|this version of pandas is incompatible with numpy|Matplotlib requires \w{2,20}>=|This version of TensorFlow \w{3,14} requires TensorFlow version'
  - type: '(Contextual)?VersionConflict'
    message: 'Requirement\.parse'
  - message: '(requires|needs) \W?(py)?torch\W? ?(>= ?|version (>= ?)?)[12]\.\d|(py)?torch [12]\.\d[\d.]* or (later|higher|newer|above) is required'
    type: 'ImportError|RuntimeError|ValueError|AssertionError'
unless:
  - message: 'and a supported device'
cause: The library checks its dependencies when it starts, and one is missing or outside the range that it supports.
fixes:
  - text: >-
      Run `pip install -U bitsandbytes accelerate`. If they are already current, check `torch.cuda.is_available()`:
      older transformers releases give this error when there is no GPU.
    presumes: python
    when: {message: 'bitsandbytes'}
  - text: Upgrade with `pip install -U "$value"`. The quotes keep the shell from reading `>` as a redirection.
    presumes: python
    values:
      'requires \W?accelerate ?>= ?(\d[\d.]*\d)': accelerate>=$1
      '\bpeft>=(\d[\d.]*\d) is required': peft>=$1
      '\baccelerate>=(\d[\d.]*\d) is required': accelerate>=$1
      '\btransformers>=(\d[\d.]*\d) is required': transformers>=$1
      '\bsafetensors>=(\d[\d.]*\d) is required': safetensors>=$1
  - text: Run `pip install "huggingface-hub<1"`, or upgrade transformers to 5, which works with the newer one.
    presumes: python
    when: {message: 'hub>=[\d.]+,<1\.0 is required.*hub==1\.'}
  - text: >-
      Install the range that the message names, in quotes, in the form `pip install "NAME>=1.2,<2"`. If you changed that
      package on purpose, upgrade the library that checks it instead.
    presumes: python
    unless: {message: 'requires \W?accelerate ?>=|(peft|accelerate|transformers|safetensors)>=[\d.]+ is required|hub==1\.|bitsandbytes'}
  - text: >-
      Upgrade torch to that version, with its torchvision and torchaudio. To keep your torch, go back to an older
      release of the library that asks.
    presumes: pytorch
    when: {message: 'torch\W? ?(>=|version|\d)'}
    unless: {message: 'accelerate'}
  - text: >-
      Restart the program afterwards. In a notebook, restart the kernel, which keeps the old version loaded until then.
    tried: 'restart'
sources:
  - 'transformers: utils/versions.py'
  - 'transformers: quantizers/quantizer_bnb_4bit.py'
examples:
  match:
    - 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
    - 'ImportError: Using the `Trainer` with `PyTorch` requires `accelerate>=0.26.0`: Please run `pip install transformers[torch]`'
    - 'AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.'
    - 'ImportError: Flex attention requires torch>=2.5.0'
  no_match:
    - "UserWarning: Pandas requires version '1.3.6' or newer of 'bottleneck' (version '1.3.5' currently installed)."
