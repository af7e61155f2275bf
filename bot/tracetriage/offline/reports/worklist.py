"""The backlog as records for JSON, as CSV, and as a page to work through. The page fetches nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tracetriage.backlog.findings import OpenItem
from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import Worklist
from tracetriage.errors import InputError
from tracetriage.offline.reports.spreadsheet import csv_lines
from tracetriage.offline.reports.writing import check_writable, save

_Renderer = Callable[[Sequence[Worklist], str], Iterator[str]]

_COLUMNS: dict[str, Callable[[OpenItem], object]] = {
    "repo": lambda item: item.repo,
    "number": lambda item: item.number,
    "title": lambda item: item.title,
    "url": lambda item: item.url,
    "status": lambda item: item.standing.status,
    "chance": lambda item: round(item.standing.chance, 2),
    "reason": lambda item: item.standing.evidence.reason,
    "words": lambda item: item.standing.evidence.words,
    "evidence_url": lambda item: item.standing.evidence.url,
    "error": lambda item: item.error,
    "group": lambda item: item.group,
    "later_fix": lambda item: item.later_fix and item.later_fix.claim,
}


def record_of(item: OpenItem) -> dict[str, Any]:
    return {
        "repo": item.repo,
        "number": item.number,
        "title": item.title,
        "url": item.url,
        "status": item.standing.status,
        "can_be_closed": item.standing.status.can_be_closed,
        "chance": round(item.standing.chance, 2),
        "evidence": asdict(item.standing.evidence),
        "error": item.error or None,
        "group": item.group,
        "later_fix": asdict(item.later_fix) if item.later_fix else None,
    }


def check_destination(path: Path) -> None:
    """Refuse now what `write_worklists` would refuse after all the work."""
    _renderer(path)
    check_writable(path)


def write_worklists(path: Path, worklists: Sequence[Worklist], subject: str) -> None:
    render = _renderer(path)
    save(path, render(worklists, subject))


def _renderer(path: Path) -> _Renderer:
    suffix = path.suffix.lower()
    if suffix == ".csv":
        return _spreadsheet
    if suffix in (".html", ".htm"):
        return _page
    raise InputError(f"{path}: a worklist's name must end in .html or .csv")


def _spreadsheet(worklists: Sequence[Worklist], _subject: str) -> Iterator[str]:
    items = (item for worklist in worklists for item in worklist.items)
    rows = ([column(item) for column in _COLUMNS.values()] for item in items)
    return csv_lines(list(_COLUMNS), rows)


def _page(worklists: Sequence[Worklist], subject: str) -> Iterator[str]:
    from tracetriage.offline.reports.page import rendered, standalone_page  # Every command would wait for Jinja.

    return standalone_page(
        "worklist.html",
        style=rendered("page.css", label_colours=()) + rendered("worklist.css"),
        script=rendered("worklist.js"),
        subject=subject,
        worklists=worklists,
        statuses=Status,
    )
