"""Help with writing signatures.

`check` and `review` find mistakes in a configuration. `backtest` compares two, and `evaluate` and `scoring` measure
one. `suggest` drafts signatures: `crashes` are put in `clusters`, `shapes` and `drafts` make a signature of each, and
`trial` narrows or drops those that match too much. `stock_replies` finds what maintainers answered. `starter` fits the
rest of a configuration for `init`, and `yaml_writing` gives the YAML for a maintainer to finish.
"""
