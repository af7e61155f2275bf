"""The report as CSV: a row for every issue."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from tracetriage.offline.reports.summary import Entry

_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads the system's code page.
_LONGEST_CELL = 32_767  # Excel's limit.
# Where the list separator is a semicolon, Excel ignores our quoting, and a cell may begin in the middle of ours.
_FORMULA_START = re.compile(r"""(?:^|[;\t\r\n])(?:[^\S\t\r\n]|")*+(?=[=+\-@＝＋－＠])""")

_COLUMNS: dict[str, Callable[[Entry], object]] = {
    "repo": lambda entry: entry.repo,
    "number": lambda entry: entry.number,
    "title": lambda entry: entry.title,
    "state": lambda entry: "open" if entry.is_open else "closed",
    "created_at": lambda entry: entry.opened_on,
    "signature": lambda entry: entry.signature,
    "label": lambda entry: entry.label and entry.label.name,
    "change": lambda entry: entry.change,
    "error": lambda entry: entry.error,
    "fingerprint": lambda entry: entry.fingerprint,
    "reason": lambda entry: entry.reason,
    "url": lambda entry: entry.url,
    "comment": lambda entry: entry.comment,
}


def render(entries: Sequence[Entry], _subject: str) -> Iterator[str]:
    has_changes = any(entry.change for entry in entries)
    columns = [name for name in _COLUMNS if name != "change" or has_changes]
    rows = ([_COLUMNS[name](entry) for name in columns] for entry in entries)
    return csv_lines(columns, rows)


def csv_lines(columns: list[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    yield _BYTE_ORDER_MARK
    yield _line(columns)
    for row in rows:
        yield _line([_cell(value) for value in row])


def _line(cells: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _cell(value: object) -> str:
    """The value as text, with `'` before any `=`, `+`, `-` or `@` that a spreadsheet would run as a formula."""
    return "" if value is None else _FORMULA_START.sub(r"\g<0>'", str(value))[:_LONGEST_CELL]
