"""One server process, apart from its HTTP: the queue, and the workers if it has any."""

import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from tracetriage.config.settings import Settings
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError, NotYetError
from tracetriage.github.app import App
from tracetriage.offline.clones import NO_CLONES, Clones
from tracetriage.respond.planning import Outcome
from tracetriage.server import metrics
from tracetriage.server.jobs.attempts import Attempts
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.pool import Housekeeper, Pool
from tracetriage.server.jobs.preview import PreviewWorker
from tracetriage.server.jobs.queue import CHORES, ISSUES, PREVIEW, JobQueue, JobState
from tracetriage.server.jobs.worker import AppWorker
from tracetriage.store.database import open_database
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories
from tracetriage.store.spending import StoredPaces

_THREADS = {ISSUES: 8, CHORES: 2, PREVIEW: 1}


class Service:
    def __init__(
        self,
        settings: Settings,
        show_preview: Callable[[Outcome], None],
        preview_config: Path | None = None,
        preview_clones: Clones = NO_CLONES,
    ) -> None:
        if settings.app and not settings.webhook_secret:
            raise InputError("TRACETRIAGE_WEBHOOK_SECRET is not set; without it, anyone could send deliveries")
        self.queue = JobQueue(open_database(settings.database_url))
        self.operations = Operations(self.queue.engine)
        self.repositories = Repositories(self.queue.engine, settings.github_url)
        self._preview = PreviewWorker(show_preview, preview_config, preview_clones)
        self.adopt(settings)

    def adopt(self, settings: Settings) -> None:
        """Called again when set-up has registered an App, which then answers without a restart."""
        paces = StoredPaces(self.queue.engine)
        self._worker = AppWorker(App(settings, settings.app, paces), settings, self.queue) if settings.app else None
        self.settings = settings
        self.webhook_secret = settings.webhook_secret or secrets.token_hex(16)

    def running(self, works: bool) -> AbstractContextManager[None]:
        pool = Pool(Attempts(self._work, self.queue), _THREADS if works else {})
        if not works:
            return pool.running()
        rulebook_from()  # Loaded once here, rather than by each thread's first job.
        return Housekeeper(pool, lambda: self.settings.sweep_minutes if self.settings.app else 0).running()

    def accept(self, job: Job, payload: dict[str, Any]) -> bool:
        """Store the job, if it is for us."""
        if job.repo and not self.settings.serves(job.repo):
            return False
        if not self.settings.app:  # A preview can only triage, and only from the delivery itself.
            if job.kind is not JobKind.ISSUE:
                return False
            job = replace(job, payload={key: payload.get(key) for key in ("action", "issue", "comment")})
        self.queue.put(job)
        return True

    def installation_url(self) -> str:
        if not self.settings.app:
            raise InputError("this process has no App credentials")
        return App(self.settings, self.settings.app).installation_url()

    def measure(self) -> None:
        with suppress(SQLAlchemyError):  # The counters matter most when the database is down.
            metrics.PAUSED.set(self.operations.is_paused())
            metrics.FAILED_JOBS.set(self.operations.count_failed_jobs())
            due = [stored.due_at for stored in self.queue.find(JobState.DUE)]
            postponed = [job.waiting_since or stored.due_at for stored, job in self.queue.read(JobState.POSTPONED)]
            running = self.queue.find(JobState.RUNNING)
            metrics.QUEUED_JOBS.labels("due").set(len(due))
            metrics.QUEUED_JOBS.labels("postponed").set(len(postponed))
            metrics.QUEUED_JOBS.labels("running").set(len(running))
            now = time.time()
            metrics.OLDEST_JOB.set(now - min([now, *due, *postponed]))

    def _work(self, job: Job) -> object:
        if job.payload:
            return self._preview(job)
        if not self._worker:
            raise NotYetError("this process has no App credentials", 60)
        return self._worker(job)
