"""What the project did about an issue: merged a change that fixed it, or took it up and has yet to."""

from datetime import timedelta

from tracetriage.issues.issue import ClosingChange, Issue, PullRequest
from tracetriage.issues.mentions import numbers_in
from tracetriage.memory.answers import EarlierThread, is_thrown_out
from tracetriage.memory.replies import own_text
from tracetriage.text.phrases import phrase

_TIME_TO_CLOSE = timedelta(minutes=1)  # An issue that was closed this soon after a merge was closed by it.


def fixing_change(thread: EarlierThread) -> ClosingChange | None:
    """The last merged pull request that closed the issue, of those that mention it. An export tells no more."""
    issue = thread.issue
    if issue.is_open or is_thrown_out(issue):
        return None
    fixes = [(one.merged_at, one.number) for one in issue.pull_requests if one.merged_at and _closed(issue, one)]
    if not fixes or not thread.stayed_on_its_subject:
        return None
    _, number = max(fixes)
    return ClosingChange(commit="", pull_request=number)


def is_tracked(thread: EarlierThread) -> bool:
    """Whether the issue is open, and maintainers have accepted it as something to mend."""
    issue = thread.issue
    if not issue.is_open or is_thrown_out(issue) or _has_label(issue, "dormant-label"):
        return False
    if _has_label(issue, "accepted-label"):
        return True
    if _a_maintainer_says("acknowledgement", thread):
        return thread.stayed_on_its_subject
    # An issue form gives `bug` to anything, so it counts once a maintainer has replied and not doubted it.
    if not _has_label(issue, "bug-label") or _a_maintainer_says("doubt", thread):
        return False
    return any(issue.comments[position].is_insiders for position in thread.replies)


def _a_maintainer_says(name: str, thread: EarlierThread) -> bool:
    """The words are tested first, since a role may cost a request."""
    spoken = [judgement.comment for judgement in thread.judgements if judgement.is_spoken]
    return any(phrase(name).is_in(own_text(comment)) and thread.is_maintainers(comment) for comment in spoken)


def _closed(issue: Issue, change: PullRequest) -> bool:
    if issue.closed_at and change.merged_at and timedelta() <= issue.closed_at - change.merged_at <= _TIME_TO_CLOSE:
        return True
    claims = phrase("closes-issue").finditer(f"{change.title}\n{change.body}")
    return issue.number in numbers_in((claim["issue"] for claim in claims), issue.repo)


def _has_label(issue: Issue, kind: str) -> bool:
    return any(map(phrase(kind).is_in, issue.labels))
