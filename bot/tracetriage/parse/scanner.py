"""Stage 6: sort lines into tracebacks, other output, warnings and prose."""

import re
from collections.abc import Iterable

from tracetriage.parse import grammar, sequel
from tracetriage.parse.values import Fate, Frame, Line, Parts, Traceback
from tracetriage.text.phrases import phrase

_MOST_MESSAGE_LINES = 12
_OPENING = 60  # Characters, which show whether a line is a sentence.
_SHORTEST_SENTENCE = 3  # In Chinese.
_MOST_STRAY_LINES = 12  # Other output may interrupt a traceback, but not for ever.
_LEADING_MARKUP = " \t`#*>"
_NAME_IN_TICKS = re.compile(r"^\s*`[^`\s]+` | `[^`\s]+`$")  # These ticks are the message's own, not markup.
_MOST_BLANK_LINES = 1  # Between a class and its message, unless they are fenced.


def scan(lines: Iterable[Line]) -> Parts:
    parts = Parts()
    scanners: dict[str, _Scanner] = {}
    for position, line in enumerate(lines):
        scanner = scanners.get(line.process)
        if scanner is None:
            scanner = scanners[line.process] = _Scanner(parts)
        scanner.read(line, position)
    for scanner in scanners.values():
        scanner.judge_the_last()
    begun = parts.tracebacks
    parts.tracebacks = []
    for found in begun:
        if grammar.is_foreign(found):
            parts.output.append(found.headline)
        elif found.type or found.frames or found.message:
            parts.tracebacks.append(found)
    return parts


