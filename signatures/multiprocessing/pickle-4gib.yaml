id: pickle-4gib
title: An object over 4 GiB was pickled with an old protocol
reply: comment
match:
  - message: '(can.?t|can ?not|could ?n.?t|unable to) seriali[sz]e (an? )?(bytes?|string|str)( ?objects?)? (larger|bigger|greater|over|more|>) ?(than |then )?(4|\W*$)'
  - message: 'seriali[sz]ing (an? )?(bytes? ?(object|array)|string) larger than 4'
  - message: '4 ?Gi?B requires (pickle )?protocol|requires pickle protocol 4 or higher'
  - type: OverflowError
    message: 'cannot seriali[sz]e a (bytes|string)|serializing a (bytes|string)|than 4 ?Gi?B'
  # Retyped. Other formats have 4 GiB limits too, so pickle must be in the picture.
  - message: '(can.?t|can ?not|unable to|fail\w* to|could ?n.?t) (seriali[sz]e|pickle|save|dump)\b.{0,50}((larger|bigger|greater|more) than|over|above|>) ?4 ?Gi?B'
    context: 'pickl|OverflowError|torch\.save'
  - message: 'Overflow ?Error.{0,60}\b4 ?Gi?B'
overrides: [pickle-local-object, worker-exited, checkpoint-corrupt]
cause: Pickle protocols below 4 cannot store a single object larger than 4 GiB, whatever the RAM or GPU. It happens when saving a very large object, or when a spawned worker is sent a whole dataset.
fixes:
  - text: If it fails while starting or talking to a worker process, use Python 3.8 or later, where multiprocessing uses protocol 4.
    when: {versions: {python: '<3.8'}, context: 'multiprocessing|ForkingPickler|data ?loader|num.?workers'}
    tried: '(upgrad|updat|switch|mov|tri)\w+[^.\n]{0,20}python ?3\.(8|9|1\d)'
  - text: With a DataLoader, set `num_workers=0`, or open the data lazily in the worker so that the dataset object stays small.
    presumes: pytorch
    when: {context: 'ForkingPickler|popen_spawn|data ?loader|num.?workers'}
    tried: '\b(tried|set|setting|using|even with|changed|reduced|already)\b[^.\n]{0,30}workers?\W{0,4}(to |as )?(0|zero)\b|workers?\W{0,4}(0|zero)\b[^.\n]{0,30}\b(works|fine|still|same|slow|not help|n.t help)'
  - text: Where the object is saved, ask for protocol 4, as in `pickle.dump(obj, f, protocol=4)`.
    presumes: python
    unless: &torch-save {context: 'torch\.save|torch[/\\]serialization'}
    tried: &protocol '(tried|added|passed|passing|set|even with)\b[^.\n]{0,30}protocol ?= ?([45]|-1)'
  - text: Ask for protocol 4, as in `torch.save(obj, f, pickle_protocol=4)`. `torch.save` defaults to protocol 2 on every Python version.
    presumes: [python, pytorch]
    when: *torch-save
    tried: *protocol
  - text: If a library does the pickling and offers no choice of protocol, split the object into parts under 4 GiB.
  - text: To read a file that `torch.save` wrote with protocol 4, pass `weights_only=False` to `torch.load`.
    presumes: python
    when: *torch-save
    risk: Loading a file this way can run any code that it contains.
sources:
  - 'cpython: Lib/pickle.py'
  - 'pytorch: torch/serialization.py'
examples:
  match:
    - 'OverflowError: cannot serialize a bytes object larger than 4 GiB'
    - 'OverflowError: cannot serialize a string larger than 4GiB'
    - 'OverflowError: serializing a bytes object larger than 4 GiB requires pickle protocol 4 or higher'
    - 'OverflowError: serializing a string larger than 4 GiB requires pickle protocol 4 or higher'
    - "multiprocessing.pool.MaybeEncodingError: Error sending result: '[array]'. Reason: 'OverflowError('cannot serialize a bytes object larger than 4 GiB')'"
  no_match:
    - "struct.error: 'i' format requires -2147483648 <= number <= 2147483647"
    - 'ValueError: Message onnx.ModelProto exceeds maximum protobuf size of 2GB'
    - 'ValueError: unsupported pickle protocol: 4'
    - 'OverflowError: Python int too large to convert to C long'
