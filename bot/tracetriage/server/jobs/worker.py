"""What each kind of job does: on GitHub as the App, or in preview on its delivery alone."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial

from tracetriage.config.settings import Settings
from tracetriage.errors import IssueGoneError, NameTakenError, NotYetError
from tracetriage.github.app import App
from tracetriage.github.pacing import in_background
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.issue import Account, Role, digest_of
from tracetriage.live import configuration
from tracetriage.live.label_training import StoredModel
from tracetriage.live.thread_notes import note_thread
from tracetriage.live.triage import Triage
from tracetriage.live.writer import note_plan
from tracetriage.respond.manners import request_may_stand
from tracetriage.respond.plan import Plan
from tracetriage.respond.situation import Objection
from tracetriage.server import metrics
from tracetriage.server.jobs.backlog import note_issue
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.queue import JobQueue
from tracetriage.server.jobs.shares import Share
from tracetriage.server.jobs.sweep import Sweeper, past_of, state_of
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Records, Repositories
from tracetriage.store.spending import Ledger

_PAUSE_SECONDS = 10
_NOT_LEARNED = "labels are not learned here"

_Work = Callable[[Job, GitHubTracker, Records], object]

log = logging.getLogger(__name__)


class AppWorker:
    def __init__(self, app: App, settings: Settings, queue: JobQueue) -> None:
        self._app = app
        self._settings = settings
        self._queue = queue
        self._repositories = Repositories(queue.engine, settings.github_url)
        self._sweeper = Sweeper(app, settings, self._repositories, queue)

    def __call__(self, job: Job) -> object:
        may_write = job.kind in (JobKind.ISSUE, JobKind.LABEL, JobKind.CONFIG)
        if may_write and Operations(self._queue.engine).is_paused():
            raise NotYetError("the operator has paused the bot", _PAUSE_SECONDS)
        is_survey = job.kind is JobKind.SURVEY
        can_wait = not (may_write or is_survey)  # For a survey, `Sweeper.read_listing` decides this.
        # Comments known to be outdated have their jobs already. A survey queues those again, in case a worker died.
        already_queued = set() if is_survey else self._outdated_comments(job)
        try:
            with in_background() if can_wait else nullcontext(), self._within_share(job) as cap:
                return self._do(job, cap)
        except NameTakenError as error:
            name = self._tracker(job).name_of(job.repo_id or 0)
            if name and name != job.repo:
                self._queue.put(replace(job, repo=name))
                return f"{error}; the job goes on in {name}"
            raise
        finally:
            # The job may have found that a reply which our comments repeat was edited or deleted.
            for number, name in sorted(self._outdated_comments(job) - already_queued):
                self._queue.put(job.followed_by(kind=JobKind.ISSUE, number=number, issue_id=None, once_as=name))

    def _outdated_comments(self, job: Job) -> set[tuple[int, str]]:
        """The issues on which we quote a reply that was since edited or deleted, each with a name for its job."""
        found = set()
        for records in self._repositories.find(key=str(job.repo_id)):
            for number, quoted_replies in records.threads.outdated().items():
                # A name is queued only once, so it must change when another of the replies does.
                state = digest_of(repr(sorted(quoted_replies)))
                found.add((number, f"repeats-{records.row.id}-{number}-{state}"))
        return found

    def _within_share(self, job: Job) -> AbstractContextManager[int]:
        """Charge the job to its sender, and yield the hourly cap for its comment. Chores leave a reserve instead."""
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
            case JobKind.SWEEP:
                return self._sweeper.sweep()
            case JobKind.INSTALLATION:
                return self._sweeper.follow_installation(job)
            case JobKind.SURVEY | JobKind.COMMENTS | JobKind.INVENTORY:
                return self._then_learn(self._sweeper.read_listing, job, *self._open(job))
            case JobKind.LEARN:
                return self._then_learn(_learn, job, *self._open(job))
            case JobKind.LABELLED:
                return self._then_learn(_index_labels, job, *self._open(job))
            case JobKind.THUMBS:
                return self._sweeper.count_thumbs(*self._open(job))
            case JobKind.INDEX:
                return self._index(job, *self._open(job))
            case JobKind.CONFIG:
                return self._then_learn(self._report_on_config, job, *self._open(job))
            case JobKind.ISSUE | JobKind.LABEL:
                return self._then_learn(partial(self._triage, cap=cap), job, *self._open(job))

    def _then_learn(self, work: _Work, job: Job, tracker: GitHubTracker, records: Records) -> object:
        """Do the work, which may change the examples or switch learning on, and queue what learning then needs."""
        was_learning = _model_of(tracker, records) is not None
        result = work(job, tracker, records)
        model = _model_of(tracker, records)
        if not model:
            return result
        if not was_learning and job.kind is not JobKind.SURVEY:  # Labels given since the last sweep are unread.
            self._queue.put(job.followed_by(kind=JobKind.SURVEY, number=0, issue_id=None, once_as=None))
        fit = model.fit_due()
        if fit:
            name = f"learn-{records.row.id}-{fit}"
            self._queue.put(job.followed_by(kind=JobKind.LEARN, number=0, issue_id=None, once_as=name))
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
        if job.kind is JobKind.LABEL and not records.journal.entries(job.number):
            _index_labels(job, tracker, records)
            return "the label was not ours"
        if not configuration.is_current(records, job.pushed_at):
            _read_config(job, tracker, records)
            is_notice_outdated = records.row.config_error != records.row.notice_error
            if is_notice_outdated:
                self._queue.put(job.followed_by(kind=JobKind.CONFIG, number=0, issue_id=None))
        rulebook = configuration.in_force(records)
        if not rulebook:
            objection = Objection("broken-configuration", "the configuration is broken, and there is no last good one")
            plan = Plan(reasons=(str(objection),), causes=(objection.cause,))
            note_plan(records, job.number, plan)
            return plan
        past = past_of(records, tracker)
        labels = StoredModel(records, tracker, rulebook.config).guesses
        triage = Triage(tracker, rulebook, records, past, comments_per_hour=cap, labels=labels)
        try:
            outcome = triage.run(job.number)
        except IssueGoneError:
            records.index.forget(job.number)
            raise
        for write in outcome.plan.writes:
            metrics.WRITES.labels(type(write).__name__).inc()  # Renaming such a class changes the metric.
        past.add([outcome.issue])
        note_thread(records, outcome, rulebook.config)
        records.index.mark_triaged(job.number, state_of(outcome.issue))
        note_issue(records, tracker, outcome.issue)
        return outcome.plan

    def _index(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        if job.replier and request_may_stand(records.journal.entries(job.number)):
            # A maintainer's reply ends our request for details. An unknown role may be a maintainer's.
            may_be_maintainer = tracker.known_role(Account(job.replier)) is not Role.READ
            if may_be_maintainer:
                self._queue.put(job.followed_by(kind=JobKind.ISSUE))
                return "a maintainer's reply may end our request"
        if not records.index.knows(job.number):
            return "it is not in the index"
        return _refresh(job, tracker, records)

    def _report_on_config(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        _read_config(job, tracker, records)
        if job.repo.endswith("/.github"):
            self._repositories.expire_inherited_configs(records.row.installation_id)
        error = records.row.config_error
        rulebook = configuration.in_force(records)
        if error:
            log.warning("%s", error, extra={"facts": {"job": str(job), "delivery": job.delivery_id}})
        # An inherited file is reported where it is kept, which may be private.
        may_write = rulebook and rulebook.config.options.mode in ("comment", "label")
        may_report = may_write and not records.row.config_is_inherited
        is_news = error != records.row.notice_error
        is_mended = not error  # An earlier notice is then brought up to date in any mode, since it is no longer true.
        if is_news and (may_report or is_mended):
            configuration.update_notice(tracker, records, error)
            records.update(notice_error=error)
        return "the configuration is broken" if error else "the configuration is in order"


def _model_of(tracker: GitHubTracker, records: Records) -> StoredModel | None:
    rulebook = configuration.in_force(records)
    return StoredModel(records, tracker, rulebook.config) if rulebook and rulebook.config.options.labels.learn else None


def _learn(job: Job, tracker: GitHubTracker, records: Records) -> str:
    model = _model_of(tracker, records)
    return model.refit() if model else _NOT_LEARNED


def _index_labels(job: Job, tracker: GitHubTracker, records: Records) -> str:
    """Where labels are not learned, this is not worth a request, and the next sweep brings them."""
    if not _model_of(tracker, records):
        return _NOT_LEARNED
    return _refresh(job, tracker, records)


def _refresh(job: Job, tracker: GitHubTracker, records: Records) -> str:
    past = past_of(records, tracker)
    issue = past.read(job.number)
    if not issue:
        return "forgotten"
    past.add([issue])
    note_issue(records, tracker, issue)
    return "indexed"


def _read_config(job: Job, tracker: GitHubTracker, records: Records) -> None:
    tracker.confirm_identity()
    configuration.read_again(tracker, records, job.pushed_at)
