id: packages-out-of-step
title: This error is known from a change in a dependency
reply: comment
tfidf: false
# Pairs whose error says nothing of versions. Each has one fix below, with its own cause.
match:
  - message: 'AdamW\W? object has no attribute \W?train\b'
  - message: '(Adam\w*|SGD|Adafactor|Optimizer\w*)\W? object has no attribute \W?(train|eval)\b'
    context: 'accelerate|transformers'
  - message: 'is already used by a Transformers (config|model)'
  - message: 'argument of type \W?NoneType\W? is not'
    context: 'not in ALL_PARALLEL_STYLES'
  - message: 'infer_schema\(func\): Parameter \w+ has unsupported type (typing\.Optional\[)?list\['
  - message: 'Cannot set attribute \W?src\W? directly'
  - message: 'Adafactor is already registered in optimizer'
  - message: 'super\W? object has no attribute \W{0,3}_{0,2}sklearn_tags'
  - message: 'PaddlePredictorOption\S* takes 1 positional argument'
  - message: 'causal_conv1d_(fwd|bwd|update)\(\): incompatible function arguments'
  - message: 'unhashable type: \W?dict'
    context: 'starlette[/\\]templating\.py'
unless:
  # torch 2.7 does not accept these either.
  - message: 'unsupported type (typing\.Optional\[list\[torch|list\[list)'
cause: One package was upgraded, and another that relies on it was not.
fixes:
  - text: Upgrade with `pip install -U "accelerate>=0.34.2"`.
    presumes: python
    cause: >-
      transformers 4.45 and later call `optimizer.train()`, which older releases of accelerate pass on to an optimiser
      without it.
    when: {message: 'no attribute \W?(train|eval)\b'}
  - text: Upgrade vLLM to 0.10 or later. To keep your vLLM, run `pip install "transformers<4.54"`.
    presumes: python
    cause: This vLLM registers a model type that transformers has itself from 4.54 on.
    when: {message: 'aimv2'}
  - text: Go back to the older transformers that the project pins. In your own code, pass `exist_ok=True` to `register`.
    presumes: python
    cause: The code registers a model type that the installed transformers now has itself.
    when: {message: 'already used by'}
    unless: {message: 'aimv2'}
  - text: Upgrade torch to 2.5 or later, or run `pip install transformers==4.51.3`.
    presumes: [python, pytorch]
    cause: transformers 4.52 fails here with a torch older than 2.5.
    when: {message: 'NoneType'}
  - text: >-
      Upgrade torch to 2.7 or later, with its torchvision and torchaudio. To keep your torch, go back to an older
      release of the package that defines the operator.
    presumes: pytorch
    cause: A package declares an operator with `list[...]`, which torch accepts from 2.7 on.
    when: {message: 'infer_schema'}
  - text: >-
      Upgrade the package whose frames come just before Triton's, usually xformers or openai-whisper, to a release for
      your torch.
    cause: A package rewrites a Triton kernel's source in a way that newer releases of Triton forbid.
    when: {message: 'Cannot set attribute'}
  - text: Upgrade with `pip install -U mmengine`, or go back to torch 2.4.
    presumes: python
    cause: torch 2.5 added an `Adafactor`, and older releases of mmengine register a second one.
    when: {message: 'already registered'}
  - text: Upgrade the package that provides the estimator, such as xgboost, or run `pip install "scikit-learn<1.6"`. A class of your own must also inherit from `BaseEstimator`, after its mixins.
    presumes: python
    cause: scikit-learn 1.6 changed how estimators declare their tags, and this estimator is older.
    when: {message: 'sklearn_tags'}
  - text: Upgrade both with `pip install -U paddleocr paddlex`. To keep PaddleOCR 3.1, run `pip install "paddlex<3.2"`.
    presumes: python
    cause: PaddleX 3.2 changed a class that earlier releases of PaddleOCR use.
    when: {message: 'PaddlePredictorOption'}
  - text: >-
      Pin `causal-conv1d` and `mamba-ssm` to the pair that the project names. For code built on mamba-ssm 1.1, that is
      `causal-conv1d==1.1.1`.
    cause: >-
      The arguments of this kernel differ between releases of causal-conv1d, and the Mamba code was written for another.
    when: {message: 'causal_conv1d'}
  - text: >-
      Run `pip install "starlette<1"`. In your own code, pass the request first, as in
      `TemplateResponse(request, name, context)`.
    presumes: python
    cause: >-
      Starlette 1.0 changed the arguments of `TemplateResponse`, which older code and older releases of gradio still
      call the earlier way.
    when: {message: 'unhashable'}
sources:
  - https://github.com/huggingface/transformers/issues/33620
  - https://github.com/nvidia-cosmos/cosmos-rl/pull/180
  - https://github.com/hiyouga/LlamaFactory/issues/8397
  - https://github.com/pytorch/pytorch/issues/146594
  - https://github.com/facebookresearch/xformers/issues/1299
  - https://github.com/open-mmlab/mmengine/issues/1609
  - https://github.com/hustvl/Vim/issues/41
  - https://github.com/fastapi/fastapi/issues/15197
examples:
  match:
    - "AttributeError: 'AdamW' object has no attribute 'train'"
    - "ValueError: 'aimv2' is already used by a Transformers config, pick another name."
    - "ValueError: 'llava' is already used by a Transformers config, pick another name."
    - 'ValueError: infer_schema(func): Parameter sizes has unsupported type list[int]. The valid types are: [torch.Tensor]'
    - "AttributeError: Cannot set attribute 'src' directly. Use '_unsafe_update_src()'"
    - "KeyError: 'Adafactor is already registered in optimizer at torch.optim'"
    - "AttributeError: 'super' object has no attribute '__sklearn_tags__'"
    - 'TypeError: causal_conv1d_fwd(): incompatible function arguments.'
    - |
      Traceback (most recent call last):
        File "/env/site-packages/starlette/templating.py", line 115, in get_template
          return self.env.get_template(name)
      TypeError: unhashable type: 'dict'
  no_match:
    - "TypeError: unhashable type: 'dict'"
    - "TypeError: argument of type 'NoneType' is not iterable"
    - |
      Traceback (most recent call last):
        File "train.py", line 5, in run
          optimizer.eval()
      AttributeError: 'SGD' object has no attribute 'eval'
    - 'ValueError: infer_schema(func): Parameter x has unsupported type typing.Optional[list[torch.Tensor]].'
    - 'ValueError: infer_schema(func): Parameter x has unsupported type list[list[int]].'
