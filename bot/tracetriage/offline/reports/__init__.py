"""The report on a whole tracker that `--report` writes.

`summary` keeps one short entry for each diagnosed issue, and counts and groups the entries. `page`, `markdown` and
`spreadsheet` render that as HTML, Markdown or CSV, and each keeps reporters' words from acting as markup or formulas.
The page has a `preview` of each comment, and a chart over a `timeline`. `writing` picks the form by the file's name,
and saves it. `worklist` is the backlog's report.
"""
