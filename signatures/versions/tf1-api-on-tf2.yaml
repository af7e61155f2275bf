id: tf1-api-on-tf2
title: The code uses a part of TensorFlow 1 that is not available
reply: comment
match:
  - message: "\\b(tensorflow|tensorflow_core|tf)(\\.compat\\.v2)?\\W{0,2} has no attribute:? \\W{0,2}(\
      contrib|(Interactive)?Session|placeholder(_with_default)?|sparse_placeholder|ConfigProto|GPUOptions|GraphDef|\
      GraphKeys|RunOptions|RunMetadata|Summary|(get|reset)_default_(graph|session)|get_variable(_scope)?|\
      variable_scope|AUTO_REUSE|(get|add_to)_collection|(global|local|trainable|all)_variables|\
      (global_variables|local_variables|variables|tables)_initializer|initialize_all_variables|set_random_seed|\
      random_(normal|uniform|shuffle|crop)|truncated_normal|\
      (truncated_normal|glorot_uniform|variance_scaling|orthogonal)_initializer|app|flags|logging|gfile|layers|\
      python_io|(Fixed|Var)LenFeature|parse_(single_)?example|decode_(raw|csv)|read_file|TFRecordReader|\
      WholeFileReader|py_func|to_(float|int32|int64)|log|log1p|div|ceil|rsqrt|assign(_add|_sub)?|is_nan|\
      check_numerics|sparse_to_dense|sparse_tensor_to_dense|matrix_(band_part|inverse|diag)|depth_to_space|\
      space_to_depth|multinomial|count_nonzero|(enable|disable)_eager_execution|disable_v2_behavior|Print|Dimension|\
      VERSION|graph_util\
      )\\b"
  - message: 'tensorflow[\w.]{0,30}\.compat\.v1\W? has no attribute \W?contrib'
  - message: '(tensorflow|tf)[\w.]{0,40}\.train\W? has no attribute \W?(\w{0,30}Optimizer|Saver|\w{1,20}_producer|\w{1,20}_decay|\w{0,20}global_step|import_meta_graph|Supervisor|Monitored\w+|\w{0,20}Hook|start_queue_runners|(shuffle_)?batch|NewCheckpointReader|slice_input\w+)\b'
  - message: 'tensorflow[\w.]{0,40}\.v2\.(image|nn|summary|io|losses)\W? has no attribute \W?(resize_(images|bilinear|nearest_neighbor|bicubic|area|image_with\w+)|rnn_cell|\w{0,15}dynamic_rnn|xw_plus_b|\w+_with_logits_v2|FileWriter|merge(_all)?)\b'
  - message: '(tensorflow|tf)[\w.]{0,40}\.summary\W? has no attribute \W?merge(_all)?\b'
  - message: '(tensorflow|keras)[\w.]{0,40}\.backend\W? has no attribute \W?[gs]et_session'
  # A missing contrib.something means that contrib itself, and so TensorFlow 1, is there.
  - message: 'No module named \W?tensorflow(\.compat\.v1)?\.(contrib|examples\.tutorials)([^\w.]|\.?$|_\W|_$)'
  - message: 'cannot import name \W?contrib\W? from \W?tensorflow'
  - message: 'tf\.(placeholder|layers\.\w+)(\(\))?\W? is not compatible with eager execution'
  - message: 'tf\.gradients\W? is not supported when eager execution is enabled'
  - message: 'get_session\W? is not available when (using TensorFlow 2|TensorFlow is executing eagerly)'
unless:
  - message: 'partially initialized|tensorflow\._api\.v1\.'
  # Keras runs on another backend.
  - message: 'keras\.backend\W? has no attribute'
    context: 'plaidml|Using (Theano|CNTK|MXNet) backend|KERAS_BACKEND\W{1,5}(theano|cntk|mxnet|jax|torch)'
overrides: [framework-api-moved, tf-graph-eager]
ruled_out:
  # The reporter knows that the name is gone. The last part leaves out the wording of NumPy's and JAX's own errors.
  - '\b(is|are|were|been|got) (\w+ )?(dropped|removed|renamed|gone)\b|\bwas (dropped|renamed)|\b(dropped|removed|renamed) \S+ (in|after|since|as of) (\S+ )?v?\d|\bno longer (has|have|includes?|provides?|exists?)|\b(does|do) ?n.?t (have|exist) .{0,30}any ?more|(移除|删除|去掉|弃用|废弃)了|已经?被?(移除|弃用|废弃)|\bwas removed( (from|after|since|with|in (t[^h]|[^tj]))|[,.])'
  - versions: {tensorflow: '<2'}
cause: TensorFlow 2 runs eagerly, moved sessions, placeholders and many other names to `tf.compat.v1`, and dropped `tf.contrib`.
fixes:
  - text: Upgrade Keras to the release that matches your TensorFlow, or import it as `tensorflow.keras`.
    cause: The failing line is in a release of Keras that was written for TensorFlow 1.
    when: {frame: 'keras/backend/tensorflow_backend\.py.*\z'}
  - text: Use the TensorFlow version that the project asks for. The last 1.x release is `pip install "tensorflow==1.15.5"`, which needs Python 3.7 or older.
    presumes: [python, x86, own-machine]
    tried: 'downgrad\w+ .{0,20}(tensorflow|\btf)'
  - text: To stay on TensorFlow 2, use `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()` at the start.
    presumes: python
    unless: &contrib {message: 'contrib|examples\.tutorials'}
    tried: 'disable_v2_behavior|compat\.v1 as tf'
  - text: To stay on TensorFlow 2, uses of `tf.contrib` must be replaced one by one. `tf.contrib.slim` is now the `tf-slim` package.
    presumes: python
    when: {context: '(tf|tensorflow)\.contrib|attribute \W?contrib'}
  - text: To port the code, run `tf_upgrade_v2` on it and follow the [migration guide](https://www.tensorflow.org/guide/migrate).
    unless: *contrib
sources:
  - https://www.tensorflow.org/guide/migrate/migrate_tf2
  - https://www.tensorflow.org/api_docs/python/tf/compat/v1/disable_v2_behavior
examples:
  match:
    - "AttributeError: module 'tensorflow' has no attribute 'Session'"
    - "ModuleNotFoundError: No module named 'tensorflow.contrib'"
    - "AttributeError: module 'tensorflow._api.v2.train' has no attribute 'AdamOptimizer'"
    - "AttributeError: module 'tensorflow' has no attribute 'get_default_graph'"
    - 'RuntimeError: tf.placeholder() is not compatible with eager execution.'
  no_match:
    - "AttributeError: module 'tensorflow' has no attribute 'function'"
    - "AttributeError: module 'tensorflow._api.v1.summary' has no attribute 'create_file_writer'"
    - 'WARNING:tensorflow: The name tf.Session is deprecated. Please use tf.compat.v1.Session instead.'
