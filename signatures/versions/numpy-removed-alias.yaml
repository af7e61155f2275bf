id: numpy-removed-alias
title: The code uses an alias that NumPy has removed
reply: comment
tfidf: false
match:
  - message: '\b(numpy|np)\W{0,2} has no attribute \W{0,2}(float|int|bool|object|str|complex|long|unicode|bool8|int0)_?\b'
  - message: 'cannot import name \W?(float|int|bool|object|str|complex)_?\W? from \W?numpy[^\w.]'
  # The warning before 1.24 says "is a deprecated alias".
  - message: 'np\.\w{3,8}\W? was a deprecated alias'
  - message: 'np\.(float_?|complex_?|string_?|unicode_?|NaN|Inf|Infinity|infty|NINF|PINF)\W? was removed in the NumPy 2'
overrides: [framework-api-moved]
ruled_out:
  # The reporter knows that the name is gone. The last part leaves out the wording of NumPy's and JAX's own errors.
  - '\b(is|are|were|been|got) (\w+ )?(dropped|removed|renamed|gone)\b|\bwas (dropped|renamed)|\b(dropped|removed|renamed) \S+ (in|after|since|as of) (\S+ )?v?\d|\bno longer (has|have|includes?|provides?|exists?)|\b(does|do) ?n.?t (have|exist) .{0,30}any ?more|(移除|删除|去掉|弃用|废弃)了|已经?被?(移除|弃用|废弃)|\bwas removed( (from|after|since|with|in (t[^h]|[^tj]))|[,.])'
cause: NumPy 1.24 removed `np.float`, `np.int`, `np.bool`, `np.object` and their kin, and 2.0 removed more aliases, such as `np.float_` and `np.NaN`.
fixes:
  - text: Replace the alias in the line that fails. `np.float`, `np.int`, `np.bool` and `np.object` become `float`, `int`, `bool` and `object`; for others, the error usually names the replacement.
    presumes: python
  - text: If that line is in an installed package, upgrade the package.
    when: {context: '(site|dist)-packages'}
  - text: To run the code unchanged, `pip install "numpy<1.24"`. That needs Python 3.11 or older.
    presumes: python
    when: {versions: {python: '<3.12'}, context: 'was a deprecated alias|no attribute \W?(float|int|bool|object|str|complex)\b'}
    tried: 'downgrad\w+ .{0,20}numpy|numpy ?< ?1\.24'
  - text: To run the code unchanged, `pip install "numpy<2"`.
    presumes: python
    when: {versions: {python: '<3.13'}, context: 'removed in the NumPy 2|no attribute \W?(bool8|int0)'}
    tried: 'downgrad\w+ .{0,20}numpy|numpy ?< ?2'
sources:
  - 'numpy: numpy/__init__.py'
  - 'numpy: numpy/_expired_attrs_2_0.py'
examples:
  match:
    - "AttributeError: module 'numpy' has no attribute 'int'."
    - '`np.bool` was a deprecated alias for the builtin `bool`.'
    - 'AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.'
  no_match:
    - 'DeprecationWarning: `np.float` is a deprecated alias for the builtin `float`.'
    - "AttributeError: module 'numpy' has no attribute 'float128'"
    - "AttributeError: 'numpy.ndarray' object has no attribute 'append'"
    - "AttributeError: 'module' object has no attribute 'run'"
