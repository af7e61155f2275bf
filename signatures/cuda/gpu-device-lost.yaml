id: gpu-device-lost
title: The program lost its connection to the GPU
reply: comment
tfidf: false
fallback: true
match:
  - message: 'vk::DeviceLostError|ErrorDeviceLost|(VK|UR_RESULT|ZE_RESULT)_ERROR_DEVICE_LOST|DXGI_ERROR_DEVICE_(HUNG|REMOVED)|The GPU (device instance has been suspended|will not respond to more commands)'
cause: >-
  Usually the driver reset the GPU, because it failed itself or a piece of work ran longer than it allows. Integrated
  GPUs reach that limit first.
fixes:
  - text: >-
      In llama.cpp, send less work at once with a smaller `--ubatch-size`, such as 128, or put fewer layers on the GPU.
    when: {context: 'ggml|llama[.-]'}
    tried: 'ubatch|-ub \d'
  - text: Update the graphics driver (Mesa on Linux). If this began with a new driver, go back to the earlier driver.
    presumes: own-machine
    tried: '(latest|newest|updated) (\w+ ){0,2}drivers?'
  - text: Use a smaller batch, resolution or model.
    unless: {context: 'ggml|llama[.-]'}
sources:
  - https://github.com/ggml-org/llama.cpp/pull/26371
  - https://github.com/ggml-org/llama.cpp/issues/12139
examples:
  match:
    - "terminate called after throwing an instance of 'vk::DeviceLostError'"
    - 'RuntimeError: UR backend failed. UR backend returns:20 (UR_RESULT_ERROR_DEVICE_LOST)'
  no_match:
    - 'ggml_vulkan: Found 1 Vulkan devices:'
