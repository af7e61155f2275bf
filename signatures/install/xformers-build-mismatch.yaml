id: xformers-build-mismatch
title: xFormers was built for another PyTorch
reply: comment
tfidf: false
match:
  # The program carries on after this notice, so it counts only where the issue is about it.
  - message: &notice 'xFormers can.t load C\+\+/CUDA extensions'
    title: 'xformers'
  - warning: *notice
    title: 'xformers'
cause: Each xFormers release works with one build of torch. The notice names that build, and yours after "you have".
fixes:
  - text: >-
      Your torch is a CPU build. Run `pip uninstall torch torchvision xformers`, and install all three with one command
      from the [index for your CUDA](https://pytorch.org/get-started/locally/).
    presumes: [python, pytorch]
    when: {context: 'you have [\d.]+\+cpu'}
    sure: true
    risk: &replaces-torch This replaces torch, so packages that were compiled for the present one must be installed again.
  - text: >-
      Update xformers and torch together, from the index for your CUDA, such as `pip install -U xformers torch
      torchvision --index-url https://download.pytorch.org/whl/cu128`.
    presumes: [python, pytorch]
    risk: *replaces-torch
  - text: >-
      With torch 2, most programs run as well without it. Run `pip uninstall xformers`, and drop any `--xformers`
      option.
    presumes: python
sources:
  - https://github.com/open-mmlab/PIA/issues/30
  - https://github.com/facebookresearch/xformers/issues/971
examples:
  match:
    - |
      Title: xformers does not load
      WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:
          PyTorch 2.1.2+cu121 with CUDA 1201 (you have 2.3.0+cu121)
  no_match:
    - "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:"
