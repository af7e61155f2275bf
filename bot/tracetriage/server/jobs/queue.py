"""The durable queue. This is the only module that knows DBOS, which keeps the jobs in our own database."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum
from typing import Any

from dbos import DBOS, DBOSClient, DBOSConfig, DBOSPortableJSONSerializer, EnqueueOptions
from sqlalchemy import Connection, Engine, inspect

from tracetriage.errors import TemporaryError
from tracetriage.server.jobs.job import Job
from tracetriage.store.database import IDLE_TRANSACTION_SECONDS

APPLICATION = "tracetriage"
WORKFLOW = "job"
# DBOS runs a stored job only under the version that stored it, so this must not follow our releases.
APPLICATION_VERSION = "1"
# Chores have threads of their own, so that a large installation does not delay an answer.
ISSUES = "issues"
CHORES = "chores"
PREVIEW = "preview"
_PROBE = "probe"  # A queue that no worker takes jobs from.
# Polls find other processes' jobs and refill threads; our own new jobs wake the queue. Each poll costs some CPU.
_POLL_SECONDS = 0.1
_UNHURRIED_POLL_SECONDS = 0.5
_SHUTDOWN_SECONDS = 25
_MOST_RECOVERIES = 20
_BATCH = 500
_RANKED_SECONDS = 600


class JobState(Enum):
    DUE = "ENQUEUED"
    POSTPONED = "DELAYED"
    RUNNING = "PENDING"
    BROKEN = "ERROR"  # The database failed while DBOS was recording it.
    ABANDONED = "MAX_RECOVERY_ATTEMPTS_EXCEEDED"  # Its worker died every time.


class Ranking:
    """Fair queueing: a sender's tenth job of late comes after everyone's ninth, so nobody waits behind a flood."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs_by_sender: Counter[str | None] = Counter()
        self._began_at = time.monotonic()

    def rank(self, job: Job) -> int:
        """Count the job against its sender, and return its priority. The lowest in a partition runs first."""
        with self._lock:
            if time.monotonic() - self._began_at > _RANKED_SECONDS:
                self._jobs_by_sender.clear()
                self._began_at = time.monotonic()
            self._jobs_by_sender[job.sender] += 1
            return self._jobs_by_sender[job.sender]


@dataclass(frozen=True)
class StoredJob:
    """A job as the queue holds it. It may be in a newer release's format."""

    id: str
    encoded: str  # Empty unless it was asked for.
    queue: str
    partition: str
    worker: str | None
    due_at: float


