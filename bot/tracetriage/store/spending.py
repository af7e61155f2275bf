"""What all processes on a database share: each account's pace, what jobs have spent, and where they wait in line.

`github/pacing.py` and `server/jobs/shares.py` have the rules.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Engine,
    ForeignKey,
    Index,
    Integer,
    Table,
    func,
    select,
)

from tracetriage.issues.issue import digest_of
from tracetriage.store.database import insert_into, upsert
from tracetriage.store.tables import CLAIMS, METADATA, REPOSITORIES, Moment, Text

HOUR = timedelta(hours=1)

SPENDING = Table(
    "spending",
    METADATA,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),  # One row for each attempt.
    Column("repository", ForeignKey("repositories.id", ondelete="CASCADE"), nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("person", Text, nullable=False),  # A digest of the login.
    Column("at", Moment, nullable=False),
    Column("may_write", Boolean, nullable=False),
    Column("calls", Integer, nullable=False),
    Column("writes", Integer, nullable=False),
    Index("spending_by_person", "person", "at"),
    Index("spending_by_repository", "repository", "at"),
)

LINES = Table(
    "lines",
    METADATA,
    Column("repository", ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),  # A digest, since it may hold a login.
    Column("ends_at", Moment, nullable=False),
)


class Spent(NamedTuple):
    """Within the last hour."""

    calls: int
    writes: int
    lessens_at: datetime  # When the oldest of it no longer counts.


@dataclass(frozen=True)
class Ledger:
    """As one job sees it. A person's spending is counted in all of the installation's repositories."""

    engine: Engine
    installation_id: int
    repository: int  # Our own row's id.
    login: str

    def begin(self, number: int, may_write: bool) -> int:
        """Until it is settled, a job that may write counts as having written, so that others in hand allow for it."""
        row = {"repository": self.repository, "number": number, "person": digest_of(self.login)}
        row |= {"at": datetime.now(UTC), "may_write": may_write, "calls": 0, "writes": int(may_write)}
        with self.engine.begin() as connection:
            return int(connection.execute(SPENDING.insert().returning(SPENDING.c.id), row).scalar_one())

    def settle(self, entry: int, calls: int, writes: int) -> None:
        with self.engine.begin() as connection:
            connection.execute(SPENDING.update().filter_by(id=entry).values(calls=calls, writes=writes))

    def spent_by_person(self) -> Spent:
        return self._spent(self._is_the_persons)

    def spent_by_repository(self) -> Spent:
        return self._spent(SPENDING.c.repository == self.repository)

    def comments_for_person(self, other_than: int) -> int:
        """How many of the comments under the hourly cap this person caused, apart from on issue `other_than`."""
        since = datetime.now(UTC) - HOUR
        written_to = select(SPENDING.c.number).filter_by(repository=self.repository, person=digest_of(self.login))
        written_to = written_to.where(SPENDING.c.at > since, SPENDING.c.writes > 0, SPENDING.c.number != other_than)
        comments = select(func.count()).where(CLAIMS.c.repository == self.repository, CLAIMS.c.counts_from > since)
        return int(self._scalar(comments.where(CLAIMS.c.number.in_(written_to))))

    def nth_latest_start(self, nth: int) -> datetime | None:
        """When the person's nth latest job that may write began. None if there were fewer."""
        starts = select(SPENDING.c.at).where(self._is_the_persons, SPENDING.c.may_write)
        start: datetime | None = self._scalar(starts.order_by(SPENDING.c.at.desc()).offset(nth - 1).limit(1))
        return start

    def has_other_repositories(self) -> bool:
        others = select(REPOSITORIES.c.id).filter_by(installation_id=self.installation_id, removed_at=None)
        return self._scalar(others.where(REPOSITORIES.c.id != self.repository).limit(1)) is not None

    def join_line(self, name: str, not_before: datetime, apart: timedelta) -> datetime:
        """Returns the moment of our turn."""
        key = {"repository": self.repository, "name": digest_of(name)}
        with self.engine.begin() as connection:
            # A write that leaves an existing line as it is, for its lock.
            insert = insert_into(LINES, connection).values(**key, ends_at=not_before)
            insert = insert.on_conflict_do_update(index_elements=list(key), set_=key)
            ends_at: datetime = connection.execute(insert.returning(LINES.c.ends_at)).scalar_one()
            turn = max(ends_at, not_before)
            connection.execute(LINES.update().filter_by(**key).values(ends_at=turn + apart))
        return turn

    @property
    def _is_the_persons(self) -> ColumnElement[bool]:
        repositories = select(REPOSITORIES.c.id).filter_by(installation_id=self.installation_id)
        return (SPENDING.c.person == digest_of(self.login)) & SPENDING.c.repository.in_(repositories)

    def _spent(self, by_whom: ColumnElement[bool]) -> Spent:
        now = datetime.now(UTC)
        totals = select(func.sum(SPENDING.c.calls), func.sum(SPENDING.c.writes), func.min(SPENDING.c.at))
        with self.engine.connect() as connection:
            calls, writes, oldest = connection.execute(totals.where(by_whom, SPENDING.c.at > now - HOUR)).one()
        return Spent(calls or 0, writes or 0, (oldest or now) + HOUR)

    def _scalar(self, query: Any) -> Any:
        with self.engine.connect() as connection:
            return connection.scalar(query)


PACES = Table(
    "paces",
    METADATA,
    Column("account", Text, primary_key=True),
    Column("changed_at", Moment, nullable=False),
    Column("pace", JSON),
)


@dataclass(frozen=True)
class StoredPaces:
    engine: Engine

    def read(self, account: str) -> dict[str, Any]:
        with self.engine.connect() as connection:
            return connection.scalar(select(PACES.c.pace).filter_by(account=account)) or {}

    @contextmanager
    def changing(self, account: str) -> Iterator[dict[str, Any]]:
        with self.engine.begin() as connection:
            # The write comes first, for its lock on the account.
            upsert(connection, PACES, {"account": account}, changed_at=datetime.now(UTC))
            pace = connection.scalar(select(PACES.c.pace).filter_by(account=account)) or {}
            yield pace
            connection.execute(PACES.update().filter_by(account=account).values(pace=pace))
