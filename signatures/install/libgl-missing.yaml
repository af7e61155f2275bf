id: libgl-missing
title: The OpenGL library libGL is not installed
reply: comment
match:
  - message: 'libGL\.so(\.1)?\W{0,4}(can ?not open|no such file|(is )?not found|(is )?missing)'
  - message: 'ImportError\W{0,3}libGL\.so'
  - type: ImportError
    message: '^libGL\.so(\.1)?\W{0,3}$'
overrides: [shared-library-missing]
cause: A package, usually the desktop build of OpenCV, links to `libGL.so.1`, which servers and slim container images leave out.
fixes:
  - text: On Debian or Ubuntu, run `apt-get update && apt-get install -y libgl1 libglib2.0-0` as root. On Fedora or RHEL, the package is `libglvnd-glx`, which `mesa-libGL` also brings in.
    presumes: shell
    tried: 'install .{0,60}(libgl1|mesa-libGL|libglvnd-glx)'
  - text: If OpenCV needs no windows, uninstall every `opencv-*` package and install only `opencv-python-headless`.
    tried: '(install|tried|us(e|ing)|switch)\w* .{0,40}python-headless'
  - text: Make the change where the program runs. For a container or hosted app, that is its Dockerfile or package list, not the host.
    unless: {container: false}
sources:
  - https://github.com/opencv/opencv-python#installation-and-usage
  - https://github.com/opencv/opencv-python/issues/370
  - https://packages.fedoraproject.org/pkgs/libglvnd/libglvnd-glx/fedora-45.html
examples:
  match:
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
    - 'OSError: libGL.so: cannot open shared object file'
    - 'Error loading shared library libGL.so.1: No such file or directory'
  no_match:
    - 'ImportError: libglib-2.0.so.0: cannot open shared object file: No such file or directory'
    - 'libGL error: failed to load driver: swrast'
