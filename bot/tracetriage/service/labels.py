"""Choose the examples to learn labels from, in an export, a listing or the App's index, and keep a model fitted.

The App fits in a second process, which runs this module. A thread would hold the interpreter's lock while others
answer issues.

Internal.
"""

from __future__ import annotations

import io
import json
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tracetriage import responders
from tracetriage.config.options import ANY_LABEL
from tracetriage.config.repository import Config
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.errors import TriageError
from tracetriage.exports.runner import Runner
from tracetriage.issue import Issue, digest_of
from tracetriage.memory.labels import (
    FEWEST_EXAMPLES,
    MOST_EXAMPLES,
    Example,
    Figures,
    LabelGuess,
    Model,
    example_of,
    fit,
)
from tracetriage.phrases import phrase
from tracetriage.respond.manners import FRESH_FOR
from tracetriage.responders.labels import LearnedLabels
from tracetriage.responders.responder import Case, FindLabels, Sources
from tracetriage.rulebook import rulebook_from
from tracetriage.wording import counted

if TYPE_CHECKING:  # They would bring SQLAlchemy into every command's start.
    from tracetriage.memory.similar import Memory
    from tracetriage.store.index import Index
    from tracetriage.store.repositories import Records
    from tracetriage.tracker.protocol import Tracker

_MODEL_VERSION = 2  # Raise it when the terms or the stored form change.
_GROWTH = 0.05  # The share of new examples that calls for a new fit.
_OLDEST_FIT = timedelta(days=7)  # People also change the labels of old issues.
_LONGEST_FIT_SECONDS = 1_800
_WATCHED, _WATCHED_FOR = 20, timedelta(days=90)  # The latest times that we gave a label.
_FEWEST_TAKEN_OFF, _SHARE_TAKEN_OFF = 3, 0.2


def example_for(issue: Issue) -> Example | None:
    """None for an issue without labels, which teaches nothing and need not be read."""
    return example_of(issue, rulebook_from().classifier.read(issue.title, issue.body)) if issue.labels else None


def examples_by_repository(runner: Runner, export: str) -> dict[str, list[Example]]:
    found: dict[str, list[Example]] = {}
    for repo, example in runner.map(_placed_example, export):
        if example:
            found.setdefault(repo, []).append(example)
    return found


def learn(examples: Iterable[Example], config: Config) -> Model | None:
    """From one repository's issues. Where learning is off, as if it were on."""
    return fit(_lessons(examples, config), _named(config), _learns_any(config))


def figures_for(examples: Sequence[Example], config: Config) -> list[Figures]:
    """For every label that these issues of one repository have, the commonest first."""
    model, objection_to = learn(examples, config), _objections(config)
    tried = {one.label: one for one in model.figures} if model else {}
    counts = Counter(label for example in examples for label in example.labels)
    return [
        tried.get(label) or Figures(label, count, objection=objection_to(label) or "too few examples, for or against")
        for label, count in counts.most_common()
    ]


def guessing_with(model: Model | None, is_stopped: Callable[[str], bool] = lambda label: False) -> FindLabels:
    def guesses(case: Case) -> list[LabelGuess]:
        opening = (case.diagnosis.reports or [case.diagnosis.report])[0]
        found = model.guesses(example_of(case.issue, opening)) if model else []
        return [replace(one, is_sure=False) if one.is_sure and is_stopped(one.label) else one for one in found]

    return guesses


def while_they_exist(find_labels: FindLabels, tracker: Tracker) -> FindLabels:
    """The examples hear nothing of a label that is deleted or renamed, and giving it would create it again."""

    def guesses(case: Case) -> list[LabelGuess]:
        def is_gone(guess: LabelGuess) -> bool:
            return guess.is_sure and guess.label not in case.issue.labels and not tracker.has_label_now(guess.label)

        return [replace(guess, is_sure=False) if is_gone(guess) else guess for guess in find_labels(case)]

    return guesses


class ExportSources:
    """One repository's issues in an export, and the labels learned from them."""

    def __init__(self, memory: Memory, config: Config) -> None:
        self._memory = memory
        self.model = learn((entry.example for entry in memory.entries if entry.example), config)
        self._latest: tuple[Diagnosis, Sequence[LabelGuess]] | None = None

    def added_to(self, sources: Sources) -> Sources:
        return replace(sources, earlier=self._memory.citations, remembered=self._memory.remembered, labels=self.guesses)

    def guesses(self, case: Case) -> Sequence[LabelGuess]:
        """`classify` asks again for those that the responder has just had."""
        if not self._latest or self._latest[0] is not case.diagnosis:
            self._latest = case.diagnosis, guessing_with(self.model)(case)
        return self._latest[1]


def learn_from_listing(newest_first: Iterable[tuple[Issue, list[str]]], config: Config, records: Records) -> FindLabels:
    """For `retriage`, which needs no index. Each issue comes with the labels that its timeline shows to be ours."""
    ours, examples = records.journal.labels_given(), list[Example]()
    for issue, by_us in newest_first:
        if (number := issue.number or 0) in ours:
            records.journal.note_labels_left(number, issue.labels)
        ours[number] = dict.fromkeys(by_us, False) | ours.get(number, {})
        examples += filter(None, [example_for(issue)])
        if len(examples) == MOST_EXAMPLES:
            break
    model = learn(_without_ours(examples, ours), config)
    return guessing_with(model, cache(lambda label: _is_kept_being_taken_off(label, records)))


