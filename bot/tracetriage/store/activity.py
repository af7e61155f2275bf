"""What the bot has done, as the operator reads it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from tracetriage.issues.history import Cause
from tracetriage.issues.issue import Thumbs


@dataclass(frozen=True)
class Decision:
    """One look at one issue. `withheld` is what shadow mode would have done."""

    at: datetime
    number: int
    signature: str | None
    done: tuple[str, ...]
    withheld: tuple[str, ...]
    reasons: tuple[str, ...]
    shadow_comment: str | None
    causes: tuple[Cause, ...] = ()
    comment: str | None = None  # As it was posted or edited.


@dataclass(frozen=True)
class Proposed:
    """What one responder proposed, before the manners had their say."""

    responder: str
    comments: bool
    labels: Sequence[str]
    reason: str
    quotation: str | None


@dataclass(frozen=True)
class Reading:
    """What the latest look found. It is masked, and each look replaces it, so it keeps no word that was removed."""

    at: datetime
    source: str  # Whichever of the author's posts or attachments shows the failure best.
    attachments: Sequence[str]  # What became of each.
    kind: str
    error: str | None
    version: str | None
    platform: Sequence[str]
    missing: Sequence[str]
    verdict: str
    runners_up: Mapping[str, str]  # Why each signature lost.
    offers: Sequence[Proposed]


@dataclass(frozen=True)
class GivenCommand:
    """A `/triage` line that someone wrote, whether or not it counted."""

    key: str  # Tells it from the thread's other commands.
    at: datetime
    person: str
    words: str
    effect: str | None  # None if it had none.


class Fate(StrEnum):
    """Of a comment of ours that no longer stands."""

    WITHDRAWN = "withdrawn"  # By the bot.
    DELETED = "deleted"  # By a person.


class Result(StrEnum):
    """What became of an issue."""

    ANSWERED = "answered"
    ASKED = "asked"
    FULFILLED = "fulfilled"
    LABELLED = "labelled"
    CORRECTED = "corrected"
    WITHDRAWN = "withdrawn"
    DELETED = "deleted"
    UNDONE = "undone"
    WITHHELD = "withheld"
    FAILED = "failed"
    SILENT = "silent"
    UNREAD = "unread"

    @property
    def words(self) -> str:
        return {
            Result.ASKED: "asked for details",
            Result.FULFILLED: "got the details",
            Result.LABELLED: "labelled only",
            Result.DELETED: "deleted by a person",
            Result.WITHHELD: "withheld in shadow mode",
            Result.FAILED: "job failed",
            Result.SILENT: "stayed silent",
            Result.UNREAD: "not triaged",
        }.get(self, self.value)


@dataclass(frozen=True)
class IssueRow:
    number: int
    title: str | None = None  # The first release kept none.
    error: str | None = None
    signature: str | None = None
    result: Result = Result.UNREAD
    correction: str | None = None
    expected: str | None = None  # The signature that a maintainer chose instead.
    thumbs: Thumbs = field(default_factory=Thumbs)
    opened_at: datetime | None = None
    last: Decision | None = None  # Only in a list of issues.


@dataclass(frozen=True)
class Search:
    words: str = ""  # As they were typed. `SearchTerms` reads them.
    failure: str = ""
    result: Result | None = None
    page: int = 1
    error_key: str = ""  # A surge's.


@dataclass(frozen=True)
class IssuePage:
    rows: Sequence[IssueRow]
    total: int
    page: int
    pages: int


@dataclass(frozen=True)
class Score:
    """Counts of issues, apart from the thumbs."""

    looked_at: int
    answered: int
    asked: int
    fulfilled: int
    corrected: int
    thumbs: Thumbs


@dataclass(frozen=True)
class Withheld:
    """Counts of the issues on which shadow mode kept a write back."""

    answers: int
    requests: int
    labels: int
    answers_by_signature: Mapping[str, int]


@dataclass(frozen=True)
class Surge:
    """An error that several people have reported within days."""

    error_key: str
    error: str
    numbers: Sequence[int]
    reporters: int
    before: int  # How often it was reported in the `weeks` before that.
    weeks: int
    versions: Mapping[str, Sequence[tuple[str, int]]]  # By package: each version, and how many reports state it.


@dataclass(frozen=True)
class SignatureStats:
    """How often a signature matched, and how often maintainers corrected it."""

    signature: str
    hits: int
    comments: int
    wrong: int
    reassigned: int
    unlabelled: int


@dataclass(frozen=True)
class FailedJob:
    id: int
    at: datetime
    repo: str
    subject: str
    attempts: int
    error: str

    @property
    def number(self) -> int | None:
        """Of the issue that it was about, if any."""
        digits = self.subject.rpartition("#")[2]
        return int(digits) if digits.isdecimal() else None


@dataclass(frozen=True)
class WaitingJob:
    """A job about an issue, which has not ended yet. `reason` says why it was put off, if it was."""

    number: int
    attempt: int
    reason: str | None
    due_at: datetime


@dataclass(frozen=True)
class Story:
    """All that is stored about one issue."""

    repo: str
    issue: IssueRow
    reading: Reading | None
    decisions: Sequence[Decision]  # The oldest first.
    commands: Sequence[GivenCommand]  # Likewise.
    failed_jobs: Sequence[FailedJob]
    waiting_jobs: Sequence[WaitingJob]
