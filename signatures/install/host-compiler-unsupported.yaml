id: host-compiler-unsupported
title: The C++ compiler does not suit this CUDA toolkit
reply: comment
match:
  - message: 'unsupported (GNU|Microsoft Visual Studio|clang) version|is greater than the maximum required version by CUDA|STL1002: Unexpected compiler version, expected CUDA'
overrides: [extension-not-built, wheel-build-failed]
cause: Each CUDA toolkit works only with compilers up to a certain version, and the default one here is newer.
fixes:
  - text: >-
      On Linux, install the GCC that the message allows and select it. For version 12: `sudo apt install g++-12`, then
      `export CC=gcc-12 CXX=g++-12 CUDAHOSTCXX=g++-12`.
    presumes: shell
    when: {os: linux}
  - text: >-
      On Windows, Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later, and Visual Studio 2026 needs 13.2 or later.
      Otherwise add an older MSVC toolset in the Visual Studio Installer.
    presumes: own-machine
    when: {os: windows}
  - text: Install a newer CUDA toolkit, of the same major version as `torch.version.cuda` if you build for PyTorch.
sources:
  - 'pytorch: torch/utils/cpp_extension.py'
  - https://github.com/kokkos/kokkos/pull/7064
  - https://github.com/JustVugg/colibri/pull/1231
examples:
  match:
    - '/usr/local/cuda/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
  no_match:
    - 'UserWarning: There are no g++ version bounds defined for CUDA version 12.4'
