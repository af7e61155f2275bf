"""What has happened on an issue: its label events, our own writes, and the causes of our decisions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tracetriage.issues.issue import Account, Role


@dataclass(frozen=True)
class LabelEvent:
    label: str
    added: bool
    actor: Account | None


UNREAD_EVENTS = LabelEvent("", added=False, actor=None)  # Ends a list that was too long to be read whole.


@dataclass(frozen=True)
class Cause:
    """One of the things that led to a decision."""

    class Kind(StrEnum):
        MATCH = "match"  # A responder proposed something. The name is the signature's, if there is one.
        SILENCE = "silence"  # A responder had nothing to propose.
        RULE = "rule"  # One of the manners objected.
        COMMAND = "command"
        RUN = "run"

    kind: Kind
    name: str
    text: str
    responder: str | None = None
    person: str | None = None  # Who gave the command, or whose doing the rule respects.
    quotation: str | None = None  # What matched, as one masked line.

    @classmethod
    def of_run(cls, run_id: int, undoes: bool) -> "Cause":
        return cls(Cause.Kind.RUN, str(run_id), f"the undo of run {run_id}" if undoes else f"run {run_id}")


class Deed(StrEnum):
    COMMENTED = "commented"
    EDITED = "edited"
    UPHELD = "upheld"  # No write: we saw our comment, and let it stand.
    DELETED_COMMENT = "deleted-comment"
    LABELLED = "labelled"
    LABELLED_ONLY = "labelled-only"  # With no comment of ours on the issue.
    UNLABELLED = "unlabelled"
    CREATED_LABEL = "created-label"
    REACTED = "reacted"
    HINTED = "hinted"
    DELETED_HINT = "deleted-hint"

    @property
    def is_feedback(self) -> bool:
        """Whether it tells of a command. Such a deed says nothing of our answer."""
        return self in (Deed.REACTED, Deed.HINTED, Deed.DELETED_HINT)


@dataclass(frozen=True)
class JournalEntry:
    deed: Deed
    actor: str
    signature: str | None = None
    label: str | None = None
    digest: str | None = None  # Of the comment as written.
    previous: str | None = None  # Our comment before an edit.
    run_id: int | None = None
    undoes: bool = False  # This write took back one of that run.
    is_undone: bool = False
    is_confirmed: bool = False  # An entry is made before its write, which may then fail unseen.
    responder: str | None = None


class CorrectionKind(StrEnum):
    WRONG = "wrong"
    REASSIGNED = "reassigned"
    UNLABELLED = "unlabelled"


@dataclass(frozen=True)
class Correction:
    kind: CorrectionKind
    expected: str | None = None
    responder: str | None = None  # Whose answer it was.


class Repeat(NamedTuple):
    """A maintainer's reply, as a comment of ours repeats it."""

    source: int  # The issue that has the reply.
    reply_id: int
    digest: str  # Of the words, as a block quotation.


@dataclass(frozen=True)
class History:
    """What must be known before a write, beyond the issue itself."""

    label_events: tuple[LabelEvent, ...] = ()
    roles: Mapping[Account, Role] = field(default_factory=dict)  # Those that were asked for, and are known.
    journal: tuple[JournalEntry, ...] = ()
    usable_labels: frozenset[str] | None = None  # Case-folded. None where we may create any.
    outdated_repeats: Collection[Repeat] = ()

    @property
    def has_unread_events(self) -> bool:
        return UNREAD_EVENTS in self.label_events[-1:]
