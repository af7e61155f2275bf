"""Handling text, whatever it is about.

`encoding` turns a file's bytes into text. `phrases` has the set phrases of signatures/phrases*.yaml, `patterns` runs
patterns from YAML, and `sieve` tells which of many may match. `masking` hides secrets, `quoting` makes a stranger's
words safe to show, and `wording` words our own counts and hints.
"""
