"""Stage 7: find the error of a crash that shows no Python exception: a signal, an assertion, a panic, a failed build.

signatures/native.yaml tells how such lines look. This stage finds them, and chooses the one that is nearest the cause.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import re2
import yaml

from tracetriage import DATA
from tracetriage.parse import grammar, intent, sequel
from tracetriage.parse.root import announced_in
from tracetriage.parse.values import Fate, Line, Parts, Traceback
from tracetriage.text.patterns import span_of
from tracetriage.text.phrases import phrase
from tracetriage.text.sieve import Sieve

_LONGEST_LINE = 500
_LONGEST_LEAD = 200  # Of a longer line, what stands this far before the error is left out.
_MOST_CANDIDATES = 2_000  # A log with more has shown its cause long before.
_MOST_PASSED_OVER = 100
_FEWEST_SHARED_WORDS, _SHARE_OF_WORDS = 2, 0.7  # For an error to count as named in the title.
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
    errors = _candidates(title, lines, parts)
    has_frames = any(traceback.frames for traceback in parts.tracebacks)
    if errors and intent.only_quotes_errors(title, parts.prose, has_frames):
        errors = _pasted(errors, weakest=Rank.DEATH)
    if not errors:
        return None
    errors = _best_first(errors)
    best = errors[0]
    if len(errors) == 1 or not _was_outlived(best, lines):
        return best
    # The program ran on after the best one, so prefer an error that it did not get past.
    for error in _pasted(errors, weakest=Rank.ERROR)[:_MOST_PASSED_OVER]:
        if not _was_outlived(error, lines):
            return error
    return best


def _pasted(errors: Sequence[NativeError], weakest: Rank) -> list[NativeError]:
    return [error for error in errors if error.form.rank <= weakest and not error.traceback.in_sentence]


def _best_first(errors: Sequence[NativeError]) -> list[NativeError]:
    # A title that says "core dumped" does not make that line the best account of a death.
    subjects = {error.form.name for error in errors if error.in_title and error.form.rank is not Rank.DEATH}
    first_positions: dict[str, int] = {}
    for error in errors:
        first_positions.setdefault(error.form.name, error.traceback.position)

    def standing(error: NativeError) -> tuple[int, ...]:
        form = error.form
        is_off_subject = form.name not in subjects
        # One cause leads to the next. Other lines are several accounts of one event, of which the fullest is wanted.
        order = first_positions[form.name] if form.rank is Rank.CAUSE else 0
        return form.rank, error.traceback.in_sentence, is_off_subject, order, form.position, not error.in_title

    return sorted(errors, key=standing)


def _was_outlived(error: NativeError, lines: Sequence[Line]) -> bool:
    if error.in_title or error.traceback.in_sentence or error.form.rank is Rank.DEATH:
        return False
    position = error.traceback.position
    following = lines[position + 1 : position + 1 + sequel.MOST_LINES]
    return sequel.fate_after(lines[position], following) >= Fate.OUTLIVED


def outranks(native: NativeError, root: Traceback, has_real_error: bool, title: str) -> bool:
    """Whether the report is about this error rather than about its Python exception."""
    rank = native.form.rank
    is_pasted = not native.traceback.in_sentence
    if not has_real_error:
        return rank is Rank.CAUSE or (rank <= Rank.ERROR and (is_pasted or native.in_title))
    if rank is Rank.ERROR and is_pasted and root.outlived and not root.is_named_in(title):
        return native.traceback.position > root.position
    is_cause_or_death = rank in (Rank.CAUSE, Rank.DEATH)
    if not is_cause_or_death or not is_pasted:
        return False
    if rank is Rank.CAUSE and phrase("natively-explained").is_in(root.headline):
        return True
    if root.outlived:
        return True
    title_names_root = root.is_quoted_in(title) or root.name in title
    return native.in_title and not title_names_root


@cache
def definitions() -> dict[Rank, dict[str, Any]]:
    """Each form's patterns and examples, by rank and name."""
    known = yaml.load((DATA / "signatures/native.yaml").read_bytes(), yaml.CBaseLoader)  # All values are text.
    return {rank: known[rank.name.lower()] for rank in Rank}


