"""The issue that tells maintainers about a broken configuration. The first line marks it as ours."""

from tracetriage.issues.issue import Issue
from tracetriage.respond.plan import EditIssue, OpenIssue, Plan
from tracetriage.text.quoting import excerpt, fenced

TITLE = "tracetriage: the configuration has a mistake"
_MARKER = "<!-- tracetriage v=1 notice=config -->"
_RESPONDER = "notice"  # As the journal names it.
_MENDED = f"{_MARKER}\nThe configuration is in order again, and in force. This issue can be closed."


def is_notice(issue: Issue) -> bool:
    return issue.body.startswith(_MARKER)


def plan_notice(error: str | None, latest: Issue | None) -> Plan:
    """Keep an open notice current. One that was closed is not repeated for the same mistake."""
    body = _about(error) if error else _MENDED
    if latest and latest.body.replace("\r\n", "\n") == body:
        return Plan()
    if latest and latest.number and (latest.is_open or not error):
        return Plan(writes=(EditIssue(latest.number, body, retracts=not error, responder=_RESPONDER),))
    if error:
        return Plan(writes=(OpenIssue(TITLE, body, responder=_RESPONDER),))
    return Plan()


def _about(error: str) -> str:
    mistakes = fenced("\n".join(map(excerpt, error.splitlines())))
    return (
        f"{_MARKER}\nThe configuration on the default branch cannot be used, so the last good one stays in force.\n\n"
        f"{mistakes}\n\n`tracetriage signatures check` finds such mistakes before a merge."
    )
