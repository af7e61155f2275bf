"""Issues from files, and trackers into them.

`files` opens a text or an export as people really save it. `rows` and `sheets` stream the records of JSON and CSV.
`fields` gives those records our field names and dates.
`runner` is how every command works through them, and `parallel` spreads that over the cores. `downloading` reads a
tracker from GitHub into an `archive`, the export that we write ourselves.
"""
