"""Stage 7: find the error of a crash that shows no Python exception: a signal, an assertion, a panic, a failed build.

signatures/native.yaml tells how such lines look. This stage finds them, and chooses the one that is nearest the cause.

Internal.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from itertools import islice
from typing import Any, NamedTuple

import re2
import yaml

from tracetriage import DATA
from tracetriage.phrases import phrase
from tracetriage.report import grammar, intent, retold, sequel
from tracetriage.report.types import Fate, Line, Parts, Traceback
from tracetriage.sieve import Sieve

_LONGEST_LINE = 500
_LONGEST_LEAD = 200  # Of a longer line, what stands this far before the error is left out.
_MOST_CANDIDATES = 2_000  # A log with more has shown its cause long before.
_MOST_PASSED_OVER = 100
_LEVEL = re.compile(r"(?P<fatal>FATAL|(?<![^ \[])F[ \d])|ERROR|CRITICAL|(?<![^ \[])E(?:\d| \S)")
_WORD = re.compile(r"[^\W\d_]{2,}")
_QUOTED = re.compile(r"""`[^`]{8,}`|"[^"]{8,}"(?!\w)""")
_WORDS_BEFORE = re.compile(r"^(?:[A-Za-z]{1,20} ){3}\S|\b(?:an?|the|with|gets?|got|causes?) [`\"']?$")
_END_OF_BAR = re.compile(r"(?:it/s|s/it)[^\]]{0,80}\]")
_END_OF_QUOTATION = re.compile(r"[.,!?](?: |$)| (?:when|while|after|during|if|but|and) |[，。]")

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = _OPTIONS.log_errors = False
_OPTIONS.never_capture = _OPTIONS.never_nl = True


class Rank(IntEnum):
    """Nearest the cause first."""

    CAUSE = 0
    DEATH = 1
    ERROR = 2
    COMPLAINT = 3
    AFTERMATH = 4


_ANY_RANK = frozenset(Rank)
_BESIDE_AN_EXCEPTION = _ANY_RANK - {Rank.COMPLAINT}


class Form(NamedTuple):
    name: str
    rank: Rank
    pattern: str
    position: int  # Among all the patterns.


@dataclass(frozen=True)
class NativeError:
    traceback: Traceback
    form: Form
    in_title: bool


def find_native(title: str, lines: Sequence[Line], parts: Parts) -> NativeError | None:
    """The line that comes nearest the cause."""
    if not (found := list(_candidates(title, lines, parts))):
        return None
    if intent.only_quotes_errors(title, parts.prose, any(one.frames for one in parts.tracebacks)):
        found = [error for error in found if error.form.rank <= Rank.DEATH and not error.traceback.in_sentence]
    # A title that says "core dumped" does not make that line the best account of a death.
    subjects = {error.form.name for error in found if error.in_title and error.form.rank is not Rank.DEATH}
    first_lines = {error.form.name: error.traceback.position for error in reversed(found)}

    def standing(error: NativeError) -> tuple[int, ...]:
        form = error.form
        is_off_subject = form.name not in subjects
        # One cause leads to the next. Other lines are several accounts of one event, of which the fullest is wanted.
        order = first_lines[form.name] if form.rank is Rank.CAUSE else 0
        return form.rank, error.traceback.in_sentence, is_off_subject, order, form.position, not error.in_title

    found.sort(key=standing)
    if len(found) < 2 or not _was_outlived(found[0], lines):
        return next(iter(found), None)
    pasted = [error for error in found if error.form.rank <= Rank.ERROR and not error.traceback.in_sentence]
    return next((error for error in pasted[:_MOST_PASSED_OVER] if not _was_outlived(error, lines)), found[0])


def _was_outlived(error: NativeError, lines: Sequence[Line]) -> bool:
    if error.in_title or error.traceback.in_sentence or error.form.rank is Rank.DEATH:
        return False
    position = error.traceback.position
    following = lines[position + 1 : position + 1 + sequel.MOST_LINES]
    return sequel.fate_after(lines[position], following) >= Fate.OUTLIVED


