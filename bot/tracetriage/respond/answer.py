"""What each responder proposes for an issue, and the answer that the proposals come to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from tracetriage.issues.issue import Label

# Places in a section's text that the composer fills. No issue or configuration can hold a NUL.
QUOTATION = "\0quotation\0"
EARLIER = "\0earlier\0"


class Part(IntEnum):
    """The parts of a comment, in order."""

    ANSWER = 1
    EARLIER_ISSUES = 2
    REQUEST = 3


class Basis(IntEnum):
    """What an answer rests on. A comment gives only the answers with the firmest."""

    LIKELIHOOD = 1
    STOCK_ADVICE = 2  # For any missing name.
    HISTORY = 3
    KNOWLEDGE = 4  # Of this very failure: a maintainer's reply, its own signature, or a row of the removed names.


@dataclass(frozen=True)
class Section:
    text: str  # Markdown. In the comment's first section, QUOTATION marks the place of the reporter's own words.
    source: str  # For the footer, such as "Automated request".
    asks: tuple[str, ...] = ()  # What a request is for, a word each.
    is_template: bool = False  # The repository laid it out, with its note. Earlier issues go only at EARLIER.
    cites_an_issue: bool = False  # So the comment needs no list of earlier issues.
    basis: Basis = Basis.KNOWLEDGE


@dataclass(slots=True)
class Proposal:
    reason: str  # Why this is proposed, or why nothing is.
    section: Section | None = None
    labels: tuple[Label, ...] = ()
    signature: str | None = None  # The failure that the first label names.
    quotation: str = ""  # What matched, as one masked line.
    keeps_labels: bool = False  # Those that it gave earlier stay, although it no longer proposes them.
    found: Mapping[str, str | None] | None = None  # What the responder found, for `classify --json`.
    # From here on, `Responder.proposal` fills in who proposes it.
    responder: str = ""
    part: Part | None = None
    label_names: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Answer:
    """What the bot would say, were the issue new."""

    signature: str | None = None
    label: Label | None = None  # The one that names the failure.
    comment: str | None = None
    reason: str = ""  # Why there is a comment, or why not.
    proposals: tuple[Proposal, ...] = field(default=(), hash=False)  # Each responder's, less what was left out.

    @property
    def labels(self) -> list[Label]:
        """Those of all proposals, each once."""
        by_name = {label.name.casefold(): label for proposal in self.proposals for label in proposal.labels}
        return list(by_name.values())

    @property
    def is_silent(self) -> bool:
        return not (self.label or self.comment or any(one.labels for one in self.proposals))

    @property
    def lead(self) -> Proposal | None:
        """The proposal whose section opens the comment."""
        return min((one for one in self.proposals if one.section), key=lambda one: one.part or 0, default=None)

    @property
    def asks(self) -> tuple[str, ...]:
        return tuple(item for one in self.proposals if one.section for item in one.section.asks)

    def found_by(self, responder: str) -> Mapping[str, str | None] | None:
        return next((one.found for one in self.proposals if one.responder == responder), None)

    def part_of(self, responder: str | None) -> Part | None:
        return next((one.part for one in self.proposals if one.responder == responder), None)
