"""Reads the text of one issue into a `Report`: its errors, its other output, and the reporter's own words. No I/O.

People paste errors through terminals, loggers and Markdown, and each of those changes the text. `report` runs the
stages that undo that, in order: `characters`, `markup`, `wrapping`, `prefixes` and `wrapping` again. Then `scanner`
sorts the lines, `sequel` tells which errors the program got past, `root` picks the exception that the issue is about,
and `native` finds the error of a crash that has none. `environment`, `version`, `intent`, `contents` and `missing` read
further facts on demand. `grammar` has the look of each kind of line, and `values` what the stages hand on. Nothing here
knows about signatures.
"""
