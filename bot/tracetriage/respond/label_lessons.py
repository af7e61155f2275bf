"""Which of a repository's labels may be learned, and a model that is fitted to those."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from tracetriage.config.options import ANY_LABEL
from tracetriage.config.repository import Config
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.memory.label_fitting import fit
from tracetriage.memory.label_model import Example, Figures, LabelGuess, Model, example_of
from tracetriage.respond import responders
from tracetriage.respond.responders.responder import Case, FindLabels
from tracetriage.text.phrases import phrase


def example_for(issue: Issue) -> Example | None:
    """None for an issue without labels, which teaches nothing and need not be read."""
    return example_of(issue, rulebook_from().classifier.read(issue.title, issue.body)) if issue.labels else None


def learn(examples: Iterable[Example], config: Config, scores_unused: bool = True) -> Model | None:
    """Fit a label model to one repository's issues, even if its configuration has learning switched off."""
    return fit(lessons_in(examples, config), named_labels(config), may_learn_every_label(config), scores_unused)


def figures_for(examples: Sequence[Example], config: Config) -> list[Figures]:
    """For every label that these issues of one repository have, the commonest first."""
    model = learn(examples, config)
    objection_to = _objections(config)
    tried = {one.label: one for one in model.figures} if model else {}
    counts = Counter(label for example in examples for label in dict.fromkeys(example.labels))
    return [
        tried.get(label) or Figures(label, count, objection=objection_to(label) or "too few examples, for or against")
        for label, count in counts.most_common()
    ]


def guessing_with(
    model: Model | None, is_stopped: Callable[[str], bool] = lambda label: False, example: Example | None = None
) -> FindLabels:
    """`example` is that of the one issue which will be asked about, if it has been made already."""

    def guesses(case: Case) -> list[LabelGuess]:
        opening = (case.diagnosis.reports or [case.diagnosis.report])[0]
        found = model.guesses(example or example_of(case.issue, opening)) if model else []
        return [replace(one, is_sure=False) if one.is_sure and is_stopped(one.label) else one for one in found]

    return guesses


def lessons_in(examples: Iterable[Example], config: Config) -> list[Example]:
    """The issues that people have sorted, oldest first, with only the labels that may be learned."""
    objection_to = _objections(config)
    kept = (one._replace(labels=[name for name in one.labels if not objection_to(name)]) for one in examples)
    return sorted((one for one in kept if one.labels), key=lambda one: one.number)


def _objections(config: Config) -> Callable[[str], str | None]:
    """A function that says why a label may not be learned, or gives None if it may."""
    ours = {name for responder in responders.RESPONDERS for name in responder.label_names(config)}
    named = named_labels(config)
    ruled = {name.casefold() for name in config.options.labels.rules}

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


def named_labels(config: Config) -> list[str]:
    return [name.casefold() for name in config.options.labels.learn]


def may_learn_every_label(config: Config) -> bool:
    """Where learning is off, a trial of it takes every label."""
    listed = config.options.labels.learn
    return not listed or ANY_LABEL in listed
