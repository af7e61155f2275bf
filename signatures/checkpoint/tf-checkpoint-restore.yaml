id: tf-checkpoint-restore
title: A TensorFlow or Keras checkpoint is missing or does not fit the model
reply: label
match:
  # Missing, or named wrongly
  - message: 'Unsuccessful TensorSliceReader constructor|save.?path is not a valid checkpoint|Can.?t load save.?path when it is None'
  - message: 'Unable to open table file|not an sstable|too short to be an sstable|SavedModel file does not exist at'
  - message: 'Couldn.t find .?checkpoint.? file or checkpoints in|Could not find trained model in model.?dir|Error when restoring from checkpoint or SavedModel'
  - message: 'File not found: filepath=.{0,300}\.keras'
  - message: 'unable to open file: name ?=|No file or directory found at'
    frame: 'load_weights|keras.{0,80}load_model'
  # Does not fit the graph
  - message: 'Restoring from checkpoint failed|(Key|Tensor name|Tensor) \S+ (\(.{0,40}\) )?(is )?not found in .{0,200}checkpoint'
  - message: 'Assign requires shapes of both tensors to match|when attempting to restore variable with shape|doesn.t match with shape of tensor .{0,200}from checkpoint'
  - message: 'objects (that )?were not bound to checkpointed values|Some objects had attributes which were not restored|Nothing except the root object matched'
  - message: 'Unresolved object in checkpoint'
    type: AssertionError
  # Keras weight files
  - message: 'trying to load a weight file containing \d+ layers|Layer count mismatch when loading weights|(Weight count|Shape) mismatch (for|in) (layer #|top-level)'
  - message: 'Layer #\d+ \(named .{0,300}(expects \d+ weight|saved weights? ha)|was found to correspond to layer .{0,100}in the save file'
  - message: 'A total of \d+ objects could not be loaded|expected \d+ variables, but received \d+ variables during loading'
  - message: 'not compatible with provided weight shape|with a weight list of length \d+, but the layer was expecting'
  - message: 'Cannot assign (value )?to variable.{0,200}(shape mismatch|variable shape)'
  - message: 'both shapes must be equal.{0,200}for .?Assign|Shapes must be equal rank.{0,100}for .?Assign'
  # Ordinary shape errors, but raised while the weights are assigned.
  - message: 'both shapes must be equal|Shapes? \(.{0,60}\) and \(.{0,60}\) are incompatible|axes don.t match array'
    frame: 'load_weights|batch_set_value|saver\.py in restore'
overrides: [shape-mismatch, keras-input-shape]
cause: No checkpoint was found at that path, or its variables differ in name, number or shape from the model's.
fixes:
  - text: Check the path. A TensorFlow checkpoint is named by its prefix, such as `model.ckpt-1000`, without `.index` or `.data-00000-of-00001`, and both files must be there. If they are missing, the download or the training that should have made them did not finish.
    presumes: python
    cause: TensorFlow found no checkpoint at the path that it was given.
    when: {message: 'Failed to find any matching files|not a valid checkpoint|not an sstable|Unable to open table file'}
    sure: true
  - text: Check that the file was downloaded and unpacked, and that the path is right from the working directory. A SavedModel's path is the folder that holds `saved_model.pb`.
    cause: There is no saved model at the path that was given.
    when: {message: 'does not exist at|File not found|unable to open file|No file or directory'}
    sure: true
  - text: Build the model with the settings and the version of the code that the checkpoint was trained with, such as the layers' sizes and the number of classes. After changing the model, train into an empty folder.
    cause: The checkpoint's variables differ in name or shape from those of the model that was built.
    when: {message: 'not found in .{0,200}checkpoint|Assign requires shapes|both shapes must be equal|mismatch between the current graph|a weight file containing \d+ layers'}
    sure: true
  - text: List what the checkpoint holds with `tf.train.list_variables(path)`, and compare it with the model.
    presumes: python
    when: {context: 'not found in checkpoint|Restoring from checkpoint|Assign requires'}
    tried: 'list.?variables|inspect.?checkpoint'
  - text: To fine-tune from an `.h5` file with a different head, call `load_weights(path, by_name=True, skip_mismatch=True)`.
    when: {message: 'shapes?\b', context: 'load_weights_from_hdf5'}
    sure: true
    tried: 'skip.?mismatch ?= ?True'
    risk: The skipped layers stay untrained.
sources:
  - 'tensorflow: tensorflow/python/training/checkpoint_utils.py'
  - 'keras: keras/src/models/model.py'
examples:
  match:
    - 'NotFoundError: Key head/bias not found in checkpoint [[{{node save/RestoreV2}}]]'
    - 'NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for runs/last'
    - 'InvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [7] rhs shape= [9]'
    - 'ValueError: Layer count mismatch when loading weights from file. Model expected 2 layers, found 1 saved layers.'
    - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'
    - |
      Traceback (most recent call last):
        File "predict.py", line 9, in <module>
          net.load_weights(path)
      ValueError: Shapes (6, 7) and (6, 9) are incompatible
  no_match:
    - 'WARNING:tensorflow:Unresolved object in checkpoint: (root).optimizer.iter'
    - 'ValueError: Shapes (6, 7) and (6, 9) are incompatible'
    - 'DataLossError: corrupted record at 512'
