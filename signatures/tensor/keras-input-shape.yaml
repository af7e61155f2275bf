id: keras-input-shape
title: The data does not have the shape that the model expects
reply: label
match:
  - message: 'Error when checking (model )?(input|target|model)? ?:'
  - message: 'expected \S+ to have (shape \(|\d dimensions).{0,60}but got array with shape'
  - message: 'Input \d+ .{0,120}is incompatible with (the )?layer|incompatible with the layer:? ?:? expected'
  - message: 'expected (min.?)?ndim=\d, found ndim=|expected axis -?\d of input shape to have value|Invalid input shape for input'
  - message: 'Cannot feed value of shape'
  - message: 'expects \d+ (named )?input(s|\(s\))?, but it received \d+ input|arrays that you are passing to your model is not the size'
  - message: 'Data cardinality is ambiguous|Input arrays should have the same number of samples|All input arrays \(x\) should have the same number'
  - message: 'You are passing a target array of shape|A target array with shape .{0,60}was passed for an output'
  - message: 'target.? and .?output.? must have the same (shape|rank)|Received target shape .{0,60}and prediction shape|output.? must have rank \(ndim\)'
  # A leading None is Keras's batch dimension: these compare targets with outputs.
  - message: 'Shapes \(None,.{0,40}\) and \(None,.{0,40}\) are incompatible|labels.? must have the same shape.{0,14}\(\(None,'
  - message: 'Shapes \(.{0,40}\) and \(.{0,40}\) are incompatible'
    context: 'categorical.?crossentropy'
  - message: 'Cannot set tensor: Dimension mismatch'
overrides: [shape-mismatch]
cause: An input or a target differs in shape from what a layer, the loss or a placeholder was built for.
fixes:
  - text: Compare the shapes of your inputs and targets with the model's (`model.summary()` in Keras). `None` or `?` stands for any size.
    presumes: python
  - text: A single sample still needs a batch dimension. Add it with `np.expand_dims(x, 0)`.
    presumes: python
    tried: 'expand.?dims|newaxis'
  - text: Resize images to the model's input size and match its channels. Greyscale has one, RGB three and RGBA four.
    when: {context: 'image|\bimg|conv2d'}
    tried: '\bresiz(ed|ing)'
  - text: Use `categorical_crossentropy` for one-hot labels and `sparse_categorical_crossentropy` for integer labels, with one output unit per class.
    when: {context: 'crossentropy|checking (model )?target'}
sources:
  - 'keras: keras/src/layers/input_spec.py'
examples:
  match:
    - 'ValueError: Input 0 of layer "dense" is incompatible with the layer: expected axis -1 of input shape to have value 3, but received input with shape (2, 4)'
    - 'ValueError: Error when checking target: expected scores to have shape (7,) but got array with shape (1,)'
    - "ValueError: Cannot feed value of shape (40, 40) for Tensor 'pixels:0', which has shape '(?, 1600)'"
    - 'ValueError: Shapes (None, 1) and (None, 7) are incompatible'
    - 'ValueError: Data cardinality is ambiguous. Make sure all arrays contain the same number of samples.'
  no_match:
    - 'InvalidArgumentError: Matrix size-incompatible: In[0]: [2,3], In[1]: [4,5] [Op:MatMul]'
    - "InvalidArgumentError: You must feed a value for placeholder tensor 'pixels' with dtype float"
