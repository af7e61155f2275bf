id: datasets-feature-too-new
title: datasets does not know a column type of this dataset
reply: comment
match:
  - message: 'Feature type \W?(List|LargeList|Video|Pdf|Json)\W? not found\. Available feature types'
cause: The dataset's metadata uses a column type that the installed datasets does not know. `List` came with 4.0.
fixes:
  - text: Run `pip install -U datasets` and restart.
    presumes: python
    tried: '(-U|upgrade) datasets'
  - text: >-
      If you went back to an older datasets on purpose, delete this dataset's folder under
      `~/.cache/huggingface/datasets`, which the newer one wrote.
    risk: The dataset must then be downloaded and processed again.
sources:
  - 'datasets: features/features.py'
examples:
  match:
    - "ValueError: Feature type 'List' not found. Available feature types: ['Value', 'ClassLabel', 'Sequence']"
  no_match:
    - "TypeError: Couldn't cast array of type string to null"
