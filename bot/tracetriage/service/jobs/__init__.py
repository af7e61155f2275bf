"""The App's background work.

A webhook delivery becomes a `job`, which says what to look at, and is stored in the `queue` before GitHub gets its
answer. A thread of the `pool` takes it, `shares` says whether it may start, and `worker` does it, starting from what
GitHub shows at that moment. So a job is safe to repeat. `attempts` decides whether it is done, runs again later, or has
failed. `indexing` reads through repositories to find deliveries that never came, and `housekeeping` takes over the jobs
of a process that has died.
"""
