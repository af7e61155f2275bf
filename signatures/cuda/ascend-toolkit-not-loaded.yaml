id: ascend-toolkit-not-loaded
title: The libraries of Ascend's CANN toolkit were not found
reply: comment
tfidf: false
match:
  - message: 'lib(hccl|ascendcl|ascend_hal|atb|acl_op_compiler)\.so: cannot open shared object'
  - message: 'No module named \W?(tbe|te|acl)\W?$'
    context: 'ascend|torch.npu|\bCANN\b'
overrides: [shared-library-missing]
cause: CANN and the driver are found through environment variables, which are most likely not set where the program runs.
fixes:
  - text: >-
      Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh` in the shell that starts the program. vLLM also needs
      `/usr/local/Ascend/nnal/atb/set_env.sh`.
    presumes: shell
    tried: 'set_env\.sh'
  - text: In a container, mount the host's `/usr/local/Ascend/driver`, and pass the `/dev/davinci*` devices.
    presumes: own-machine
    when: {container: true}
  - text: For a step that needs no NPU, such as building an image, set `TORCH_DEVICE_BACKEND_AUTOLOAD=0`.
    when: {context: 'backend extension|_import_device_backends'}
sources:
  - https://github.com/vllm-project/vllm-ascend/issues/262
  - https://github.com/opendatalab/MinerU/issues/2537
examples:
  match:
    - 'ImportError: libhccl.so: cannot open shared object file: No such file or directory'
  no_match:
    - 'ImportError: libnccl.so.2: cannot open shared object file: No such file or directory'
