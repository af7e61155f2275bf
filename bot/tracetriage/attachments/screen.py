"""Set the boxes of text that OCR has found in lines and panes, as they stood on the screen."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import median, median_low
from typing import NamedTuple

from tracetriage.parse.wrapping import may_continue, was_cut


class Box(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


_WIDEST_GAP = 6  # Characters. Text that is further apart is in another pane.
_DEEPEST_INDENT = 40
_NARROWEST_TERMINAL = 36
_BLANK_ROW = 1.75  # Times the usual distance between two rows.
_SHORTEST_GUTTER = 4
_GUTTER_DRIFT = 3  # Characters by which line numbers shift, and numbers that OCR may skip.
_ROWS_NEARBY = 3
_LEVEL = 0.4  # Of a box's height. The middles of two boxes in one row are nearer than this.
_STACKED = 0.8  # Of a box's width. Boxes that share more are one above the other.
_FULL_ROW = 1.5  # Characters. A row that leaves less room reaches the edge.
_INDENT_SLACK = 0.25  # Characters. A box begins a little before its text.
_LINE_NUMBER = re.compile(r"(\d{1,6})\.?(?: |$)")
_ARROW_AND_NUMBER = re.compile(r"[-–—>)❱→ ]{1,9}(\d{1,6})\b")
_LONE_ARROW = re.compile(r"[-–—]{1,9} ?[>V→]")  # OCR often reads its head as a V.
_LEADS_A_ROW = re.compile(r"E|[-–—>❱ \d]{1,20}")  # The marks of pytest and IPython.
_ENDS_IN_A_CLASS = re.compile(r"[A-Z]\w{2,60}$")
_PYTHONS_WARNING = re.compile(r":\d{1,9}: ?\w{1,40}[Ww]arning")  # What follows its end is indented.
_BEGINS_WITH_A_CLASS = re.compile(r"(?:\w{1,40}\.){1,8}[A-Z]\w{1,60}(?::|$)")


def text_of(boxes: Sequence[Box]) -> str:
    """Pane by pane, indented as in the picture, and with the lines whole that were wrapped."""
    boxes = [box._replace(text=_plain(box.text)) for box in boxes if box.text.strip()]
    if not boxes:
        return ""
    rows = _rows(_without_line_numbers(boxes))
    lines: list[Box] = []
    for at, row in enumerate(rows):
        lines += _lines(row, around=rows[max(0, at - _ROWS_NEARBY) : at + _ROWS_NEARBY + 1])
    return "\n\n".join(map(_text_of_pane, _panes(lines)))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("。", ".").strip() or "."


def _letter(boxes: Iterable[Box]) -> float:
    """The usual width of a character."""
    return max(1, median((box.right - box.left) / len(box.text) for box in boxes for _ in box.text))


def _without_line_numbers(boxes: Sequence[Box]) -> Iterator[Box]:
    """Those of an editor or a CI log. A traceback's own, which have an arrow among them, are left to the parser."""
    letter = _letter(boxes)
    from_the_top = sorted(boxes, key=lambda box: box.top)
    yield from (box for box in from_the_top if not _LINE_NUMBER.match(box.text))
    numbered = [box for box in from_the_top if _LINE_NUMBER.match(box.text)]
    pointed_at = _numbers_pointed_at(boxes, numbered, letter)
    for gutter in _gutters(numbered, letter):
        its_numbers = range(_number_of(gutter[0]) - 1, _number_of(gutter[-1]) + 2)
        if len(gutter) < _SHORTEST_GUTTER or any(number in its_numbers for number in pointed_at):
            yield from gutter
            continue
        for box in gutter:
            text = box.text.partition(" ")[2]
            if text:
                yield box._replace(text=text, left=box.left + (len(box.text) - len(text)) * letter)


def _gutters(numbered: Sequence[Box], letter: float) -> list[list[Box]]:
    """The columns of rising numbers."""
    gutters: list[list[Box]] = []
    for box in numbered:
        for gutter in gutters:
            is_aligned = abs(gutter[-1].left - box.left) < _GUTTER_DRIFT * letter
            if is_aligned and 0 < _number_of(box) - _number_of(gutter[-1]) <= _GUTTER_DRIFT:
                gutter.append(box)
                break
        else:
            gutters.append([box])
    return gutters