def outranks(native: NativeError, root: Traceback, has_real_error: bool, title: str) -> bool:
    """Whether the report is about this error rather than about its Python exception."""
    rank, is_pasted = native.form.rank, not native.traceback.in_sentence
    if not has_real_error:
        return rank is Rank.CAUSE or (rank <= Rank.ERROR and (is_pasted or native.in_title))
    if rank is Rank.ERROR and is_pasted and root.outlived and not root.is_named_in(title):
        return native.traceback.position > root.position
    if rank > Rank.DEATH or not is_pasted:
        return False
    if rank is Rank.CAUSE and phrase("natively-explained").is_in(root.headline):
        return True
    return root.outlived or (native.in_title and not root.is_quoted_in(title) and root.name not in title)


@cache
def definitions() -> dict[Rank, dict[str, Any]]:
    """Each form's patterns and examples, by rank and name."""
    known = yaml.load((DATA / "signatures/native.yaml").read_bytes(), yaml.CBaseLoader)  # All values are text.
    return {rank: known[rank.name.lower()] for rank in Rank}


@cache
def _sieve() -> tuple[Sieve, list[Form]]:
    # Aftermath is often worded as an error (`error: command failed`), so it claims its lines first.
    ranks = sorted(Rank, key=lambda rank: rank in (Rank.ERROR, Rank.COMPLAINT))
    rows = (
        (name, rank, one) for rank in ranks for name, form in definitions()[rank].items() for one in form["patterns"]
    )
    forms = [Form(*row, position) for position, row in enumerate(rows)]
    return Sieve(form.pattern for form in forms), forms


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(f"(?m){pattern}".encode(), _OPTIONS)


def _matches(texts: Sequence[str], ranks: Container[Rank]) -> list[tuple[int, Form]]:
    """The lines that have a form, in order, each with the first form that it has."""
    sieve, forms = _sieve()
    found: dict[int, Form] = {}
    encoded = (text := "\n".join(texts)).encode()
    for position in sieve.candidates(text):
        if (form := forms[position]).rank in ranks:
            for index in islice(_lines_matching(form.pattern, encoded), _MOST_CANDIDATES):
                found.setdefault(index, form)
    return sorted(found.items())[:_MOST_CANDIDATES]


def _lines_matching(pattern: str, text: bytes) -> Iterator[int]:
    start = index = 0
    while found := _compiled(pattern).search(text, start):
        index += text.count(b"\n", start, found.start())
        yield index
        start, index = text.find(b"\n", found.start()) + 1, index + 1
        if not start:
            return


def _candidates(title: str, lines: Sequence[Line], parts: Parts) -> Iterator[NativeError]:
    positions = [position for position, line in enumerate(lines) if line.text.strip(" \t`#>")]
    lines, positions = [*(lines[position] for position in positions), Line(title)], [*positions, len(lines)]
    bare = [line.text.lstrip(" \t`#>").rstrip(" \t`") for line in lines]
    last = len(lines) - 1
    raised = {traceback.type for traceback in parts.tracebacks if traceback.type}
    dumps = {found.message: found.frames for found in parts.tracebacks if not found.type}  # By faulthandler.
    texts = [_level(line) + text if line.prefix else text for line, text in zip(lines, bare, strict=True)]
    for index, form in _matches(texts, _BESIDE_AN_EXCEPTION if raised else _ANY_RANK):
        line, text = lines[index], bare[index]
        if form.rank > Rank.ERROR and raised:
            continue
        found = _compiled(form.pattern).search(encoded := text.encode())
        span = found.span() if found else (0, 0)  # The pattern may have matched the logger's level.
        start, end = (len(encoded[:offset].decode()) for offset in span)
        is_retold = index == last or _is_sentence(line, text, start)
        may_be_announced = form.rank is Rank.COMPLAINT and not line.verbatim and index != last
        announced = _announced_failure(text) if may_be_announced else None
        if announced:
            text, is_retold = announced, True
        elif is_retold:
            if form.rank > Rank.DEATH or intent.is_denied(text, start):
                continue
            text = _quotation(text, start, end)
        else:
            text = _without_lead(text, start)
            if index + 1 < last and _goes_on(text, line, lines[index + 1]):
                text = f"{text} {bare[index + 1]}"
            text = phrase("lead-of-a-message").sub("", text)
        message = " ".join(text[:_LONGEST_LINE].split())
        in_title = _are_alike(_words(message), _words(title))
        # Outside a fence, words like the title's are as likely the reporter's own.
        is_repeated = in_title and (line.verbatim or (message in title and not message.endswith(".")))
        is_vouched_for = is_repeated or announced or _is_announced(lines[max(0, index - 2) : index])
        if not message or (form.rank is Rank.COMPLAINT and not is_vouched_for):
            continue
        if not in_title and phrase("diagnostic-noise").is_in(message):
            continue
        if not _is_no_native_error(line, bare[index], form, raised):
            frames = dumps.get(message, [])
            traceback = Traceback(
                None, message, frames, in_sentence=is_retold, kind="native", position=positions[index]
            )
            yield NativeError(traceback, form, in_title)


