"""Work on files and exports. Nothing here writes to GitHub.

`classify` says what the bot would write on one issue, and `walk` does so for a whole tracker. `exported_past` lets an
export serve as the memory, which `similar` and `replay` need, and `walked` keeps what a walk has read for the replay.
`similarity` ranks issues by their words, and `clones` reads history from git. `playground` tries a configuration on a
pasted issue. `exports/` reads and saves trackers, `reports/` writes `--report`, and `tuning/` helps to write
signatures.
"""
