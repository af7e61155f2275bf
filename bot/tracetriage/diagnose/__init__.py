"""Decides which known failure a report shows, if any. No I/O.

`classifier` takes a `Report` and gives a `verdict`. `evidence` lists the passages that may count, `matching` tries the
signatures' patterns on them, and `ranking` chooses among the matches. `tfidf` is asked about what the patterns missed.
`thread` does this for each of the author's posts, and picks one. `removed` knows the names that libraries dropped. A
`rulebook` is a configuration with its classifier, and an `explanation` says why a verdict came out as it did.
"""
