id: dataset-script-unsupported
title: datasets no longer runs loading scripts
reply: comment
match:
  - message: 'Dataset scripts are no longer supported'
cause: This dataset is loaded by a Python script, and datasets 4.0 stopped running those.
fixes:
  - text: >-
      Run `pip install datasets==3.6.0`, restart, and pass `trust_remote_code=True` to `load_dataset` if you trust the
      script.
    presumes: python
    risk: The script runs with your rights.
    tried: 'datasets ?(==? ?3\.|< ?4)'
  - text: >-
      To stay on datasets 4, load a Parquet copy. Many datasets on the Hub have one under
      `revision="refs/convert/parquet"`.
    presumes: python
sources:
  - 'datasets: load.py'
examples:
  match:
    - 'RuntimeError: Dataset scripts are no longer supported, but found speech_corpus.py'
  no_match:
    - 'ValueError: Unknown split "dev". Should be one of [''train'', ''test''].'
