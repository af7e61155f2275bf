"""The `tracetriage` command.

`main` lists the commands. A command's module reads the arguments, opens what it needs through `context`, calls `live/`
or `offline/`, and prints through `output`, `views` and `forecast`. The server, the store and PyGithub are slow to
import, so a command imports those only when it runs.
"""
