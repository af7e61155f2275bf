# Where each library's source is kept, by import name. docs/reference/configuration.md explains the keys.
# A package that has moved lists both folders. `classes` holds only names that no other library is likely to use.
version: 1

libraries:
  # Hugging Face
  accelerate:
    repository: huggingface/accelerate
    distribution: accelerate
    folder: src
    tag: 'v{version}'
    classes: [Accelerator]
  datasets:
    repository: huggingface/datasets
    distribution: datasets
    folder: src
    tag: '{version}'
    classes: [DatasetInfo]
    common_name: true
  diffusers:
    repository: huggingface/diffusers
    distribution: diffusers
    folder: src
    tag: 'v{version}'
    classes: [DiffusionPipeline, StableDiffusionPipeline, StableDiffusionXLPipeline, UNet2DConditionModel, AutoencoderKL]
  evaluate:
    repository: huggingface/evaluate
    distribution: evaluate
    folder: src
    tag: 'v{version}'
    common_name: true
  huggingface_hub:
    repository: huggingface/huggingface_hub
    distribution: huggingface_hub
    folder: src
    tag: 'v{version}'
    classes: [HfApi, HfFolder, InferenceClient, hf_hub_download, snapshot_download]
  optimum:
    repository: huggingface/optimum
    distribution: optimum
    folder: .
    tag: 'v{version}'
  peft:
    repository: huggingface/peft
    distribution: peft
    folder: src
    tag: 'v{version}'
    classes: [LoraConfig, PeftConfig, PeftModel]
  safetensors:
    repository: huggingface/safetensors
    distribution: safetensors
    folder: bindings/python/py_src
    tag: 'v{version}'
  sentence_transformers:
    repository: UKPLab/sentence-transformers
    distribution: sentence-transformers
    folder: .
    tag: 'v{version}'
    classes: [SentenceTransformer, CrossEncoder]
  timm:
    repository: huggingface/pytorch-image-models
    distribution: timm
    folder: .
    tag: 'v{version}'
  tokenizers:
    repository: huggingface/tokenizers
    distribution: tokenizers
    folder: bindings/python/py_src
    tag: ['v{version}', 'python-v{version}']
  transformers:
    repository: huggingface/transformers
    distribution: transformers
    folder: [src, .]
    tag: 'v{version}'
    classes: [TrainingArguments, Seq2SeqTrainingArguments, Seq2SeqTrainer, DynamicCache, StaticCache, GenerationConfig, GenerationMixin, BitsAndBytesConfig]
  trl:
    repository: huggingface/trl
    distribution: trl
    folder: .
    tag: 'v{version}'
    classes: [SFTTrainer, SFTConfig, DPOTrainer, DPOConfig, GRPOTrainer, GRPOConfig, PPOTrainer, PPOConfig]

  # PyTorch
  bitsandbytes:
    repository: bitsandbytes-foundation/bitsandbytes
    distribution: bitsandbytes
    folder: .
    tag: '{version}'
  deepspeed:
    repository: deepspeedai/DeepSpeed
    distribution: deepspeed
    folder: .
    tag: 'v{version}'
  flash_attn:
    repository: Dao-AILab/flash-attention
    distribution: flash-attn
    folder: .
    tag: 'v{version}'
  ignite:
    repository: pytorch/ignite
    distribution: pytorch-ignite
    folder: .
    tag: 'v{version}'
  lightning:
    repository: Lightning-AI/pytorch-lightning
    distribution: lightning
    folder: src
    tag: '{version}'
  pytorch_lightning:
    repository: Lightning-AI/pytorch-lightning
    distribution: pytorch-lightning
    folder: [src, .]
    tag: '{version}'
  torch:
    repository: pytorch/pytorch
    distribution: torch
    folder: .
    tag: 'v{version}'
  torch_geometric:
    repository: pyg-team/pytorch_geometric
    distribution: torch-geometric
    folder: .
    tag: '{version}'
  torchao:
    repository: pytorch/ao
    distribution: torchao
    folder: .
    tag: 'v{version}'
  torchaudio:
    repository: pytorch/audio
    distribution: torchaudio
    folder: [src, .]
    tag: 'v{version}'
  torchmetrics:
    repository: Lightning-AI/torchmetrics
    distribution: torchmetrics
    folder: [src, .]
    tag: 'v{version}'
  torchtext:
    repository: pytorch/text
    distribution: torchtext
    folder: .
    tag: ['v{version}', '{version}']
  torchvision:
    repository: pytorch/vision
    distribution: torchvision
    folder: .
    tag: 'v{version}'
  triton:
    repository: triton-lang/triton
    distribution: triton
    folder: python
    tag: 'v{version}'
  xformers:
    repository: facebookresearch/xformers
    distribution: xformers
    folder: .
    tag: 'v{version}'

  # Other frameworks
  einops:
    repository: arogozhnikov/einops
    distribution: einops
    folder: .
    tag: 'v{version}'
  flax:
    repository: google/flax
    distribution: flax
    folder: .
    tag: ['v{version}', '{version}']
  haiku:
    repository: google-deepmind/dm-haiku
    distribution: dm-haiku
    folder: .
    tag: 'v{version}'
  jax:
    repository: jax-ml/jax
    distribution: jax
    folder: .
    tag: 'jax-v{version}'
  keras:
    repository: keras-team/keras
    distribution: keras
    folder: .
    tag: ['v{version}', '{version}']
  mlx_lm:
    repository: ml-explore/mlx-lm
    distribution: mlx-lm
    folder: .
    tag: 'v{version}'
  onnx:
    repository: onnx/onnx
    distribution: onnx
    folder: .
    tag: 'v{version}'
  optax:
    repository: google-deepmind/optax
    distribution: optax
    folder: .
    tag: 'v{version}'
  skl2onnx:
    repository: onnx/sklearn-onnx
    distribution: skl2onnx
    folder: .
    tag: ['v{version}', '{version}']
  tensorflow:
    repository: tensorflow/tensorflow
    distribution: tensorflow
    folder: .
    tag: 'v{version}'

  # Language models and their servers
  anthropic:
    repository: anthropics/anthropic-sdk-python
    distribution: anthropic
    folder: [src, .]
    tag: 'v{version}'
  gensim:
    repository: piskvorky/gensim
    distribution: gensim
    folder: .
    tag: '{version}'
    classes: [Word2Vec, KeyedVectors]
  langchain:
    repository: langchain-ai/langchain
    distribution: langchain
    folder: [libs/langchain_v1, libs/langchain]
    tag: 'langchain=={version}'
  langchain_core:
    repository: langchain-ai/langchain
    distribution: langchain-core
    folder: libs/core
    tag: 'langchain-core=={version}'
  openai:
    repository: openai/openai-python
    distribution: openai
    folder: [src, .]
    tag: 'v{version}'
  spacy:
    repository: explosion/spaCy
    distribution: spacy
    folder: .
    tag: ['v{version}', 'release-v{version}']
  vllm:
    repository: vllm-project/vllm
    distribution: vllm
    folder: .
    tag: 'v{version}'
    classes: [SamplingParams, EngineArgs, AsyncEngineArgs]

  # Images, video and sound
  PIL:
    repository: python-pillow/Pillow
    distribution: pillow
    folder: [src, .]
    tag: '{version}'
  albumentations:
    repository: albumentations-team/albumentations
    distribution: albumentations
    folder: .
    tag: '{version}'
  faster_whisper:
    repository: SYSTRAN/faster-whisper
    distribution: faster-whisper
    folder: .
    tag: 'v{version}'
    classes: [WhisperModel, TranscriptionOptions]
  imageio:
    repository: imageio/imageio
    distribution: imageio
    folder: .
    tag: 'v{version}'
  kornia:
    repository: kornia/kornia
    distribution: kornia
    folder: .
    tag: ['v{version}', '{version}']
  librosa:
    repository: librosa/librosa
    distribution: librosa
    folder: .
    tag: ['v{version}', '{version}']
  mmcv:
    repository: open-mmlab/mmcv
    distribution: mmcv
    folder: .
    tag: 'v{version}'
  mmengine:
    repository: open-mmlab/mmengine
    distribution: mmengine
    folder: .
    tag: 'v{version}'
  moviepy:
    repository: Zulko/moviepy
    distribution: moviepy
    folder: .
    tag: 'v{version}'
  open_clip:
    repository: mlfoundations/open_clip
    distribution: open-clip-torch
    folder: src
    tag: 'v{version}'
  pyannote.audio:
    repository: pyannote/pyannote-audio
    distribution: pyannote.audio
    folder: [src, .]
    tag: '{version}'
  segmentation_models_pytorch:
    repository: qubvel/segmentation_models.pytorch
    distribution: segmentation-models-pytorch
    folder: .
    tag: 'v{version}'
  skimage:
    repository: scikit-image/scikit-image
    distribution: scikit-image
    folder: [src, .]
    tag: 'v{version}'
  ultralytics:
    repository: ultralytics/ultralytics
    distribution: ultralytics
    folder: .
    tag: 'v{version}'

  # Numbers, data and classical learning
  anndata:
    repository: scverse/anndata
    distribution: anndata
    folder: [src, .]
    tag: '{version}'
  gym:
    repository: openai/gym
    distribution: gym
    folder: .
    tag: ['v{version}', '{version}']
  imblearn:
    repository: scikit-learn-contrib/imbalanced-learn
    distribution: imbalanced-learn
    folder: .
    tag: '{version}'
  joblib:
    repository: joblib/joblib
    distribution: joblib
    folder: .
    tag: '{version}'
  llvmlite:
    repository: numba/llvmlite
    distribution: llvmlite
    folder: .
    tag: 'v{version}'
  matplotlib:
    repository: matplotlib/matplotlib
    distribution: matplotlib
    folder: lib
    tag: 'v{version}'
  networkx:
    repository: networkx/networkx
    distribution: networkx
    folder: .
    tag: 'networkx-{version}'
  numba:
    repository: numba/numba
    distribution: numba
    folder: .
    tag: '{version}'
  numpy:
    repository: numpy/numpy
    distribution: numpy
    folder: .
    tag: 'v{version}'
  optuna:
    repository: optuna/optuna
    distribution: optuna
    folder: .
    tag: 'v{version}'
  pandas:
    repository: pandas-dev/pandas
    distribution: pandas
    folder: .
    tag: 'v{version}'
  scanpy:
    repository: scverse/scanpy
    distribution: scanpy
    folder: [src, .]
    tag: '{version}'
  scipy:
    repository: scipy/scipy
    distribution: scipy
    folder: .
    tag: 'v{version}'
  scvi:
    repository: scverse/scvi-tools
    distribution: scvi-tools
    folder: [src, .]
    tag: ['v{version}', '{version}']
  seaborn:
    repository: mwaskom/seaborn
    distribution: seaborn
    folder: .
    tag: 'v{version}'
  sklearn:
    repository: scikit-learn/scikit-learn
    distribution: scikit-learn
    folder: .
    tag: '{version}'
    classes: [OneHotEncoder, KMeans, TSNE, CountVectorizer, TfidfVectorizer]
  skopt:
    repository: scikit-optimize/scikit-optimize
    distribution: scikit-optimize
    folder: .
    tag: 'v{version}'
  stable_baselines3:
    repository: DLR-RM/stable-baselines3
    distribution: stable-baselines3
    folder: .
    tag: 'v{version}'
  statsmodels:
    repository: statsmodels/statsmodels
    distribution: statsmodels
    folder: .
    tag: 'v{version}'
  xgboost:
    repository: dmlc/xgboost
    distribution: xgboost
    folder: python-package
    tag: 'v{version}'

  # Interfaces and plumbing
  click:
    repository: pallets/click
    distribution: click
    folder: [src, .]
    tag: '{version}'
  fastapi:
    repository: fastapi/fastapi
    distribution: fastapi
    folder: .
    tag: '{version}'
  flask:
    repository: pallets/flask
    distribution: flask
    folder: [src, .]
    tag: '{version}'
  gradio:
    repository: gradio-app/gradio
    distribution: gradio
    folder: .
    tag: ['gradio@{version}', 'v{version}']
    classes: [Blocks, BlockContext, Chatbot, ChatInterface, EventListener]
  httpx:
    repository: encode/httpx
    distribution: httpx
    folder: .
    tag: '{version}'
  hydra:
    repository: facebookresearch/hydra
    distribution: hydra-core
    folder: .
    tag: 'v{version}'
  jinja2:
    repository: pallets/jinja
    distribution: jinja2
    folder: [src, .]
    tag: '{version}'
  jsonschema:
    repository: python-jsonschema/jsonschema
    distribution: jsonschema
    folder: .
    tag: 'v{version}'
  markupsafe:
    repository: pallets/markupsafe
    distribution: markupsafe
    folder: [src, .]
    tag: '{version}'
  omegaconf:
    repository: omry/omegaconf
    distribution: omegaconf
    folder: .
    tag: 'v{version}'
  prompt_toolkit:
    repository: prompt-toolkit/python-prompt-toolkit
    distribution: prompt-toolkit
    folder: [src, .]
    tag: '{version}'
  pydantic:
    repository: pydantic/pydantic
    distribution: pydantic
    folder: .
    tag: 'v{version}'
  tenacity:
    repository: jd/tenacity
    distribution: tenacity
    folder: .
    tag: ['v{version}', '{version}']
  typing_extensions:
    repository: python/typing_extensions
    distribution: typing-extensions
    folder: src
    tag: '{version}'
  urllib3:
    repository: urllib3/urllib3
    distribution: urllib3
    folder: [src, .]
    tag: '{version}'
  werkzeug:
    repository: pallets/werkzeug
    distribution: werkzeug
    folder: [src, .]
    tag: '{version}'
