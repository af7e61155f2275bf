"""Find the past issues that two configurations answer differently."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache, partial
from pathlib import Path

from tracetriage.config.repository import Config
from tracetriage.diagnose.verdict import RunnerUp
from tracetriage.exports.files import BadRow
from tracetriage.exports.runner import map_issues
from tracetriage.issue import Issue
from tracetriage.respond.quoting import excerpt
from tracetriage.rulebook import Rulebook, builtin_classifier, rulebook_at
from tracetriage.service.classify import Classified, classify
from tracetriage.tuning.replies import Reference, Reply, reference_to, reply_on
from tracetriage.tuning.trial import SharingClassifier

_POSTS_REMEMBERED = 32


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
        old, new = self.old, self.new
        if old.signature != new.signature:
            return Change.GAINED if not old.signature else Change.CHANGED if new.signature else Change.LOST
        if bool(old.comment) != bool(new.comment):
            return Change.NOW_COMMENTS if new.comment else Change.NOW_ONLY_LABELS
        return Change.REWORDED if (old.comment, old.label) != (new.comment, new.label) else None


def backtest(rows: Iterable[Issue | BadRow], old: Path | None, new: Path) -> Iterator[Comparison | BadRow]:
    return map_issues(partial(_compare, old, new), rows)


def _compare(old: Path | None, new: Path, issue: Issue) -> Comparison:
    before, after = (_side(classify(issue, rulebook)) for rulebook in _rulebooks(old, new))
    comparison = Comparison(reference_to(issue), before, after)
    return replace(comparison, reply=reply_on(issue)) if comparison.change else comparison


@cache  # Once per process.
def _rulebooks(old: Path | None, new: Path) -> list[Rulebook]:
    read = lru_cache(_POSTS_REMEMBERED)(rulebook_at(old).classifier.read)
    configs = (_without_requests(rulebook_at(path).config) for path in (old, new))
    return [Rulebook(config, SharingClassifier(config.catalogue, read, builtin_classifier())) for config in configs]


def _without_requests(config: Config) -> Config:
    """They would pass for a signature's comments, and hide what the signatures change."""
    return replace(config, options=config.options.model_copy(update={"ask": None}))


def _side(result: Classified) -> Side:
    answer, finding = result.answer, result.diagnosis.verdict.finding
    return Side(
        signature=answer.signature,
        source=finding.source if finding else None,
        label=answer.label.name if answer.label else None,
        comment=answer.comment,
        reason=answer.reason,
        evidence=excerpt(finding.evidence, finding.evidence_start) if finding else None,
        runner_up=next(iter(result.diagnosis.verdict.runners_up), None),
    )
