id: opencv-packages-clash
title: The installed OpenCV lacks a name that the code uses
reply: comment
tfidf: false
match:
  # A ComfyUI node pack prints this at every start, and carries on.
  - message: 'cannot import name \W?guidedFilter\W? from \W?cv2'
    title: 'guidedFilter|ximgproc'
  - message: 'cannot import name \W?guidedFilter\W? from \W?cv2|name \W?guidedFilter\W? is not defined'
    type: 'ImportError|NameError'
  - message: 'cv2\.dnn\W? has no attribute \W?DictValue|cv2\.ximgproc\W? has no attribute \W?guidedFilter'
  - message: 'module \W?cv2\W? has no attribute \W?(_registerMatType|gapi_wip_gst_GStreamerPipeline|ximgproc|INTER_(LINEAR|AREA|NEAREST|CUBIC)|imread|VideoCapture)\b|cannot import name \W?_registerMatType|cv2\.gapi\.wip\.draw\W? has no attribute \W?Text'
overrides: [framework-api-moved, package-import-broken]
cause: >-
  The four OpenCV packages all install into one `cv2` folder, so installing or removing a second one can leave a mixture
  of files.
fixes:
  - text: >-
      Run `pip uninstall -y opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless`.
      Then install only `opencv-contrib-python`, or its `-headless` variant on a server.
    presumes: python
    cause: Only OpenCV's `contrib` packages have `ximgproc`, and only while no other OpenCV package is installed over them.
    when: {message: 'ximgproc|guidedFilter'}
    sure: true
  - text: >-
      Run `pip uninstall -y opencv-python opencv-python-headless opencv-contrib-python opencv-contrib-python-headless`.
      Then install only one: `pip install opencv-contrib-python`, or its `-headless` variant on a server.
    presumes: python
  - text: If the error stays, rename the `cv2` folder that is left in `site-packages` before you install again.
sources:
  - https://github.com/opencv/opencv-python#installation-and-usage
examples:
  match:
    - "ImportError: cannot import name 'guidedFilter' from 'cv2.ximgproc' (unknown location)"
    - "AttributeError: partially initialized module 'cv2' has no attribute 'gapi_wip_gst_GStreamerPipeline' (most likely due to a circular import)"
  no_match:
    - "AttributeError: module 'cv2' has no attribute 'CV_LOAD_IMAGE_COLOR'"
