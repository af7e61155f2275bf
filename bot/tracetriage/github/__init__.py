"""Everything that reads from GitHub's API or writes to it. Nothing here decides what to write.

The rest of the program sees one repository's issues through `protocol.Tracker`. `tracker` implements that over the API,
and `local` in memory, for preview. `app` signs in, and `api` sends each request and turns a failure into one of our
errors. `pacing` keeps within GitHub's limits, `paging` goes through listings, and `bulk_retries` outlasts failures.
`reader` reads a whole tracker, with `queried_threads`. `queries` asks GraphQL about issues, and `closing` finds the
change that closed one. `search` finds issues by their words. `payloads` checks a webhook's JSON, and `registration`
creates the App. `history` reads tags, and files as they were.
"""
