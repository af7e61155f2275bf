id: wrong-package-same-name
title: The imported module is not the one that the code expects
reply: comment
tfidf: false
match:
  - message: 'module \W?whisper\W? has no attribute \W?load_(model|audio)|module \W?clip\W? has no attribute \W?(load|tokenize|available_models)\b'
  - message: 'module \W?fitz\W? has no attribute \W?(open|Document)|module \W?dotenv\W? has no attribute \W?load_dotenv|module \W?serial\W? has no attribute \W?Serial|module \W?jwt\W? has no attribute \W?(en|de)code'
  - message: 'EspeakWrapper\W? has no attribute \W?set_data_path'
  # The wrong package fails on import.
  - message: 'No module named \W?(frontend|tools|exceptions)\b|Directory \Wstatic/\W does not exist'
    frame: '-packages/(fitz/__init__|docx)\.py'
  - message: 'argument of type \W?NoneType|expected str, bytes|LoadLibrary\(\) argument 1 must be str'
    frame: '-packages/whisper\.py'
unless:
  - message: 'partially initialized'
overrides: [package-not-installed, framework-api-moved]
cause: >-
  The name in `import` is not always the name for pip, and the package that has it here is not the one that the code
  needs.
fixes:
  - text: Run $value.
    presumes: python
    values:
      'whisper|NoneType|expected str|LoadLibrary': '`pip uninstall whisper`, then `pip install openai-whisper`'
      'module \W?clip': '`pip uninstall clip`, then `pip install git+https://github.com/openai/CLIP.git`'
      'fitz|frontend|tools|static/': '`pip uninstall fitz`, then `pip install --force-reinstall pymupdf`'
      'exceptions': '`pip uninstall docx`, then `pip install python-docx`'
      'dotenv': '`pip uninstall dotenv`, then `pip install --force-reinstall python-dotenv`'
      'serial': '`pip uninstall serial`, then `pip install --force-reinstall pyserial`'
      'jwt': '`pip uninstall jwt`, then `pip install --force-reinstall pyjwt`'
      'EspeakWrapper': '`pip uninstall phonemizer`, then `pip install --force-reinstall phonemizer-fork`'
  - text: If a file or folder of your own has the module's name, rename it.
    when: {message: 'module \S+ has no attribute'}
sources:
  - https://github.com/wheeler01/Linux-Dictation-Project/issues/1
  - https://github.com/graphite-project/whisper/issues/324
examples:
  match:
    - "AttributeError: module 'whisper' has no attribute 'load_model'"
    - "AttributeError: module 'clip' has no attribute 'load'"
    - |
      Traceback (most recent call last):
        File "/env/site-packages/fitz/__init__.py", line 1, in <module>
          from frontend import *
      ModuleNotFoundError: No module named 'frontend'
  no_match:
    - "ModuleNotFoundError: No module named 'frontend'"