class _Scanner:
    """Follows the output of one process."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._open: Traceback | None = None  # Still collecting frames.
        self._last: Traceback | None = None  # The latest to get its exception.
        self._frame: Frame | None = None  # Still waiting for its source line.
        self._message_room = 0  # How many more lines the latest exception's message may take.
        self._strays = 0  # Lines of other output since the open traceback's last frame or header.
        self._blanks = 0  # Blank lines since the latest exception.
        self._previous = ""  # The last line that was not blank.
        self._standing: list[Traceback] = []  # Those that the reporter has not yet got past.
        self._chained = False  # A line has said that the next traceback follows from the last.
        self._ignored = False  # A line has said that Python ignores the next exception.
        self._in_warning = self._in_docstring = False
        self._raised_on = Line("")  # The line of the latest exception.
        self._sequel: list[Line] | None = None  # What follows it, until the next one begins.
        self._chain: list[Traceback] = []  # It, and those chained to it.
        self._effect: Traceback | None = None  # Said to be caused by the next one.
        self._position = 0

    def read(self, line: Line, position: int) -> None:
        """Give the line to the first reader that takes it."""
        self._position = position
        text = _without_leading_markup(line.text)
        self._in_docstring = text == "Raises:" or (self._in_docstring and line.text.startswith(" "))
        if not text:
            self._read_blank(line)
            return
        if self._read_structure(text):
            self._message_room = self._strays = 0
            self._in_warning = self._in_docstring = False
        elif not (
            self._read_listing(text)
            or self._read_warning(line, text)
            or self._read_exception(line, text)
            or self._read_source(line, text)
            or self._read_message(line, text)
        ):
            self._read_other(line, text)
        self._previous = text

    def _read_blank(self, line: Line) -> None:
        """A blank line ends a warning and a message, unless their text is still to come."""
        self._in_warning = self._in_warning and self._parts.warnings[-1].endswith(":")
        self._blanks += 1
        self._add_to_sequel(line)
        has_waited_enough = self._blanks > _MOST_BLANK_LINES and not line.verbatim
        if self._last and (self._last.message or has_waited_enough):
            self._message_room = 0

    def judge_the_last(self) -> None:
        """Note on the latest exception, and on those chained to it, what the log shows after it."""
        if self._sequel:
            fate = sequel.fate_after(self._raised_on, self._sequel)
            for link in self._chain:
                link.fate = max(link.fate, fate)
        self._sequel = None
        self._chain = []

    def _read_structure(self, text: str) -> bool:
        """Take a frame, a traceback's header, or a line that links two exceptions."""
        frame = grammar.read_frame(text)
        if frame:
            traceback = self._open or self._begin()
            traceback.frames.append(frame)
            self._frame = frame
        elif header := grammar.HEADER.match(text):
            traceback = self._begin()
            traceback.type = header["type"]  # Only IPython's header names the class.
        elif grammar.CAUSE_FOLLOWS.match(text):
            self._effect = self._last
            self._open = None
        elif grammar.CHAIN.match(text):
            self._chained = True
            self._last = self._open or self._last
            self._open = None
        elif text.startswith(grammar.FATAL):
            traceback = self._begin()
            traceback.message = text
        elif text.startswith(grammar.IGNORED):
            self._ignored = True
            self._open = None
        else:
            return False
        return True

    def _read_listing(self, text: str) -> bool:
        """Take carets, rules, and the numbered source that IPython and Rich show around each frame."""
        if grammar.FILLER.match(text):
            return True
        numbered = grammar.NUMBERED_SOURCE.match(text)
        if not (numbered and self._open and self._open.frames):
            return False
        if numbered["arrow"]:
            self._open.frames[-1].source = numbered["source"] or ""
        self._frame = None
        return True

    def _read_warning(self, line: Line, text: str) -> bool:
        if not self._is_warning(line, text):
            return False
        self._parts.warnings.append(text)
        self._add_to_sequel(line)
        self._in_warning = self._in_warning or text.endswith(":")
        self._message_room = 0
        return True

    def _is_warning(self, line: Line, text: str) -> bool:
        marker = grammar.find_warning(text)
        if not marker:
            goes_on = self._in_warning and not grammar.find_exception(text)
            return line.warning or goes_on
        exception = grammar.find_exception(text)
        if exception and exception.start() < marker.start():
            return False
        was_raised_as_an_error = self._open and grammar.RAISED.match(text) and "Warning" in text.partition(":")[0]
        return not was_raised_as_an_error

    def _read_exception(self, line: Line, text: str) -> bool:
        found = self._exception_in(line, text)
        if not found:
            return False
        before, after = text[: found.start()], text[found.end() :]
        in_sentence = not line.verbatim and _is_sentence(before)
        if in_sentence:
            self._parts.prose.append(before)
            self._open = None
        traceback = self._traceback_to_finish(in_sentence)
        traceback.type = found["type"]
        traceback.message, remark = grammar.split_remark(before, after, line.verbatim)
        traceback.in_sentence = in_sentence
        traceback.position = self._position
        _restore_paddles_class(traceback, self._last)
        if traceback.frames and phrase("diagnostic-script").is_in(traceback.frames[0].path):
            traceback.fate = Fate.HANDLED
        if remark:
            self._parts.prose.append(remark)
        self._finish(traceback, line)
        if remark or (in_sentence and traceback.message):
            self._message_room = 0
        return True

    def _exception_in(self, line: Line, text: str) -> re.Match[str] | None:
        """The class of an exception that was raised on this line, and not merely named."""
        mention = grammar.find_exception(text)
        if mention and self._is_no_raise(mention, line, text):
            return None
        stop = grammar.DEBUGGER_STOP.match(text)
        if stop:
            return stop
        if mention:
            return mention if mention.start() == 0 or _is_raised(mention, text) else None
        return self._unusual_class_below_frames(line, text)

    def _unusual_class_below_frames(self, line: Line, text: str) -> re.Match[str] | None:
        is_below_frames = self._open and self._open.frames and not self._strays
        raised = grammar.RAISED.match(text) if is_below_frames else None
        if not raised:
            return None
        # Straight after a frame a bare name is source code, unless a message follows it.
        has_message = raised[0].endswith(" ")
        may_be_source = self._frame or line.text.startswith(" ")
        return raised if has_message or not may_be_source else None

    def _traceback_to_finish(self, in_sentence: bool) -> Traceback:
        """The open traceback, or a new one. If the last error's message quotes it, link it as that error's cause."""
        is_within_a_message = self._message_room > 0 and not in_sentence
        wrapper = self._last if is_within_a_message else None
        traceback = self._open or self._begin()
        if wrapper and wrapper.frames and wrapper.message.endswith(":"):
            traceback.cause = wrapper.cause
            wrapper.cause = traceback
            self._chain.append(wrapper)
        return traceback

    def _finish(self, traceback: Traceback, line: Line) -> None:
        """From here on, lines are more of its message, or show what the program did next."""
        self._last = traceback
        self._raised_on = line
        self._open = None
        self._frame = None
        self._sequel = None if traceback.in_sentence else []
        self._message_room = _MOST_MESSAGE_LINES
        self._blanks = 0

    def _is_no_raise(self, mention: re.Match[str], line: Line, text: str) -> bool:
        """Whether the class is only named: in a docstring, in source code, in a comment or as a heading."""
        is_call_in_source = mention[0].endswith("(") and self._frame
        is_below_frames = self._open and self._open.frames
        if self._in_docstring or is_call_in_source or (grammar.is_comment(line) and not is_below_frames):
            return True
        return mention["type"] == text and self._is_only_a_name(text)

    def _is_only_a_name(self, name: str) -> bool:
        """Whether a class that stands alone on its line was not raised there."""
        if not self._open:
            return name == "Exception"  # A common heading in issues.
        # IPython's header names the raised class, so any other class is part of the listed source.
        return bool(self._open.type and self._open.name != name.rpartition(".")[2])

    def _read_source(self, line: Line, text: str) -> bool:
        """Take source code: a frame's line, the rest of its statement, or code that stands by itself."""
        if self._frame and not _is_the_reporters(line, text):
            self._frame.source = text
            self._frame = None
            return not grammar.is_machine_made(text)  # It may be output instead, so the later readers see it too.
        is_below_frames = self._open and self._open.frames and not self._strays
        if is_below_frames and line.text.startswith("    "):
            return True
        if self._message_room:
            return False
        return grammar.is_comment(line) or bool(grammar.SOURCE.match(text))

    def _read_message(self, line: Line, text: str) -> bool:
        """Take a further line of the last exception's message."""
        if not (self._last and self._message_room):
            return False
        is_remark = not line.verbatim and (self._raised_on.verbatim or grammar.PERSONAL.search(line.text))
        is_over = bool(self._last.message) and phrase("program-goes-on").is_in(line.text)
        if is_remark or is_over or grammar.is_next_record(line, self._raised_on, self._last.message):
            self._message_room = 0
            return False
        words = line.text.strip() if _NAME_IN_TICKS.search(line.text) else text.rstrip("`")
        self._last.message = f"{self._last.message}\n{words}".lstrip()
        self._message_room -= 1
        return True

    def _read_other(self, line: Line, text: str) -> None:
        """Take the line as output or as the reporter's own words."""
        self._add_to_sequel(line)
        self._effect = None
        if line.verbatim or (grammar.is_machine_made(text) and not _is_sentence(text[:_OPENING])):
            self._parts.output.append(text)
        else:
            self._read_prose(line, text)
        if self._open:
            self._frame = None
            self._strays += 1
            if self._strays > _MOST_STRAY_LINES:
                self._open = None

    def _read_prose(self, line: Line, text: str) -> None:
        self._parts.prose.append(line.text.strip())
        if self._standing and len(text) >= _SHORTEST_SENTENCE and phrase("got-past").is_in(text):
            for passed in self._standing:
                passed.fate = max(passed.fate, Fate.OUTLIVED)
            self._standing.clear()

    def _add_to_sequel(self, line: Line) -> None:
        if self._sequel is not None and len(self._sequel) < sequel.MOST_LINES:
            self._sequel.append(line)

    def _is_announced_as_handled(self) -> bool:
        """Whether the line before a traceback says that the program carries on."""
        warnings = self._parts.warnings
        if warnings and warnings[-1] == self._previous:
            return bool(grammar.CARRIES_ON.search(self._previous))
        return self._previous == grammar.LOGGING_ERROR

    def _begin(self) -> Traceback:
        """Open a new traceback."""
        traceback = Traceback(ignored=self._ignored)
        if self._chained and self._last:
            self._link_as_effect(traceback, cause=self._last)
        elif self._effect:
            self._link_as_cause(traceback, effect=self._effect)
        else:
            self.judge_the_last()
            traceback.fate = Fate.OUTLIVED if self._is_announced_as_handled() else Fate.ENDED
        self._parts.tracebacks.append(traceback)
        self._standing.append(traceback)
        self._chain.append(traceback)

        # Whatever was said of the next traceback has been used up.
        self._effect = None
        self._chained = self._ignored = False
        self._frame = None
        self._strays = 0
        self._open = traceback
        return traceback

    def _link_as_effect(self, traceback: Traceback, cause: Traceback) -> None:
        """As Python prints a chain: the cause first."""
        traceback.cause = cause
        traceback.fate = cause.fate
        self._sequel = None  # A chain is judged by what follows its last link.

    def _link_as_cause(self, traceback: Traceback, effect: Traceback) -> None:
        """Where the effect was printed first. The new one goes between that and any cause that it had."""
        traceback.cause = effect.cause
        effect.cause = traceback
        traceback.fate = effect.fate
        self._sequel = None


