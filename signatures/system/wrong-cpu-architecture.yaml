id: wrong-cpu-architecture
title: A binary was built for another kind of processor
reply: comment
tfidf: false
match:
  - message: 'incompatible architecture \(have \W?(x86_64|arm64)|mach-o,? but wrong architecture|^(standard_init_linux\S{0,12} )?exec .+exec format error|no matching manifest for linux/arm64'
overrides: [shared-library-missing, extension-not-built, package-import-broken]
cause: >-
  Intel (x86_64) and ARM (arm64) programs cannot be mixed, and this installation or image most likely has the other
  kind.
fixes:
  - text: >-
      On Apple silicon, `python -c "import platform; print(platform.machine())"` should print `arm64`. If not, install
      an arm64 Python. Then make a new environment and install with `--no-cache-dir`.
    presumes: python
    when: {message: 'architecture'}
  - text: >-
      Use an image built for this machine, or build it here. `--platform linux/amd64` runs an Intel image under
      emulation, slowly.
    when: {message: 'exec format|manifest'}
  - text: If the file that the message names is a script, check that its first line starts with `#!`.
    when: {message: 'exec format'}
sources:
  - https://docs.docker.com/build/building/multi-platform/
examples:
  match:
    - "ImportError: dlopen(/env/site-packages/fast/_core.so, 0x0002): tried: '/env/site-packages/fast/_core.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
    - 'exec /usr/bin/python3: exec format error'
  no_match:
    - "ValueError: Model architectures ['NewForCausalLM'] are not supported for now."
