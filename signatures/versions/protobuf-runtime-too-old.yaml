id: protobuf-runtime-too-old
title: protobuf does not fit the code generated for it
reply: comment
match:
  - message: 'Detected (incompatible|mismatched) Protobuf Gencode/Runtime (major )?versions|cannot import name \W?(runtime_version\W? from \W?google\.protobuf|builder\W? from \W?google\.protobuf\.internal)'
  - type: 'google\.protobuf\.runtime_version\.VersionError'
overrides: [framework-api-moved]
cause: >-
  A package ships code generated for another protobuf than the one installed. Usually that code is newer, and some
  package holds protobuf back.
fixes:
  - text: Run `pip install "protobuf>=3.20.3"`. If something needs protobuf 3, use exactly 3.20.3.
    presumes: python
    when: {message: 'builder'}
  - text: Run `pip install "protobuf>=$value"`, which is what that code was generated for.
    presumes: python
    values: {'gencode (\d+\.\d+\.\d+) runtime': $1}
  - text: Run `pip install -U protobuf`.
    presumes: python
    unless: {message: 'gencode \d+\.\d+\.\d+ runtime'}
    when: {message: 'runtime_version|Gencode'}
  - text: If `pip check` then reports a package that needs the older protobuf, upgrade that package too.
    presumes: python
sources:
  - https://protobuf.dev/support/cross-version-runtime-guarantee/
examples:
  match:
    - 'google.protobuf.runtime_version.VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading schema.proto: gencode 6.31.1 runtime 5.29.5.'
  no_match:
    - 'UserWarning: Protobuf gencode version 5.28.3 is exactly one major version older than the runtime version 6.31.1'
