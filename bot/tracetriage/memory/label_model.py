"""A repository's labels as logistic regressions over hashed words. `label_fitting` fits them.

An issue is seen in a few views, each a set of terms. Terms are checksums, so neither the index nor a model holds a word
for this. There is no IDF: common words, as of a template, tell much about the kind of an issue.
"""

from __future__ import annotations

import re
import zlib
from array import array
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from tracetriage.issues.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.memory.traits import opening_of, words_of
from tracetriage.parse.report import Report
from tracetriage.text.masking import mask

if TYPE_CHECKING:
    from numpy.typing import NDArray

SURE = 0.75  # The chance from which an issue's likeliest label is given. Most guesses above it are far above it.
_SURE_OF_ANOTHER = 0.9  # The first label sorts an issue. Another adds less, and is as annoying when wrong.
_LEAST_FAMILIAR = 1.4  # Each view adds the share of its terms that the model knows. Most issues reach 2 to 4.

_LONGEST_TITLE = 256  # GitHub's limit, as is the next.
_LONGEST_BODY = 65_536
_LETTERS_TOGETHER = 4
_START_OF_LINE = 6  # Tokens.
_START_OF_CHOICE = 4  # Words.
_MOST_OF_BODY = 1_000  # Distinct terms. With the next two, this bounds what is stored of an issue.
_MOST_LINES = 200
_MOST_CHOICES = 50
_VIEW_SHIFT = 29

_TOKEN = re.compile(r"\w+|[^\w\s]+")
_TICK = re.compile(r"\s*[-*] ?\[ ?[xX] ?\] ?(.{1,100})")
_TAG = re.compile(
    r"""
      \W{0,4} \[ ([^\]]{1,30}) \]   # "[Bug] It stops",
    | ([\w ]{1,25}) :               # or "Bug: it stops".
    """,
    re.VERBOSE,
)


class _View(IntEnum):
    """The top bits of a term. They are stored, so a view that changes takes a new number, and 3 stays unused."""

    TITLE = 0
    LETTERS = 1  # Of the title, for other spellings and languages.
    OPENING = 2  # The reporter's own words, without logs.
    CHOICES = 4  # Ticked boxes, and the title's tag.
    BODY = 5  # As it was written, with its markup and logs.
    LINES = 6  # How each starts, which shows the form or template and the answers to it.


_IS_A_VIEW = [number in set(_View) for number in range(2 ** (32 - _VIEW_SHIFT))]


class Example(NamedTuple):
    number: int
    title: str  # Masked, as is the opening.
    opening: str
    cues: Sequence[int]  # The terms that cannot be had from those two.
    labels: Collection[str] = ()
    unknown: Collection[str] = ()  # The bot gave these, so nobody has said whether they fit.


@dataclass(frozen=True)
class Figures:
    """How a label fared in its trial on newer issues."""

    label: str
    examples: int
    given: int = 0  # By people.
    applied: int = 0
    right: int = 0
    rivals: Sequence[str] = ()  # The labels that people give in its place, and hardly ever beside it.
    objection: str | None = None  # Why it is not used.

    @property
    def is_used(self) -> bool:
        return self.objection is None

    @property
    def use(self) -> str:
        return "yes" if self.is_used else f"no: {self.objection}"

    @property
    def precision(self) -> float | None:
        return self.right / self.applied if self.applied else None

    @property
    def recall(self) -> float | None:
        return self.right / self.given if self.given else None

    def as_json(self) -> dict[str, Any]:
        names = ("label", "is_used", "objection", "precision", "recall", "examples", "given", "applied", "right")
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class LabelGuess:
    label: str
    score: float  # The chance that people would give it.
    is_sure: bool
    rivals: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Model:
    figures: Sequence[Figures]  # One for each column of the weights.
    vocabulary: NDArray[Any]  # Sorted. One term for each row of the weights.
    weights: NDArray[Any]
    intercepts: NDArray[Any]

    def guesses(self, example: Example) -> list[LabelGuess]:
        """The best first."""
        rows, values = vector_of(terms_in(example), self.vocabulary)
        chances = chance_of(values @ self.weights[rows] + self.intercepts)
        is_used = [label.is_used for label in self.figures]
        # An issue that is like no other would get the commonest label, only for being that.
        is_familiar = (values**2).sum() >= _LEAST_FAMILIAR
        sure = are_sure(chances * is_used) & is_familiar
        guesses = [
            LabelGuess(label.label, chance, is_sure, label.rivals)
            for label, chance, is_sure in zip(self.figures, chances.tolist(), sure.tolist(), strict=True)
        ]
        return sorted(guesses, key=lambda guess: -guess.score)


