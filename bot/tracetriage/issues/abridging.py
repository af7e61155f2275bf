"""The limits on how much of a thread is read, and what is kept of one that passes them.

Anyone can add comments without end. So people take turns: everyone's newest comment is kept before anyone's second
newest, and a flood pushes out only its own writer's words.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tracetriage.issues.issue import Account, Comment, Issue

MOST_COMMENTS = 200
MOST_CHARACTERS = 400_000  # Of all the comments together.
MOST_COMMANDERS = 10  # People who address the bot. Each costs a request for their role.

_MARKER = "<!-- tracetriage"
_COMMAND = re.compile(r"/(?i:triage)")
_RULING = re.compile(r"/(?i:triage\s++(?:wrong|as))")


class _Precedence(NamedTuple):
    """The lowest is kept first."""

    turn: int  # How many newer comments of this sort its writer has.
    is_strangers: bool
    cannot_overrule: bool
    age: int


def abridged(issue: Issue) -> Issue:
    """The issue itself, if it is within the limits."""
    if _is_within_limits(issue.comments):
        return issue
    chosen = _choose(issue)
    kept = [comment for position, comment in enumerate(issue.comments) if position in chosen]
    dropped = [comment for position, comment in enumerate(issue.comments) if position not in chosen]
    return replace(
        issue,
        comments=tuple(kept),
        skipped_comments=issue.skipped_comments + len(dropped),
        may_hide_rulings=issue.may_hide_rulings or _may_hide_rulings(issue, kept, dropped),
    )


def within_characters(issues: Sequence[Issue], most: int) -> list[Issue]:
    """The longest bodies lose their middles, until all of them together have at most so many characters."""
    lengths = sorted(len(issue.body) for issue in issues)
    left = most
    for position, length in enumerate(lengths):
        share = left // (len(lengths) - position)
        if length > share:
            return [replace(issue, body=_ends_of(issue.body, share)) for issue in issues]
        left -= length
    return list(issues)


def _ends_of(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    half = (most - 1) // 2
    return f"{text[:half]}\n{text[len(text) - half :]}"


def _is_within_limits(comments: Sequence[Comment]) -> bool:
    if len(comments) > MOST_COMMENTS or sum(len(comment.body) for comment in comments) > MOST_CHARACTERS:
        return False
    if len(comments) <= MOST_COMMANDERS:
        return True
    return len({comment.author for comment in comments if _is_commanders(comment)}) <= MOST_COMMANDERS


def _choose(issue: Issue) -> set[int]:
    """The positions of the comments to keep."""
    ranks = _ranks(issue)
    chosen: set[int] = set()
    commanders: set[Account | None] = set()
    room = MOST_CHARACTERS
    for position in sorted(ranks, key=ranks.__getitem__):
        comment = issue.comments[position]
        if len(comment.body) > room:
            continue
        if _is_commanders(comment):
            if len(commanders) == MOST_COMMANDERS and comment.author not in commanders:
                continue
            commanders.add(comment.author)
        chosen.add(position)
        room -= len(comment.body)
        if len(chosen) == MOST_COMMENTS:
            break
    return chosen


def _ranks(issue: Issue) -> dict[int, _Precedence]:
    """Each comment's precedence, by its position in the thread."""
    turns: Counter[tuple[Account | None, bool, bool]] = Counter()
    ranks = {}
    for age, comment in enumerate(reversed(issue.comments)):
        may_overrule = _may_overrule(comment)
        sort = comment.author, may_overrule, _addresses_us(comment)
        is_known = comment.is_insiders or comment.author == issue.author or (comment.is_bots and may_overrule)
        position = len(issue.comments) - 1 - age
        ranks[position] = _Precedence(turns[sort], is_strangers=not is_known, cannot_overrule=not may_overrule, age=age)
        turns[sort] += 1
    ranks[0] = ranks[0]._replace(turn=0)  # The first comment often completes the opening post.
    return ranks


def _may_hide_rulings(issue: Issue, kept: Sequence[Comment], dropped: Sequence[Comment]) -> bool:
    """Whether someone lost all their rulings, or all their replies. Anyone counts: a maintainer may wear no badge."""
    lost_overrulers = _overrulers(dropped) - _overrulers(kept)
    lost_repliers = _repliers(dropped) - _repliers(kept) - {issue.author}
    return bool(lost_overrulers or lost_repliers)


def _overrulers(comments: Sequence[Comment]) -> set[tuple[Account | None, bool]]:
    """Who may have overruled us, and whether by a comment of our own kind. The newest of either kind decides."""
    return {(comment.author, comment.body.startswith(_MARKER)) for comment in comments if _may_overrule(comment)}


def _repliers(comments: Sequence[Comment]) -> set[Account]:
    people = (comment for comment in comments if not comment.is_bots)
    return {comment.author for comment in people if comment.author and not _is_a_bare_command(comment)}


def _is_a_bare_command(comment: Comment) -> bool:
    return _COMMAND.match(comment.body) is not None and "\n" not in comment.body.rstrip()


def _is_commanders(comment: Comment) -> bool:
    return not comment.is_bots and _addresses_us(comment)


# These two only look for the words. Parsing each comment of a flood is the cost that the limits are there to save.


def _addresses_us(comment: Comment) -> bool:
    return comment.body.startswith(_MARKER) or _COMMAND.search(comment.body) is not None


def _may_overrule(comment: Comment) -> bool:
    return comment.body.startswith(_MARKER) or _RULING.search(comment.body) is not None
