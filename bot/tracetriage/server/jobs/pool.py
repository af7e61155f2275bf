"""A process's worker threads, and its periodic duties: a heartbeat, taking over dead workers' jobs, sweeps, pruning."""

import logging
import os
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from tracetriage.server.jobs.attempts import Attempts, describe
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.queue import JobState
from tracetriage.store.operations import Operations

_BEAT_SECONDS = 5
_DEAD_AFTER = timedelta(seconds=30)
_FINISHED_JOBS_STAY = timedelta(minutes=10)
_BATCH = 500

log = logging.getLogger(__name__)


class Pool:
    def __init__(self, attempts: Attempts, threads: Mapping[str, int]) -> None:
        """`threads` is by queue. With none, this process only stores jobs."""
        self.attempts = attempts
        self.queue = attempts.queue
        self.threads = threads
        self.id = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"
        self.in_hand: set[str | None] = set()
        self.stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self.queue.working(self.id, self.threads, self._run):
            try:
                yield
            finally:
                self.stopping.set()

    def _run(self, stored_id: str, encoded: str) -> None:
        self.in_hand.add(stored_id)
        try:
            self.attempts.see_through(stored_id, encoded)
        finally:
            self.in_hand.discard(stored_id)


class Housekeeper:
    def __init__(self, pool: Pool, sweep_minutes: Callable[[], int]) -> None:
        self._pool = pool
        self._queue = pool.queue
        self._operations = Operations(pool.queue.engine)
        self._sweep_minutes = sweep_minutes
        self._last_swept_period: int | None = None
        self._idle_before: set[str] = set()
        self._done = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        """Runs the pool too. The heartbeat starts before its first job and stops after its last."""
        self._operations.beat(self._pool.id)
        self._repeat(_BEAT_SECONDS, lambda: self._operations.beat(self._pool.id), self._done)
        try:
            with self._pool.running():
                self._repeat(_BEAT_SECONDS, self._take_over, self._pool.stopping)
                self._repeat(_BEAT_SECONDS, self._restart_stranded, self._pool.stopping)
                self._repeat(_BEAT_SECONDS, self._sweep, self._pool.stopping)
                self._repeat(60, self.prune, self._pool.stopping)
                yield
        finally:
            self._done.set()
            with suppress(Exception):  # Without this, others take over a little later.
                self._operations.sign_off(self._pool.id)

    def prune(self) -> None:
        self._operations.prune()
        self._queue.delete_finished(before=datetime.now(UTC) - _FINISHED_JOBS_STAY)

    def _repeat(self, seconds: float, chore: Callable[[], None], until: threading.Event) -> None:
        def loop() -> None:
            while not until.is_set():
                try:
                    chore()
                except Exception as error:
                    log.log(logging.DEBUG if until.is_set() else logging.WARNING, "housekeeping: %s", describe(error))
                until.wait(seconds)

        threading.Thread(target=loop, daemon=True).start()

    def _take_over(self) -> None:
        busy = {job.worker for job in self._queue.find(JobState.RUNNING) if job.worker} - {self._pool.id}
        alive = self._operations.workers_seen_within(_DEAD_AFTER)
        dead = [worker for worker in busy if worker not in alive or self._has_exited(worker)]
        if dead:
            log.warning("took over %d jobs from %s", self._queue.take_over_from(dead), ", ".join(dead))

    def _has_exited(self, worker: str) -> bool:
        """With SQLite all workers are on this machine, so we can ask it and need not wait for a missed heartbeat."""
        host, pid, _ = worker.rsplit(":", 2)
        if self._queue.engine.dialect.name != "sqlite" or host != socket.gethostname() or os.name != "posix":
            return False
        try:
            os.kill(int(pid), 0)  # Signal 0 only asks whether the process exists.
        except OSError as error:
            return isinstance(error, ProcessLookupError)
        # Another worker with our own pid was this container's process before a restart, so it is gone.
        return int(pid) == os.getpid()

    def _restart_stranded(self) -> None:
        """DBOS leaves a job as it is when the database fails under its own bookkeeping, and that blocks the issue."""
        ours = [job for job in self._queue.find(JobState.RUNNING, with_text=True) if job.worker == self._pool.id]
        idle = [job for job in ours if job.id not in self._pool.in_hand]
        stranded = [job for job in idle if job.id in self._idle_before]  # Seen once, it may just be starting.
        self._idle_before = {job.id for job in idle}
        for job in stranded + self._queue.find(JobState.BROKEN, with_text=True, most=_BATCH):
            self._queue.put_unread(job.encoded, job.queue, job.partition)
            self._queue.delete(job)
        # These are not restarted, since they may be what kills their workers.
        for stored, abandoned in self._queue.read(JobState.ABANDONED):
            self._pool.attempts.give_up(abandoned, "its worker died every time that it ran")
            self._queue.delete(stored)

    def _sweep(self) -> None:
        """Once at every start, and then once a period among all workers."""
        minutes = self._sweep_minutes()
        if not minutes:
            return
        period = int(time.time() // (60 * minutes))
        if period != self._last_swept_period:
            is_the_start = self._last_swept_period is None
            self._queue.put(Job(JobKind.SWEEP, once_as=None if is_the_start else f"sweep-{period}"))
            self._last_swept_period = period