def are_sure(chances: NDArray[Any]) -> NDArray[Any]:
    """Which labels to give. The last axis of `chances` has an issue's labels."""
    import numpy as np

    is_likeliest = chances == chances.max(axis=-1, keepdims=True)
    return chances >= np.where(is_likeliest, SURE, _SURE_OF_ANOTHER)


def chance_of(log_odds: NDArray[Any]) -> NDArray[Any]:
    """The logistic function, in a form that cannot overflow."""
    import numpy as np

    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def example_of(issue: Issue, report: Report) -> Example:
    """`report` is of the opening post."""
    labels = () if is_thrown_out(issue) else issue.labels
    cues = array("I", cues_of(issue, report))  # A ninth of a list's size, and a whole tracker's are held at once.
    return Example(issue.number or 0, mask(report.title), opening_of(report), cues, labels)


def cues_of(issue: Issue, report: Report) -> list[int]:
    """The terms of the views that need the whole body. The index keeps them, since it does not keep the body."""
    body = mask(issue.body[:_LONGEST_BODY]).lower()
    lines = list(filter(str.strip, body.splitlines()))
    starts = (" ".join(_TOKEN.findall(line)[:_START_OF_LINE]) for line in lines)
    return [
        *_terms(_View.CHOICES, _choices_in(mask(report.title), lines), _MOST_CHOICES),
        *_terms(_View.BODY, _with_pairs(_TOKEN.findall(body)), _MOST_OF_BODY),
        *_terms(_View.LINES, starts, _MOST_LINES),
    ]


def terms_in(example: Example) -> NDArray[Any]:
    """Those of every view, sorted."""
    import numpy as np

    title = f" {example.title[:_LONGEST_TITLE].lower()} "
    title_words = ["^", *words_of(title)]  # The pair with "^" marks the first word.
    if "?" in title:
        title_words.append("?")
    letters = (title[end - _LETTERS_TOGETHER : end] for end in range(_LETTERS_TOGETHER, len(title) + 1))
    terms = [
        *_terms(_View.TITLE, _with_pairs(title_words)),
        *_terms(_View.LETTERS, letters),
        *_terms(_View.OPENING, _with_pairs(words_of(example.opening))),
        *example.cues,
    ]
    distinct = np.unique(np.array(terms, np.uint32))
    is_current = np.take(_IS_A_VIEW, distinct >> _VIEW_SHIFT)  # An index can hold an older release's view.
    return distinct.compress(is_current)


def vector_of(terms: NDArray[Any], vocabulary: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The positions of the terms that are in the vocabulary, and their values.

    Each view has length 1, so that a long text cannot drown a ticked box. Unknown terms count towards that length, or
    one familiar word would decide an issue about something else.
    """
    import numpy as np

    views = terms >> _VIEW_SHIFT
    values = 1 / np.sqrt(np.bincount(views)[views], dtype=np.float32)
    positions = vocabulary.searchsorted(terms).clip(max=len(vocabulary) - 1).astype(np.int32)
    is_known = vocabulary[positions] == terms
    return positions[is_known], values[is_known]


def _choices_in(title: str, lines: Iterable[str]) -> Iterator[str]:
    tag = _TAG.match(title)
    if tag:
        yield f"tag {(tag[1] or tag[2]).lower()}"
    for tick in filter(None, map(_TICK.match, lines)):
        yield f"ticked {' '.join(words_of(tick[1])[:_START_OF_CHOICE])}"


def _with_pairs(words: Sequence[str]) -> Iterator[str]:
    """Each word, and after it the pair that it ends."""
    yield from words[:1]
    for before, word in pairwise(words):
        yield word
        yield f"{before} {word}"


def _terms(view: _View, texts: Iterable[str], most: int | None = None) -> list[int]:
    """Checksums of the first distinct texts, with the view in their top bits."""
    top = view << _VIEW_SHIFT
    distinct = islice(dict.fromkeys(texts), most)
    return [top | zlib.crc32(text.encode(errors="replace")) >> (32 - _VIEW_SHIFT) for text in distinct]
