"""What is kept of each issue of a tracker. Threads are too large to keep, and most closed issues are not even read."""

from dataclasses import dataclass
from datetime import datetime

from tracetriage.backlog.links import issue_url
from tracetriage.backlog.pull_requests import fixing_pull_request
from tracetriage.backlog.standing import standing_of
from tracetriage.backlog.status import Standing
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.thread import diagnose
from tracetriage.errors import InputError
from tracetriage.issues.issue import ClosingChange, Issue
from tracetriage.memory.answers import EarlierThread, is_thrown_out
from tracetriage.memory.identity import Specificity, identity_of
from tracetriage.parse.report import Report
from tracetriage.respond.advice import has_fix
from tracetriage.text.masking import mask
from tracetriage.text.quoting import error_line, excerpt

_TELL_NOTHING = (Specificity.RELAYED, Specificity.VAGUE)  # Two reports with such a message need not share a cause.


@dataclass(frozen=True, slots=True)
class LaterFix:
    """That an open issue's error has been fixed since it was reported."""

    claim: str  # In our words, and no more than is known.
    url: str = ""
    release: str | None = None
    issue: int | None = None  # The closed one with the same error.
    pull_request: int | None = None


@dataclass(frozen=True, slots=True)
class OpenItem:
    repo: str
    number: int
    title: str  # Masked, as is the error.
    url: str
    opened_at: datetime | None
    comment_count: int
    labels: tuple[str, ...]
    standing: Standing
    error: str = ""
    error_key: str | None = None
    later_fix: LaterFix | None = None
    group: int | None = None  # The lowest number among the open reports of its error, if there are several.
    has_pull_requests: bool = False


@dataclass(frozen=True, slots=True)
class ClosedReport:
    """A closed issue whose error may have been fixed. It was, if its pull request is known."""

    repo: str
    number: int
    url: str
    error_key: str
    fixed_at: datetime
    pull_request: int | None = None
    closing: ClosingChange | None = None  # Where GitHub has been asked for it already.


Finding = OpenItem | ClosedReport


def finding_in(issue: Issue, rulebook: Rulebook) -> Finding | None:
    """A closed issue is read only if a merged pull request claims to fix it."""
    if issue.number is None:
        raise InputError("it has no `number`")
    if not (issue.is_open or fixing_pull_request(issue)):
        return None
    opening = rulebook.classifier.read(issue.title, issue.body)
    return _open_item(issue, opening, rulebook) if issue.is_open else closed_report(issue, opening)


def _open_item(issue: Issue, opening: Report, rulebook: Rulebook) -> OpenItem:
    error_key = grouping_key_of(issue, opening)
    return OpenItem(
        repo=issue.repo,
        number=issue.number or 0,
        title=excerpt(opening.title),
        url=issue_url(issue),
        opened_at=issue.created_at,
        comment_count=issue.comment_count,
        labels=issue.labels,
        standing=standing_of(EarlierThread(issue, opening)),
        error=error_line(opening.error.headline) if opening.error and error_key else "",
        error_key=error_key,
        later_fix=_fix_by_signature(issue, rulebook) if rulebook.config.names_releases else None,
        has_pull_requests=bool(issue.pull_requests),
    )


def closed_report(issue: Issue, opening: Report) -> ClosedReport | None:
    """None if whatever closed the issue cannot have fixed its opening post's error."""
    error_key = grouping_key_of(issue, opening)
    fix = fixing_pull_request(issue)
    fixed_at = fix.merged_at if fix else issue.closed_at
    if not (error_key and fixed_at) or is_thrown_out(issue):
        return None
    if not EarlierThread(issue, opening).stayed_on_its_subject:
        return None
    pull_request = fix.number if fix else None
    return ClosedReport(issue.repo, issue.number or 0, issue_url(issue), error_key, fixed_at, pull_request)


def grouping_key_of(issue: Issue, opening: Report) -> str | None:
    """None unless the error tells enough for two reports of it to be the same problem."""
    identity = identity_of(opening, issue.repo)
    if identity is None or identity.specificity in _TELL_NOTHING:
        return None
    return identity.key if identity.stands_alone or identity.site else None


def _fix_by_signature(issue: Issue, rulebook: Rulebook) -> LaterFix | None:
    """From the `fixed_in` of the project's own signature. A report on that release or a newer one is not fixed."""
    diagnosis = diagnose(issue, rulebook.classifier)
    finding = diagnosis.verdict.finding
    release = finding.signature.fixed_in if finding and finding.source == "signature" else None
    if release is None:
        return None
    version = diagnosis.contents(rulebook.config.options.project, issue.repo).newest_version
    has_it = has_fix(version, release)
    if has_it:
        return None
    if version is None or has_it is None:
        return LaterFix(f"Its error was fixed in {release}. The report does not show an older version", release=release)
    return LaterFix(f"Its error was fixed in {release}, and the report is on {mask(version)}", release=release)
