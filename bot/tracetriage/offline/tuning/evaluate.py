"""Score the classifier on an export whose rows carry the right answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.thread import diagnose
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.issues.records import issue_from
from tracetriage.offline.classify import Classified
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.scoring import Scorecard
from tracetriage.offline.walk import Walk


@dataclass(frozen=True)
class _LabelledIssue(Issue):
    expected: str | None = None  # A signature's id, or None for silence.
    also_fair: Sequence[str | None] = ()


@dataclass
class Evaluation:
    patterns: Scorecard = field(default_factory=Scorecard)
    model: Scorecard = field(default_factory=Scorecard)
    both: Scorecard = field(default_factory=Scorecard)
    issues: int = 0


def evaluate_files(files: Iterable[str], rulebook: Rulebook, runner: Runner) -> Evaluation:
    evaluation = Evaluation()
    cards = evaluation.patterns, evaluation.model, evaluation.both
    issues = (issue for file in files for issue in runner.issues(file, read=_labelled_issue_from))
    for issue, answers in Walk(rulebook).over(issues, partial(_answers_to, rulebook), runner):
        labelled = cast(_LabelledIssue, issue)
        for card, answer in zip(cards, answers, strict=True):
            card.add(answer, labelled.expected, labelled.also_fair)
        evaluation.issues += 1
    return evaluation


def _answers_to(rulebook: Rulebook, result: Classified) -> list[str | None]:
    """The failure that is named by the patterns alone, by TF-IDF alone, and by both."""
    classifier = rulebook.classifier
    diagnoses = (
        diagnose(result.issue, classifier, classifier.by_patterns_alone),
        diagnose(result.issue, classifier, classifier.by_model_alone),
        result.diagnosis,
    )
    return [diagnosis.verdict.signature for diagnosis in diagnoses]


def _labelled_issue_from(record: Any) -> _LabelledIssue:
    issue = issue_from(record)
    if issue.is_pull_request:
        return _LabelledIssue(**vars(issue))
    if "expect" not in record:
        raise InputError("no `expect`: give a signature's id, or null where the bot should stay silent")
    accepted = record.get("accept") or []
    if not isinstance(accepted, list):  # In a spreadsheet's cell.
        accepted = str(accepted).replace(",", " ").split()
    return _LabelledIssue(**vars(issue), expected=_id_in(record["expect"]), also_fair=list(map(_id_in, accepted)))


def _id_in(value: object) -> str | None:
    if not isinstance(value, str | None):
        raise InputError("`expect` and `accept` hold signatures' ids or null")
    name = (value or "").strip().lower()
    return None if name in ("", "none", "null") else name
