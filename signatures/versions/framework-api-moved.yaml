id: framework-api-moved
title: The installed version of a library lacks a name that the code uses
reply: label
# Well-known libraries only: any other name may be one of the project's own modules.
tfidf: false
match:
  - message: "cannot import name \\S{1,80} from \\W{0,2}(\
      torch|torchvision|torchaudio|torchtext|torchmetrics|torch_geometric|pytorch_lightning|lightning|\
      tensorflow(_core|_estimator|_addons|_probability)?|tf_keras|keras(_applications|_preprocessing)?|tensorboard|jax|\
      jaxlib|flax|optax|paddle|mxnet|cupy|triton|onnx|onnxruntime|transformers|tokenizers|diffusers|accelerate|\
      peft|trl|huggingface_hub|bitsandbytes|deepspeed|timm|mmcv|numpy|scipy|pandas|pyarrow|sklearn|skimage|\
      statsmodels|numba|networkx|matplotlib|seaborn|bokeh|PIL|cv2|imageio|albumentations|kornia|moviepy|librosa|\
      gensim|spacy|gym|gymnasium|h5py|google\\.protobuf|pydantic\
      )\\b"
  - message: "module \\W{0,2}(\
      torch|torchvision|torchaudio|torchtext|torchmetrics|torch_geometric|pytorch_lightning|lightning|\
      tensorflow(_core|_estimator|_addons|_probability)?|tf_keras|keras(_applications|_preprocessing)?|tensorboard|jax|\
      jaxlib|flax|optax|paddle|mxnet|cupy|triton|onnx|onnxruntime|transformers|tokenizers|diffusers|accelerate|\
      peft|trl|huggingface_hub|bitsandbytes|deepspeed|timm|mmcv|numpy|scipy|pandas|pyarrow|sklearn|skimage|\
      statsmodels|numba|networkx|matplotlib|seaborn|bokeh|PIL|cv2|imageio|albumentations|kornia|moviepy|librosa|\
      gensim|spacy|gym|gymnasium|h5py|google\\.protobuf|pydantic\
      )(\\.[\\w.]{1,100})?\\W{0,2} has no attribute"
  - message: "No module named:? \\W{0,2}(\
      torch|torchvision|torchaudio|torchtext|torchmetrics|torch_geometric|pytorch_lightning|lightning|\
      tensorflow(_core|_estimator|_addons|_probability)?|tf_keras|keras(_applications|_preprocessing)?|tensorboard|jax|\
      jaxlib|flax|optax|paddle|mxnet|cupy|triton|onnx|onnxruntime|transformers|tokenizers|diffusers|accelerate|\
      peft|trl|huggingface_hub|bitsandbytes|deepspeed|timm|mmcv|numpy|scipy|pandas|pyarrow|sklearn|skimage|\
      statsmodels|numba|networkx|matplotlib|seaborn|bokeh|PIL|cv2|imageio|albumentations|kornia|moviepy|librosa|\
      gensim|spacy|gym|gymnasium|h5py|google\\.protobuf|pydantic\
      )\\.\\w"
  # Before Python 3.7 the message leaves out the module, so read the last frame.
  - message: 'cannot import name \W?\w+\W{0,2}($| [^f])'
    frame: ': from (torch|torchvision|tensorflow|keras|transformers|numpy|scipy|pandas|sklearn|skimage|matplotlib|PIL)(\.[\w.]+)? import .{0,200}\z'
  - message: 'module. object has no attribute'
    frame: '[ (=](tf|torch|nn|cv2|scipy|keras)\.[\w.]{1,60}.{0,200}\z'
  - message: 'cannot import name \W?(PILLOW_VERSION|imread|imresize|imsave|_obtain_input_shape|_validate_lengths|compare_(ssim|psnr)|container_abcs|cached_download)\b'
    context: 'PIL|scipy|keras|skimage|numpy|torch|huggingface'
  - message: 'np\.\w+\W? was removed in (the )?NumPy 2'
  - message: '\w (was|and) removed in JAX v?\d'
  - message: 'torch\.utils\.serialization|This function was deprecated since version 1\.9 and is now removed'
    type: 'ImportError|ModuleNotFoundError|RuntimeError'
  - message: 'is not (available|supported) (with|in) Keras 3|version of Keras is Keras 3, but this is not yet supported'
unless:
  # A file of the same name hides the library, or its installation is broken.
  - message: 'partially initialized|circular import|is not a package'
  - message: 'has no attribute \W?_{0,2}(version|file|path|spec)_{0,2}\b|No module named \W?(torch\._C|torch\.nn|matplotlib\.pyplot|transformers_modules)([^\w.]|$)'
  # Optional imports, after which the program carries on.
  - message: 'not available because|falling back|[;,] (trying|skipping)|Error caught was'
  # A submodule that was never imported, and a codec that Pillow was built without.
  - message: 'module \W?(PIL|matplotlib)\W? has no attribute \W?(Image(Draw|Font|Ops)?|pyplot|figure)\b|PIL\._imaging\W? has no attribute \W?\w+_(en|de)coder'
