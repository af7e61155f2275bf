"""From a diagnosis to the writes that an issue needs. No I/O.

`planning` leads the way. Each of the `responders/` proposes something, and `composer` makes one `answer` of that.
`reconcile` compares it with what the issue shows now, under `manners` and `label_manners`. The result is a `plan`: the
writes as data, each with its cause. `feedback` adds the writes that tell what came of a command, and `keeping` guards
citations that could not be checked.

`advice` chooses a signature's fixes, by what `reporter` makes of the report, and `installation` words their commands.
`situation` is all that is known when a write is considered, and `posted_comment` reads a comment of ours. `recognised`
says what may be quoted of an error, and `mismatch_wording` words a mismatch of versions. `label_lessons` says which
labels may be learned. `undoing` plans how a run is taken back, and `config_notice` words the issue on a broken
configuration.
"""
