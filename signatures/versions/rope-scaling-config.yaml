id: rope-scaling-config
title: transformers rejects the model's rope_scaling
reply: comment
match:
  - message: 'rope_?scaling\W? must be a dictionary with (with )?two fields'
cause: Llama 3.1 and later models describe `rope_scaling` in a form that transformers reads from 4.43 on.
fixes:
  - text: >-
      Run `pip install -U "transformers>=4.43.2"` and restart. Leave `config.json` as it is: editing it loads the model,
      but with the wrong scaling.
    presumes: python
    tried: 'transformers\W{1,4}4\.(4[3-9]|5\d)'
  - text: If you serve it with vLLM, also upgrade that to 0.5.3.post1 or later.
sources:
  - 'transformers: models/llama/configuration_llama.py'
examples:
  match:
    - "ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`, got {'factor': 8.0, 'rope_type': 'llama3'}"
  no_match:
    - "KeyError: 'rope_scaling'"
