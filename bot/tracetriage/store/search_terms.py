"""What someone has typed into the console's search. The report's search.js reads a search in the same way."""

import re
from dataclasses import dataclass
from typing import Self

_TERM = re.compile(
    r"""
      ["“] (?P<phrase> [^"“”]{1,200} ) ["”]
    | (?P<word> [^\s,，]{1,200} )
    """,
    re.VERBOSE,
)
_REFERENCE = re.compile(
    r"""
    (?:
        (?: \S{0,200}/ )? (?P<in_address> [\w.-]{1,100}/[\w.-]{1,100} ) /issues/  # An address,
      | (?P<before_sign> [\w.-]{1,100}/[\w.-]{1,100} )? \#                        # or `owner/repo#7`, or `#7`.
    )
    (?P<number> [0-9]{1,17} ) (?: [/?\#] \S{0,200} )?
    """,
    re.VERBOSE,
)
_PUNCTUATION = "\"'`“”‘’«»()[]<>.:;!?"


@dataclass(frozen=True)
class SearchTerms:
    words: tuple[str, ...]  # Case-folded. An issue's text must hold each.
    numbers: frozenset[int]  # These issues fit, whatever their text.
    has_references: bool  # Such as `#7`. Then no other issue fits.

    @classmethod
    def read(cls, typed: str, repo: str) -> Self:
        """A reference to an issue of another repository than `repo` finds nothing."""
        words = []
        numbers = set()
        has_references = False
        for term in _TERM.finditer(typed.casefold()):
            word = term["phrase"] or term["word"].strip(_PUNCTUATION)
            reference = _REFERENCE.fullmatch(word)
            if reference:
                has_references = True
                if (reference["in_address"] or reference["before_sign"]) in (None, repo.casefold()):
                    numbers.add(int(reference["number"]))
            elif word:
                words.append(" ".join(word.split()))
        if all(word.isdecimal() for word in words):  # A bare `7` is a number, or a piece of text.
            numbers.update(map(int, words))
        if not (words or has_references):
            words = typed.split()  # Nothing but punctuation.
        return cls(tuple(words), frozenset(numbers), has_references)

    def fit(self, number: int, text: str) -> bool:
        if number in self.numbers:
            return True
        folded = text.casefold()
        return not self.has_references and all(word in folded or word == str(number) for word in self.words)
