"""Name an error by the known text that it most resembles.

A text is an error's line. A second line may name the functions of its innermost frames. The words give a
similarity, which the exception's class and those functions then raise or lower. model/README.md has the method.

It is plain Python, because importing NumPy or scikit-learn would take longer than classifying an issue.
"""

import math
import re
import sys
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, repeat
from typing import Any, Self

from tracetriage.config.catalogue import Thresholds
from tracetriage.report.types import Traceback

NONE = "none"
_ONLY_THERE = "!"  # Among a known text's functions: elsewhere, its words mean nothing.
_FEWEST_CHARACTERS = 13  # Fewer say something only together with their class.
_MOST_CHARACTERS = 120
_OPENING_CHARACTERS = 45
_INNERMOST_FRAMES = 3
_FAINTEST = 0.3
_TIE = 0.001
_STEPS = 8  # Weights are counted in eighths. A text's then add up to less than 2 ** 15, as packing needs.
_COLUMNS_KEPT = 4_096
_WEIGHTS_KEPT = 20_000
_CONTAINMENT = 1.3  # At 1 this is a cosine. At 2 it asks only how much of the known text the error holds.
_OTHER_CLASS = 0.9
_OTHER_FRAMES = 0.95
_SAME_FRAMES = 0.2
_VARYING = re.compile(r"(?<!\S)\S*[/\\]\S*[/\\]\S*|0x[0-9a-f]+|[0-9a-f]{12,64}|\d+")
_SENTENCE_END = re.compile(r"[.!] ")
_PUNCTUATION = re.compile(r"[\W_]+")
_LEAD = re.compile(r"^\W*(?:(?:bug|usage|question|issue|help)\W+)?(?:(?:\w+\.)*(\w*(?:error|exception))(?::|$))?")
_NAMING_ERRORS = frozenset(
    f"{kind}error" for kind in ("attribute", "key", "type", "name", "unboundlocal", "import", "modulenotfound")
)
_QUOTED_NAME = re.compile(r"'([a-z_][\w.]{0,80})'")
_WORD = re.compile(r"\w(?:[\w.]{0,80}\w)?")
_PLUMBING = frozenset(("", "module", "main", "run", "init", "call", "call_impl", "wrapper", "forward", "listcomp"))


@dataclass(frozen=True)
class Features:
    name: str
    analyzer: str
    sizes: tuple[int, int]


FEATURES = Features("character 4-grams", "char_wb", (4, 4))
ALTERNATIVES = (
    Features("character 3-grams", "char_wb", (3, 3)),
    Features("character 3-5-grams", "char_wb", (3, 5)),
    Features("words", "word", (1, 1)),
)


@dataclass(frozen=True)
class Guess:
    answer: str
    similarity: float
    margin: float  # The lead over the next answer, as a share of the greatest lead that it could have had.

    @classmethod
    def among(cls, similarities: Mapping[str, float]) -> Self:
        ranked = sorted(similarities.items(), key=lambda pair: (-pair[1], pair[0]))
        (answer, best), (_, second), *_ = *ranked, (NONE, 0), (NONE, 0)
        return cls(answer, best, (best - second) / (1 - second) if best > second + _TIE else 0)

    def passes(self, thresholds: Thresholds) -> bool:
        return self.answer != NONE and self.similarity >= thresholds.similarity and self.margin >= thresholds.margin


class TextModel:
    def __init__(
        self, texts: Sequence[tuple[str, str]], features: Features = FEATURES, weighed_by: "TextModel | None" = None
    ) -> None:
        """A few texts cannot tell which words are rare, so they may be weighed by a larger model.

        They also have few rivals to protect them. There, a missing class counts as much as a different one.
        """
        self._features = features
        self._known: list[tuple[str, str, list[str], bool]] = []  # Answer, class, functions, and whether it is short.
        self._holders: dict[str, list[int]] = {}  # The known texts that hold each gram.
        for answer, text in texts:
            name, functions = _circumstances(text)
            for form in _forms_of(text) or [name]:
                for gram in self._grams_in(form):
                    self._holders.setdefault(gram, []).append(len(self._known))
                self._known.append((answer, name, sorted(functions), len(form) < _FEWEST_CHARACTERS))
        self._corpus = weighed_by or self
        self._column = lru_cache(_COLUMNS_KEPT)(self._column_of)
        self._weight = lru_cache(_WEIGHTS_KEPT)(self._weight_of)
        totals = [0] * len(self._known)
        for gram, holders in self._holders.items():
            weight = self._corpus._weight(gram)
            for index in holders:
                totals[index] += weight
        self._lengths = [(total / _STEPS) ** (_CONTAINMENT / 2) or 1 for total in totals]

    def as_json(self) -> dict[str, Any]:
        return {"known": self._known, "holders": self._holders, "lengths": self._lengths}

    @classmethod
    def from_json(cls, fitted: Mapping[str, Any]) -> Self:
        model = cls(())
        model._known, model._holders, model._lengths = fitted["known"], fitted["holders"], fitted["lengths"]
        return model

    def guess(self, text: str) -> Guess:
        return Guess.among(self.similarities(text))

    def similarities(self, text: str) -> dict[str, float]:
        """To each answer's nearest text."""
        words, (name, functions), nearest = normalise(text), _circumstances(text), dict[str, float]()
        for index, similarity in self._by_words(words or name):
            answer, their_name, their_functions, is_short = self._known[index]
            needs_class = is_short or len(words) < _FEWEST_CHARACTERS
            is_there = not functions.isdisjoint(their_functions)
            if (needs_class and not (name and name == their_name)) or (_ONLY_THERE in their_functions and not is_there):
                continue
            if their_name and name != their_name and (name or self._corpus is not self):
                similarity *= _OTHER_CLASS
            if is_there:
                similarity += (1 - similarity) * _SAME_FRAMES
            elif functions:
                similarity *= _OTHER_FRAMES
            if similarity > nearest.get(answer, 0):
                nearest[answer] = similarity
        return nearest

    def _by_words(self, words: str) -> list[tuple[int, float]]:
        """The known texts that are at all similar. What the model has never seen counts against a match."""
        if not (grams := self._grams_in(words)):
            return []
        scale = _STEPS * (sum(map(self._corpus._weight, grams)) / _STEPS) ** (1 - _CONTAINMENT / 2)
        shared = sum(map(self._column, filter(self._holders.__contains__, grams)))
        # Rounding the bars down lets through a few texts too many, and none too few.
        close = _reaching(shared, int(_FAINTEST * scale) * self._packed_lengths, len(self._known))
        similarities = ((index, weight / self._lengths[index] / scale) for index, weight in close)
        return [pair for pair in similarities if pair[1] > _FAINTEST]

    def _column_of(self, gram: str) -> int:
        """The gram's weight in each known text, packed."""
        return _packed(len(self._known), dict.fromkeys(self._holders[gram], self._corpus._weight(gram)).items())

    @cached_property
    def _packed_lengths(self) -> int:
        return _packed(len(self._known), enumerate(map(int, self._lengths)))

    def _weight_of(self, gram: str) -> int:
        """Inverse document frequency. A cosine would square it, which gives too much to a model's or a layer's name."""
        return round(_STEPS * (math.log((1 + len(self._known)) / (1 + len(self._holders.get(gram, ())))) + 1))

    def _grams_in(self, words: str) -> dict[str, None]:
        """In a fixed order, so that sums come out alike in every process."""
        if self._features.analyzer == "word":
            return dict.fromkeys(words.split())
        return dict.fromkeys(chain.from_iterable(map(_grams_of, words.split(), repeat(self._features.sizes))))


