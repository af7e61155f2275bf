"""Whether a job may start, so that no person and no repository uses up what the others need.

A share is measured against what is still left of the hour's calls, writes or comments. One person may spend half as
much as is left, which comes to a third when nobody else spends anything. So each further flood gets less than the
last, and leaves something for someone who has spent nothing.

All of it is decided from the database, so a job that has to wait makes no request.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tracetriage.errors import CommentCapError, LimitError
from tracetriage.github.pacing import Allowance, Pacer, counting_requests
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.store.repositories import Records
from tracetriage.store.spending import Ledger, Spent

# Weights: each may spend up to its weight times what is still left of the hour's allowance.
_PERSON = 0.5
_MAINTAINER = 3
_REPOSITORY = 3
# However low a limit is, anyone may spend enough for a request and then an answer.
_LEAST_CALLS = 20
_LEAST_WRITES = 4
_LEAST_COMMENTS = 2
# Where writes are a second apart, one person's jobs must not fill all the turns and all the threads.
_BURST = 5
_BURST_SPAN = timedelta(seconds=30)
_PLACES_APART = timedelta(seconds=3)  # In a line: time for one job's writes.

_one_at_a_time = threading.Lock()  # Or the jobs of a flood would all pass before the first is counted.


@dataclass(frozen=True)
class Share:
    """Keeps one job about an issue within what its sender and its repository may spend."""

    job: Job
    records: Records
    ledger: Ledger
    pacer: Pacer
    comments_per_hour: int

    @contextmanager
    def spending(self) -> Iterator[int]:
        """Yields the hourly cap that holds for the job's comment. A job that meets a limit gets a place in line."""
        cap = self.comments_per_hour
        try:
            with _one_at_a_time:
                cap = self._persons_cap()
                self._check(cap)
                entry = self.ledger.begin(self.job.number, self._may_write)
            with counting_requests() as count:
                try:
                    yield cap
                finally:
                    self.ledger.settle(entry, count.calls, count.writes)
        except CommentCapError as error:
            is_personal = cap < self.comments_per_hour
            reason = f"{self._person} has had a share of the comments in this hour" if is_personal else str(error)
            raise CommentCapError(reason, self._wait_in_line(reason, error.wait_seconds)) from None
        except LimitError as error:
            raise LimitError(str(error), self._wait_in_line(str(error), error.wait_seconds)) from None

    def _check(self, cap: int) -> None:
        """The person's own limits come first, which keeps a flood out of the lines that others stand in."""
        calls, writes = self.pacer.allowances()
        if not self._may_write:
            writes = None
        self._keep_to_shares(calls, writes)
        if self.job.awaits_comment and cap:
            self.records.claims.check_cap(self.job.number, cap)
        if self._may_write and self.pacer.limits.seconds_apart and not self.job.is_maintainers_command:
            self._keep_to_burst()
        self.pacer.check(self._may_write)

    def _keep_to_shares(self, calls: Allowance | None, writes: Allowance | None) -> None:
        allowances = [allowance for allowance in (calls, writes) if allowance]
        if all(allowance.spent < _PERSON * allowance.left for allowance in allowances):
            return  # All that was spent would fit one person's share, so nothing needs adding up.
        if self.job.is_maintainers_command:
            _keep_to_share(self._person, self.ledger.spent_by_person(), _MAINTAINER, calls, writes)
            return
        _keep_to_share(self._person, self.ledger.spent_by_person(), _PERSON, calls, writes)
        if self.ledger.has_other_repositories():
            _keep_to_share("the repository", self.ledger.spent_by_repository(), _REPOSITORY, calls, writes)

    def _keep_to_burst(self) -> None:
        start = self.ledger.nth_latest_start(_BURST)
        if start and start + _BURST_SPAN > datetime.now(UTC):
            raise LimitError(f"{self._person} has caused many jobs at once", _seconds_until(start + _BURST_SPAN))

    def _persons_cap(self) -> int:
        """The repository's hourly cap, lowered by what this person has had already. Zero means no cap.

        A person may have `weight` times what is left, so `comments / weight` must stay unused.
        The share is given as a cap because a lease can enforce a cap.
        """
        if not (self.comments_per_hour and self._may_write):
            return self.comments_per_hour
        comments = self.ledger.comments_for_person(other_than=self.job.number)
        if comments < _LEAST_COMMENTS:
            return self.comments_per_hour
        weight = _MAINTAINER if self.job.is_maintainers_command else _PERSON
        must_stay_unused = int(comments / weight)
        return max(self.comments_per_hour - must_stay_unused, 1)  # Never zero, which would lift the cap.

    def _wait_in_line(self, reason: str, seconds: float) -> float:
        """Jobs that wait for the same thing come back one by one.

        Each person holds one place in the repository's line, and their further jobs form a line of their own.
        """
        free_at = datetime.now(UTC) + timedelta(seconds=seconds)
        turn = self.ledger.join_line(f"{self._person}: {reason}", free_at, _PLACES_APART)
        is_persons_first = turn == free_at  # None of their other jobs is ahead of this one.
        if is_persons_first:
            turn = self.ledger.join_line(reason, free_at, _PLACES_APART)
        return seconds + (turn - free_at).total_seconds()

    @property
    def _may_write(self) -> bool:
        return self.job.kind in (JobKind.ISSUE, JobKind.LABEL)

    @property
    def _person(self) -> str:
        return self.job.sender or "an unknown sender"


def _keep_to_share(who: str, spent: Spent, weight: float, calls: Allowance | None, writes: Allowance | None) -> None:
    """Raises LimitError if `who` has used up their share of the calls or of the writes."""
    seconds = _seconds_until(spent.lessens_at)
    # GitHub's hour has a fixed end, and what was spent before it began takes nothing from the others.
    if calls and min(spent.calls, calls.spent) >= max(weight * calls.left, _LEAST_CALLS):
        raise LimitError(f"{who} has had a share of GitHub's quota", min(seconds, calls.seconds_to_reset))
    if writes and spent.writes >= max(weight * writes.left, _LEAST_WRITES):
        raise LimitError(f"{who} has had a share of the writes in this hour", seconds)


def _seconds_until(moment: datetime) -> float:
    return max((moment - datetime.now(UTC)).total_seconds(), 0)
