"""What the bot would write on an issue, were it new."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tracetriage.config.options import Project
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.issues.history import Cause
from tracetriage.issues.issue import Issue
from tracetriage.memory.label_model import LabelGuess
from tracetriage.respond.answer import Answer
from tracetriage.respond.plan import AddLabel, Plan, PostComment
from tracetriage.respond.planning import NO_SOURCES, plan_issue
from tracetriage.respond.responders.responder import Sources
from tracetriage.respond.responders.version_mismatch import VersionMismatch
from tracetriage.respond.situation import reason_to_leave_alone

_LONGEST_MESSAGE = 2_000
_FEWEST_GUESSES = 3


@dataclass(frozen=True)
class Classified:
    issue: Issue
    diagnosis: Diagnosis
    answer: Answer
    project: Project = field(default_factory=Project)
    guesses: Sequence[LabelGuess] | None = None  # Of learned labels, where there was a past to learn from.

    def as_json(self) -> dict[str, Any]:
        report = self.diagnosis.report
        finding = self.diagnosis.verdict.finding if self.answer.signature else None
        contents = self.diagnosis.contents(self.project, self.issue.repo)
        fields = {
            "number": self.issue.number,
            "repo": self.issue.repo or None,
            "signature": self.answer.signature,
            "source": finding and finding.source,
            "confidence": finding and finding.confidence,
            "exception": report.root and {"type": report.root.type, "message": report.root.message[:_LONGEST_MESSAGE]},
            "error": report.error and {"kind": report.error.kind, "line": report.error.line[:_LONGEST_MESSAGE]},
            "read_from": self.diagnosis.read_from and self.diagnosis.read_from.kind,
            "fingerprint": report.fingerprint,
            "project_version": contents.version,
            "missing": list(contents.missing),
            "history": self.answer.found_by(VersionMismatch.name),
            "labels": [label.name for label in self.answer.labels],
            "comment": self.answer.comment,
            "reason": self.answer.reason,
        }
        return fields if self.guesses is None else fields | {"learned_labels": _best_of(self.guesses)}


def classify(issue: Issue, rulebook: Rulebook, sources: Sources = NO_SOURCES) -> Classified:
    """Shadow mode hides nothing here, since showing what would be written is the point."""
    outcome = plan_issue(issue, rulebook, sources)
    objection = reason_to_leave_alone(outcome.issue, rulebook.config)
    answer = Answer(reason=str(objection)) if objection else _as_planned(outcome.answer, outcome.plan)
    return Classified(outcome.issue, outcome.diagnosis, answer, rulebook.config.options.project)


def _as_planned(answer: Answer, plan: Plan) -> Answer:
    """The answer without its comment, and the labels that go with that, if the manners ruled them out."""
    writes = (*plan.writes, *plan.withheld)
    if not answer.comment or any(isinstance(write, PostComment) for write in writes):
        return answer
    given = {write.label for write in writes if isinstance(write, AddLabel)}
    proposals = []
    for proposal in answer.proposals:
        labels = tuple(label for label in proposal.labels if label in given)
        proposals.append(replace(proposal, section=None, labels=labels))
    reason = next(cause.text for cause in plan.causes if cause.kind is Cause.Kind.RULE)
    return replace(answer, comment=None, reason=reason, proposals=tuple(proposals))


def _best_of(guesses: Sequence[LabelGuess]) -> list[dict[str, Any]]:
    """As JSON: the first few guesses, and every later one that is sure."""
    shown = [guess for place, guess in enumerate(guesses) if guess.is_sure or place < _FEWEST_GUESSES]
    return [{"label": guess.label, "score": round(guess.score, 4), "is_sure": guess.is_sure} for guess in shown]
