version: 1

# Where a missing name is no mismatch of versions. phrases.yaml describes the format.
phrases:
  # Searched in the error and its frames.
  no-mismatch:
    patterns:
      # Another file or package of the same name is in the way, or imports form a circle.
      - 'is not a package|partially initiali[sz]ed|circular import|unknown location'
      # A pickle names the modules of whichever environment wrote it.
      - 'find_class|unpickler|pickle\.loads?\(|/(numpy_)?pickle\.py|torch/serialization\.py'
      # The installation itself is under way.
      - '(^|/)setup\.py in |pip-(build|install|req-build)-|build_meta\.py'
      # Every module has these, and a compiled one is missing for other reasons.
      - '(attribute|name) \W{0,2}__\w+__|\b_+(C|ext)\b|(attribute|name|named) \W{0,2}[\w.]*_(cuda|cpp|pb2|umath)\b'
    match: ["No module named 'a.b'; 'a' is not a package", "cannot import name '__version__'", "No module named 'acme._C'"]
    no_match: ["cannot import name 'Head' from 'acme.heads'"]

  # The package is missing because it could not be installed, and "install it" would be no news.
  installation-failed:
    patterns:
      - 'failed (building|to build)|could not build wheels|no matching distribution|subprocess-exited-with-error'
      - 'setup\.py (install|egg_info)\W+(for \S+ \.\.\. error|failed)|command errored out'
    match: ["ERROR: Failed building wheel for dlib"]
    no_match: ["Successfully built dlib"]

  # The class of an error that comes of the machine, the files or the network, in any release.
  circumstance:
    patterns: ['(OS|IO|FileNotFound|Permission|Memory|Connection\w*|Timeout|HTTP|URL|SSL|Unicode\w+)Error$|KeyboardInterrupt']
    match: ["FileNotFoundError", "OutOfMemoryError"]
    no_match: ["TypeError"]

  # In the reporter's own words.
  knows-of-the-mismatch:
    patterns:
      - pattern: '\b(removed|dropped|renamed|moved|deprecated|introduced|added)\b[^\n?]{0,60}\b(in|after|since|from|with) (\S+ ){0,2}v?\d+\.\d'
        not_followed_by: '[^\n.]{0,60}\?'
      - '\b(has|have|was|were) (been |since )?(removed|renamed|moved)\b[^\n?]{0,80}(\.|$)|\bbreaking change'
      - '\b(latest|new(est|er)?) (version|release) of \S+ (breaks|broke|no longer|does not|doesn.t)'
    match: ["It was dropped after Pillow 9.5.", "That module has been renamed.", "The new version of scipy breaks this."]
    no_match: ["Was it removed in 2.0?", "I removed the environment."]
