"""What the console and `why` show, from the database, and the words in which both tell an issue's story.

Internal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from tracetriage.activity import (
    Decision,
    FailedJob,
    IssuePage,
    IssueRow,
    Offer,
    Reading,
    Remembered,
    RepositoryActivity,
    RepositorySummary,
    Search,
    Standing,
    Story,
    WaitingJob,
)
from tracetriage.issue import Cause, CorrectionKind
from tracetriage.service import configuration
from tracetriage.service.jobs.job import Kind
from tracetriage.service.jobs.queue import JobQueue, State
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Records, Repositories
from tracetriage.wording import counted

_MOST_SHOWN = 200


@dataclass(frozen=True)
class StoredActivity:
    known: Repositories

    def repositories(self) -> list[RepositorySummary]:
        summaries = []
        for records in self.known.find(removed_at=None):
            row, last_at = records.row, next((one.at for one in records.decisions.latest(1)), None)
            summaries.append(RepositorySummary(str(row.id), row.name, last_at, bool(row.config_error)))
        return summaries

    def repository(self, key: str) -> RepositoryActivity | None:
        if not (records := self._records(key)):
            return None
        return RepositoryActivity(
            name=records.row.name,
            happenings=records.decisions.latest(_MOST_SHOWN),
            stats=records.verdicts.stats(),
            config_error=records.row.config_error,
            has_last_good_config=bool(records.row.config_files),
            failed_jobs=Operations(self.known.engine).failed_jobs(_MOST_SHOWN, repo=records.row.name),
            standing=self._standing(records),
        )

    def issues(self, key: str, search: Search) -> IssuePage | None:
        if not (records := self._records(key)):
            return None
        found = records.finder.issues(search)
        return replace(found, rows=[replace(row, last=_last_news(records, row.number)) for row in found.rows])

    def story(self, key: str, number: int) -> Story | None:
        if not ((records := self._records(key)) and 0 < number < 2**63):
            return None
        failed = Operations(self.known.engine).failed_jobs(key=records.job_key(number))
        waiting = [job for job in self.waiting_jobs(records) if job.number == number]
        if not ((issue := records.finder.issue(number)) or failed or waiting):
            return None
        reading, decisions = records.verdicts.reading(number), records.decisions.about(number)
        return Story(records.row.name, issue or IssueRow(number), reading, decisions, failed, waiting)

    def failed_jobs(self) -> list[FailedJob]:
        return Operations(self.known.engine).failed_jobs(_MOST_SHOWN)

    def waiting_jobs(self, records: Records) -> list[WaitingJob]:
        """The issues of this repository that are queued, in hand, or to be tried again."""
        queue = JobQueue(self.known.engine)
        return [
            WaitingJob(job.number, job.attempt, job.waiting_for, datetime.fromtimestamp(stored.due_at, UTC))
            for stored, job in (queue.read(State.RUNNING, State.DUE, State.POSTPONED) if queue.exists() else ())
            if job.kind is Kind.ISSUE and job.key == records.job_key(job.number)
        ]

    def is_paused(self) -> bool:
        return Operations(self.known.engine).is_paused()

    def _records(self, key: str) -> Records | None:
        if not key.isdecimal() or len(key) >= 18:
            return None
        return next(iter(self.known.find(id=int(key), removed_at=None)), None)

    def _standing(self, records: Records) -> Standing:
        row = records.row
        rulebook = configuration.in_force(records) if row.config_is_inherited is not None else None
        return Standing(
            mode=rulebook.config.options.mode if rulebook else None,
            config_files=[file.name for file in records.last_good_config],
            config_is_inherited=bool(row.config_is_inherited),
            config_read_at=row.config_read_at,
            score=records.finder.score(),
            surges=records.finder.surges(datetime.now(UTC)),
            remembered=[
                Remembered(number, reply["title"], reply["author"], reply["text"])
                for number, reply in records.index.remembered().items()
            ],
            waiting_jobs=self.waiting_jobs(records),
        )


def _last_news(records: Records, number: int) -> Decision | None:
    """The first release also recorded looks that changed nothing. Those have neither writes nor causes."""
    decisions = records.decisions.latest(_MOST_SHOWN, number=number)
    return next((one for one in decisions if one.done or one.withheld or one.causes), next(iter(decisions), None))


class Fact(NamedTuple):
    term: str
    text: str  # Ours, with backticks around code.
    quotation: str | None = None  # Someone else's, to be shown as it is.


class Passage(NamedTuple):
    facts: Sequence[Fact]
    at: datetime | None = None
    comment: str | None = None
    is_withheld: bool = False


class Chapter(NamedTuple):
    heading: str
    passages: Sequence[Passage]


_KINDS = {"crash": "a crash report", "bug": "a bug report", "request": "a feature request", "other": "no fault report"}
_CORRECTIONS = {
    CorrectionKind.WRONG.value: "someone called the answer wrong, with `/triage wrong`",
    CorrectionKind.REASSIGNED.value: "a maintainer named another failure, with `/triage as {}`",
    CorrectionKind.UNLABELLED.value: "someone took our label off",
}
_TERMS = {Cause.Kind.MATCH: "Match", Cause.Kind.RULE: "Rule", Cause.Kind.COMMAND: "Command", Cause.Kind.RUN: "Run"}


def tell(story: Story) -> list[Chapter]:
    reading = story.reading
    # The first release kept a decision for every look, however often it came to the same end.
    alike = groupby(
        _without_old_matches(story.decisions), lambda one: one if one.done else replace(one, at=story.decisions[0].at)
    )
    chapters = (
        Chapter("Where it stands", [Passage(list(_present_state(story)))]),
        Chapter("What was read", [Passage(list(_read(reading)), reading.at)] if reading else []),
        Chapter("What each responder proposed", [Passage(list(map(_offer, reading.offers)))] if reading else []),
        Chapter("What was decided", [passage_of(*decisions) for _, decisions in alike]),
    )
    return [chapter for chapter in chapters if chapter.passages]


def passage_of(decision: Decision, *repeats: Decision) -> Passage:
    facts = [Fact("Done", "; ".join(decision.done))] if decision.done else []
    if decision.withheld:
        facts.append(Fact("Withheld", f"shadow mode would {'; '.join(decision.withheld)}"))
    causes = [cause for cause in decision.causes if cause.kind in _TERMS]
    rules = tuple(cause.text for cause in causes if cause.kind is Cause.Kind.RULE)
    facts += map(_cause, causes)
    if reasons := [reason for reason in decision.reasons if not reason.endswith(rules)]:
        facts.append(Fact("Why", "; ".join(reasons)))
    if decision.signature and not decision.causes:
        facts.append(Fact("Match", f"`{decision.signature}`"))
    if repeats:
        facts.append(Fact("Again", f"{counted(len(repeats), 'later look')} came to the same end"))
    unsaid = decision.shadow_comment
    return Passage(facts or [Fact("Why", "nothing to change")], decision.at, unsaid or decision.comment, bool(unsaid))


def _without_old_matches(decisions: Sequence[Decision]) -> Iterator[Decision]:
    """A match is told when it is new, so that a later decision shows only what changed it."""
    before: Sequence[Cause] = ()
    for decision in decisions:
        news = tuple(one for one in decision.causes if one.kind is not Cause.Kind.MATCH or one not in before)
        yield replace(decision, causes=news)
        before = decision.causes


def _present_state(story: Story) -> Iterator[Fact]:
    issue = story.issue
    yield Fact("Outcome", issue.result.words)
    if issue.correction:
        yield Fact("Correction", _CORRECTIONS[issue.correction].format(issue.expected))
    if issue.thumbs.up or issue.thumbs.down:
        yield Fact("Thumbs", f"{issue.thumbs.up} up and {issue.thumbs.down} down, on our comment")
    for failed in story.failed_jobs:
        retry = f"`tracetriage jobs retry {failed.id}` runs it again"
        yield Fact("Failed", f"its job gave up after {counted(failed.attempts, 'attempt')}; {retry}", failed.error)
    for job in story.waiting_jobs:
        yield Fact("Waiting", f"attempt {job.attempt} is due at {job.due_at:%H:%M} UTC", job.reason)
    if not story.reading:
        if issue.signature or issue.error:
            yield Fact("Failure", f"`{issue.signature}`" if issue.signature else "", issue.error)
        if story.decisions:
            yield Fact("Note", "what was read is not on record; it will be when the bot next reads the issue")
        elif not (story.failed_jobs or story.waiting_jobs):
            yield Fact("Note", "the bot has not triaged it; say `/triage` in its thread, or run `tracetriage retriage`")


def _read(reading: Reading) -> Iterator[Fact]:
    yield Fact("Kind", f"{_KINDS.get(reading.kind, reading.kind)}, diagnosed from {reading.source}")
    if reading.attachments:
        yield Fact("Attachments", "; ".join(reading.attachments))
    yield Fact("Error", "" if reading.error else "none was found", reading.error)
    if reading.version:
        yield Fact("Version", "", reading.version)
    if reading.platform:
        yield Fact("Platform", "", ", ".join(reading.platform))
    if reading.missing:
        yield Fact("Lacks", ", ".join(reading.missing))
    yield Fact("Verdict", reading.verdict)
    if reading.runners_up:
        yield Fact("Runners-up", "; ".join(f"`{name}`: {reason}" for name, reason in reading.runners_up.items()))


def _offer(offer: Offer) -> Fact:
    offered = ["a comment"] * offer.comments + [f"the label `{label}`" for label in offer.labels]
    name = offer.responder.replace("_", " ").capitalize()
    return Fact(name, f"{' and '.join(offered) or 'stays quiet'}: {offer.reason}", offer.quotation)


def _cause(cause: Cause) -> Fact:
    name = f"`{cause.name}`: " if cause.name and cause.kind in (Cause.Kind.MATCH, Cause.Kind.RULE) else ""
    person = f" (@{cause.person})" if cause.person else ""
    return Fact(_TERMS[cause.kind], f"{name}{cause.text}{person}", cause.quotation)
