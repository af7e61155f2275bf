id: glibcxx-missing
title: The C or C++ runtime lacks a version that a package needs
reply: comment
match:
  - message: '(GLIBCXX|GLIBC|CXXABI)_?[\d.]{3,10}\W{0,3} ?(was |is )?not (found|defined in file)'
  - message: 'lib(stdc\+\+|c|m|gcc_s)\.so\.\d: version \W?(GLIBC|CXXABI|GCC_)'
unless:
  - message: 'Failed to load image Python extension'
overrides: [extension-not-built, shared-library-missing, numpy-abi]
cause: A binary was built against a newer `libstdc++` (`GLIBCXX`, `CXXABI`) or `glibc` (`GLIBC`) than the copy that was loaded. The error gives that copy's path.
fixes:
  - text: In a conda environment, update the C++ runtime with `conda install -c conda-forge libstdcxx-ng`.
    presumes: python
    when: {message: '(GLIBCXX|CXXABI)_?\d', context: 'conda|mamba|miniforge|/envs/|\(\S+\) \S+@'}
    tried: 'install .{0,40}libstdcxx'
  - text: If the error names the system's `libstdc++` although you use conda, run `export LD_LIBRARY_PATH="$CONDA_PREFIX/lib:$LD_LIBRARY_PATH"` first.
    presumes: shell
    when: {message: '(/usr/lib|: /lib)\S{0,30}/libstdc\+\+', context: 'conda|mamba|miniforge|/envs/'}
    tried: '(export|set|add)\w* .{0,80}LD_LIBRARY_PATH'
  - text: Use a newer distribution or container image. Do not replace the system's `glibc` by hand, since every program depends on it.
    presumes: own-machine
  - text: Build the package from source on this machine, or install an older release of it.
    tried: '(built|build|compil)\w* .{0,20}from source'
sources:
  - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  - https://man7.org/conf/lca2006/shared_libraries/slide10.html
examples:
  match:
    - "ImportError: /lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /env/lib/fast.so)"
    - "OSError: /lib64/libm.so.6: version `GLIBC_2.29' not found"
    - "ImportError: /env/lib/libstdc++.so.6: version CXXABI_1.3.13' not found"
  no_match:
    - 'Python platform: Linux-5.15.0-x86_64-with-glibc2.35'
    - 'Compiled with -D_GLIBCXX_USE_CXX11_ABI=0, header not found'
