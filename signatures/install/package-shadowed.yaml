id: package-shadowed
title: Python imported a file in place of the package of that name
reply: comment
tfidf: false
match:
  - message: 'consider renaming .+ (since it has the same name as|if it has the same name as a library)'
  - message: 'partially initialized module \W?(torch|tensorflow|keras|numpy|pandas|sklearn|transformers|diffusers|datasets|openai|whisper|gradio|streamlit|vllm|ultralytics|mlflow|ollama|xgboost|onnx|triton|random|cv2)\W?[ (]'
    frame: '\A(.*\n)?([^/\n]*/){0,12}(torch|tensorflow|keras|numpy|pandas|sklearn|transformers|diffusers|openai|whisper|gradio|streamlit|vllm|ultralytics|mlflow|ollama|xgboost|onnx|triton|cv2)\.py in '
  - message: 'No module named \W?(torch|tensorflow|keras|numpy|pandas|sklearn|matplotlib|transformers|diffusers|openai|gradio|vllm|ultralytics|mlflow|onnx|triton|langchain)\.[\w.]{1,60}\W?; \W?\w{3,14}\W? is not a package'
unless:
  - frame: '(site|dist)-packages/.*\z'
    message: 'partially initialized'
overrides: [framework-api-moved, package-import-broken]
ruled_out: '\b(placeholder|stub|mock)'
cause: >-
  Python looks in the script's folder first, so a file there with a package's name is imported in place of the package.
fixes:
  - text: Rename your file that is called like the package, such as `torch.py` or `openai.py`.
    presumes: python
sources:
  - https://docs.python.org/3/tutorial/modules.html#the-module-search-path
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/work/openai.py", line 1, in <module>
          import openai
        File "/work/openai.py", line 3, in <module>
          client = openai.OpenAI()
      AttributeError: partially initialized module 'openai' has no attribute 'OpenAI' (most likely due to a circular import)
    - "ModuleNotFoundError: No module named 'vllm.engine'; 'vllm' is not a package"
  no_match:
    - "ImportError: cannot import name 'Net' from partially initialized module 'models' (most likely due to a circular import)"
