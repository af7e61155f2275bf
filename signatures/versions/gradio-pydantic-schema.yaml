id: gradio-pydantic-schema
title: gradio failed on a schema from pydantic
reply: comment
tfidf: false
match:
  - message: 'argument of type \W?bool\W? is not (a container or )?iterable'
    context: 'gradio|if .const. in schema'
  - message: 'Cannot parse schema (True|False)'
    context: 'gradio'
  - message: 'Unable to generate pydantic-core schema for .{0,12}starlette\.requests\.Request'
    context: 'gradio|Running on local URL'
overrides: [gradio-localhost-unreachable]
cause: >-
  Older gradio releases cannot read the schemas that newer pydantic and FastAPI releases produce, so the page fails to
  load.
fixes:
  - text: Run `pip install pydantic==2.10.6` and restart. Pydantic 2.11 introduced the schema that fails.
    presumes: python
    when: {message: 'bool|Cannot parse schema'}
    tried: 'pydantic ?=* ?2\.10'
  - text: Run `pip install fastapi==0.112.2` and restart.
    presumes: python
    when: {message: 'starlette'}
    tried: 'fastapi ?=* ?0\.112'
  - text: If the project allows a newer gradio, run `pip install -U gradio gradio_client`.
    presumes: python
sources:
  - 'gradio_client: utils.py'
  - https://github.com/SWivid/F5-TTS/pull/930
  - https://github.com/fastapi/fastapi/issues/12133
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/env/site-packages/gradio_client/utils.py", line 863, in get_type
          if "const" in schema:
      TypeError: argument of type 'bool' is not iterable
  no_match:
    - |
      Traceback (most recent call last):
        File "train.py", line 12, in main
          if "fp16" in precision:
      TypeError: argument of type 'bool' is not iterable
