id: quantised-model-offloaded
title: Part of the model was placed outside the GPU
reply: comment
match:
  - message: 'Some modules are dispatched on the CPU or the disk|You are trying to offload the whole model to the disk'
  - message: 'We need an \W?offload_dir\W? to dispatch this model|had weights offloaded to the disk\. Please provide an \W?offload_folder|can.t move a model that has some modules offloaded to cpu or disk'
cause: >-
  `device_map="auto"` found too little free GPU memory and placed part of the model on the CPU or the disk, which this
  way of loading does not allow.
fixes:
  - text: >-
      Free the GPU: stop other programs that `nvidia-smi` lists, and in a notebook restart the kernel, since an earlier
      copy of the model may still be loaded.
    presumes: shell
    tried: 'restart'
  - text: >-
      Use a smaller model, or load it in 4 bits. If it should just fit, pass `device_map={"": 0}` to skip the cautious
      estimate.
    presumes: python
sources:
  - 'transformers: quantizers/quantizer_bnb_4bit.py'
  - 'accelerate: big_modeling.py'
examples:
  match:
    - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
    - 'ValueError: You are trying to offload the whole model to the disk. Please use the `disk_offload` function instead.'
  no_match:
    - 'Some parameters are on the meta device because they were offloaded to the cpu.'
