"""Turns YAML and environment variables into validated values.

There are three sources. `catalogue` loads the knowledge that ships with the bot. `repository` lays a repository's own
`files` over that, by the models in `options`, `signature`, `removed` and `libraries`. Labels and comments are
`templates`. `settings` reads the operator's environment variables, and the App's `credentials`. Strangers write a
repository's files, so `yaml_files` limits their size. A mistake is one of the `problems`, reported with its line, and
`hints` and `pitfalls` say how to mend it.
"""
