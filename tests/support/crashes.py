"""Issue bodies that several tests share."""

SHM = """```
Traceback (most recent call last):
  File "/workspace/train.py", line 31, in <module>
    for batch in loader:
RuntimeError: unable to write to file </torch_812_3096118220>
```"""
SHM_LABEL = "error: shm-exhaustion"

PICKLE = "OverflowError: cannot serialize a bytes object larger than 4 GiB"
PICKLE_LABEL = "error: pickle-4gib"

THIN = "It crashes, and I do not know why."

ORDINARY = """Traceback (most recent call last):
  File "app.py", line 3, in <module>
    print(names[3])
IndexError: list index out of range"""

IN_THE_PROJECT = ORDINARY.replace("app.py", "/venv/lib/python3.12/site-packages/demo/app.py")

UNKNOWN = """```
Traceback (most recent call last):
  File "/home/me/sorter/train.py", line 88, in main
    anchors = load_anchors(config)
  File "/home/me/sorter/anchors.py", line 17, in load_anchors
    raise ValueError("the anchor table does not fit the number of detection heads")
ValueError: the anchor table does not fit the number of detection heads
```"""
REPLY = "Regenerate the anchors with `make anchors`, because the file in the release fits only the small model."
