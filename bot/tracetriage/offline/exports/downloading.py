"""Read a whole tracker from GitHub: into an archive, or into memory."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from tracetriage.errors import IssueGoneError
from tracetriage.github.bulk_retries import Retrier
from tracetriage.github.paging import items_from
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
    saved = 0
    for record in items_from(tracker.listing(since=since), retrier.wrapping(tracker.api.page)):
        if record.get("pull_request") or archive.is_current(record):
            continue
        comments = []
        try:
            if record.get("comments") != 0:
                comments = retrier(partial(tracker.all_comment_records, record["number"]))
        except IssueGoneError:  # It was deleted since it was listed.
            continue
        archive.add(record, comments)
        saved += 1
        on_issue()
    archive.finish(began_at)
    return saved


def read_whole(tracker: GitHubTracker, retrier: Retrier, on_issue: Callable[[], object]) -> list[Issue]:
    """Every issue with its comments, in memory. A request reads a hundred of either."""
    issues = []
    threads = defaultdict(list)
    for issue in items_from(tracker.listing(), retrier.wrapping(tracker.issues_on)):
        issues.append(issue)
        on_issue()
    if any(issue.comment_count for issue in issues):
        for number, comment in items_from(tracker.comment_listing(), retrier.wrapping(tracker.comments_on)):
            threads[number].append(comment)
    return [replace(issue, comments=tuple(threads[issue.number or 0])) for issue in issues]
