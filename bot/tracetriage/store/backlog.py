"""What the console's backlog is made from: where each open issue stands, and the closed ones whose error was fixed."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from tracetriage.backlog.findings import Finding
from tracetriage.store.database import RepositoryStore, upsert
from tracetriage.store.tables import BACKLOG

_FINDING = TypeAdapter[Finding](Finding)


class StoredFindings(RepositoryStore):
    def replace(self, findings: Mapping[int, Finding | None]) -> None:
        """By number. None removes what is stored of that issue."""
        with self.engine.begin() as connection:
            for number in sorted(findings):  # In one order, so that two writers cannot wait for each other.
                finding = findings[number]
                if finding:
                    upsert(connection, BACKLOG, self._key(number), finding=_FINDING.dump_python(finding, mode="json"))
                else:
                    connection.execute(BACKLOG.delete().filter_by(**self._key(number)))

    def read(self, numbers: Collection[int] | None = None) -> dict[int, Finding]:
        """Of these issues, or of all. One that a newer release stored in another form is left out."""
        query = select(BACKLOG).filter_by(repository=self.repository)
        if numbers is not None:
            query = query.where(BACKLOG.c.number.in_(numbers))
        findings = {}
        for row in self._read(query):
            with suppress(ValidationError):
                findings[row.number] = _FINDING.validate_python(row.finding)
        return findings
