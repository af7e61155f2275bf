"""Mend line breaks.

Stage 3 joins the lines that a terminal cut at its right edge. Stage 5 puts back the breaks of a traceback that was
flattened, or glued to other output.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from tracetriage.parse.grammar import CHAIN_WORDS, EXCEPTION_CLASS
from tracetriage.parse.values import Line

_NARROWEST = 60
_USUAL_WIDTHS = (80, 120)
_STARTS_A_LINE = re.compile(
    r"""
      \s\s
    | \s* (?: $ | File[ ]["'] | Traceback | [\w.]{1,100}(?:Error|Exception)\b
            | [-*#|][ ] | \[ | \(\w+[ ]pid  # A list, a table or a logger's prefix.
          )
    """,
    re.VERBOSE,
)
_LANDMARK = re.compile(
    rf"""
      (?P<header>  # IPython puts the class before it.
        (?:(?<![\w.])[\w.]{{1,80}}(?:Error|Exception)\s{{0,80}})? T?raceback[ ]\(most[ ]recent[ ]call[ ]\w+\):?
      )
    | (?P<frame>
        File[ ]["'][^"\n]{{0,400}}["'],[ ]line[ ]\d+
        (?:,?[ ]in[ ] (?: <[\w -]{{1,40}}> | [\w.]{{1,100}}(?![\w(.]|[ ]?=) ))?  # Not the source's first name.
      )
    | (?P<chain> (?-x:{CHAIN_WORDS}) :? )
    | (?<![\w.]) (?<!raise[ ]) (?<!except[ ])
      (?P<exception> {EXCEPTION_CLASS} (?= : | [ `"]*$ | [ ]Traceback | [ ]During | [ ]The[ ]above ) )
    """,
    re.VERBOSE,
)


def unwrap(source: Iterable[Line]) -> list[Line]:
    """Join the lines that a terminal cut at its right edge."""
    lines = list(source)
    possible_cuts = [
        index
        for index, (line, following) in enumerate(pairwise(lines))
        if len(line.text) >= _NARROWEST and may_continue(line.text, following.text)
    ]
    widths = _terminal_widths(lines, possible_cuts)
    cuts = {index for index in possible_cuts if len(lines[index].text) in widths}
    return list(_joined(lines, cuts)) if cuts else lines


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


def _terminal_widths(lines: list[Line], cuts: list[int]) -> set[int]:
    """The widths at which a word is cut. Each must also be a usual width, or recur on different lines."""
    distinct = {lines[index].text: index for index in cuts}
    seen = Counter(map(len, distinct))
    return {
        len(text)
        for text, index in distinct.items()
        if (seen[len(text)] > 1 or len(text) in _USUAL_WIDTHS) and _cuts_a_word(text, lines[index + 1].text)
    }


def _cuts_a_word(line: str, following: str) -> bool:
    before = line[-1]
    after = following[0]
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
    """The pieces of a flattened line, cut before each header, frame and exception."""
    start = 0
    in_traceback = False
    for landmark in _LANDMARK.finditer(text):
        is_exception = landmark.lastgroup == "exception"
        if is_exception and not in_traceback:
            continue
        in_traceback = not is_exception
        yield text[start : landmark.start()]
        start = landmark.start()
        if not is_exception:  # An exception stays in one piece with its message.
            yield landmark[0]
            start = landmark.end()
    yield text[start:]
