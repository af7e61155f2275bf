id: package-import-broken
title: An installed package fails inside its own import
reply: comment
tfidf: false
fallback: true
match:
  - message: 'Importing the numpy C-extensions failed|Importing the multiarray numpy extension module failed|The \W?scipy\W? install you are using seems to be broken|scikit-learn has not been built correctly|C extension: .+ not built\. If you want to import pandas'
  - message: 'Failed to load PyTorch C extensions|The _imaging extension was built for another version of Pillow|bad magic number in \W\w'
  - message: 'partially initialized module \W?(torch|numpy|pandas|charset_normalizer|PIL|matplotlib|scipy)\W?[ (]'
    frame: '(site|dist)-packages/(torch|numpy|pandas|charset_normalizer|PIL|matplotlib|scipy)/.*\z'
  - message: 'Unable to compare versions for .{1,80}found=None|cannot import name \W?_imaging\W? from \W?PIL'
ruled_out:
  # The system's package manager installed it, for another Python.
  - context: 'systemd\[1\]|\.(deb|rpm)\b'
cause: >-
  Most likely the package's files do not belong together. An installation was interrupted, pip and conda both installed
  it, or it was installed for another Python.
fixes:
  - text: Run it with the Python version that it was built for. If the sources are there too, delete the stray `.pyc` files beside them.
    cause: The package holds bytecode that another version of Python compiled.
    risk: A `.pyc` file with no source beside it cannot be made again.
    when: {message: 'bad magic number'}
    sure: true
  - text: >-
      Uninstall the package that the last frames are in, repeating `pip uninstall` until pip finds none. Delete any
      folder of its name left in `site-packages`, and install it again.
    presumes: python
    risk: Changes that you made inside that folder are lost.
  - text: >-
      In a notebook, restart the kernel after installing. If the error stays, make a new environment, with `PYTHONPATH`
      unset.
    presumes: python
sources:
  - 'numpy: numpy/core/__init__.py, in 1.26.1'
examples:
  match:
    - 'ImportError: Importing the numpy C-extensions failed. This error can happen for many reasons, often due to issues with your setup or how NumPy was installed.'
    - |
      Traceback (most recent call last):
        File "/env/site-packages/pandas/core/computation/check.py", line 5, in <module>
          ne = pandas.core.computation
      AttributeError: partially initialized module 'pandas' has no attribute 'core' (most likely due to a circular import)
  no_match:
    - "ImportError: cannot import name 'Net' from partially initialized module 'models' (most likely due to a circular import)"
