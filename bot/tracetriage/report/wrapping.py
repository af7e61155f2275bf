"""Mend line breaks.

Stage 3 joins the lines that a terminal cut at its right edge. Stage 5 puts back the breaks of a traceback that was
flattened, or glued to other output.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from tracetriage.report.grammar import CHAIN_WORDS, EXCEPTION_CLASS
from tracetriage.report.types import Line

_NARROWEST = 60
_USUAL_WIDTHS = (80, 120)
_STARTS_A_LINE = re.compile(
    r"""\s\s|\s*(?:$|File ["']|Traceback|[\w.]{1,100}(?:Error|Exception)\b|[-*#|] |\[|\(\w+ pid)"""
)
_LANDMARK = re.compile(
    r"(?P<header>(?:(?<![\w.])[\w.]{1,80}(?:Error|Exception)\s{0,80})?T?raceback \(most recent call \w+\):?)"
    r"""|(?P<frame>File ["'][^"\n]{0,400}["'], line \d+(?:,? in (?:<[\w -]{1,40}>|[\w.]{1,100}(?![\w(.]| ?=)))?)"""
    rf"|(?P<chain>{CHAIN_WORDS}:?)"
    rf"|(?<![\w.])(?<!raise )(?<!except )(?P<exception>{EXCEPTION_CLASS}(?=:|[ `\"]*$| Traceback| During| The above))"
)


def unwrap(source: Iterable[Line]) -> list[Line]:
    lines = list(source)
    cuts = {
        index: len(line.text)
        for index, (line, following) in enumerate(pairwise(lines))
        if len(line.text) >= _NARROWEST and may_continue(line.text, following.text)
    }
    if not (cuts and (widths := _terminal_widths(lines, cuts))):
        return lines
    return list(_joined(lines, {index for index, width in cuts.items() if width in widths}))


def _joined(lines: list[Line], cut: set[int]) -> Iterator[Line]:
    held: list[str] = []
    for index, line in enumerate(lines):
        if index in cut:
            held.append(line.text)
        elif held:
            yield replace(line, text="".join(held) + line.text)
            held = []
        else:
            yield line


def may_continue(line: str, following: str) -> bool:
    # Log lines of equal length start alike; the two halves of one line do not.
    return line[:2] != following[:2] and not _STARTS_A_LINE.match(following) and not line.endswith("  ")


def _terminal_widths(lines: list[Line], cuts: dict[int, int]) -> set[int]:
    """A width is believed when words are cut there and it is usual, or when it recurs on different lines."""
    distinct = {lines[index].text: index for index in cuts}
    seen = Counter(map(len, distinct))
    return {
        len(text)
        for text, index in distinct.items()
        if (seen[len(text)] > 1 or len(text) in _USUAL_WIDTHS) and _cuts_a_word(text, lines[index + 1].text)
    }


def _cuts_a_word(line: str, following: str) -> bool:
    before, after = line[-1], following[0]
    return (before.isalnum() or before in "_/\\") and (after.islower() or after.isdigit() or after in "_/\\")


def was_cut(line: str, following: str) -> bool:
    """Whether a line that is known to reach the right edge goes on, in mid-word, on the following one."""
    return may_continue(line, following) and _cuts_a_word(line, following)


def unflatten(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        text = line.text
        if may_be_flattened(text) and not _is_one_landmark(text):
            yield from (replace(line, text=piece) for piece in _split(text) if piece.strip(" `"))
        else:
            yield line


def may_be_flattened(text: str) -> bool:
    return ", line " in text or "raceback (" in text or "above exception" in text


def _is_one_landmark(text: str) -> bool:
    return bool(_LANDMARK.fullmatch(text.strip()))


def _split(text: str) -> Iterator[str]:
    start, in_traceback = 0, False
    for landmark in _LANDMARK.finditer(text):
        is_exception = landmark.lastgroup == "exception"
        if is_exception and not in_traceback:
            continue
        in_traceback = not is_exception
        yield text[start : landmark.start()]
        start = landmark.start()
        if in_traceback:
            yield landmark[0]
            start = landmark.end()
    yield text[start:]
