"""What a repository's earlier issues can tell the next reporter. No I/O.

`memory` is the front. `identity` says what makes two errors the same, `traits` is what is kept of an issue, and
`recall` and `questions` compare those. `replies` judges each comment, and `answers` decides whose words count.
`progress` tells whether the project fixed an issue or took it up. `citations` and `remembered` are the two results,
and `repeating` says how a reply may be repeated.
`searching` stands in for an index. `label_model` guesses a repository's labels, and `label_fitting` learns them.
"""
