"""One repository's open issues, the surest to close first, with what is known across its issues."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from tracetriage.backlog.findings import ClosedReport, Finding, LaterFix, OpenItem
from tracetriage.backlog.status import Status
from tracetriage.issues.issue import ClosingChange

_MOST_CLOSINGS_TRIED = 3  # For one error. Each may cost requests.

WhatClosed = Callable[[int], ClosingChange | None]


@dataclass(frozen=True)
class Worklist:
    repo: str
    items: Sequence[OpenItem]

    @cached_property
    def counts(self) -> Counter[Status]:
        return Counter(item.standing.status for item in self.items)

    def with_status(self, status: Status) -> list[OpenItem]:
        return [item for item in self.items if item.standing.status is status]

    @cached_property
    def closable(self) -> list[OpenItem]:
        return [item for item in self.items if item.standing.status.can_be_closed]

    @cached_property
    def groups(self) -> dict[int, list[OpenItem]]:
        """The open reports of each error that has several, by their lowest number. The largest group comes first."""
        groups = defaultdict(list)
        for item in sorted(self.items, key=lambda item: item.number):
            if item.group is not None:
                groups[item.group].append(item)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    @cached_property
    def fixed_later(self) -> list[OpenItem]:
        return [item for item in self.items if item.later_fix]


def worklist_of(repo: str, findings: Iterable[Finding], what_closed: WhatClosed = lambda number: None) -> Worklist:
    """`what_closed` is asked only about closed issues that share an error with an older open one."""
    items = []
    closed = defaultdict(list)
    for finding in findings:
        if isinstance(finding, OpenItem):
            items.append(finding)
        else:
            closed[finding.error_key].append(finding)

    likeliest = {key: _likeliest_fixed(reports) for key, reports in closed.items()}
    ask_once = cache(what_closed)
    with_fixes = [_with_later_fix(item, likeliest.get(item.error_key or "", ()), ask_once) for item in items]
    return Worklist(repo, sorted(_grouped(with_fixes), key=_place_in_the_list))


def _likeliest_fixed(reports: list[ClosedReport]) -> list[ClosedReport]:
    """The latest few. Those with a known fix come before those of which GitHub must be asked."""
    reports.sort(key=lambda report: (report.pull_request is not None, report.fixed_at), reverse=True)
    return reports[:_MOST_CLOSINGS_TRIED]


def _with_later_fix(item: OpenItem, same_error: Iterable[ClosedReport], what_closed: WhatClosed) -> OpenItem:
    """A fix from before the report says nothing, since the error may have come back."""
    if item.later_fix or item.opened_at is None:
        return item
    for report in same_error:
        if report.fixed_at <= item.opened_at:
            continue
        fix = _fix_of(report, report.closing or what_closed(report.number))
        if fix:
            return replace(item, later_fix=fix)
    return item


def _fix_of(report: ClosedReport, closing: ClosingChange | None) -> LaterFix | None:
    pull_request = closing.pull_request if closing else report.pull_request
    release = closing.release if closing else None
    if pull_request:
        change = f"Pull request #{pull_request}"
    elif closing:
        change = f"Commit {closing.commit[:7]}"
    else:
        return None
    claim = f"{change} fixed the same error in #{report.number}, after this was opened"
    if release:
        claim += f". Release {release} has it"
    return LaterFix(claim, report.url, release, report.number, pull_request)


def _grouped(items: Sequence[OpenItem]) -> list[OpenItem]:
    by_error: defaultdict[str | None, list[int]] = defaultdict(list)
    for item in items:
        by_error[item.error_key].append(item.number)
    lowest = {key: min(numbers) for key, numbers in by_error.items() if key and len(numbers) > 1}
    return [replace(item, group=lowest.get(item.error_key or "")) for item in items]


def _place_in_the_list(item: OpenItem) -> tuple[int, float, int]:
    """What can be closed comes first, the surest at the top. The rest follow by status, the oldest first."""
    standing = item.standing
    if standing.status.can_be_closed:
        return 0, -standing.chance, item.number
    return list(Status).index(standing.status), 0, item.number
