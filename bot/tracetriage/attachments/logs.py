"""The text of an attached log or notebook, or of those in an archive. Of a long one, only the telling parts."""

import codecs
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from tracetriage.attachments.budget import Budget
from tracetriage.attachments.notebooks import notebook_output
from tracetriage.attachments.ocr import is_picture
from tracetriage.attachments.unpacking import files_in, is_archive
from tracetriage.errors import InputError
from tracetriage.text.encoding import ERRORS, decode_blocks
from tracetriage.text.phrases import phrase

HEADING = "Traceback (most recent call last):"
_PART = 100_000  # Characters. A long log is read in three such parts.
_PIECE = 10_000
_BLOCK = 1 << 16
_OPENING = 4_096  # Enough to tell what kind of file it is.
_MOST_CONTROLS = 0.05  # Of a text's characters. Compressed or random data has twice as many.
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])  # Not those that terminals print.
_LARGEST_WHOLE_NOTEBOOK = 2_000_000  # Parsed, JSON can take forty times its size.
_END_OF_A_NOTEBOOK = 500_000
_EMBEDDED_PICTURE = re.compile(rb'"[A-Za-z0-9+/=\\]{1000,}+"')
_OUTPUT_KEY = re.compile(r'"(text|traceback)"\s{0,9}:\s{0,9}')
_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True)
class Log:
    text: str
    is_whole: bool
    remarks: tuple[str, ...]  # On the encodings that were guessed at.


def read_log(data: bytes, budget: Budget) -> Log:
    reader = _FileReader(budget)
    texts = chain.from_iterable(map(reader.texts_of, files_in(data, budget)))
    text, has_gaps = _telling_parts(_pieces(texts))
    if not text.strip():
        raise InputError("it holds no text that is a log")
    return Log(text, is_whole=not (has_gaps or reader.has_cut_a_notebook), remarks=tuple(sorted(reader.remarks)))


class _FileReader:
    """Decodes files a block at a time, since a long text can take four times the memory of its bytes."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.remarks: set[str] = set()
        self.has_cut_a_notebook = False

    def texts_of(self, file: bytes) -> Iterator[str]:
        if _is_binary(file):
            return
        output = self._output_of(file) if _looks_like_a_notebook(file) else None
        texts = self._decoded(file) if output is None else iter([output])
        opening = next(texts, "")
        if not phrase("opening-of-no-log").is_in(opening[:_OPENING]):
            yield opening
            yield from texts
            yield "\n\n"

    def _decoded(self, file: bytes) -> Iterator[str]:
        blocks = (file[start : start + _BLOCK] for start in range(0, len(file), _BLOCK))
        for text in decode_blocks(blocks, self._note_a_guess):
            self._budget.garbled.spend(text.count("\ufffd"))
            yield text.replace("\0", "")  # A crash, or a log's rotation, leaves runs of them.

    def _note_a_guess(self, remark: str) -> None:
        self._budget.guesses.spend(1)
        self.remarks.add(remark.partition(";")[0])

    def _output_of(self, notebook: bytes) -> str | None:
        """None for a log in JSON that only mentions notebooks."""
        notebook = _EMBEDDED_PICTURE.sub(b'""', notebook)
        if len(notebook) <= _LARGEST_WHOLE_NOTEBOOK:
            self._budget.notebooks.spend(len(notebook))
            output = notebook_output(notebook)
            is_broken = output is None and b'"cell_type"' in notebook  # As text, its source would pass for output.
            return "\n".join(_outputs_in(notebook)) if is_broken else output
        self._budget.notebooks.spend(2 * _END_OF_A_NOTEBOOK)
        self.has_cut_a_notebook = True
        return "\n".join([*_outputs_in(notebook[:_END_OF_A_NOTEBOOK]), *_outputs_in(_end_of(notebook))])


def _is_binary(file: bytes) -> bool:
    if file.startswith(b"%PDF-") or is_archive(file) or is_picture(file):
        return True
    if file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return False
    opening = file.lstrip(b"\0")[:_OPENING].replace(b"\0", b"")
    controls = len(opening) - len(opening.translate(None, _CONTROLS))
    return controls > _MOST_CONTROLS * len(opening)


def _looks_like_a_notebook(file: bytes) -> bool:
    opening = file[:_OPENING].removeprefix(codecs.BOM_UTF8).lstrip()
    return opening.startswith(b"{") and b'"nbformat"' in file and b'"cells"' in file


def _end_of(notebook: bytes) -> bytes:
    """Jupyter saves what was printed as a list, a line each. If the end begins within one, that is opened again."""
    start = len(notebook) - _END_OF_A_NOTEBOOK
    key = notebook.rfind(b'"text": [', 0, start)
    if key < 0 or notebook.find(b"]\n", key, start) >= 0:
        return notebook[start:]
    return b'"text": [' + notebook[start:].partition(b"\n")[2]


def _outputs_in(fragment: bytes) -> Iterator[str]:
    """What was printed and raised in a part of a notebook, up to the first value that is cut off."""
    text = fragment.decode(errors=ERRORS)
    at = 0
    while key := _OUTPUT_KEY.search(text, at):
        try:
            value, at = _DECODER.raw_decode(text, key.end())
        except (ValueError, RecursionError):
            return
        lines = value if isinstance(value, list) else [value]
        joint = "\n" if key[1] == "traceback" else ""
        yield joint.join(line for line in lines if isinstance(line, str))


def _pieces(texts: Iterable[str]) -> Iterator[str]:
    """Each ends with a line, unless that is very long."""
    rest = ""
    for text in texts:
        rest += text
        start = 0
        while len(rest) - start > _PIECE:
            line_break = rest.rfind("\n", start + _PIECE // 2, start + _PIECE)
            end = line_break + 1 if line_break >= 0 else start + _PIECE
            yield rest[start:end]
            start = end
        rest = rest[start:]
    yield rest


def _telling_parts(pieces: Iterable[str]) -> tuple[str, bool]:
    """The parts of a log that are worth reading, and whether anything was left out.

    They are its start, which names the versions; its first traceback, which later ones often follow from; and its end.
    """
    each = _PART // _PIECE  # Pieces in each of the three parts.
    kept: dict[int, str] = {}
    latest: deque[tuple[int, str]] = deque(maxlen=2 * each)
    first_traceback = None
    for number, piece in enumerate(pieces):
        if first_traceback is None and number >= each // 2 and HEADING in piece:
            first_traceback = number
            previous_number, previous_piece = latest[-1]
            kept[previous_number] = previous_piece  # What led up to it.
        is_of_the_traceback = first_traceback is not None and number < first_traceback + each - 1
        if number < each or is_of_the_traceback:
            kept[number] = piece
        latest.append((number, piece))
    for number, piece in reversed(latest):
        if len(kept) < 3 * each:
            kept[number] = piece
    # A line break before each gap keeps two unrelated lines from being joined.
    parts = (piece if number + 1 in kept else f"{piece}\n" for number, piece in sorted(kept.items()))
    piece_count = max(kept) + 1  # The last piece is always kept.
    has_gaps = len(kept) < piece_count
    return "".join(parts), has_gaps
