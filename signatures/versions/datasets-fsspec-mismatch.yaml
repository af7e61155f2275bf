id: datasets-fsspec-mismatch
title: datasets failed on a local path or pattern
reply: comment
tfidf: false
match:
  - message: 'Loading a (streaming )?dataset cached in a LocalFileSystem is not supported'
  - message: 'Invalid pattern: .{0,6}can only be an entire path component'
    context: 'fsspec|load_dataset|datasets[/\\]'
cause: >-
  Newer releases of fsspec changed how local paths and patterns work, and datasets before 2.16 relies on the earlier
  behaviour.
fixes:
  - text: Run `pip install -U "datasets>=2.16" huggingface_hub fsspec`, and restart Python or the notebook's kernel.
    presumes: python
  - text: To keep this datasets, run `pip install fsspec==2023.9.2`.
    presumes: python
    tried: 'fsspec ?== ?2023\.9'
sources:
  - 'datasets: builder.py'
examples:
  match:
    - 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
    - |
      Calling load_dataset gives:
      ValueError: Invalid pattern: '**' can only be an entire path component
  no_match:
    - "FileNotFoundError: Unable to find 'data/train.csv'"
