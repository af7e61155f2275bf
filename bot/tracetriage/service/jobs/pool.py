"""This process's worker threads, run by DBOS: one job per issue at a time, and one that was cut short runs again."""

import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from dbos import DBOS, DBOSPortableJSONSerializer
from sqlalchemy.exc import SQLAlchemyError

from tracetriage.errors import TemporaryError
from tracetriage.service.jobs.attempts import Attempts, describe
from tracetriage.service.jobs.job import Job
from tracetriage.service.jobs.queue import APPLICATION, APPLICATION_VERSION, ISSUES, WORKFLOW
from tracetriage.store.database import IDLE_TRANSACTION_SECONDS

# Polls find other processes' jobs and refill threads; our own new jobs wake the queue. Each poll costs some CPU.
_POLL_SECONDS, _UNHURRIED_POLL_SECONDS = 0.1, 0.5
_SHUTDOWN_SECONDS = 25
_NEWER_WORKER_SECONDS = 30
_MOST_RECOVERIES = 20

log = logging.getLogger(__name__)


class Pool:
    def __init__(self, attempts: Attempts, threads: Mapping[str, int]) -> None:
        """`threads` is by queue. With none, this process only stores jobs."""
        self.attempts, self.queue, self.threads = attempts, attempts.queue, threads
        self.id = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"
        self.in_hand: set[str | None] = set()
        self.stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        # One step that is safe to repeat, so that any release can finish any other's job.
        @DBOS.step(name="attempt")
        def step(encoded: str) -> None:
            self._attempt(encoded)

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=_MOST_RECOVERIES)
        def job(encoded: str) -> None:
            step(encoded)

        DBOS(
            config={
                "name": APPLICATION,
                "application_version": APPLICATION_VERSION,
                "executor_id": self.id,
                "system_database_url": self.queue.engine.url.render_as_string(hide_password=False),
                "sys_db_pool_size": 8,
                "sys_db_idle_transaction_timeout_sec": IDLE_TRANSACTION_SECONDS,
                "db_engine_kwargs": {"hide_parameters": True},
                "serializer": DBOSPortableJSONSerializer(),
                "log_level": "WARNING",
            }
        )
        DBOS.listen_queues(list(self.threads))
        DBOS.launch()
        try:
            for name, threads in self.threads.items():
                poll = _POLL_SECONDS if name == ISSUES else _UNHURRIED_POLL_SECONDS
                DBOS.register_queue(
                    name, worker_concurrency=threads, partition_concurrency=1, polling_interval_sec=poll
                )
            self.queue.on_stored = self._wake
            yield
        finally:
            self.stopping.set()
            DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=_SHUTDOWN_SECONDS)

    def _wake(self, queue: str) -> None:
        if queue in self.threads and not (self.stopping.is_set() or self.queue.rush):
            DBOS.wake_queue(queue)

    def _attempt(self, encoded: str) -> None:
        """Ends only when the job is done or what follows from it is stored."""
        self.in_hand.add(workflow_id := DBOS.workflow_id)
        try:
            self.queue.rush.let_pass()
            while True:
                try:
                    return self._hand_on(encoded, workflow_id or "")
                except SQLAlchemyError as error:
                    log.warning("%s; holding the job", describe(error))
                    time.sleep(2)
        finally:
            self.in_hand.discard(workflow_id)

    def _hand_on(self, encoded: str, workflow_id: str) -> None:
        try:
            job = Job.decode(encoded)
        except TemporaryError:
            for stored in self.queue.client.list_workflows(workflow_ids=[workflow_id], load_output=False):
                where = stored.queue_name or "", stored.queue_partition_key or ""
                self.queue.put_unread(encoded, *where, _NEWER_WORKER_SECONDS)
        else:
            self.attempts.make(job)
