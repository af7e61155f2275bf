"""Learn a repository's labels from those that its people gave.

Each label gets a linear classifier over TF-IDF of the title, the reporter's opening words, the form's fields and the
project's frames. It is tried on the newer three quarters of the examples, each part by a classifier that saw only what
came before. It is used only above a score at which it was right nine times in ten there, and has not fallen off lately.

Terms are checksums, so a fitted model holds no word of an issue. Only fitting needs scikit-learn.
"""

from __future__ import annotations

import math
import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from tracetriage.diagnose.identity import is_own
from tracetriage.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.memory.recall import opening_of, words_of
from tracetriage.report.report import Report
from tracetriage.respond.quoting import mask

if TYPE_CHECKING:
    from numpy.typing import NDArray

FEWEST_EXAMPLES = 10
MOST_EXAMPLES = 10_000  # The newest. With the next limit, this bounds a fit's time and memory.
MOST_LABELS = 80  # The commonest.
WANTED_PRECISION = 0.9
FEWEST_RIGHT = 9  # It follows from the one wrong guess that every trial is charged.

_MARGINAL_PRECISION = 0.7  # A threshold goes no lower once the issues that this adds are right less often.
_LATEST_PRECISION = 0.8  # In the newest part alone, which is small enough to miss the mark by chance.
_LOWEST_THRESHOLD = -0.3
_LEAST_EVIDENCE = 0.15  # Being the commonest label is no reason to give it to an issue that is like no other.
_TRIALS = (2 / 8, 3 / 8, 4 / 8, 5 / 8, 6 / 8, 7 / 8, 1)
_HALF_LIFE = 0.4  # An example counts half after this share of the examples, since habits change.
_MOST_TERMS = 25_000  # Of each kind.
_MOST_LINES = 400
_LONGEST_VALUE = 60

_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TICK = re.compile(r"[-*] ?\[ ?[xX] ?\] ?(.{1,100})")
_HEADING = re.compile(r"#{1,6} (.{1,100})|\*\*([^*]{1,100})\*\*:?$")
_TAG = re.compile(r"\W{0,4}\[([^\]]{1,30})\]|([\w ]{1,25}):")


class _Kind(IntEnum):
    """A term's top bits. Each kind is normalised by itself, so that a long text cannot drown a ticked box."""

    TITLE = 0
    LETTERS = 1  # Of the title, for other spellings and languages.
    OPENING = 2
    SHAPE = 3  # The form's fields, and the error's class and place.
    CHOICE = 4  # Ticked boxes, and the title's tag.


_WEIGHTS = (0.7, 0.5, 1.0, 0.6, 0.6)
_KIND_SHIFT = 29


class Example(NamedTuple):
    number: int
    title: str  # Masked, as is the opening.
    opening: str
    cues: Sequence[int]  # The terms that cannot be had from those two.
    labels: Collection[str] = ()
    unknown: Collection[str] = ()  # The bot gave these, so nobody has said whether they fit.


@dataclass(frozen=True)
class Figures:
    """How a label fared in its trial: at its threshold, or else wherever it seemed likelier than not."""

    label: str
    examples: int
    given: int = 0  # By people.
    applied: int = 0
    right: int = 0
    threshold: float = 0
    rivals: Sequence[str] = ()  # The labels that people give in its place, and hardly ever beside it.
    objection: str | None = None  # Why it is not used.

    @property
    def is_used(self) -> bool:
        return self.objection is None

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
class Guess:
    label: str
    score: float  # From 0 to 1. It ranks, and is no probability.
    is_sure: bool
    rivals: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Model:
    figures: Sequence[Figures]  # One for each column of the weights.
    terms: NDArray[Any]  # Sorted.
    idf: NDArray[Any]
    weights: NDArray[Any]
    intercepts: NDArray[Any]
    rarest: float  # The IDF of a term that is not among these.

    def guesses(self, example: Example) -> list[Guess]:
        """The best first."""
        import numpy as np

        terms = np.fromiter(terms_of(example), np.uint32)
        at = self.terms.searchsorted(terms).clip(max=len(self.terms) - 1)
        is_known, kinds = self.terms[at] == terms, terms >> _KIND_SHIFT
        # New terms count towards the length, or one familiar word would decide an issue about something else.
        values = np.where(is_known, self.idf[at], self.rarest)
        values *= np.take(_WEIGHTS, kinds) / np.sqrt(np.bincount(kinds, values**2))[kinds]
        evidence = values[is_known] @ self.weights[at[is_known]]
        found = []
        for one, for_it, intercept in zip(self.figures, evidence.tolist(), self.intercepts.tolist(), strict=True):
            is_sure = one.is_used and for_it + intercept >= one.threshold and for_it > _LEAST_EVIDENCE
            found.append(Guess(one.label, (1 + math.tanh(1.5 * (for_it + intercept))) / 2, is_sure, one.rivals))
        return sorted(found, key=lambda guess: -guess.score)