ruled_out:
  # The reporter knows that the name is gone. The last part leaves out the wording of NumPy's and JAX's own errors.
  - '\b(is|are|were|been|got) (\w+ )?(dropped|removed|renamed|gone)\b|\bwas (dropped|renamed)|\b(dropped|removed|renamed) \S+ (in|after|since|as of) (\S+ )?v?\d|\bno longer (has|have|includes?|provides?|exists?)|\b(does|do) ?n.?t (have|exist) .{0,30}any ?more|(移除|删除|去掉|弃用|废弃)了|已经?被?(移除|弃用|废弃)|\bwas removed( (from|after|since|with|in (t[^h]|[^tj]))|[,.])'
  - '\b(by|uses?|using) (an? |the )?deprecated\b|\bit was moved to\b'
cause: Libraries rename, move and remove things between releases. The installed one is probably newer or older than the one that this code was written for.
fixes:
  - text: Run `pip install tf-keras`, in the same minor version as your TensorFlow, and restart Python.
    presumes: python
    cause: Transformers' TensorFlow code needs Keras 2, and TensorFlow brings Keras 3 from 2.16 on.
    when: {message: 'Keras 3, but this is not yet supported'}
    sure: true
  - text: Install the `transformers` release that the model's card names. If `transformers` has this model built in, you can instead load it with `trust_remote_code=False`.
    when: {frame: 'transformers_modules/.*\z', message: 'from \W?transformers\b|named \W?transformers\.'}
    sure: true
    cause: The code that was downloaded with this model was written for another release of `transformers`.
  - text: Run on a single GPU, with `CUDA_VISIBLE_DEVICES=0`, or upgrade PyTorch to 1.7 or later and use the `gloo` backend.
    cause: This PyTorch was built without `torch.distributed`, as all Windows builds were before 1.7.
    when: {message: 'torch\.distributed\W? has no attribute \W?(init_process_group|is_initialized|get_rank|get_world_size)'}
    sure: true
  - text: Upgrade to $value, or to the version that the project lists.
    cause: The name was added after the release that is installed.
    values:
      'torch\.nn\W? has no attribute \W?(SiLU|Mish|Hardswish|GELU|Flatten|Identity|ModuleDict)\b': PyTorch 1.9 or later
      'torch\W? has no attribute \W?(argsort|bool|inference_mode)\b': PyTorch 1.9 or later
      'torch\W? has no attribute \W?compile\b|has no attribute \W?scaled_dot_product_attention': PyTorch 2.0 or later
      'torch\W? has no attribute \W?(float8_e4m3fn|float8_e5m2|compiler)\b': PyTorch 2.1 or later
      'torch\W? has no attribute \W?(uint(16|32|64)|get_default_device)\b|torch\.amp\W? has no attribute \W?GradScaler': PyTorch 2.3 or later
      'torch\.nn\W? has no attribute \W?RMSNorm|torch\.library\W? has no attribute \W?(custom_op|register_fake)': PyTorch 2.4 or later
      'torchvision\W? has no attribute \W?ops\b': torchvision 0.3 or later
      'tensorflow\W? has no attribute \W?(compat|function)\b': TensorFlow 1.15 or later
      'v1\.summary\W? has no attribute \W?create_file_writer': TensorFlow 2
    sure: true
  - text: Run `pip install -U scikit-image`.
    presumes: python
    cause: Releases of scikit-image before 0.14.2 use a private name that NumPy 1.16 dropped.
    when: {message: '_validate_lengths'}
    sure: true
  - text: Replace `K.tf` with `tf` after `import tensorflow as tf`, or go back to `keras==2.2.4` with TensorFlow 1.
    presumes: python
    cause: Keras exposed TensorFlow as `keras.backend.tf` only up to 2.2.4.
    when: {message: 'keras\.backend\W? has no attribute \W?tf\b'}
    sure: true
  - text: Install the library versions that the project lists, preferably in a new environment.
    tried: '(new|fresh|clean) (conda |virtual )?(env|venv)'
  - text: Look the name up in the library's release notes. Then update the import, or install a release that has it.
  - text: If the failing line is in another installed package, upgrade that package.
    when: {context: '(site|dist)-packages'}
  - text: TensorFlow 2.16 and later come with Keras 3. For code that uses Keras 2 through `tf.keras`, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`.
    presumes: python
    when: {versions: {tensorflow: '>=2.16'}, context: '_tf_keras|keras\.src|keras/src|Keras 3'}
    tried: 'TF_USE_LEGACY_KERAS'
sources:
  - https://discuss.ai.google.dev/t/keras-newsletter-december-1-2023/28008
  - 'pytorch: torch/_linalg_utils.py'
examples:
  match:
    - "ImportError: cannot import name 'AdamW' from 'transformers' (/env/site-packages/transformers/__init__.py)"
    - "AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'"
    - "ModuleNotFoundError: No module named 'torch._six'"
    - "ModuleNotFoundError: No module named 'sklearn.cross_validation'"
    - |
      Traceback (most recent call last):
        File "prepare.py", line 3, in <module>
          from keras.layers import Merge
      ImportError: cannot import name 'Merge'
  no_match:
    - "ImportError: cannot import name 'build_model' from 'models' (/src/models/__init__.py)"
    - "AttributeError: module 'config' has no attribute 'batch_size'"
    - "ModuleNotFoundError: No module named 'torch_helpers.io'"
    - "AttributeError: partially initialized module 'torch' has no attribute 'tensor' (most likely due to a circular import)"
