"""Keep a live repository's model of its labels fitted: from a listing for `retriage`, or from the App's index.

The App fits in a second process, which runs this module. A thread would hold the interpreter's lock while others
answer issues.
"""

from __future__ import annotations

import io
import json
import subprocess
import sys
import tempfile
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from tracetriage.config.repository import Config
from tracetriage.errors import TriageError
from tracetriage.issues.issue import Issue, digest_of
from tracetriage.memory.label_fitting import FEWEST_EXAMPLES, MOST_EXAMPLES, fit
from tracetriage.memory.label_model import Example, Figures, LabelGuess, Model
from tracetriage.respond.label_lessons import (
    example_for,
    guessing_with,
    learn,
    lessons_in,
    may_learn_every_label,
    named_labels,
)
from tracetriage.respond.manners import FRESH_FOR
from tracetriage.respond.responders.own_labels import LearnedLabels
from tracetriage.respond.responders.responder import Case, FindLabels
from tracetriage.text.wording import counted

if TYPE_CHECKING:
    from tracetriage.github.protocol import Tracker
    from tracetriage.store.index import Index
    from tracetriage.store.repositories import Records


_MODEL_VERSION = "v3"  # It begins a stored fit's basis. Raise it when the terms or the stored form change.
_GROWTH = 0.05  # The share of new examples that calls for a new fit.
_OLDEST_FIT = timedelta(days=7)  # People also change the labels of old issues.
_LONGEST_FIT_SECONDS = 1_800
_WATCHED, _WATCHED_FOR = 20, timedelta(days=90)  # The latest times that we gave a label.
_FEWEST_TAKEN_OFF = 3
_SHARE_TAKEN_OFF = 0.2
_UPGRADING = threading.Lock()  # Issues that come together wait for one fit.


def while_they_exist(find_labels: FindLabels, tracker: Tracker) -> FindLabels:
    """The examples hear nothing of a label that is deleted or renamed, and giving it would create it again."""

    def guesses(case: Case) -> list[LabelGuess]:
        def is_gone(guess: LabelGuess) -> bool:
            return guess.is_sure and guess.label not in case.issue.labels and not tracker.has_label_now(guess.label)

        return [replace(guess, is_sure=False) if is_gone(guess) else guess for guess in find_labels(case)]

    return guesses


def learn_from_listing(newest_first: Iterable[tuple[Issue, list[str]]], config: Config, records: Records) -> FindLabels:
    """For `retriage`, which needs no index. Each issue comes with the labels that its timeline shows to be ours."""
    given = records.journal.labels_given()
    examples = []
    for issue, by_us in newest_first:
        number = issue.number or 0
        if number in given:
            records.journal.note_labels_left(number, issue.labels)
        given[number] = dict.fromkeys(by_us, False) | given.get(number, {})
        example = example_for(issue)
        if example:
            examples.append(example)
        if len(examples) == MOST_EXAMPLES:
            break
    model = learn(_without_ours(examples, given), config)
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
        self._replace_older_model()
        learned = guessing_with(self._load(), lambda label: _is_kept_being_taken_off(label, self.records))
        return while_they_exist(learned, self.tracker)(case)

    def fit_due(self) -> str | None:
        """A name for the fit that is due, if one is. It stays the same until that is stored."""
        options = self.config.options
        if not options.labels.learn or options.mode == "off" or self.records.listings.are_issues_being_read():
            return None
        last = self.records.index.last_fit()
        labelled = self.records.index.count_labelled()
        basis = self._basis_with_index
        if not last:
            return basis if labelled >= FEWEST_EXAMPLES else None
        has_changed = abs(labelled - last.labelled) > _GROWTH * min(last.labelled, MOST_EXAMPLES)
        is_due = has_changed or last.basis != basis or datetime.now(UTC) - last.at > _OLDEST_FIT
        return f"{basis}-{last.at.timestamp()}" if is_due else None

    def refit(self) -> str:
        if not self.fit_due():
            return "the model is up to date"
        return f"learned labels from {counted(self._fit(self._basis_with_index), 'issue')}"

    def _replace_older_model(self) -> None:
        """A model of an earlier version cannot be applied, and the issue in hand should not go without its labels.

        Its basis names no index, so another fit is due once the issues have been read again.
        """
        if not self._has_older_model():
            return
        with _UPGRADING:
            try:
                if self._has_older_model():
                    self._fit(self._basis)
            except (TriageError, subprocess.TimeoutExpired):
                # Issues must still be answered. The fit that is then due reports the failure.
                self.records.index.put_fit(self._basis, 0, None)

    def _has_older_model(self) -> bool:
        last = self.records.index.last_fit()
        return last is not None and not last.basis.startswith(f"{_MODEL_VERSION}-")

    def _fit(self, basis: str) -> int:
        """Fit to the index and store the model. Returns the number of examples."""
        index = self.records.index
        labelled = index.count_labelled()
        rows = index.latest_labelled(MOST_EXAMPLES)
        theirs = _without_ours((Example(*row) for row in rows), self.records.journal.labels_given())
        examples = lessons_in(theirs, self.config)
        index.put_fit(basis, labelled, _fitted_elsewhere(examples, self.config))
        self._load()  # So that the next issue need not wait for that.
        return len(examples)

    def _load(self) -> Model | None:
        last = self.records.index.last_fit()
        return _loaded(self.records.index, last.at) if last and last.basis.startswith(self._basis) else None

    @property
    def _basis(self) -> str:
        """What a model must have been fitted for to be applied."""
        labels = self.config.options.labels
        return f"{_MODEL_VERSION}-{digest_of(repr((sorted(labels.learn), sorted(labels.rules))))}"

    @property
    def _basis_with_index(self) -> str:
        """An index that was rebuilt calls for a new fit, though the last one serves until then."""
        return f"{self._basis}-{self.records.row.key_version}"


