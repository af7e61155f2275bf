"""Issues from files: one from a text, many from an export."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

from tracetriage.attachments.ocr import is_picture
from tracetriage.errors import InputError
from tracetriage.offline.exports.fields import OnWarning, in_usual_form
from tracetriage.offline.exports.rows import Row, holds_json_issues, json_lines, json_values
from tracetriage.offline.exports.sheets import csv_rows, holds_csv_issues
from tracetriage.parse.report import MOST_CHARACTERS
from tracetriage.text import encoding

OnProgress = Callable[[float], None]  # Is told what share of the file has been read.

_READERS = {".jsonl": json_lines, ".ndjson": json_lines, ".json": json_values, ".csv": csv_rows, ".tsv": csv_rows}
_BLOCK = 1 << 18
_LARGEST_PICTURE = 25_000_000
_BREAKS = (OSError, EOFError, zlib.error)
_BINARY = {
    b"PK\x03\x04": "a zip archive or a workbook; save it as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document; save it as CSV",
    b"%PDF-": "a PDF",
    b"BZh9": "compressed with bzip2; unpack it",
    b"\xfd7zXZ": "compressed with xz; unpack it",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def is_export(name: str) -> bool:
    return _suffix(name) in _READERS


def picture_in(name: str) -> bytes | None:
    """The bytes of a file, or of standard input, if it is a picture. It only peeks, so a text can still be read."""
    with suppress(OSError), ExitStack() as stack:  # Reading it as text then says what is wrong.
        if name == "-" or Path(name).is_file():
            stream: Any = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
            if is_picture(stream.peek(16)):
                picture = bytes(stream.read(_LARGEST_PICTURE + 1))
                if len(picture) > _LARGEST_PICTURE:
                    raise InputError(f"{name}: larger than the limit of {_LARGEST_PICTURE:,} bytes")
                return picture
    return None


def read_records(
    name: str, on_progress: OnProgress | None = None, warn: OnWarning | None = None
) -> Iterator[tuple[str, Any]]:
    """Each record with its place, as `FILE:LINE`. A file that breaks off gives what came before, and then raises."""

    def warn_of(problem: str) -> None:
        if warn:
            warn(f"{name}: {problem}")

    reader = json_values if _suffix(name) == ".ipynb" else _READERS.get(_suffix(name), _by_content)
    try:
        with ExitStack() as stack:
            stream = sys.stdin.buffer if name == "-" else stack.enter_context(Path(name).open("rb"))
            size = os.fstat(stream.fileno()).st_size if on_progress and stream.seekable() else 0
            source = _AsUtf8(stream, warn_of)
            rows = reader(io.TextIOWrapper(io.BufferedReader(source), "utf-8"))
            for line, record in in_usual_form(_before_the_break(rows, source, reader is csv_rows), warn_of):
                if on_progress and size:
                    on_progress(stream.tell() / size)
                yield f"{name}:{line}", record
    except (*_BREAKS, InputError) as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from None


def _suffix(name: str) -> str:
    return Path(name.lower().removesuffix(".gz")).suffix


class _AsUtf8(io.RawIOBase):
    """A file, unpacked and decoded. A break reads as its end, because an error would cost what is in the buffers."""

    def __init__(self, stream: Any, warn: OnWarning) -> None:
        self.broke_with: Exception | None = None
        self._stream = gzip.GzipFile(fileobj=stream) if stream.peek(2).startswith(b"\x1f\x8b") else stream
        blocks = iter(self._next_block, b"")
        head = next(blocks, b"")
        for magic, kind in _BINARY.items():
            if head.startswith(magic):
                raise InputError(f"not text: it is {kind}")
        self._texts = filter(None, encoding.decode_blocks(chain([head], blocks), warn))
        self._left = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        left = self._left or memoryview(next(self._texts, "").encode())
        size = min(len(buffer), len(left))
        buffer[:size] = left[:size]
        self._left = left[size:]
        return size

    def _next_block(self) -> bytes:
        block = bytearray()
        try:
            while not self.broke_with and len(block) < _BLOCK:
                more = self._stream.read1(_BLOCK - len(block))
                if not more:
                    break
                block += more
        except _BREAKS as error:
            self.broke_with = error
        return bytes(block)


def _before_the_break(rows: Iterator[Row], source: _AsUtf8, is_csv: bool) -> Iterator[Row]:
    """The rows, and then the error that ended the file early, such as a truncated gzip, if there was one.

    The last row before such an error may be incomplete, so each row is held back until the next has been read.
    """
    held = None
    try:
        for row in rows:
            if held:
                yield held
            held = row
    except InputError as error:
        if held:
            yield held
        raise source.broke_with or error from None
    if held:
        _, record = held
        is_surely_whole = not is_csv and not isinstance(record, InputError)  # In CSV, a cut row can look whole.
        if is_surely_whole or not source.broke_with:
            yield held
    if source.broke_with:
        raise source.broke_with


def _by_content(stream: IO[str]) -> Iterator[Row]:
    """A text is one issue, unless it is plainly an export that came through a pipe or under another name."""
    text = stream.read(MOST_CHARACTERS + 1)
    if holds_json_issues(text):
        yield from json_values(stream, text)
    elif holds_csv_issues(text):
        yield from csv_rows(stream, text)
    elif len(text) > MOST_CHARACTERS:
        raise InputError(f"longer than the limit of {MOST_CHARACTERS:,} characters")
    else:
        yield 1, _one_issue(text)


def _one_issue(text: str) -> dict[str, str]:
    first, gap, _ = text[:250].lstrip().partition("\n\n")
    # A first line that stands alone reads as the title. It stays in the body too, in case it is output.
    stands_alone = bool(gap) and "\n" not in first
    return {"title": first.strip("# ") if stands_alone else "", "body": text}
