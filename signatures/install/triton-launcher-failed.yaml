id: triton-launcher-failed
title: Triton could not compile its small C launcher
reply: comment
tfidf: false
match:
  - message: 'Command \W.*\b(gcc|cc|clang|cl\.exe|tcc\.exe)\W.*\b(main|cuda_utils|_{0,2}triton_launcher)\.c\W.*returned non-zero'
  - message: 'cannot find -lcuda\b|libcuda\.so cannot found'
    context: 'triton'
overrides: [extension-not-built]
cause: >-
  On first use Triton compiles a C file against Python and the NVIDIA driver. The compiler's own error, printed just
  above, usually says that one of them was not found.
fixes:
  - text: Run `sudo ldconfig`, or set `TRITON_LIBCUDA_PATH` to the folder that holds `libcuda.so.1`.
    presumes: shell
    when: {message: 'cannot found'}
  - text: >-
      The linker needs a file named `libcuda.so`. Add `/usr/local/cuda/lib64/stubs` to `LIBRARY_PATH`, or link that name
      to the `libcuda.so.1` that `ldconfig -p` shows.
    when: {context: 'cannot find -lcuda'}
  - text: >-
      On Debian or Ubuntu, run `sudo apt install build-essential python3-dev`, or the package for your version, such as
      `python3.11-dev`.
    presumes: shell
    when: {os: linux}
    tried: 'python3[\d.]*-dev'
  - text: >-
      A portable Python on Windows lacks the `include` and `libs` folders. Copy both from a full installation of the
      same version, and rename the `.triton` cache in your user folder.
    when: {os: windows}
sources:
  - https://github.com/woct0rdho/triton-windows
  - 'triton: third_party/nvidia/backend/driver.py'
examples:
  match:
    - "subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/tmpab12/main.c', '-O3', '-shared', '-lcuda']' returned non-zero exit status 1."
  no_match:
    - "subprocess.CalledProcessError: Command '['python', 'main.py']' returned non-zero exit status 1."
