"""Classify issues without writing anything."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from tracetriage.diagnose.thread import Diagnosis
from tracetriage.errors import InputError
from tracetriage.exports.files import BadRow, size_of
from tracetriage.exports.runner import map_batches, result_for, without_pull_requests
from tracetriage.issue import Cause, Issue
from tracetriage.respond.answer import Answer
from tracetriage.respond.manners import reason_to_leave_alone
from tracetriage.respond.plan import AddLabel, PostComment
from tracetriage.responders.labels import beside
from tracetriage.responders.responder import Case, Sources
from tracetriage.rulebook import Rulebook, rulebook_at
from tracetriage.service.planning import NO_SOURCES, Outcome, plan_issue

if TYPE_CHECKING:  # One issue needs none of them, and they are slow to import.
    from tracetriage.config.repository import Config
    from tracetriage.memory.labels import LabelGuess
    from tracetriage.memory.similar import Memories, Memory
    from tracetriage.overview.summary import Entry
    from tracetriage.service.labels import ExportSources

_ISSUE_PATH = re.compile(r"/([\w.-]+/[\w.-]+)/issues/(\d{1,9})/?")
_LONGEST_MESSAGE = 2_000
_FEWEST_GUESSES = 3
_rulebook_at = cache(rulebook_at)  # Once per process.


@dataclass(frozen=True)
class Classified:
    issue: Issue
    diagnosis: Diagnosis
    answer: Answer
    project_names: tuple[str, ...] = ()
    guesses: Sequence[LabelGuess] | None = None  # Of learned labels, where there was a past to learn from.

    def as_json(self) -> dict[str, Any]:
        report = self.diagnosis.report
        finding = self.diagnosis.verdict.finding if self.answer.signature else None
        contents = self.diagnosis.contents(self.project_names)
        return {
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
            "labels": [label.name for label in self.answer.labels],
            "comment": self.answer.comment,
            "reason": self.answer.reason,
            **({} if self.guesses is None else {"learned_labels": _best_of(self.guesses)}),
        }

    def as_entry(self) -> Entry:
        from tracetriage.overview.summary import entry_for

        return entry_for(self.issue, self.diagnosis, self.answer)


@dataclass(frozen=True)
class Digest:
    """What is kept of a result in bulk, small enough to pass between processes."""

    fields: dict[str, Any]
    entry: Entry | None
    is_crash: bool = False  # As a report counts them, also where the configuration leaves the issue alone.


def classify(issue: Issue, rulebook: Rulebook, sources: Sources = NO_SOURCES) -> Classified:
    """What the bot would write, were the issue new. Shadow mode hides nothing here, since showing that is the point."""
    return _classified(plan_issue(issue, rulebook, sources), rulebook)


def _classified(outcome: Outcome, rulebook: Rulebook) -> Classified:
    issue, answer, writes = outcome.issue, outcome.answer, (*outcome.plan.writes, *outcome.plan.withheld)
    if objection := reason_to_leave_alone(issue, rulebook.config):
        answer = Answer(None, None, None, str(objection))
    elif answer.comment and not any(isinstance(write, PostComment) for write in writes):
        reason = next(cause.text for cause in outcome.plan.causes if cause.kind is Cause.Kind.RULE)
        made = {write.label for write in writes if isinstance(write, AddLabel)}
        kept = (
            replace(one, section=None, labels=tuple(filter(made.__contains__, one.labels))) for one in answer.proposals
        )
        answer = replace(answer, comment=None, reason=reason, proposals=tuple(kept))
    return Classified(issue, outcome.diagnosis, answer, rulebook.config.options.project.names_in(issue.repo))


def classify_picture(name: str, picture: bytes, config: Path | None, past: Memories | None) -> Classified:
    try:
        return classify_with(Issue("", ""), _rulebook_at(config), past, Sources(picture=picture))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def classify_url(url: str, config: Path | None, past: Memories | None) -> Classified:
    issue, rulebook, sources = _fetch(url, config)
    return classify_with(issue, rulebook, past, sources)


def classify_with(issue: Issue, rulebook: Rulebook, past: Memories | None, sources: Sources = NO_SOURCES) -> Classified:
    if not past:
        return classify(issue, rulebook, sources)
    if not (memory := past.of(issue.repo)):
        return replace(classify(issue, rulebook, sources), guesses=[])
    known = _sources_in(memory, rulebook.config)
    result = classify(issue, rulebook, known.added_to(sources))
    return replace(result, guesses=beside(issue.labels, known.guesses(Case(issue, result.diagnosis, rulebook.config))))


@cache
def _sources_in(memory: Memory, config: Config) -> ExportSources:
    from tracetriage.service.labels import ExportSources

    return ExportSources(memory, config)


def _best_of(guesses: Sequence[LabelGuess]) -> list[dict[str, Any]]:
    shown = (guess for place, guess in enumerate(guesses) if guess.is_sure or place < _FEWEST_GUESSES)
    return [{"label": guess.label, "score": round(guess.score, 4), "is_sure": guess.is_sure} for guess in shown]


def classify_row(row: Issue | BadRow, config: Path | None, past: Memories | None = None) -> Classified | BadRow:
    return result_for(partial(classify_with, rulebook=_rulebook_at(config), past=past), row)


def classify_many(
    rows: Iterable[Issue | BadRow], config: Path | None, with_entries: bool, past: Memories | None = None
) -> Iterator[Digest | BadRow]:
    rows = without_pull_requests(rows)
    if past:  # Copying it to other processes would cost more than they save.
        return _digests_one_by_one(_rulebook_at(config), with_entries, rows, past)
    return map_batches(partial(_digests, config, with_entries), rows, size_of)


def _digests(config: Path | None, with_entries: bool, rows: list[Issue | BadRow]) -> list[Digest | BadRow]:
    return list(_digests_one_by_one(_rulebook_at(config), with_entries, rows, past=None))


def _digests_one_by_one(
    rulebook: Rulebook, with_entries: bool, rows: Iterable[Issue | BadRow], past: Memories | None
) -> Iterator[Digest | BadRow]:
    for row in rows:
        yield result_for(lambda issue: _digest(classify_with(issue, rulebook, past), with_entries), row)


def _digest(result: Classified, with_entry: bool) -> Digest:
    is_crash = bool(result.diagnosis.report.error or result.diagnosis.verdict.finding)
    return Digest(result.as_json(), result.as_entry() if with_entry else None, is_crash)


def fetch_issue(url: str, config: Path | None) -> tuple[Issue, Rulebook]:
    """The issue at a URL, and its repository's configuration unless another is given."""
    return _fetch(url, config)[:2]


def _fetch(url: str, config: Path | None) -> tuple[Issue, Rulebook, Sources]:
    from tracetriage.config.settings import read_settings
    from tracetriage.service.configuration import rulebook_of
    from tracetriage.tracker.app import open_tracker

    settings, address = read_settings(os.environ), urlsplit(url)
    if not (found := _ISSUE_PATH.fullmatch(address.path)):
        raise InputError(f"{url}: expected an issue's URL, such as https://github.com/OWNER/REPO/issues/7")
    # The request goes to the configured API whatever the URL says, so a token never leaves for another host.
    api_host = urlsplit(settings.github_url).hostname
    if (address.hostname or "").removeprefix("www.") not in (
        "github.com",
        api_host,
        (api_host or "").removeprefix("api."),
    ):
        raise InputError(f"{url}: for GitHub Enterprise, set TRACETRIAGE_GITHUB_URL to that server's API")
    tracker = open_tracker(settings, found[1], anonymous_will_do=True)
    issue, sources = tracker.issue(int(found[2])), Sources(downloader=tracker.downloader)
    return issue, rulebook_at(config) if config else rulebook_of(tracker), sources
