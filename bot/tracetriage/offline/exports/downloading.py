"""Read a tracker from GitHub: into an archive, or into memory."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from tracetriage.github.bulk_retries import Retrier
from tracetriage.github.reader import Reader, Record
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.issue import Issue
from tracetriage.offline.exports.archive import Archive

_OVERLAP = timedelta(minutes=2)  # For clocks that differ.


def save_changed_issues(
    tracker: GitHubTracker, archive: Archive, retrier: Retrier, on_issue: Callable[[], object]
) -> int:
    """Returns how many were new or changed since the archive was last complete."""
    began_at = datetime.now(UTC)
    since = archive.complete_at - _OVERLAP if archive.complete_at else None
    reader = Reader(tracker.pages, retrier)
    saved = set()

    def changed_issues() -> Iterator[Record]:
        for record in reader.listed(since=since):
            if record.get("pull_request"):
                archive.note_pull_request(record)
            elif archive.is_current(record):
                on_issue()
            else:
                yield record

    def save(records: Iterator[Record]) -> None:
        for record in records:
            if archive.add(record):
                saved.add(record["number"])
            on_issue()

    save(reader.with_threads(changed_issues()))
    save(reader.with_pull_requests(archive.lacking_pull_requests()))
    archive.finish(began_at)
    return len(saved)


def read_whole(
    tracker: GitHubTracker, retrier: Retrier, on_issue: Callable[[], object], state: str = "all"
) -> list[Issue]:
    """The `open` issues, the `closed` ones or `all`, by number, with their comments and pull requests."""
    issues = []
    for issue in Reader(tracker.pages, retrier).issues(state):
        issues.append(issue)
        on_issue()
    return sorted(issues, key=lambda issue: issue.number or 0)
