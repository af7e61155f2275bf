id: comfy-nodes-out-of-step
title: A name or call is not as ComfyUI or a node pack expects
reply: comment
tfidf: false
fallback: true
match:
  - message: 'module \W?(comfy(_\w+)?(\.[\w.]+)?|folder_paths|latent_preview|node_helpers)\W? has no attribute|cannot import name \W?\w+\W? from \W?comfy(_extras|_api)?[.''"]'
  - message: 'No module named \W?(comfy\.\w|comfy_api|comfy_extras\.)'
  - message: '\b(?-i:ModelPatcher\w*|Comfy(Node|Extension|API)\w*|(Double|Single)StreamBlock|Flux|WanModel|PromptServer)\W? object has no attribute'
    context: 'comfy'
  - message: '(forward\w*|sample\w*|patch\w*|encode\w*|load\w*)\(\) (takes .{1,14} positional arguments? but|missing \d+ required positional|got an unexpected keyword)'
    context: 'custom_nodes|ComfyUI Error Report|Exception during processing|Error occurred when executing'
unless:
  - message: 'is not a package'
  - frame: '(site|dist)-packages/(transformers|diffusers|peft|accelerate|huggingface_hub)/.*\z'
cause: >-
  Node packs use and replace parts of ComfyUI that change often. Most likely one of the two was updated and the other
  was not.
fixes:
  - text: >-
      Update ComfyUI itself, with `git pull`, or `update\update_comfyui.bat` in the portable build. Update the node
      packs in the workflow too, and restart.
    presumes: shell
    tried: '(updated|latest|newest) (\w+ )?(comfy|everything|all\b)|comfy\w* (is )?(updated|up.to.date)|(after|since) .{0,30}updat'
  - text: >-
      If it began with an update of ComfyUI, update the node pack to its latest version. Until that has caught up,
      bypass its node or go back to the earlier ComfyUI.
  - text: If the traceback names no pack, disable them by halves to find the one that patches the model.
    unless: {frame: 'custom_nodes/.*\z'}
    when: {message: 'positional|keyword'}
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/5608
  - https://github.com/Zironic/H3-Optimizations/issues/56
examples:
  match:
    - "AttributeError: module 'comfy_extras.nodes_video' has no attribute 'AddGuide'"
    - "AttributeError: module 'comfy.model_management' has no attribute 'new_helper'"
    - "ModuleNotFoundError: No module named 'comfy.ldm.newmodel'"
    - |
      !!! Exception during processing !!!
      TypeError: forward_orig() takes from 7 to 9 positional arguments but 10 were given
  no_match:
    - 'TypeError: forward() takes 2 positional arguments but 3 were given'
    - 'AttributeError: ''ComfyClient'' object has no attribute ''socket'''
