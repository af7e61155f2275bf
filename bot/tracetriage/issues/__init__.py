"""An issue and what goes with it, as plain values.

`issue` and `history` have the values, and `records` makes them from GitHub's JSON or an export's. `commands`, `marker`
and `mentions` read what a thread says to the bot, by the bot, and of other issues. `abridging` limits a long thread.
"""
