# Names that libraries have removed. docs/reference/signatures.md explains the keys under `removed`.
version: 1

# A row lends its advice to the first of these that matches the error. The last takes the errors that no other names.
signatures: [numpy-removed-alias, framework-api-moved, package-not-installed, removed-api]

# What an error may say in place of a row's name, or of its first part.
aliases:
  np: numpy
  pyaudioop: audioop  # pydub's second try.
  BaseSettings: pydantic.BaseSettings
  SyncHttpxClientWrapper: Client  # The subclasses in openai and anthropic.
  AsyncHttpxClientWrapper: AsyncClient
  huggingface_hub.url_to_filename: huggingface_hub.file_download.url_to_filename
  keras._tf_keras.keras.layers.experimental: keras.layers.experimental
  tensorflow.keras.layers.experimental: keras.layers.experimental
  keras.api.preprocessing.image.ImageDataGenerator: keras.preprocessing.image.ImageDataGenerator
  transformers.DisjunctiveConstraint: transformers.generation.DisjunctiveConstraint
  transformers.PhrasalConstraint: transformers.generation.PhrasalConstraint

# The only packages that a traceback can make us name in `pip install -U`. Each is imported under its own name,
# with `_` for `-`, or stands in `pip_names`.
packages: [
  accelerate, albumentations, altair, anthropic, bitsandbytes, bokeh, chromadb, controlnet-aux, datasets, deepspeed,
  diffusers, fastai, fastapi, flask, flax, gensim, gradio, gradio-client, groq, httpx, huggingface_hub, imageio, jax,
  jinja2, keras, kornia, langchain, langchain-community, langchain-core, langchain-openai, librosa, lightgbm, lightning,
  litellm, matplotlib, mlflow, mmengine, modelscope, moviepy, networkx, nltk, numba, numpy, onnx, onnxruntime, openai,
  optax, optimum, pandas, peft, pyarrow, pycocotools, pydantic, pytorch-lightning, ray, requests, scipy, seaborn,
  sentence-transformers, sglang, shap, spacy, speechbrain, starlette, statsmodels, streamlit, tensorboard,
  tensorflow, tensorflow-hub, timm, torch, torchaudio, torchmetrics, torchvision, transformers, trl, ultralytics,
  unsloth, unsloth-zoo, vllm, wandb, werkzeug, xformers, xgboost,
]
pip_names:
  PIL: pillow
  cv2: opencv-python
  haiku: dm-haiku
  imblearn: imbalanced-learn
  open_clip: open-clip-torch
  pkg_resources: setuptools
  pyannote: pyannote.audio
  skimage: scikit-image
  sklearn: scikit-learn
  whisper: openai-whisper

# Their newest releases still use removed names, so an upgrade would not help.
unmaintained: [basicsr, imgaug, pydub, pytorchvideo]

