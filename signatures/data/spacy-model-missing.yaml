id: spacy-model-missing
title: A spaCy pipeline is not installed
reply: comment
match:
  - message: '\[E050\] Can.t find model|\[E941\] Can.t find model|Can.t find model \W?(en|[a-z]{2}_core_\w{3,12})\W?\. It doesn.t seem'
cause: spaCy's trained pipelines are separate packages, and this environment lacks the one asked for.
fixes:
  - text: Download it under the name in the message, such as `python -m spacy download en_core_web_sm`, and restart.
    presumes: python
    tried: 'spacy download'
  - text: >-
      Run `python -m spacy download en_core_web_sm`, or the pipeline for your language, and load it by that full name.
      spaCy 3 has no shortcuts such as `en`.
    presumes: python
    when: {message: 'model \W?[a-z]{2}\W'}
sources:
  - 'spaCy: spacy/errors.py'
examples:
  match:
    - "OSError: [E050] Can't find model 'en_core_web_sm'. It doesn't seem to be a Python package or a valid path to a data directory."
  no_match:
    - 'ValueError: [E088] Text of length 1200000 exceeds maximum of 1000000.'
