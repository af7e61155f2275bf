"""What the bot remembers, in SQLite or PostgreSQL.

`database` opens the database and migrates it to the format in `tables`. `repositories.Records` leads to all that is
stored about one repository: the `journal` of our writes, the `decisions`, the `claims` to post a comment, the `index`
of its issues, what their `threads` taught, how far its `listings` are read, and its `backlog`. `operations` and
`spending` hold what belongs to the service as a whole. `activity` has the values that the console reads, which `search`
finds with the help of `search_terms` and `surges`.
"""
