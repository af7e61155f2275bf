id: wheel-build-failed
title: A package had to be compiled, and the build did not finish
reply: comment
tfidf: false
match:
  - message: '(Failed building (wheel|editable) for|Could not build wheels for|Failed to build|pyproject\.toml based projects|Building wheel for) \W?(llama.cpp.python|flash.attn|xformers|insightface|pynini|pyaudio|sentencepiece|mamba.ssm|causal.conv1d|diff.gaussian.rasterization|simple.knn|groundingdino|sam.2|tinycudann|sageattention|chroma.hnswlib|webrtcvad|pyworld|pyopenjtalk)\b'
  - message: 'portaudio\.h\W{0,2}(: No such file| file not found)|fst/\w+\.h\W{0,2}(: No such file| file not found)'
unless:
  - message: 'Building wheel for .*(\.\.\. done|started|still running|status \Wdone|[-\\|/]$)'
ruled_out:
  # The build's own error is there, and says more than this advice.
  - {context: '\.(cu|cuh|cpp|h|hpp)(\(\d+\)|:\d+:\d+): error'}
overrides: [extension-not-built]
cause: pip found no prebuilt wheel for this Python and system, so it tried to compile the package.
fixes:
  - text: >-
      Install a prebuilt wheel with `pip install llama-cpp-python --prefer-binary --extra-index-url
      https://abetlen.github.io/llama-cpp-python/whl/cpu`. For a GPU, replace `cpu` with your CUDA, such as `cu124`, or with `metal`.
    presumes: python
    when: {message: 'llama.cpp.python'}
    tried: 'abetlen\.github\.io'
  - text: Building it for an NVIDIA GPU needs the CUDA toolkit. Check that `nvcc --version` works.
    presumes: shell
    when: {message: 'llama.cpp.python', context: '(GGML|LLAMA)_(CUDA|CUBLAS)'}
  - text: >-
      On Linux, install the prebuilt wheel that matches your Python, torch and CUDA from [its
      releases](https://github.com/$value/releases).
    presumes: python
    when: {os: linux}
    values:
      'flash.attn': Dao-AILab/flash-attention
      'mamba.ssm': state-spaces/mamba
      'causal.conv1d': Dao-AILab/causal-conv1d
  - text: Most projects also run without FlashAttention. Leave it out of the requirements, and choose `sdpa` attention.
    when: {message: 'flash.attn'}
  - text: >-
      Install the prebuilt xformers for your torch from PyTorch's index, such as
      `pip install xformers --index-url https://download.pytorch.org/whl/cu128`. There is none for macOS, where you can
      leave it out.
    presumes: [python, pytorch]
    when: {message: 'xformers'}
  - text: >-
      Install it prebuilt with `conda install -c conda-forge pynini`, in the version that the project pins, and repeat
      the command.
    presumes: python
    when: {message: 'pynini|fst/'}
    tried: 'conda install.{0,30}pynini'
  - text: Install PortAudio first, with `sudo apt install portaudio19-dev` or `brew install portaudio`.
    presumes: shell
    when: {message: 'pyaudio|portaudio', os: [linux, macos]}
  - text: >-
      Allow `sentencepiece>=0.2.1`, which has wheels for current Pythons, or use the older Python that the project
      names.
    presumes: python
    when: {message: 'sentencepiece'}
  - text: >-
      Install the CUDA toolkit whose version matches `torch.version.cuda`, and point `CUDA_HOME` at it. Then repeat the
      command with `--no-build-isolation`.
    presumes: [python, pytorch]
    cause: >-
      This package compiles CUDA code against the installed PyTorch, which needs the same CUDA version in `nvcc` as in
      torch.
    when: {context: '(wheels?|editable|build) (for )?\W?(diff.gaussian|simple.knn|groundingdino|sam.2|tinycudann|sageattention|mamba.ssm|causal.conv1d)', os: [linux, windows]}
  - text: >-
      To compile it on Windows, install the Visual Studio Build Tools with the "Desktop development with C++" workload.
    presumes: own-machine
    when: {os: windows}
    tried: 'build tools|visual studio'
  - text: To compile it on Debian or Ubuntu, run `sudo apt install build-essential cmake python3-dev`.
    presumes: shell
    when: {os: linux}
    unless: {message: 'flash.attn|xformers|pynini|fst/'}
    tried: 'build-essential'
sources:
  - https://github.com/abetlen/llama-cpp-python/issues/1872
  - https://github.com/Dao-AILab/flash-attention#installation-and-features
  - https://github.com/deepinsight/insightface/issues/2430
  - https://github.com/QwenAudio/CosyVoice/issues/90
  - https://github.com/graphdeco-inria/gaussian-splatting/issues/865
examples:
  match:
    - 'ERROR: Failed building wheel for llama-cpp-python'
    - 'ERROR: Failed to build installable wheels for some pyproject.toml based projects (flash-attn)'
    - 'ERROR: Could not build wheels for insightface, which is required to install pyproject.toml-based projects'
    - 'ERROR: Failed building wheel for diff_gaussian_rasterization'
  no_match:
    - 'Building wheel for flash-attn (setup.py) ... done'
    - 'ERROR: Failed building wheel for acme'
