"""Find the past issues that two configurations answer differently, in anything that the bot would write."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from tracetriage.config.options import Options
from tracetriage.diagnose.verdict import RunnerUp
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import Classified
from tracetriage.offline.exported_past import Pasts, read_past_issues
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.stock_replies import Reference, Reply, reference_to, reply_on
from tracetriage.offline.walk import Walk
from tracetriage.text.quoting import excerpt


class Change(StrEnum):
    """An issue's change is the first of these that holds."""

    GAINED = "gained"
    LOST = "lost"
    CHANGED = "changed"
    NOW_COMMENTS = "now-comments"
    NOW_ONLY_LABELS = "now-only-labels"
    OTHER_SECTIONS = "other-sections"
    OTHER_LABELS = "other-labels"
    OTHER_MODE = "other-mode"
    REWORDED = "reworded"


@dataclass(frozen=True)
class Side:
    """What one configuration makes of an issue."""

    signature: str | None
    source: str | None
    label: str | None  # The one that names the failure.
    comment: str | None
    reason: str
    evidence: str | None
    runner_up: RunnerUp | None
    labels: tuple[str, ...]  # All of them.
    sections: tuple[str, ...]  # The responders that have a part in the comment.
    advises: bool  # The signature's advice is such a part.
    in_shadow: bool  # There is something to write, and it would only be recorded.

    @property
    def written(self) -> tuple[object, ...]:
        """All that shows on the issue. Two sides differ if this does, whatever the reason."""
        return self.comment, self.labels, self.in_shadow

    @property
    def other_labels(self) -> set[str]:
        return set(self.labels) - {self.label}

    @property
    def parts(self) -> set[str]:
        """Each section and each label besides the failure's, in words."""
        sections = {f"section `{name}`" for name in self.sections}
        return sections | {f"label `{name}`" for name in self.other_labels}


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
        holds = {
            Change.GAINED: bool(new.signature and not old.signature),
            Change.LOST: bool(old.signature and not new.signature),
            Change.CHANGED: old.signature != new.signature,
            Change.NOW_COMMENTS: new.advises and not old.advises,
            Change.NOW_ONLY_LABELS: old.advises and not new.advises,
            Change.OTHER_SECTIONS: old.sections != new.sections,
            Change.OTHER_LABELS: old.other_labels != new.other_labels or bool(old.label) != bool(new.label),
            Change.OTHER_MODE: old.in_shadow != new.in_shadow,
            Change.REWORDED: old.written != new.written,
        }
        return next((change for change in Change if holds[change]), None)

    def as_json(self) -> dict[str, Any]:
        reply = self.reply and {"author": self.reply.author, "text": self.reply.text}
        return asdict(self.issue) | {
            "change": self.change,
            "old": asdict(self.old),
            "new": asdict(self.new),
            "reply": reply,
        }


def compare(issues: Sequence[Issue], old: Walk, new: Walk, runner: Runner) -> Iterator[Comparison]:
    """Each issue is judged as if it were new, with the earlier ones as its past."""
    learns = any(_options_of(walk).labels.learn for walk in (old, new))
    pasts = _pasts_of(issues, learns, runner)
    old = replace(old, pasts=pasts)
    new = replace(new, pasts=pasts)
    in_use = {label.casefold() for issue in issues for label in issue.labels}

    def compared(before: Classified) -> Comparison:
        issue = before.issue
        old_side = _side(before, _options_of(old), in_use)
        new_side = _side(new.classify(issue), _options_of(new), in_use)
        comparison = Comparison(reference_to(issue), old_side, new_side)
        return replace(comparison, reply=reply_on(issue)) if comparison.change else comparison

    for _, comparison in old.over(issues, compared, runner, in_this_process=True):
        yield comparison


def _options_of(walk: Walk) -> Options:
    return walk.rulebook.config.options


def _pasts_of(issues: Sequence[Issue], learns: bool, runner: Runner) -> Pasts:
    past = read_past_issues((issue for issue in issues if issue.number is not None), runner)
    if not learns:  # A walk would fit a model to the examples all the same.
        past = [replace(issue, example=None) for issue in past]
    return Pasts(past)


def _side(result: Classified, options: Options, in_use: Collection[str]) -> Side:
    """`in_use` are the labels that the export shows, which stand in for those that the repository has."""
    answer = result.answer
    verdict = result.diagnosis.verdict
    finding = verdict.finding
    labels = [label.name for label in answer.labels if options.create_labels or label.name.casefold() in in_use]
    speakers = [proposal for proposal in answer.proposals if proposal.section and answer.comment]
    return Side(
        signature=answer.signature,
        source=finding.source if finding else None,
        label=answer.label.name if answer.label and answer.label.name in labels else None,
        comment=answer.comment,
        reason=answer.reason,
        evidence=excerpt(finding.evidence, finding.evidence_start) if finding else None,
        runner_up=next(iter(verdict.runners_up), None),
        labels=tuple(sorted(labels)),
        sections=tuple(proposal.responder for proposal in speakers),
        advises=any(proposal.signature for proposal in speakers),
        in_shadow=options.mode == "shadow" and bool(answer.comment or labels),
    )
