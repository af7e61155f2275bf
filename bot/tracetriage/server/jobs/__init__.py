"""The App's background work.

`deliveries` makes a `job` of each, which is stored in the `queue` before GitHub gets its answer. A thread of the `pool`
takes it, `shares` says whether it may start, and `worker` does it, starting from what GitHub shows at that moment. So a
job is safe to repeat. `attempts` decides whether it is done, runs again later, or has failed. `sweep` finds deliveries
that never came, and `inventory` reads whole repositories into the index. `backlog` notes where the issues that these
have read stand. Without an App, `preview` only shows what would be written.
"""
