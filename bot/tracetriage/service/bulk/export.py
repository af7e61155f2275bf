"""Save a tracker, reading only what has changed since the last time."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, TypeVar

from tracetriage.errors import IssueGoneError
from tracetriage.exports.archive import Archive
from tracetriage.issue import Issue
from tracetriage.service.bulk.retrying import Retrier
from tracetriage.tracker.github import GitHubTracker

_Item = TypeVar("_Item")
_OVERLAP = timedelta(minutes=2)  # For clocks that differ.


def export(tracker: GitHubTracker, archive: Archive, patience: Retrier) -> Iterator[int]:
    """Yields the number of each issue that was read."""
    began_at = datetime.now(UTC)
    page: str | None = tracker.listing(since=archive.complete_at and archive.complete_at - _OVERLAP)
    while page:
        records, page = patience(partial(tracker.api.page, page))
        for record in records:
            if not record.get("pull_request") and not archive.is_current(record):
                with suppress(IssueGoneError):  # It was deleted since it was listed.
                    archive.add(record, _comments(tracker, record, patience))
                    yield record["number"]
    archive.finish(began_at)


def read_whole(tracker: GitHubTracker, retrier: Retrier, on_issue: Callable[[], object]) -> list[Issue]:
    """Every issue with its comments, in memory. A request reads a hundred of either."""
    issues, threads = [], defaultdict(list)
    for issue in _every(tracker.listing(), tracker.issues_on, retrier):
        issues.append(issue)
        on_issue()
    if any(issue.comment_count for issue in issues):
        for number, comment in _every(tracker.comment_listing(), tracker.comments_on, retrier):
            threads[number].append(comment)
    return [replace(issue, comments=tuple(threads[issue.number or 0])) for issue in issues]


def _every(
    page: str | None, read: Callable[[str], tuple[list[_Item], str | None]], retrier: Retrier
) -> Iterator[_Item]:
    while page:
        items, page = retrier(partial(read, page))
        yield from items


def _comments(tracker: GitHubTracker, record: dict[str, Any], patience: Retrier) -> list[Any]:
    return patience(partial(tracker.all_comment_records, record["number"])) if record.get("comments") != 0 else []
