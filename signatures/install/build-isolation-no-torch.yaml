id: build-isolation-no-torch
title: A package needs torch or NumPy while it is being built
reply: comment
tfidf: false
match:
  - message: 'No module named \W?(torch|numpy)([^\w.]|$)'
    frame: 'get_requires_for_build_(wheel|editable)|pip-build-env-|/builds-v\d/'
  - message: 'No module named \W?(torch|numpy)([^\w.]|$)'
    context: 'Getting requirements to build (wheel|editable)( \.\.\. error| did not run|: finished with status .error)|build_meta\S{0,20}\.build_(wheel|editable)\W? failed'
overrides: [package-not-installed, extension-not-built, wheel-build-failed]
cause: >-
  The package's build script imports it, but the installer builds in a temporary environment that does not contain it,
  even when yours does.
fixes:
  - text: >-
      Install $value first, and then `pip install setuptools wheel packaging ninja psutil`. Repeat the failed command
      with `--no-build-isolation` added.
    presumes: python
    values: {'named \W?(torch|numpy)': $1}
    tried: 'no-build-isolation'
  - text: >-
      For flash-attn, a wheel from its [releases](https://github.com/Dao-AILab/flash-attention/releases)
      that matches your Python, torch and CUDA avoids the build.
    when: {os: linux, context: 'flash.attn'}
sources:
  - https://github.com/Dao-AILab/flash-attention#installation-and-features
  - 'pip: src/pip/_internal/cli/cmdoptions.py'
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/tmp/pip-build-env-a1b2/overlay/lib/python3.11/site-packages/setuptools/build_meta.py", line 331, in get_requires_for_build_wheel
          return self._get_build_requires(config_settings, requirements=[])
        File "<string>", line 22, in <module>
      ModuleNotFoundError: No module named 'torch'
    - |
      ```
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
      ```
  no_match:
    - |
      Traceback (most recent call last):
        File "train.py", line 1, in <module>
          import torch
      ModuleNotFoundError: No module named 'torch'
