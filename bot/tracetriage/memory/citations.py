"""What can be said of an earlier issue: its state, the reply that solved it, and the change that closed it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tracetriage.diagnose.replies import Judgement, Kind, answer_among, judge
from tracetriage.issue import ClosingChange, Comment, Issue
from tracetriage.report.characters import clean_characters
from tracetriage.report.report import Report
from tracetriage.respond.commands import Verb, commands_in
from tracetriage.respond.comment import read_marker
from tracetriage.respond.quoting import excerpt

_MENTION = re.compile(r"(?:(?<![\w/&])#|\bGH-)(\d{1,18})\b|(?<![\w.-])([\w.-]+/[\w.-]+)(?:#|/issues/)(\d{1,18})\b")
_ADDRESS = re.compile(r"https?://[\w.:/-]{1,300}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Solution:
    """The reply that most likely solved an issue."""

    position: int  # In its thread, from 0.
    score: float
    url: str  # Empty where an export does not tell it.
    quotation: str  # One masked line. Empty unless its author has write access.


@dataclass(frozen=True, slots=True)
class Citation:
    """With only a number, its issue was not read."""

    number: int
    is_open: bool = False
    opened_at: datetime | None = None
    has_reply: bool = True
    solution: Solution | None = None
    closed_by: ClosingChange | None = None


# The earlier issues with this issue's error or, if it shows none, its question. The flag allows requests to GitHub.
FindEarlier = Callable[[Issue, Report, bool], Sequence[Citation]]


def is_the_owners(comment: Comment) -> bool:
    """Where no role is known. Of the associations, only the owner's implies write access."""
    return comment.association == "OWNER"


def citation_of(issue: Issue, has_write_access: Callable[[Comment], bool]) -> Citation:
    """Strangers post "fixes" that lead to malware, so their words get a link and no place in our comment."""
    replies = _without_echoes(judge(issue), issue)
    position = answer_among(replies)
    if position is not None and _is_forgotten(issue.comments[position:], has_write_access):
        position = None
    return Citation(
        number=issue.number or 0,
        is_open=issue.is_open,
        opened_at=issue.created_at,
        has_reply=issue.has_unread_comments or any(reply.is_real for reply in replies),
        solution=None if position is None else _solution(issue, position, replies[position], has_write_access),
    )


def mentioned_in(issue: Issue) -> set[int]:
    """The issues that people named in its thread before we did: "I will try #4" must not undo our comment."""
    said = (comment.body for comment in issue.comments if not (comment.is_bots or comment.body.startswith("<!--")))
    return _numbers_in((issue.title, issue.body, *said), issue.repo) - _cited_by_us(issue)


def _without_echoes(replies: Sequence[Judgement], issue: Issue) -> list[Judgement]:
    """A reporter's "#4 solved it" or "I tried #4" responds to our citation, and adds nothing to the issue cited."""
    cited = _cited_by_us(issue)

    def is_an_echo(comment: Comment) -> bool:
        return comment.author == issue.author and not cited.isdisjoint(_numbers_in([comment.body], issue.repo))

    return [replace(one, kind=Kind.CHATTER, score=0) if is_an_echo(one.comment) else one for one in replies]


def _cited_by_us(issue: Issue) -> set[int]:
    return _numbers_in((comment.body for comment in issue.comments if read_marker(comment.body)), issue.repo)


def _numbers_in(texts: Iterable[str], repo: str) -> set[int]:
    """In a code block, `#1` is a stack's frame."""
    found = (mention for text in texts for part in text.split("```")[::2] for mention in _MENTION.findall(part))
    return {int(plain or number) for plain, named, number in found if plain or named.lower() == repo.lower()}


def _is_forgotten(since_the_reply: Sequence[Comment], has_write_access: Callable[[Comment], bool]) -> bool:
    """Whoever says `/triage forget` does not want the answer passed on as a citation either."""
    given = [one for comment in since_the_reply for one in commands_in(comment) if one.verb.is_about_memory]
    last = next((one for one in reversed(given) if one.comment.is_insiders or has_write_access(one.comment)), None)
    return last is not None and last.verb is Verb.FORGET


def _solution(issue: Issue, position: int, reply: Judgement, has_write_access: Callable[[Comment], bool]) -> Solution:
    comment = reply.comment
    url = f"{issue.url}#issuecomment-{comment.id}" if comment.id > 0 and _ADDRESS.fullmatch(issue.url) else ""
    quotation = excerpt(clean_characters(reply.gist)) if has_write_access(comment) else ""
    return Solution(position, reply.score, url, quotation)
