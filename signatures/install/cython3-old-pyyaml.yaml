id: cython3-old-pyyaml
title: An old PyYAML cannot be built with Cython 3
reply: comment
match:
  - message: 'object has no attribute \W?cython_sources'
  - output: 'AttributeError: cython_sources'
  - type: 'AttributeError'
    message: '^cython_sources'
overrides: [extension-not-built]
cause: PyYAML 5.4 and 6.0.0 have no wheel for this Python, and their source does not build with Cython 3.
fixes:
  - text: Change the requirement to `pyyaml>=6.0.1`.
    presumes: python
  - text: >-
      If the old version is needed, run `pip install "cython<3" wheel setuptools`, then
      `pip install --no-build-isolation pyyaml==5.4.1`.
    presumes: python
    tried: 'cython ?< ?3'
sources:
  - https://github.com/yaml/pyyaml/issues/601
examples:
  match:
    - 'AttributeError: cython_sources'
  no_match:
    - "ModuleNotFoundError: No module named 'Cython'"
