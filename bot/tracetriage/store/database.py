"""Open the database and bring it to the present format."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Executable, StaticPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, OperationalError, SQLAlchemyError

from tracetriage.errors import InputError
from tracetriage.store.tables import METADATA

# A frozen process must not keep its locks from those that take over its jobs.
IDLE_TRANSACTION_SECONDS = 10
_WAIT_SECONDS = 8  # GitHub waits ten for our answer.
_MIGRATION_LOCK = 0x7472_6961_6765  # "triage" in ASCII. Any number will do, if all releases use the same.


def open_database(url: str) -> Engine:
    try:
        engine = _engine(_address(url))
        _migrate(engine)
        if engine.dialect.name == "sqlite":
            _use_write_ahead_log(engine)
        return engine
    except (SQLAlchemyError, OSError) as error:
        raise InputError(f"TRACETRIAGE_DATABASE_URL cannot be opened: {getattr(error, 'orig', error)}") from None


def open_existing_database(url: str) -> Engine:
    """A new one would hide a mistyped address: it has nothing to show, and its stop switch stops nothing."""
    if not database_exists(url):
        raise InputError(
            f"there is no database at {url} yet; `serve` and `--apply` make one. "
            "If yours is elsewhere, set TRACETRIAGE_DATABASE_URL"
        )
    return open_database(url)


def database_exists(url: str) -> bool:
    address = _address(url)
    return address.drivername != "sqlite" or Path(address.database or "").exists()


def database_in_memory() -> Engine:
    """For one thread, and for work that must leave nothing behind."""
    engine = create_engine("sqlite://", poolclass=StaticPool, connect_args={"check_same_thread": False})
    METADATA.create_all(engine)
    return engine


def insert_into(table: Table, connection: Connection) -> postgresql.Insert | sqlite.Insert:
    """An insert that knows `on_conflict_do_update`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def upsert(connection: Connection, table: Table, key: dict[str, Any], **values: Any) -> None:
    statement = insert_into(table, connection).values(**key, **values)
    connection.execute(statement.on_conflict_do_update(index_elements=list(key), set_=values))


def _address(url: str) -> URL:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        address = URL.create("unknown")
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() == "sqlite" and address.database not in (None, "", ":memory:"):
        return address.set(drivername="sqlite")
    raise InputError("TRACETRIAGE_DATABASE_URL must be sqlite:////PATH/FILE or postgresql://USER:PASSWORD@HOST/NAME")


def _engine(address: URL) -> Engine:
    options: dict[str, Any] = {"hide_parameters": True, "pool_size": 5, "max_overflow": 20}
    if address.drivername == "sqlite":
        Path(address.database or "").parent.mkdir(0o700, parents=True, exist_ok=True)
        engine = create_engine(address, connect_args={"timeout": _WAIT_SECONDS}, **options)
        setting = "PRAGMA foreign_keys=ON"
    else:
        engine = create_engine(address, connect_args={"connect_timeout": _WAIT_SECONDS}, pool_pre_ping=True, **options)
        setting = f"SET idle_in_transaction_session_timeout='{IDLE_TRANSACTION_SECONDS}s'"

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(setting)
        connection.commit()

    return engine


def _use_write_ahead_log(engine: Engine) -> None:
    """Readers then do not wait for the writer. For this switch, SQLite does not wait for another process's lock."""
    deadline = time.monotonic() + _WAIT_SECONDS
    with engine.connect() as connection:
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                return
            except OperationalError as error:
                if "locked" not in str(error.orig) or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


def _migrate(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))  # Alembic takes `%` for a placeholder.
    # Processes that start together migrate one after the other.
    lock = "BEGIN IMMEDIATE" if engine.dialect.name == "sqlite" else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
    with engine.begin() as connection:
        connection.exec_driver_sql(lock)
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise InputError("TRACETRIAGE_DATABASE_URL names a database that a newer release has written") from None


@dataclass(frozen=True)
class RepositoryStore:
    engine: Engine
    repository: int  # Our own row's id.

    def _key(self, number: int | None) -> dict[str, Any]:
        return {"repository": self.repository, "number": number}

    def _read(self, query: Executable) -> list[Any]:
        with self.engine.connect() as connection:
            return list(connection.execute(query))

    def _write(self, statement: Executable) -> None:
        with self.engine.begin() as connection:
            connection.execute(statement)
