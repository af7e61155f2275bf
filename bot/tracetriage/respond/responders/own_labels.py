"""Give the repository's own labels: by its rules, and by what was learned from the labels that people gave.

Both stay quiet until `labels:` asks for them. Neither claims its labels by name, since people give the same ones: only
the journal tells which are ours. A rule's label goes when the rule no longer holds. A learned label stays, so that a
new fit changes nothing that people have seen, and none is added to a group of which the issue has a label already.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from tracetriage.config.options import LabelRule
from tracetriage.config.signature import Signature
from tracetriage.diagnose.matching import conditions_met
from tracetriage.issues.issue import Label
from tracetriage.memory.label_model import LabelGuess
from tracetriage.parse.report import Report
from tracetriage.respond.advice import platform_facts
from tracetriage.respond.answer import Proposal
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.text.phrases import phrase

_GREY = "ededed"
_PREFIX = re.compile(r"([^:/]{1,30}?) ?[:/]|([A-Z])-")  # As in `area/docs`, `module: lora` and `A-parser`.


class LabelRules(Responder[None]):
    name = "label_rules"

    def propose(self, case: Case, facts: None) -> Proposal:
        rules = case.config.options.labels.rules
        if not rules:
            return Proposal("there are no rules for labels")
        diagnosis = case.diagnosis
        finding = case.diagnosis.verdict.finding
        failure = finding.signature if finding and not diagnosis.is_called_wrong else None
        reports = list(diagnosis.reports[:1] or [diagnosis.report])
        if diagnosis.report is not reports[0]:  # The crash came in a comment, which has no title.
            reports.append(replace(diagnosis.report, title=reports[0].title))
        met = {name for report in reports for name in _labels_for(report, failure, rules)}
        names = [name for name in rules if name in met]
        if not names:
            return Proposal("no rule for a label holds")
        return Proposal(f"a rule holds for {_listed(names)}", labels=tuple(Label(name, _GREY, "") for name in names))


class LearnedLabels(Responder[Sequence[LabelGuess]]):
    name = "learned_labels"

    def gather(self, case: Case, sources: Sources) -> Sequence[LabelGuess] | None:
        return sources.labels(case) if sources.labels and case.config.options.labels.learn else None

    def propose(self, case: Case, facts: Sequence[LabelGuess] | None) -> Proposal:
        if facts is None:
            return Proposal("no labels were learned", keeps_labels=True)
        sure = [guess.label for guess in beside(case.issue.labels, facts) if guess.is_sure]
        if sure:
            reason = f"it is like the issues that people labelled {_listed(sure)}"
        elif passed_over := [guess.label for guess in facts if guess.is_sure]:
            reason = f"it has another label from the group of {_listed(passed_over)}"
        else:
            reason = "no learned label is sure"
        return Proposal(reason, labels=tuple(Label(name, _GREY, "") for name in sure), keeps_labels=True)


def beside(present: Collection[str], guesses: Sequence[LabelGuess]) -> list[LabelGuess]:
    """The guesses, with `is_sure` cleared where the issue already has another label of the same group."""

    def is_free(guess: LabelGuess) -> bool:
        return guess.label in present or not any(_compete(guess, label) for label in present)

    return [replace(guess, is_sure=False) if guess.is_sure and not is_free(guess) else guess for guess in guesses]


def _compete(guess: LabelGuess, label: str) -> bool:
    """Whether the two are of one group: by their names, or else by how people give them."""
    guessed_group = _group_of(guess.label)
    its_group = _group_of(label)
    if guessed_group and its_group:
        return guessed_group == its_group
    return label in guess.rivals


def _group_of(label: str) -> str | None:
    if phrase("kind-label").is_in(label):
        return "kind"
    prefix = _PREFIX.match(label)
    return (prefix[1] or prefix[2]).casefold() if prefix else None


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _labels_for(report: Report, failure: Signature | None, rules: Mapping[str, Sequence[LabelRule]]) -> Iterator[str]:
    met = conditions_met({rule.condition for some in rules.values() for rule in some if rule.condition}, report)

    def holds(rule: LabelRule) -> bool:
        if rule.condition and rule.condition not in met:
            return False
        if rule.signature and not (failure and failure.id in rule.signature):
            return False
        if rule.family and not (failure and failure.family in rule.family):
            return False
        return all(platform_facts(rule, report.environment))

    return (name for name, some in rules.items() if any(map(holds, some)))
