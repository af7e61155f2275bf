"""The writes that would bring an issue to the wanted state, as data."""

from dataclasses import dataclass, field, replace
from typing import Self

from tracetriage.issues.history import Cause, Correction
from tracetriage.issues.issue import Label


@dataclass(frozen=True)
class _Write:
    responder: str | None = field(default=None, kw_only=True, compare=False)
    retracts: bool = field(default=False, kw_only=True, compare=False)  # It only takes back something of ours.


@dataclass(frozen=True)
class _Retraction(_Write):
    retracts: bool = field(default=True, kw_only=True, compare=False)


@dataclass(frozen=True)
class PostComment(_Write):
    body: str

    def __str__(self) -> str:
        return "post a comment"


@dataclass(frozen=True)
class EditComment(_Write):
    comment_id: int
    body: str
    previous: str

    def __str__(self) -> str:
        return "edit our comment"


@dataclass(frozen=True)
class DeleteComment(_Retraction):
    comment_id: int

    def __str__(self) -> str:
        return "delete a comment of ours"


@dataclass(frozen=True)
class AddLabel(_Write):
    label: Label
    alone: bool  # No comment of ours goes with it.
    awaits_comment: bool = False  # It means nothing without the comment, as a request's label does.

    def __str__(self) -> str:
        return f"add the label `{self.label.name}`"


@dataclass(frozen=True)
class RemoveLabel(_Retraction):
    name: str

    def __str__(self) -> str:
        return f"remove the label `{self.name}`"


@dataclass(frozen=True)
class OpenIssue(_Write):
    title: str
    body: str

    def __str__(self) -> str:
        return "open an issue"


@dataclass(frozen=True)
class EditIssue(_Write):
    number: int
    body: str

    def __str__(self) -> str:
        return "edit our issue"


@dataclass(frozen=True)
class React(_Write):
    comment_id: int
    content: str

    def __str__(self) -> str:
        return f"react to a command with `{self.content}`"


@dataclass(frozen=True)
class PostHint(_Write):
    """A comment about a command. It is not our answer, and none of the rules for that hold for it."""

    body: str

    def __str__(self) -> str:
        return "post a hint about a command"


@dataclass(frozen=True)
class DeleteHint(_Retraction):
    comment_id: int

    def __str__(self) -> str:
        return "delete a doubled hint"


Feedback = React | PostHint | DeleteHint
Write = PostComment | EditComment | DeleteComment | AddLabel | RemoveLabel | OpenIssue | EditIssue | Feedback


@dataclass(frozen=True)
class Plan:
    signature: str | None = None
    writes: tuple[Write, ...] = ()
    withheld: tuple[Write, ...] = ()  # What shadow mode kept back.
    reasons: tuple[str, ...] = ()  # For what is not written.
    correction: Correction | None = None
    upholds: str | None = None  # For the journal: our comment was seen, and is still right for the case as it is now.
    causes: tuple[Cause, ...] = ()

    def __str__(self) -> str:
        shadowed = (f"shadow mode: would {write}" for write in self.withheld)
        return "; ".join([*map(str, self.writes), *shadowed, *self.reasons]) or "nothing to change"

    def in_shadow(self) -> Self:
        """With every write withheld that is not a retraction."""
        made = tuple(write for write in self.writes if write.retracts)
        return replace(self, writes=made, withheld=tuple(write for write in self.writes if not write.retracts))
