id: image-read-failed
title: An image is empty or could not be read
reply: comment
match:
  # OpenCV's imread returns None without raising, so the next call fails.
  - message: '!\s?_?(src|ssize|img|image|buf)\d?_?\.empty ?\(\)'
  - message: 'ssize\.(width ?> ?0|area\(\) ?> ?0)|size\.width ?> ?0 ?&& ?size\.height ?> ?0|src\.cols ?> ?0 ?&& ?src\.rows ?> ?0'
  - message: 'NoneType.? object (has no attribute .?(shape|astype|copy|ndim)|is not subscriptable)'
    frame: '(cv2?|mmcv)\.imread\(.{0,200}\z'
  - message: 'NoneType.? object has no attribute .?(shape|astype)'
    warning: 'imread.{0,300}can.t open/read file'
  - message: 'imread.{0,300}can.t open/read file'
  # Pillow
  - type: UnidentifiedImageError
  - message: 'cannot identify image file|image file is truncated|(broken|unrecognized) data stream (contents )?when reading image file'
  - message: 'broken PNG file|Truncated File Read'
    type: SyntaxError|OSError|IOError
  # TensorFlow
  - message: 'Unknown image file format\. One of|Expected image \(JPEG, PNG, or GIF\), got|Invalid (JPEG|PNG) data'
cause: The image could not be decoded, or reached the code empty or as `None`. Usually the path is wrong, or the file is damaged or is not an image.
fixes:
  - text: Save the bytes to a file and look at them. A failed download gives an error page, and base64 must be decoded first.
    cause: The bytes that were passed as an image are not one.
    when: {message: 'cannot identify image file.{0,12}BytesIO|Expected image \(JPEG, PNG, or GIF\), got (unknown|empty)'}
    sure: true
  - text: Print the path just before the image is read, and check that the file exists from the working directory and opens in a viewer.
  - text: '`cv2.imread` and `VideoCapture.read` give `None` when they fail, and a crop outside the image is empty. Check the result before using it.'
    presumes: python
    unless: {message: 'image file|JPEG|PNG|Truncated'}
  - text: On Windows, `cv2.imread` may fail on a path with non-ASCII characters. Rename it, or use `cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)`.
    presumes: python
    when: {os: windows}
    unless: {message: 'image file|JPEG|PNG|Truncated'}
    tried: 'fromfile'
  - text: Find the bad files by calling Pillow's `Image.open(path).load()` on each one, then move them out of the dataset. Hidden files such as `.DS_Store` count too.
    when: {message: 'image file|JPEG|PNG (data|file)|Truncated'}
  - text: To accept truncated images, set `PIL.ImageFile.LOAD_TRUNCATED_IMAGES = True`.
    when: {context: 'image file is truncated'}
    tried: 'LOAD.?TRUNCATED.?IMAGES'
    risk: The missing part of each image is filled in silently.
sources:
  - https://github.com/opencv/opencv/issues/18305
  - 'Pillow: src/PIL/ImageFile.py'
examples:
  match:
    - "cv2.error: OpenCV(4.8.0) /io/opencv/modules/imgproc/src/color.cpp:182: error: (-215:Assertion failed) !_src.empty() in function 'cvtColor'"
    - "cv2.error: OpenCV(4.8.0) resize.cpp:4062: error: (-215:Assertion failed) !ssize.empty() in function 'resize'"
    - "PIL.UnidentifiedImageError: cannot identify image file 'photos/cat.jpg'"
    - 'OSError: image file is truncated (6 bytes not processed)'
    - |
      Traceback (most recent call last):
        File "sizes.py", line 4, in <module>
          height = cv2.imread(name).shape[0]
      AttributeError: 'NoneType' object has no attribute 'shape'
  no_match:
    - "cv2.error: OpenCV(4.8.0) cascadedetect.cpp:1689: error: (-215:Assertion failed) !empty() in function 'detectMultiScale'"
    - "AttributeError: 'NoneType' object has no attribute 'shape'"
    - "cv2.error: OpenCV(4.8.0) resize.cpp:4065: error: (-215:Assertion failed) inv_scale_x > 0 in function 'resize'"
