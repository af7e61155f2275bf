"""What the console and `why` show, read from the database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.live import configuration
from tracetriage.memory.remembered import RememberedReply
from tracetriage.server.jobs.job import JobKind
from tracetriage.server.jobs.queue import JobQueue, JobState
from tracetriage.store.activity import (
    Decision,
    FailedJob,
    IssuePage,
    IssueRow,
    Result,
    Score,
    Search,
    SignatureStats,
    Story,
    Surge,
    WaitingJob,
    Withheld,
)
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Records, Repositories

MOST_SHOWN = 200
_LONGEST_KEY = 17  # Digits. A longer number would not fit the database's.


@dataclass(frozen=True)
class RepositorySummary:
    key: str
    name: str
    last_at: datetime | None  # Of the latest decision.
    issues: int
    has_config_error: bool


@dataclass(frozen=True)
class ListedFailure:
    """A failed job, with what its link needs."""

    job: FailedJob
    key: str | None  # Its repository's, if the console has that.
    title: str | None  # Its issue's.


@dataclass(frozen=True)
class RepositoryActivity:
    """How a repository is set up, and how the bot is doing there."""

    name: str
    mode: str | None  # None while no configuration is in force, or none has been read.
    config_files: Sequence[str]  # The last good ones.
    config_is_inherited: bool
    config_read_at: datetime | None
    config_error: str | None
    score: Score
    withheld: Withheld | None  # Only in shadow mode.
    failures: Sequence[str]  # Those under which an issue can be found.
    stats: Sequence[SignatureStats]
    surges: Sequence[Surge]
    remembered: Sequence[RememberedReply]
    waiting_jobs: Sequence[WaitingJob]
    failed_jobs: Sequence[ListedFailure]


def summaries_of(repositories: Repositories) -> list[RepositorySummary]:
    summaries = []
    for records in repositories.find(removed_at=None):
        row = records.row
        latest = records.decisions.latest(1)
        last_at = latest[0].at if latest else None
        issues = records.finder.count()
        summaries.append(RepositorySummary(str(row.id), row.name, last_at, issues, bool(row.config_error)))
    return summaries


def listed(jobs: Sequence[FailedJob], repositories: Sequence[Records]) -> list[ListedFailure]:
    by_name = {records.row.name: records for records in repositories}
    failures = []
    for job in jobs:
        records = by_name.get(job.repo)
        issue = records.finder.issue(job.number) if records and job.number else None
        failures.append(ListedFailure(job, str(records.row.id) if records else None, issue.title if issue else None))
    return failures


def records_under(key: str, repositories: Repositories) -> Records | None:
    """`key` is a summary's, as it comes back in an address."""
    if not key.isdecimal() or len(key) > _LONGEST_KEY:
        return None
    found = repositories.find(id=int(key), removed_at=None)
    return found[0] if found else None


def activity_of(records: Records) -> RepositoryActivity:
    row = records.row
    was_ever_read = row.config_is_inherited is not None
    rulebook = configuration.in_force(records) if was_ever_read else None
    mode = rulebook.config.options.mode if rulebook else None
    return RepositoryActivity(
        name=row.name,
        mode=mode,
        config_files=[file.name for file in records.last_good_config],
        config_is_inherited=bool(row.config_is_inherited),
        config_read_at=row.config_read_at,
        config_error=row.config_error,
        score=records.finder.score(),
        withheld=records.finder.withheld() if mode == "shadow" else None,
        failures=records.finder.failures(),
        stats=records.verdicts.stats(),
        surges=records.finder.surges(datetime.now(UTC)),
        remembered=[RememberedReply(**stored) for stored in records.index.remembered().values()],
        waiting_jobs=waiting_jobs(records),
        failed_jobs=listed(Operations(records.engine).failed_jobs(MOST_SHOWN, repo=row.name), [records]),
    )


def issues_found(records: Records, search: Search) -> IssuePage:
    found = records.finder.issues(search, _names_of_failures(records))
    return replace(found, rows=[replace(row, last=_last_news(records, row.number)) for row in found.rows])


def story_of(records: Records, number: int) -> Story | None:
    if not 0 < number < 2**63:
        return None
    issue = records.finder.issue(number)
    failed = Operations(records.engine).failed_jobs(key=records.job_key(number))
    waiting = [job for job in waiting_jobs(records) if job.number == number]
    if not (issue or failed or waiting):
        return None
    reading = records.verdicts.reading(number)
    decisions = records.decisions.about(number)
    issue = issue or IssueRow(number, result=Result.FAILED if failed else Result.UNREAD)
    return Story(records.row.name, issue, reading, decisions, records.verdicts.commands(number), failed, waiting)


def waiting_jobs(records: Records) -> list[WaitingJob]:
    """The issues of this repository that are queued, in hand, or to be tried again."""
    queue = JobQueue(records.engine)
    if not queue.exists():
        return []
    return [
        WaitingJob(job.number, job.attempt, job.waiting_for, datetime.fromtimestamp(stored.due_at, UTC))
        for stored, job in queue.read(JobState.RUNNING, JobState.DUE, JobState.POSTPONED)
        if job.kind is JobKind.ISSUE and job.key == records.job_key(job.number)
    ]


def _names_of_failures(records: Records) -> dict[str, str]:
    """By id: the failure's title and its label, which is what people see of it on GitHub."""
    config = (configuration.in_force(records) or rulebook_from()).config
    signatures = config.catalogue.signatures
    return {name: f"{one.title.replace('`', '')}\n{config.label_for(one)}" for name, one in signatures.items()}


def _last_news(records: Records, number: int) -> Decision | None:
    """The latest decision with a write or a cause, or else the latest. The first release also kept empty ones."""
    decisions = records.decisions.latest(MOST_SHOWN, number=number)
    for decision in decisions:
        if decision.done or decision.withheld or decision.causes:
            return decision
    return decisions[0] if decisions else None
