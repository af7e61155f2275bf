"""Git clones on this machine, as sources of history. Only git's plumbing is run, and nothing is fetched."""

import os
import re
import subprocess
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from io import BytesIO
from pathlib import Path

from tracetriage.errors import InputError
from tracetriage.history.source import LARGEST_FILE, UNREADABLE, Address, Entry, HistoryError, Tag
from tracetriage.issues.records import REPO_NAME

_MOST_SECONDS = 60
# An annotated tag points to its commit, which the fields with a star describe.
_TAG_FIELDS = "%(refname:strip=2) %(*objectname) %(*committerdate:unix) %(objectname) %(committerdate:unix)"
_REMOTE = re.compile(r"[:/](?P<repo>[^/:\s]+/[^/\s]+?)(?:\.git)?/? \(fetch\)")


@dataclass(frozen=True)
class Clone:
    folder: Path
    url: str

    def tags(self) -> list[Tag]:
        return self._tags

    def head(self, moment: datetime | None) -> str | None:
        until = [f"--before={moment.isoformat()}"] if moment else []
        commit = git(self.folder, "rev-list", "-1", "--first-parent", *until, self._default_branch)
        return commit.decode().strip() or None

    def read(self, addresses: Collection[Address]) -> dict[Address, Entry]:
        entries: dict[Address, Entry] = dict.fromkeys(addresses)
        names = [f"{address.commit}:{address.path}" for address in entries]
        objects = {}
        for address, line in zip(entries, self._cat_file("--batch-check", names).splitlines(), strict=True):
            match line.decode().split():
                case [_, "blob", size] if int(size) > LARGEST_FILE:
                    entries[address] = UNREADABLE
                case [object_id, "blob" | "tree", _]:
                    objects[address] = object_id
        distinct = list(dict.fromkeys(objects.values()))
        contents = dict(zip(distinct, _entries_in(self._cat_file("--batch", distinct)), strict=True))
        return entries | {address: contents[object_id] for address, object_id in objects.items()}

    @cached_property
    def _tags(self) -> list[Tag]:
        tags = []
        listing = git(self.folder, "for-each-ref", f"--format={_TAG_FIELDS}", "refs/tags").decode(errors="replace")
        for line in listing.splitlines():
            match line.split():
                case [name, commit, seconds, *_] if seconds.isdecimal():
                    tags.append(Tag(name, commit, datetime.fromtimestamp(int(seconds), UTC)))
        return tags

    @cached_property
    def _default_branch(self) -> str:
        """A maintainer's checkout may stand on a branch of their own. A bare clone's `HEAD` does not."""
        if git(self.folder, "rev-parse", "--is-bare-repository").strip() == b"true":
            return "HEAD"
        origins = git(self.folder, "for-each-ref", "--format=%(refname)", "refs/remotes/origin/HEAD")
        return origins.decode().strip() or "HEAD"

    def _cat_file(self, mode: str, names: Iterable[str]) -> bytes:
        return git(self.folder, "cat-file", mode, given="".join(f"{name}\n" for name in names).encode())


@dataclass(frozen=True)
class Clones:
    by_repo: Mapping[str, Clone] = field(default_factory=dict)  # In lower case.

    def find(self, repo: str) -> Clone | None:
        return self.by_repo.get(repo.lower())

    def with_checkout(self, folder: Path) -> "Clones":
        """With the checkout that this folder is in, if it is in one, for each repository that its remotes name."""
        try:
            remotes = git(folder, "remote", "-v").decode(errors="replace")
        except HistoryError:
            return self
        repos = [remote["repo"] for remote in _REMOTE.finditer(remotes) if REPO_NAME.fullmatch(remote["repo"])]
        return Clones({repo.lower(): _clone(repo, folder) for repo in repos} | dict(self.by_repo))


NO_CLONES = Clones()


def clones_named(options: Iterable[str]) -> Clones:
    """From `--source OWNER/REPO=DIR`."""
    by_repo = {}
    for option in options:
        repo, _, folder = option.partition("=")
        if not (REPO_NAME.fullmatch(repo) and folder):
            raise InputError(f"--source: expected OWNER/REPO=DIR, not {option!r}")
        clone = _clone(repo, Path(folder).expanduser())
        try:
            git(clone.folder, "rev-parse", "--git-dir")
        except HistoryError as error:
            raise InputError(f"--source {option}: {error}") from None
        by_repo[repo.lower()] = clone
    return Clones(by_repo)


def git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    # A partial clone would fetch what it lacks, unless every protocol is forbidden.
    environment = os.environ | {"GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, input=given, capture_output=True, env=environment, timeout=_MOST_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise HistoryError(f"git could not be run: {error}") from None
    if done.returncode:
        raise HistoryError(done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: "))
    return done.stdout


def _clone(repo: str, folder: Path) -> Clone:
    return Clone(folder, f"https://github.com/{repo}")


def _entries_in(batch: bytes) -> Iterator[Entry]:
    """The output of `git cat-file --batch`: for each object a line about it, its content, and a line break."""
    stream = BytesIO(batch)
    for header in stream:
        object_id, kind, size = header.split()
        content = stream.read(int(size))
        stream.readline()
        yield content if kind == b"blob" else tuple(_names_in_tree(content, id_bytes=len(object_id) // 2))


def _names_in_tree(content: bytes, id_bytes: int) -> Iterator[str]:
    """Each entry is a mode, a space, a name, a NUL and an id."""
    position = 0
    while position < len(content):
        end = content.index(b"\0", position)
        yield content[position:end].partition(b" ")[2].decode(errors="replace")
        position = end + 1 + id_bytes
