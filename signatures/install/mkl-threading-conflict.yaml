id: mkl-threading-conflict
title: MKL's threading layer conflicts with GNU OpenMP
reply: comment
match:
  - message: 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
cause: conda's NumPy selects Intel's OpenMP, and a child process has already loaded GNU's through torch.
fixes:
  - text: Run `export MKL_THREADING_LAYER=GNU` before starting.
    presumes: shell
    tried: 'MKL_THREADING_LAYER\W{1,5}GNU'
  - text: Import `numpy` before `torch` in the script that is launched.
    presumes: python
sources:
  - https://github.com/pytorch/pytorch/issues/37377
examples:
  match:
    - 'Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
  no_match:
    - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
