"""Stage 6: sort lines into tracebacks, other output, warnings and prose."""

import re
from collections.abc import Iterable

from tracetriage.phrases import phrase
from tracetriage.report import grammar, sequel
from tracetriage.report.types import Fate, Frame, Line, Parts, Traceback

_MOST_MESSAGE_LINES = 12
_SHORTEST_SENTENCE = 3  # In Chinese.
_MOST_STRAY_LINES = 12  # Other output may interrupt a traceback, but not for ever.
_LEADING_MARKUP = " \t`#*>"
_NAME_IN_TICKS = re.compile(r"^\s*`[^`\s]+` | `[^`\s]+`$")  # These ticks are the message's own, not markup.
_MOST_BLANK_LINES = 1  # Between a class and its message, unless they are fenced.


def scan(lines: Iterable[Line]) -> Parts:
    parts = Parts()
    scanners: dict[str, _Scanner] = {}
    for position, line in enumerate(lines):
        if (scanner := scanners.get(line.process)) is None:
            scanner = scanners[line.process] = _Scanner(parts)
        scanner.read(line, position)
    for scanner in scanners.values():
        scanner.judge_the_last()
    begun, parts.tracebacks = parts.tracebacks, []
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
        self._message_room = 0
        self._strays = self._blanks = 0
        self._previous = ""
        self._standing: list[Traceback] = []  # Those that the reporter has not yet got past.
        self._chained = self._ignored = self._in_warning = self._in_docstring = False
        self._raised_on = Line("")  # The line of the latest exception.
        self._sequel: list[Line] | None = None  # What follows it, until the next one begins.
        self._chain: list[Traceback] = []  # It, and those chained to it.
        self._effect: Traceback | None = None  # Said to be caused by the next one.
        self._position = 0

    def read(self, line: Line, position: int) -> None:
        self._position = position
        text = line.text.lstrip(_LEADING_MARKUP).rstrip()
        if text[:1] == "_" and not text[1:2].islower():  # Italics, but not `_pickle`.
            text = text.lstrip("_" + _LEADING_MARKUP)
        self._in_docstring = text == "Raises:" or (self._in_docstring and line.text.startswith(" "))
        if not text:
            self._in_warning = self._in_warning and self._parts.warnings[-1].endswith(":")
            self._blanks += 1
            self._add_to_sequel(line)
            if self._last and (self._last.message or (self._blanks > _MOST_BLANK_LINES and not line.verbatim)):
                self._message_room = 0
            return
        if (cues := grammar.cues_in(text)) and self._read_structure(text):
            self._message_room = self._strays = 0
            self._in_warning = self._in_docstring = False
        elif not (
            self._read_listing(text)
            or ((cues or line.warning or self._in_warning) and self._read_warning(line, text))
            or ((cues or self._open) and self._read_exception(line, text))
            or self._read_source(line, text)
            or (self._message_room and self._read_message(line, text))
        ):
            self._read_other(line, text)
        self._previous = text

    def judge_the_last(self) -> None:
        """Note on the latest exception, and on those chained to it, what the log shows after it."""
        if self._sequel:
            fate = sequel.fate_after(self._raised_on, self._sequel)
            for link in self._chain:
                link.fate = max(link.fate, fate)
        self._sequel, self._chain = None, []

    def _read_structure(self, text: str) -> bool:
        if frame := grammar.read_frame(text):
            (self._open or self._begin()).frames.append(frame)
            self._frame = frame
        elif "raceback (" in text and (header := grammar.HEADER.match(text)):
            self._begin().type = header["type"]
        elif grammar.CAUSE_FOLLOWS.match(text):
            self._effect, self._open = self._last, None
        elif "above exception" in text and grammar.CHAIN.match(text):
            self._chained = True
            self._last, self._open = self._open or self._last, None
        elif text.startswith(grammar.FATAL):
            self._begin().message = text
        elif text.startswith(grammar.IGNORED):
            self._ignored, self._open = True, None
        else:
            return False
        return True

    def _read_listing(self, text: str) -> bool:
        """Carets, rules, and the numbered source that IPython and Rich show around each frame."""
        if text[0].isalpha():
            return False
        if grammar.FILLER.match(text):
            return True
        if not (self._open and self._open.frames and (numbered := grammar.NUMBERED_SOURCE.match(text))):
            return False
        if numbered["arrow"]:
            self._open.frames[-1].source = numbered["source"] or ""
        self._frame = None
        return True

    def _read_warning(self, line: Line, text: str) -> bool:
        if not ((marker := grammar.find_warning(text)) or line.warning or self._in_warning):
            return False
        if marker and (exception := grammar.find_exception(text)) and exception.start() < marker.start():
            return False
        if marker and self._open and grammar.RAISED.match(text) and "Warning" in text.partition(":")[0]:
            return False  # A warning that was raised as an error.
        if not (marker or line.warning) and grammar.find_exception(text):
            return False
        self._parts.warnings.append(text)
        self._add_to_sequel(line)
        self._in_warning = self._in_warning or text.endswith(":")
        self._message_room = 0
        return True

    def _read_exception(self, line: Line, text: str) -> bool:
        if (found := grammar.find_exception(text)) and self._is_no_raise(found, line, text):
            return False
        if "has occurred" in text and (stop := grammar.DEBUGGER_STOP.match(text)):
            found = stop
        elif found and found.start() and not _is_raised(found, text):
            return False
        elif not found and self._open and self._open.frames and not self._strays:
            # Straight after a frame a bare name is source code, unless a message follows it.
            raised = grammar.RAISED.match(text)
            found = raised if raised and (raised[0].endswith(" ") or not (self._frame or line.text[0] == " ")) else None
        if not found:
            return False
        in_sentence = not line.verbatim and _is_sentence(text[: found.start()])
        if in_sentence:
            self._parts.prose.append(text[: found.start()])
            self._open = None
        wrapper = self._last if self._message_room and not in_sentence else None
        traceback = self._open or self._begin()
        if wrapper and wrapper.frames and wrapper.message.endswith(":"):  # It goes on to quote its cause.
            traceback.cause, wrapper.cause = wrapper.cause, traceback
            self._chain.append(wrapper)
        traceback.type = found["type"]
        traceback.message, remark = grammar.split_remark(text[: found.start()], text[found.end() :], line.verbatim)
        if remark:
            self._parts.prose.append(remark)
        _restore_paddles_class(traceback, self._last)
        traceback.in_sentence, traceback.position = in_sentence, self._position
        if traceback.frames and phrase("diagnostic-script").is_in(traceback.frames[0].path):
            traceback.fate = Fate.HANDLED
        self._sequel = None if in_sentence else []
        self._last, self._open, self._frame = traceback, None, None
        self._message_room = 0 if remark or (in_sentence and traceback.message) else _MOST_MESSAGE_LINES
        self._raised_on, self._blanks = line, 0
        return True

    def _is_no_raise(self, mention: re.Match[str], line: Line, text: str) -> bool:
        if self._in_docstring or (mention[0].endswith("(") and self._frame):
            return True
        if grammar.is_comment(line) and not (self._open and self._open.frames):
            return True
        return mention["type"] == text and self._is_only_a_name(text)

    def _is_only_a_name(self, name: str) -> bool:
        """A heading in the post, or a piece of a listing above which IPython has named another class."""
        if not self._open:
            return name == "Exception"
        return bool(self._open.type and self._open.name != name.rpartition(".")[2])

    def _read_source(self, line: Line, text: str) -> bool:
        if self._frame and (line.text.startswith(" ") or not grammar.PERSONAL.search(text)):
            self._frame.source, self._frame = text, None
            return not grammar.is_machine_made(text)
        if self._open and self._open.frames and not self._strays and line.text.startswith("    "):
            return True
        return not self._message_room and (grammar.is_comment(line) or bool(grammar.SOURCE.match(text)))

    def _read_message(self, line: Line, text: str) -> bool:
        if not self._last:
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
        is_output = line.verbatim or (grammar.is_machine_made(text) and not _is_sentence(text[:60]))
        self._add_to_sequel(line)
        self._effect = None
        if is_output:
            self._parts.output.append(text)
        else:
            self._parts.prose.append(line.text.strip())
            if self._standing and len(text) >= _SHORTEST_SENTENCE and grammar.GOT_PAST.is_in(text):
                while self._standing:
                    passed = self._standing.pop()
                    passed.fate = max(passed.fate, Fate.OUTLIVED)
        if self._open:
            self._frame = None
            self._strays += 1
            if self._strays > _MOST_STRAY_LINES:
                self._open = None

    def _add_to_sequel(self, line: Line) -> None:
        if self._sequel is not None and len(self._sequel) < sequel.MOST_LINES:
            self._sequel.append(line)

    def _is_announced_as_handled(self) -> bool:
        if self._previous in self._parts.warnings[-1:]:
            return bool(grammar.CARRIES_ON.search(self._previous))
        return self._previous == grammar.LOGGING_ERROR

    def _begin(self) -> Traceback:
        cause = self._last if self._chained else None
        self._open = Traceback(cause=cause, ignored=self._ignored)
        if linked := cause or self._effect:
            self._open.fate, self._sequel = linked.fate, None
        else:
            self.judge_the_last()
            self._open.fate = Fate.OUTLIVED if self._is_announced_as_handled() else Fate.ENDED
        if self._effect and not cause:
            self._open.cause, self._effect.cause = self._effect.cause, self._open
        self._effect = None
        self._parts.tracebacks.append(self._open)
        self._standing.append(self._open)
        self._chain.append(self._open)
        self._chained = self._ignored = False
        self._frame, self._strays = None, 0
        return self._open


def _restore_paddles_class(traceback: Traceback, above: Traceback | None) -> None:
    """Paddle quotes a C++ error as `InvalidArgumentError: ...`, but Python raised the class above it."""
    is_quoted = above and above.message.startswith(grammar.PADDLE_WRAPPER)
    if above and is_quoted and (code := grammar.PADDLE_CODE.fullmatch(traceback.name)):
        traceback.type, traceback.message = above.type, f"({code[1]}) {traceback.message}"  # As Paddle does elsewhere.


def _is_raised(mention: re.Match[str], text: str) -> bool:
    """Inside a line, a class name counts only with a message after it, or where pytest says that it was raised."""
    before = text[: mention.start()]
    if mention["type"] == "Exception" or grammar.SOURCE.match(text) or grammar.is_introduced_as_foreign(before):
        return False
    if mention[0].endswith("("):
        return before.endswith(": ")  # Anywhere else it is more often source code.
    if mention[0].endswith(":"):
        return mention.end() < len(text)
    return bool(grammar.PYTEST_PLACE.fullmatch(before))


def _is_sentence(text: str) -> bool:
    words = text.split()
    return (len(words) > 2 and "".join(words[:3]).isalpha()) or bool(grammar.PERSONAL.search(text))
