id: dataclass-mutable-default
title: The code's dataclasses do not work on Python 3.11 or later
reply: comment
match:
  - message: 'mutable default .{0,12}(fairseq|hydra|\w{1,30}\.)[\w.]{1,100}\W{0,3} for field \w+ is not allowed'
cause: >-
  From 3.11 on, Python refuses a dataclass field whose default is an unhashable object. fairseq 0.12 and hydra-core 1.0
  have such fields.
fixes:
  - text: Make an environment with Python 3.10.
    presumes: [python, own-machine]
    when: {message: 'fairseq|hydra'}
  - text: >-
      In your own code, write the field as `field(default_factory=TheClass)`. If it is in a dependency, upgrade that, or
      use Python 3.10.
    presumes: python
sources:
  - https://docs.python.org/3/library/dataclasses.html#mutable-default-values
examples:
  match:
    - "ValueError: mutable default <class 'fairseq.dataclass.configs.CommonConfig'> for field common is not allowed: use default_factory"
  no_match:
    - "ValueError: mutable default <class 'list'> for field names is not allowed: use default_factory"
