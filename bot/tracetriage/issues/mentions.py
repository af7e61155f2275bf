"""The issues and the people that a thread names."""

import re
from collections.abc import Iterable

from tracetriage.issues.issue import Issue
from tracetriage.issues.marker import read_marker

_ISSUE = re.compile(
    r"""
      (?: (?<![\w/&])\# | \bGH- ) (\d{1,18}) \b                         # In the same repository.
    | (?<![\w.-]) ([\w.-]+/[\w.-]+) (?:\#|/issues/) (\d{1,18}) \b       # With its repository, or as an address.
    """,
    re.VERBOSE,
)
_PERSON = re.compile(r"(?<![\w/@])@([A-Za-z0-9][\w-]{0,38})", re.ASCII)


def mentioned_in(issue: Issue) -> set[int]:
    """The issues that people named in its thread, without those that our own comment cites.

    A reply such as "I will try #4" only repeats us, and must not make us withdraw the comment.
    """
    said = (comment.body for comment in issue.comments if not (comment.is_bots or comment.body.startswith("<!--")))
    return numbers_in((issue.title, issue.body, *said), issue.repo) - cited_by_us(issue)


def cited_by_us(issue: Issue) -> set[int]:
    return numbers_in((comment.body for comment in issue.comments if read_marker(comment.body)), issue.repo)


def numbers_in(texts: Iterable[str], repo: str) -> set[int]:
    """The issues of this repository that the texts name."""
    numbers = set()
    for text in texts:
        outside_code = text.split("```")[::2]  # In a code block, `#1` is a stack's frame.
        for part in outside_code:
            for bare_number, named_repo, number in _ISSUE.findall(part):
                if bare_number or named_repo.lower() == repo.lower():
                    numbers.add(int(bare_number or number))
    return numbers


def people_named_in(text: str) -> set[str]:
    return {login.lower() for login in _PERSON.findall(text)}