def _without_ours(examples: Iterable[Example], given: Mapping[int, Mapping[str, bool]]) -> Iterable[Example]:
    """The examples without the labels that we gave. `given` has those by issue, each with whether it was undone."""
    for example in examples:
        ours = given.get(example.number, {})
        folded = {name.casefold() for name in ours}
        theirs = [name for name in example.labels if name.casefold() not in folded]
        yield example._replace(labels=theirs, unknown=[name for name, is_undone in ours.items() if not is_undone])


def _is_kept_being_taken_off(label: str, records: Records) -> bool:
    """Whether people removed this label from too many of the issues that we lately gave it to."""
    since = datetime.now(UTC) - _WATCHED_FOR
    were_taken_off = records.journal.were_taken_off(LearnedLabels.name, label, since, _WATCHED)
    removals = sum(were_taken_off)
    return removals >= _FEWEST_TAKEN_OFF and removals > _SHARE_TAKEN_OFF * len(were_taken_off)


def _fitted_elsewhere(examples: Collection[Example], config: Config) -> bytes | None:
    with tempfile.TemporaryFile("w+") as lines:
        lines.write(json.dumps([named_labels(config), may_learn_every_label(config)]) + "\n")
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
    """Arrays and JSON, for the labels that are used. Empty if none is."""
    used = [at for at, one in enumerate(model.figures) if one.is_used]
    if not used:
        return b""
    figures = json.dumps([asdict(model.figures[at]) for at in used])
    packed = io.BytesIO()
    np.savez(
        packed,
        figures=figures,
        vocabulary=model.vocabulary,
        weights=model.weights[:, used],
        intercepts=model.intercepts[used],
    )
    return packed.getvalue()


@lru_cache(maxsize=32)
def _loaded(index: Index, fitted_at: datetime) -> Model | None:
    """`fitted_at` is only part of the cache's key, so that a new fit is loaded anew."""
    packed = index.fitted_model()
    if not packed:
        return None
    with np.load(io.BytesIO(packed), allow_pickle=False) as stored:
        figures = [Figures(**fields) for fields in json.loads(stored["figures"].item())]
        return Model(figures, stored["vocabulary"], stored["weights"], stored["intercepts"])


if __name__ == "__main__":
    _choice, *_examples = map(json.loads, sys.stdin)
    _model = fit([Example(*fields) for fields in _examples], *_choice)
    if _model:
        sys.stdout.buffer.write(_packed(_model))
