"""Stream the records of CSV as people save it, each with its line number."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO

from tracetriage.errors import InputError
from tracetriage.offline.exports.fields import OTHER_NAMES, column_names
from tracetriage.offline.exports.rows import LONGEST_ROW, MOST_LINES, NO_RECORD, TOO_LONG, Row

_LINES_ABOVE_HEADER = 20
_MOST_REREADS = 10  # Per line of the file, so that the time stays linear however it is broken.


@dataclass(frozen=True)
class _Header:
    line: int
    delimiter: str
    is_spaced: bool  # A space follows each delimiter.
    columns: list[str]

    def could_begin_a_row(self, cells: list[str]) -> bool:
        if len(cells) != len(self.columns):
            return False
        number = dict(zip(self.columns, cells, strict=True)).get("number")
        return number is None or bool(re.match(r"\s*#?\d", number))


class _CsvReader:
    """A CSV reader that can go back, since an open quotation mark swallows the rows after it."""

    def __init__(self, lines: Iterator[str], header: _Header) -> None:
        self._lines = lines
        self._header = header
        self._taken: list[str] = []
        self._put_back: deque[str] = deque()
        self._reread = 0
        self.last_record = header.line
        self.line = header.line + 1  # Where the row that was last read begins.

    def read(self) -> list[str] | None:
        self.line += len(self._taken)
        self._taken.clear()
        delimiter = self._header.delimiter
        is_spaced = self._header.is_spaced
        return next(csv.reader(self._feed(), delimiter=delimiter, skipinitialspace=is_spaced, strict=True), None)

    def find_next_row(self) -> None:
        """Pass over what is left of a broken row."""
        while True:
            lines_so_far = self.line + len(self._taken)
            if self._reread < _MOST_REREADS * lines_so_far:
                self._go_back(keeping=1)  # The next row may begin on the broken one's second line.
            with suppress(csv.Error):
                cells = self.read()
                if cells is None or self._header.could_begin_a_row(cells):
                    self._go_back(keeping=0)  # So that the caller reads this row.
                    return

    def _go_back(self, keeping: int) -> None:
        """Put the current row's lines back to be read again, apart from the first `keeping` of them."""
        while len(self._taken) > keeping:
            self._put_back.appendleft(self._taken.pop())
            self._reread += 1

    def _next_line(self) -> str:
        return self._put_back.popleft() if self._put_back else next(self._lines, "")

    def _feed(self) -> Iterator[str]:
        for line in iter(self._next_line, ""):
            self._taken.append(line)
            if self.line + len(self._taken) - self.last_record > MOST_LINES:
                raise InputError(f"after line {self.last_record}, {NO_RECORD}; is a quotation mark left open?")
            yield line


def csv_rows(stream: IO[str], already_read: str = "") -> Iterator[Row]:
    csv.field_size_limit(LONGEST_ROW)
    opening = already_read + stream.readline(LONGEST_ROW + 1)  # What was already read may end within a line.
    lines = chain(_lines(io.StringIO(opening)), _lines(stream))
    head = list(islice(lines, _LINES_ABOVE_HEADER))
    header = _find_header(head)
    reader = _CsvReader(chain(head[header.line :], lines), header)
    columns = header.columns
    while True:
        try:
            cells = reader.read()
            if cells is None:
                return
        except csv.Error as error:
            first = reader.line
            reader.find_next_row()
            extent = f" up to line {reader.line - 1}" if reader.line > first + 1 else ""
            yield first, InputError(f"not valid CSV{extent} ({error}); is a quotation mark left open?")
            continue
        if any(cell.strip() for cell in cells[len(columns) :]):
            problem = f"{len(cells)} cells under {len(columns)} columns; is a `{header.delimiter}` not quoted?"
            yield reader.line, InputError(problem)
        elif (
            any(cell.strip() for cell in cells) and column_names(cells) != columns
        ):  # Skip blanks and repeated headers.
            reader.last_record = reader.line
            record = dict.fromkeys(columns, "") | dict(zip(columns, cells, strict=False))
            if not _is_a_row_of_totals(record):
                yield reader.line, record


def _is_a_row_of_totals(record: dict[str, str]) -> bool:
    """Every issue has a title or a body. A table that lacks either column cannot tell."""
    return record.get("title") == "" and record.get("body") == ""


def holds_csv_issues(text: str) -> bool:
    """Whether a text of unknown kind is a table, such as Excel saves under the name .txt."""
    return any({"title", "body"} <= set(header.columns) for header in _headers([text[:2_000].partition("\n")[0]]))


def _find_header(lines: list[str]) -> _Header:
    headers = list(_headers(lines))
    if not headers:
        raise InputError(f"no header with a `title` or `body` column in the first {_LINES_ABOVE_HEADER} lines")
    # A line such as "Title,Issues in May" above the table names only one column that we know.
    convincing = [header for header in headers if len(OTHER_NAMES.keys() & header.columns) > 1]
    header = convincing[0] if convincing else headers[0]
    repeated = [name for name in ("number", "title", "body") if header.columns.count(name) > 1]
    if repeated:
        raise InputError(f"line {header.line} names the column `{repeated[0]}` twice")
    return header


def _headers(lines: list[str]) -> Iterator[_Header]:
    """Every possible header: each line, split by each delimiter, that has a `title` or `body` column."""
    for number, line in enumerate(lines, 1):
        for delimiter in ",;\t|":
            columns = column_names(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))
            if "title" in columns or "body" in columns:
                yield _Header(number, delimiter, f"{delimiter} " in line, columns)


def _lines(stream: IO[str]) -> Iterator[str]:
    while line := stream.readline(LONGEST_ROW + 1):
        if len(line) > LONGEST_ROW:
            raise InputError(f"a line is {TOO_LONG}")
        yield line
