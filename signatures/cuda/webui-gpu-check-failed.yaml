id: webui-gpu-check-failed
title: The web UI's start-up check found no usable GPU
reply: comment
match:
  - message: 'Torch is not able to use GPU|Your device does not support the current version of Torch/CUDA'
cause: >-
  The launcher installed PyTorch for NVIDIA cards, and it found none that it can use. The driver is too old, the card is
  from another maker, or a CPU build of torch is in the environment. `--skip-torch-cuda-test` only hides this.
fixes:
  - text: >-
      With an NVIDIA card, update the driver until `nvidia-smi` works. Then rename the `venv` folder and start again,
      which reinstalls torch.
    presumes: own-machine
    when: {accelerator: cuda}
  - text: >-
      With an AMD or Intel card or a Mac, follow the project's instructions for that hardware. AMD needs the ROCm build
      of torch on Linux, and a DirectML or ZLUDA version on Windows.
  - text: >-
      To run AUTOMATIC1111 without a GPU, slowly, add `--use-cpu all --precision full --no-half --skip-torch-cuda-test`
      to `COMMANDLINE_ARGS`.
    tried: 'use-cpu'
sources:
  - 'stable-diffusion-webui: modules/launch_utils.py'
examples:
  match:
    - 'RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check'
    - 'RuntimeError: Your device does not support the current version of Torch/CUDA! Consider download another version:'
  no_match:
    - 'Launching Web UI with arguments: --skip-torch-cuda-test --xformers'
