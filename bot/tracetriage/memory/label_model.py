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

from tracetriage.issues.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.memory.identity import is_own
from tracetriage.memory.traits import opening_of, words_of
from tracetriage.parse.report import Report
from tracetriage.text.masking import mask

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
_MOST_HEADING_WORDS = 5
_MOST_TICK_WORDS = 4
_LONGEST_VALUE = 60
_LONGEST_TITLE = 256

_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TICK = re.compile(r"[-*] ?\[ ?[xX] ?\] ?(.{1,100})")
_HEADING = re.compile(r"#{1,6} (.{1,100})|\*\*([^*]{1,100})\*\*:?$")
_TAG = re.compile(r"\W{0,4}\[([^\]]{1,30})\]|([\w ]{1,25}):")


class _TermKind(IntEnum):
    """A term's top bits. Each kind is normalised by itself, so that a long text cannot drown a ticked box."""

    TITLE = 0
    LETTERS = 1  # Of the title, for other spellings and languages.
    OPENING = 2
    SHAPE = 3  # The form's fields, and the error's class and place.
    CHOICE = 4  # Ticked boxes, and the title's tag.


_WEIGHTS = {
    _TermKind.TITLE: 0.7,
    _TermKind.LETTERS: 0.5,
    _TermKind.OPENING: 1.0,
    _TermKind.SHAPE: 0.6,
    _TermKind.CHOICE: 0.6,
}
_STEEPNESS = 1.5  # Of the curve that turns a classifier's margin into a score from 0 to 1.
_REGULARISATION = 0.3  # The classifier's C.
_NEVER = -2.0  # The intercept of a label that has too few examples to learn from.
_FEWEST_MEETINGS = 5  # That chance would have brought about, before two labels can count as rivals.
_RIVALS_SHARE = 0.1  # Of those meetings, rivals have fewer than this.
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

    def guesses(self, example: Example) -> list[LabelGuess]:
        """The best first."""
        guesses = []
        for label, evidence, intercept in zip(
            self.figures, self._evidence(example), self.intercepts.tolist(), strict=True
        ):
            margin = evidence + intercept
            score = (1 + math.tanh(_STEEPNESS * margin)) / 2
            is_sure = label.is_used and margin >= label.threshold and evidence > _LEAST_EVIDENCE
            guesses.append(LabelGuess(label.label, score, is_sure, label.rivals))
        return sorted(guesses, key=lambda guess: -guess.score)

    def _evidence(self, example: Example) -> list[float]:
        """For each label, how much the issue's terms speak for it: their TF-IDF vector times the label's weights."""
        import numpy as np

        terms = np.fromiter(label_terms_of(example), np.uint32)
        rows = self.terms.searchsorted(terms).clip(max=len(self.terms) - 1)
        is_known = self.terms[rows] == terms
        kinds = terms >> _KIND_SHIFT
        # New terms count towards the length, or one familiar word would decide an issue about something else.
        values = np.where(is_known, self.idf[rows], self.rarest)
        length_of_kind = np.sqrt(np.bincount(kinds, values**2))
        values *= np.take(list(_WEIGHTS.values()), kinds) / length_of_kind[kinds]
        evidence: list[float] = (values[is_known] @ self.weights[rows[is_known]]).tolist()
        return evidence


def example_of(issue: Issue, report: Report) -> Example:
    """`report` is of the opening post."""
    labels = () if is_thrown_out(issue) else issue.labels
    return Example(issue.number or 0, mask(report.title), opening_of(report), cues_of(issue, report), labels)


def cues_of(issue: Issue, report: Report) -> list[int]:
    """The terms of an issue's form and of its error, which its title and opening words do not give."""
    shape = ["no error"]
    if report.error:
        own_frames = [frame for frame in report.error.frames if is_own(frame, issue.repo)]
        places = [f"in {part}" for frame in own_frames for part in frame.path.split("/")[-3:]]
        shape = [f"error {report.error.name}", "error", *places]
    fields = list(_fields_of(issue.body))
    choices = [field for field in fields if field.startswith("ticked ")]
    tag = _TAG.match(report.title)
    if tag:
        choices.append(f"tag {(tag[1] or tag[2]).lower()}")
    return sorted({*_terms(_TermKind.SHAPE, [*shape, *fields, *choices]), *_terms(_TermKind.CHOICE, choices)})


