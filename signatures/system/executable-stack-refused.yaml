id: executable-stack-refused
title: A library asks for an executable stack, which this system refuses
reply: comment
match:
  - message: 'cannot enable executable stack as shared object requires: Invalid argument'
overrides: [shared-library-missing, package-import-broken]
cause: >-
  From glibc 2.41 on (Debian 13, and the `python` Docker images based on it), such a library no longer loads. Older
  builds of CTranslate2, onnxruntime and torch are marked that way.
fixes:
  - text: >-
      Upgrade the package that holds the library named in the message, such as with `pip install -U ctranslate2` or
      `pip install -U onnxruntime`.
    presumes: python
  - text: >-
      To keep that version, clear the mark with `patchelf --clear-execstack LIBRARY` (patchelf 0.18 or later), or use a
      `-bookworm` base image.
    presumes: shell
    tried: 'execstack'
sources:
  - https://github.com/OpenNMT/CTranslate2/issues/1849
examples:
  match:
    - 'ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument'
  no_match:
    - 'ImportError: libgomp.so.1: cannot allocate memory in static TLS block'
