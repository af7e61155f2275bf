"""Explains a mismatch of versions from git history: which release has the name that the reporter's lacks.

`lookup` leads the way to a `mismatch`, for the `software` that an issue concerns. `needs` compares the installation
with the project's `requirements`. `names` traces a missing name to its `subject`, a refused keyword with the help of
`callees`, and `changes` searches the `releases` of a `codebase` for the one that changed it. `modules` follows imports
through the `outlines` of files, which are never run. All reading goes through a `source`: GitHub, or a clone.
"""
