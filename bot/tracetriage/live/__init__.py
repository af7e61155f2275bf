"""Work on a live tracker. The App, the Action and `retriage` all come through here.

`triage` takes one issue the whole way, and `writer` alone writes. They draw on the repository's `configuration`, its
`indexed_past` and its `label_training`. `retriage` does that for a `selection` of old issues, as a run that `undo` can
take back. `action` does it for one event of a workflow, with a `searched_past`. `backlog` reads where the open issues
stand, and labels them in such a run. `thread_notes` keeps what the console must know of a thread after a look.
"""
