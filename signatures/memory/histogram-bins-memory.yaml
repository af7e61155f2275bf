id: histogram-bins-memory
title: Automatic histogram binning asked for an enormous number of bins
reply: comment
match:
  - type: '_?(Array)?MemoryError'
    frame: 'get_?bin_?edges|histogram_?bin_?edges|define_?bin_?(edges|params)'
  - message: 'Unable to allocate|Maximum allowed (size|dimension) exceeded|array is too big'
    frame: 'get_?bin_?edges|histogram_?bin_?edges|define_?bin_?(edges|params)'
  # Before NumPy 1.15, histogram made the bins itself.
  - type: '_?(Array)?MemoryError'
    frame: 'in histogram: .{0,30}(zeros\(bins|linspace)|in (make_)?hist(ogram)?: .*\n.*in linspace'
  - message: 'Maximum allowed (size|dimension) exceeded|array is too big'
    frame: 'in histogram: |np\.histogram\('
  # Cut before the error line, which the reporter describes instead.
  - frame: 'get_?bin_?edges'
    message: '^$'
    context: 'memory|alloca|\bRAM\b|\bOOM\b|\d ?[TPE]i?B\b|too big|allowed size|内存'
  # No telling frames: a flat array of billions, or a failed allocation beside automatic bins.
  - message: 'Unable to allocate .{0,40}array with shape \(\d{10,},\) and data type float'
    context: 'histogram|hist(plot)?\(|histplot|dist?plot|jointplot|pairplot|\bbins\b'
  - type: '_?(Array)?MemoryError'
    message: '^$|shape \(\d{8,},\)'
    context: '\bbins ?= ?\W?(auto|fd)\b|Freedman.Diaconis'
  - message: '(^|[^a-z])Memory ?Error|Maximum allowed size exceeded|array is too big|allocate [\d.]+ ?[TPE]i?B|out of memory'
    context: '\bbins ?= ?\W?(auto|fd)\b|Freedman.Diaconis'
  - message: '(histogram|histplot|displot|jointplot)\b.{0,60}(MemoryError|allocate [\d.]+ ?[TPE]i?B)|MemoryError.{0,40}(histogram|histplot|displot|jointplot)\b'
    context: 'outlier|\bauto(matic)?\b|seaborn|\bsns\.'
unless:
  - message: 'CUDA|GPU|autodetected range|not finite'
  # These take only explicit bins, or run before the bins are chosen.
  - frame: 'in histogram(dd|2d)|ravel_and_check_weights'
overrides: [host-oom]
cause: With `bins="auto"` or `"fd"`, NumPy takes the bin width from the interquartile range. One outlier beside tightly clustered values can then ask for trillions of bins, so the error comes and goes with the data and more RAM does not help.
fixes:
  - text: Pass a fixed number of bins, such as `bins=100`, to the call that draws or logs the histogram.
    presumes: python
  - text: If the call uses `bins="auto"`, upgrade to NumPy 2.3 or later, which limits the number of bins. That does not help `bins="fd"`.
    presumes: python
    when: {versions: {numpy: '<2.3'}}
    tried: '(upgrad|updat)\w+[^.\n]{0,15}numpy'
  - text: Look at the smallest and largest values too. An extreme one may be a fault of its own, such as a diverging model or a placeholder for missing data.
sources:
  - 'numpy: numpy/lib/_histograms_impl.py'
examples:
  match:
    - |
      File "/env/numpy/lib/histograms.py", line 446, in _get_bin_edges
        bin_edges = np.linspace(
      numpy.core._exceptions._ArrayMemoryError: Unable to allocate 31.0 TiB for an array with shape (4260607557633,) and data type float64
    - |
      File "/env/numpy/lib/histograms.py", line 446, in _get_bin_edges
        bin_edges = np.linspace(
      ValueError: Maximum allowed size exceeded
    - |
      File "/env/numpy/lib/function_base.py", line 700, in histogram
        n = np.zeros(bins, ntype)
      MemoryError
    - |
      sns.histplot(prices) ends with
      MemoryError: Unable to allocate 64.0 GiB for an array with shape (8589934593,) and data type float64
  no_match:
    - 'MemoryError: Unable to allocate 64.0 GiB for an array with shape (8589934593,) and data type float64'
    - |
      File "/env/numpy/lib/histograms.py", line 426, in _get_bin_edges
        first_edge, last_edge = _get_outer_edges(a, range)
      ValueError: autodetected range of [nan, nan] is not finite
    - |
      File "/env/numpy/lib/histograms.py", line 1070, in histogramdd
        hist = np.bincount(xy, weights, minlength=nbin.prod())
      MemoryError
