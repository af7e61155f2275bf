"""GitHub as a source of history. GraphQL gives a hundred tags, or many files at many commits, in one request.

What a commit holds never changes, so it is kept for as long as there is room. Tags and the default branch are asked
for again after a few minutes.
"""

import json
import threading
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from cachetools import LRUCache

from tracetriage.errors import TriageError
from tracetriage.github.api import Api
from tracetriage.history.source import LARGEST_FILE, UNREADABLE, Address, Entry, HistoryError, Tag

MOST_CALLS = 15  # For one issue.
_MOST_TAG_PAGES = 6  # Of the newest.
_FRESH_SECONDS = 600
_MOST_LISTINGS = 200
_MOST_BYTES_KEPT = 32_000_000
_BYTES_OF_A_KEY = 300
_TAGS = """query { repository(owner: %s, name: %s) {
  isPrivate
  defaultBranchRef { target { ...commit } }
  refs(refPrefix: "refs/tags/", first: 100, after: %s, orderBy: {field: TAG_COMMIT_DATE, direction: DESC}) {
    pageInfo { hasNextPage endCursor }
    nodes { name target { ...commit ... on Tag { target { ...commit } } } }
  }
} }
fragment commit on Commit { oid committedDate }"""
_EARLIER_HEAD = """query { repository(owner: %s, name: %s) {
  defaultBranchRef { target { ... on Commit { history(first: 1, until: %s) { nodes { oid } } } } }
} }"""
_ENTRIES = """query { repository(owner: %s, name: %s) { %s } }
fragment entry on GitObject { ... on Blob { text isTruncated } ... on Tree { entries { name } } }"""


class _Listing(NamedTuple):
    tags: dict[str, Tag]  # By name.
    head: Tag | None
    is_private: bool
    read_at: float


def _bytes_of(entry: Entry) -> int:
    content = sum(map(len, entry)) if isinstance(entry, tuple) else len(entry or b"")
    return _BYTES_OF_A_KEY + content


# Both are by credentials, so that nobody reads from them what GitHub would refuse.
_listings: LRUCache[tuple[Api, str], _Listing] = LRUCache(_MOST_LISTINGS)
_entries: LRUCache[tuple[Api, str, Address], Entry] = LRUCache(_MOST_BYTES_KEPT, getsizeof=_bytes_of)
_lock = threading.Lock()


@dataclass
class GitHubHistory:
    """The repositories that one issue of `repo` leads to. They share its calls."""

    api: Api
    repo: str
    calls: int = 0

    def find(self, repo: str) -> "GitHubSource":
        return GitHubSource(self, repo)

    def query(self, template: str, repo: str, argument: str) -> dict[str, Any]:
        if self.calls == MOST_CALLS:
            raise HistoryError(f"it would take more than {MOST_CALLS} requests")
        self.calls += 1
        owner, name = map(json.dumps, repo.split("/"))
        try:
            found: dict[str, Any] | None = self.api.query(template % (owner, name, argument)).get("repository")
        except TriageError as error:
            raise HistoryError(str(error)) from None
        if not found:
            raise HistoryError(f"{repo} does not exist, or is private")
        return found


@dataclass
class GitHubSource:
    history: GitHubHistory
    repo: str
    _listed: _Listing | None = field(default=None, init=False)

    @property
    def url(self) -> str:
        address = urlsplit(self.history.api.base_url)
        return f"{address.scheme}://{address.netloc.removeprefix('api.')}/{self.repo}"

    def tags(self) -> list[Tag]:
        return list(self._listing().tags.values())

    def head(self, moment: datetime | None) -> str | None:
        head = self._listing().head
        if not (head and moment and moment < head.date):
            return head.commit if head else None
        until = json.dumps(moment.astimezone(UTC).isoformat())
        commits = self.history.query(_EARLIER_HEAD, self.repo, until)["defaultBranchRef"]["target"]["history"]["nodes"]
        return commits[0]["oid"] if commits else None

    def read(self, addresses: Collection[Address]) -> dict[Address, Entry]:
        keys = {address: (self.history.api, self.repo, address) for address in addresses}
        with _lock:
            entries = {address: _entries[key] for address, key in keys.items() if key in _entries}
        unread = {f"e{position}": address for position, address in enumerate(keys.keys() - entries.keys())}
        if not unread:
            return entries
        expressions = {alias: json.dumps(f"{address.commit}:{address.path}") for alias, address in unread.items()}
        fields = [f"{alias}: object(expression: {text}) {{ ...entry }}" for alias, text in expressions.items()]
        found = self.history.query(_ENTRIES, self.repo, "\n".join(fields))
        with _lock:
            for alias, address in unread.items():
                entries[address] = _entries[keys[address]] = _entry_from(found.get(alias))
        return entries

    def _listing(self) -> _Listing:
        key = (self.history.api, self.repo)
        if not self._listed:
            with _lock:
                known = _listings.get(key)
            is_fresh = known and time.monotonic() - known.read_at < _FRESH_SECONDS
            self._listed = known if known and is_fresh else self._list(known.tags if known else {})
            with _lock:
                _listings[key] = self._listed
        # Our credentials may see more than this readers do.
        if self._listed.is_private and self.repo.lower() != self.history.repo.lower():
            raise HistoryError(f"{self.repo} does not exist, or is private")
        return self._listed

    def _list(self, known: dict[str, Tag]) -> _Listing:
        """Reads the newest tags, until it meets those that are known."""
        tags: dict[str, Tag] = {}
        cursor = None
        for _ in range(_MOST_TAG_PAGES):
            found = self.history.query(_TAGS, self.repo, json.dumps(cursor))
            tags |= {tag.name: tag for tag in _tags_from(found["refs"]["nodes"])}
            page = found["refs"]["pageInfo"]
            if not page["hasNextPage"]:
                break
            if tags.keys() & known.keys():
                tags = known | tags
                break
            cursor = page["endCursor"]
        head = next(_tags_from([found["defaultBranchRef"]]), None)
        return _Listing(tags, head, found["isPrivate"], time.monotonic())


def _tags_from(refs: list[Any]) -> Iterator[Tag]:
    """Without those that lead to no commit."""
    for ref in filter(None, refs):
        target = ref.get("target") or {}
        commit = target.get("target") or target  # An annotated tag stands between the two.
        if commit.get("oid"):
            yield Tag(ref.get("name", ""), commit["oid"], datetime.fromisoformat(commit["committedDate"]))


def _entry_from(found: dict[str, Any] | None) -> Entry:
    if not found:
        return None
    if "entries" in found:
        return tuple(entry["name"] for entry in found["entries"])
    if found["text"] is None or found["isTruncated"]:
        return UNREADABLE
    content: bytes = found["text"].encode(errors="replace")
    return content if len(content) <= LARGEST_FILE else UNREADABLE
