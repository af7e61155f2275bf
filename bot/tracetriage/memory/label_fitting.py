"""Learn a repository's labels from those that its people gave.

1. Each label gets a logistic regression, in which newer examples count more.
2. The trial: the newer half of the examples is scored in parts, each by regressions that saw only what came before.
3. Platt scaling on the trial turns scores into chances. It is one fit for all labels, with a small shift for each,
   since a threshold for each label alone would be mostly noise.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from tracetriage.memory.label_model import Example, Figures, Model, are_sure, chance_of, terms_in, vector_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

FEWEST_EXAMPLES = 12  # With a label that is used, and as many without it.
MOST_EXAMPLES = 5_000  # The newest. With the next two limits, this bounds a fit's time and memory.
MOST_LABELS = 80  # The commonest.
_MOST_TERMS = 100_000  # The commonest.

_TRIAL = (4 / 8, 5 / 8, 6 / 8, 7 / 8, 1)  # Where its parts begin and end, as shares of the examples.
_HALF_LIFE = 0.2  # An example counts half after this share of the examples, since habits change.
_C = 3  # The inverse of the regularisation.
_SCORE_SCALE = 3  # Enlarges the scores in Platt scaling, so that its regularisation holds the shifts more than them.
_LEAST_PRECISION = 0.7  # In the trial. It is below `SURE`, which a few guesses can miss by chance.
_FEWEST_MEETINGS = 5  # That chance would have brought about, before two labels can count as rivals.
_RIVALS_SHARE = 0.1  # Of those meetings, rivals have fewer than this.


class _Regressions(NamedTuple):
    """One for each label, which is a column."""

    weights: NDArray[Any]
    intercepts: NDArray[Any]  # Minus infinity where there was nothing to learn from.


def fit(
    examples: Sequence[Example], named: Collection[str] = (), uses_others: bool = True, scores_unused: bool = True
) -> Model | None:
    """Fit to examples that each have a label, the oldest first. None where they are too few, or all alike.

    The `named` labels are learned first. The others are used only with `uses_others`. Without `scores_unused`, a
    label that is not used always scores 0, which spares its last regression.
    """
    import numpy as np

    examples = examples[-MOST_EXAMPLES:]
    counts = Counter(label for example in examples for label in dict.fromkeys(example.labels))
    names = [name for name, count in counts.most_common() if 1 < count < len(examples)]
    names = sorted(names, key=lambda name: name.casefold() not in named)[:MOST_LABELS]
    if not names or len(examples) < FEWEST_EXAMPLES:
        return None
    vocabulary, features = _vectorised(examples)
    # Each has a row for each example, and a column for each label.
    truth = np.array([[name in example.labels for name in names] for example in examples])
    is_known = np.array([[name not in example.unknown for name in names] for example in examples])

    scores = _trial(features, truth, is_known)
    tried = slice(-len(scores), None)
    scaling = _platt_scaling(scores, truth[tried], is_known[tried])
    if not scaling:
        return None
    slope, shifts = scaling
    applied = are_sure(chance_of(slope * scores + shifts)) & is_known[tried]

    figures = []
    for name, given, guessed, rivals in zip(names, truth[tried].T, applied.T, _rivals(truth), strict=True):
        label = Figures(name, counts[name], rivals=[names[index] for index in rivals])
        label = _judged(label, len(examples), given, guessed)
        may_be_used = uses_others or name.casefold() in named
        figures.append(label if may_be_used else replace(label, objection="not named"))
    is_scored = [label.is_used or scores_unused for label in figures]
    final = _regressions(features, truth & is_scored, is_known)
    return Model(figures, vocabulary, (slope * final.weights).astype(np.float16), slope * final.intercepts + shifts)


def _vectorised(examples: Sequence[Example]) -> tuple[NDArray[Any], Any]:
    """The vocabulary, and a sparse matrix with a row for each example and a column for each term of it."""
    import numpy as np
    from scipy.sparse import csr_matrix  # type: ignore[import-untyped]

    rows = [terms_in(example) for example in examples]
    terms, counts = np.unique(np.concatenate(rows), return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[:_MOST_TERMS]
    is_shared = counts[commonest] > 1  # A term of one example teaches nothing.
    vocabulary = np.sort(terms[commonest[is_shared]])
    columns, values = zip(*(vector_of(row, vocabulary) for row in rows), strict=True)
    row_starts = np.cumsum([0, *map(len, columns)])
    shape = len(rows), len(vocabulary)
    return vocabulary, csr_matrix((np.concatenate(values), np.concatenate(columns), row_starts), shape)


def _regressions(features: Any, truth: NDArray[Any], is_known: NDArray[Any]) -> _Regressions:
    import numpy as np
    from sklearn.linear_model import LogisticRegression

    weights = np.zeros((features.shape[1], truth.shape[1]), np.float32)
    intercepts = np.full(truth.shape[1], -np.inf)
    for label, (has_it, counts) in enumerate(zip(truth.T, is_known.T, strict=True)):
        if 1 < has_it.sum() < counts.sum():
            regression = LogisticRegression(C=_C, solver="liblinear", dual=True, tol=0.1, random_state=0)
            regression.fit(features, has_it, sample_weight=_recency(len(truth)) * counts)
            weights[:, label] = regression.coef_[0]
            intercepts[label] = regression.intercept_[0]
    return _Regressions(weights, intercepts)


def _trial(features: Any, truth: NDArray[Any], is_known: NDArray[Any]) -> NDArray[Any]:
    """Each label's score for each of the newer examples."""
    import numpy as np

    scores = []
    for start, end in pairwise(int(share * len(truth)) for share in _TRIAL):
        earlier = _regressions(features[:start], truth[:start], is_known[:start])
        scores.append(features[start:end] @ earlier.weights + earlier.intercepts)
    return np.vstack(scores)


