"""Show an image with the headless build of OpenCV."""

import sys

import cv2
import numpy as np

ADVICE = "save them to files"
FIXED = "--fixed" in sys.argv

image = np.zeros((8, 8, 3), np.uint8)
if FIXED:
    assert cv2.imwrite("result.png", image)
else:
    cv2.imshow("result", image)
