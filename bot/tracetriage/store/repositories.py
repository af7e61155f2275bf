"""The repositories that we know, and the way to everything that is stored about each."""

import json
import zlib
from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, TypedDict, Unpack

from sqlalchemy import Connection, Engine, Row, func, select

from tracetriage.config.files import ConfigFiles
from tracetriage.config.repository import ConfigFile
from tracetriage.errors import OutOfReachError
from tracetriage.issues.issue import Repository
from tracetriage.store.backlog import StoredFindings
from tracetriage.store.claims import Claims
from tracetriage.store.database import upsert
from tracetriage.store.decisions import Decisions, Verdicts
from tracetriage.store.index import Index
from tracetriage.store.journal import Journal, Runs
from tracetriage.store.listings import Listings
from tracetriage.store.search import Finder
from tracetriage.store.spending import LINES, SPENDING
from tracetriage.store.tables import FAILED_JOBS, LISTINGS, REPOSITORIES
from tracetriage.store.threads import Threads

_STRAGGLERS_WRITE_FOR = timedelta(days=1)  # A job that was in hand at a removal may still store text after it.
_CLEARED_ON_REMOVAL = (
    *("watched_since", "swept_at", "key_version", "notice_error"),
    *("config_read_at", "config_pushed_at", "config_files", "config_error", "config_is_inherited"),
)


@dataclass(frozen=True)
class RepositoryState:
    """A row of the table `repositories`."""

    id: int
    host: str
    key: str  # GitHub's id, or else the name.
    name: str
    installation_id: int | None
    watched_since: datetime | None  # When the App was installed. Older issues are left alone.
    swept_at: datetime | None  # When the last complete reading of its changed issues began.
    key_version: int | None  # Of the error keys in its index.
    config_read_at: datetime | None
    config_pushed_at: str | None
    config_files: bytes | None  # The last good ones, packed.
    config_error: str | None
    config_is_inherited: bool | None
    notice_error: str | None  # What the notice about a broken configuration last said.
    removed_at: datetime | None  # When the App was removed. Only the record of our writes is left, for a time.

    @classmethod
    def of(cls, row: "Row[Any] | RepositoryState") -> "RepositoryState":
        return cls(*(getattr(row, field.name) for field in fields(cls)))


class Changes(TypedDict, total=False):
    """The fields of RepositoryState that can be updated."""

    name: str
    installation_id: int
    watched_since: datetime
    swept_at: datetime | None
    key_version: int | None
    config_read_at: datetime | None
    config_pushed_at: str | None
    config_files: bytes | None
    config_error: str | None
    config_is_inherited: bool
    notice_error: str | None
    removed_at: None


class Records:
    """All that is stored about one repository. `row` shows our own updates, but not those of other jobs."""

    def __init__(self, engine: Engine, row: Row[Any] | RepositoryState) -> None:
        self.engine = engine
        self.row = RepositoryState.of(row)
        self.threads = Threads(engine, row.id)
        self.journal = Journal(engine, row.id)
        self.claims = Claims(engine, row.id)
        self.index = Index(engine, row.id)
        self.backlog = StoredFindings(engine, row.id)
        self.verdicts = Verdicts(engine, row.id)
        self.decisions = Decisions(engine, row.id)
        self.finder = Finder(engine, row.id)
        self.listings = Listings(engine, row.id)

    def update(self, **values: Unpack[Changes]) -> None:
        with self.engine.begin() as connection:
            statement = REPOSITORIES.update().filter_by(id=self.row.id).values(**values).returning(REPOSITORIES)
            row = connection.execute(statement).first()
            if not row:
                raise OutOfReachError(f"the App was removed from {self.row.name}")
        self.row = RepositoryState.of(row)

    def job_key(self, number: int) -> str:
        """`Job.key` of the jobs about this issue."""
        return f"{self.row.key}/{number}"

    @property
    def last_good_config(self) -> ConfigFiles:
        stored = json.loads(zlib.decompress(self.row.config_files)) if self.row.config_files else []
        return tuple(ConfigFile(name, text.encode("latin-1"), is_main) for name, text, is_main in stored)


def packed(files: ConfigFiles) -> bytes | None:
    """For the column `config_files`. Latin-1 gives every byte a character."""
    stored = [(file.name, file.data.decode("latin-1"), file.is_main) for file in files]
    return zlib.compress(json.dumps(stored).encode()) if stored else None


