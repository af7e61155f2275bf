"""Help with writing signatures.

`check` and `review` find mistakes in a configuration. `backtest` compares two, and `evaluate` and `scoring` measure
one. `suggest` drafts signatures from a `survey`: `crashes` are put in `clusters` and ranked by `recency`, `shapes` and
`drafts` make a signature of each, and `trial` narrows or drops those that match too much. `stock_replies` finds what
maintainers answered, and `repeated_replies` what they keep typing. `starter` fits the rest of a configuration for
`init`, and `yaml_writing` gives the YAML for a maintainer to finish. `remembered_signatures` writes out the memory.
"""
