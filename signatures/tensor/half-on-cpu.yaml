id: half-on-cpu
title: A half-precision operation ran on the CPU, which has no kernel for it
reply: comment
match:
  - message: 'cpu\w{0,30}\W{0,3} not implemented for \W{0,2}(torch\.)?(Half|BFloat16)'
  # CPU kernels whose names do not say so.
  - message: '(Kernel_?Impl|unfolded2d.?copy|channels.?last|compute.?indices.?weights\w{0,12}|with.?gemm|addm[mv].?impl.?)\W{0,3} not implemented for \W{0,2}(Half|BFloat16)'
  - message: '\b(bmm|batch.?norm|(avg|max).?pool[123]d|(reflection|replication).?pad[123]d|slow.?conv\w{0,24}|nms.?kernel)\W{0,3} not implemented for \W{0,2}Half'
  - message: '\b(avg.?pool3d.?out.?frame|compute.?index.?ranges.?weights|[cp]dist)\W{0,3} not implemented for \W{0,2}Half'
  - message: 'not supported on CPUType for (Half|BFloat16)|not implemented for (type )?\W?(torch\.HalfTensor|CPUHalfType)'
  - message: 'not implemented for \W{0,2}(Half|BFloat16)'
    context: '\b(run|runs|running|inference|infer|train|training) on (the |a |my )?cpu\b|device\W{1,4}cpu\b|\bcpu.only|--cpu\b'
unless:
  - message: '(cuda|gpu|mps)\w{0,40}\W{0,3} not implemented for'
overrides: [op-unsupported]
cause: The model or its input is in `float16` or `bfloat16` on the CPU, and this version of PyTorch has no CPU kernel for that operation in that dtype.
fixes:
  - text: On the CPU, use `float32`. Turn off the half-precision or fp16 option, or call `.float()` on the model and its inputs.
    tried: '\.float\(\)|no.?half|(tried|set|changed?|switched) .{0,30}(float32|fp32)'
  - text: If you meant to use a GPU, check that `torch.cuda.is_available()` is `True` and that the whole model was moved there.
    presumes: [python, pytorch]
    when: {os: [linux, windows], accelerator: [cuda, rocm], context: 'cuda|gpu|显卡'}
    tried: 'is.?available|(no|without( an?)?|n.t have an?) (nvidia )?GPU'
  - text: On Apple silicon, move the model to the `mps` device, which supports `float16`.
    when: {os: macos, context: '\bmac|\bapple|/Users/'}
    tried: '\bmps\b'
  - text: If the project allows it, upgrade PyTorch. Releases from 2.6 on run most half-precision operations on the CPU, though often slowly.
    when: {versions: {torch: '<2.6'}}
    tried: '(upgrad|updat)\w+ (py)?torch'
  - text: If it still fails in `float32`, look for a remaining `.half()` or `torch.float16` in the code that loads the model.
    presumes: python
    when: {context: '\.float\(\)|no.?half|float32|fp32'}
sources:
  - 'pytorch: torch/nn/modules/module.py'
  - 'pytorch.github.io: _posts/2025-01-29-pytorch2-6.md'
examples:
  match:
    - "RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'"
    - "RuntimeError: \"LayerNormKernelImpl\" not implemented for 'Half'"
    - "RuntimeError: \"compute_indices_weights_cubic\" not implemented for 'Half'"
    - "NotImplementedError: \"avg_pool3d_out_frame\" not implemented for 'Half'"
    - 'RuntimeError: _th_index_select not supported on CPUType for Half'
  no_match:
    - "RuntimeError: \"upsample_nearest2d_out_frame\" not implemented for 'BFloat16'"
    - "RuntimeError: \"lu_cuda\" not implemented for 'Half'"
    - "RuntimeError: \"log_softmax_lastdim_kernel_impl\" not implemented for 'Long'"
