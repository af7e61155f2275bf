"""Where an open issue stands, and what shows it."""

from dataclasses import dataclass
from enum import StrEnum


class Status(StrEnum):
    """In the order of the worklist."""

    SOLVED = "solved"
    FIXED = "fixed"
    DUPLICATE = "duplicate"
    ANSWERED = "answered"
    WAITING = "waiting"
    UNANSWERED = "unanswered"
    OPEN = "open"

    @property
    def can_be_closed(self) -> bool:
        return self in (Status.SOLVED, Status.FIXED, Status.DUPLICATE, Status.ANSWERED)

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Status.SOLVED: "The reporter says that it is solved, or gives thanks for an answer",
    Status.FIXED: "A merged pull request does it, or the project says that it is done",
    Status.DUPLICATE: "The thread says that another issue covers it",
    Status.ANSWERED: "A reply answers it, and the reporter has not confirmed that",
    Status.WAITING: "The reporter was asked for something, and has not come back",
    Status.UNANSWERED: "It is an outsider's, and nobody has given a real reply",
    Status.OPEN: "Still to do, or under discussion",
}


@dataclass(frozen=True, slots=True)
class Evidence:
    reason: str  # In our words.
    words: str = ""  # The deciding ones, as one masked line.
    url: str = ""  # Empty where an export does not tell it.
    comment: int | None = None  # Its position in the thread, from 0.
    pull_request: int | None = None
    original: int | None = None


@dataclass(frozen=True, slots=True)
class Standing:
    status: Status
    chance: float  # That a maintainer could close the issue now.
    evidence: Evidence