@dataclass(frozen=True)
class Repositories:
    engine: Engine
    host: str

    @cached_property
    def runs(self) -> Runs:
        return Runs(self.engine, self.host)

    def open(self, repository: Repository) -> Records:
        """Its records, which are made if it is new and take its present name."""
        key = _key_of(repository)
        found = self.find(key=key)
        known = found[0].row if found else None
        facts = _facts_to_note(repository, known)
        is_up_to_date = known and all(getattr(known, name) == value for name, value in facts.items())
        if is_up_to_date:
            return found[0]
        with self.engine.begin() as connection:
            upsert(connection, REPOSITORIES, {"host": self.host, "key": key}, **facts)
            if known:
                _rename_failed_jobs(connection, known, repository.name)
        return self.find(key=key)[0]

    def find(self, **only: Any) -> list[Records]:
        query = select(REPOSITORIES).filter_by(host=self.host, **only).order_by(func.lower(REPOSITORIES.c.name))
        with self.engine.connect() as connection:
            return [Records(self.engine, row) for row in connection.execute(query)]

    def installation_ids(self) -> set[int]:
        """Those under which text may be stored."""
        removed_at = REPOSITORIES.c.removed_at
        may_have_text = removed_at.is_(None) | (removed_at > datetime.now(UTC) - _STRAGGLERS_WRITE_FOR)
        query = select(REPOSITORIES.c.installation_id).filter_by(host=self.host).where(may_have_text).distinct()
        with self.engine.connect() as connection:
            return set(filter(None, connection.scalars(query)))

    def expire_inherited_configs(self, installation_id: int | None) -> None:
        heirs = REPOSITORIES.update().filter_by(installation_id=installation_id, config_is_inherited=True)
        with self.engine.begin() as connection:
            connection.execute(heirs.values(config_read_at=None))

    def other_than(self, kept: Collection[Repository], installation_id: int) -> list[Records]:
        keys = set(map(_key_of, kept))
        return [known for known in self.find(installation_id=installation_id) if known.row.key not in keys]

    def keep_only(self, installation_id: int, kept: Collection[Repository]) -> None:
        """Delete the text of the installation's other repositories.

        The record of our writes stays until it is pruned. Should the App come back, that record alone tells that a
        person deleted a comment of ours.
        """
        gone = self.other_than(kept, installation_id)
        failed = FAILED_JOBS.delete().filter_by(installation_id=installation_id)
        with self.engine.begin() as connection:
            for records in gone:
                _mark_removed(connection, records)
                connection.execute(failed.filter_by(repo=records.row.name))
            if not kept:
                connection.execute(failed)


def _facts_to_note(repository: Repository, known: RepositoryState | None) -> dict[str, Any]:
    has_a_new_home = known and known.removed_at and known.installation_id != repository.installation_id
    if has_a_new_home:
        return {"name": repository.name, "installation_id": repository.installation_id, "removed_at": None}
    # Otherwise a known installation stays, since a job may have waited through a reinstall.
    known_installation = known.installation_id if known else None
    if repository.installation_id and not known_installation:
        return {"name": repository.name, "installation_id": repository.installation_id}
    return {"name": repository.name}


def _mark_removed(connection: Connection, records: Records) -> None:
    row = records.row
    changes = {"removed_at": row.removed_at or datetime.now(UTC), **dict.fromkeys(_CLEARED_ON_REMOVAL)}
    unless_it_has_moved = REPOSITORIES.update().filter_by(id=row.id, installation_id=row.installation_id)
    if connection.execute(unless_it_has_moved.values(changes)).rowcount:
        records.index.forget_all(connection)
        for table in (LISTINGS, SPENDING, LINES):
            connection.execute(table.delete().filter_by(repository=row.id))


def _rename_failed_jobs(connection: Connection, known: RepositoryState, name: str) -> None:
    its = FAILED_JOBS.update().where(FAILED_JOBS.c.key.startswith(f"{known.key}/", autoescape=True))
    connection.execute(its.values(repo=name, subject=func.replace(FAILED_JOBS.c.subject, FAILED_JOBS.c.repo, name)))


def _key_of(repository: Repository) -> str:
    return str(repository.id or repository.name.lower())