def label_terms_of(example: Example) -> set[int]:
    letters = f" {example.title[:_LONGEST_TITLE].lower()} "
    title_words = ["^", *words_of(letters)]  # The pair with "^" marks the first word.
    four_grams = (letters[at : at + 4] for at in range(len(letters) - 3))
    if "?" in letters:
        title_words.append("?")
    return {
        *_terms(_TermKind.TITLE, _with_pairs(title_words)),
        *_terms(_TermKind.LETTERS, four_grams),
        *_terms(_TermKind.OPENING, _with_pairs(words_of(example.opening))),
        *example.cues,
    }


def fit(examples: Sequence[Example], named: Collection[str] = (), uses_others: bool = True) -> Model | None:
    """Fit to examples that each have a label, the oldest first. None where they are too few, or all alike.

    The `named` labels are learned first. The others are used only with `uses_others`.
    """
    import numpy as np

    examples = examples[-MOST_EXAMPLES:]
    counts = Counter(label for example in examples for label in example.labels)
    names = [name for name, count in counts.most_common() if 1 < count < len(examples)]
    names = sorted(names, key=lambda name: name.casefold() not in named)[:MOST_LABELS]
    vectorised = _vectorised(examples) if names and len(examples) >= FEWEST_EXAMPLES else None
    if not vectorised:
        return None
    features, terms, idf = vectorised
    has_label = np.array([[name in example.labels for example in examples] for name in names])

    figures = []
    weights = []
    intercepts = []
    for name, truth, rivals in zip(names, has_label, _rivals(has_label), strict=True):
        is_known = np.array([name not in example.unknown for example in examples])
        known_features = features if is_known.all() else features[is_known]
        untried = Figures(name, counts[name], rivals=[names[index] for index in rivals])
        tried = _tried(untried, known_features, truth[is_known])
        if not (uses_others or name.casefold() in named):
            tried = replace(tried, objection="not named")
        coefficients, intercept = _separator(known_features, truth[is_known])
        figures.append(tried)
        weights.append(coefficients.astype(np.float16))
        intercepts.append(intercept)
    rarest = 1 + math.log((1 + len(examples)) / 2)
    return Model(figures, terms, idf, np.column_stack(weights), np.array(intercepts), rarest)


def _vectorised(examples: Sequence[Example]) -> tuple[Any, NDArray[Any], NDArray[Any]] | None:
    """The examples' TF-IDF vectors, and each column's term and IDF. None if no two examples share a term."""
    import numpy as np
    from scipy.sparse import csr_matrix, hstack  # type: ignore[import-untyped]
    from sklearn.feature_extraction.text import TfidfTransformer

    rows = [np.fromiter(label_terms_of(example), np.uint32) for example in examples]
    terms, columns, counts = np.unique(np.concatenate(rows), return_inverse=True, return_counts=True)
    row_starts = np.cumsum([0, *map(len, rows)])
    presence = csr_matrix((np.ones(len(columns)), columns, row_starts))

    blocks = []
    kept_terms = []
    idf = []
    for kind in _TermKind:
        of_kind = np.flatnonzero(terms >> _KIND_SHIFT == kind)
        commonest = np.argsort(-counts[of_kind], kind="stable")[:_MOST_TERMS]
        is_shared = counts[of_kind[commonest]] > 1  # A term of one example teaches nothing.
        kept = np.sort(commonest[is_shared])
        if len(kept):
            tfidf = TfidfTransformer()
            blocks.append(tfidf.fit_transform(presence[:, of_kind])[:, kept] * _WEIGHTS[kind])
            kept_terms.append(terms[of_kind[kept]])
            idf.append(tfidf.idf_[kept])
    if not blocks:
        return None
    return hstack(blocks, format="csr"), np.concatenate(kept_terms), np.concatenate(idf)


