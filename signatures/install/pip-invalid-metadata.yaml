id: pip-invalid-metadata
title: pip rejects an old package's metadata
reply: comment
tfidf: false
match:
  - message: 'No matching distribution found for|ResolutionImpossible|have conflicting dependencies'
    context: 'Please use pip ?(<|&lt;) ?24\.1'
  - warning: 'Please use pip ?(<|&lt;) ?24\.1'
    context: 'No matching distribution found for|ResolutionImpossible'
  - message: 'error: invalid-installed-package'
overrides: [no-matching-distribution, dependency-conflict]
cause: >-
  From 24.1 on, pip skips releases whose requirements are not written to the standard, such as omegaconf 2.0 and
  pytorch-lightning 1.7. The project needs one of those.
fixes:
  - text: Run `python -m pip install pip==24.0`, and repeat the command.
    presumes: python
    tried: 'pip ?== ?(24\.0|23)'
sources:
  - 'pip: src/pip/_internal/resolution/resolvelib/found_candidates.py'
examples:
  match:
    - |
      ```
      WARNING: Ignoring version 2.0.6 of omegaconf since it has invalid metadata:
      Please use pip<24.1 if you need to use this version.
      ERROR: No matching distribution found for omegaconf<2.1
      ```
  no_match:
    - |
      ```
      Please use pip<24.1 if you need to use this version.
      Successfully installed omegaconf-2.3.0
      ```