@cache
def _sieve() -> tuple[Sieve, list[Form]]:
    forms: list[Form] = []
    # Aftermath is often worded as an error (`error: command failed`), so it claims its lines first.
    for rank in (Rank.CAUSE, Rank.DEATH, Rank.AFTERMATH, Rank.ERROR, Rank.COMPLAINT):
        for name, definition in definitions()[rank].items():
            for pattern in definition["patterns"]:
                forms.append(Form(name, rank, pattern, position=len(forms)))
    return Sieve(form.pattern for form in forms), forms


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(f"(?m){pattern}".encode(), _OPTIONS)


def _matches(texts: Sequence[str], ranks: Container[Rank]) -> list[tuple[int, Form]]:
    """The lines that have a form, in order, each with the first form that it has."""
    sieve, forms = _sieve()
    found: dict[int, Form] = {}
    text = "\n".join(texts)
    encoded = text.encode()
    for position in sieve.candidates(text):
        form = forms[position]
        if form.rank in ranks:
            for index in islice(_lines_matching(form.pattern, encoded), _MOST_CANDIDATES):
                found.setdefault(index, form)
    return sorted(found.items())[:_MOST_CANDIDATES]


def _lines_matching(pattern: str, text: bytes) -> Iterator[int]:
    """The number of each line in which the pattern matches. RE2 searches one long text faster than many lines."""
    start = number = 0
    while found := _compiled(pattern).search(text, start):
        number += text.count(b"\n", start, found.start())
        yield number
        line_end = text.find(b"\n", found.start())
        if line_end < 0:
            return
        start = line_end + 1
        number += 1


def _candidates(title: str, lines: Sequence[Line], parts: Parts) -> list[NativeError]:
    """Every line, the title too, that has the form of a native error and is one."""
    positions = [position for position, line in enumerate(lines) if line.text.strip(" \t`#>")]
    page = _Log([*(lines[position] for position in positions), Line(title)])
    positions.append(len(lines))  # The title counts as a line after the last.
    raised = {traceback.type for traceback in parts.tracebacks if traceback.type}
    dumps = {found.message: found.frames for found in parts.tracebacks if not found.type}  # By faulthandler.
    texts = [_level(line) + _bare(line) for line in page.lines]

    errors = []
    ranks = _BESIDE_AN_EXCEPTION if raised else _ANY_RANK
    for index, form in _matches(texts, ranks):
        # Beside an exception, aftermath is matched only so that its lines do not pass for errors.
        if raised and form.rank is Rank.AFTERMATH:
            continue
        mention = page.mention_at(index, form)
        if not mention or _is_no_native_error(page.lines[index], form, raised):
            continue
        in_title = _are_alike(mention.message, title)
        if not in_title and phrase("diagnostic-noise").is_in(mention.message):
            continue
        if form.rank is Rank.COMPLAINT and not page.vouches_for(mention, index):
            continue
        traceback = Traceback(
            message=mention.message,
            frames=dumps.get(mention.message, []),
            in_sentence=mention.in_sentence,
            kind="native",
            position=positions[index],
        )
        errors.append(NativeError(traceback, form, in_title))
    return errors


class _Mention(NamedTuple):
    message: str
    in_sentence: bool = False
    is_announced: bool = False  # As in "This comes up: ...".


