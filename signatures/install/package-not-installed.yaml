id: package-not-installed
title: Python cannot find a package
reply: label
# Well-known packages only: any other name may be one of the project's own modules.
tfidf: false
match:
  # Frameworks and their add-ons
  - message: "No module named:? ?\\W{0,2}(\
      torch|torchvision|torchaudio|torchtext|torchdata|torchmetrics|torchsummary|torchinfo|torchfile|torchnet|\
      torchcodec|torchao|torchsde|torchdiffeq|torch_(geometric|scatter|sparse|cluster|xla|npu)|pytorch_lightning|\
      lightning|pytorch3d|ignite|fastai|tensorflow|\
      tensorflow_(hub|addons|datasets|probability|text|io|estimator|model_optimization)|tf_(keras|slim)|tflearn|\
      tflite_runtime|keras|keras_(applications|preprocessing|contrib)|tensorboardX?|tensorboard_logger|jax|jaxlib|\
      flax|optax|chex|haiku|sonnet|paddle|mxnet|chainer|theano|caffe2?|cupy|pycuda|triton|onnx|onnxruntime|\
      onnxsim|tensorrt|openvino|coremltools|horovod|deepspeed|apex|fairscale|xformers|flash_attn|sageattention|\
      bitsandbytes|intel_extension_for_pytorch|einops|thop|ptflops|fvcore\
      )([^\\w.-]|\\.?$|\\. )"
  # Science and data
  - message: "No module named:? ?\\W{0,2}(\
      numpy|scipy|pandas|polars|pyarrow|sklearn|sklearn_crfsuite|imblearn|statsmodels|sympy|numba|llvmlite|\
      Cython|h5py|tables|lmdb|xarray|dask|ray|joblib|networkx|xgboost|lightgbm|catboost|optuna|hyperopt|shap|\
      umap|hdbscan|faiss|annoy|dgl|rdkit|Bio|matplotlib|seaborn|plotly|bokeh|graphviz|pydot|visdom|wandb|gym|\
      gymnasium|pygame|pybullet|mujoco(_py)?|mpi4py|pyspark|openpyxl|xlrd\
      )([^\\w.-]|\\.?$|\\. )"
  # Images and sound
  - message: "No module named:? ?\\W{0,2}(\
      cv2|PIL|skimage|imageio|imgaug|imutils|albumentations|kornia|timm|pycocotools|shapely|pyclipper|dlib|\
      face_recognition|insightface|mediapipe|ultralytics|detectron2|mmcv|mmengine|basicsr|lpips|open_clip|\
      pretrainedmodels|efficientnet_pytorch|segmentation_models_pytorch|open3d|trimesh|plyfile|pyrender|OpenGL|\
      nibabel|SimpleITK|pydicom|tifffile|pytesseract|moviepy|decord|av|ffmpeg|librosa|soundfile|sounddevice|\
      pydub|pyaudio|pyworld\
      )([^\\w.-]|\\.?$|\\. )"
  # Language
  - message: "No module named:? ?\\W{0,2}(\
      transformers|tokenizers|diffusers|accelerate|peft|trl|safetensors|huggingface_hub|sentence_transformers|\
      sentencepiece|pytorch_(pretrained_bert|transformers)|fairseq|tiktoken|nltk|spacy|gensim|jieba|fasttext|ftfy|\
      sacrebleu|sacremoses|rouge_score|seqeval|Levenshtein|editdistance|unidecode|inflect|openai|anthropic|\
      langchain(_community|_core|_openai)?|llama_cpp|modelscope|chromadb\
      )([^\\w.-]|\\.?$|\\. )"
  # General
  - message: "No module named:? ?\\W{0,2}(\
      yaml|ruamel|toml|tomli|tqdm|requests|urllib3|httpx|aiohttp|six|packaging|setuptools|pkg_resources|wheel|\
      skbuild|pybind11|cffi|typing_extensions|attr|absl|gin|easydict|addict|yacs|munch|omegaconf|hydra|\
      ml_collections|configargparse|click|typer|fire|docopt|rich|colorama|termcolor|tabulate|terminaltables|\
      prettytable|progressbar|loguru|psutil|pynvml|GPUtil|regex|chardet|dateutil|pytz|dotenv|dill|cloudpickle|\
      ujson|orjson|simplejson|msgpack|jsonlines|jsonschema|lz4|gast|wrapt|appdirs|filelock|fsspec|natsort|bs4|\
      lxml|jinja2|pydantic|flask|fastapi|uvicorn|django|gradio|streamlit|IPython|ipywidgets|ipdb|pytest|grpc|\
      zmq|boto3|botocore|gdown|wget|redis|pymongo|sqlalchemy|psycopg2|selenium|PyQt[456]|PySide[26]|wx\
      )([^\\w.-]|\\.?$|\\. )"
  # Projects often have a folder of this name too.
  - message: 'No module named \W?datasets([^\w.]|$)'
    frame: 'import .{0,40}load_dataset'
  - message: 'No module named \W?google(\.protobuf)?([^\w.]|$)'
  - message: 'requires the \S{1,30} library but it was not found in your environment'
  - message: 'requires the following packages that were not found in your environment'
  - message: 'FlashAttention-?[23] has been toggled on, but it cannot be used'
