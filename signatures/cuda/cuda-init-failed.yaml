id: cuda-init-failed
title: CUDA could not start
reply: comment
tfidf: false
match:
  - message: 'CUDA unknown error - this may be due to an incorrectly set up environment|Error 802: system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY'
  - warning: 'CUDA unknown error - this may be due to an incorrectly set up environment|Error 802: system not yet initialized'
cause: >-
  A part of the driver is not running. On a workstation this often follows suspend; on a server with NVSwitch it is the
  Fabric Manager.
fixes:
  - text: >-
      Install the `nvidia-fabricmanager` package with exactly the driver's version, and run
      `sudo systemctl start nvidia-fabricmanager` on the host.
    presumes: own-machine
    when: {message: '802|NOT_READY'}
  - text: Stop the programs that use the GPU, and run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`.
    presumes: own-machine
    when: {message: 'unknown error', os: linux}
  - text: Reboot the machine (the host, if you use a container).
    presumes: own-machine
    tried: 'reboot'
sources:
  - https://github.com/pytorch/pytorch/issues/35710
examples:
  match:
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start.'
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
  no_match:
    - 'RuntimeError: CUDA error: unknown error'