def _is_the_reporters(line: Line, text: str) -> bool:
    return not line.text.startswith(" ") and bool(grammar.PERSONAL.search(text))


def _without_leading_markup(text: str) -> str:
    text = text.lstrip(_LEADING_MARKUP).rstrip()
    is_in_italics = text.startswith("_") and not text[1:2].islower()  # Unlike `_pickle`.
    return text.lstrip("_" + _LEADING_MARKUP) if is_in_italics else text


def _restore_paddles_class(traceback: Traceback, above: Traceback | None) -> None:
    """Paddle quotes a C++ error as `InvalidArgumentError: ...`, but Python raised the class above it."""
    if not (above and above.message.startswith(grammar.PADDLE_WRAPPER)):
        return
    code = grammar.PADDLE_CODE.fullmatch(traceback.name)
    if code:
        traceback.type = above.type
        traceback.message = f"({code[1]}) {traceback.message}"  # As Paddle words it elsewhere.


def _is_raised(mention: re.Match[str], text: str) -> bool:
    """Whether a class that is named in the middle of a line was raised there."""
    before = text[: mention.start()]
    after = text[mention.end() :]
    if mention["type"] == "Exception":  # An everyday word.
        return False
    if grammar.SOURCE.match(text) or grammar.is_introduced_as_foreign(before):
        return False
    if mention[0].endswith("("):  # As in `failed: KeyError('x')`. Without that colon it is more often source code.
        return before.endswith(": ")
    if mention[0].endswith(":"):  # As in `KeyError: 'x'`, which needs its message.
        return after != ""
    return bool(grammar.PYTEST_PLACE.fullmatch(before))  # As in `test_x.py:7: KeyError`.


def _is_sentence(text: str) -> bool:
    words = text.split()
    opens_with_three_plain_words = len(words) >= 3 and "".join(words[:3]).isalpha()
    return opens_with_three_plain_words or bool(grammar.PERSONAL.search(text))