def _announced_failure(sentence: str) -> str | None:
    message = retold.announced_in(sentence[:_LONGEST_LINE])
    return message if message and _matches([message], _ANY_RANK) else None


def _goes_on(text: str, line: Line, following: Line) -> bool:
    """Whether the error's reason is on the following line."""
    if phrase("reason-of-a-throw").is_in(following.text):
        return "throwing an instance" in text and "what()" not in text
    if not phrase("unfinished-line").is_in(text) or grammar.is_never_a_message(following):
        return False
    if following.verbatim:
        return following.block == line.block or not line.verbatim
    return not (line.verbatim or grammar.PERSONAL.search(following.text))


def _is_no_native_error(line: Line, text: str, form: Form, raised: set[str]) -> bool:
    if (exception := grammar.find_exception(text)) and exception["type"] in raised:
        return True
    if grammar.is_comment(line):
        return True
    if form.rank is not Rank.DEATH and (line.warning or grammar.find_warning(text)):
        return True
    return bool(grammar.SOURCE.match(text) or grammar.read_frame(text) or phrase("harmless-line").is_in(text))


def _is_announced(before: Sequence[Line]) -> bool:
    return any(not line.verbatim and phrase("announces-error").is_in(line.text) for line in before)


def _level(line: Line) -> str:
    logged = _LEVEL.search(line.prefix)
    return "" if not logged else "FATAL: " if logged["fatal"] else "ERROR: "


def _is_sentence(line: Line, text: str, start: int) -> bool:
    """Whether the error that starts here stands among the reporter's own words."""
    if line.verbatim or grammar.is_machine_made(text[:_LONGEST_LEAD]):
        return False
    return bool(grammar.PERSONAL.search(text) or _WORDS_BEFORE.search(text[:start][-_LONGEST_LEAD:]))


def _without_lead(text: str, start: int) -> str:
    """An error is often printed at the end of a progress bar, or of a line that is too long to keep."""
    after_bar = max((bar.end() for bar in _END_OF_BAR.finditer(text, 0, start)), default=0)
    return text[max(after_bar, start - _LONGEST_LEAD if len(text) > _LONGEST_LINE else 0) :]


def _quotation(sentence: str, start: int, end: int) -> str:
    for quoted in _QUOTED.finditer(sentence):
        if quoted.start() <= start < quoted.end():
            return quoted[0][1:-1]
    stop = _END_OF_QUOTATION.search(sentence, end)
    return sentence[start : stop.start() if stop else None]


@lru_cache(maxsize=2)  # For the title, which every line is compared with.
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))


def _are_alike(ours: frozenset[str], theirs: frozenset[str]) -> bool:
    """Whether most of the shorter text is in the longer."""
    return len(ours & theirs) >= max(2, 0.7 * min(len(ours), len(theirs)))
