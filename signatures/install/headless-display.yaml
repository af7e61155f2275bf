id: headless-display
title: A window could not be opened
reply: comment
match:
  - message: '(cannot|can.t|could not|couldn.t|unable to) connect to (the )?(X server|(any X )?display)'
  - message: '(cannot|can.t|unable to|failed to) open (X )?display'
  - message: 'no display name and no|Invalid DISPLAY variable|Unable to access the X Display|DISPLAY environment variable is missing'
  - message: 'Could not (find or )?load the Qt platform plugin \W{0,2}xcb'
  - message: 'no Qt platform plugin could be initialized'
    context: '\bxcb\b'
  - message: 'Rebuild the library with Windows, GTK'
  - message: 'function is not implemented.{0,300}(cvShowImage|cvNamedWindow|cvWaitKey|cvDestroyAllWindows)'
  - message: 'interactive framework, as \W?headless\W? is currently running'
  - message: 'cv2?\.imshow\(\) is disabled in Colab'
  - type: 'NoSuchDisplayException|DisplayConnectionError|DisplayNameError'
  # GTK calls this a warning, and exits.
  - warning: 'Gtk-WARNING.{0,40}cannot open display'
cause: The program tried to open a window, but there is no display (as over SSH, in Docker or in Colab), or the installed GUI library cannot use it.
fixes:
  - text: On a Debian or Ubuntu desktop, run `sudo apt install libxcb-cursor0 libxcb-xinerama0`, which Qt's plugin needs.
    presumes: own-machine
    when: {message: 'Qt platform plugin'}
    unless: {context: 'cv2/qt/plugins|could not connect to display'}
    tried: 'libxcb'
  - text: On a desktop, uninstall every `opencv-*` package and install only `opencv-python`. The headless builds cannot show windows.
    presumes: own-machine
    cause: The installed OpenCV was built without support for windows.
    when: {context: 'Rebuild the library with|function is not implemented'}
    tried: 'uninstall\w* .{0,30}opencv'
  - text: If the program uses PyQt or PySide, replace `opencv-python` with `opencv-python-headless`. OpenCV's own Qt plugins clash with theirs.
    when: {context: 'cv2/qt/plugins'}
    unless: {context: 'could not connect to display'}
    tried: '(install|tried|us(e|ing)|switch)\w* .{0,40}python-headless'
  - text: Without a screen, turn off the option that shows results, and save them to files.
  - text: For Matplotlib, set the environment variable `MPLBACKEND=Agg`.
    when: {frame: 'matplotlib|pyplot'}
    tried: 'MPLBACKEND|use\(\W?agg'
  - text: On a Linux server, supply a virtual display with `xvfb-run -a python ...`, or connect with `ssh -X` to see the window.
    presumes: own-machine
    when: {os: linux}
    unless: {message: 'Rebuild the library with|function is not implemented'}
    tried: 'xvfb|ssh -[XY]'
sources:
  - https://github.com/opencv/opencv-python#installation-and-usage
  - 'matplotlib: lib/matplotlib/__init__.py'
examples:
  match:
    - '_tkinter.TclError: no display name and no $DISPLAY environment variable'
    - 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
    - ': cannot connect to X server'
    - "cv2.error: OpenCV(4.8.1) window.cpp:1272: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support."
    - "ImportError: Cannot load backend 'TkAgg' which requires the 'tk' interactive framework, as 'headless' is currently running"
    - '(preview:311): Gtk-WARNING **: cannot open display:'
  no_match:
    - "ImportError: Cannot load backend 'QtAgg' which requires the 'qt' interactive framework, as 'tk' is currently running"
    - "cv2.error: OpenCV(4.8.1) window.cpp:971: error: (-215:Assertion failed) size.width>0 && size.height>0 in function 'imshow'"