@dataclass(frozen=True)
class StoredModel:
    """The App's model of one repository."""

    records: Records
    tracker: Tracker
    config: Config

    def guesses(self, case: Case) -> Sequence[LabelGuess]:
        """Old issues are left to `retriage`, or any comment would let the latest fit label them."""
        if case.issue.created_at and datetime.now(UTC) - case.issue.created_at > FRESH_FOR:
            return []
        learned = guessing_with(self._load(), lambda label: _is_kept_being_taken_off(label, self.records))
        return while_they_exist(learned, self.tracker)(case)

    def fit_due(self) -> str | None:
        """A name for the fit that is due, if one is. It stays the same until that is stored."""
        options = self.config.options
        if not options.labels.learn or options.mode == "off" or self.records.listings.are_issues_being_read():
            return None
        last, labelled = self.records.index.last_fit(), self.records.index.count_labelled()
        if not last:
            return self._basis if labelled >= FEWEST_EXAMPLES else None
        has_grown = abs(labelled - last.labelled) > _GROWTH * min(last.labelled, MOST_EXAMPLES)
        is_due = has_grown or last.basis != self._basis or datetime.now(UTC) - last.at > _OLDEST_FIT
        return f"{self._basis}-{last.at.timestamp()}" if is_due else None

    def refit(self) -> str:
        if not self.fit_due():
            return "the model is up to date"
        index = self.records.index
        labelled, rows = index.count_labelled(), index.latest_labelled(MOST_EXAMPLES)
        theirs = _without_ours((Example(*row) for row in rows), self.records.journal.labels_given())
        examples = _lessons(theirs, self.config)
        index.put_fit(self._basis, labelled, _fitted_elsewhere(examples, self.config))
        self._load()  # So that the next issue need not wait for that.
        return f"learned labels from {counted(len(examples), 'issue')}"

    def _load(self) -> Model | None:
        last = self.records.index.last_fit()
        return _loaded(self.records.index, last.at) if last and last.basis == self._basis else None

    @property
    def _basis(self) -> str:
        labels = self.config.options.labels
        return digest_of(repr((_MODEL_VERSION, sorted(labels.learn), sorted(labels.rules))))


def _placed_example(issue: Issue) -> tuple[str, Example | None]:
    return issue.repo.lower(), example_for(issue)


def _lessons(examples: Iterable[Example], config: Config) -> list[Example]:
    """The issues that people have sorted, oldest first, with only the labels that may be learned."""
    objection_to = _objections(config)
    kept = (one._replace(labels=[name for name in one.labels if not objection_to(name)]) for one in examples)
    return sorted((one for one in kept if one.labels), key=lambda one: one.number)


def _objections(config: Config) -> Callable[[str], str | None]:
    ours = {name for responder in responders.RESPONDERS for name in responder.label_names(config)}
    named, ruled = _named(config), {name.casefold() for name in config.options.labels.rules}

    @cache
    def objection_to(label: str) -> str | None:
        if label.casefold() in ours:
            return "the bot's own"
        if label.casefold() in named:
            return None
        if label.casefold() in ruled:
            return "it has rules"
        return "a label of process" if phrase("process-label").is_in(label) else None

    return objection_to


def _named(config: Config) -> list[str]:
    return [name.casefold() for name in config.options.labels.learn]


def _learns_any(config: Config) -> bool:
    return ANY_LABEL in (config.options.labels.learn or [ANY_LABEL])


def _without_ours(examples: Iterable[Example], given: Mapping[int, Mapping[str, bool]]) -> Iterable[Example]:
    for example in examples:
        ours = given.get(example.number, {})
        folded = {name.casefold() for name in ours}
        theirs = [name for name in example.labels if name.casefold() not in folded]
        yield example._replace(labels=theirs, unknown=[name for name, is_undone in ours.items() if not is_undone])


def _is_kept_being_taken_off(label: str, records: Records) -> bool:
    fates = records.journal.were_taken_off(LearnedLabels.name, label, datetime.now(UTC) - _WATCHED_FOR, _WATCHED)
    return sum(fates) >= _FEWEST_TAKEN_OFF and sum(fates) > _SHARE_TAKEN_OFF * len(fates)


def _fitted_elsewhere(examples: Collection[Example], config: Config) -> bytes | None:
    with tempfile.TemporaryFile("w+") as lines:
        lines.write(json.dumps([_named(config), _learns_any(config)]) + "\n")
        lines.writelines(json.dumps(example) + "\n" for example in examples)
        lines.seek(0)
        # In a session of its own it does not get Ctrl-C, and so ends as any job in hand does.
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            stdin=lines,
            capture_output=True,
            timeout=_LONGEST_FIT_SECONDS,
            start_new_session=True,
        )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise TriageError(f"fitting the labels ended with status {done.returncode}: {last_words or 'out of memory?'}")
    return done.stdout or None


def _packed(model: Model) -> bytes:
    """Arrays and JSON, for the labels that are used."""
    import numpy as np

    used = [at for at, one in enumerate(model.figures) if one.is_used]
    figures = json.dumps([asdict(model.figures[at]) for at in used])
    weights, intercepts = model.weights[:, used], model.intercepts[used]
    np.savez(
        packed := io.BytesIO(),
        figures=figures,
        terms=model.terms,
        idf=model.idf,
        weights=weights,
        intercepts=intercepts,
        rarest=model.rarest,
    )
    return packed.getvalue()


@lru_cache(maxsize=32)
def _loaded(index: Index, fitted_at: datetime) -> Model | None:
    import numpy as np

    if not (packed := index.fitted_model()):
        return None
    with np.load(io.BytesIO(packed), allow_pickle=False) as stored:
        figures = [Figures(**fields) for fields in json.loads(stored["figures"].item())]
        arrays = stored["terms"], stored["idf"], stored["weights"], stored["intercepts"]
        return Model(figures, *arrays, stored["rarest"].item())


if __name__ == "__main__":
    _choice, *_examples = map(json.loads, sys.stdin)
    if _model := fit([Example(*fields) for fields in _examples], *_choice):
        sys.stdout.buffer.write(_packed(_model))