def example_of(issue: Issue, report: Report) -> Example:
    """`report` is of the opening post."""
    labels = () if is_thrown_out(issue) else issue.labels
    return Example(issue.number or 0, mask(report.title), opening_of(report), cues_of(issue, report), labels)


def cues_of(issue: Issue, report: Report) -> list[int]:
    frames = (frame for frame in (report.error.frames if report.error else ()) if is_own(frame, issue.repo))
    places = (f"in {part}" for frame in frames for part in frame.path.split("/")[-3:])
    shape = [f"error {report.error.name}", "error", *places] if report.error else ["no error"]
    fields = list(_fields_of(issue.body))
    choices = [field for field in fields if field.startswith("ticked ")]
    if tag := _TAG.match(report.title):
        choices.append(f"tag {(tag[1] or tag[2]).lower()}")
    return sorted({*_terms(_Kind.SHAPE, [*shape, *fields, *choices]), *_terms(_Kind.CHOICE, choices)})


def terms_of(example: Example) -> set[int]:
    letters = f" {example.title[:256].lower()} "
    return {
        *_terms(_Kind.TITLE, _with_pairs(["^", *words_of(letters), *["?"] * ("?" in letters)])),
        *_terms(_Kind.LETTERS, (letters[at : at + 4] for at in range(len(letters) - 3))),
        *_terms(_Kind.OPENING, _with_pairs(words_of(example.opening))),
        *example.cues,
    }


def fit(examples: Sequence[Example], named: Collection[str] = (), uses_others: bool = True) -> Model | None:
    """From examples that each have a label, the oldest first. None where they are too few, or all alike."""
    import numpy as np

    examples = examples[-MOST_EXAMPLES:]
    counts = Counter(label for example in examples for label in example.labels)
    names = [name for name, count in counts.most_common() if 1 < count < len(examples)]
    names = sorted(names, key=lambda name: name.casefold() not in named)[:MOST_LABELS]
    if len(examples) < FEWEST_EXAMPLES or not names or not (vectorised := _vectorised(examples)):
        return None
    features, terms, idf = vectorised
    has = np.array([[name in example.labels for example in examples] for name in names])
    figures, weights, intercepts = [], [], []
    for name, truth, rivals in zip(names, has, _rivals(has), strict=True):
        known = np.array([name not in example.unknown for example in examples])
        its, truth = features if known.all() else features[known], truth[known]
        tried = _tried(Figures(name, counts[name], rivals=[names[at] for at in rivals]), its, truth)
        figures.append(tried if uses_others or name.casefold() in named else replace(tried, objection="not named"))
        coefficients, intercept = _separator(its, truth)
        weights.append(coefficients.astype(np.float16))
        intercepts.append(intercept)
    rarest = 1 + math.log((1 + len(examples)) / 2)
    return Model(figures, terms, idf, np.column_stack(weights), np.array(intercepts), rarest)


def _vectorised(examples: Sequence[Example]) -> tuple[Any, NDArray[Any], NDArray[Any]] | None:
    import numpy as np
    from scipy.sparse import csr_matrix, hstack  # type: ignore[import-untyped]
    from sklearn.feature_extraction.text import TfidfTransformer

    rows = [np.fromiter(terms_of(example), np.uint32) for example in examples]
    terms, columns, counts = np.unique(np.concatenate(rows), return_inverse=True, return_counts=True)
    presence = csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
    parts = []
    for kind in _Kind:
        its = np.flatnonzero(terms >> _KIND_SHIFT == kind)
        commonest = np.argsort(-counts[its], kind="stable")[:_MOST_TERMS]
        if len(kept := np.sort(commonest[counts[its[commonest]] > 1])):
            tfidf = TfidfTransformer()
            block = tfidf.fit_transform(presence[:, its])[:, kept] * _WEIGHTS[kind]
            parts.append((block, terms[its[kept]], tfidf.idf_[kept]))
    if not parts:
        return None
    blocks, kept_terms, idf = zip(*parts, strict=True)
    return hstack(blocks, format="csr"), np.concatenate(kept_terms), np.concatenate(idf)