@dataclass(frozen=True)
class _Log:
    """A report's lines that are not blank, and last of all its title."""

    lines: Sequence[Line]

    def mention_at(self, index: int, form: Form) -> _Mention | None:
        """The error on this line, without the words or the output around it."""
        line = self.lines[index]
        text = _bare(line)
        is_title = index == len(self.lines) - 1
        span = span_of(f"(?m){form.pattern}", text) or range(0)  # The pattern may have matched the logger's level.
        if form.rank is Rank.COMPLAINT and not (line.verbatim or is_title):
            announced = _announced_failure(text)
            if announced:
                return _Mention(_one_line(announced), in_sentence=True, is_announced=True)
        if is_title or _is_sentence(line, text, span.start):
            if form.rank > Rank.DEATH or intent.is_denied(text, span.start):
                return None
            mention = _Mention(_one_line(_quotation(text, span.start, span.stop)), in_sentence=True)
        else:
            mention = _Mention(_one_line(self._pasted_at(index, span.start)))
        return mention if mention.message else None

    def vouches_for(self, mention: _Mention, index: int) -> bool:
        """Whether the reporter calls this line an error: in the title, or in the words before it."""
        title = self.lines[-1].text
        # Outside a fence, words like the title's are as likely the reporter's own.
        is_quoted_in_title = mention.message in title and not mention.message.endswith(".")
        if _are_alike(mention.message, title) and (self.lines[index].verbatim or is_quoted_in_title):
            return True
        return mention.is_announced or _is_announced(self.lines[max(0, index - 2) : index])

    def _pasted_at(self, index: int, start: int) -> str:
        line = self.lines[index]
        text = _without_lead(_bare(line), start)
        title_index = len(self.lines) - 1
        has_following = index + 1 < title_index
        if has_following and _goes_on(text, line, self.lines[index + 1]):
            text = f"{text} {_bare(self.lines[index + 1])}"
        return phrase("lead-of-a-message").sub("", text)


def _bare(line: Line) -> str:
    return line.text.lstrip(" \t`#>").rstrip(" \t`")


def _one_line(text: str) -> str:
    return " ".join(text[:_LONGEST_LINE].split())


def _announced_failure(sentence: str) -> str | None:
    message = announced_in(sentence[:_LONGEST_LINE])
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


def _is_no_native_error(line: Line, form: Form, raised: set[str]) -> bool:
    """Whether the line only looks like one: it is a Python exception, a warning, source code or a frame."""
    text = _bare(line)
    exception = grammar.find_exception(text)
    if exception and exception["type"] in raised:
        return True
    if form.rank is not Rank.DEATH and (line.warning or grammar.find_warning(text)):
        return True
    is_code = grammar.is_comment(line) or grammar.SOURCE.match(text) or grammar.read_frame(text)
    return bool(is_code) or phrase("harmless-line").is_in(text)


def _is_announced(before: Sequence[Line]) -> bool:
    return any(not line.verbatim and phrase("announces-error").is_in(line.text) for line in before)


def _level(line: Line) -> str:
    """The level that a logger gave the line, in one spelling, for the patterns that look for it."""
    logged = _LEVEL.search(line.prefix)
    if not logged:
        return ""
    return "FATAL: " if logged["fatal"] else "ERROR: "


def _is_sentence(line: Line, text: str, start: int) -> bool:
    """Whether the error that starts here stands among the reporter's own words."""
    if line.verbatim or grammar.is_machine_made(text[:_LONGEST_LEAD]):
        return False
    return bool(grammar.PERSONAL.search(text) or _WORDS_BEFORE.search(text[:start][-_LONGEST_LEAD:]))


def _without_lead(text: str, start: int) -> str:
    """The line without a progress bar before the error at `start`, and without most of a very long lead."""
    cut = max((bar.end() for bar in _END_OF_BAR.finditer(text, 0, start)), default=0)
    if len(text) > _LONGEST_LINE:
        cut = max(cut, start - _LONGEST_LEAD)
    return text[cut:]


def _quotation(sentence: str, start: int, end: int) -> str:
    """The error within a sentence: the quotation around it, or else its words up to the end of the clause."""
    for quoted in _QUOTED.finditer(sentence):
        if quoted.start() <= start < quoted.end():
            return quoted[0][1:-1]
    stop = _END_OF_QUOTATION.search(sentence, end)
    return sentence[start : stop.start() if stop else None]


def _are_alike(message: str, title: str) -> bool:
    """Whether most words of the shorter text are in the longer."""
    ours, theirs = (set(_WORD.findall(text.casefold())) for text in (message, title))
    shorter = min(len(ours), len(theirs))
    return len(ours & theirs) >= max(_FEWEST_SHARED_WORDS, _SHARE_OF_WORDS * shorter)
