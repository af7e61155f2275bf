"""Tell which of many patterns may match a text, from the plain words in them.

Trying hundreds of patterns on every text is slow, and so is compiling them all for one text. But nearly every pattern
needs some words to be there, and one pass over a text finds all of those that it holds.

Internal.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

Choice = Sequence[str]  # A text must hold one of these words.
Needs = Sequence[Choice]  # A text must satisfy each of these.

_SHORTEST_WORD = 2
_LONGEST_WORD = 24  # More would rule out nothing more, and let many words end at one place of a text.
_MOST_WORDS_IN_A_TABLE = 400  # A table is twice as quick to use, and ten times as slow to build.
_FLAGS = r"\(\?[A-Za-z-]{0,9}"
_COUNT = r"\{[\d,]{1,20}\}"
_TOKEN = re.compile(
    r"(?P<word>(?:(?:[^\\.^$*+?{}()\[\]|]|\\[!-/:-@\[-`{-~])(?![?*{])){1,200})"
    rf"|{_FLAGS}\)|(?P<open>{_FLAGS}:|\((?:\?P?<\w{{1,99}}>)?)|(?P<optional>\)(?=[?*{{]))|(?P<close>\))|(?P<or>\|)"
    rf"|\\.|\[\^?+\]?+(?:\\.|[^\]\\]){{0,400}}+\]|(?P<unreadable>\[)|{_COUNT}|.",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\(.)")
# Codes of characters, quoted text, named classes, long names, and a repetition that reaches back over flags.
_HARD_TO_READ = re.compile(rf"\\[pPQx\d]|\[:\^?[a-z]{{1,9}}:\]|<\w{{100}}|{_FLAGS}\)[?*{{]|\(\?[A-Za-z-]{{10}}")


class Sieve:
    def __init__(self, patterns: Iterable[str], known: Mapping[str, Sequence[Needs]] | None = None) -> None:
        """`known` has the `required_words` of patterns that were read earlier."""
        self._always: set[int] = set()
        self._by_word: dict[str, list[tuple[int, Needs]]] = defaultdict(list)  # Each alternative, by its rarest choice.
        for index, pattern in enumerate(patterns):
            for needs in (known and known.get(pattern)) or required_words(pattern):
                for word in needs[0] if needs else ():
                    self._by_word[word].append((index, needs[1:]))
                if not needs:
                    self._always.add(index)
        table = Implementation.DFA if len(self._by_word) <= _MOST_WORDS_IN_A_TABLE else None
        self._automaton = AhoCorasick(self._by_word, store_patterns=True, implementation=table)

    def candidates(self, text: str) -> list[int]:
        """The positions of the patterns that may match, in order. No other does, in any case of letters."""
        text, likely = text.casefold(), self._always.copy()
        holds = text.__contains__
        for word in set(self._automaton.find_matches_as_strings(text, overlapping=True)):
            for index, others in self._by_word[word]:
                for choice in others:
                    if not any(map(holds, choice)):
                        break
                else:
                    likely.add(index)
        return sorted(likely)


@lru_cache(maxsize=8192)
def required_words(pattern: str) -> Sequence[Needs]:
    """What each of the pattern's alternatives needs of a case-folded text, with the rarest choice first."""
    if _HARD_TO_READ.search(pattern):
        return [[]]
    groups: list[list[list[Choice]]] = [[[]]]  # The alternatives of each group that is open.
    for token in _TOKEN.finditer(pattern):
        match token.lastgroup:
            case "word":
                groups[-1][-1] += _needs_of(token[0])
            case "or":
                groups[-1].append([])
            case "open":
                groups.append([[]])
            case "optional":
                groups.pop()
            case "close":
                if all(alternatives := groups.pop()):
                    groups[-1][-1].append([word for needs in alternatives for word in max(needs, key=_rarity)])
            case "unreadable":
                return [[]]
    return [sorted(needs, key=_rarity, reverse=True) for needs in groups[0]]


def _needs_of(literal: str) -> Needs:
    word = (_ESCAPE.sub(r"\1", literal) if "\\" in literal else literal).casefold()
    return [[word[:_LONGEST_WORD]]] if len(word) >= _SHORTEST_WORD else []


def _rarity(choice: Choice) -> int:
    return min(map(len, choice))
