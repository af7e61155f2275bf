id: mkl-ijit-symbol
title: PyTorch needs a symbol that the installed MKL lacks
reply: comment
match:
  - message: 'undefined symbol: iJIT_(NotifyEvent|IsProfilingActive|GetNewMethodID)'
overrides: [extension-abi-mismatch]
cause: MKL 2024.1 removed a symbol that older PyTorch builds link to.
fixes:
  - text: Use oneAPI 2024.0 with this build, or move to a newer XPU build of PyTorch together with the oneAPI release that it names.
    cause: Intel's older PyTorch builds link to a symbol that the MKL of oneAPI 2024.1 and later no longer has.
    when: {context: 'oneapi|\bxpu\b|\bipex|intel.extension.for.pytorch|bigdl|\barc ?[ab]?\d{3}|intel arc|setvars'}
    sure: true
  - text: Run `conda install "mkl<2024.1"`.
    presumes: python
    tried: 'mkl ?(==?|<) ?2024'
  - text: Install torch with pip in place of conda. Its wheels bring their own MKL.
    presumes: python
sources:
  - https://github.com/pytorch/pytorch/issues/123097
  - https://github.com/intel/ipex-llm/issues/12141
examples:
  match:
    - 'ImportError: /env/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
  no_match:
    - 'ImportError: /env/site-packages/ops/_C.so: undefined symbol: _ZN2at4_ops5zeros4callE'
