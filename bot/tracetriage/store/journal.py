"""The record of every write that we made, and of the bulk runs that can be carried on and taken back."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from functools import cached_property

from sqlalchemy import Engine, select

from tracetriage.errors import NotYetError, OutOfReachError, RefusedError
from tracetriage.issues.history import Deed, JournalEntry
from tracetriage.respond.posted_comment import StandingWords
from tracetriage.store.activity import Fate
from tracetriage.store.database import RepositoryStore
from tracetriage.store.tables import JOURNAL, REPOSITORIES, RUNS

THE_REPOSITORY = 0  # In place of an issue's number.
_DETAILS = [JOURNAL.c[field.name] for field in fields(JournalEntry) if field.name != "deed"]
_GAVE_A_LABEL = JOURNAL.c.deed.in_([Deed.LABELLED, Deed.LABELLED_ONLY])


class Journal(RepositoryStore):
    def record(self, number: int | None, entry: JournalEntry) -> int:
        row = {"at": datetime.now(UTC), **self._key(number), **asdict(entry)}
        with self.engine.begin() as connection:
            return int(connection.execute(JOURNAL.insert().returning(JOURNAL.c.id), row).scalar_one())

    @contextmanager
    def recording(self, number: int | None, entry: JournalEntry) -> Iterator[None]:
        """The entry comes first, so that a write whose answer we never saw can still be found and undone."""
        entry_id = self.record(number, entry)
        try:
            yield
        except (RefusedError, OutOfReachError, NotYetError):
            self._write(JOURNAL.delete().filter_by(id=entry_id))
            raise
        self._write(JOURNAL.update().filter_by(id=entry_id).values(is_confirmed=True))

    def entries(self, number: int | None) -> tuple[JournalEntry, ...]:
        query = select(JOURNAL.c.deed, *_DETAILS).filter_by(**self._key(number)).order_by(JOURNAL.c.id)
        return tuple(JournalEntry(Deed(deed), *details) for deed, *details in self._read(query))

    def scrub(self, number: int, words: StandingWords) -> None:
        """Remove from the copies kept for `undo` the words that their writers have taken back."""
        copies = select(*JOURNAL.c["id", "previous"]).filter_by(**self._key(number))
        for entry_id, previous in self._read(copies.where(JOURNAL.c.previous.is_not(None))):
            scrubbed = words.scrub(previous)
            if scrubbed != previous:
                self._write(JOURNAL.update().filter_by(id=entry_id).values(previous=scrubbed))

    def labels_given(self) -> dict[int, dict[str, bool]]:
        """By issue, the labels that we gave, each with whether that was undone."""
        query = select(*JOURNAL.c["number", "label", "is_undone"]).filter_by(repository=self.repository)
        given: dict[int, dict[str, bool]] = {}
        for row in self._read(query.where(_GAVE_A_LABEL).order_by(JOURNAL.c.id)):
            given.setdefault(row.number, {})[row.label] = row.is_undone
        return given

    def note_labels_left(self, number: int, present: Collection[str]) -> None:
        """Note which of the labels that we gave an issue have been taken off, by those that it has now."""
        query = select(*JOURNAL.c["id", "label", "is_taken_off"]).filter_by(**self._key(number), is_confirmed=True)
        left = {label.casefold() for label in present}
        for row in self._read(query.where(_GAVE_A_LABEL)):
            is_gone = row.label.casefold() not in left
            if is_gone != bool(row.is_taken_off):
                self._write(JOURNAL.update().filter_by(id=row.id).values(is_taken_off=is_gone))

    def note_fate(self, number: int, fate: Fate | None) -> None:
        """Note what has become of the comments that we posted on an issue so far."""
        posts = JOURNAL.update().filter_by(**self._key(number), deed=Deed.COMMENTED)
        self._write(posts.where(JOURNAL.c.fate.is_distinct_from(fate)).values(fate=fate))

    def were_taken_off(self, responder: str, label: str, since: datetime, most: int) -> list[bool]:
        """For each of the latest times that a responder gave this label, whether someone took it off."""
        query = select(JOURNAL.c.is_taken_off).filter_by(repository=self.repository, responder=responder, label=label)
        query = query.filter_by(undoes=False, is_undone=False).where(_GAVE_A_LABEL, JOURNAL.c.at >= since)
        return [bool(row.is_taken_off) for row in self._read(query.order_by(JOURNAL.c.id.desc()).limit(most))]

    def written_by(self, run_id: int) -> list[int]:
        """The issues on which a run's writes still stand."""
        query = select(JOURNAL.c.number).filter_by(run_id=run_id, undoes=False, is_undone=False).distinct()
        return sorted(number for (number,) in self._read(query) if number != THE_REPOSITORY)

    def mark_undone(self, run_id: int, number: int) -> None:
        self._write(JOURNAL.update().filter_by(run_id=run_id, undoes=False, **self._key(number)).values(is_undone=True))


@dataclass(frozen=True)
class Run:
    id: int
    repository: int
    repo: str
    actor: str
    command: str
    began_at: datetime
    finished_at: datetime | None
    undone_at: datetime | None
    has_written: bool

    @property
    def state(self) -> str:
        if self.undone_at:
            return "undone"
        return "finished" if self.finished_at else "unfinished"


@dataclass(frozen=True)
class Runs:
    engine: Engine
    host: str

    def all(self) -> list[Run]:
        """The latest first."""
        has_written = select(JOURNAL.c.id).where(JOURNAL.c.run_id == RUNS.c.id).exists().label("has_written")
        query = select(RUNS, REPOSITORIES.c.name.label("repo"), has_written).join_from(RUNS, REPOSITORIES)
        with self.engine.connect() as connection:
            rows = connection.execute(query.where(REPOSITORIES.c.host == self.host).order_by(RUNS.c.id.desc()))
            return [Run(**row._asdict()) for row in rows]

    def interrupted(self, repository: int, actor: str, command: str) -> int | None:
        """The id of the latest such run that can be carried on."""
        for run in self.all():
            is_the_same = run.repository == repository and run.actor == actor and run.command == command
            if is_the_same and run.state == "unfinished":
                return run.id
        return None

    def begin(self, repository: int, actor: str, command: str) -> int:
        row = {"repository": repository, "actor": actor, "command": command, "began_at": self._began_at}
        with self.engine.begin() as connection:
            return int(connection.execute(RUNS.insert().returning(RUNS.c.id), row).scalar_one())

    def finish(self, run_id: int) -> None:
        self._stamp(run_id, "finished_at")

    def mark_undone(self, run_id: int) -> None:
        self._stamp(run_id, "undone_at")

    @cached_property
    def _began_at(self) -> datetime:
        """A command has a run for each repository. They share this time, by which `undo` finds them all."""
        return datetime.now(UTC)

    def _stamp(self, run_id: int, column: str) -> None:
        with self.engine.begin() as connection:
            connection.execute(RUNS.update().filter_by(id=run_id).values({column: datetime.now(UTC)}))
