"""Keep the console's backlog up to date, from the threads that jobs read anyway and from the daily inventory."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from tracetriage.backlog.findings import ClosedReport, Finding, OpenItem, finding_in
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import TriageError
from tracetriage.github.queried_threads import query_threads
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.abridging import abridged
from tracetriage.issues.issue import Issue
from tracetriage.issues.records import issue_from
from tracetriage.live import configuration
from tracetriage.store.repositories import Records

_THREADS_IN_A_QUERY = 50


def note_standings(records: Records, issues: Sequence[Issue]) -> None:
    rulebook = configuration.in_force(records) or rulebook_from()
    by_number = {issue.number: issue for issue in issues if issue.number and not issue.is_pull_request}
    stored = records.backlog.read(by_number.keys())
    news = {number: issue for number, issue in by_number.items() if not _knows_less(issue, stored.get(number))}
    records.backlog.replace({number: finding_in(issue, rulebook) for number, issue in news.items()})


def note_listed(records: Records, tracker: GitHubTracker, issues: Sequence[Issue], since: datetime | None) -> None:
    """A closed issue is read if it has changed. An open one always is, since a merge does not count as a change."""
    due = [issue for issue in issues if issue.is_open or _has_changed(issue, since)]
    whole = []
    for start in range(0, len(due), _THREADS_IN_A_QUERY):
        whole += _with_threads(tracker, due[start : start + _THREADS_IN_A_QUERY])
    note_standings(records, whole)


def _has_changed(issue: Issue, since: datetime | None) -> bool:
    return since is None or issue.updated_at is None or issue.updated_at >= since


def _with_threads(tracker: GitHubTracker, issues: Sequence[Issue]) -> list[Issue]:
    """One request. Where that fails they stay as they were listed, since the inventory must go on."""
    try:
        threads = query_threads(tracker.api, tracker.repo, [issue.number or 0 for issue in issues])
    except TriageError:
        return list(issues)
    whole = []
    for issue in issues:
        thread = threads.get(issue.number or 0)
        if thread:
            read = issue_from({"title": "", **thread._asdict()})
            issue = abridged(replace(issue, comments=read.comments, pull_requests=read.pull_requests))
        whole.append(issue)
    return whole


def _knows_less(issue: Issue, stored: Finding | None) -> bool:
    """Whether what is stored still holds, and rests on comments or pull requests that this reading lacks."""
    if isinstance(stored, ClosedReport):
        return not (issue.is_open or issue.pull_requests)
    if isinstance(stored, OpenItem):
        return issue.is_open and issue.has_unread_comments and issue.comment_count == stored.comment_count
    return False
