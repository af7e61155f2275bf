"""What each kind of job does: on GitHub as the App, or in preview on its delivery alone."""

import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from tracetriage.config.settings import Settings
from tracetriage.errors import IssueGoneError, NameTakenError, NotYetError
from tracetriage.exports.records import comment_from, issue_from
from tracetriage.issue import Account, Issue, Repository, Role, digest_of
from tracetriage.memory.precedents import Precedents
from tracetriage.respond import notice
from tracetriage.respond.manners import Objection, request_may_stand
from tracetriage.respond.plan import Plan
from tracetriage.rulebook import rulebook_at
from tracetriage.service import configuration
from tracetriage.service.jobs import metrics
from tracetriage.service.jobs.indexing import Indexer, precedents_of, state_of
from tracetriage.service.jobs.job import Job, Kind
from tracetriage.service.jobs.queue import JobQueue
from tracetriage.service.jobs.shares import Share
from tracetriage.service.labels import StoredModel
from tracetriage.service.planning import Outcome
from tracetriage.service.triage import Triage
from tracetriage.service.writer import Writer, note_plan
from tracetriage.store.database import database_in_memory
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Records, Repositories
from tracetriage.store.spending import Ledger
from tracetriage.tracker.app import App
from tracetriage.tracker.github import GitHubTracker
from tracetriage.tracker.local import LocalTracker
from tracetriage.tracker.pacing import in_background

_PAUSE_SECONDS = 10
_NOT_LEARNED = "labels are not learned here"

_Work = Callable[[Job, GitHubTracker, Records], object]

log = logging.getLogger(__name__)


