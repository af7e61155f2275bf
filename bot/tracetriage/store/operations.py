"""What belongs to the service as a whole: the stop switch, failed jobs and the workers' heartbeats."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from typing import cast

from sqlalchemy import Connection, Engine, func, select

from tracetriage.store.activity import FailedJob
from tracetriage.store.database import insert_into, upsert
from tracetriage.store.spending import HOUR, LINES, PACES, SPENDING
from tracetriage.store.tables import CLAIMS, FAILED_JOBS, HAPPENINGS, REPOSITORIES, SWITCHES, WORKERS

_KEPT_FOR = (
    (HAPPENINGS.c.at, timedelta(days=90)),
    (FAILED_JOBS.c.at, timedelta(days=90)),
    (CLAIMS.c.until, timedelta(days=30)),
    (REPOSITORIES.c.removed_at, timedelta(days=30)),
    (WORKERS.c.seen_at, timedelta(days=1)),
    (PACES.c.changed_at, timedelta(days=1)),
    (SPENDING.c.at, HOUR),
    (LINES.c.ends_at, HOUR),
)


@dataclass(frozen=True)
class Operations:
    engine: Engine

    def is_paused(self) -> bool:
        with self.engine.connect() as connection:
            return connection.scalar(select(SWITCHES).filter_by(name="paused")) is not None

    def set_paused(self, paused: bool) -> None:
        with self.engine.begin() as connection:
            on = insert_into(SWITCHES, connection).values(name="paused").on_conflict_do_nothing()
            connection.execute(on if paused else SWITCHES.delete().filter_by(name="paused"))

    def add_failed_job(self, **row: object) -> None:
        """It replaces any earlier failure with the same `key`."""
        with self.engine.begin() as connection:
            key = row.get("key")
            if key:
                connection.execute(FAILED_JOBS.delete().filter_by(key=key))
            connection.execute(FAILED_JOBS.insert().values(at=datetime.now(UTC), **row))

    def forget_failed_job(self, key: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(FAILED_JOBS.delete().filter_by(key=key))

    def has_failed(self, key: str) -> bool:
        with self.engine.connect() as connection:
            return connection.scalar(select(FAILED_JOBS.c.id).filter_by(key=key)) is not None

    def name_of_repository(self, repo_id: int | None, installation_id: int | None) -> str | None:
        query = select(REPOSITORIES.c.name).filter_by(key=str(repo_id), installation_id=installation_id)
        with self.engine.connect() as connection:
            return cast(str | None, connection.scalar(query))

    def failed_jobs(self, most: int | None = None, **only: object) -> list[FailedJob]:
        """The latest first."""
        query = select(*(FAILED_JOBS.c[field.name] for field in fields(FailedJob))).filter_by(**only)
        with self.engine.connect() as connection:
            return [FailedJob(*row) for row in connection.execute(query.order_by(FAILED_JOBS.c.id.desc()).limit(most))]

    def count_failed_jobs(self) -> int:
        with self.engine.connect() as connection:
            return connection.scalar(select(func.count()).select_from(FAILED_JOBS)) or 0

    def hand_back_failed_job(self, job_id: int, enqueue: Callable[[Connection, str], None]) -> bool:
        """In one transaction, so that the job is always either failed or queued."""
        with self.engine.begin() as connection:
            job = connection.scalar(FAILED_JOBS.delete().filter_by(id=job_id).returning(FAILED_JOBS.c.job))
            if job:
                enqueue(connection, job)
            return job is not None

    def beat(self, worker_id: str) -> None:
        with self.engine.begin() as connection:
            upsert(connection, WORKERS, {"id": worker_id}, seen_at=datetime.now(UTC))

    def sign_off(self, worker_id: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(WORKERS.delete().filter_by(id=worker_id))

    def workers_seen_within(self, span: timedelta) -> set[str]:
        with self.engine.connect() as connection:
            return set(connection.scalars(select(WORKERS.c.id).where(WORKERS.c.seen_at > datetime.now(UTC) - span)))

    def prune(self) -> None:
        for column, span in _KEPT_FOR:
            with self.engine.begin() as connection:
                connection.execute(column.table.delete().where(column < datetime.now(UTC) - span))
