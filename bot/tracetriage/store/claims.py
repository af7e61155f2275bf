"""The right to post an issue's one comment.

GitHub cannot make a POST conditional, and a worker may freeze between its read and its write. So a writer first takes
a lease, which is granted only if every earlier one had ended before the writer read the issue: whatever was posted
under those, it has seen.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from tracetriage.errors import CommentCapError, NoAnswerError, NotYetError, TemporaryError, TriageError
from tracetriage.store.database import RepositoryStore, upsert
from tracetriage.store.tables import CLAIMS, REPOSITORIES

LEASE = timedelta(seconds=30)  # Three times what a request may take.
_SETTLING = timedelta(seconds=3)  # For a comment that was stored in spite of an error to show in a listing.
_HOUR = timedelta(hours=1)


class Claims(RepositoryStore):
    @contextmanager
    def lease(self, number: int | None, read_at: datetime, per_hour: int = 0) -> Iterator[datetime]:
        """Yields the last moment at which a request may leave, if it is to end within the lease."""
        until = self._take(number, read_at, per_hour)
        ours = CLAIMS.update().filter_by(until=until, **self._key(number))
        try:
            yield until - LEASE / 3  # A request may take a third of the lease.
        except NoAnswerError:
            raise  # The request may still be on its way, so the lease runs its full time.
        except TriageError as error:
            # GitHub may store a comment and still answer 5xx. After a refusal or a wait, nothing was stored.
            may_have_posted = isinstance(error, TemporaryError) and not isinstance(error, NotYetError)
            now = datetime.now(UTC)
            if may_have_posted:
                self._write(ours.values(until=now + _SETTLING))
            else:
                self._write(ours.values(until=now, counts_from=None))
            raise
        if datetime.now(UTC) > until:
            raise TemporaryError("we outlasted our lease, so another worker may have posted too")

    def check_cap(self, number: int, per_hour: int) -> None:
        """Raises as `lease` would."""
        with self.engine.connect() as connection:
            self._keep_to_cap(connection, number, datetime.now(UTC), per_hour)

    def _take(self, number: int | None, read_at: datetime, per_hour: int) -> datetime:
        with self.engine.begin() as connection:
            # A write that changes nothing, for its lock on the repository.
            connection.execute(REPOSITORIES.update().filter_by(id=self.repository).values(name=REPOSITORIES.c.name))
            now = datetime.now(UTC)
            held_until = connection.scalar(select(CLAIMS.c.until).filter_by(**self._key(number)))
            if held_until and held_until >= read_at:
                raise NotYetError("a comment may be on its way", max((held_until - now).total_seconds(), 0))
            if per_hour:
                self._keep_to_cap(connection, number, now, per_hour)
            upsert(connection, CLAIMS, self._key(number), until=now + LEASE, counts_from=now if per_hour else None)
        return now + LEASE

    def _keep_to_cap(self, connection: Connection, number: int | None, now: datetime, per_hour: int) -> None:
        recent = select(CLAIMS.c.counts_from).where(CLAIMS.c.counts_from > now - _HOUR, CLAIMS.c.number != number)
        latest_first = recent.filter_by(repository=self.repository).order_by(CLAIMS.c.counts_from.desc())
        # Such a row exists only if the cap is reached. There is room again once it is an hour old.
        oldest = connection.scalar(latest_first.offset(per_hour - 1).limit(1))
        if oldest:
            wait = (oldest + _HOUR - now).total_seconds()
            raise CommentCapError(f"the repository has had its {per_hour} comments in this hour", wait)
