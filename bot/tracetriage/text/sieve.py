"""Tell which of many patterns may match a text, from the plain words in them.

Trying hundreds of patterns on every text is slow. But nearly every pattern needs some words to be there, and RE2's
filter finds all of those that a text holds in one pass.
"""

from collections.abc import Iterable

import re2

_PATTERNS_PER_FILTER = 200  # With many more, a filter's automaton outgrows RE2's cache and is rebuilt again and again.

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False
_OPTIONS.never_capture = True


class Sieve:
    def __init__(self, patterns: Iterable[str]) -> None:
        every = list(patterns)
        self._filters: dict[int, re2.Filter] = {}  # By the position of each one's first pattern.
        self._unfiltered: list[int] = []
        for start in range(0, len(every), _PATTERNS_PER_FILTER):
            group = every[start : start + _PATTERNS_PER_FILTER]
            try:
                self._filters[start] = _filter_for(group)
            except re2.error:  # A filter's memory is fixed, and a repository's longest patterns can hold more words.
                self._unfiltered.extend(range(start, start + len(group)))

    def candidates(self, text: str) -> list[int]:
        """The positions of the patterns that may match, in order. No other does, in any case of letters."""
        encoded = text.encode()
        positions = self._unfiltered.copy()
        for start, group in self._filters.items():
            for offset in group.Match(encoded) or ():
                positions.append(start + offset)
        return sorted(positions)


def _filter_for(patterns: Iterable[str]) -> re2.Filter:
    group = re2.Filter()
    for pattern in patterns:
        group.Add(f"(?m){pattern}", _OPTIONS)
    group.Compile()
    return group
