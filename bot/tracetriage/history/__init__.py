"""Explains a mismatch of versions from git history: which release has the name that the reporter's lacks.

`lookup` leads the way to a `mismatch`, for the `software` that an issue concerns.

A package: `needs` compares the installation with the project's `requirements`, which may be in a `setup_script`, and
may hold only where their `markers` do.

A name: `names` traces it to its `subject`, a refused keyword with the help of `callees`, and `callers` tells whose code
asked for it. `changes` searches the `releases` of a `codebase` for the one that changed it. `modules` follows imports
through the `outlines` of files.

Nothing is run. All reading goes through a `source`: GitHub, or a clone.
"""
