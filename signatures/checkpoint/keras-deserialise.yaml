id: keras-deserialise
title: Keras cannot rebuild the saved model
reply: label
match:
  - message: 'Unknown (layer|loss function|metric function|activation function|initializer|regularizer|constraint|optimizer) ?: ?\S'
    context: 'keras|load.?model|custom.?object|\.h(df)?5\b|tensorflow|from.?json'
  - message: '^Unknown (layer|loss function|metric function|activation function|initializer) ?: ?\S'
    type: ValueError
  - message: 'Please ensure (this object is passed to the .?custom.?objects|you are using a .?keras\.utils\.custom.?object.?scope)'
  - message: 'could not be deserialized properly|Could not locate (class|function) .{0,100}Make sure custom|Error when deserializing class'
  - message: 'Could not deserialize (class )?.{0,100}(because|KerasSaveable)|Unable to restore custom object of (type|class)'
  - message: 'Requested the deserialization of a .?Lambda|Keras 3 only supports V3 .?\.keras|No model (config )?found in (config file|the file at)'
  - message: 'Unrecognized keyword arguments.{0,40}(batch.?shape|passed to \w+: ?\{.(groups|time.?major))'
  # h5py 3 returns str where older Keras expects bytes.
  - message: 'str.? object has no attribute .?decode'
    context: 'keras_version|hdf5_format\.py|keras/engine/(saving|topology)|model_config\.decode|load_weights|load_model\('
  - message: 'bad marshal data|unknown opcode|Keyword argument not understood|unexpected keyword argument'
    frame: 'keras.{0,80} in (func_load|deserialize_keras_object)'
cause: The saved model uses something that this Keras cannot rebuild, either a custom object or the format of another version of Keras or h5py.
fixes:
  - text: 'Pass it by name, as in `load_model(path, custom_objects={"MyLayer": MyLayer})`. For inference, `compile=False` skips custom losses and metrics.'
    cause: &custom The saved model uses a custom object, whose code is not in the file.
    when: &unknown {message: 'Unknown \w+( function)? ?:|Could not locate (class|function)', context: 'load|convert|saved|restor|deploy|serv|\.h(df)?5\b|加载'}
    unless: &built-in {message: '(: ?|class \W)(Functional|Sequential|Model|TFOpLambda|TensorFlowOpLayer|GlorotUniform|mse)\b|function ?: ?\['}
    sure: true
    tried: 'custom.?objects ?= ?\{|(tried|added|passed)\b.{0,120}custom.?objects'
  - text: If the object comes from a library, import that library before loading, in the version that saved the model.
    cause: *custom
    when: *unknown
    unless: *built-in
    sure: true
  - text: Load it with a TensorFlow at least as new as the one that saved it, through `tensorflow.keras`.
    cause: The file was saved by a newer Keras than the one that is loading it.
    when: {message: 'Unknown layer ?: ?\W?Functional\b|unexpected keyword argument \W?ragged|Unrecognized keyword arguments.{0,40}batch.?shape'}
    sure: true
  - text: Build the model in code, and call `model.load_weights(path)`.
    presumes: python
    cause: The file holds only weights, without the model's structure.
    when: {message: 'No model (config )?found in'}
    tried: 'load_weights'
    sure: true
  - text: >-
      Older Keras cannot read its files through h5py 3. Run `pip install "h5py<3"` (Python 3.8 or older), or upgrade
      TensorFlow.
    presumes: python
    when: {message: 'no attribute .?decode'}
    sure: true
    tried: 'h5py\W{0,4}(2\.|<)'
  - text: TensorFlow 2.16 and later use Keras 3. For a model saved by Keras 2, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
    when: {message: 'Keras 3|passed to \w+: ?\{.(groups|time.?major)|Could not deserialize .keras\.metrics|TFOpLambda'}
    sure: true
    tried: 'USE.?LEGACY.?KERAS'
  - text: Load it with the versions of Keras and Python that saved it, or build the model in code and call `load_weights`.
sources:
  - 'keras: keras/src/saving/saving_api.py'
  - https://github.com/aparrish/pincelate/issues/10
examples:
  match:
    - "ValueError: Unknown layer: 'Gate'. Please ensure you are using a `keras.utils.custom_object_scope` and that this object is included in the scope."
    - 'ValueError: Unknown loss function:margin_loss'
    - "TypeError: Could not locate class 'Gate'. Make sure custom classes are decorated with `@keras.saving.register_keras_serializable()`."
    - |
      Traceback (most recent call last):
        File "/opt/env/keras/engine/saving.py", line 1183, in load_weights_from_hdf5_group
          original_keras_version = f.attrs['keras_version'].decode('utf8')
      AttributeError: 'str' object has no attribute 'decode'
  no_match:
    - "AttributeError: 'str' object has no attribute 'decode'"
    - 'ValueError: Unknown optimizer: lion'
