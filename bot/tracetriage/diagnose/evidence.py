"""The passages of a report that can be evidence, ranked by how much they prove."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from tracetriage.parse.report import Report
from tracetriage.parse.root import chain_of
from tracetriage.parse.values import Traceback
from tracetriage.text.phrases import phrase

_QUOTED = re.compile(r"""["`]([^"`]{20,300}+)(?=["`])|: ([^:]{20,300}+)$""")
_CIRCUMSTANCE = re.compile(
    r" (?:when|while|after|during|with|on|for|in|using|even|if|despite) |[,?] | - ", re.IGNORECASE
)
_MOST_RETYPED = 4
# A full stop, a progress bar or a shell's prompt.
_STATEMENT_END = re.compile(r"[.!?] (?=[A-Z(])|(?:it/s|s/it)[^\]]{0,80}\] ?|@[\w.-]{1,60}[ :][^\s#$]{1,200}[#$] ")
_CODE_SPAN = re.compile(r"` ?([^`]+)`")
_NEW_STATEMENT = re.compile(r"(?<![:,])\n(?![a-z]+(?:[\s.,:]|$))|\s(?=frame #\d)")


class Place(IntEnum):
    """Strongest first."""

    ROOT_CAUSE = 0
    CHAINED_EXCEPTION = 1
    OTHER_EXCEPTION = 2
    OUTPUT = 3
    TITLE = 4
    PROSE = 5
    WARNING = 6

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Passage(NamedTuple):
    place: Place
    text: str  # On one line, with single spaces.
    traceback: Traceback | None = None

    def quotation(self, position: int) -> tuple[str, int]:
        """The statement around a position in the text, without its neighbours, and where the position is in it."""
        traceback = self.traceback
        if traceback and traceback.type:
            return _statement_of_exception(traceback, position)
        if traceback and not self.text:  # The paste has only frames.
            innermost = [f"{frame.function}: {frame.source}" for frame in traceback.frames[-1:]]
            return "".join(innermost), 0
        start, end = _quoted_around(self.text, position) or _statement_around(self.text, position)
        return self.text[start:end], max(0, position - start)


def passages_of(report: Report) -> Iterator[Passage]:
    yield from exception_passages(report)
    yield from other_lines(report)


def exception_passages(report: Report) -> Iterator[Passage]:
    related = _chain_around(report.root, report.tracebacks) if report.root else set()
    native = _native_cause(report)
    if native:
        yield Passage(Place.ROOT_CAUSE, native.message, native)
    for traceback in report.tracebacks:
        if traceback is report.root:
            place = Place.CHAINED_EXCEPTION if native else Place.ROOT_CAUSE
        elif traceback.ignored:
            place = Place.WARNING
        elif traceback in related:
            place = Place.CHAINED_EXCEPTION
        else:
            place = Place.PROSE if traceback.in_sentence else Place.OTHER_EXCEPTION
        yield Passage(place, " ".join(traceback.message.split()), traceback)
        last_source = traceback.frames[-1].source if traceback.frames else ""
        if not traceback.type and last_source.startswith("raise "):
            yield Passage(Place.OUTPUT, last_source)  # The paste stops one line short of the message.


def other_lines(report: Report) -> list[Passage]:
    """The passages that are no exceptions, each line once."""
    lines_by_place = {
        Place.OUTPUT: report.output,
        Place.TITLE: [report.title],
        Place.PROSE: report.prose,
        Place.WARNING: report.warnings,
    }
    return [
        Passage(place, " ".join(line.split()))
        for place, lines in lines_by_place.items()
        for line in dict.fromkeys(lines)
    ]


def error_texts(report: Report) -> list[Passage]:
    """For TF-IDF: the root cause, or else the places where people retype an error."""
    if report.root and report.has_real_error:
        return [Passage(Place.ROOT_CAUSE, " ".join(report.root.message.split()), report.root)]
    native = _native_cause(report)
    if native:
        return [Passage(Place.ROOT_CAUSE, native.message, native)]
    failures = (passage for passage in _retyped(report) if _is_failure(passage.text))
    return list(islice(failures, _MOST_RETYPED))


def _retyped(report: Report) -> Iterator[Passage]:
    """The title, with and without its circumstances, and the quotations in the reporter's own words."""
    yield Passage(Place.TITLE, report.title)
    without_circumstances = _CIRCUMSTANCE.split(report.title, maxsplit=1)[0]
    if without_circumstances != report.title:
        yield Passage(Place.TITLE, without_circumstances)
    for line in report.prose:
        for within_quotes, after_colon in _QUOTED.findall(line):
            yield Passage(Place.PROSE, within_quotes or after_colon)


def _is_failure(text: str) -> bool:
    return phrase("sounds-like-failure").is_in(text)


def _native_cause(report: Report) -> Traceback | None:
    """The pasted native error, if it names a cause. A bare signal must not outrank a line that explains it."""
    native = report.native.traceback if report.native and report.error_names_cause else None
    return native if native and not native.in_sentence else None


def _statement_of_exception(traceback: Traceback, position: int) -> tuple[str, int]:
    """The exception's class and the statement of its message at this position, and the position in that text."""
    start = 0
    for lines in _NEW_STATEMENT.split(traceback.message):
        statement = " ".join(lines.split())
        if start + len(statement) > position:
            lead = f"{traceback.type}: … " if start else f"{traceback.type}: "
            return lead + statement, len(lead) + position - start
        start += len(statement) + 1
    return traceback.headline, 0


def _quoted_around(text: str, position: int) -> tuple[int, int] | None:
    """The span of the code span at this position, if it is long enough to be the message and not a name in it."""
    spans = (found.span(1) for found in _CODE_SPAN.finditer(text) if found[1].count(" ") > 1)
    return next(((start, end) for start, end in spans if start <= position < end), None)


def _statement_around(text: str, position: int) -> tuple[int, int]:
    start = max((found.end() for found in _STATEMENT_END.finditer(text, 0, position)), default=0)
    if text.count("`", start) % 2:  # The other half of a code span is on another line.
        return len(text) - len(text[start:].lstrip("` ")), len(text.rstrip("` "))
    return start, len(text)


def _chain_around(root: Traceback, tracebacks: list[Traceback]) -> set[Traceback]:
    """The root, the exceptions that led to it, and those that it led to."""
    links = set(chain_of(root))
    for traceback in tracebacks:
        if traceback.cause in links:
            links.add(traceback)
    return links
