"""What is remembered of each issue: its title, opening and labels, and the digests that it is found by."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import CompoundSelect, Connection, String, cast, func, select, union

from tracetriage.store.database import RepositoryStore, insert_into, upsert
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.tables import (
    BACKLOG,
    ERROR_KEYS,
    HAPPENINGS,
    ISSUES,
    JOURNAL,
    LABEL_MODELS,
    REMEMBERED,
    REPEATS,
    VERDICTS,
)


@dataclass(frozen=True)
class IndexRow:
    number: int
    title: str  # Masked, as is the opening.
    opening: str  # The first of the reporter's own words, without logs.
    labels: Sequence[str]
    traits: Any  # JSON, which `memory/` compares.
    has_reply: bool | None  # None until a request has told.
    terms: Collection[str] = ()  # Written, and not read back.
    cues: Sequence[int] = ()  # For learning labels.
    opened_at: datetime | None = None
    reporter: str | None = None  # A digest, by which to count people.
    error: str | None = None  # One masked line.
    error_key: str | None = None
    versions: Mapping[str, str] | None = None  # Those that a crash report states, by package.


class LastFit(NamedTuple):
    at: datetime
    basis: str
    labelled: int


_STORED = [field.name for field in fields(IndexRow) if field.name not in ("number", "terms")]
_HAS_LABELS = cast(ISSUES.c.labels, String) != "[]"
_WITH_TEXT = (ISSUES, VERDICTS, HAPPENINGS, REMEMBERED, BACKLOG)  # The journal has some too, in `previous`.


class Index(RepositoryStore):
    def replace(self, rows: Sequence[IndexRow]) -> None:
        latest = {row.number: row for row in rows}
        if not latest:
            return
        # In the order of their numbers, so that two writers cannot wait for each other.
        values = [self._key(number) | _columns_of(latest[number]) for number in sorted(latest)]
        with self.engine.begin() as connection:
            insert = insert_into(ISSUES, connection)
            changes = {name: insert.excluded[name] for name in _STORED}
            connection.execute(insert.on_conflict_do_update(index_elements=ISSUES.primary_key, set_=changes), values)
            self._replace_terms(connection, {number: row.terms for number, row in latest.items()})
            self._mark_seen(connection, latest)

    def latest_labelled(self, most: int) -> Sequence[Sequence[Any]]:
        query = select(*ISSUES.c["number", "title", "opening", "cues", "labels"]).filter_by(repository=self.repository)
        return self._read(query.where(_HAS_LABELS).order_by(ISSUES.c.number.desc()).limit(most))

    def count_labelled(self) -> int:
        return int(self._read(select(func.count()).where(ISSUES.c.repository == self.repository, _HAS_LABELS))[0][0])

    def last_fit(self) -> LastFit | None:
        rows = self._read(select(*LABEL_MODELS.c[LastFit._fields]).filter_by(repository=self.repository))
        return LastFit(*rows[0]) if rows else None

    def fitted_model(self) -> bytes | None:
        rows = self._read(select(LABEL_MODELS.c.model).filter_by(repository=self.repository))
        return rows[0].model if rows else None

    def put_fit(self, basis: str, labelled: int, model: bytes | None) -> None:
        facts = {"at": datetime.now(UTC), "basis": basis, "labelled": labelled, "model": model}
        with self.engine.begin() as connection:
            upsert(connection, LABEL_MODELS, {"repository": self.repository}, **facts)

    def knows(self, number: int) -> bool:
        """Whether any text of the issue may be stored."""
        return bool(self._read(self._numbers_with_text(number=number)))

    def mark_seen(self, numbers: Collection[int]) -> None:
        with self.engine.begin() as connection:
            self._mark_seen(connection, numbers)

    def unseen_since(self, moment: datetime) -> list[int]:
        """The issues whose text we keep, and that GitHub has not shown since then. The longest unseen come first."""
        known = self._numbers_with_text().subquery()
        its_row = (ISSUES.c.repository == self.repository) & (ISSUES.c.number == known.c.number)
        is_unseen = ISSUES.c.seen_at.is_(None) | (ISSUES.c.seen_at < moment)
        query = select(known.c.number).outerjoin(ISSUES, its_row).where(is_unseen, known.c.number != THE_REPOSITORY)
        return [row.number for row in self._read(query.order_by(ISSUES.c.seen_at.asc().nulls_first(), known.c.number))]

    def frequencies(self, terms: Collection[str], numbers: range) -> dict[str, int]:
        among = ERROR_KEYS.c.number.between(numbers.start, numbers.stop - 1)
        query = select(ERROR_KEYS.c.key, func.count().label("issues")).filter_by(repository=self.repository)
        query = query.where(ERROR_KEYS.c.key.in_(terms), among).group_by(ERROR_KEYS.c.key)
        return {row.key: row.issues for row in self._read(query)}

    def traits(self, numbers: Collection[int]) -> dict[int, Any]:
        return self._column("traits", numbers)

    def labels(self, numbers: Collection[int]) -> dict[int, list[str] | None]:
        return self._column("labels", numbers)

    def triaged_states(self, numbers: Collection[int]) -> dict[int, str | None]:
        return self._column("triaged_state", numbers)

    def mark_triaged(self, number: int, state: str) -> None:
        with self.engine.begin() as connection:
            upsert(connection, ISSUES, self._key(number), triaged_state=state)

    def mark_unanswered(self, number: int) -> None:
        with self.engine.begin() as connection:
            upsert(connection, ISSUES, self._key(number), has_reply=False)

    def remembered(self) -> dict[int, Any]:
        """The threads with a remembered reply, the latest first. The reply is JSON, which `memory/` reads."""
        query = select(REMEMBERED).filter_by(repository=self.repository).order_by(REMEMBERED.c.number.desc())
        return {row.number: row.reply for row in self._read(query)}

    def set_remembered(self, number: int, reply: Any) -> None:
        with self.engine.begin() as connection:
            if reply:
                upsert(connection, REMEMBERED, self._key(number), reply=reply)
            else:
                connection.execute(REMEMBERED.delete().filter_by(**self._key(number)))

    def forget(self, number: int) -> None:
        """Delete an issue's text, and mark as outdated our comments that repeat its replies."""
        with self.engine.begin() as connection:
            _delete_text(connection, self._key(number))
            connection.execute(REPEATS.delete().filter_by(**self._key(number)))
            its_replies = REPEATS.update().filter_by(repository=self.repository, source=number)
            connection.execute(its_replies.values(is_outdated=True))

    def forget_all(self, connection: Connection) -> None:
        """Within the caller's transaction. Our comments stay on GitHub, and so does the note of what they repeat."""
        _delete_text(connection, {"repository": self.repository})
        connection.execute(LABEL_MODELS.delete().filter_by(repository=self.repository))

    def _numbers_with_text(self, **only: int) -> CompoundSelect[Any]:
        queries = [select(table.c.number) for table in _WITH_TEXT]
        queries.append(select(JOURNAL.c.number).where(JOURNAL.c.previous.is_not(None)))
        return union(*(query.filter_by(repository=self.repository, **only) for query in queries))

    def _mark_seen(self, connection: Connection, numbers: Collection[int]) -> None:
        these = ISSUES.update().filter_by(repository=self.repository).where(ISSUES.c.number.in_(list(numbers)))
        connection.execute(these.values(seen_at=datetime.now(UTC)))

    def _column(self, name: str, numbers: Collection[int]) -> dict[int, Any]:
        query = select(ISSUES.c.number, ISSUES.c[name]).filter_by(repository=self.repository)
        return {row.number: getattr(row, name) for row in self._read(query.where(ISSUES.c.number.in_(numbers)))}

    def _replace_terms(self, connection: Connection, terms: Mapping[int, Collection[str]]) -> None:
        stale = ERROR_KEYS.delete().filter_by(repository=self.repository).where(ERROR_KEYS.c.number.in_(terms))
        connection.execute(stale)
        rows = [{"key": term, **self._key(number)} for number, its in terms.items() for term in its]
        if rows:
            connection.execute(insert_into(ERROR_KEYS, connection).on_conflict_do_nothing(), rows)


def _columns_of(row: IndexRow) -> dict[str, Any]:
    return {name: getattr(row, name) for name in _STORED}


def _delete_text(connection: Connection, key: Mapping[str, Any]) -> None:
    for table in (*_WITH_TEXT, ERROR_KEYS):
        connection.execute(table.delete().filter_by(**key))
    connection.execute(JOURNAL.update().filter_by(**key).where(JOURNAL.c.previous.is_not(None)).values(previous=None))
