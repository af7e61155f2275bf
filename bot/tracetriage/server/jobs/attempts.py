"""One attempt at a job, and what follows it: nothing, a later attempt, or a place among the failed jobs."""

import logging
import random
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from tracetriage.errors import CommentCapError, LimitError, NotYetError, OutOfReachError, TemporaryError, TriageError
from tracetriage.server import metrics
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.queue import JobQueue
from tracetriage.store.operations import Operations

MOST_ATTEMPTS = 13  # With doubling waits, a little over an hour.
_NEWER_WORKER_SECONDS = 30
# These do only a part of what an earlier job with the same key may have failed at.
_PARTIAL = (JobKind.LABEL, JobKind.LABELLED, JobKind.INDEX, JobKind.SURVEY, JobKind.INVENTORY)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempts:
    work: Callable[[Job], object]  # Returns what there is to log.
    queue: JobQueue

    def see_through(self, stored_id: str, encoded: str) -> None:
        """Returns only when the job is done or its next step is stored, however long the database is down."""
        while True:
            try:
                return self._make_or_hand_on(stored_id, encoded)
            except SQLAlchemyError as error:
                log.warning("%s; holding the job", describe(error))
                time.sleep(2)

    def make(self, job: Job) -> None:
        with metrics.JOB_SECONDS.labels(job.kind).time():
            outcome, level, message = self._outcome(job)
        metrics.JOBS.labels(job.kind, outcome).inc()
        log.log(level, "%s", message, extra={"facts": _facts(job, outcome)})

    def give_up(self, job: Job, reason: str) -> None:
        operations = Operations(self.queue.engine)
        if job.kind in _PARTIAL and operations.has_failed(job.key):
            return  # The earlier failure stays, since retrying this job would do only a part of that one's work.
        _add_failed_job(operations, job, reason)

    def _make_or_hand_on(self, stored_id: str, encoded: str) -> None:
        try:
            job = Job.decode(encoded)
        except TemporaryError:  # A newer release wrote it, so it is queued again for a newer worker.
            for stored in self.queue.get(stored_id):  # One, or none if it was deleted meanwhile.
                self.queue.put_unread(encoded, stored.queue, stored.partition, _NEWER_WORKER_SECONDS)
        else:
            self.make(job)

    def _outcome(self, job: Job) -> tuple[str, int, str]:
        """Do the job and store what follows. Returns the outcome's name, a log level and a log message."""
        operations = Operations(self.queue.engine)
        has_failed_before = operations.has_failed(job.key)
        try:
            outcome = "done"
            message = str(self.work(job))
        except OutOfReachError as error:
            outcome = "passed-over"
            message = str(error)
        except NotYetError as error:
            if isinstance(error, CommentCapError):
                job = replace(job, awaits_comment=True)
            # After a limit, a job about an issue has its place in a line, which spreading would undo.
            is_in_line = isinstance(error, LimitError) and job.number > 0
            self._put_off(job, str(error), error.wait_seconds if is_in_line else _spread(error.wait_seconds))
            return "postponed", logging.INFO, f"{error}; trying again in {error.wait_seconds:.0f} s"
        except Exception as error:
            return self._retry_or_give_up(error, job)
        if has_failed_before and job.kind not in _PARTIAL:
            operations.forget_failed_job(job.key)
        return outcome, logging.INFO, message

    def _retry_or_give_up(self, error: Exception, job: Job) -> tuple[str, int, str]:
        reason = describe(error)
        is_final = isinstance(error, TriageError) and not isinstance(error, TemporaryError)
        if is_final or job.attempt >= MOST_ATTEMPTS:
            self.give_up(job, reason)
            return "failed", logging.ERROR, reason
        wait = 2.0 ** (job.attempt - 1)
        self._put_off(replace(job, attempt=job.attempt + 1), reason, _spread(wait))
        return "retried", logging.WARNING, f"{reason}; trying again in {wait:.0f} s"

    def _put_off(self, job: Job, reason: str, seconds: float) -> None:
        waiting = replace(job, waiting_since=job.waiting_since or time.time(), waiting_for=reason)
        self.queue.put(waiting, wait=seconds)


def describe(error: BaseException) -> str:
    """For logs. The message of an unforeseen error may hold an issue's text, so only its type and place are given."""
    if isinstance(error, TriageError):
        return str(error)
    if isinstance(error, DBAPIError):
        first_line = str(error.orig).partition("\n")[0]
        return f"the database failed: {first_line}"
    places = [f"{frame.filename}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)]
    return f"{type(error).__name__} at {' from '.join(reversed(places[-3:]))}"


def _add_failed_job(operations: Operations, job: Job, reason: str) -> None:
    job = replace(job, repo=operations.name_of_repository(job.repo_id, job.installation_id) or job.repo)
    operations.add_failed_job(
        key=job.key,
        installation_id=job.installation_id,
        repo=job.repo,
        subject=str(job),
        attempts=job.attempt,
        error=reason,
        job=job.followed_by(restarts=0).encode(),
    )


def _facts(job: Job, outcome: str) -> dict[str, object]:
    return {"job": str(job), "kind": job.kind, "delivery": job.delivery_id, "attempt": job.attempt, "outcome": outcome}


def _spread(seconds: float) -> float:
    """A little longer, so that jobs that wait for the same moment do not all run at once."""
    most_extra = 0.1 + min(seconds / 10, 60)  # A tenth of the wait, up to a minute. Even a wait of zero is spread.
    return seconds + random.uniform(0, most_extra)
