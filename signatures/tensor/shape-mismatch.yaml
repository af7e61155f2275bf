id: shape-mismatch
title: A tensor's shape does not fit the operation
reply: label
match:
  # PyTorch: broadcasting and assignment
  - message: 'size of (the )?tensor a ?.{0,30}(must|should|does ?n.t) match|must match the (size of tensor b|existing size)|at non.?singleton dimension \d'
  - message: 'The expanded size of the tensor ?\(|number of sizes provided \(\d+\) must be greater'
  - message: 'output with shape .{0,60}match the broadcast shape|Attempting to broadcast a dimension of length'
  - message: 'shape mismatch:? (value tensor of shape|indexing tensors could not)|cannot be broadcast to indexing result'
  - message: 'shape of the mask .{0,60}does not match|does not match the shape of the indexed tensor|inconsistent tensor sizes?(,| at )|(invalid|bad) argument #?\d.{0,30}sizes do not match'
  - message: 'source tensor shape must match self tensor shape|Number of indices .{0,12}should be equal to (source|self)\.size'
  # Matrix products
  - message: 'mat1 and mat2 shapes? can ?(not|.t)|shapes cannot be multiplied|mat1 dim 1 must match mat2 dim 0'
  - message: 'size mismatch,? ?(m1:? ?\[|got (input|\d)|\[\d|\(got input)|m1: ?\[\d+ ?x ?\d+\],? m2'
  - message: 'Expected size for first two dimensions of batch2|Expected batch2.?sizes\[\d\] ==|a and b must have same reduction dim|Expected tensor to have size \d+ at dimension|wrong matrix size, batch1|matrices expected, got \dD'
  - message: '\b(batch[12]|self|mat[12]) must be a (3D tensor|matrix)|t\(\) expects a (2D tensor|tensor with .{0,4}2 dimensions)'
    type: RuntimeError
  - message: 'einsum\(\):? .{0,80}(not broadcast with|does not match the number of dimensions|is more than the number of dimensions)|size of dimension does not match previous size|dimension mismatch for operand \d|X1 and X2 must have the same number of columns'
  # view, reshape, split, permute, gather
  - message: 'is invalid for input (of size|with \d+ elements|of with \d+)|shape .{0,3}\[[-\d, ]{1,60}\].{0,2} is invalid|cannot reshape tensor of 0 elements|Provided sizes .{0,60}multiply up to the size'
  - message: 'expects split.?sizes to sum exactly to|start \(\d+\) \+ length \(\d+\) exceeds dimension size'
  - message: 'number of dims don.t match in permute|does not match the length of the desired ordering|repeat dims can ?not be smaller|Dimension out of range ?\(expected to be in range'
  - message: 'Index tensor must have (the )?same (number of )?dimensions|expected index \[.{0,60}to be (smaller|no larger) than'
  - message: 'Mismatch in shape: grad.?output|returned an invalid gradient at index \d+ - (got \[|expected shape)'
  # cat and stack
  - message: 'Sizes? of tensors? must match|Tensors must have (the )?same number of dimensions|stack expects each tensor to be equal size|Expected size \d+ but got size \d+ for tensor number'
  # Convolution, pooling, padding, resampling
  - message: 'Given (groups|transposed) ?= ?\d+,? weight|to have \d+ channels?,? but got \d+ channels?|Expected \d-dimensional (input|weight|tensor)|expected bias to be 1-dimensional with'
  - message: 'Expected \dD \(unbatched\) or \dD|expected \dD (or \dD )?input \(got \dD|Expected \dD (or \dD )?(\(batch mode\) )?tensor(,| as input| with)'
  - message: '\dD or \dD (\(batch mode\) )?(input )?tensor expected|Need input of dimension \d and input\.size|Need input\.size\[1\] =='
  - message: 'Calculated (padded input size per channel|output size)|Kernel size can.?t (be )?greater than actual input|input image \(.{0,40}smaller than kernel size|expected (stride|padding|dilation) to be a single integer value or a list of \d values'
  - message: 'Padding size should be less than the corresponding input dim|Input and output sizes should be greater than 0'
  - message: 'Input and output must have the same number of spatial dim|Got \dD input, but \w+ mode needs \dD|size shape must match input shape|grid.?sampler\(\): expected (grid|\dD)|pixel.?shuffle expects (its )?input'
  # Normalisation, recurrence, attention
  - message: 'running.?(mean|var) should contain \d+ elements|weight should contain \d+ elements not|Given normalized.?shape ?='
  - message: 'Expected weight to be a vector of size equal to the number of channels|channels in input to be divisible by num.?groups|expected input.s size at dim=\d to match|Mismatch of parameter numbers and input channel size'
  - message: 'must be equal to input.?size\.? Expected|input has inconsistent input.?size|input must have \d dimensions, got \d'
  - message: 'Expected hidden(\[\d\])? size \(|match hidden(\d|\[\d\])? batch size|hx (and cx )?should also be \d-D|Expected input to be \d-?D or \d-?D'
  - message: 'was expecting embedding dimension of \d|(shape|size) of the \dD attn.?mask is|key.?padd(ing|ed).?mask(\.shape| shape of)|Attention (mask|weights) should be of size \('
  # Losses
  - message: 'Expected input batch.?size ?\(\d+\) to match|to match target batch.?size'
  - message: 'Target size .{0,80}must be the same as input size|Expected target size [(\[]|target must have size \d+, but got'
  # Older versions only warn about this.
  - message: 'Using a target size .{0,80}different to the input size'
    type: ValueError
  - message: 'Target and input must have the same number of elements|input and target (shapes do not match|have different number of elements|batch or spatial sizes don)'
  - message: 'multi-target not supported|only batches of spatial targets supported|weight tensor should be defined either for all|Size mismatch between tensors|input.?lengths must be of size batch.?size'
  # Too plain for a title or prose.
  - message: '^(size|shape|dimension) mismatch\b|^sizes do not match|^inconsistent tensor size'
    type: RuntimeError
  # TensorFlow and Keras
  - message: 'Incompatible shapes:? ?\[.{0,60}vs|required broadcastable shapes|Matrix size-incompatible|In\[0\] mismatch In\[1\] shape'
  - message: 'Dimensions must be equal,? but are|Dimension \d+ in both shapes must be equal|Shapes must be equal rank'
  - message: 'Shape must be (at (least|most) )?rank \d+ but is rank|Shapes? \(.{0,60}\) must have (the same )?rank|Shapes? \(.{0,60}\) and \(.{0,60}\) (are|is) (incompatible|not compatible)'
  - message: 'Input to reshape is a tensor with|Cannot reshape a tensor with \d+ elements|Dimension size must be evenly divisible by'
  - message: 'total size of (new array|the tensor) must be unchanged'
    context: 'keras|tensorflow'
  - message: 'ConcatOp ?: (Dimension|Ranks)|Shapes of all inputs must match|layer requires inputs with matching shapes'
  - message: '(?-i:Operands) could not be broadcast together with shapes|Inputs have incompatible shapes\. Received'
  - message: 'Negative dimension size caused by subtracting|Computed output size would be (zero or )?negative|dimensions in the output is .{0,4}0 due to downsampling'
  - message: 'input depth must be evenly divisible by filter depth|input and filter must have the same depth|Depth of input \(\d+\) is not a multiple'
  - message: 'number of input channels does not match corresponding dimension of filter|(Conv\w{0,30}|convolution):? input must be \d-dimensional'
  - message: 'logits.? and .?labels.? must (have the same (first dimension|shape)|be (broadcastable|same size))|Rank mismatch: Rank of labels|Shape mismatch: The shape of labels'
  - message: 'Can ?not squeeze dim\[\d|ways to split should evenly divide|transpose expects a vector of size|weights can not be broadcast to values'
  # JAX, einops, Paddle
  - message: 'incompatible shapes for broadcasting|requires contracting dimensions to have the same shape|cannot reshape array of shape \(|Cannot concatenate arrays with (shapes that differ|different numbers of dim)'
  - message: 'Shape mismatch, (\d+ != \d+|can.t divide axis)|Wrong shape: expected \d+ dims|Error while processing (rearrange|repeat)-reduction pattern'
  - message: 'Broadcast dimension mismatch|shape. (attribute )?in ReshapeOp is invalid|input.s channels should be equal to filter.s channels|dimension of input\[\d+\] and input\[\d+\] is expected to be equal|Input\([XY]\) has error dim'
