id: rust-compiler-missing
title: A package written in Rust could not be built
reply: comment
tfidf: false
match:
  - message: 'can.?(no)?t find Rust compiler|Cargo, the Rust package manager, is not installed'
  - message: '(Failed building wheel|Could not build wheels) for tokenizers\b|could not compile \W?tokenizers\W? \(lib\)'
overrides: [extension-not-built]
cause: >-
  pip found no prebuilt wheel of this version for your Python, and tried to compile it. This is typical of an old
  `tokenizers`, pulled in by an old `transformers` pin.
fixes:
  - text: >-
      Make an environment with a Python as old as the pin. tokenizers 0.10 has wheels up to Python 3.9, 0.12 up to 3.10,
      and 0.13 up to 3.11.
    presumes: [python, own-machine]
    when: {context: 'tokenizers'}
  - text: >-
      Run `pip install -U pip`, and raise the pin of the package that failed, or of the one that requires it, to a
      release with a wheel for your Python.
    presumes: python
  - text: To build it anyway, install Rust from https://rustup.rs and open a new terminal.
    presumes: shell
    tried: 'rustup|installed rust'
sources:
  - 'setuptools-rust: setuptools_rust/command.py'
examples:
  match:
    - "error: can't find Rust compiler"
    - 'ERROR: Failed building wheel for tokenizers'
  no_match:
    - 'Building wheel for tokenizers (pyproject.toml) ... done'
