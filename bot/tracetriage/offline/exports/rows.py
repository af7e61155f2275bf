"""Stream the records of JSON and JSON Lines, each with its line number. A notebook is one record."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import IO, Any

from tracetriage.attachments.notebooks import is_notebook, output_of
from tracetriage.errors import InputError
from tracetriage.issues.records import items_of
from tracetriage.parse.report import MOST_CHARACTERS

Row = tuple[int, Any]  # The record is an InputError when the row cannot be read.

LONGEST_ROW = 2 * MOST_CHARACTERS
TOO_LONG = f"longer than the limit of {LONGEST_ROW:,} characters"
MOST_LINES = 1_100_000  # Between one record and the next. A spreadsheet may save a million empty rows.
NO_RECORD = f"no issue ends within the limit of {MOST_LINES:,} lines"
_CHUNK = 1 << 16
_OVERLAP = 64  # More than any indentation, literal or escape that the end of a chunk may cut in two.
_LOOKAHEAD = 1_000
_DECODER = json.JSONDecoder(strict=False)
_VALUE = re.compile(r"[^\s,\[\]\ufeff]")
_OBJECT = re.compile(r'\{\s*"')
# What precedes the array in a page of search results, and the like.
_ENVELOPE = re.compile(
    r"""
    \{\s*
    (?: "(?!title"|body")\w+" \s*:\s* (?:"[^"]*"|[\w.]+) \s*,\s* )*  # Plain fields, such as a count.
    "(?:items|issues)" \s*:\s* \[
    """,
    re.VERBOSE,
)
_ENVELOPE_END = re.compile(r"\}")
_WRAPPERS = ("items", "issues", "issue", "nodes", "edges", "node", "data", "search", "repository")
_KEY = re.compile(r'"[^"]*"\s*:\s*')


def json_lines(stream: IO[str]) -> Iterator[Row]:
    line = stream.readline(_CHUNK)
    opening = line.strip()
    if opening.startswith("[") or opening == "{" or _ENVELOPE.match(opening):
        yield from json_values(stream, line)  # Plain JSON under the wrong name.
        return
    last_record = 0
    for number in count(1):
        if number - last_record > MOST_LINES:
            raise InputError(f"after line {last_record}, {NO_RECORD}")
        if not line.endswith("\n"):  # The first line may be read only in part. For the others, `line` is empty here.
            line += stream.readline(LONGEST_ROW + 1)
        if not line:
            return
        text = line.strip().lstrip("\ufeff").removesuffix(",")
        if len(line) > LONGEST_ROW:
            # Discard the rest of the line, so that it is not read as the next row.
            while line and not line.endswith("\n"):
                line = stream.readline(_CHUNK)
            yield number, InputError(TOO_LONG)
        elif text:
            last_record = number
            try:
                yield from _unwrapped(number, _DECODER.decode(text))
            except (ValueError, RecursionError) as error:
                yield number, _not_json(error)
        line = ""


def json_values(stream: IO[str], text: str = "") -> Iterator[Row]:
    """The objects of an array, of several arrays (as paged downloads give), or of no array at all."""
    window = _Window(stream, text)
    in_envelope = False
    while window.find(_VALUE):  # Skips spaces, commas and square brackets, so arrays are read item by item.
        try:
            if window.pass_over(_ENVELOPE):
                in_envelope = True
            elif in_envelope and window.pass_over(_ENVELOPE_END):
                in_envelope = False
            elif in_envelope and window.pass_over(_KEY):
                _, end = window.decode()  # A field after the array, such as a count, is no issue.
                window.move_to(end)
            else:
                value, end = window.decode()
                yield from _unwrapped(window.line, value)
                window.move_to(end)
        except (ValueError, RecursionError) as error:
            yield window.line, _not_json(error)
            if not window.find_next_record():
                return


def holds_json_issues(text: str) -> bool:
    """Whether a text of unknown kind is an export, such as `gh` pipes to us."""
    if not text.lstrip().startswith(("[", "{")):
        return False
    first = next(json_values(io.StringIO(), text), None)
    if first is None:  # `[]` is the export of an empty tracker.
        return True
    _, record = first
    return _is_issue(record)


@dataclass
class _Window:
    """The part of a JSON text that is in memory, and our place in it."""

    stream: IO[str]
    text: str
    position: int = 0
    line: int = 1

    def move_to(self, position: int) -> None:
        self.line += self.text.count("\n", self.position, position)
        self.position = position

    def find(self, pattern: re.Pattern[str]) -> bool:
        """Move to the start of the next match, reading on as needed. False if the text ends first."""
        first = self.line
        while not (found := pattern.search(self.text, self.position)):
            if self.line - first > MOST_LINES:
                raise InputError(f"after line {first}, {NO_RECORD}")
            self.move_to(max(self.position, len(self.text) - _OVERLAP))
            if not self._read_more():
                return False
        self.move_to(found.start())
        return True

    def pass_over(self, pattern: re.Pattern[str]) -> bool:
        """If the pattern matches right here, move past it and return True."""
        while len(self.text) - self.position < _LOOKAHEAD and self._read_more():
            pass
        found = pattern.match(self.text, self.position)
        if found:
            self.move_to(found.end())
        return bool(found)

    def decode(self) -> tuple[Any, int]:
        """The JSON value that starts here and where it ends, reading on while it is cut off. Does not move past it."""
        while True:
            try:
                return _DECODER.raw_decode(self.text, self.position)
            except json.JSONDecodeError as error:
                is_cut_off = error.msg.startswith("Unterminated") or error.pos > len(self.text) - _OVERLAP
                if is_cut_off and len(self.text) - self.position > LONGEST_ROW:
                    raise ValueError(TOO_LONG) from None
                if not (is_cut_off and self._read_more()):
                    raise

    def find_next_record(self) -> bool:
        """Move from a broken record to the next: an object that opens its line as that one did, or is an issue."""
        before_broken = self._line_so_far()
        broken_opened_its_line = not before_broken.strip()
        while True:
            self.move_to(self.position + 1)
            if not self.find(_OBJECT):
                return False
            before_object = self._line_so_far()
            if broken_opened_its_line and before_object == before_broken:
                return True
            is_a_field = before_object.rstrip().endswith(":")  # A milestone has a number and a title too.
            if not is_a_field and self._is_at_an_issue():
                return True

    def _is_at_an_issue(self) -> bool:
        with suppress(ValueError, RecursionError):
            value, _ = self.decode()
            return _is_issue(value)
        return False

    def _line_so_far(self) -> str:
        return self.text[max(0, self.position - _OVERLAP) : self.position].rpartition("\n")[2]

    def _read_more(self) -> bool:
        # At least double what is unread, since a long value is decoded from its start after every read.
        more = self.stream.read(max(_CHUNK, len(self.text) - self.position))
        if more:
            dropped = max(0, self.position - _OVERLAP)
            self.text = self.text[dropped:] + more
            self.position = self.position - dropped
        return bool(more)


def _is_issue(value: Any) -> bool:
    """Stricter than a row need be, so that no comment, label or line of a log passes for one."""
    return isinstance(value, dict) and len(value.keys() & {"number", "title", "body"}) > 1


def _unwrapped(line: int, value: Any) -> list[Row]:
    """The records in a value, which may be a page of search results, a GraphQL reply or a saved webhook delivery."""
    if is_notebook(value):
        output = output_of(value)
        if not output.strip():
            return [(line, InputError("the notebook has no output; run it and save it again"))]
        return [(line, {"title": "", "body": output})]
    while isinstance(value, dict) and not any(key.lower() in ("title", "body") for key in value):
        wrappers = [key for key in _WRAPPERS if isinstance(value.get(key), dict | list)]
        if not wrappers:
            break
        value = value[wrappers[0]]
    records = items_of(value) if isinstance(value, list) else [value]
    return [(line, record) for record in records]


def _not_json(error: Exception) -> InputError:
    reason = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
    return InputError(f"not valid JSON ({reason})")
