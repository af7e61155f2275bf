id: nvml-driver-mismatch
title: The NVIDIA driver's parts have different versions
reply: comment
match:
  - message: 'Driver/library version mismatch|unsupported display driver ?/ ?cuda driver combination|forward compatibility was attempted on non supported HW'
  - type: 'NVMLError_LibRmVersionMismatch'
  - warning: 'Error 80[34]: (system has unsupported display driver|forward compatibility was attempted)'
overrides: [no-gpu-visible, nccl-error]
cause: >-
  The driver's libraries do not match the kernel module that is loaded. Usually the driver was updated while the machine
  was running.
fixes:
  - text: Reboot the machine (the host, if you use a container), and check that `nvidia-smi` works.
    presumes: own-machine
    tried: 'reboot'
  - text: >-
      If it works on the host but not in a container, the image's own `libcuda` is being used. Remove
      `/usr/local/cuda/compat` from the library path, or update the host's driver.
    when: {container: true}
  - text: If it stays after a reboot, remove all NVIDIA driver packages and install one version, from one source.
    presumes: own-machine
    risk: The desktop may not start until a driver is installed again.
sources:
  - https://github.com/NVIDIA/nvidia-docker/issues/584
examples:
  match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
  no_match:
    - 'Failed to initialize NVML: Unknown Error'
