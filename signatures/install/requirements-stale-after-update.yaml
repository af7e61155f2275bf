id: requirements-stale-after-update
title: A package that ComfyUI requires is not installed
reply: comment
tfidf: false
match:
  - message: 'No module named \W?(comfy_aimdo|comfy_kitchen|comfyui_(frontend_package|workflow_templates|embedded_docs))\b'
  - message: 'No module named \W?(av|alembic|sqlalchemy|pydantic_settings|blake3|simpleeval)([^\w.]|$)'
    frame: 'ComfyUI[^/]*/main\.py in'
  - message: 'comfyui-frontend-package is not installed'
unless:
  - frame: 'custom_nodes/'
overrides: [package-not-installed]
cause: >-
  This version of ComfyUI needs a package that its Python does not have. Updating the code alone does not install new
  requirements.
fixes:
  - text: In the ComfyUI folder, run `pip install -r requirements.txt` with the Python that starts ComfyUI.
    presumes: python
  - text: In the portable build, run `update\update_comfyui.bat`, which also installs the requirements.
    when: {context: 'portable|python_embeded'}
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/12213
examples:
  match:
    - "ModuleNotFoundError: No module named 'comfy_aimdo'"
    - |
      Traceback (most recent call last):
        File "/opt/ComfyUI/main.py", line 140, in <module>
          import execution
      ModuleNotFoundError: No module named 'av'
  no_match:
    - "ModuleNotFoundError: No module named 'comfy'"
