id: diffusion-part-missing
title: The diffusion model's text encoder or VAE was not loaded
reply: comment
tfidf: false
match:
  - message: 'You do not have \w+ state dict|clip input is invalid: None|VAE is invalid: None|checkpoint does not contain a valid (clip|VAE)'
  - message: 'NoneType\W? object has no attribute \W?(tokenize|encode_from_tokens\w*)\b'
    context: 'CLIP ?Text ?Encode|\bclip\.(tokenize|encode_from)'
  - message: 'Failed to load (CLIPTextModel\w*|T5EncoderModel|AutoencoderKL\w*)\. Weights for this component appear to be missing'
cause: >-
  Many model files, as for Flux, SD3 and Wan, hold only the diffusion model. Its text encoders and VAE are separate
  downloads.
fixes:
  - text: >-
      Download the ones that the model's page lists into `models/text_encoder` and `models/VAE`, and select all of them
      under "VAE / Text Encoder". FLUX.1 needs `clip_l`, `t5xxl` and `ae.safetensors`.
    when: {message: 'state dict'}
  - text: >-
      Load the file with "Load Diffusion Model", its text encoders with "Load CLIP" or "DualCLIPLoader", and its VAE
      with "Load VAE". The model's page lists them; FLUX.1 needs `clip_l`, `t5xxl` and `ae.safetensors`.
    when: {message: 'is invalid|valid (clip|VAE)|NoneType'}
  - text: >-
      Load the missing text encoder or VAE from the base model's repository, and pass it to `from_single_file`, as
      `text_encoder=` or `vae=`.
    presumes: python
    when: {message: 'this component'}
  - text: Check that the file is a model, and not a LoRA or a ControlNet.
sources:
  - https://github.com/lllyasviel/stable-diffusion-webui-forge/issues/2685
  - https://github.com/Comfy-Org/ComfyUI/issues/6819
  - https://github.com/Comfy-Org/ComfyUI/issues/4868
examples:
  match:
    - 'AssertionError: You do not have T5 state dict!'
    - 'RuntimeError: ERROR: clip input is invalid: None'
    - 'RuntimeError: ERROR: VAE is invalid: None'
  no_match:
    - "AttributeError: 'NoneType' object has no attribute 'tokenize'"
    - |
      Traceback (most recent call last):
        File "ComfyUI/custom_nodes/chat/nodes.py", line 5, in run
          self.tokenizer.tokenize(text)
      AttributeError: 'NoneType' object has no attribute 'tokenize'