def _platt_scaling(
    scores: NDArray[Any], truth: NDArray[Any], is_known: NDArray[Any]
) -> tuple[float, NDArray[Any]] | None:
    """The slope, and each label's shift, that turn scores into log-odds. None if the scores foretold nothing."""
    import numpy as np
    from scipy.sparse import eye, hstack
    from sklearn.linear_model import LogisticRegression

    rows, labels = np.nonzero(is_known & np.isfinite(scores))
    outcomes = truth[rows, labels]
    if outcomes.all() or not outcomes.any():
        return None
    which_label = eye(truth.shape[1], format="csr")[labels]
    inputs = hstack([_SCORE_SCALE * scores[rows, labels, None], which_label])
    regression = LogisticRegression(solver="newton-cholesky")
    regression.fit(inputs, outcomes, sample_weight=_recency(len(scores))[rows])
    slope = _SCORE_SCALE * float(regression.coef_[0, 0])
    shifts = regression.coef_[0, 1:] + regression.intercept_
    return (slope, shifts) if slope > 0 else None


def _judged(label: Figures, all_examples: int, given: NDArray[Any], applied: NDArray[Any]) -> Figures:
    """The label with its figures, from the issues of the trial that people gave it to and that we would have."""
    right = given & applied
    label = replace(label, given=int(given.sum()), applied=int(applied.sum()), right=int(right.sum()))
    recency = _recency(len(given))  # A long good record would hide a change of habits.
    if label.examples < FEWEST_EXAMPLES:
        return replace(label, objection="too few examples")
    if all_examples - label.examples < FEWEST_EXAMPLES:  # It would pass the trial by being given to everything.
        return replace(label, objection="too few examples without it")
    if recency @ right < _LEAST_PRECISION * (recency @ applied):
        return replace(label, objection="not precise enough")
    if not label.right:
        return replace(label, objection="too seldom recognised")
    return label


def _recency(count: int) -> NDArray[Any]:
    """The weights of so many examples, the oldest first. Their mean is 1."""
    import numpy as np

    ages = np.arange(count)[::-1]
    weights = 0.5 ** (ages / (_HALF_LIFE * count))
    return np.asarray(weights / weights.mean())


def _rivals(truth: NDArray[Any]) -> list[NDArray[Any]]:
    """For each label, the indices of those that share an issue with it far less often than chance predicts."""
    by_chance = truth.sum(axis=0)[:, None] * truth.mean(axis=0)
    together = truth.T.astype(float) @ truth
    return [row.nonzero()[0] for row in (by_chance >= _FEWEST_MEETINGS) & (together < _RIVALS_SHARE * by_chance)]
