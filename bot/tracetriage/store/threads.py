"""What we learned by reading earlier threads, and where our comments repeat their replies."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import func, select

from tracetriage.issues.history import Repeat
from tracetriage.store.database import RepositoryStore, upsert
from tracetriage.store.tables import ERROR_KEYS, ISSUES, REPEATS


class Threads(RepositoryStore):
    def sharing(self, terms: Collection[str], before: int) -> Sequence[Sequence[Any]]:
        """For each issue with any of these terms: its number, how many it has, its reporter and its worth.

        Those that are known to offer nothing are left out.
        """
        number = ERROR_KEYS.c.number + 0  # `+ 0` stops SQLite from using the number's index, which is slower here.
        sharing = (
            select(number.label("number"), func.count().label("shared"))
            .filter_by(repository=self.repository)
            .where(ERROR_KEYS.c.key.in_(terms), number < before)
            .group_by(number)
            .subquery()
        )
        return self._read(
            select(ISSUES.c.number, sharing.c.shared, ISSUES.c.reporter, ISSUES.c.worth)
            .join(sharing, sharing.c.number == ISSUES.c.number)
            .where(ISSUES.c.repository == self.repository, ISSUES.c.has_reply.is_not(False))
        )

    def worths(self, numbers: Collection[int]) -> dict[int, int]:
        return self._known("worth", numbers)

    def note_worth(self, number: int, worth: int) -> None:
        self._write(ISSUES.update().filter_by(**self._key(number)).values(worth=worth))

    def witnessed(self, numbers: Collection[int] | None = None) -> dict[int, Any]:
        """What these threads, or all, showed earlier and may no longer show. It is JSON, which `memory/` reads."""
        return self._known("witnessed", numbers)

    def note_witnessed(self, number: int, witnessed: Any) -> None:
        with self.engine.begin() as connection:
            upsert(connection, ISSUES, self._key(number), witnessed=witnessed)

    def note_repeats(self, number: int, repeats: Iterable[Repeat]) -> None:
        for repeat in repeats:
            key = self._key(number) | {"source": repeat.source}
            with self.engine.begin() as connection:
                upsert(connection, REPEATS, key, reply_id=repeat.reply_id, digest=repeat.digest, is_outdated=False)

    def repeated_sources(self) -> set[int]:
        query = select(REPEATS.c.source).filter_by(repository=self.repository).distinct()
        return {source for (source,) in self._read(query)}

    def repeats_from(self, source: int) -> set[Repeat]:
        query = select(*REPEATS.c[Repeat._fields]).filter_by(repository=self.repository, source=source)
        return {Repeat(*row) for row in self._read(query)}

    def mark_outdated(self, repeat: Repeat) -> None:
        self._write(REPEATS.update().filter_by(repository=self.repository, **repeat._asdict()).values(is_outdated=True))

    def outdated(self) -> dict[int, set[Repeat]]:
        """The repeated replies that were since edited or deleted, by the issue on which we repeat them."""
        query = select(REPEATS).filter_by(repository=self.repository, is_outdated=True)
        found: dict[int, set[Repeat]] = {}
        for row in self._read(query):
            found.setdefault(row.number, set()).add(Repeat(row.source, row.reply_id, row.digest))
        return found

    def forget_repeats(self, number: int, repeats: Iterable[Repeat]) -> None:
        for repeat in repeats:
            self._write(REPEATS.delete().filter_by(**self._key(number), **repeat._asdict()))

    def _known(self, column: str, numbers: Collection[int] | None) -> dict[int, Any]:
        query = select(ISSUES.c.number, ISSUES.c[column]).filter_by(repository=self.repository)
        if numbers is not None:
            query = query.where(ISSUES.c.number.in_(numbers))
        return {number: value for number, value in self._read(query) if value is not None}
