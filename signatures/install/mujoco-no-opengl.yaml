id: mujoco-no-opengl
title: The simulator could not create an OpenGL context
reply: comment
tfidf: false
fallback: true
match:
  - message: 'gladLoadGL error|Cannot initialize a (headless EGL|EGL device) display|an OpenGL platform library has not been loaded into this process'
  - message: 'Failed to initialize OpenGL|GLEW init\w+ error|NoneType\W? object has no attribute \W?(eglQueryString|glGetError)'
    context: 'mujoco|dm.control|robosuite|libero'
cause: MuJoCo renders through a window, EGL or OSMesa, and the one that it chose is not available here.
fixes:
  - text: >-
      On a server with a GPU, set `MUJOCO_GL=egl` before starting. A container also needs `libegl1`, and
      `NVIDIA_DRIVER_CAPABILITIES=all`.
    presumes: shell
    when: {os: linux}
    unless: {message: 'EGL'}
  - text: >-
      To render on the CPU, run `sudo apt install libosmesa6`, and set `MUJOCO_GL=osmesa` and
      `PYOPENGL_PLATFORM=osmesa`.
    presumes: shell
    when: {os: linux}
    tried: 'osmesa'
  - text: On a desktop with a screen, set `MUJOCO_GL=glfw`.
    presumes: shell
sources:
  - https://github.com/google-deepmind/dm_control/issues/123
  - https://github.com/ARISE-Initiative/robosuite/issues/616
examples:
  match:
    - 'mujoco.FatalError: gladLoadGL error'
    - 'ImportError: Cannot initialize a EGL device display.'
  no_match:
    - 'RuntimeError: Failed to initialize OpenGL'
