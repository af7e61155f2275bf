id: xpu-unavailable
title: The Intel GPU could not be used
reply: comment
tfidf: false
match:
  - message: 'Torch not compiled with XPU enabled|PyTorch is not linked with support for xpu|No XPU devices are available|XPU device count is zero'
    type: '\w*Error'
  - message: 'No device of requested type available'
  - message: 'could not create (a primitive|an engine)$'
    context: '\bxpu\b|\bArc\b|ipex|oneapi'
cause: An Intel GPU needs a build that was made for it, and Intel's driver with its Level Zero runtime.
fixes:
  - text: >-
      With both an Arc card and integrated graphics, disable the integrated one. On Linux, also unset `OCL_ICD_VENDORS`.
    presumes: own-machine
    cause: oneDNN could not start on the Intel GPU. It picked the wrong device, or the driver does not fit.
    when: {message: 'could not create'}
  - text: >-
      Run `pip install --force-reinstall torch torchvision torchaudio --index-url https://download.pytorch.org/whl/xpu`.
    presumes: [python, pytorch, x86]
    when: {message: 'not compiled|not linked'}
    tried: 'whl/xpu'
  - text: >-
      Install the current Intel GPU driver. On Linux, also install the Level Zero packages and join the `render` group;
      in Docker, pass `--device /dev/dri`.
    presumes: own-machine
  - text: Unset `ONEAPI_DEVICE_SELECTOR` and `ZE_AFFINITY_MASK` if they name a device that is not there.
    when: {context: 'ONEAPI_DEVICE_SELECTOR|ZE_AFFINITY_MASK'}
sources:
  - 'pytorch: docs/source/notes/get_start_xpu.rst'
  - https://github.com/intel/ipex-llm/issues/11305
  - https://github.com/intel/ipex-llm/issues/12085
examples:
  match:
    - 'AssertionError: Torch not compiled with XPU enabled'
    - 'RuntimeError: No XPU devices are available.'
    - |
      On an Arc A770:
      RuntimeError: could not create a primitive
  no_match:
    - 'UserWarning: XPU device count is zero!'