class JobQueue:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._ranking = Ranking()
        self.on_stored: Callable[[str], None] = lambda queue: None
        self.client = DBOSClient(
            system_database_engine=engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
            lazy=True,
        )
        # SQLite has one writer at a time. Others sleep and try again, which is slower than waiting for a lock here.
        self._turn = threading.Lock() if engine.dialect.name == "sqlite" else nullcontext()

    def exists(self) -> bool:
        """DBOS makes its tables when a server first starts, so a database that only commands have used has none."""
        return inspect(self.engine).has_table("workflow_status", None if self.engine.name == "sqlite" else "dbos")

    def put(self, *jobs: Job, wait: float | None = None) -> None:
        """Returns once they are stored. Unlike DBOS's own `enqueue`, it fails at once when the database does."""
        with self._turn, self.engine.begin() as connection:
            for job in jobs:
                self.put_within(connection, job, wait)
        if wait is None:
            for queue in set(map(_queue_of, jobs)):
                self.on_stored(queue)

    def put_within(self, connection: Connection, job: Job, wait: float | None = None) -> None:
        options = _options(_queue_of(job), job.partition, wait)
        if job.number:
            options["priority"] = self._ranking.rank(job)
        if job.once_as:
            options["workflow_id"] = job.once_as
        # The name is not stored, or the job's own next attempt would be dropped as a duplicate.
        self.client.enqueue_in_transaction(connection, options, replace(job, once_as=None).encode())

    def put_encoded_within(self, connection: Connection, encoded: str) -> None:
        self.put_within(connection, Job.decode(encoded))

    def put_unread(self, encoded: str, queue: str, partition: str, wait: float | None = None) -> None:
        """Store a job again without decoding it, since a newer release may have written it."""
        with self._turn, self.engine.begin() as connection:
            self.client.enqueue_in_transaction(connection, _options(queue, partition, wait), encoded)

    def check_writable(self) -> None:
        """Raises if a job cannot be stored. A database on a full disk still answers reads."""
        options = _options(_PROBE, _PROBE, None)
        options["workflow_id"] = _PROBE
        with self._turn, self.engine.begin() as connection:
            self.client.enqueue_in_transaction(connection, options, "")
        self.client.delete_workflows([_PROBE])

    def find(self, *states: JobState, with_text: bool = False, most: int | None = None) -> list[StoredJob]:
        """The oldest first."""
        found = self._list(status=[state.value for state in states], load_input=with_text, limit=most)
        return [stored for stored in found if stored.id != _PROBE]

    def get(self, stored_id: str) -> list[StoredJob]:
        return self._list(workflow_ids=[stored_id], load_input=True)

    def read(self, *states: JobState) -> Iterator[tuple[StoredJob, Job]]:
        """Those that this release can read."""
        for stored in self.find(*states, with_text=True):
            with suppress(TemporaryError):
                yield stored, Job.decode(stored.encoded)

    def delete(self, *stored: StoredJob) -> None:
        self.client.delete_workflows([one.id for one in stored])

    def delete_finished(self, before: datetime) -> None:
        while finished := self._list(status="SUCCESS", completed_before=before.isoformat(), limit=_BATCH):
            self.delete(*finished)

    def take_over_from(self, workers: list[str]) -> int:
        """Queue the jobs that these workers had in hand, and return their number. Only while `working`."""
        return len(DBOS.recover_workflows(workers))

    @contextmanager
    def working(self, worker: str, threads: Mapping[str, int], work: Callable[[str, str], None]) -> Iterator[None]:
        """Call `work` with each job's id and text, on so many threads for each queue. One such block per process."""

        # One step that is safe to repeat, so that any release can finish any other's job.
        @DBOS.step(name="attempt")
        def step(encoded: str) -> None:
            work(DBOS.workflow_id or "", encoded)

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=_MOST_RECOVERIES)
        def job(encoded: str) -> None:
            step(encoded)

        DBOS(config=self._config(worker))
        DBOS.listen_queues(list(threads))
        DBOS.launch()
        try:
            for name, count in threads.items():
                poll = _POLL_SECONDS if name == ISSUES else _UNHURRIED_POLL_SECONDS
                DBOS.register_queue(name, worker_concurrency=count, partition_concurrency=1, polling_interval_sec=poll)
            self.on_stored = lambda queue: DBOS.wake_queue(queue) if queue in threads else None
            yield
        finally:
            self.on_stored = lambda queue: None
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=_SHUTDOWN_SECONDS)

    def _config(self, worker: str) -> DBOSConfig:
        return {
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": worker,
            "system_database_url": self.engine.url.render_as_string(hide_password=False),
            "sys_db_pool_size": 8,
            "sys_db_idle_transaction_timeout_sec": IDLE_TRANSACTION_SECONDS,
            "db_engine_kwargs": {"hide_parameters": True},
            "serializer": DBOSPortableJSONSerializer(),
            "log_level": "WARNING",
        }

    def _list(self, load_input: bool = False, **only: Any) -> list[StoredJob]:
        return [
            StoredJob(
                id=found.workflow_id,
                encoded=str(found.input["args"][0]) if found.input else "",
                queue=found.queue_name or "",
                partition=found.queue_partition_key or "",
                worker=found.executor_id,
                due_at=max(found.created_at or 0, found.delay_until_epoch_ms or 0) / 1_000,
            )
            for found in self.client.list_workflows(load_input=load_input, load_output=False, **only)
        ]


def _options(queue: str, partition: str, wait: float | None) -> EnqueueOptions:
    options: EnqueueOptions = {
        "workflow_name": WORKFLOW,
        "app_version": APPLICATION_VERSION,
        "queue_name": queue,
        "queue_partition_key": partition,
    }
    if wait:
        options["delay_seconds"] = wait  # A waiting job holds no thread.
    return options


def _queue_of(job: Job) -> str:
    if job.payload:
        return PREVIEW
    return CHORES if job.kind.is_chore else ISSUES
