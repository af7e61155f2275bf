id: diffusion-model-unknown
title: The application does not recognise this kind of model
reply: comment
tfidf: false
match:
  - message: 'Failed to recognize model type|Unexpected (text model )?architecture type in GGUF file'
  - message: 'Value not in list: type: \W?\w+\W? not in \W{1,3}(stable_diffusion|sdxl)'
cause: The model is newer than the application, or the file was given to a loader for another kind of model.
fixes:
  - text: Update ComfyUI to its latest version, with the node pack that loads the file, and restart.
    unless: {message: 'Failed to recognize'}
    tried: '(updated|latest|newest) (\w+ )?comfy|comfy\w* (is )?(updated|up.to.date)'
  - text: Update Forge, and check that it supports this model's family.
    when: {message: 'Failed to recognize'}
  - text: >-
      Use the loader from the model's example workflow. A file with only the diffusion model goes in
      `models/diffusion_models`, for "Load Diffusion Model". A LoRA, a VAE or an NF4 model needs its own loader.
    unless: {message: 'Failed to recognize|Value not in list'}
sources:
  - https://github.com/nova452/Rebalance-Pack/issues/6
examples:
  match:
    - "ValueError: Unexpected architecture type in GGUF file: 'newmodel'"
    - "- Value not in list: type: 'wan' not in ['stable_diffusion', 'sd3']"
  no_match:
    - "- Value not in list: sampler_name: 'res_2s' not in ['euler', 'heun']"
