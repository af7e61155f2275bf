id: static-tls-exhausted
title: A library was loaded too late to get thread-local storage
reply: comment
match:
  - message: 'cannot allocate memory in static TLS block|cannot load any more object with static TLS'
overrides: [host-oom, shared-library-missing, package-import-broken]
cause: >-
  The loader keeps a small area for certain libraries, and earlier imports have used it up. This is not a lack of RAM.
fixes:
  - text: >-
      Load that library first: `export LD_PRELOAD=FILE`, with the full path of the file that the message names.
    presumes: shell
    tried: 'LD_PRELOAD'
  - text: Move the import that fails, often `torch`, `sklearn` or `cv2`, to the top of the program.
    presumes: python
sources:
  - https://github.com/opencv/opencv/issues/14884
examples:
  match:
    - 'ImportError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
  no_match:
    - 'OSError: [Errno 12] Cannot allocate memory'
