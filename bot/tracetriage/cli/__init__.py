"""The `tracetriage` command.

`main` lists the commands. A command's module reads the arguments, some of them shared `options`, opens what it needs
through `context`, calls `live/` or `offline/`, and prints through `output`, `views` and `forecast`. `reporting` gathers
the file of `--report`. The server, the store and PyGithub are slow to import, so a command imports those only when it
runs.

`classify`, `similar`, `backlog`, `retriage`, `backtest`, `suggest`, `serve` and `action` have the command of that name.
`trackers` has export, undo and runs, `configure` has init, schema and check, and `model` has train and evaluate.
`signatures` has those that list and show, and `operate` the operator's.
"""
