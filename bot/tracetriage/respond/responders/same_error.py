"""Point to earlier issues that show the same error: to the reply that solved one, and to the release with its fix.

With `related: true`, a post that is no crash gets the earlier issues that are worded much like it.

It stays quiet with `cite: false`, without a memory of the tracker, and when the reporter has traced the error. It
leaves out an issue that the thread already names, and one that was neither solved, nor fixed, nor taken up.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from tracetriage.issues.issue import ClosingChange
from tracetriage.memory.citations import Citation, Solution
from tracetriage.respond.advice import has_fix
from tracetriage.respond.answer import QUOTATION, Part, Proposal, Section
from tracetriage.respond.recognised import quotation_by_earlier_errors
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.text.quoting import as_code

_SOURCE = "Automated match with earlier issues"
_OLD = timedelta(days=730)
_TAG = re.compile(
    r"""
    (?P<package>\S{0,100}?) [-_/@=]{0,2}  # In a repository of several packages.
    (?:release|version|v|r)? [-_/.]?
    (?P<version>\d{1,9}\.\d\S{0,40})
    """,
    re.VERBOSE,
)


class SameError(Responder[Sequence[Citation]]):
    name = "same_error"
    part = Part.EARLIER_ISSUES

    def gather(self, case: Case, sources: Sources) -> Sequence[Citation] | None:
        options = case.config.options
        report = case.diagnosis.report
        is_switched_on = options.cite if report.error else options.related
        if not (sources.memory and is_switched_on):
            return None
        may_read = sources.may_read and not (report.has_own_diagnosis or case.is_settled)
        return sources.memory.citations(case.issue, report, may_read)

    def propose(self, case: Case, facts: Sequence[Citation] | None) -> Proposal:
        report = case.diagnosis.report
        if facts is None:
            return Proposal("earlier issues were not looked up")
        if not facts:
            return Proposal(f"no answered issue {'shows the same error' if report.error else 'is worded like it'}")
        if report.has_own_diagnosis:
            return Proposal("the reporter has traced the error or offers a patch")
        if not report.error:
            text = _with_remarks(f"Possibly related: {_listed([one.number for one in facts])}.", facts, case)
            return Proposal("earlier issues are worded like it", Section(text, _SOURCE))
        text = _with_remarks(
            f"{QUOTATION}\n\nSame error as {_listed(sorted(one.number for one in facts))}.", facts, case
        )
        error = quotation_by_earlier_errors(report, [one.wording for one in facts])
        return Proposal("earlier issues show the same error", Section(text, _SOURCE), quotation=error)


def _listed(numbers: Sequence[int]) -> str:
    *others, last = (f"#{number}" for number in numbers)
    return f"{', '.join(others)} and {last}" if others else last


def _with_remarks(opening: str, citations: Sequence[Citation], case: Case) -> str:
    """The opening, and a line on each issue, the most helpful first. Only one reply is quoted, to keep it short."""
    lines = []
    has_quoted = False
    for citation in sorted(citations, key=_helpfulness, reverse=True):
        remarks = " ".join(_remarks(citation, case))
        if remarks:
            lines.append(f"- #{citation.number}: {remarks}")
        if citation.solution and citation.solution.quotation and not has_quoted:
            lines.append(f"  > {as_code(citation.solution.quotation)}")
            has_quoted = True
    return "\n\n".join(filter(None, (opening, "\n".join(lines))))


def _helpfulness(citation: Citation) -> tuple[bool, float]:
    return citation.closed_by is not None, citation.solution.score if citation.solution else 0


def _remarks(citation: Citation, case: Case) -> Iterator[str]:
    if citation.closed_by:
        yield from _on_the_fix(citation.closed_by, case)
    if citation.is_open:
        yield "It is still open, and the project tracks it there." if citation.is_tracked else "It is still open."
    now = case.issue.created_at or datetime.now(UTC)
    if citation.opened_at and now - citation.opened_at > _OLD:
        yield f"It dates from {citation.opened_at.year}, so it may be out of date."
    if citation.solution:
        yield f"{_pointer_to(citation.solution)} looks like the answer."
    elif citation.cure:
        yield "Its thread has a likely fix."


def _pointer_to(solution: Solution) -> str:
    return f"[This reply]({solution.url})" if solution.url else f"Its comment no. {solution.position + 1}"


def _on_the_fix(change: ClosingChange, case: Case) -> Iterator[str]:
    name = f"#{change.pull_request}" if change.pull_request else change.commit
    if not change.release:
        yield f"It was closed by {name}."
        return
    yield f"It was closed by {name}, first released in {as_code(change.release)}."
    version = case.contents.newest_version
    released = _version_in(change.release, case.contents.names)
    is_fixed = has_fix(version, released) if released else None
    if version and is_fixed is not None:
        outcome = "has that change, so this may be a regression" if is_fixed else "is older, so please try upgrading"
        yield f"Your version, {as_code(version)}, {outcome}."


def _version_in(tag: str, names: Sequence[str]) -> str | None:
    """None for a tag such as `router-v0.2.0`: a repository's other packages count their versions apart."""
    found = _TAG.fullmatch(tag.lower())
    own = {"", *(name.lower().replace("_", "-") for name in names)}
    return found["version"] if found and found["package"].replace("_", "-") in own else None