class AppWorker:
    def __init__(self, app: App, settings: Settings, queue: JobQueue) -> None:
        self._app, self._settings, self._queue = app, settings, queue
        self._repositories = Repositories(queue.engine, settings.github_url)
        self._indexer = Indexer(app, settings, self._repositories, queue)

    def __call__(self, job: Job) -> object:
        may_write = job.kind in (Kind.ISSUE, Kind.LABEL, Kind.CONFIG)
        if may_write and Operations(self._queue.engine).is_paused():
            raise NotYetError("the operator has paused the bot", _PAUSE_SECONDS)
        can_wait = not may_write and job.kind is not Kind.SURVEY  # A survey decides for itself.
        try:
            with in_background() if can_wait else nullcontext(), self._within_share(job) as cap:
                return self._do(job, cap)
        except NameTakenError as error:
            if (name := self._tracker(job).name_of(job.repo_id or 0)) and name != job.repo:
                self._queue.put(replace(job, repo=name))
                return f"{error}; the job goes on in {name}"
            raise
        finally:
            self._take_back_outdated_repeats(job)

    def _take_back_outdated_repeats(self, job: Job) -> None:
        """The job may have found that a reply which our comments repeat was edited or deleted."""
        for records in self._repositories.find(key=str(job.repo_id)):
            for number, repeats in records.threads.outdated().items():
                name = f"repeats-{records.row.id}-{number}-{digest_of(repr(sorted(repeats)))}"
                self._queue.put(job.followed_by(kind=Kind.ISSUE, number=number, issue_id=None, once_as=name))

    def _within_share(self, job: Job) -> AbstractContextManager[int]:
        """Gives the hourly cap for the job's comment. Chores spend nobody's share: they leave a reserve instead."""
        cap = self._settings.comments_per_hour
        if not (job.number and job.installation_id and job.repo_id):
            return nullcontext(cap)
        # Opening a known repository would give it the job's name, which may be out of date.
        known = self._repositories.find(key=str(job.repo_id))
        records = known[0] if known else self._repositories.open(job.repository)
        ledger = Ledger(self._queue.engine, job.installation_id, records.row.id, job.sender or "")
        return Share(job, records, ledger, self._app.pacer(job.installation_id), cap).spending()

    def _do(self, job: Job, cap: int) -> object:
        match job.kind:
            case Kind.SWEEP:
                return self._indexer.sweep()
            case Kind.INSTALLATION:
                return self._indexer.follow_installation(job)
            case Kind.SURVEY | Kind.COMMENTS | Kind.INVENTORY:
                return self._then_learn(self._indexer.read_listing, job, *self._open(job))
            case Kind.LEARN:
                return self._then_learn(_learn, job, *self._open(job))
            case Kind.LABELLED:
                return self._then_learn(_index_labels, job, *self._open(job))
            case Kind.THUMBS:
                return self._indexer.count_thumbs(*self._open(job))
            case Kind.INDEX:
                return self._index(job, *self._open(job))
            case Kind.CONFIG:
                return self._then_learn(self._report_on_config, job, *self._open(job))
            case Kind.ISSUE | Kind.LABEL:
                return self._then_learn(partial(self._triage, cap=cap), job, *self._open(job))

    def _then_learn(self, work: _Work, job: Job, tracker: GitHubTracker, records: Records) -> object:
        was_learning = _model_of(tracker, records) is not None
        result, model = work(job, tracker, records), _model_of(tracker, records)
        if model and not was_learning and job.kind is not Kind.SURVEY:  # Labels given since the last sweep are unread.
            self._queue.put(job.followed_by(kind=Kind.SURVEY, number=0, issue_id=None, once_as=None))
        if model and (due := model.fit_due()):
            name = f"learn-{records.row.id}-{due}"
            self._queue.put(job.followed_by(kind=Kind.LEARN, number=0, issue_id=None, once_as=name))
        return result

    def _open(self, job: Job) -> tuple[GitHubTracker, Records]:
        job = replace(job, installation_id=job.installation_id or self._app.installation_of(job.repo))
        if not job.repo_id:
            tracker = self._tracker(job)
            return tracker, self._repositories.open(replace(job.repository, id=tracker.repository.id))
        if any(known.row.name != job.repo for known in self._repositories.find(key=str(job.repo_id))):
            # It was renamed, and only GitHub knows whether the job's name or the stored one is the newer.
            job = replace(job, repo=self._tracker(job).name_of(job.repo_id) or job.repo)
        return self._tracker(job).expecting(job.repo_id, job.issue_id), self._repositories.open(job.repository)

    def _tracker(self, job: Job) -> GitHubTracker:
        return self._app.tracker(job.installation_id or self._app.installation_of(job.repo), job.repo)

    def _triage(self, job: Job, tracker: GitHubTracker, records: Records, cap: int) -> object:
        if job.kind is Kind.LABEL and not records.journal.entries(job.number):
            _index_labels(job, tracker, records)
            return "the label was not ours"
        if not configuration.is_current(records, job.pushed_at):
            _read_config(job, tracker, records)
            if records.row.config_error != records.row.notice_error:
                self._queue.put(job.followed_by(kind=Kind.CONFIG, number=0, issue_id=None))
        if not (rulebook := configuration.in_force(records)):
            objection = Objection("broken-configuration", "the configuration is broken, and there is no last good one")
            plan = Plan(reasons=(str(objection),), causes=(objection.cause,))
            note_plan(records, job.number, plan)
            return plan
        precedents = precedents_of(records, tracker)
        labels = StoredModel(records, tracker, rulebook.config).guesses
        try:
            outcome = Triage(tracker, rulebook, records, precedents, comments_per_hour=cap, labels=labels).run(
                job.number
            )
        except IssueGoneError:
            records.index.forget(job.number)
            raise
        for write in outcome.plan.writes:
            metrics.WRITES.labels(type(write).__name__).inc()
        precedents.remember([outcome.issue])
        records.index.mark_triaged(job.number, state_of(outcome.issue))
        return outcome.plan

    def _index(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        # The badge beside a name misses the private members of an organisation, so the role is asked for.
        may_end_request = job.replier and request_may_stand(records.journal.entries(job.number))
        if may_end_request and tracker.known_role(Account(job.replier or "")) is not Role.READ:
            self._queue.put(job.followed_by(kind=Kind.ISSUE))
            return "a maintainer's reply may end our request"
        if not records.index.knows(job.number):
            return "it is not in the index"
        return "indexed" if precedents_of(records, tracker).refresh(job.number) else "forgotten"

    def _report_on_config(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        _read_config(job, tracker, records)
        if job.repo.endswith("/.github"):
            self._repositories.expire_inherited_configs(records.row.installation_id)
        error, rulebook = records.row.config_error, configuration.in_force(records)
        if error:
            log.warning("%s", error, extra={"facts": {"job": str(job), "delivery": job.delivery_id}})
        # An inherited file is reported where it is kept, which may be private.
        may_tell = rulebook and rulebook.config.options.mode in ("comment", "label")
        if error != records.row.notice_error and (not error or (may_tell and not records.row.config_is_inherited)):
            _update_notice(tracker, records, error)
            records.update(notice_error=error)
        return "the configuration is broken" if error else "the configuration is in order"


def _model_of(tracker: GitHubTracker, records: Records) -> StoredModel | None:
    rulebook = configuration.in_force(records)
    return StoredModel(records, tracker, rulebook.config) if rulebook and rulebook.config.options.labels.learn else None


def _learn(job: Job, tracker: GitHubTracker, records: Records) -> str:
    return model.refit() if (model := _model_of(tracker, records)) else _NOT_LEARNED


def _index_labels(job: Job, tracker: GitHubTracker, records: Records) -> str:
    """Elsewhere it is not worth a request, and the next sweep brings the labels."""
    if not _model_of(tracker, records):
        return _NOT_LEARNED
    return "indexed" if precedents_of(records, tracker).refresh(job.number) else "forgotten"


def _read_config(job: Job, tracker: GitHubTracker, records: Records) -> None:
    tracker.confirm_identity()
    configuration.read_again(tracker, records, job.pushed_at)


def _update_notice(tracker: GitHubTracker, records: Records, error: str | None) -> None:
    read_at = datetime.now(UTC)
    tracker = tracker.under_present_name()
    ours, _ = tracker.issues_on(tracker.listing(creator=tracker.me.login, direction="desc"))
    latest = next((issue for issue in ours if issue.author == tracker.me and notice.is_notice(issue)), None)
    Writer(tracker, records).apply(Issue("", "", THE_REPOSITORY), notice.plan_notice(error, latest), read_at)


class PreviewWorker:
    """For one thread. Its journal is in memory, so that a preview leaves no trace that could silence the real App."""

    def __init__(self, show: Callable[[Outcome], None], config: Path | None = None) -> None:
        self._show, self._config = show, config
        self._trackers: defaultdict[str, LocalTracker] = defaultdict(LocalTracker)
        self._repositories = Repositories(database_in_memory(), "preview")

    def __call__(self, job: Job) -> Plan:
        payload, tracker = job.payload or {}, self._trackers[job.repo]
        comment = comment_from(payload["comment"]) if payload.get("comment") else None
        tracker.receive(issue_from({**payload["issue"], "repo": job.repo}), comment, payload["action"] == "deleted")
        records = self._repositories.open(Repository(job.repo))
        precedents = Precedents(records.index, tracker)
        outcome = Triage(tracker, rulebook_at(self._config), records, precedents).run(job.number)
        precedents.remember([outcome.issue])
        self._show(outcome)
        return outcome.plan
