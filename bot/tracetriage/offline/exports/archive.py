"""The file that `export` writes: JSON Lines, an issue a line, under the REST API's field names.

New rows go to a file beside it, which takes its place at the end. So an export that is cut short leaves the last one
whole, and the next carries on from what it had read.
"""

import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from tracetriage.errors import InputError
from tracetriage.issues.mentions import mentioned_in
from tracetriage.issues.records import issue_from, reactions_in

FORMAT = 1
_SHARED = ("id", "body", "author_association", "created_at", "updated_at")
_OF_ISSUE = ("number", "title", "html_url", "state", "state_reason", "locked", "closed_at", *_SHARED)


class Archive:
    def __init__(self, path: Path, repo: str, repo_id: int | None) -> None:
        self._path = path
        self._partial = path.with_name(f"{path.name}.partial")
        self._origin = {"format": FORMAT, "repo": repo, "repo_id": repo_id}
        self._is_zipped = path.suffix.lower() == ".gz"
        self._rows: dict[int, dict[str, Any]] = {}
        self._issues_with: defaultdict[int, set[int]] = defaultdict(set)  # By pull request, of the rows on disk.
        self._outdated: set[int] = set()  # The rows whose pull requests have changed.
        self.complete_at: datetime | None = None
        with self._naming_failures():
            self._load()
            with self._partial.open("a") as file:
                file.write("\n")  # Ends a line that a kill cut short.

    def __len__(self) -> int:
        return len(self._rows)

    def is_current(self, record: Mapping[str, Any]) -> bool:
        """Whether the saved row has the same fields and as many comments as this issue from GitHub's listing."""
        known = self._rows.get(record["number"])
        return (
            known is not None
            and len(known["comments"]) == record.get("comments")
            and _head(record).items() <= known.items()
        )

    def add(self, record: Mapping[str, Any]) -> bool:
        """Save an issue that has its thread. Returns whether that is news."""
        row = {**self._origin, **_head(record), "comments": [_comment(comment) for comment in record["comments"]]}
        if "pull_requests" in record:
            row["pull_requests"] = record["pull_requests"]
        is_news = not row.items() <= self._rows.get(row["number"], {}).items()
        self._rows[row["number"]] = row
        self._outdated.discard(row["number"])
        with self._naming_failures(), self._partial.open("a") as file:
            file.write(json.dumps(row) + "\n")
        return is_news

    def note_pull_request(self, record: Mapping[str, Any]) -> None:
        """Find the rows that a listed pull request has outdated. GitHub does not count their issues as changed."""
        present = _pull_request(record)
        for number in {*mentioned_in(issue_from(record)), *self._issues_with.get(record["number"], ())}:
            if number in self._rows and present not in self._rows[number].get("pull_requests", ()):
                self._outdated.add(number)

    def lacking_pull_requests(self) -> list[dict[str, Any]]:
        """The rows whose pull requests are outdated, or were never read."""
        return [row for number, row in self._rows.items() if number in self._outdated or "pull_requests" not in row]

    def finish(self, began_at: datetime) -> None:
        draft = self._path.with_name(f".{self._path.name}.draft")
        stamp = {**self._origin, "exported_at": began_at.isoformat(timespec="seconds")}
        for number in self._outdated:  # They could not be read now. Without the field, a later export reads them.
            self._rows[number].pop("pull_requests", None)
        with self._naming_failures():
            with gzip.open(draft, "wt") if self._is_zipped else draft.open("w") as file:
                file.writelines(json.dumps(self._rows[number] | stamp) + "\n" for number in sorted(self._rows))
            draft.replace(self._path)
            self._partial.unlink()

    def _load(self) -> None:
        if self._path.exists():
            with gzip.open(self._path) if self._is_zipped else self._path.open("rb") as file:
                for number, line in enumerate(file, 1):
                    try:
                        if line.strip():
                            row = self._take(line)
                            self.complete_at = datetime.fromisoformat(row["exported_at"])
                    except (ValueError, KeyError, TypeError):
                        raise self._not_ours(f"line {number} is not a row of `tracetriage export`") from None
        with suppress(FileNotFoundError), self._partial.open("rb") as file:
            for line in file:
                with suppress(ValueError):
                    self._take(line)

    def _take(self, line: bytes) -> Any:
        """Store a saved row and return it. Refuse one of another format or repository."""
        row = json.loads(line)
        if row["format"] != FORMAT:
            raise self._not_ours("a newer release wrote it")
        if (row["repo_id"] or row["repo"]) != (self._origin["repo_id"] or self._origin["repo"]):
            raise self._not_ours(f"it holds {row['repo']}")
        self._rows[row["number"]] = row
        for pull_request in row.get("pull_requests", ()):
            self._issues_with[pull_request["number"]].add(row["number"])
        return row

    def _not_ours(self, reason: str) -> InputError:
        return InputError(f"{self._path} was left as it is, because {reason}; choose another name")

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"{self._path}: {getattr(error, 'strerror', None) or error}") from None


def _head(record: Mapping[str, Any]) -> dict[str, Any]:
    head = _kept(record, _OF_ISSUE) | {"labels": [{"name": label["name"]} for label in record.get("labels", [])]}
    if record.get("active_lock_reason"):  # Only where there is one, so that the other rows stay current.
        head["active_lock_reason"] = record["active_lock_reason"]
    if record.get("closed_by"):
        head["closed_by"] = _user(record["closed_by"])
    return head


def _comment(record: Mapping[str, Any]) -> dict[str, Any]:
    comment = _kept(record, _SHARED)
    reactions = dict(reactions_in(record))
    if reactions:
        comment["reactions"] = reactions
    if record.get("isMinimized"):
        comment["isMinimized"] = True
    return comment


def _pull_request(record: Mapping[str, Any]) -> dict[str, Any]:
    """One from the listing of issues, as a row has it."""
    fields = {key: record[key] for key in ("number", "title", "state")}
    return fields | {"body": record["body"] or "", "merged_at": record["pull_request"].get("merged_at")}


def _kept(record: Mapping[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: record.get(key) for key in keys} | {"user": record.get("user") and _user(record["user"])}


def _user(user: Mapping[str, Any]) -> dict[str, Any]:
    return {key: user.get(key) for key in ("login", "type")}