unless:
  - message: 'is not a package|Failed to initialize NumPy|Failed to import from|Error caught was'
  # Optional imports, after which the program carries on.
  - message: 'not available because|falling back|[;,] (trying|skipping)'
  - message: 'Flash Attention \d is not available on CPU|CUDA is not available|you need flash.?attn package version'
ruled_out:
  # The project fails to declare it, which only a maintainer can mend.
  - 'missing .{0,40}(dependenc|requirement)|(dependency|requirement) (is )?missing|(add|list|includ|declar|missing)\w* .{0,40}\b(to|in|from) .{0,10}(requirements|setup\.py|dependencies|pyproject)|optional(ly)? (depend|import)|even (if|when|though) .{0,20}not us|\A.*\bsupport (for|in)\b'
  - '(not|n.t) (\w+ )?(specif|list|declar|includ)\w* .{0,50}(dependenc|requirement)|\A.*(dependenc|requirements\.txt)|(requirements|依赖).{0,12}(缺少|没有|漏)'
  - '\b((is|are|were|been|got) (\w+ )?(dropped|removed|gone)|was (dropped|removed)) (in|from|since) python'
cause: The Python that ran the program cannot find a package that it imports. It is either not installed, or installed in another environment.
fixes:
  - text: Install it with `pip install $value`, using the Python that runs the program. If the project has a `requirements.txt`, install from that to get the versions that it needs.
    presumes: [python, shell]
    values:
      'named \W?cv2([^\w.]|$)': opencv-python
      'named \W?PIL([^\w.]|$)': pillow
      'named \W?yaml([^\w.]|$)': pyyaml
      'named \W?sklearn([^\w.]|$)': scikit-learn
      'named \W?skimage([^\w.]|$)': scikit-image
      'named \W?imblearn([^\w.]|$)': imbalanced-learn
      'named \W?umap([^\w.]|$)': umap-learn
      'named \W?faiss([^\w.]|$)|requires the faiss library': faiss-cpu
      'named \W?Bio([^\w.]|$)': biopython
      'named \W?bs4([^\w.]|$)': beautifulsoup4
      'named \W?(dateutil|dotenv)([^\w.]|$)': python-$1
      'named \W?absl([^\w.]|$)': absl-py
      'named \W?attr([^\w.]|$)': attrs
      'named \W?gin([^\w.]|$)': gin-config
      'named \W?hydra([^\w.]|$)': hydra-core
      'named \W?(haiku|sonnet)([^\w.]|$)': dm-$1
      'named \W?ignite([^\w.]|$)': pytorch-ignite
      'named \W?open_clip([^\w.]|$)': open_clip_torch
      'named \W?llama_cpp([^\w.]|$)': llama-cpp-python
      'named \W?ffmpeg([^\w.]|$)': ffmpeg-python
      'named \W?OpenGL([^\w.]|$)': PyOpenGL
      'named \W?wx([^\w.]|$)': wxPython
      'named \W?zmq([^\w.]|$)': pyzmq
      'named \W?grpc([^\w.]|$)': grpcio
      'named \W?ruamel([^\w.]|$)': ruamel.yaml
      'named \W?skbuild([^\w.]|$)': scikit-build
      'named \W?psycopg2([^\w.]|$)': psycopg2-binary
      'named \W?paddle([^\w.]|$)': paddlepaddle
      'named \W?google\.protobuf([^\w.]|$)': protobuf
      # These are installed under the name that they are imported by.
      ? "named \\W?(\
        torchmetrics|torchsummary|torchinfo|torchsde|torchdiffeq|torch_geometric|pytorch_lightning|lightning|fastai|\
        tensorflow|tensorflow_(?:hub|addons|datasets|probability|model_optimization)|tf_(?:keras|slim)|keras|\
        keras_(?:applications|preprocessing)|tensorboardX?|jax|flax|optax|chex|onnx|onnxruntime|onnxsim|openvino|\
        bitsandbytes|einops|thop|fvcore|numpy|scipy|pandas|polars|pyarrow|sklearn_crfsuite|statsmodels|sympy|numba|\
        Cython|h5py|tables|lmdb|xarray|dask|ray|joblib|networkx|xgboost|lightgbm|catboost|optuna|shap|rdkit|\
        matplotlib|seaborn|plotly|graphviz|pydot|visdom|wandb|gym|gymnasium|pygame|openpyxl|imageio|imgaug|imutils|\
        albumentations|kornia|timm|pycocotools|shapely|pyclipper|dlib|insightface|mediapipe|ultralytics|mmengine|\
        basicsr|lpips|open3d|trimesh|plyfile|nibabel|SimpleITK|pydicom|moviepy|decord|av|librosa|soundfile|\
        sounddevice|pydub|pyaudio|face_recognition\
        )([^\\w.-]|$)"
      : $1
      ? "named \\W?(\
        transformers|tokenizers|diffusers|accelerate|peft|trl|safetensors|huggingface_hub|sentence_transformers|\
        sentencepiece|datasets|tiktoken|nltk|spacy|gensim|jieba|ftfy|sacrebleu|sacremoses|seqeval|unidecode|inflect|\
        openai|anthropic|langchain(?:_community|_core|_openai)?|modelscope|chromadb|toml|tomli|tqdm|requests|httpx|\
        aiohttp|six|packaging|setuptools|typing_extensions|easydict|addict|yacs|munch|omegaconf|ml_collections|\
        configargparse|click|typer|fire|docopt|rich|colorama|termcolor|tabulate|prettytable|loguru|psutil|regex|\
        chardet|pytz|dill|cloudpickle|ujson|orjson|msgpack|jsonlines|jsonschema|lz4|filelock|natsort|lxml|jinja2|\
        pydantic|flask|fastapi|uvicorn|gradio|streamlit|IPython|ipdb|pytest|boto3|gdown|wget|redis|pymongo|\
        sqlalchemy|selenium|PyQt[56]|PySide6\
        )([^\\w.-]|$)"
      : $1
    unless: {context: 'pip-build-env|Getting requirements to build|\[end of output\]|egg_info'}
    tried: '\b(already|have|did|I) (\w+ )?install(ed)? (it|all|everything|them)\b|\b(is|are|it.s|been) (already )?installed|\b(already|have \S+) (installed|satisfied)|\binstall(ed|ing) (it )?(using|with|via|by) pip|pip3? (list|show|freeze)|已经?安装了?|装过了'
    sure: true
  - text: Run `python -m pip install NAME` with the Python that starts the program, which `sys.executable` names.
    presumes: python
    cause: If you have installed it, it most likely went to another Python than the one that runs the program.
    when: {message: 'No module named', context: '\b(already|have|did|I) (\w+ )?install(ed)? (it|all|everything|them)\b|\b(it is|it.s) (already )?installed|\b(I already|I have \S+) installed|已经安装了|装过了'}
    unless: {context: 'pip-build-env|Getting requirements to build|\[end of output\]|egg_info'}
    tried: 'sys\.executable|same (env|python|interpreter)|python_embeded'
    sure: true
  - text: Install PyTorch with the command for your machine from [pytorch.org](https://pytorch.org/get-started/locally/), using the Python that runs the program.
    presumes: shell
    when: {message: 'named \W?torch(vision|audio)?([^\w.]|$)'}
    unless: {context: 'pip-build-env|Getting requirements to build|\[end of output\]|egg_info|setup\.py|build_meta'}
    tried: 'installed|already satisfied|pip (list|show|freeze)'
    sure: true
  - text: Choose PyTorch's own attention (`sdpa`) in the options, or pass `attn_implementation="sdpa"` to Transformers. To keep it, install the build that matches your PyTorch, CUDA and Python, as its README describes.
    cause: An optional attention package is selected, and the Python that runs the program does not have it.
    when: {message: 'named \W?(sageattention|flash_attn|xformers)\b|has been toggled on'}
    unless: {frame: 'vllm/|sglang/'}
    tried: '\b(is|been) installed'
    sure: true
  - text: Run `pip install "setuptools<82"`. If this happens while pip builds a package, repeat that command with `--no-build-isolation`.
    presumes: python
    cause: '`pkg_resources` was part of setuptools until version 82.'
    when: {message: 'named \W?pkg_resources'}
    sure: true
  - text: Install the project's requirements with the same interpreter, for example `python -m pip install -r requirements.txt`.
    presumes: python
    tried: 'install -r'
  - text: If it is installed, compare `python -m pip --version` with `sys.executable` in the failing program.
    presumes: python
  - text: pip builds packages in an empty environment. Install the missing package first, then repeat the command with `--no-build-isolation`.
    when: {context: 'pip-build-env|Getting requirements to build'}
    tried: 'no-build-isolation'
    sure: true
sources:
  - https://ipython.readthedocs.io/en/latest/api/generated/IPython.core.magics.packaging.html
  - https://github.com/opencv/opencv-python#installation-and-usage
examples:
  match:
    - "ModuleNotFoundError: No module named 'torch'"
    - 'ImportError: No module named cv2'
    - "ModuleNotFoundError: No module named 'yaml'"
    - 'ImportError: T5Tokenizer requires the SentencePiece library but it was not found in your environment.'
    - 'ImportError: FlashAttention2 has been toggled on, but it cannot be used due to the following error: the package flash_attn seems to be not installed.'
  no_match:
    - "ModuleNotFoundError: No module named 'utils'"
    - "ModuleNotFoundError: No module named 'torch_helpers'"
    - "ModuleNotFoundError: No module named 'models.common'"
    - "ModuleNotFoundError: No module named 'fcntl'"
