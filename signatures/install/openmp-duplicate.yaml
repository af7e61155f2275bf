id: openmp-duplicate
title: Two copies of the OpenMP runtime were loaded
reply: comment
match:
  - message: 'OMP:? Error:? ?#? ?15\b'
  - message: 'Initializing lib[ig]?omp\S{0,20},? but found'
  - message: 'found lib[ig]?omp\S{0,20} already initialized'
  - message: 'multiple copies of the OpenMP runtime have been linked'
overrides: [worker-exited]
cause: Two packages each brought their own OpenMP runtime, and it aborts when it finds a second copy. Mixing conda's MKL builds with pip wheels is the usual reason.
fixes:
  - text: Create a new environment and install NumPy, SciPy and the framework from one source, either all pip or all conda-forge.
    presumes: python
  - text: In conda, switch to builds without MKL with `conda install -c conda-forge nomkl`.
    presumes: python
    when: {os: [macos, linux]}
    tried: 'nomkl'
  - text: As a stopgap, set the environment variable `KMP_DUPLICATE_LIB_OK=TRUE`.
    risk: OpenMP calls this unsafe, since it may crash or silently give wrong results.
    tried: '(tried|added|adding|setting|\bI set|export).{0,30}KMP_DUPLICATE_LIB_OK|environ\W{1,3}KMP_DUPLICATE'
sources:
  - https://github.com/joblib/threadpoolctl/blob/master/multiple_openmp.md
examples:
  match:
    - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
    - 'Initializing libiomp5.dylib, but found libomp.dylib already initialized.'
    - 'OMP: Hint This means that multiple copies of the OpenMP runtime have been linked into the program.'
  no_match:
    - 'OMP: Error #13: Assertion failure at kmp_runtime.cpp(2361).'
    - 'OMP: Info #276: omp_set_nested routine deprecated, please use omp_set_max_active_levels instead.'
