"""The passages of a report that can be evidence, ranked by how much they prove."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import chain, islice
from typing import NamedTuple

from tracetriage.report.report import Report
from tracetriage.report.root import chain_of
from tracetriage.report.types import Traceback

_SOUNDS_LIKE_FAILURE = re.compile(
    r"error|fail|n't|not |unable|out of|invalid|mismatch|missing|killed|exceed|illegal|expected|insuffic"
    r"|too (?<!\wtoo )|no (?<!\wno )"  # A search is far quicker when every choice opens with a letter.
)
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


_OTHER_PLACES = (Place.OUTPUT, Place.TITLE, Place.PROSE, Place.WARNING)


class Passage(NamedTuple):
    place: Place
    text: str  # On one line, with single spaces.
    traceback: Traceback | None = None

    def quotation(self, position: int) -> tuple[str, int]:
        """The statement around a position in the text, without its neighbours, and where the position is in it."""
        traceback = self.traceback
        if traceback and not traceback.type and not self.text:
            return next((f"{frame.function}: {frame.source}" for frame in traceback.frames[-1:]), ""), 0
        if not (traceback and traceback.type):
            start, end = _quoted_around(self.text, position) or _statement_around(self.text, position)
            return self.text[start:end], max(0, position - start)
        start = 0
        for statement in (" ".join(lines.split()) for lines in _NEW_STATEMENT.split(traceback.message)):
            if start + len(statement) > position:
                lead = f"{traceback.type}: {'… ' if start else ''}"
                return lead + statement, len(lead) + position - start
            start += len(statement) + 1
        return traceback.headline, 0


def passages_of(report: Report) -> Iterator[Passage]:
    yield from exception_passages(report)
    yield from map(Passage, *other_lines(report))


def exception_passages(report: Report) -> Iterator[Passage]:
    related = _chain_around(report.root, report.tracebacks) if report.root else set()
    if native := _native_cause(report):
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
        if not traceback.type and traceback.frames and (source := traceback.frames[-1].source).startswith("raise "):
            yield Passage(Place.OUTPUT, source)  # The paste stops one line short of the message.


def other_lines(report: Report) -> tuple[list[Place], list[str]]:
    """The places and the texts of the passages that are no exceptions."""
    places: list[Place] = []
    lines: list[str] = []
    for place, its in zip(_OTHER_PLACES, (report.output, [report.title], report.prose, report.warnings), strict=True):
        lines += dict.fromkeys(its)
        places += [place] * (len(lines) - len(places))
    # Splitting is slow, and few lines need it. Of all white space, only the plain kind is printable.
    return places, [one.strip() if "  " not in one and one.isprintable() else " ".join(one.split()) for one in lines]


def error_texts(report: Report) -> list[Passage]:
    """For TF-IDF: the root cause, or else the places where people retype an error, which are titles and quotations."""
    if report.root and report.has_real_error:
        return [Passage(Place.ROOT_CAUSE, " ".join(report.root.message.split()), report.root)]
    if native := _native_cause(report):
        return [Passage(Place.ROOT_CAUSE, native.message, native)]
    titles = [report.title, _CIRCUMSTANCE.split(report.title, maxsplit=1)[0]] if _is_failure(report.title) else []
    quoting = [line for line in report.prose if '"' in line or "`" in line or ": " in line]
    quotations = (within or after for line in quoting for within, after in _QUOTED.findall(line))
    failures = chain(
        (Passage(Place.TITLE, title) for title in dict.fromkeys(titles) if _is_failure(title)),
        (Passage(Place.PROSE, quoted) for quoted in quotations if _is_failure(quoted)),
    )
    return list(islice(failures, _MOST_RETYPED))


def _is_failure(text: str) -> bool:
    return bool(_SOUNDS_LIKE_FAILURE.search(text.lower()))


def _native_cause(report: Report) -> Traceback | None:
    """A bare signal stays among the output, where it does not outrank a line that explains it."""
    native = report.native.traceback if report.native and report.error_names_cause else None
    return native if native and not native.in_sentence else None


def _quoted_around(text: str, position: int) -> tuple[int, int] | None:
    """A word or two in backticks is a name within the message. More is the message."""
    spans = (found.span(1) for found in _CODE_SPAN.finditer(text) if found[1].count(" ") > 1)
    return next(((start, end) for start, end in spans if start <= position < end), None)


def _statement_around(text: str, position: int) -> tuple[int, int]:
    start = max((found.end() for found in _STATEMENT_END.finditer(text, 0, position)), default=0)
    if text.count("`", start) % 2:  # The other half of a code span is on another line.
        return len(text) - len(text[start:].lstrip("` ")), len(text.rstrip("` "))
    return start, len(text)


def _chain_around(root: Traceback, tracebacks: list[Traceback]) -> set[Traceback]:
    links = set(chain_of(root))
    for traceback in tracebacks:
        if traceback.cause in links:
            links.add(traceback)
    return links