cause: An operation received a tensor whose size, or number of dimensions, does not fit the other operand or the layer.
fixes:
  - text: Use a checkpoint, text encoder, ControlNet, LoRA and VAE of the same model family. A width of 768 belongs to SD 1.5, 1024 to SD 2, 2048 or 2816 to SDXL, and 4096 to T5 models such as Flux and Wan.
    cause: The parts of this workflow were most likely made for different model families, such as SDXL and SD 1.5.
    when: {message: 'cannot be multiplied \(\d+x(768|1024|1280|2048|2304|2560|2816|3584|4096|5120) and (768|1024|2048|2560|2816|3584|4096)x\d+\)', context: 'comfy|KSampler|webui|controlnet|stable.diffusion|sdxl'}
    sure: true
  - text: Use the VAE and the empty latent that belong to this model. SD 1.5 and SDXL latents have 4 channels, and those of SD 3, Flux and Wan 2.1 have 16.
    cause: The latent and the model or VAE most likely come from different model families.
    when: {message: 'to have (4|16|32|48|128) channels, but got (4|16|32|48|128) channels', context: 'comfy|KSampler|VAE ?Decode|webui'}
    sure: true
  - text: Convert the image to three channels, for example with `Image.open(path).convert("RGB")`.
    cause: The model takes RGB images, and this one is greyscale or has an alpha channel.
    when: {message: 'input\[\d+, [14], \d+, \d+\] to have 3 channels|tensor a \(4\) must match the size of tensor b \(3\) at non-singleton dimension 0|shape \[1, \d+, \d+\] doesn.t match the broadcast shape \[3, '}
    unless: {context: 'mnist|multi.?(channel|spectral)|rgb-?d|infrared|\.tiff?\b|channels\W{1,4}[14]\b'}
    tried: 'convert\(.RGB|gr[ae]y.?scale|(one|single|1|four|4).channel|灰度|[单四4]通道'
    sure: true
  - text: Use the `.cfg` that these weights were trained with. If it is the right one, compare the size of the weights file with the published one, since a download may have broken off.
    cause: The weights file ended before the model was filled, so it is for another configuration or is cut short.
    when: {frame: 'in load_(darknet_)?weights: .*(view_as|from_numpy)', message: 'is invalid for input'}
    sure: true
  - text: In the `.cfg` file, set `classes` in every `[yolo]` section, and `filters` in the section just before it to `(classes + 5) * 3`.
    cause: A YOLO layer's number of classes does not fit the number of filters in the layer before it.
    when: {message: '(shape|size) .\[\d+(,| x) 3(,| x) \d+(,| x) \d+(,| x) \d+\]. is invalid for input', context: '(?s)yolo.*\.cfg|\.cfg.*yolo'}
    tried: 'filters|anchors|onnx'
    sure: true
  - text: Print the shape of each tensor just before the failing line, and trace the wrong one back to where it was made.
  - text: If you changed the data or the configuration, check that the input size, the number of channels and the number of classes agree with the model's.
  - text: Check the images' channels. Greyscale has one and RGBA four, and PyTorch expects `(batch, channels, height, width)`.
    when: {context: 'channels?,? but got'}
    tried: 'convert\(.RGB|\bpermut(e|ed|ing)\b'
  - text: If it fails only on the last batch of an epoch, something assumes a full batch. Take the size from the tensor, or drop that batch.
    tried: 'drop.?(last|remainder)'
sources:
  - 'pytorch: torch/nn/functional.py'
examples:
  match:
    - 'RuntimeError: The size of tensor a (12) must match the size of tensor b (9) at non-singleton dimension 1'
    - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (6x300 and 200x7)'
    - "RuntimeError: shape '[5, 7]' is invalid for input of size 36"
    - 'RuntimeError: Given groups=1, weight of size [12, 3, 3, 3], expected input[2, 1, 40, 40] to have 3 channels, but got 1 channels instead'
    - 'RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 22 but got size 23 for tensor number 1 in the list.'
    - 'ValueError: Expected input batch_size (12) to match target batch_size (6).'
    - 'InvalidArgumentError: Incompatible shapes: [6,2] vs. [6,5] [Op:AddV2]'
    - 'TypeError: add got incompatible shapes for broadcasting: (2,), (3,).'
  no_match:
    - 'RuntimeError: size mismatch for head.bias: copying a param with shape torch.Size([9]) from checkpoint, the shape in current model is torch.Size([4]).'
    - 'UserWarning: Using a target size (torch.Size([6])) that is different to the input size (torch.Size([6, 1])). This will likely lead to incorrect results due to broadcasting.'
    - 'IndexError: index 9 is out of bounds for axis 0 with size 9'
