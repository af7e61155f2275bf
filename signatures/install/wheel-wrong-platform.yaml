id: wheel-wrong-platform
title: The wheel was built for another Python or system
reply: comment
match:
  - message: 'is not a supported wheel on this platform|dependency is incompatible with the current platform'
cause: >-
  A wheel's name says what it runs on: `cp311` is Python 3.11, and `win_amd64` or `linux_x86_64` is the system. This one
  does not fit the Python that is installing it.
fixes:
  - text: >-
      Run `python -m pip debug --verbose`, and download the wheel whose name ends in one of the compatible tags that it
      lists. Keep the file's name as it is.
    presumes: python
  - text: If the project has only this wheel, use the Python version in its name.
sources:
  - 'pip: src/pip/_internal/resolution/resolvelib/factory.py'
examples:
  match:
    - 'ERROR: flash_attn-2.7.4-cp310-cp310-win_amd64.whl is not a supported wheel on this platform.'
  no_match:
    - "ERROR: Wheel 'torch' located at /tmp/torch-2.1.0-cp310-cp310-linux_x86_64.whl is invalid."
