"""Finds the error in an attached log or screenshot, where the issue's own text names no cause.

`reading` decides what to read, and `downloads` fetches it. A file goes through `unpacking`, `notebooks` and `logs`,
within a `budget`. A picture goes through `stills` and `ocr`, and then `screen` and `spelling` make text of it.
"""
