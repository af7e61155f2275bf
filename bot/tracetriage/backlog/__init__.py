"""Where each open issue stands: which could be closed, which wait for the reporter, and which nobody has answered.

`conversation` has the facts of one thread, with `pull_requests` for those that mention it. `cues` turns them into the
model's input, and `standing` gives the `status` with its evidence, whose addresses come from `links`. `findings` is
what is kept of each issue, and `worklist` adds what is known across them. `labelling` plans the labels of `--apply`.
"""
