"""Tell which of many patterns may match a text, from the plain words in them.

Trying hundreds of patterns on every text is slow, and so is compiling them all for one text. But nearly every pattern
needs some words to be there, and one pass over a text finds all of those that it holds.

Internal.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

Choice = Sequence[str]  # A text must hold one of these words.
Needs = Sequence[Choice]  # A text must satisfy each of these.

_SHORTEST_WORD = 2
_LONGEST_WORD = 24  # More would rule out nothing more, and let many words end at one place of a text.
_MOST_SPELLINGS = 16  # Of one stretch of a pattern.
_MOST_WORDS_IN_A_TABLE = 600  # A table is twice as quick to use, and ten times as slow to build.
_FLAGS = r"\(\?[A-Za-z-]{0,9}"
_COUNT = r"\{[\d,]{1,20}\}"
_LETTER = r"(?:[^\\.^$*+?{}()\[\]|\n]|\\[!-/:-@\[-`{-~])"
_TOKEN = re.compile(
    rf"(?P<word>(?:(?:{_LETTER}|\^|\\b)(?![?*{{])){{1,200}})|(?P<maybe>{_LETTER}\?)"
    rf"|{_FLAGS}\)|(?P<open>{_FLAGS}:|\((?:\?P?<\w{{1,99}}>)?)|(?P<repeated>\)(?=[*{{]))|(?P<close>\)\??)|(?P<or>\|)"
    rf"|\\.|\[\^?+\]?+(?:\\.|[^\]\\]){{0,400}}+\]|(?P<unreadable>\[)|{_COUNT}|.",
    re.DOTALL,
)
_SIGN = re.compile(r"\\b|\\(.)|(\^)")
_LINE_STARTS = re.compile("\n\n+")  # `^^` asks for no more than `^`.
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
        text, likely = "\n" + text.casefold(), self._always.copy()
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
    groups = [[_Branch()]]  # The alternatives of each group that is open.
    for token in _TOKEN.finditer(pattern):
        match token.lastgroup:
            case "word":
                groups[-1][-1].extend([_spelt(token[0])])
            case "maybe":
                groups[-1][-1].extend([_spelt(token[0][:-1]), ""])
            case "or":
                groups[-1].append(_Branch())
            case "open":
                groups.append([_Branch()])
            case "close":
                alternatives = groups.pop()
                groups[-1][-1].add_group(alternatives, is_optional=token[0] == ")?")
            case "repeated":
                groups.pop()
            case "unreadable":
                return [[]]
            case _:
                groups[-1][-1].interrupt()
    return [branch.rarest_first() for branch in groups[0]]


@dataclass
class _Branch:
    """One alternative of a pattern. Its plain parts are joined, since `cuda error` is far rarer than either word."""

    needs: list[Choice] = field(default_factory=list)
    spellings: Choice = ("",)  # Of the plain stretch that is being read.
    is_plain: bool = True  # So far, it is that one stretch.

    def extend(self, endings: Choice) -> None:
        if len(self.spellings) * len(endings) > _MOST_SPELLINGS or min(map(len, self.spellings)) >= _LONGEST_WORD:
            self.interrupt()
        self.spellings = [(start + ending)[:_LONGEST_WORD] for start in self.spellings for ending in endings]

    def add_group(self, alternatives: list["_Branch"], is_optional: bool) -> None:
        if all(one.is_plain for one in alternatives):
            self.extend([word for one in alternatives for word in one.spellings] + [""] * is_optional)
            return
        self.interrupt()
        if not is_optional and all(needs := [one.rarest_first() for one in alternatives]):
            self.needs.append([word for rarest, *_ in needs for word in rarest])

    def interrupt(self) -> None:
        words = list(dict.fromkeys(_LINE_STARTS.sub("\n", word) for word in self.spellings))
        if min(map(len, words)) >= _SHORTEST_WORD:
            self.needs.append(words)
        self.spellings, self.is_plain = ("",), False

    def rarest_first(self) -> Needs:
        self.interrupt()
        return sorted(self.needs, key=_rarity, reverse=True)


def _spelt(literal: str) -> str:
    """The start of a line is spelt as the line break before it."""
    return _SIGN.sub(lambda sign: "\n" if sign[2] else sign[1] or "", literal).casefold()


def _rarity(choice: Choice) -> int:
    """A longer word is rarer, but most reports say `error`."""
    return min(len(word.replace("error", "e")) for word in choice)
