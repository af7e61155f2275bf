"""The things that the bot can say or do about an issue, one module each.

A `responder` looks up what it needs, and then proposes a section of the comment, labels, or nothing, with its reason.
It never writes, and it need not know the manners: `respond/` decides what becomes of a proposal. Each module opens by
saying when its responder stays quiet.

`remembered_reply` repeats a maintainer, `known_failure` advises, `version_mismatch` names a release, and `same_error`
cites earlier issues. `missing_information` asks for the `blockers`, and `own_labels` gives the repository's labels.
"""

from typing import Any

from tracetriage.respond.responders.known_failure import KnownFailure
from tracetriage.respond.responders.missing_information import MissingInformation
from tracetriage.respond.responders.own_labels import LabelRules, LearnedLabels
from tracetriage.respond.responders.remembered_reply import RememberedAnswer
from tracetriage.respond.responders.responder import Responder
from tracetriage.respond.responders.same_error import SameError
from tracetriage.respond.responders.version_mismatch import VersionMismatch

# Of two sections in the same part of the comment, the earlier here comes first.
RESPONDERS: tuple[Responder[Any], ...] = (
    RememberedAnswer(),
    KnownFailure(),
    VersionMismatch(),
    SameError(),
    MissingInformation(),
    LabelRules(),
    LearnedLabels(),
)
