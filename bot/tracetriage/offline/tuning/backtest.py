"""Find the past issues that two configurations answer differently."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any

from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.verdict import RunnerUp
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import Classified, classify
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.stock_replies import Reference, Reply, reference_to, reply_on
from tracetriage.offline.walk import Walk
from tracetriage.text.quoting import excerpt


class Change(StrEnum):
    GAINED = "gained"
    LOST = "lost"
    CHANGED = "changed"
    NOW_COMMENTS = "now-comments"
    NOW_ONLY_LABELS = "now-only-labels"
    REWORDED = "reworded"  # The same verdict, with another comment text or label name.


@dataclass(frozen=True)
class Side:
    """What one configuration makes of an issue."""

    signature: str | None
    source: str | None
    label: str | None
    comment: str | None
    reason: str
    evidence: str | None
    runner_up: RunnerUp | None = None


@dataclass(frozen=True)
class Comparison:
    issue: Reference
    old: Side
    new: Side
    reply: Reply | None = None  # What a maintainer really said. Looked for only where the answers differ.

    @property
    def change(self) -> Change | None:
        old = self.old
        new = self.new
        if new.signature and not old.signature:
            return Change.GAINED
        if old.signature and not new.signature:
            return Change.LOST
        if old.signature != new.signature:
            return Change.CHANGED
        if bool(old.comment) != bool(new.comment):
            return Change.NOW_COMMENTS if new.comment else Change.NOW_ONLY_LABELS
        if old.comment != new.comment or old.label != new.label:
            return Change.REWORDED
        return None

    def as_json(self) -> dict[str, Any]:
        reply = self.reply and {"author": self.reply.author, "text": self.reply.text}
        return asdict(self.issue) | {
            "change": self.change,
            "old": asdict(self.old),
            "new": asdict(self.new),
            "reply": reply,
        }


def compare(issues: Iterable[Issue], old: Rulebook, new: Rulebook, runner: Runner) -> Iterator[Comparison]:
    # Requests would pass for a signature's comments, and hide what the signatures change.
    old = old.with_options(ask=None)
    new = new.with_options(ask=None)
    for _, comparison in Walk(old).over(issues, partial(_compared_with, new), runner):
        yield comparison


def _compared_with(new: Rulebook, before: Classified) -> Comparison:
    issue = before.issue
    comparison = Comparison(reference_to(issue), _side(before), _side(classify(issue, new)))
    return replace(comparison, reply=reply_on(issue)) if comparison.change else comparison


def _side(result: Classified) -> Side:
    answer = result.answer
    finding = result.diagnosis.verdict.finding
    return Side(
        signature=answer.signature,
        source=finding.source if finding else None,
        label=answer.label.name if answer.label else None,
        comment=answer.comment,
        reason=answer.reason,
        evidence=excerpt(finding.evidence, finding.evidence_start) if finding else None,
        runner_up=next(iter(result.diagnosis.verdict.runners_up), None),
    )