def _separator(features: Any, truth: NDArray[Any]) -> tuple[NDArray[Any], float]:
    """One label's linear classifier, as its coefficients and intercept. Newer examples count more."""
    import numpy as np
    from sklearn.svm import LinearSVC

    if truth.sum() < 2 or truth.all():
        return np.zeros(features.shape[1]), _NEVER
    age = np.arange(len(truth))[::-1]
    recency = 0.5 ** (age / (_HALF_LIFE * len(truth)))
    classifier = LinearSVC(C=_REGULARISATION, dual=True, tol=0.1, random_state=0)
    classifier.fit(features, truth, sample_weight=recency / recency.mean())
    return classifier.coef_[0], float(classifier.intercept_[0])


def _tried(label: Figures, features: Any, truth: NDArray[Any]) -> Figures:
    """The label with its figures and threshold, from scoring each later part of the examples by those before it."""
    import numpy as np

    cuts = [int(share * len(truth)) for share in _TRIALS]
    parts = []
    for start, end in pairwise(cuts):
        coefficients, intercept = _separator(features[:start], truth[:start])
        evidence = features[start:end] @ coefficients
        parts.append(np.where(evidence > _LEAST_EVIDENCE, evidence + intercept, -np.inf))
    scores = np.concatenate(parts)
    truth = truth[cuts[0] :]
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
    """The score above which a label is precise enough, if there is one. The last `newest` examples are the newest."""
    import numpy as np

    # Position n of each array below stands for a threshold that admits the n + 1 best scores.
    order = np.argsort(-scores)
    scores = scores[order]
    truth = truth[order]
    is_new = order >= len(order) - newest
    right = truth.cumsum()
    applied = np.arange(1, len(order) + 1)
    following = np.append(scores[1:], -np.inf)

    # The best of many thresholds looks better than it is, so each is charged one more wrong guess.
    is_precise = right >= WANTED_PRECISION * (applied + 1)
    # A long good record would hide a change of habits.
    is_precise_lately = (truth & is_new).cumsum() >= np.round(_LATEST_PRECISION * is_new.cumsum())
    is_possible = (scores >= _LOWEST_THRESHOLD) & (scores > following)  # No threshold can part equal scores.
    passes = is_precise & is_precise_lately & is_possible
    if not passes.any():
        return None
    best = np.where(passes, right - _MARGINAL_PRECISION * applied, -np.inf).argmax()
    first_left_out = max(following[best], _LOWEST_THRESHOLD)
    return float(scores[best] + first_left_out) / 2  # Halfway between the two.


def _rivals(has: NDArray[Any]) -> list[NDArray[Any]]:
    """For each label, the indices of those that share an issue with it far less often than chance predicts.

    `has` has a row for each label, and a column for each example.
    """
    by_chance = has.sum(axis=1)[:, None] * has.mean(axis=1)
    together = has.astype(float) @ has.T
    return [row.nonzero()[0] for row in (by_chance >= _FEWEST_MEETINGS) & (together < _RIVALS_SHARE * by_chance)]


def _fields_of(body: str) -> Iterator[str]:
    """A form's headings, its ticked boxes, and the short answers that a drop-down list leaves under a heading."""
    heading = None
    lines = filter(None, map(str.strip, _HIDDEN.sub("", body).split("\n", _MOST_LINES)[:_MOST_LINES]))
    for line in lines:
        found = _HEADING.match(line)
        if found:
            heading = " ".join(words_of(found[1] or found[2])[:_MOST_HEADING_WORDS])
            yield heading
            continue
        tick = _TICK.match(line)
        if tick:
            yield f"ticked {' '.join(words_of(tick[1])[:_MOST_TICK_WORDS])}"
        elif heading and len(line) <= _LONGEST_VALUE:
            yield f"{heading}: {' '.join(words_of(mask(line)))}"
        heading = None


def _with_pairs(words: list[str]) -> list[str]:
    return [*words, *map(" ".join, pairwise(words))]


def _terms(kind: _TermKind, texts: Iterable[str]) -> list[int]:
    """Checksums of the texts, with the kind in their top bits."""
    top = kind << _KIND_SHIFT
    return [top | zlib.crc32(text.encode(errors="replace")) >> (32 - _KIND_SHIFT) for text in texts]
