id: conda-packages-not-found
title: conda cannot find the exact packages that were asked for
reply: comment
tfidf: false
fallback: true
match:
  - message: 'ResolvePackageNotFound|packages are not available from current channels'
    context: '- [\w.-]+==?[\w.]+=\w*(h[\da-f]{6}|py\d|_\d)'
cause: >-
  Most likely the environment file was exported with each package's build, and those builds exist only for the system
  that it came from.
fixes:
  - text: >-
      In the file, cut each entry down to `name=version`, and remove the entries of another system, such as `libgcc-ng`
      and `ld_impl_linux-64` outside Linux.
    presumes: shell
  - text: Create an environment with just the file's Python version, and install the main packages into it by hand.
    presumes: shell
sources:
  - https://github.com/conda/conda/issues/7311
examples:
  match:
    - |
      ```
      ResolvePackageNotFound:
        - zlib==1.2.11=h7b6447c_3
      ```
  no_match:
    - 'conda: command not found'
