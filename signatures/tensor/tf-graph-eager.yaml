id: tf-graph-eager
title: A symbolic TensorFlow tensor was used as a value, or outside its graph
reply: label
match:
  - message: 'Cannot convert a symbolic (tf\.)?(Tensor|Keras)|len is not well defined for (a )?symbolic Tensor'
  - message: 'tf\.Tensor.? as a Python .?bool.? is not allowed|iterating over (a symbolic )?.?tf\.Tensor.? is not allowed'
  - type: OperatorNotAllowedInGraphError|InaccessibleTensorError
  - message: 'Tensor.? objects are (only|not) iterable when eager execution|numpy\(\) is only available when eager execution'
  - message: '\b(Symbolic|Keras)Tensor.? object has no attribute .?numpy'
  # PyTorch's Tensor always has this method.
  - message: '\bTensor.? object has no attribute .?numpy\b'
  - message: 'A KerasTensor (cannot be used as input to a TensorFlow function|is symbolic)|symbolic KerasTensor cannot be used'
  - message: 'Keras symbolic inputs/outputs do not implement|You are passing KerasTensor\(|Inputs to eager execution function cannot be Keras symbolic'
  - message: 'is not an element of this graph|must be from the same graph as'
  - message: 'op outside of the function building code is being passed|is out of scope and cannot be used here'
  - message: 'cannot be accessed (here: it is defined in another function|from .{0,80}because it was defined in)'
  - message: 'Attempting to capture an EagerTensor without building a function'
cause: A symbolic tensor is a node of one graph and has no value. It was used where a value is needed, or with another graph.
fixes:
  - text: In `tf.function`, layers and losses, use TensorFlow operations (`tf.cond`, `tf.shape`) in place of NumPy and Python ones, or wrap the Python code in `tf.py_function`.
    presumes: python
    when: {context: 'symbolic|numpy|is not allowed|iterable|NotAllowedInGraph'}
    tried: 'py.?function'
  - text: With TensorFlow 2.5 or older, NumPy 1.20 and later cause this inside built-in layers. Install `numpy==1.19.5` (Python 3.9 or older), or upgrade TensorFlow.
    when: {message: 'Cannot convert a symbolic Tensor', context: '_constant_if_small|symbolic Tensor \(\S*(meshgrid/Size|(lstm|gru|rnn)\w*/strided_slice)'}
    sure: true
    tried: 'numpy\W{0,4}1\.19'
  - text: Apply TensorFlow functions to a `KerasTensor` inside a layer's `call`, or use `keras.ops` in Keras 3.
    when: {context: 'KerasTensor'}
  - text: Build and call the model in the same graph. In a threaded server, keep the graph it was loaded in and predict under `with graph.as_default():`.
    when: {message: 'element of this graph', context: 'flask|django|thread|gunicorn|werkzeug|celery'}
    sure: true
    tried: 'as.?default\('
  - text: Check that the installed TensorFlow and Keras are the versions the project was written for. Their graph and eager behaviour changed between major versions.
sources:
  - 'keras: keras/src/backend/common/keras_tensor.py'
  - https://github.com/keras-team/keras/issues/14687
  - 'tensorflow: tensorflow/python/ops/array_ops.py'
examples:
  match:
    - 'NotImplementedError: Cannot convert a symbolic tf.Tensor (x:0) to a numpy array.'
    - 'ValueError: Tensor Tensor("scores/Softmax:0", shape=(?, 7), dtype=float32) is not an element of this graph.'
    - 'OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed.'
    - 'ValueError: A KerasTensor cannot be used as input to a TensorFlow function.'
    - "AttributeError: 'SymbolicTensor' object has no attribute 'numpy'"
  no_match:
    - "AttributeError: 'list' object has no attribute 'numpy'"
    - 'ValueError: GraphDef cannot be larger than 2GB.'