def with_frames(line: str, traceback: Traceback | None, only_there: bool = False) -> str:
    """An error as the model takes it."""
    frames = traceback.frames[-_INNERMOST_FRAMES:] if traceback else ()
    functions = [name for frame in frames if (name := frame.function.strip("_<>")) not in _PLUMBING]
    functions += [_ONLY_THERE] if only_there else []
    return f"{line}\n{' '.join(functions)}" if functions else line


def names_common_to(texts: Sequence[str]) -> set[str]:
    """Python words all its `KeyError`s and the like in one way, so it is the quoted names that tell them apart."""
    if not texts or any(_circumstances(text)[0] not in _NAMING_ERRORS for text in texts):
        return set()
    return set.intersection(*(set(_QUOTED_NAME.findall(_opening(text))) for text in texts))


def holds_names(text: str, names: set[str]) -> bool:
    return names <= set(_WORD.findall(_opening(text)))


def normalise(text: str) -> str:
    text = _LEAD.sub("", _opening(text))
    return _PUNCTUATION.sub(" ", _VARYING.sub(" ", text)).strip()[:_MOST_CHARACTERS]


def _opening(text: str) -> str:
    return text[: _MOST_CHARACTERS * 3].partition("\n")[0].lower()


def _circumstances(text: str) -> tuple[str, set[str]]:
    lead = _LEAD.match(_opening(text))
    name = lead[1] if lead and lead[1] not in (None, "error") else ""
    return name, set(text.partition("\n")[2].split())


@lru_cache(maxsize=20_000)
def _grams_of(word: str, bounds: tuple[int, int]) -> list[str]:
    padded, sizes = f" {word} ", range(bounds[0], bounds[1] + 1)
    return [padded[start : start + size] for size in sizes for start in range(max(1, len(padded) - size + 1))]


def _forms_of(text: str) -> list[str]:
    """A title often holds only the opening of a long message, and what follows its first sentence varies."""
    whole, sentence = normalise(text), normalise(_SENTENCE_END.split(text, maxsplit=1)[0])
    forms = [whole, sentence if len(sentence) > _OPENING_CHARACTERS / 2 else ""]
    if len(whole) > 1.5 * _OPENING_CHARACTERS:
        forms.append(whole[:_OPENING_CHARACTERS].rpartition(" ")[0])
    return list(dict.fromkeys(filter(None, forms)))


# A vector is packed into one integer, 16 bits to a number. Python then adds or scales all of its numbers in one step.


def _packed(size: int, numbers: Iterable[tuple[int, int]]) -> int:
    vector = array("H", bytes(2 * size))
    for index, number in numbers:
        vector[index] = number
    return int.from_bytes(vector, sys.byteorder)


def _reaching(packed: int, bars: int, size: int) -> Iterator[tuple[int, int]]:
    """The numbers that are no lower than their bars, each after its index."""
    vector = memoryview(packed.to_bytes(2 * size, sys.byteorder)).cast("H")
    tops = _top_bits(size)
    kept = ((tops + packed - bars) & tops).to_bytes(2 * size, sys.byteorder)  # A higher bar borrows the top bit.
    return ((index := found.start() // 2, vector[index]) for found in re.finditer(b"\x80", kept))


@lru_cache(maxsize=64)
def _top_bits(size: int) -> int:
    return int.from_bytes(array("H", [1 << 15]) * size, sys.byteorder)
