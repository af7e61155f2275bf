"""Keep the console's backlog up to date, from the threads that jobs read anyway and from the daily inventory."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from tracetriage.backlog.findings import ClosedReport, Finding, OpenItem, finding_in
from tracetriage.backlog.worklist import worklist_of
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import TriageError
from tracetriage.github.queried_threads import in_batches, query_threads
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.abridging import abridged
from tracetriage.issues.issue import Issue
from tracetriage.issues.records import issue_from
from tracetriage.live import configuration
from tracetriage.store.repositories import Records

_MOST_RELEASES_ASKED_FOR = 10  # In one inventory. Each takes a few requests.


def note_issue(records: Records, tracker: GitHubTracker, issue: Issue) -> None:
    """An issue that a job has read lacks its pull requests, so they are asked for if it is known to have some."""
    number = issue.number or 0
    stored = records.backlog.read([number]).get(number)
    has_pull_requests = isinstance(stored, OpenItem) and stored.has_pull_requests
    _note_standings(records, _with_threads(tracker, [issue]) if has_pull_requests else [issue])


def note_listed(records: Records, tracker: GitHubTracker, issues: Sequence[Issue], since: datetime | None) -> None:
    """A closed issue is read if it has changed. An open one always is, since a merge does not count as a change."""
    due = [issue for issue in issues if issue.is_open or _has_changed(issue, since)]
    for batch in in_batches(due):
        _note_standings(records, _with_threads(tracker, batch))


def note_releases(records: Records, tracker: GitHubTracker) -> None:
    """Ask which release has each fix of an open issue's error, the newest first, until one is known."""
    findings = records.backlog.read()
    fixes = [item.later_fix for item in worklist_of(tracker.repo, findings.values()).items if item.later_fix]
    unreleased = {fix.issue for fix in fixes if not fix.release}
    reports = [one for one in findings.values() if isinstance(one, ClosedReport) and one.number in unreleased]
    reports.sort(key=lambda report: report.fixed_at, reverse=True)
    with suppress(TriageError):  # Tomorrow's inventory asks again.
        for report in reports[:_MOST_RELEASES_ASKED_FOR]:
            records.backlog.replace({report.number: replace(report, closing=tracker.closing_change(report.number))})


def _note_standings(records: Records, issues: Sequence[Issue]) -> None:
    rulebook = configuration.in_force(records) or rulebook_from()
    by_number = {issue.number: issue for issue in issues if issue.number and not issue.is_pull_request}
    stored = records.backlog.read(by_number.keys())
    news = {number: issue for number, issue in by_number.items() if not _knows_less(issue, stored.get(number))}
    records.backlog.replace({number: finding_in(issue, rulebook) for number, issue in news.items()})


def _has_changed(issue: Issue, since: datetime | None) -> bool:
    return since is None or issue.updated_at is None or issue.updated_at >= since


def _with_threads(tracker: GitHubTracker, issues: Sequence[Issue]) -> list[Issue]:
    """One request. Where that fails they stay as they are, since the job must go on."""
    try:
        threads = query_threads(tracker.api, tracker.repo, [issue.number or 0 for issue in issues])
    except TriageError:
        return list(issues)
    whole = []
    for issue in issues:
        thread = threads.get(issue.number or 0)
        if thread:
            read = issue_from({"title": "", **thread._asdict()})
            comments = issue.comments if thread.comments is None else read.comments
            issue = abridged(replace(issue, comments=comments, pull_requests=read.pull_requests))
        whole.append(issue)
    return whole


def _knows_less(issue: Issue, stored: Finding | None) -> bool:
    """Whether what is stored still holds, and rests on comments or pull requests that this reading lacks."""
    if isinstance(stored, ClosedReport):
        return not (issue.is_open or issue.pull_requests)
    if isinstance(stored, OpenItem):
        lacks_something = issue.has_unread_comments or (stored.has_pull_requests and not issue.pull_requests)
        return issue.is_open and lacks_something and issue.comment_count == stored.comment_count
    return False
