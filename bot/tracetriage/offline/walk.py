"""The one walk over a tracker's issues. `classify`, its report, `init`, `backtest`, `suggest` and `evaluate` take it.

Every issue goes through `plan_issue`, and comes out as a `Classified`. That is too large to keep for a whole tracker,
or to pass between processes, so each command says what it keeps of it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TypeVar

from tracetriage.config.repository import Config
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.history.source import FindSource
from tracetriage.issues.issue import Issue
from tracetriage.memory.label_model import LabelGuess, Model
from tracetriage.memory.memory import Memory
from tracetriage.offline.classify import Classified, classify
from tracetriage.offline.clones import NO_CLONES, Clones
from tracetriage.offline.exported_past import ExportedPast, Pasts
from tracetriage.offline.exports.runner import Runner
from tracetriage.respond.label_lessons import guessing_with, learn
from tracetriage.respond.planning import NO_SOURCES
from tracetriage.respond.responders.own_labels import beside
from tracetriage.respond.responders.responder import Case, FindHistory, FindLabels, Sources

_Kept = TypeVar("_Kept")


@dataclass(frozen=True)
class Walk:
    rulebook: Rulebook
    pasts: Pasts | None = None  # Without them, each issue stands alone.
    clones: Clones = NO_CLONES

    def over(
        self,
        issues: Iterable[Issue],
        keep: Callable[[Classified], _Kept],
        runner: Runner,
        in_this_process: bool = False,
    ) -> Iterator[tuple[Issue, _Kept]]:
        """Each issue with what `keep` makes of it, in order. Unless `in_this_process`, both must be picklable."""
        # Copying a past to other processes would cost more than they save.
        return runner.map(partial(self._step, keep), issues, in_this_process or self.pasts is not None)

    def classify(self, issue: Issue, sources: Sources = NO_SOURCES) -> Classified:
        """One issue, with its repository's past among the sources."""
        if self.clones.by_repo:
            sources = replace(sources, history=partial(self._history, sources.history))
        if not self.pasts:
            return classify(issue, self.rulebook, sources)
        past = self.pasts.of(issue.repo)
        if not past:
            return replace(classify(issue, self.rulebook, sources), guesses=[])
        find_labels = _asked_once(guessing_with(label_model_of(past, self.rulebook.config)))
        sources = replace(sources, memory=sources.memory or Memory(past), labels=find_labels)
        result = classify(issue, self.rulebook, sources)
        guesses = find_labels(Case(issue, result.diagnosis, self.rulebook.config))
        return replace(result, guesses=beside(issue.labels, guesses))

    def _history(self, otherwise: FindHistory, case: Case) -> FindSource:
        """A clone, where there is one."""
        elsewhere = otherwise(case)
        return lambda repo: self.clones.find(repo) or (elsewhere(repo) if elsewhere else None)

    def _step(self, keep: Callable[[Classified], _Kept], issue: Issue) -> _Kept:
        return keep(self.classify(issue))


def _asked_once(find_labels: FindLabels) -> FindLabels:
    """For one issue, whose guesses both a responder and the result want."""
    guesses: Sequence[LabelGuess] | None = None

    def find(case: Case) -> Sequence[LabelGuess]:
        nonlocal guesses
        if guesses is None:
            guesses = find_labels(case)
        return guesses

    return find


@cache
def label_model_of(past: ExportedPast, config: Config, scores_unused: bool = True) -> Model | None:
    """Fitted once for each repository."""
    return learn([issue.example for issue in past.issues if issue.example], config, scores_unused)