def _numbers_pointed_at(boxes: Sequence[Box], numbered: Sequence[Box], letter: float) -> set[int]:
    """An arrow is read in one box with its number, or in a box of its own."""
    numbers = set()
    for box in boxes:
        with_number = _ARROW_AND_NUMBER.match(box.text)
        if with_number:
            numbers.add(int(with_number[1]))
        elif _LONE_ARROW.fullmatch(box.text):
            numbers.update(_number_of(other) for other in numbered if _points_at(box, other, letter))
    return numbers


def _number_of(box: Box) -> int:
    return int(box.text.partition(" ")[0].removesuffix("."))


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
    is_level = apart < _LEVEL * min(box.bottom - box.top, other.bottom - other.top)
    return is_level and shared < _STACKED * min(box.right - box.left, other.right - other.left)


def _lines(row: list[Box], around: list[list[Box]]) -> Iterator[Box]:
    """Join a row's boxes into lines, one for each pane.

    A wide gap parts two panes. But if a line nearby runs across it, it is only text that the reporter painted out.
    """
    letter = _letter(row)
    line, *others = row
    nearby = [box for other in around if other is not row for box in other]
    for box in others:
        is_ipythons_heading = box.text.startswith("Traceback") and _ENDS_IN_A_CLASS.search(line.text)
        reach = letter * (_DEEPEST_INDENT if _LEADS_A_ROW.fullmatch(line.text) else _WIDEST_GAP)
        is_crossed = any(one.left < line.right + letter and one.right > box.left for one in nearby)
        if box.left - line.right <= reach or is_crossed or is_ipythons_heading:
            gap = "   " if line.text == "E" else " "  # The parser knows pytest's mark by its three spaces.
            line = line._replace(text=line.text + gap + box.text, right=box.right)
        else:
            yield line
            line = box
    yield line


def _panes(lines: list[Box]) -> list[list[Box]]:
    """Group the lines into panes, so that a side bar's rows do not break up the traceback beside them."""
    panes: list[list[Box]] = []
    growing: list[list[Box]] = []
    for line in lines:
        above = [pane for pane in growing if _is_below(line, pane[-1])]
        pane = min(above, key=lambda pane: abs(pane[-1].left - line.left), default=None)
        if not pane:
            pane = []
            panes.append(pane)
        # The line cuts off the other panes above it, so of those only its own grows on.
        growing = [other for other in growing if other not in above]
        growing.append(pane)
        pane.append(line)
    return panes


def _is_below(line: Box, other: Box) -> bool:
    is_indented = abs(line.left - other.left) < 2 * _WIDEST_GAP * max(_letter([line]), _letter([other]))
    overlaps = line.left < other.right and other.left < line.right
    return (is_indented or overlaps) and not _is_beside(line, other)


def _text_of_pane(lines: list[Box]) -> str:
    letter = _letter(lines)
    margin = min(line.left for line in lines)
    edge = max(line.right for line in lines)
    row_height = median_low([below.top - line.top for line, below in pairwise(lines)] or [0])

    def indented(line: Box) -> str:
        return " " * max(0, round((line.left - margin) / letter - _INDENT_SLACK)) + line.text

    whole = [indented(lines[0])]
    for above, line in pairwise(lines):
        joint = _joint(whole[-1], above, line, room=(edge - above.right) / letter)
        if line.top - above.top > _BLANK_ROW * row_height:
            whole += ["", indented(line)]
        elif joint is None:
            whole.append(indented(line))
        else:
            whole[-1] += joint + line.text
    return "\n".join(whole)


def _joint(so_far: str, row: Box, below: Box, room: float) -> str | None:
    """The text that joins two rows of one wrapped line, or None if they are separate lines.

    `room` is how many more characters would have fitted on the upper row.
    """
    is_indented = below.left > row.left + _letter([row])
    if len(row.text) < _NARROWEST_TERMINAL or is_indented or _BEGINS_WITH_A_CLASS.match(below.text):
        return None
    if room < _FULL_ROW and was_cut(row.text, below.text):
        return ""
    goes_on = row.text.endswith((":", ",", " File")) or below.text[0].islower() or _PYTHONS_WARNING.search(so_far)
    is_full = room < len(below.text.split()[0]) + _FULL_ROW
    return " " if goes_on and is_full and may_continue(row.text, below.text) else None
