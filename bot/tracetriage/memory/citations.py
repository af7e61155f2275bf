"""What can be said of an earlier issue, and which of several are worth citing."""

import re
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from tracetriage.issues.issue import ClosingChange, Role
from tracetriage.memory.answers import EarlierThread, is_thrown_out
from tracetriage.memory.identity import normalised, statement_of
from tracetriage.memory.progress import fixing_change, is_tracked
from tracetriage.memory.repeating import brief_reply
from tracetriage.parse.report import Report
from tracetriage.text.masking import mask
from tracetriage.text.quoting import LONGEST_QUOTE

_MOST_HOPS = 3  # From a duplicate of a duplicate to the original.
_TIME_TO_UPDATE = timedelta(days=90)  # Whoever reports an error later than this has a version with the old fix.
_ADDRESS = re.compile(r"https?://[\w.:/-]{1,300}", re.ASCII)
MOST_CITED = 3


class Worth(IntEnum):
    """What an earlier issue offers the next reporter. The index stores the numbers."""

    NOTHING = 0
    DISCUSSION = 1  # It is never cited, but its error still shows how common that is.
    TRACKED = 2
    CURE = 3
    STRANGERS_ANSWER = 4
    MAINTAINERS_ANSWER = 5  # Or a change that closed it.


@dataclass(frozen=True, slots=True)
class Solution:
    """The reply that most likely solved an issue."""

    position: int  # In its thread, from 0.
    score: float
    url: str  # Empty where an export does not tell it.
    quotation: str  # The whole reply on one line. Empty unless it fits, and its author has write access.
    is_maintainers: bool
    expires_at: datetime | None = None  # If it only says to update.


@dataclass(frozen=True, slots=True)
class Citation:
    """With only a number, its issue was not read."""

    number: int
    is_open: bool = False
    opened_at: datetime | None = None
    was_read: bool = False
    has_reply: bool = True
    is_tracked: bool = False  # It is the open issue in which the project deals with the error.
    cure: Solution | None = None  # A reply that too few vouch for to point to it.
    solution: Solution | None = None
    closed_by: ClosingChange | None = None
    original: int | None = None  # The issue of which it is a duplicate.
    wording: str = ""  # Of its error's message, normalised and masked.
    is_thrown_out: bool = False

    @property
    def worth(self) -> Worth:
        if self.closed_by or (self.solution and self.solution.is_maintainers):
            return Worth.MAINTAINERS_ANSWER
        if self.solution:
            return Worth.STRANGERS_ANSWER
        if self.cure:
            return Worth.CURE
        if self.is_tracked:
            return Worth.TRACKED
        return Worth.DISCUSSION if self.has_reply or self.original else Worth.NOTHING

    @property
    def may_be_cited(self) -> bool:
        """An unread one may, so that a plan made without requests errs towards reading."""
        return self.worth > Worth.DISCUSSION or not self.was_read

    def as_of(self, moment: datetime) -> "Citation":
        """Without the advice that had expired by then."""
        return replace(self, cure=_unless_expired(self.cure, moment), solution=_unless_expired(self.solution, moment))


def citation_of(thread: EarlierThread) -> Citation:
    issue = thread.issue
    thrown_out = is_thrown_out(thread.issue)
    return Citation(
        number=issue.number or 0,
        is_open=issue.is_open,
        opened_at=issue.created_at,
        was_read=True,
        has_reply=bool(thread.replies) or (issue.has_unread_comments and not thrown_out),
        is_tracked=is_tracked(thread),
        cure=_solution(thread, thread.cure) if thread.answer is None else None,
        solution=_solution(thread, thread.answer),
        closed_by=fixing_change(thread),
        original=thread.original,
        wording=wording_of(thread.opening),
        is_thrown_out=thrown_out,
    )


def best_citations(
    likely: Iterable[int], look_up: Callable[[int], Citation | None], known: Container[int], asked_at: datetime | None
) -> list[Citation]:
    """Of the issues with the same error, those that offer most. `known` ones are left out."""
    found: dict[int, Citation] = {}
    for number in likely:
        original = original_of(number, look_up)
        if original is None or original.number in known:
            continue
        citation = original.as_of(asked_at or datetime.now(UTC))
        if citation.may_be_cited:
            found.setdefault(citation.number, citation)
        if sum(one.worth is Worth.MAINTAINERS_ANSWER for one in found.values()) == MOST_CITED:
            break
    best = max((one.worth for one in found.values()), default=None)
    return [one for one in found.values() if one.worth is best][:MOST_CITED]


def wording_of(report: Report) -> str:
    statement = statement_of(report.error) if report.error else None
    return normalised(mask(statement or "")[:LONGEST_QUOTE])


def original_of(number: int, look_up: Callable[[int], Citation | None]) -> Citation | None:
    """The issue itself, unless it is a duplicate. None if it was thrown out."""
    duplicate = citation = look_up(number)
    for _ in range(_MOST_HOPS):
        if citation and citation.original:
            citation = look_up(citation.original)
    if not (duplicate and citation) or citation.is_thrown_out:
        return None
    if citation.original:  # The chain of duplicates is too long, or is a circle.
        return None
    if citation is duplicate:
        return citation
    # The project tracks the error there, whether or not anyone has replied, and in whichever words.
    return replace(citation, is_tracked=citation.is_open, wording=duplicate.wording)


def _unless_expired(solution: Solution | None, moment: datetime) -> Solution | None:
    return None if solution and solution.expires_at and solution.expires_at < moment else solution


def _solution(thread: EarlierThread, position: int | None) -> Solution | None:
    if position is None:
        return None
    issue = thread.issue
    reply = thread.issue.comments[position]
    has_address = reply.id > 0 and _ADDRESS.fullmatch(issue.url)
    judgement = thread.judgements[position]
    return Solution(
        position=position,
        score=judgement.score,
        url=f"{issue.url}#issuecomment-{reply.id}" if has_address else "",
        quotation=brief_reply(reply, issue) if thread.role_of(reply) is Role.WRITE else "",
        is_maintainers=thread.is_maintainers(reply),
        expires_at=reply.created_at + _TIME_TO_UPDATE if reply.created_at and judgement.only_says_to_update else None,
    )
