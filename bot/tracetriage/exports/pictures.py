"""Read the text of a screenshot, with the extra `tracetriage[ocr]`.

OCR runs in a second process, which runs this module. There a stranger's picture can be given a time limit, cannot crash
the server, and adds nothing to a job's CPU time. That process finds boxes of text. This one sets them in lines.

Internal.
"""

import hashlib
import importlib.util
import json
import os
import re
import shlex
import subprocess
import sys
import threading
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median, median_low
from typing import NamedTuple

from tracetriage.errors import InputError, NotYetError
from tracetriage.report.wrapping import may_continue, was_cut
from tracetriage.respond.quoting import mask

MOST_SECONDS = 90
INSTALL = "pip install 'tracetriage[ocr]'"

_MAGIC = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}", re.DOTALL)
_MOST_BOXES = 1_000  # Setting them in panes compares each with many others.
_MOST_REMEMBERED = 200
_RETRY_SECONDS = 5

_SLOTS = threading.BoundedSemaphore(2 if (os.cpu_count() or 1) > 3 else 1)
_remembered: dict[bytes, str] = {}  # By the picture's digest. An issue is looked at again whenever it changes.


class Box(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def is_picture(data: bytes) -> bool:
    return bool(_MAGIC.match(data))


def has_ocr() -> bool:
    return all(map(importlib.util.find_spec, ("rapidocr", "onnxruntime")))


def read_picture(data: bytes) -> str:
    """Its text, masked. Raises NotYetError while OCR is busy, so that waiting pictures do not take up every thread."""
    if (text := _remembered.get(key := hashlib.sha256(data).digest())) is not None:
        return text
    if not (has_ocr() or _install_ocr()):
        raise InputError(f"reading a picture needs OCR: {INSTALL}")
    if not _SLOTS.acquire(blocking=False):
        raise NotYetError("OCR is busy with other pictures", _RETRY_SECONDS)
    try:
        text = _remembered[key] = mask(text_of(_boxes_in(data)))
    finally:
        _SLOTS.release()
    for oldest in list(_remembered)[:-_MOST_REMEMBERED]:
        _remembered.pop(oldest, None)
    return text


@cache
def _install_ocr() -> bool:
    """The Action names a command for this, so that only a run that meets a picture pays for it."""
    if command := os.environ.get("TRACETRIAGE_OCR_INSTALLER"):
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(shlex.split(command), env=_without_credentials(), timeout=2 * MOST_SECONDS, check=True)
        importlib.invalidate_caches()
    return has_ocr()


def _boxes_in(data: bytes) -> list[Box]:
    command = [sys.executable, "-P", "-m", __name__]
    environment = _without_credentials() | {"OMP_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"}
    try:
        done = subprocess.run(command, input=data, capture_output=True, env=environment, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise InputError(f"OCR took longer than the limit of {MOST_SECONDS} s") from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise InputError(last_words or f"OCR ended with status {done.returncode}")
    return [Box(*box) for box in json.loads(done.stdout)[-_MOST_BOXES:]]


def _without_credentials() -> dict[str, str]:
    ours = ("TRACETRIAGE_", "GITHUB_", "GH_", "ACTIONS_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def _recognise(data: bytes) -> list[Box]:
    """The second process's work. It exits with the reason if it refuses the picture."""
    from tracetriage.exports.stills import LONGEST_SIDE, MARGIN, stills_in

    try:
        stills = stills_in(data)
    except InputError as error:
        sys.exit(str(error))

    import rapidocr

    models = Path(rapidocr.__file__).with_name("models")  # Named, so that it never downloads one.
    settings = {
        "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
        "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
        "Det.limit_side_len": 2 * MARGIN,  # With the next two, it leaves the size as it is.
        "Global.max_side_len": LONGEST_SIDE + 2 * MARGIN,
        "Global.use_vertical_padding": False,
        "Global.use_cls": False,  # No screenshot is upside down.
        "Global.log_level": "critical",
        "Rec.rec_batch_num": 1,  # A batch pads every line to its longest.
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    }
    engine = rapidocr.RapidOCR(params=settings)
    boxes = []
    above = 0  # The stills are set one below the other.
    for still in stills:
        found = engine(still)
        for number, text in enumerate(getattr(found, "txts", None) or ()):
            left, top = found.boxes[number].min(0).tolist()
            right, bottom = found.boxes[number].max(0).tolist()
            boxes.append(Box(text, left, above + top, right, above + bottom))
        above += still.height
    return boxes


# From boxes to lines.

_WIDEST_GAP = 6  # Characters. Text that is further apart is in another pane.
_DEEPEST_INDENT = 40
_NARROWEST_TERMINAL = 36
_BLANK_ROW = 1.75  # Times the usual distance between two rows.
_SHORTEST_GUTTER = 4
_LINE_NUMBER = re.compile(r"(\d{1,6})\.?(?: |$)")
_ARROW_AND_NUMBER = re.compile(r"[-–—>)❱→ ]{1,9}(\d{1,6})\b")
_LONE_ARROW = re.compile(r"[-–—]{1,9} ?[>V→]")  # OCR often reads its head as a V.
_LEADS_A_ROW = re.compile(r"E|[-–—>❱ \d]{1,20}")  # The marks of pytest and IPython.
_ENDS_IN_A_CLASS = re.compile(r"[A-Z]\w{2,60}$")
_PYTHONS_WARNING = re.compile(r":\d{1,9}: ?\w{1,40}[Ww]arning")  # What follows its end is indented.
_BEGINS_WITH_A_CLASS = re.compile(r"(?:\w{1,40}\.){1,8}[A-Z]\w{1,60}(?::|$)")


def text_of(boxes: Sequence[Box]) -> str:
    """Pane by pane, indented as in the picture, and with the lines whole that were wrapped."""
    if not (boxes := [box._replace(text=_plain(box.text)) for box in boxes if box.text.strip()]):
        return ""
    rows = _rows(_without_line_numbers(boxes))
    lines = [line for at, row in enumerate(rows) for line in _lines(row, rows[max(0, at - 3) : at + 4])]
    return "\n\n".join(map(_text_of_pane, _panes(lines)))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("。", ".").strip() or "."


def _letter(boxes: Iterable[Box]) -> float:
    """The usual width of a character."""
    return max(1, median((box.right - box.left) / len(box.text) for box in boxes for _ in box.text))


def _without_line_numbers(boxes: Sequence[Box]) -> Iterator[Box]:
    """Those of an editor or a CI log. A traceback's own, which have an arrow among them, are left to the parser."""
    letter, gutters = _letter(boxes), list[list[tuple[int, Box]]]()
    for box in sorted(boxes, key=lambda box: box.top):
        if not (found := _LINE_NUMBER.match(box.text)):
            yield box
            continue
        below = (one for one in gutters if abs(one[-1][1].left - box.left) < 3 * letter)
        if not (gutter := next((one for one in below if 0 < int(found[1]) - one[-1][0] <= 3), None)):
            gutters.append(gutter := [])
        gutter.append((int(found[1]), box))
    arrows = {int(found[1]) for box in boxes if (found := _ARROW_AND_NUMBER.match(box.text))}
    lone_arrows = [box for box in boxes if _LONE_ARROW.fullmatch(box.text)]
    for gutter in gutters:
        arrows |= {at for at, box in gutter for arrow in lone_arrows if _points_at(arrow, box, letter)}
        is_kept = len(gutter) < _SHORTEST_GUTTER or any(gutter[0][0] - 1 <= at <= gutter[-1][0] + 1 for at in arrows)
        for _, box in gutter:
            if is_kept:
                yield box
            elif text := box.text.partition(" ")[2]:
                yield box._replace(text=text, left=box.left + (len(box.text) - len(text)) * letter)


def _points_at(arrow: Box, box: Box, letter: float) -> bool:
    return abs(box.left - arrow.right) < _WIDEST_GAP * letter and _is_beside(arrow, box)


def _rows(boxes: Iterable[Box]) -> list[list[Box]]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.top + box.bottom):
        if rows and all(_is_beside(box, other) for other in rows[-1]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _is_beside(box: Box, other: Box) -> bool:
    """In a tilted photograph the boxes of two lines overlap in height, but then they overlap in width too."""
    apart = abs(box.top + box.bottom - other.top - other.bottom) / 2
    shared = min(box.right, other.right) - max(box.left, other.left)
    is_level = apart < 0.4 * min(box.bottom - box.top, other.bottom - other.top)
    return is_level and shared < 0.8 * min(box.right - box.left, other.right - other.left)


def _lines(row: list[Box], around: list[list[Box]]) -> Iterator[Box]:
    """A wide gap parts two panes, unless a line nearby runs across it. Then something was painted out."""
    letter, (line, *others) = _letter(row), row
    nearby = [box for other in around if other is not row for box in other]
    for box in others:
        is_ipythons_heading = box.text.startswith("Traceback") and _ENDS_IN_A_CLASS.search(line.text)
        reach = letter * (_DEEPEST_INDENT if _LEADS_A_ROW.fullmatch(line.text) else _WIDEST_GAP)
        is_crossed = any(one.left < line.right + letter and one.right > box.left for one in nearby)
        if box.left - line.right <= reach or is_crossed or is_ipythons_heading:
            gap = "   " if line.text == "E" else " "
            line = line._replace(text=line.text + gap + box.text, right=box.right)
        else:
            yield line
            line = box
    yield line


def _panes(lines: list[Box]) -> list[list[Box]]:
    """A line goes on from one above it. Otherwise a side bar's rows would break up the traceback beside them."""
    panes: list[list[Box]] = []
    growing: list[list[Box]] = []
    for line in lines:
        above = [pane for pane in growing if _is_below(line, pane[-1])]
        if not (pane := min(above, key=lambda pane: abs(pane[-1].left - line.left), default=None)):
            panes.append(pane := [])
        growing = [*(other for other in growing if other not in above), pane]
        pane.append(line)
    return panes


def _is_below(line: Box, other: Box) -> bool:
    is_indented = abs(line.left - other.left) < 2 * _WIDEST_GAP * max(_letter([line]), _letter([other]))
    return (is_indented or (line.left < other.right and other.left < line.right)) and not _is_beside(line, other)


def _text_of_pane(lines: list[Box]) -> str:
    letter, margin, edge = _letter(lines), min(line.left for line in lines), max(line.right for line in lines)
    pitch = median_low([below.top - line.top for line, below in pairwise(lines)] or [0])
    whole: list[str] = []
    for above, line in zip([None, *lines], lines, strict=False):
        indent = " " * max(0, round((line.left - margin) / letter - 0.25))
        if above and line.top - above.top > _BLANK_ROW * pitch:
            whole.append("")
        elif above and (joint := _joint(whole[-1], above, line, (edge - above.right) / letter)) is not None:
            whole[-1] += joint + line.text
            continue
        whole.append(indent + line.text)
    return "\n".join(whole)


def _joint(so_far: str, row: Box, below: Box, room: float) -> str | None:
    """What stood between two rows if they are one wrapped line. The first leaves room for so many characters."""
    is_indented = below.left > row.left + _letter([row])
    if len(row.text) < _NARROWEST_TERMINAL or is_indented or _BEGINS_WITH_A_CLASS.match(below.text):
        return None
    if room < 1.5 and was_cut(row.text, below.text):
        return ""
    goes_on = row.text.endswith((":", ",", " File")) or below.text[0].islower() or _PYTHONS_WARNING.search(so_far)
    is_full = room < len(below.text.split()[0]) + 1.5
    return " " if goes_on and is_full and may_continue(row.text, below.text) else None


if __name__ == "__main__":
    json.dump(_recognise(sys.stdin.buffer.read()), sys.stdout)