def _separator(features: Any, truth: NDArray[Any]) -> tuple[NDArray[Any], float]:
    import numpy as np
    from sklearn.svm import LinearSVC

    if truth.sum() < 2 or truth.all():
        return np.zeros(features.shape[1]), -2.0
    recency = 0.5 ** (np.arange(len(truth))[::-1] / (_HALF_LIFE * len(truth)))
    fitted = LinearSVC(C=0.3, dual=True, tol=0.1, random_state=0).fit(features, truth, recency / recency.mean())
    return fitted.coef_[0], float(fitted.intercept_[0])


def _tried(label: Figures, features: Any, truth: NDArray[Any]) -> Figures:
    import numpy as np

    cuts, parts = [int(share * len(truth)) for share in _TRIALS], []
    for start, end in pairwise(cuts):
        coefficients, intercept = _separator(features[:start], truth[:start])
        evidence = features[start:end] @ coefficients
        parts.append(np.where(evidence > _LEAST_EVIDENCE, evidence + intercept, -np.inf))
    scores, truth = np.concatenate(parts), truth[cuts[0] :]
    threshold = _threshold(scores, truth, len(parts[-1]))
    applied = scores >= (threshold or 0)
    label = replace(label, given=int(truth.sum()), applied=int(applied.sum()), right=int((applied & truth).sum()))
    if threshold is not None:
        return replace(label, threshold=threshold)
    return replace(label, objection=_why_not(label))


def _why_not(label: Figures) -> str:
    if label.given < FEWEST_RIGHT:
        return "too few examples"
    if label.right < WANTED_PRECISION * label.applied:
        return "not precise enough"
    return "too seldom recognised" if label.right < FEWEST_RIGHT else "not reliably precise"


def _threshold(scores: NDArray[Any], truth: NDArray[Any], newest: int) -> float | None:
    """The best of many thresholds looks better than it is, so each is charged one wrong guess more than it made.

    The `newest` examples must bear it out by themselves, since a long good record would hide a change of habits.
    """
    import numpy as np

    order = np.argsort(-scores)
    scores, truth, is_new = scores[order], truth[order], order >= len(order) - newest
    right, applied = truth.cumsum(), np.arange(1, len(order) + 1)
    following = np.append(scores[1:], -np.inf)  # No threshold can part equal scores.
    still_holds = (truth & is_new).cumsum() >= np.round(_LATEST_PRECISION * is_new.cumsum())
    passes = (right >= WANTED_PRECISION * (applied + 1)) & still_holds
    if not (passes := passes & (scores >= _LOWEST_THRESHOLD) & (scores > following)).any():
        return None
    best = np.where(passes, right - _MARGINAL_PRECISION * applied, -np.inf).argmax()
    return float(scores[best] + max(following[best], _LOWEST_THRESHOLD)) / 2


def _rivals(has: NDArray[Any]) -> list[NDArray[Any]]:
    """For each label, those that chance would have put beside it often, and people hardly ever did."""
    by_chance = has.sum(axis=1)[:, None] * has.mean(axis=1)
    together = has.astype(float) @ has.T
    return [row.nonzero()[0] for row in (by_chance >= 5) & (together < by_chance / 10)]


def _fields_of(body: str) -> Iterator[str]:
    """A form's headings, its ticked boxes, and the short answers that a drop-down list leaves under a heading."""
    heading = None
    lines = filter(None, map(str.strip, _HIDDEN.sub("", body).split("\n", _MOST_LINES)[:_MOST_LINES]))
    for line in lines:
        if found := _HEADING.match(line):
            yield (heading := " ".join(words_of(found[1] or found[2])[:5]))
            continue
        if tick := _TICK.match(line):
            yield f"ticked {' '.join(words_of(tick[1])[:4])}"
        elif heading and len(line) <= _LONGEST_VALUE:
            yield f"{heading}: {' '.join(words_of(mask(line)))}"
        heading = None


def _with_pairs(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]


def _terms(kind: _Kind, texts: Iterable[str]) -> list[int]:
    top = kind << _KIND_SHIFT
    return [top | zlib.crc32(text.encode(errors="replace")) >> (32 - _KIND_SHIFT) for text in texts]
