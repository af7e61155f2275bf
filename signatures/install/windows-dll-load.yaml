id: windows-dll-load
title: Windows could not load a DLL
reply: comment
match:
  - message: 'DLL load failed'
  - message: 'WinError (126|127|1114)\]'
  - message: 'WinError (182|193)\].{0,120}Error loading'
  # 193 also means that a subprocess was given a file that is not a program.
  - message: '(WinError|\[Error) (126|127|182|193|1114)\]'
    frame: 'ctypes|_load_dll_libraries|LoadLibrary'
  - message: 'Error loading .{1,250}\.dll\W{0,2} or one of its dependencies'
  - message: 'Could not find module .{1,250}\(or one of its dependencies\)'
  - message: 'Could not find (the DLL\(s\) )?\W?(msvcp|vcruntime)140'
unless:
  - message: 'WinError (1455|8)\]|paging file|页面文件|Failed to load image Python extension'
overrides: [extension-not-built, numpy-abi]
cause: A compiled module, or a DLL that it depends on, is missing or is the wrong build. The file named in the error often exists, and one of its dependencies is at fault.
fixes:
  - text: Run `pip install onnx==1.16.1`. It needs Python 3.12 or older. Release 1.16.2 brought this fault on Windows.
    presumes: python
    when: {message: 'importing onnx_cpp2py_export', versions: {python: '<3.13'}}
  - text: Install PyTorch 2.4.1 or later, in the same variant (CPU or CUDA), from [pytorch.org](https://pytorch.org/get-started/locally/). Do not fetch the DLL from a download site.
    cause: The Windows builds of PyTorch 2.4.0 need `libomp140.x86_64.dll`, which neither they nor the Visual C++ Redistributable include.
    when: {message: 'WinError 126.*fbgemm\.dll'}
    unless: [{versions: {torch: '>=2.4.1'}}, {versions: {torch: '<2.4'}}]
    sure: true
  - text: If the program uses Qt, put `import torch` before PyQt or PySide is imported, or go back to PyTorch 2.8. From 2.9 on, PyTorch can fail to load after Qt.
    presumes: [python, pytorch]
    when: {message: 'WinError 1114.*c10\.dll'}
    unless: {versions: {torch: '<2.9'}}
  - text: Run `pip install --upgrade shapely`. Its current wheels include the GEOS library.
    presumes: python
    cause: Old releases of Shapely for Windows came without `geos_c.dll`.
    when: {message: 'WinError 126|geos_c', context: 'shapely[/\\]geos\.py'}
    sure: true
  - text: Install the build of `$value` that was made for your exact PyTorch, CUDA and Python versions, or uninstall it if it is optional. It stops loading whenever PyTorch is changed.
    cause: A compiled add-on works only with the PyTorch release and CUDA variant that it was built for.
    values:
      'while importing flash_attn': flash-attn
      'while importing awq_': autoawq
      'while importing exllama': exllamav2
      'while importing (_qattn|_fused)': sageattention
      'while importing libtriton': triton-windows
      'while importing _ext': mmcv
      '[\\/](xformers|torchaudio|torchtext|torch_scatter|torch_sparse|torch_cluster)[\\/]': $1
  - text: &without-avx Check whether the processor has AVX, on its maker's page or with Coreinfo. If not, use a TensorFlow that was built without AVX, or another machine.
    cause: &needs-avx TensorFlow's wheels need a processor with AVX from 1.6 on, and fail like this on one without it.
    when: {message: 'initiali[sz]ation routine|初始化例程|routine d.initialisation|Initialisierungsroutine|rutina de inicializaci|инициализации|-1073741795|3221225501', context: 'pywrap_tensorflow|native TensorFlow runtime'}
    unless: [{versions: {tensorflow: '>=2.16'}}, {versions: {python: '>=3.12'}}, {context: '(has|supports|with) AVX|Windows 11|TensorFlow version\s+(tf ?)?2\.(1[6-9]|2\d)|Ryzen|\bi[3579]-?([2-9]\d{3}|1\d{4})'}, {context: '(no|without|lacks?|(not|n.t) (support|have))( the)? AVX|不支持 ?AVX|Pentium|Celeron|Core ?2 (Duo|Quad)|Phenom|Athlon II'}]
    sure: true
  - text: *without-avx
    cause: *needs-avx
    when: {frame: 'tensorflow', context: '(no|without|lacks?|(not|n.t) (support|have))( the)? AVX|不支持 ?AVX|Pentium|Celeron|Core ?2 (Duo|Quad)|Phenom|Athlon II'}
    sure: true
  - text: Install the NVIDIA driver, and the exact CUDA release that this build was made for, which its download page should name. Without an NVIDIA GPU, use the CPU build.
    presumes: own-machine
    cause: The DLL in the message is part of PyTorch's GPU support, and needs NVIDIA's libraries.
    when: {message: 'WinError 126.*(caffe2_\w+_gpu|caffe2_nvrtc|c10_cuda|torch_cuda\w*)\.dll'}
    sure: true
  - text: Install the oneAPI release that this build was made for, and run its `setvars.bat` in the same terminal first. In a conda environment, also run `conda install libuv`.
    presumes: python
    when: {message: 'intel-ext-pt|intel_extension_for_pytorch|backend_with_compiler|sycl\d*\.dll'}
    tried: 'setvars'
  - text: Install the package that `$value` belongs to, and the framework that it extends, in versions that were made for each other.
    cause: Error 127 means that a DLL was found but lacks a function, so two of them come from different releases.
    values: {'WinError 127.*[\\/]([\w.-]+\.dll)': $1}
  - text: This TensorFlow build for GPUs needs one exact release of CUDA and cuDNN, with their `bin` folders on `PATH`. Look them up under [tested configurations](https://www.tensorflow.org/install/source_windows#gpu).
    when: {frame: 'pywrap_tensorflow', versions: {tensorflow: '<2.1'}}
    unless: [{message: 'while importing|initiali[sz]ation routine'}, {context: 'tensorflow.cpu|cpu.only'}]
  - text: Install the latest [Visual C++ Redistributable](https://aka.ms/vs/17/release/vc_redist.x64.exe), even if an older one is there, and start the program again.
    unless: {message: 'not a valid Win32|WinError 193|procedure could not|WinError 127'}
    tried: '(install|updat|tried|have)\w* .{0,60}(redist|visual c\+\+|vc\+\+)'
  - text: On an "N" edition of Windows or on Windows Server, install the Media Feature Pack, which OpenCV needs.
    when: {context: 'while importing cv2', installation: packaged}
  - text: Run `pip uninstall -y opencv-python opencv-contrib-python opencv-python-headless`, then install just one of them. An "N" edition of Windows also needs the Media Feature Pack.
    presumes: python
    when: {frame: 'import cv2\z|cv2/__init__|from \.cv2 import'}
  - text: Use a 64-bit Python, and reinstall the package with it. This error means that 32-bit and 64-bit files were mixed.
    when: {message: 'not a valid Win32|WinError 193'}
  - text: Unpack or install the program again, into a folder with a short path of plain letters, and check that your antivirus has not removed a file from it.
    when: {installation: [packaged, portable]}
  - text: Reinstall the package in a new 64-bit environment, from either pip or conda but not both. Activate the environment before running.
    unless: {installation: portable}
    tried: '(new|fresh|clean) (conda |virtual )?(env|venv)'
    presumes: python
  - text: To see which DLL is missing, open the failing `.pyd` or `.dll` in [Dependencies](https://github.com/lucasg/Dependencies).
    presumes: python
    unless: {message: 'procedure could not|WinError 127'}
sources:
  - https://github.com/opencv/opencv-python#frequently-asked-questions
  - 'pytorch: torch/__init__.py'
  - https://github.com/pytorch/pytorch/issues/131662
  - https://github.com/explosion/spaCy/issues/13894
  - https://github.com/onnx/onnx/issues/6267
examples:
  match:
    - 'ImportError: DLL load failed while importing _C: The specified module could not be found.'
    - 'ImportError: DLL load failed: %1 is not a valid Win32 application.'
    - 'OSError: [WinError 126] The specified module could not be found. Error loading "C:\env\Lib\site-packages\torch\lib\fbgemm.dll" or one of its dependencies.'
    - 'OSError: [WinError 1114] A dynamic link library (DLL) initialization routine failed.'
  no_match:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\env\torch\lib\cudnn_adv_infer64_8.dll" or one of its dependencies.'
    - |
      Traceback (most recent call last):
        File "C:\Python39\lib\subprocess.py", line 1420, in _execute_child
          hp, ht, pid, tid = _winapi.CreateProcess(executable, args,
      OSError: [WinError 193] %1 is not a valid Win32 application