# An old release rarely caps its dependencies, so `install` also holds back those whose newer releases break it.
removed:
  - package: accelerate
    version: 1.0
    last: 0.34.2
    users: transformers
    source: the code of 0.34.2 and 1.0.0
    names:
      Accelerator(dispatch_batches=): dataloader_config=DataLoaderConfiguration(dispatch_batches=...)

  - package: datasets
    version: 3.0
    last: 2.21.0
    source: the code of 2.21.0 and 3.0.0
    names:
      datasets.load_metric: Use `load` from the `evaluate` package.
      datasets.list_datasets: huggingface_hub.list_datasets
      datasets.tasks: Drop the `task_templates` that use it.

  - package: diffusers
    version: 0.20
    last: 0.19.3
    install: [diffusers==0.19.3, huggingface_hub<0.26, transformers<4.49]
    source: the code of 0.19.3 and 0.20.0
    names:
      diffusers.models.cross_attention: diffusers.models.attention_processor

  - package: diffusers
    version: 0.21
    last: 0.20.2
    install: [diffusers==0.20.2, huggingface_hub<0.26, transformers<4.49]
    source: the code of 0.20.2 and 0.21.3
    names:
      diffusers.utils.randn_tensor: diffusers.utils.torch_utils.randn_tensor

  - package: diffusers
    version: 0.25
    last: 0.24.0
    install: [diffusers==0.24.0, huggingface_hub<0.26, transformers<4.49]
    source: the code of 0.24.0 and 0.25.0
    names:
      diffusers.models.vae: diffusers.models.autoencoders.vae

  - package: diffusers
    version: 0.26
    last: 0.25.1
    install: [diffusers==0.25.1, huggingface_hub<0.26, transformers<4.49]
    source: the code of 0.25.1 and 0.26.0
    names:
      diffusers.models.embeddings.PositionNet: GLIGENTextBoundingboxProjection

  - package: diffusers
    version: 0.29
    last: 0.28.2
    install: [diffusers==0.28.2, huggingface_hub<0.26, transformers<4.49]
    source: the code of 0.28.2 and 0.29.0
    names:
      diffusers.models.unet_2d_condition: diffusers.models.unets.unet_2d_condition
      diffusers.models.unet_2d_blocks: diffusers.models.unets.unet_2d_blocks
      diffusers.models.transformer_2d: diffusers.models.transformers.transformer_2d
      diffusers.models.dual_transformer_2d: diffusers.models.transformers.dual_transformer_2d

  - package: flask
    version: 2.3
    last: 2.2.5
    source: the code of 2.2.5 and 2.3.0
    names:
      flask.json.JSONEncoder: Subclass `flask.json.provider.DefaultJSONProvider`.

  - package: flask
    version: 3.0
    last: 2.3.3
    source: the code of 2.3.3 and 3.0.0
    names:
      flask.Markup: markupsafe.Markup
      flask.escape: markupsafe.escape
      flask._app_ctx_stack: flask.g
      flask._request_ctx_stack: flask.g

  - package: flax
    version: 0.6
    last: 0.5.3
    source: the code of 0.5.3 and 0.6.0
    names:
      flax.optim: Use the optimisers of `optax`.

  - package: gradio
    version: 4.0
    last: 3.50.2
    install: [gradio==3.50.2, starlette<1]
    context: 'gradio|\bgr\.'
    source: the code of 3.50.2 and 4.0.0
    names:
      gradio.inputs: Use the components in `gradio` itself, such as `gr.Textbox`.
      gradio.outputs: Use the components in `gradio` itself, such as `gr.Textbox`.
      gradio.Box: gradio.Group
      Image(source=): sources=[...]
      Image(tool=): Drop the argument. For drawing, later 4.x releases have `gr.ImageEditor`.
      Audio(source=): sources=[...]
      Blocks.queue(concurrency_count=): default_concurrency_limit=
      Blocks.launch(enable_queue=): 'Drop the argument: the queue is always on.'
      Textbox.style: Pass the same arguments to the component itself.
      Chatbot.style: Pass the same arguments to the component itself.
      Gallery.style: Pass the same arguments to the component itself.
      Button.style: Pass the same arguments to the component itself.
      Row.style: Pass the same arguments to the component itself.

  - package: gradio
    version: 5.0
    last: 4.44.1
    install: [gradio==4.44.1, huggingface_hub<1, pydantic<2.11, starlette<1]
    source: the code of 4.44.1 and 5.0.0
    names:
      ChatInterface(retry_btn=): Drop the argument.

  - package: gradio
    version: 6.0
    last: 5.50.0
    context: 'gradio|\bgr\.'
    source: the code of 5.50.0 and 6.0.0
    names:
      Chatbot(type=): Drop the argument, and give the messages as dictionaries with `role` and `content`.
      Chatbot(bubble_full_width=): Drop the argument.
      Chatbot(show_copy_button=): buttons=["copy"]
      Textbox(show_copy_button=): buttons=["copy"]
      Audio(show_download_button=): buttons=["download"]
      Image(show_download_button=): buttons=["download"]
      Blocks.launch(show_api=): footer_links=

  - package: httpx
    version: 0.28
    last: 0.27.2
    users: [openai, anthropic]
    source: the code of 0.27.2 and 0.28.0
    names:
      Client(proxies=): proxy=
      AsyncClient(proxies=): proxy=

  - package: httpx
    version: 0.28
    last: 0.27.2
    users: starlette
    context: 'httpx|starlette|fastapi|TestClient'
    source: the code of 0.27.2 and 0.28.0
    names:
      Client(app=): transport=httpx.WSGITransport(app)

  - package: huggingface_hub
    version: 0.25
    last: 0.24.7
    source: the code of 0.24.7 and 0.25.0
    names:
      huggingface_hub.utils._errors: huggingface_hub.errors

  - package: huggingface_hub
    version: 0.26
    last: 0.25.2
    users: [diffusers, sentence-transformers]
    source: the code of 0.25.2 and 0.26.0
    names:
      huggingface_hub.cached_download: huggingface_hub.hf_hub_download
      huggingface_hub.file_download.url_to_filename: Let `hf_hub_download` find the file, or look in the cache with `try_to_load_from_cache`.
      huggingface_hub.file_download.filename_to_url: Build the address with `hf_hub_url`.

  - package: huggingface_hub
    version: 1.0
    last: 0.36.2
    source: the code of 0.36.2 and 1.0.0
    names:
      huggingface_hub.HfFolder: Use `huggingface_hub.get_token` and `huggingface_hub.login`.
      huggingface_hub.utils.HfFolder: Use `huggingface_hub.get_token` and `huggingface_hub.login`.
      huggingface_hub.Repository: Use `snapshot_download` and `HfApi.upload_folder`.
      huggingface_hub.InferenceApi: huggingface_hub.InferenceClient
      huggingface_hub.configure_http_backend: huggingface_hub.set_client_factory
      huggingface_hub.commands: huggingface_hub.cli
      hf_hub_download(use_auth_token=): token=
      snapshot_download(use_auth_token=): token=

  - package: itsdangerous
    version: 2.1
    last: 2.0.1
    users: flask
    source: the code of 2.0.1 and 2.1.0
    names:
      itsdangerous.json: Import the standard library's `json`.
      itsdangerous.TimedJSONWebSignatureSerializer: itsdangerous.URLSafeTimedSerializer

  - package: jax
    version: 0.4.14
    last: 0.4.13
    install: [jax==0.4.13, jaxlib==0.4.13, numpy<2, scipy<1.13]
    python: 3.11
    source: the code of 0.4.13 and 0.4.14
    names:
      jax.numpy.DeviceArray: jax.Array

  - package: jax
    version: 0.4.24
    last: 0.4.23
    install: [jax==0.4.23, jaxlib==0.4.23, numpy<2, scipy<1.13]
    python: 3.12
    source: the code of 0.4.23 and 0.4.24
    names:
      jax.linear_util: jax.extend.linear_util
      jax.random.KeyArray: jax.Array

  - package: jax
    version: 0.4.25
    last: 0.4.24
    install: [jax==0.4.24, jaxlib==0.4.24, numpy<2]
    python: 3.12
    source: the code of 0.4.24 and 0.4.25
    names:
      jax.config.config: Use `jax.config` after `import jax`.

  - package: jax
    version: 0.4.36
    last: 0.4.35
    install: [jax==0.4.35, jaxlib==0.4.35]
    python: 3.13
    source: the code of 0.4.35 and 0.4.36
    names:
      jax.interpreters.xla.xe: Use the public names, such as `jax.Device` and `jax.Array`.

  - package: jax
    version: 0.6
    last: 0.5.3
    install: [jax==0.5.3, jaxlib==0.5.3]
    python: 3.13
    source: the code of 0.5.3 and 0.6.0
    names:
      jax.tree_map: jax.tree.map
      jax.tree_leaves: jax.tree.leaves
      jax.tree_flatten: jax.tree.flatten

  - package: jax
    version: 0.7
    last: 0.6.2
    install: [jax==0.6.2, jaxlib==0.6.2]
    python: 3.13
    source: the code of 0.6.2 and 0.7.0
    names:
      jax.util.wraps: functools.wraps

  - package: jinja2
    version: 3.1
    last: 3.0.3
    users: flask
    source: the code of 3.0.3 and 3.1.0
    names:
      jinja2.escape: markupsafe.escape
      jinja2.Markup: markupsafe.Markup
      jinja2.contextfilter: jinja2.pass_context
      jinja2.contextfunction: jinja2.pass_context
      jinja2.environmentfilter: jinja2.pass_environment

  - package: keras
    version: 2.13
    last: 2.12.0
    install: [keras==2.12.0, tensorflow==2.12.1]
    python: 3.11
    source: the code of 2.12.0 and 2.13.1
    names:
      keras.engine: Import `Layer` and `InputSpec` from `keras.layers`, and `Model` from `keras`.
      keras.utils.np_utils: keras.utils.to_categorical
      keras.layers.convolutional: keras.layers
      keras.layers.core: keras.layers
      keras.utils.vis_utils: keras.utils.plot_model

  - package: keras
    version: 3.0
    last: 2.15.0
    install: [keras==2.15.0, tensorflow==2.15.1]
    python: 3.11
    source: the code of 2.15.0 and 3.0.0
    names:
      keras.src.engine: Import from `keras` itself, or use Keras 2 from the `tf-keras` package.
      keras.preprocessing.image.ImageDataGenerator: Import it from `tensorflow.keras.preprocessing.image`, or use `keras.utils.image_dataset_from_directory`.
      keras.preprocessing.text: Import from `tensorflow.keras.preprocessing.text`, or use `keras.layers.TextVectorization`.
      keras.layers.experimental: Take the preprocessing layers from `keras.layers` itself.

  - package: langchain
    version: 1.0
    last: 0.3.30
    source: the code of 0.3.30 and 1.0.0
    names:
      langchain.chains: Import from `langchain_classic.chains`, in the `langchain-classic` package.
      langchain.memory: Import from `langchain_classic.memory`, in the `langchain-classic` package.
      langchain.retrievers: Import from `langchain_classic.retrievers`, in the `langchain-classic` package.
      langchain.agents.AgentExecutor: Import from `langchain_classic.agents`, in the `langchain-classic` package.
      langchain.agents.initialize_agent: langchain.agents.create_agent
      langchain.text_splitter: Import from `langchain_text_splitters`, in the `langchain-text-splitters` package.
      langchain.schema: Import from `langchain_core.messages`, `langchain_core.documents` and their kin.
      langchain.prompts: langchain_core.prompts
      langchain.docstore: langchain_core.documents
      langchain.callbacks: langchain_core.callbacks
      langchain.document_loaders: langchain_community.document_loaders
      langchain.vectorstores: langchain_community.vectorstores

  - package: langchain-core
    version: 1.0
    last: 0.3.86
    source: the code of 0.3.86 and 1.0.0
    names:
      langchain_core.pydantic_v1: Import from `pydantic`.

  - package: librosa
    version: 0.8
    last: 0.7.2
    install: [librosa==0.7.2, numba==0.49.1, numpy<1.24]
    python: 3.8
    source: the code of 0.7.2 and 0.8.0
    names:
      librosa.output: soundfile.write

  - package: librosa
    version: 0.9
    last: 0.8.1
    install: [librosa==0.8.1, numpy<1.24, setuptools<82]
    python: 3.11
    source: the code of 0.8.1 and 0.9.0
    names:
      librosa.display.waveplot: librosa.display.waveshow

  - package: markupsafe
    version: 2.1
    last: 2.0.1
    users: jinja2
    source: the code of 2.0.1 and 2.1.2
    names:
      markupsafe.soft_unicode: markupsafe.soft_str

  - package: marshmallow
    version: 4.0
    last: 3.26.2
    source: the code of 3.26.2 and 4.0.0
    names:
      marshmallow.__version_info__: Use `importlib.metadata.version("marshmallow")`.

  - package: matplotlib
    version: 3.10
    last: 3.9.4
    python: 3.13
    source: the code of 3.9.4 and 3.10.0
    names:
      FigureCanvasAgg.tostring_rgb: Use `buffer_rgba()`, which has four channels.
      FigureCanvasTkAgg.tostring_rgb: Use `buffer_rgba()`, which has four channels.

  - package: mediapipe
    version: 0.10.30
    last: 0.10.21
    python: 3.12
    source: the code of 0.10.21 and 0.10.30
    names:
      mediapipe.solutions: Move to MediaPipe Tasks, in `mediapipe.tasks`.

  - package: moviepy
    version: 2.0
    last: 1.0.3
    source: the code of 1.0.3 and 2.0.0
    names:
      moviepy.editor: Import from `moviepy` itself. Methods such as `set_audio` are now called `with_audio`.
      VideoFileClip.subclip: subclipped()

  - package: networkx
    version: 3.0
    last: 2.8.8
    source: the code of 2.8.8 and 3.0
    names:
      networkx.from_numpy_matrix: networkx.from_numpy_array
      networkx.to_numpy_matrix: networkx.to_numpy_array
      networkx.from_scipy_sparse_matrix: networkx.from_scipy_sparse_array
      networkx.read_gpickle: pickle.load

  - package: numba
    version: 0.50
    last: 0.49.1
    install: [numba==0.49.1, numpy<1.24]
    python: 3.8
    source: the code of 0.49.1 and 0.50.0
    names:
      numba.decorators: numba.core.decorators

  - package: numpy
    version: 1.16
    last: 1.15.4
    python: 3.7
    users: scikit-image
    source: the code of 1.15.4 and 1.16.0
    names:
      numpy.lib.arraypad._validate_lengths: Check the widths yourself, or leave that to `numpy.pad`.

  - package: numpy
    version: 1.23
    last: 1.22.4
    python: 3.10
    source: the code of 1.22.4 and 1.23.0
    names:
      numpy.asscalar: array.item()

  - package: numpy
    version: 1.24
    last: 1.23.5
    python: 3.11
    source: the code of 1.23.5 and 1.24.0
    names:
      numpy.float: float
      numpy.int: int
      numpy.bool: bool
      numpy.object: object
      numpy.str: str
      numpy.complex: complex
      numpy.long: int
      numpy.typeDict: numpy.sctypeDict

  - package: numpy
    version: 2.0
    last: 1.26.4
    python: 3.12
    source: the code of 1.26.4 and 2.0.0
    names:
      numpy.float_: numpy.float64
      numpy.complex_: numpy.complex128
      numpy.string_: numpy.bytes_
      numpy.unicode_: numpy.str_
      numpy.Inf: numpy.inf
      numpy.infty: numpy.inf
      numpy.NaN: numpy.nan
      numpy.NINF: -numpy.inf
      numpy.bool8: numpy.bool_
      numpy.int0: numpy.intp
      numpy.product: numpy.prod
      numpy.cumproduct: numpy.cumprod
      numpy.alltrue: numpy.all
      numpy.round_: numpy.round
      numpy.mat: numpy.asmatrix
      numpy.asfarray: Use `numpy.asarray` with `dtype=float`.
      numpy.sctypes: Name the types, or test with `numpy.issubdtype`.
      numpy.VisibleDeprecationWarning: numpy.exceptions.VisibleDeprecationWarning
      numpy.ComplexWarning: numpy.exceptions.ComplexWarning
      numpy.lib.function_base: Import the function from `numpy` itself.

  - package: numpy
    version: 2.4
    last: 2.3.5
    source: the code of 2.3.5 and 2.4.1
    names:
      numpy.trapz: numpy.trapezoid
      numpy.in1d: numpy.isin

  - package: openai
    version: 1.0
    last: 0.28.1
    source: the code of 0.28.1 and 1.0.0
    names:
      openai.ChatCompletion: OpenAI().chat.completions
      openai.Completion: OpenAI().completions
      openai.Embedding: OpenAI().embeddings
      openai.error: Import the exceptions from `openai` itself.
      openai.embeddings_utils: OpenAI().embeddings.create

  - package: packaging
    version: 22
    last: 21.3
    source: the code of 21.3 and 22.0
    names:
      packaging.version.LegacyVersion: Use `Version`, and catch `InvalidVersion`.

  - package: pandas
    version: 1.0
    last: 0.25.3
    python: 3.8
    unless: 'pyspark/sql/dataframe\.py|polars|dask/dataframe'
    source: the code of 0.25.3 and 1.0.0
    names:
      DataFrame.ix: Use `.loc` for labels and `.iloc` for positions.
      DataFrame.as_matrix: to_numpy()

  - package: pandas
    version: 2.0
    last: 1.5.3
    install: [pandas==1.5.3, numpy<2]
    python: 3.11
    unless: 'pyspark/sql/dataframe\.py|polars|dask/dataframe'
    source: the code of 1.5.3 and 2.0.0
    names:
      DataFrame.append: pandas.concat
      Series.append: pandas.concat
      DataFrame.iteritems: items()
      Series.iteritems: items()
      pandas.Int64Index: pandas.Index
      read_csv(error_bad_lines=): on_bad_lines=

  - package: pandas
    version: 3.0
    last: 2.3.3
    source: the code of 2.3.3 and 3.0.0
    names:
      DataFrame.applymap: DataFrame.map

  - package: peft
    version: 0.10
    last: 0.9.0
    source: the code of 0.9.0 and 0.10.0
    names:
      peft.prepare_model_for_int8_training: peft.prepare_model_for_kbit_training

  - package: pillow
    version: 7.0
    last: 6.2.2
    python: 3.8
    source: the code of 6.2.2 and 7.0.0
    names:
      PIL.PILLOW_VERSION: PIL.__version__

  - package: pillow
    version: 10.0
    last: 9.5.0
    python: 3.11
    source: the code of 9.5.0 and 10.0.0
    names:
      PIL.Image.ANTIALIAS: Image.LANCZOS
      PIL.Image.LINEAR: Image.BILINEAR
      PIL.Image.CUBIC: Image.BICUBIC
      FreeTypeFont.getsize: Use `getbbox(text)[2:]`.
      ImageFont.getsize: Use `getbbox(text)[2:]`.
      ImageDraw.textsize: Use `textbbox((0, 0), text)[2:]`.

  - package: pyarrow
    version: 21
    last: 20.0.0
    python: 3.13
    users: datasets
    source: the code of 20.0.0 and 21.0.0
    names:
      pyarrow.PyExtensionType: pyarrow.ExtensionType

  - package: pydantic
    version: 2.0
    last: 1.10.27
    source: the code of 1.10.27 and 2.0
    names:
      pydantic.BaseSettings: Import it from `pydantic_settings`, in the `pydantic-settings` package.

  - package: pytorch-lightning
    version: 2.0
    last: 1.9.5
    install: [pytorch-lightning==1.9.5, setuptools<82]
    context: 'lightning|\bpl\.'
    source: the code of 1.9.5 and 2.0.0
    names:
      pytorch_lightning.utilities.distributed.rank_zero_only: pytorch_lightning.utilities.rank_zero.rank_zero_only
      Trainer(gpus=): Pass `accelerator="gpu"` and `devices=`.
      Trainer(resume_from_checkpoint=): trainer.fit(ckpt_path=...)
      Trainer.add_argparse_args: Add the arguments yourself, or use `LightningCLI`.

  - package: scikit-image
    version: 0.18
    last: 0.17.2
    python: 3.8
    source: the code of 0.17.2 and 0.18.0
    names:
      skimage.measure.compare_ssim: skimage.metrics.structural_similarity
      skimage.measure.compare_psnr: skimage.metrics.peak_signal_noise_ratio

  - package: scikit-image
    version: 0.19
    last: 0.18.3
    install: [scikit-image==0.18.3, numpy<2]
    python: 3.9
    source: the code of 0.18.3 and 0.19.0
    names:
      skimage.draw.circle: Use `skimage.draw.disk`, which takes the centre as a pair.

  - package: scikit-learn
    version: 0.20
    last: 0.19.2
    python: 3.7
    source: the code of 0.19.2 and 0.20.0
    names:
      sklearn.cross_validation: sklearn.model_selection
      sklearn.grid_search: sklearn.model_selection

  - package: scikit-learn
    version: 0.22
    last: 0.21.3
    python: 3.7
    source: the code of 0.21.3 and 0.22
    names:
      sklearn.preprocessing.Imputer: sklearn.impute.SimpleImputer

  - package: scikit-learn
    version: 0.23
    last: 0.22.2.post1
    python: 3.8
    source: the code of 0.22.2.post1 and 0.23.0
    names:
      sklearn.externals.joblib: Import `joblib` itself.
      sklearn.externals.six: Import `six` itself.
      sklearn.utils.linear_assignment_: Use `scipy.optimize.linear_sum_assignment`, which returns rows and columns as two arrays.

  - package: scikit-learn
    version: 0.24
    last: 0.23.2
    python: 3.8
    source: the code of 0.23.2 and 0.24.0
    names:
      sklearn.neighbors.classification: Import from `sklearn.neighbors` itself.
      sklearn.neighbors.base: Import from `sklearn.neighbors` itself.
      sklearn.mixture.gaussian_mixture: Import from `sklearn.mixture` itself.
      sklearn.datasets.samples_generator: Import from `sklearn.datasets` itself.
      sklearn.ensemble.forest: Import from `sklearn.ensemble` itself.
      sklearn.metrics.classification: Import from `sklearn.metrics` itself.
      sklearn.utils.testing: Use the assertions of `numpy.testing`.
      sklearn.utils.safe_indexing: sklearn.utils._safe_indexing

  - package: scikit-learn
    version: 1.2
    last: 1.1.3
    install: [scikit-learn==1.1.3, numpy<2]
    python: 3.11
    source: the code of 1.1.3 and 1.2.0
    names:
      CountVectorizer.get_feature_names: get_feature_names_out()
      TfidfVectorizer.get_feature_names: get_feature_names_out()
      OneHotEncoder.get_feature_names: get_feature_names_out()
      sklearn.metrics.plot_confusion_matrix: ConfusionMatrixDisplay.from_estimator

  - package: scikit-learn
    version: 1.4
    last: 1.3.2
    python: 3.12
    source: the code of 1.3.2 and 1.4.0
    names:
      OneHotEncoder(sparse=): sparse_output=
      sklearn.ensemble._gb_losses: Train the model again with the installed release, if the error comes from loading one.

  - package: scikit-learn
    version: 1.6
    last: 1.5.2
    python: 3.13
    source: the code of 1.5.2 and 1.6.0
    names:
      mean_squared_error(squared=): sklearn.metrics.root_mean_squared_error

  - package: scipy
    version: 1.3
    last: 1.2.3
    python: 3.7
    source: the code of 1.2.3 and 1.3.0
    names:
      scipy.misc.imread: imageio.imread
      scipy.misc.imsave: imageio.imwrite
      scipy.misc.imresize: Use `numpy.array(PIL.Image.fromarray(array).resize((width, height)))`.
      scipy.misc.toimage: PIL.Image.fromarray
      scipy.misc.logsumexp: scipy.special.logsumexp
      scipy.misc.comb: scipy.special.comb
      scipy.ndimage.imread: imageio.imread

  - package: scipy
    version: 1.13
    last: 1.12.0
    python: 3.12
    source: the code of 1.12.0 and 1.13.0
    names:
      scipy.linalg.triu: numpy.triu
      scipy.linalg.tril: numpy.tril
      scipy.signal.kaiser: scipy.signal.windows.kaiser
      scipy.signal.hann: scipy.signal.windows.hann
      scipy.signal.gaussian: scipy.signal.windows.gaussian

  - package: scipy
    version: 1.14
    last: 1.13.1
    python: 3.12
    source: the code of 1.13.1 and 1.14.0
    names:
      scipy.integrate.simps: scipy.integrate.simpson
      scipy.integrate.trapz: scipy.integrate.trapezoid
      scipy.integrate.cumtrapz: scipy.integrate.cumulative_trapezoid

  - package: scipy
    version: 1.15
    last: 1.14.1
    python: 3.13
    source: the code of 1.14.1 and 1.15.0
    names:
      scipy.misc.derivative: Use `scipy.differentiate.derivative`, whose result holds the value as `df`.

  - package: setuptools
    version: 70
    last: 69.5.1
    source: the code of 69.5.1 and 70.0.0
    names:
      pkg_resources.packaging: Import the `packaging` package itself.

  - package: setuptools
    version: 82
    last: 81.0.0
    source: the code of 81.0.0 and 82.0.0
    names:
      pkg_resources: Use `importlib.metadata` and `importlib.resources`.

  - package: sqlalchemy
    version: 2.0
    last: 1.4.54
    context: 'sqlalchemy|create_engine'
    source: the code of 1.4.54 and 2.0.0
    names:
      Engine.execute: Call `execute` on a connection from `engine.connect()`.

  - package: tensorflow
    version: 2.6
    last: 2.5.3
    python: 3.9
    source: the code of keras-nightly 2.5.0.dev2021032900 and keras 2.6.0
    names:
      Sequential.predict_classes: Use `model.predict(x).argmax(axis=-1)`, or `model.predict(x) > 0.5` after a sigmoid.

  - package: tensorflow
    version: 2.16
    last: 2.15.1
    python: 3.11
    source: the releases of tensorflow-estimator, which end at 2.15.0
    names:
      tensorflow.estimator: Port the model to Keras.

  - package: tensorrt
    version: 10.0
    last: 8.6.1
    python: 3.11
    context: 'tensorrt|\btrt\b'
    source: the Python bindings of 8.6.1 and 10.0.1
    names:
      Builder.build_engine: build_serialized_network
      IBuilderConfig.max_workspace_size: Use `set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, size)`.
      ICudaEngine.num_bindings: num_io_tensors
      ICudaEngine.get_binding_shape: get_tensor_shape(name)
      IExecutionContext.execute_async_v2: Call `set_tensor_address` for each tensor, then `execute_async_v3`.

  - package: timm
    version: 0.9
    last: 0.6.13
    source: the code of 0.6.13 and 0.9.0
    names:
      timm.models.layers.helpers: timm.layers.helpers

  - package: torch
    version: 2.0
    last: 1.13.1
    install: [torch==1.13.1, torchvision==0.14.1, numpy<2]
    python: 3.10
    users: deepspeed
    source: https://github.com/pytorch/xla/pull/4613, which quotes the release notes
    names:
      torch._six: Use `str` for `string_classes`, `torch.inf` for `inf`, and `collections.abc` for `container_abcs`.

  - package: torch
    version: 2.7
    last: 2.6.0
    install: [torch==2.6.0, torchvision==0.21.0]
    python: 3.13
    source: https://github.com/pytorch/pytorch/pull/147301
    names:
      ReduceLROnPlateau(verbose=): Drop the argument, and read the rate with `get_last_lr()`.
      StepLR(verbose=): Drop the argument, and read the rate with `get_last_lr()`.
      CosineAnnealingLR(verbose=): Drop the argument, and read the rate with `get_last_lr()`.
      LambdaLR(verbose=): Drop the argument, and read the rate with `get_last_lr()`.

  - package: torchaudio
    version: 2.9
    last: 2.8.0
    install: [torchaudio==2.8.0, torch==2.8.0]
    python: 3.13
    source: the code of 2.8.0 and 2.9.0
    names:
      torchaudio.list_audio_backends: 'Drop the call: TorchCodec is the only backend.'
      torchaudio.set_audio_backend: 'Drop the call: TorchCodec is the only backend.'
      torchaudio.get_audio_backend: 'Drop the call: TorchCodec is the only backend.'
      torchaudio.AudioMetaData: Use what `soundfile.info` returns.
      torchaudio.info: soundfile.info
      torchaudio.backend: Use `torchaudio.load`, and `soundfile.info` for metadata.
      torchaudio.io: torchcodec.decoders.AudioDecoder
      torchaudio.sox_effects: Use the effects in `torchaudio.functional`.

  - package: torchtext
    version: 0.12
    last: 0.11.2
    install: [torchtext==0.11.2, torch==1.10.2, numpy<2]
    python: 3.9
    source: the code of 0.11.2 and 0.12.0
    names:
      torchtext.legacy: Use `torch.utils.data.DataLoader` with `torchtext.vocab`.

  - package: torchvision
    version: 0.11
    last: 0.10.1
    install: [torchvision==0.10.1, torch==1.9.1, numpy<2]
    python: 3.9
    source: the code of 0.10.1 and 0.11.1
    names:
      torchvision.models.utils: Import `load_state_dict_from_url` from `torch.hub`.

  - package: torchvision
    version: 0.17
    last: 0.16.2
    install: [torchvision==0.16.2, torch==2.1.2, numpy<2]
    python: 3.11
    source: the code of 0.16.2 and 0.17.0
    names:
      torchvision.transforms.functional_tensor: torchvision.transforms.functional
      torchvision.transforms.functional_pil: torchvision.transforms.functional

  - package: transformers
    version: 4.0
    last: 3.5.1
    python: 3.8
    source: the code of 3.5.1 and 4.0.0
    names:
      transformers.modeling_bert: transformers.models.bert.modeling_bert
      transformers.tokenization_bert: transformers.models.bert.tokenization_bert

  - package: transformers
    version: 4.39
    last: 4.38.2
    users: trl
    source: the code of 4.38.2 and 4.39.0
    names:
      transformers.top_k_top_p_filtering: Use `TopKLogitsWarper` and `TopPLogitsWarper`.

  - package: transformers
    version: 4.46
    last: 4.45.2
    source: the code of 4.45.2 and 4.46.1
    names:
      transformers.deepspeed: transformers.integrations.deepspeed

  - package: transformers
    version: 4.47
    last: 4.46.3
    source: the code of 4.46.3 and 4.47.0
    names:
      transformers.modeling_utils.shard_checkpoint: huggingface_hub.split_torch_state_dict_into_shards

  - package: transformers
    version: 4.48
    last: 4.47.1
    source: the code of 4.47.1 and 4.48.0
    names:
      transformers.models.llama.modeling_llama.LlamaFlashAttention2: Use `LlamaAttention`, and load the model with `attn_implementation="flash_attention_2"`.
      transformers.models.llama.modeling_llama.LlamaSdpaAttention: Use `LlamaAttention`, and load the model with `attn_implementation="sdpa"`.
      transformers.models.llama.modeling_llama.LLAMA_ATTENTION_CLASSES: LlamaAttention

  - package: transformers
    version: 4.49
    last: 4.48.3
    source: the code of 4.48.3 and 4.49.0
    names:
      DynamicCache.get_max_length: get_max_cache_shape()

  - package: transformers
    version: 4.50
    last: 4.49.0
    source: the code of 4.49.0 and 4.50.0
    names:
      transformers.AdamW: torch.optim.AdamW
      transformers.optimization.AdamW: torch.optim.AdamW

  - package: transformers
    version: 4.51
    last: 4.50.3
    source: the code of 4.50.3 and 4.51.0
    names:
      TrainingArguments(evaluation_strategy=): eval_strategy=
      Seq2SeqTrainingArguments(evaluation_strategy=): eval_strategy=
      transformers.is_torch_tpu_available: transformers.is_torch_xla_available

  - package: transformers
    version: 4.54
    last: 4.53.3
    source: the code of 4.53.3 and 4.54.0
    names:
      DynamicCache.seen_tokens: get_seq_length()
      DynamicCache.get_usable_length: get_seq_length()
      transformers.utils.LossKwargs: transformers.utils.TransformersKwargs

  - package: transformers
    version: 4.56
    last: 4.55.4
    source: the code of 4.55.4 and 4.56.0
    names:
      DynamicCache.key_cache: layers[i].keys
      transformers.modeling_utils.apply_chunking_to_forward: transformers.pytorch_utils.apply_chunking_to_forward

  - package: transformers
    version: 5.0
    last: 4.57.6
    source: the code of 4.57.6 and 5.0.0
    names:
      transformers.AutoModelForVision2Seq: transformers.AutoModelForImageTextToText
      transformers.AutoModelWithLMHead: Use `AutoModelForCausalLM`, `AutoModelForMaskedLM` or `AutoModelForSeq2SeqLM`.
      transformers.HybridCache: transformers.StaticCache
      transformers.cache_utils.HybridCache: transformers.StaticCache
      transformers.cache_utils.SlidingWindowCache: transformers.StaticCache
      transformers.pytorch_utils.find_pruneable_heads_and_indices: Remove the code that prunes attention heads, or copy the function into it.
      transformers.pytorch_utils.prune_conv1d_layer: Remove the code that prunes attention heads, or copy the function into it.
      transformers.generation.DisjunctiveConstraint: Use the `custom_generate` repository `transformers-community/constrained-beam-search`.
      transformers.generation.PhrasalConstraint: Use the `custom_generate` repository `transformers-community/constrained-beam-search`.
      transformers.BeamSearchScorer: Call `generate` with `num_beams`.
      transformers.generation.beam_search: Call `generate` with `num_beams`.
      transformers.models.gpt2.tokenization_gpt2.bytes_to_unicode: transformers.convert_slow_tokenizer.bytes_to_unicode
      transformers.modeling_utils.PretrainedConfig: transformers.PretrainedConfig
      transformers.modeling_utils.no_init_weights: transformers.initialization.no_init_weights
      transformers.image_processing_utils_fast.DefaultFastImageProcessorKwargs: transformers.processing_utils.ImagesKwargs
      transformers.TRANSFORMERS_CACHE: huggingface_hub.constants.HF_HUB_CACHE
      transformers.utils.FLAX_WEIGHTS_NAME: Write the file's name, `"flax_model.msgpack"`.
      transformers.utils.is_tf_available: 'Drop the check: only PyTorch is supported.'
      transformers.utils.is_flax_available: 'Drop the check: only PyTorch is supported.'
      transformers.utils.is_offline_mode: huggingface_hub.is_offline_mode
      transformers.utils.import_utils.is_torch_fx_available: Drop the check, which holds for every supported PyTorch.
      transformers.utils.model_parallel_utils: Load the model with `device_map`.
      transformers.CLIPFeatureExtractor: transformers.CLIPImageProcessor
      transformers.ViTFeatureExtractor: transformers.ViTImageProcessor
      transformers.TFAutoModel: Use the PyTorch class, `AutoModel`.
      transformers.TFAutoModelForSequenceClassification: Use the PyTorch class, `AutoModelForSequenceClassification`.
      transformers.TFBertModel: Use the PyTorch class, `BertModel`.
      transformers.FlaxAutoModel: Use the PyTorch class, `AutoModel`.
      Seq2SeqTrainer(tokenizer=): processing_class=
      TrainingArguments(overwrite_output_dir=): Drop the argument.
      DynamicCache.from_legacy_cache: Pass a `DynamicCache` in place of tuples.
      DynamicCache.to_legacy_cache: Keep the `DynamicCache` in place of tuples.
      transformers.utils.is_safetensors_available: Drop the check, since `safetensors` is always installed.
      transformers.onnx: Export with the `optimum` package.
      transformers.SinkCache: transformers.DynamicCache

  - package: transformers
    version: 5.0
    last: 4.57.6
    context: 'transformers|hugging ?face|TrainingArguments|training_args'
    source: the code of 4.57.6 and 5.0.0
    names:
      Trainer(tokenizer=): processing_class=

  - package: triton
    version: 3.2
    last: 3.1.0
    install: [triton==3.1.0, torch==2.5.1]
    python: 3.12
    users: bitsandbytes
    source: https://github.com/triton-lang/triton/issues/5471
    names:
      triton.ops: Copy what it needs from the `triton-lang/kernels` repository.

  - package: trl
    version: 0.13
    last: 0.12.2
    source: the code of 0.12.2 and 0.13.0
    names:
      SFTTrainer(dataset_text_field=): SFTConfig(dataset_text_field=...)
      SFTTrainer(max_seq_length=): Pass it to `SFTConfig`, where it is called `max_length` from trl 0.16.
      SFTTrainer(model_init_kwargs=): SFTConfig(model_init_kwargs=...)
      SFTTrainer(packing=): SFTConfig(packing=...)
      DPOTrainer(beta=): DPOConfig(beta=...)

  - package: trl
    version: 0.16
    last: 0.15.2
    source: the code of 0.15.2 and 0.16.0
    names:
      SFTTrainer(tokenizer=): processing_class=
      DPOTrainer(tokenizer=): processing_class=

  - package: trl
    version: 0.20
    last: 0.19.1
    source: the code of 0.19.1 and 0.20.0
    names:
      SFTConfig(max_seq_length=): max_length=
      trl.DataCollatorForCompletionOnlyLM: SFTConfig(completion_only_loss=True)

  - package: urllib3
    version: 2.0
    last: 1.26.20
    source: the code of 1.26.20 and 2.0.2
    names:
      urllib3.util.ssl_.DEFAULT_CIPHERS: ssl.SSLContext.set_ciphers
      urllib3.contrib.appengine: urllib3.PoolManager
      Retry(method_whitelist=): allowed_methods=

  - package: werkzeug
    version: 1.0
    last: 0.16.1
    source: the code of 0.16.1 and 1.0.0
    names:
      werkzeug.secure_filename: werkzeug.utils.secure_filename
      werkzeug.contrib: Use `werkzeug.middleware` for the fixers, and the `cachelib` package for the caches.

  - package: werkzeug
    version: 2.1
    last: 2.0.3
    source: the code of 2.0.3 and 2.1.0
    names:
      werkzeug.security.safe_str_cmp: hmac.compare_digest

  - package: werkzeug
    version: 3.0
    last: 2.3.8
    users: flask
    source: the code of 2.3.8 and 3.0.0
    names:
      werkzeug.urls.url_quote: urllib.parse.quote
      werkzeug.urls.url_encode: urllib.parse.urlencode
      werkzeug.urls.url_parse: urllib.parse.urlsplit

  - package: python
    version: 3.10
    last: 3.9
    source: the standard library of 3.9 and 3.10
    names:
      collections.Mapping: collections.abc.Mapping
      collections.MutableMapping: collections.abc.MutableMapping
      collections.Iterable: collections.abc.Iterable
      collections.Callable: collections.abc.Callable
      collections.Sequence: collections.abc.Sequence
      collections.MutableSet: collections.abc.MutableSet

  - package: python
    version: 3.11
    last: 3.10
    source: the standard library of 3.10 and 3.11
    names:
      inspect.getargspec: inspect.getfullargspec
      inspect.formatargspec: inspect.signature
      asyncio.coroutine: Define the function with `async def`.

  - package: python
    version: 3.12
    last: 3.11
    source: the standard library of 3.11 and 3.12
    names:
      imp: importlib
      configparser.SafeConfigParser: configparser.ConfigParser
      ssl.wrap_socket: ssl.SSLContext.wrap_socket
      asyncore: asyncio

  - package: python
    version: 3.12
    last: 3.11
    install: setuptools
    source: the standard library of 3.11 and 3.12
    names:
      distutils: Use `setuptools`, `shutil`, or `packaging.version` for versions.

  - package: python
    version: 3.13
    last: 3.12
    install: audioop-lts
    source: the standard library of 3.12 and 3.13
    names:
      audioop: Do the arithmetic on samples with NumPy.

  - package: python
    version: 3.13
    last: 3.12
    install: legacy-cgi
    source: the standard library of 3.12 and 3.13
    names:
      cgi: Use `email.message` for headers, and `urllib.parse` for queries.

  - package: python
    version: 3.13
    last: 3.12
    install: standard-imghdr
    source: the standard library of 3.12 and 3.13
    names:
      imghdr: Use `PIL.Image.open(path).format`.

  - package: python
    version: 3.13
    last: 3.12
    install: standard-aifc
    source: the standard library of 3.12 and 3.13
    names:
      aifc: Read the file with `soundfile`.

  - package: python
    version: 3.13
    last: 3.12
    source: the standard library of 3.12 and 3.13
    names:
      pipes: Use `shlex.quote` and `subprocess`.
