"""What takes the place of an index where there is none: the words to search a tracker for, and a sample of it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tracetriage.memory.citations import wording_of
from tracetriage.memory.traits import Traits
from tracetriage.parse.report import Report

_MOST_WORDS = 4  # An issue must have them all, so more would miss the reports that are worded a little otherwise.
_WORD = re.compile(r"[^\W\d_][\w.]{2,39}")
_PUNCTUATION = "'\"`()[],.:;!?"


def search_words(report: Report) -> list[str]:
    """The longest words of the error's normalised and masked message. If it has none, the exception's name.

    Each is a whole word as it was pasted, since a search finds no part of one.
    """
    if not report.error:
        return []
    words = _words_in(wording_of(report)) or _words_in(report.error.name)
    return sorted(words, key=len, reverse=True)[:_MOST_WORDS]


def _words_in(text: str) -> list[str]:
    words = (word.strip(_PUNCTUATION) for word in text.lower().split())
    return list(dict.fromkeys(word for word in words if _WORD.fullmatch(word)))


@dataclass(frozen=True)
class Sample:
    """A tracker's newest issues, which tell its common terms from its rare ones.

    The results of a search cannot: all of them have the error's words, so those would seem to be the commonest.
    """

    numbers: range = range(0)  # That it covers. Pull requests have some of them.
    issues: Sequence[Traits] = ()  # Without those that the search found, since all of their kind are known.

    def unseen(self, terms: Collection[str], numbers: range) -> dict[str, int]:
        """About how many issues have each term, of those with these numbers that the sample does not cover."""
        if not self.numbers:
            return {}
        uncovered = sum(number > 0 and number not in self.numbers for number in numbers)
        counts = Counter(term for issue in self.issues for term in issue.terms.intersection(terms))
        # A term that the sample has once is most likely rare, so each first sighting does not count.
        return {term: round((count - 1) * uncovered / len(self.numbers)) for term, count in counts.items()}
