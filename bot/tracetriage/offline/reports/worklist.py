"""The backlog as records for JSON, as CSV, and as a page to work through. The page fetches nothing."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tracetriage.backlog.findings import OpenItem
from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import Worklist
from tracetriage.errors import InputError
from tracetriage.offline.reports.spreadsheet import _BYTE_ORDER_MARK, _cell, _line
from tracetriage.offline.reports.writing import _draft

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
    with _draft(path) as draft:
        draft.touch()


def write_worklists(path: Path, worklists: Sequence[Worklist], subject: str) -> None:
    """The file holds the whole report or stays as it was."""
    render = _renderer(path)
    with _draft(path) as draft:
        with draft.open("x", encoding="utf-8", errors="replace", newline="") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            file.writelines(render(worklists, subject))
        draft.replace(path.resolve())


def _renderer(path: Path) -> _Renderer:
    suffix = path.suffix.lower()
    if suffix == ".csv":
        return _spreadsheet
    if suffix in (".html", ".htm"):
        return _page
    raise InputError(f"{path}: a worklist's name must end in .html or .csv")


def _spreadsheet(worklists: Sequence[Worklist], _subject: str) -> Iterator[str]:
    yield _BYTE_ORDER_MARK
    yield _line(list(_COLUMNS))
    for worklist in worklists:
        for item in worklist.items:
            yield _line([_cell(column(item)) for column in _COLUMNS.values()])


def _page(worklists: Sequence[Worklist], subject: str) -> Iterator[str]:
    from tracetriage.offline.reports.page import _TEMPLATES, _hash  # Every command would otherwise wait for Jinja.

    style = "".join(_TEMPLATES.get_template(name).render(label_colours=()) for name in ("page.css", "worklist.css"))
    script = _TEMPLATES.get_template("worklist.js").render()
    return _TEMPLATES.get_template("worklist.html").generate(
        subject=subject,
        worklists=worklists,
        statuses=Status,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}",
    )
