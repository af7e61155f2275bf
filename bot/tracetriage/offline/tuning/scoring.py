"""Precision and recall: on labelled issues, and by cross-validation on the model's own texts."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from tracetriage.config.catalogue import Thresholds
from tracetriage.diagnose.tfidf import NONE, Features, Guess, TextModel

FOLDS = 10
WANTED_PRECISION = 0.9
_STEPS = [step / 20 for step in range(1, 20)]

HeldOutGuess = tuple[str, Guess]  # The right answer, and the guess of a model that had not seen the text.


@dataclass
class Tally:
    named: int = 0
    named_rightly: int = 0
    due: int = 0
    found: int = 0

    @property
    def precision(self) -> float | None:
        return self.named_rightly / self.named if self.named else None

    @property
    def recall(self) -> float | None:
        return self.found / self.due if self.due else None


class Scorecard:
    def __init__(self) -> None:
        self.total = Tally()
        self.by_signature: defaultdict[str, Tally] = defaultdict(Tally)

    def add(self, named: str | None, expected: str | None, also_fair: Iterable[str | None] = ()) -> None:
        """An issue on which silence is fair does not count towards recall."""
        fair = {expected, *also_fair}
        if named:
            for tally in (self.total, self.by_signature[named]):
                tally.named += 1
                tally.named_rightly += named in fair
        if expected and None not in fair:
            for tally in (self.total, self.by_signature[expected]):
                tally.due += 1
                tally.found += named in fair


def cross_validate(texts: Sequence[tuple[str, str]], features: Features) -> list[HeldOutGuess]:
    shuffled = random.Random(0).sample(texts, len(texts))
    trials = []
    for fold in range(FOLDS):
        model = TextModel([pair for index, pair in enumerate(shuffled) if index % FOLDS != fold], features)
        trials += [(answer, model.guess(text)) for answer, text in shuffled[fold::FOLDS]]
    return trials


def tally_at(thresholds: Thresholds, trials: Sequence[HeldOutGuess]) -> Tally:
    tally = Tally(due=sum(answer != NONE for answer, _ in trials))
    for answer, guess in trials:
        if guess.passes(thresholds):
            tally.named += 1
            tally.found += guess.answer == answer
    tally.named_rightly = tally.found
    return tally


def best_thresholds(trials: Sequence[HeldOutGuess]) -> Thresholds:
    """Those with the most recall at the wanted precision; of equals, the strictest."""

    def merit(thresholds: Thresholds) -> tuple[float, int, float]:
        tally = tally_at(thresholds, trials)
        precision = min(tally.precision or 0, WANTED_PRECISION)  # More than is wanted earns nothing.
        strictness = thresholds.similarity + thresholds.margin
        return precision, tally.found, strictness

    return max(
        (Thresholds(similarity=similarity, margin=margin) for similarity, margin in product(_STEPS, _STEPS)), key=merit
    )
