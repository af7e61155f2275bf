id: empty-dataset
title: The dataset has no samples
reply: comment
match:
  - message: 'num.?samples should be a positive integ\w+( value)?\W{1,3}but got (num.?samples ?= ?)?0'
  - message: 'num.?samples should be a positive integ\w+( value)?\W*$'
  - message: 'but got num.?samples ?= ?0'
cause: The sampler was given no samples, which usually means that the dataset found no files where it looked.
fixes:
  - text: Check the data path. A relative one starts from the directory that you run the command in, so try an absolute path.
    tried: '(tried|used|using|with)\b[^.\n]{0,15}(absolute|full) path'
  - text: Check that the folder layout, file extensions and annotation or list files are the ones that the project expects.
  - text: Print `len(dataset)` before the DataLoader is made. A filter or a train/validation split may be leaving nothing.
sources:
  - 'pytorch: torch/utils/data/sampler.py'
examples:
  match:
    - 'ValueError: num_samples should be a positive integer value, but got num_samples=0'
    - 'ValueError: num_samples should be a positive integeral value, but got num_samples=0'
    - 'It stops with "num_samples should be a positive integer value".'
  no_match:
    - 'ValueError: num_samples should be a positive integer value, but got num_samples=12.5'
    - 'ValueError: batch_size should be a positive integer value, but got batch_size=0'
