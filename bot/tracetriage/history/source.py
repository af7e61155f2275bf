"""The one interface to a repository's history, and how questions are put to it in few requests."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import product
from typing import NamedTuple, Protocol, TypeVar

from tracetriage.errors import TriageError

LARGEST_FILE = 500_000  # Bytes.
UNREADABLE = b"\0"  # In place of a file that is larger, or is no text.
_MOST_ENTRIES = 2_500  # Files and folders for one issue, counting those that turn out not to exist.
_MOST_BYTES = 30_000_000

_Answer = TypeVar("_Answer")
Entry = bytes | tuple[str, ...] | None  # A file's content, the names in a folder, or None where there is neither.


class HistoryError(TriageError):
    """History cannot be read. That costs only its own section of the comment."""


class Tag(NamedTuple):
    name: str
    commit: str
    date: datetime  # The commit's.


class Address(NamedTuple):
    commit: str
    path: str


class Source(Protocol):
    @property
    def url(self) -> str:
        """Of the repository's web page."""

    def tags(self) -> Sequence[Tag]: ...

    def head(self, moment: datetime | None) -> str | None:
        """The default branch's commit at that moment, or now."""

    def read(self, addresses: Collection[Address]) -> Mapping[Address, Entry]:
        """All in one request."""


FindSource = Callable[[str], Source | None]  # By OWNER/REPO.


@dataclass
class Tree:
    """A commit's files, as far as they have been read. One that has not counts as absent, and is noted."""

    commit: str
    entries: Mapping[Address, Entry]
    asked: set[str] = field(default_factory=set)
    unreadable: list[str] = field(default_factory=list)  # Those that were too large, or could not be parsed.

    def file(self, path: str) -> bytes | None:
        entry = self._entry(path)
        return entry if isinstance(entry, bytes) else None

    def folder(self, path: str) -> tuple[str, ...]:
        entry = self._entry(path)
        return entry if isinstance(entry, tuple) else ()

    def _entry(self, path: str) -> Entry:
        self.asked.add(path)
        return self.entries.get(Address(self.commit, path))


class Inquiry:
    """Puts questions to one repository's commits, for one issue."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.unreadable: dict[str, None] = {}  # Paths, in the order in which they were met.
        self._entries: dict[Address, Entry] = {}
        self._paths_for: defaultdict[object, set[str]] = defaultdict(set)  # By question.

    def ask(self, question: Callable[[Tree], _Answer], commits: Sequence[str]) -> list[_Answer]:
        """The answer at each commit. The question is asked again until it wants no file that has not been read.

        What it wanted at one commit it mostly wants at the others, so that is read for all of them at once.
        """
        paths = self._paths_for[question]
        while True:
            trees = [Tree(commit, self._entries) for commit in commits]
            answers = [question(tree) for tree in trees]
            paths.update(*(tree.asked for tree in trees))
            if all(Address(tree.commit, path) in self._entries for tree in trees for path in tree.asked):
                self.unreadable.update((path, None) for tree in trees for path in tree.unreadable)
                return answers
            self._read({Address(*pair) for pair in product(commits, paths)} - self._entries.keys())

    def _read(self, addresses: Collection[Address]) -> None:
        if len(self._entries) + len(addresses) > _MOST_ENTRIES:
            raise HistoryError(f"it would take more than {_MOST_ENTRIES:,} files")
        self._entries.update(self.source.read(addresses))
        if sum(len(entry) for entry in set(self._entries.values()) if entry) > _MOST_BYTES:
            raise HistoryError(f"it would take more than {_MOST_BYTES:,} bytes of source")
