"""How far each of a repository's listings has been read, so that any job can go on from there."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import select

from tracetriage.store.database import RepositoryStore, upsert
from tracetriage.store.tables import LISTINGS


class Listing(StrEnum):
    CHANGED_ISSUES = "changed-issues"
    CHANGED_COMMENTS = "changed-comments"
    ALL_ISSUES = "all-issues"
    ALL_COMMENTS = "all-comments"


@dataclass(frozen=True)
class Bookmark:
    began_at: datetime | None = None  # Of the reading that is under way, if one is.
    page: str | None = None  # Where that goes on. None for the first page.
    read_at: datetime | None = None  # When the last reading that came to an end began.


class Listings(RepositoryStore):
    def bookmark(self, listing: Listing) -> Bookmark:
        query = select(*LISTINGS.c["began_at", "page", "read_at"]).filter_by(repository=self.repository, name=listing)
        rows = self._read(query)
        return Bookmark(*rows[0]) if rows else Bookmark()

    def begin(self, listing: Listing) -> None:
        """Unless a reading is under way."""
        if not self.bookmark(listing).began_at:
            self._put(listing, began_at=datetime.now(UTC), page=None)

    def turn_to(self, listing: Listing, page: str | None) -> None:
        self._put(listing, page=page)

    def end(self, listing: Listing, read_at: datetime | None) -> None:
        self._put(listing, began_at=None, page=None, read_at=read_at)

    def are_issues_being_read(self) -> bool:
        return any(self.bookmark(listing).began_at for listing in (Listing.CHANGED_ISSUES, Listing.ALL_ISSUES))

    def _put(self, listing: Listing, **values: Any) -> None:
        with self.engine.begin() as connection:
            upsert(connection, LISTINGS, {"repository": self.repository, "name": listing}, **values)
