id: dtype-mismatch
title: A tensor has the wrong dtype for the operation
reply: label
match:
  - message: 'expected scalar[ _]?type:? \w+,? but (found|got)|Found dtype \w+ but expected'
  - message: 'Expected object of scalar type \w+|to have (one of the following )?scalar types?:? (Long|Int|Float|Double|Half|Bool|Byte)'
  # Type names also carry the device. These three need both on the same side.
  - message: '(expected|input type|weight type).{0,50}torch\.cuda\.\w+Tensor\W{0,3} (but|and) .{0,40}torch\.cuda\.\w+Tensor'
  - message: '(expected|input type|weight type).{0,50}torch\.\w+Tensor\W{0,3} (but|and) .{0,40}torch\.\w+Tensor'
  - message: 'expected (device|backend) (cuda\S{0,3} and dtype \w+ but got (device|backend) cuda|cpu and dtype \w+ but got (device|backend) cpu)'
  - message: 'Input type \(.{1,30}\) and (weight|bias) type \(.{1,30}\)'
  - message: 'Expected tensor for argument .{0,40}to have the same type as tensor for|expected type (CPU|CUDA)\w+Type but got'
  - message: 'mat1 and mat2 (must|to) have the same dtype|(m1 and m2|self and mat2|both vectors|input tensors|key,? and value|self and source) (must|to) have (the )?same (dtype|scalar type)'
  - message: 'expected dtype \w+( for .{1,12})? but got dtype|Expected out tensor to have dtype|expected \w+\.dtype(\(\))? (to be equal to|==) \w+\.dtype'
  - message: 'result type \w+ can.?t be cast to|source and destination dtypes match|\) and source \(\w+\) must have the same scalar type'
  - message: 'mixed dtype \(CPU\)|input dtype \(.{1,20}\) does not match weight dtype|input must have the type torch\.\w+, got type'
  - message: 'Input and (hidden|parameter) tensors are not the same dtype|Expected attn.?mask dtype to be|invalid dtype for bias'
  - message: 'Promotion for Float8 Types is not supported|FlashAttention only supports? fp16 and bf16|query and (key|value) must have the same dtype'
  - message: 'received an invalid combination of arguments - got \(.{0,40}(DoubleTensor.{0,30}FloatTensor|FloatTensor.{0,30}DoubleTensor)'
  # Indices, masks and targets
  - message: 'tensors used as indices must be long|Expected dtype int(32|64).{0,12} for index|one.?hot is only applicable to index tensor'
  - message: 'only supports boolean masks|expected condition to be a boolean tensor|expected mask dtype to be Bool'
  - message: 'expected target dtype to be Long|Expected floating point type for target with class probabilities'
  # Integers where floats are due, and the reverse
  - message: '\w\W{0,2} not implemented for \W{0,2}(torch\.(cuda\.)?)?(Long|Int|Short|Char|Byte|Bool|Float|Double)(Tensor)?\b'
  - message: 'Can only calculate the mean of floating types|Input dtype (must|should) be either a? ?floating point or complex'
  - message: 'only Tensors of floating point (and complex )?dtype can require gradients|only supports? floating.point (and complex )?dtypes'
  - message: 'Expected a floating point or complex tensor as input|input tensor must be either float or double dtype|Got unsupported ScalarType'
  # TensorFlow and JAX
  - message: 'was expected to be an? \w+ tensor but is an? \w+|Op has \w+ \w+ that does not match (expected )?type'
  - message: 'Tensor conversion requested dtype|to EagerTensor of dtype|Op have types \[.{0,80}that (don.t all|do not) match'
  - message: 'has DataType \w+ not in list of allowed values|Value for attr .T\w{0,12}. of \w+ is not in the list of allowed values'
  - message: 'Expected (u?int|float)\d+(,| passed to parameter .{0,40}) got .{0,60}of type .(float|int)|x.? and .?y.? must have the same dtype'
  - message: 'requires arguments to have the same dtypes'
  # TensorFlow Lite, ONNX Runtime, Paddle
  - message: 'Got (value|tensor) of type \w+ but expected type \w+ for input|Unexpected input data type\. Actual: \(tensor'
  - message: 'type of data we are trying to retrieve .{0,20}does not match the type'
unless:
  # The devices differ too, and that is the first thing to mend.
  - message: 'torch\.cuda\.\w+Tensor\W{0,3} (but|and|does not equal) .{0,40}torch\.\w+Tensor|torch\.\w+Tensor\W{0,3} (but|and|does not equal) .{0,40}torch\.cuda\.'
  - message: '\((CUDA|MPS|XPU|npu)\w+Type\) and \w+ type \((torch\.\w+Tensor|CPU)|\((torch\.\w+Tensor|CPU\w+)\) and \w+ type \((CUDA|MPS|XPU|npu)'
  - message: 'type CPU\w+ but got CUDA|type CUDA\w+ but got CPU|cuda:0 and dtype \w+ but got device cuda:[1-9]|cuda:[1-9] and dtype \w+ but got device cuda:0'
cause: An operation received a tensor of a dtype that it does not accept, or two tensors whose dtypes differ.
fixes:
  - text: In `build_targets`, add `.long()` to the line `gain = torch.ones(...)`, or update the project.
    presumes: [python, pytorch]
    cause: From PyTorch 1.12 on, `clamp_` on an integer tensor refuses bounds that are floats.
    when: {message: 'result type Float can.?t be cast', frame: 'in (build_targets|find_\d_positive)'}
    sure: true
  - text: Print the `dtype` of each operand at the failing line, and cast the odd one where it is created.
  - text: NumPy makes `float64` by default, while models use `float32`. Convert the data with `.astype("float32")`, or the tensor with `.float()`.
    when: {message: 'Double.{0,60}\bFloat|\bFloat.{0,60}Double'}
    unless: {message: 'Complex'}
    sure: true
    tried: 'astype\(|\.float\(\)'
  - text: Keep the model and its inputs in one precision, or run the forward pass under `torch.autocast`. Turning half precision off shows whether it is the cause.
    presumes: python
    when: {context: '(?-i:Half|BFloat16)'}
    tried: 'autocast'
  - text: Class labels and indices should be `int64` (`.long()`). Inputs, and the targets of BCE or MSE losses, should be floats (`.float()`).
    when: {context: '(?-i:Long)(Tensor)?\b'}
    tried: '\.long\(\)'
sources:
  - 'pytorch: torch/nn/functional.py'
examples:
  match:
    - 'RuntimeError: expected scalar type Float but found Double'
    - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Half and Float'
    - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'
    - "RuntimeError: Expected object of type torch.LongTensor but found type torch.IntTensor for argument #2 'target'"
    - "RuntimeError: result type Float can't be cast to the desired output type Long"
    - "RuntimeError: \"nll_loss_forward_reduce_cuda_kernel_2d_index\" not implemented for 'Int'"
    - 'InvalidArgumentError: cannot compute AddV2 as input #1(zero-based) was expected to be a float tensor but is a int32 tensor'
  no_match:
    - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    - 'RuntimeError: Input type (MPSFloatType) and weight type (torch.FloatTensor) should be the same'
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
    - "TypeError: can't multiply sequence by non-int of type 'float'"
