"""GitHub's search for issues."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple
from urllib.parse import urlencode

from tracetriage.github.paging import PAGE_SIZE
from tracetriage.github.reader import Pages, as_timestamp
from tracetriage.issues.issue import Issue

_LONGEST_QUERY = 256  # Without its qualifiers.
_PLAIN_WORD = re.compile(r"[\w.]+")


class Hits(NamedTuple):
    issues: list[Issue]  # The best matches first, without their comments.
    is_complete: bool  # Or else GitHub ran out of time.


def search_issues(pages: Pages, words: Iterable[str], opened_by: datetime | None) -> Hits:
    """One page of the repository's issues that have all of these words, in their title, body or comments."""
    phrases = _as_phrases(words)
    if not phrases:
        return Hits([], is_complete=True)
    qualifiers = [f"repo:{pages.repo}", "is:issue"]
    if opened_by:
        qualifiers.append(f"created:<={as_timestamp(opened_by)}")
    query = urlencode({"q": " ".join([*qualifiers, *phrases]), "per_page": PAGE_SIZE})
    reply = pages.api.search(f"/search/issues?{query}")
    return Hits([pages.issue_in(record) for record in reply.get("items", ())], not reply.get("incomplete_results"))


def _as_phrases(words: Iterable[str]) -> list[str]:
    """As many as fit. The words are a stranger's: plain and in quotation marks, none is a qualifier or an operator."""
    phrases: list[str] = []
    for word in filter(_PLAIN_WORD.fullmatch, words):
        phrase = f'"{word}"'
        if len(" ".join([*phrases, phrase]).encode()) <= _LONGEST_QUERY:
            phrases.append(phrase)
    return phrases
