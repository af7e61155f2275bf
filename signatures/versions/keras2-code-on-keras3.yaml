id: keras2-code-on-keras3
title: Keras 3 refuses something that Keras 2 accepted
reply: comment
tfidf: false
fallback: true
match:
  - message: 'The layer \w+ has never been called and thus has no defined (input|output)'
  - message: 'Only instances of \W?keras\.Layer\W? can be added to a Sequential model|filepath provided must end in \W?\.(keras|weights\.h5)'
  - message: 'Argument\(s\) not recognized: \W{1,3}(lr|decay)\b|keras\.optimizers\.legacy\W? is not supported in Keras 3|Unrecognized keyword arguments passed to (Embedding|LSTM|GRU|Dense|BatchNormalization)\W{1,5}(batch_input_shape|input_length|time_major|weights|renorm|fused|virtual_batch_size)'
  - message: '(?-i:Variable)\W? object has no attribute \W?(read_value|_distribute_strategy|_unique_id|_in_graph_mode|ref)\b'
    context: 'tensorflow|keras'
  - message: 'Could not interpret optimizer identifier: .?keras\.src\.'
unless:
  # A class was added in place of a layer, which Keras 2 refuses too.
  - message: 'of type \W?class \Wtype\W'
cause: TensorFlow 2.16 and later come with Keras 3, and this code was most likely written for Keras 2.
fixes:
  - text: >-
      Run `pip install tf-keras`, and set `TF_USE_LEGACY_KERAS=1` before TensorFlow is imported. `tf.keras` is then
      Keras 2 again.
    presumes: python
    tried: 'TF_USE_LEGACY_KERAS'
  - text: >-
      If the code imports `keras` directly, go back to the older TensorFlow that the project names, at most 2.15. That
      needs Python 3.11 or earlier.
    presumes: python
sources:
  - https://github.com/keras-team/keras/issues/20116
  - 'keras: keras/src/models/sequential.py'
examples:
  match:
    - 'ValueError: The layer sequential_1 has never been called and thus has no defined output.'
    - "ValueError: Argument(s) not recognized: {'lr': 0.001}"
    - "ValueError: Unrecognized keyword arguments passed to Embedding: {'input_length': 100}"
  no_match:
    - 'AttributeError: The layer has never been called and thus has no defined input shape.'
    - 'ValueError: Unrecognized keyword arguments passed to Dense: {''activaton'': ''relu''}'
    - 'ValueError: Only instances of `keras.Layer` can be added to a Sequential model. Received: <class ''Dense''> (of type <class ''type''>)'
