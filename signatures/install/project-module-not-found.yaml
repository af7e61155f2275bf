id: project-module-not-found
title: Python could not resolve an import within the project
reply: comment
tfidf: false
fallback: true
match:
  - message: 'attempted relative import (with no known parent package|beyond top-level package)'
  # Names that projects give their own folders.
  - message: 'No module named \W?(src|utils|models|lib|scripts|tools|modules|configs?|core|common|app|examples|networks|ldm)(\.[\w.]+)?[''"]?($|;| \()'
    type: ModuleNotFoundError
unless:
  # A checkpoint names the modules that it was saved with, and an installed package is not run from a folder.
  - frame: 'pickle|serialization\.py|(site|dist)-packages/.*\z'
  - context: 'torch\.load\(|pickle\.load\('
ruled_out: 'PYTHONPATH|sys\.path|(is|are) (missing|not (in|included))|no such (file|folder|module)|(not|n.t) (find|see) (the |this |that )?(file|folder)|forg[oe]t to|where (is|can)|upload|\bI (fixed|created|solved)'
cause: Python looks for imports beside the script that it started, and not in the folder that you are in.
fixes:
  - text: >-
      From the project's root directory, start the script as a module, in the form `python -m folder.script`, or set
      `PYTHONPATH` to that directory.
    presumes: python
  - text: If the project has a `setup.py` or `pyproject.toml`, install it with `pip install -e .`.
    presumes: python
    tried: 'install -e|setup\.py (develop|install)'
  - text: Put an empty `__init__.py` in the project's folder of that name, and take other projects off `PYTHONPATH`.
    cause: >-
      Python found a folder of this name, but not the module in it. Another package of the same name may have come
      first.
    presumes: python
    when: {message: 'named \W?\w+\.\w'}
sources:
  - https://docs.python.org/3/tutorial/modules.html#the-module-search-path
examples:
  match:
    - 'ImportError: attempted relative import with no known parent package'
    - "ModuleNotFoundError: No module named 'src'"
    - "ModuleNotFoundError: No module named 'utils.metrics'"
  no_match:
    - "ModuleNotFoundError: No module named 'modelscope'"
