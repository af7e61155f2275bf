"""Each account's pace, so that all processes on the database keep to one. `tracker/pacing.py` gives it its meaning."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, Column, Engine, Table, select

from tracetriage.store.database import upsert
from tracetriage.store.tables import METADATA, Moment, Text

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
