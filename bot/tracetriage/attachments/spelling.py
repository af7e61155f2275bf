"""Mend what OCR gets wrong in an error's text, before it is read like any other."""

import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from tracetriage.parse.grammar import find_exception
from tracetriage.text.phrases import phrase

_CONFUSED = str.maketrans("1Ii|0O,;", "lllloo.:")
_OFTEN_LOST = " \t_'\"`‘’“”"
_KEPT_AND_LOST = re.compile(f"([^{_OFTEN_LOST}])([{_OFTEN_LOST}]*+)")
_SHORTEST_RUN = 12
_SHORTEST_OPENING = 16
_MOST_CANDIDATES = 50
_CLASS = re.compile(
    r"""
    (?<![\w|])
    (?P<stem> (?:[A-Z][a-zI1]{2,12}[ ]?){1,3}? | [\w|]{1,60}? ) [ _]?  # Perhaps with spaces between its words.
    [EF] (?: r[ ]?r?[ ]?[o0aec][ ]?r | rro )                           # `Error`, as OCR misreads it.
    (?P<end> [ ]?[:;] | $ | (?=[ ]Traceback) )
    """,
    re.VERBOSE,
)
_CAMEL_CASE = re.compile(r"(?:[A-Z][a-z]{1,30}){1,9}")
_LEADING_CLASS = re.compile(r" *+(?:\w{1,40}\.){0,8}+(?P<name>(?:[A-Z]{1,9}+[a-z01]{1,30}+){2,9})(?=:| Traceback)")
_DIGITS_IN_A_WORD = re.compile(r"(?<=[a-z])[01]{1,2}(?=[a-z]{2}|[A-Z]|$)")
_SAME_SHAPE = str.maketrans("COPSUVWXZ", "copsuvwxz")  # These capitals differ from the small letters only in size.
_SHORTEST_GUESSED_STEM = 4
# At the start of an exception's line: an icon or a line number, a dotted name with spaces, a class without its colon.
_BEFORE_A_CLASS = re.compile(r"^ *+(?:\d{1,6}|[^\w\s#>+-]) (?=[\w.]{0,80}(?:Error|Exception): )")
_DOTTED_CLASS = re.compile(
    r"""
    ^(?!except|raise) [ ]?
    [a-z_]{2,30} (?:[ ][a-z]{2,20})?      # The package, whose underscore may have become a space,
    (?:[ ]?\.[ ]?[a-z_]{2,30}){0,5}       # its modules,
    [ ]?\.[ ]? [A-Z]\w{2,60} (?=:[ ])     # and the class.
    """,
    re.VERBOSE,
)
_LOST_COLON = re.compile(
    r"""
    ^( [ ]*+ (?:[a-z_]{2,30}\.){0,6} [A-Z][A-Za-z]{1,30}Error )
    (?: [.,]?[ ] (?!Traceback|at[ ]?/) (?=[\w'"\[])  # A message follows, and no heading of IPython's or Django's.
      | (?=') )
    """,
    re.VERBOSE,
)
# A dialog sets a class above its message, or beside it in another type.
_ABOVE_ITS_MESSAGE = re.compile(r"(?m)^ *+([A-Z][A-Za-z]{1,30}Error)\s++(?![\w.]{1,100}:|Traceback)(?=(.{1,200}))")
_DJANGOS_HEADING = re.compile(r"(?m)^ *+((?:[A-Z]{1,5}[a-z]{1,20}){2,6}) at ?/\S{0,200}\s++")
_WORDS = {
    "Exception": re.compile(r"Except[il1I][o0]n"),
    "KeyboardInterrupt": re.compile(" ?".join([*"Keyboard", "[Il1]", *"nterrupt"]) + "(?=:|$)"),
    "SSL": re.compile(r"[Ss]{2}L(?=\w{0,30}Error)"),
    "Warning:": re.compile(r"(?<=[a-z])[Ww]arn[il1]ng ?[:;]"),
    "WARNING": re.compile(r"\b[Ww]ARN[Il1]NG"),
    "ERROR": re.compile(r"\bERR[0o]R"),
    "INFO": re.compile(r"\b[Il1]NF[0o]\b"),
    "JSON": re.compile(r"J[Ss][Oo0]N(?=\w{0,30}Error)"),
}
_ANY_CLASS = re.compile(
    r"""
    [ ]?
    ( (?:\w{1,40}\.){1,8}[A-Z]\w{1,60}       # With its module,
    | (?:[A-Z]{1,9}+[a-z]{1,30}+){2,9} )     # or of several words.
    : (?:[ ]|(?=[^\s:\\/]))
    """,
    re.VERBOSE,
)
_PYTESTS_PLACE = re.compile(r"(\.py:\d{1,9}:)(?=[A-Z])")
_CARETS = re.compile(r"^( *+)[AΛ∧^~]{3,}$")
_ARROW = re.compile(r"^ *+(?:[-–—一]{0,9} ?[V→]|[-–—一]{1,9} ?>) ?(?=\d{1,6} )")  # IPython's, at the failing line.
_WRAPPED_HEADING = re.compile(r"(Traceback ?\(most(?: recent)?(?: call)?)\n *+")
_DEBUGGER_STOP = re.compile(r"^\W{0,200}(?:Exception has occurred|发生异常|出现异常) ?[:.。] ?([\w.]{1,100})(?: \S)?$")
_FRAME = re.compile(
    r"""
    \bFi[l1I]e [ ]? ["'“”]{1,2} ([^"]{1,300}?) ["'“”]{1,2}   # File "PATH"
    [ ]?[,.][ ]? [l1I]ine [ ]? (\d{1,9})                     # , line N
    (?:[ ]?[,.][ ]?in[ ]?)?                                  # , in
    """,
    re.VERBOSE,
)


class Speller:
    """Undoes lost spaces, underscores and quotes, and confused letters such as l, 1 and I.

    A stretch that differs from a known text in nothing else gets that text's spelling. The rest stays as it was read.
    """

    def __init__(self, known: Iterable[str]) -> None:
        self._known = "\n".join(dict.fromkeys(line.strip() for text in known for line in text.splitlines()))
        self._outline, self._places = _outline_of(self._known)
        self._starts: dict[str, list[int]] = defaultdict(list)
        for start, place in enumerate(self._places):
            if not _is_inside_a_word(self._known, place):
                self._starts[self._outline[start : start + _SHORTEST_RUN]].append(start)
        self._libraries = {_key_of(name): name for name in re.findall(r"\b[A-Z]\w{1,60}Error\b", self._known)}
        self._builtins = {_key_of(name): name for name in dir(builtins) if name.endswith("Error")}

    def mend(self, text: str) -> str:
        lines = []
        has_traceback = False
        for read in _WRAPPED_HEADING.sub(r"\1 ", text).split("\n"):
            line = self._mended_line(read)
            has_traceback = has_traceback or "most recent call" in line or 'File "' in line
            lines.append(_mended_in_a_traceback(line) if has_traceback else line)
        text = "\n".join(_with_classes_announced(lines))
        text = _ABOVE_ITS_MESSAGE.sub(self._with_colon, text)
        if "Exception Type:" in text:  # Django's page then names the class itself.
            return text
        return _DJANGOS_HEADING.sub(r"Exception has occurred: \1\n", text)

    def _mended_line(self, line: str) -> str:
        for word, slips in _WORDS.items():
            line = slips.sub(word, line)
        line = _FRAME.sub(_frame, line)
        line = _CLASS.sub(self._class, line)
        line = _without_digits(line)
        line = self._respelt(line)
        line = _DEBUGGER_STOP.sub(r"Exception has occurred: \1", line)  # Without the button that closes it.
        return _PYTESTS_PLACE.sub(r"\1 ", line)

    def _with_colon(self, found: re.Match[str]) -> str:
        """Only before a message that is known to go with the class, since manuals set headings in the same way."""
        opening = f"{found[1]}: {found[2]}"[: len(found[1]) + _SHORTEST_OPENING]
        is_known = len(found[2]) >= _SHORTEST_OPENING and opening in self._known
        return f"{found[1]}: " if is_known or phrase("python-message").is_in(found[2]) else found[0]

    def _class(self, found: re.Match[str]) -> str:
        name = self._known_class(found["stem"])
        is_prose = " " in found[0] and found.string[: found.start()].strip()  # As in "a Type Error: ...".
        if not name or is_prose:
            return found[0].replace("Err0r", "Error")
        return f"{name}:" if found["end"] else name

    def _known_class(self, stem: str) -> str | None:
        """The class of Python's or of a library that was read as this stem and `Error`."""
        read = f"{stem}Error"
        key = _key_of(read)
        if key in self._builtins:
            return self._builtins[key]
        if key in self._libraries:
            known = self._libraries[key]
            is_another = _CAMEL_CASE.fullmatch(read) and read.translate(_SAME_SHAPE) != known.translate(_SAME_SHAPE)
            return None if is_another else known  # HttpError is not HTTPError.
        if len(stem) < _SHORTEST_GUESSED_STEM:
            return None
        return next((name for known, name in self._builtins.items() if _is_one_slip_apart(key, known)), None)

    def _respelt(self, line: str) -> str:
        """Each long stretch whose outline is that of a known text gets that text's spelling."""
        outline, places = _outline_of(line)
        mended = ""
        done = 0  # In the line: how much of it is in `mended`.
        at = 0  # In the outline.
        leading = _LEADING_CLASS.match(line)
        indent = len(line) - len(line.lstrip())
        # A stretch may begin at a class's first letter, but not further into it.
        in_the_class = range(indent + 1, leading.end()) if leading else range(0)
        while at < len(outline):
            length, start = self._longest_agreement(outline, at)
            if length < _SHORTEST_RUN or places[at] in in_the_class:  # `ImageNotFound` is not "Image Not Found".
                at += 1
                continue
            begin = places[at]
            end = places[at + length - 1] + 1
            if line[begin:end] not in self._known:
                known_begin = self._places[start]
                known_end = self._places[start + length - 1] + 1
                known = self._known[known_begin:known_end]
                mended = mended + line[done:begin] + _merged(known, line[begin:end])
                done = end
            at += length
        return mended + line[done:]

    def _longest_agreement(self, outline: str, at: int) -> tuple[int, int]:
        """Its length, and where it starts in the known outline. The length is 0 if nothing agrees."""
        starts = self._starts.get(outline[at : at + _SHORTEST_RUN], ())[:_MOST_CANDIDATES]
        agreements = [(self._agreement(outline, at, start), start) for start in starts]
        return max(agreements, default=(0, 0))

    def _agreement(self, outline: str, at: int, start: int) -> int:
        """For how many characters the two outlines agree, in whole words of the known text."""
        pairs = zip(outline[at:], self._outline[start : start + len(outline) - at], strict=False)
        length = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        while length and _is_inside_a_word(self._known, self._places[start + length - 1] + 1):
            length -= 1
        return length


def _outline_of(text: str) -> tuple[str, list[int]]:
    """What OCR can be relied on to keep of a text, and where in the text each of those characters stands."""
    places = [place for place, character in enumerate(text) if character not in _OFTEN_LOST]
    return "".join([text[place] for place in places]).translate(_CONFUSED), places


def _key_of(name: str) -> str:
    return _outline_of(name)[0].lower()


def _is_one_slip_apart(one: str, other: str) -> bool:
    """By a wrong, lost or added character."""
    shorter, longer = sorted((one, other), key=len)
    slip = 0
    while slip < len(shorter) and shorter[slip] == longer[slip]:
        slip += 1
    rest_of_shorter = shorter[slip + 1 :] if len(shorter) == len(longer) else shorter[slip:]
    return rest_of_shorter == longer[slip + 1 :]


def _mended_in_a_traceback(line: str) -> str:
    """These would spoil other text."""
    line = _BEFORE_A_CLASS.sub("", line)
    line = _DOTTED_CLASS.sub(_without_spaces, line)
    line = _LOST_COLON.sub(r"\1: ", line)
    line = _ARROW.sub("--> ", line)
    return _CARETS.sub(r"\1^^^", line)


def _with_classes_announced(lines: Iterable[str]) -> Iterator[str]:
    """Put "Exception has occurred:" before a traceback's class if its name does not show it to be one.

    After a misread frame, the parser would otherwise miss a class that does not end in `Error`.
    """
    awaits_its_class = False
    for line in lines:
        raised = _ANY_CLASS.match(line)
        known = find_exception(line)
        if phrase("part-of-a-traceback").is_in(line):
            awaits_its_class = not _DEBUGGER_STOP.match(line)
        elif awaits_its_class and raised:
            awaits_its_class = False
            if not find_exception(raised[0]):
                yield f"Exception has occurred: {raised[1]}"
                line = line[raised.end() :]
        elif known and known.start() < 2:  # It opens the line, perhaps after one stray character.
            awaits_its_class = False
        yield line


def _without_digits(line: str) -> str:
    """Turn 0 and 1 back into o and l, in the class name that opens the line."""
    found = _LEADING_CLASS.match(line)
    if not found:
        return line
    name = _DIGITS_IN_A_WORD.sub(lambda digits: digits[0].translate(_CONFUSED), found["name"])
    return line[: found.start("name")] + name + line[found.end() :]


def _without_spaces(found: re.Match[str]) -> str:
    return found[0].strip().replace(". ", ".").replace(" .", ".").replace(" ", "_")


def _merged(known: str, read: str) -> str:
    """The known spelling. OCR loses quotes and underscores and adds few, so those that it did see are kept."""
    pairs = zip(_KEPT_AND_LOST.findall(known), _KEPT_AND_LOST.findall(read), strict=True)
    merged = []
    for (character, known_marks), (_, read_marks) in pairs:
        has_read_more = len(read_marks.strip()) > len(known_marks.strip())
        merged.append(character + (read_marks if has_read_more else known_marks))
    return "".join(merged)


def _is_inside_a_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1 : place + 1].isalnum()


def _frame(found: re.Match[str]) -> str:
    """A misread frame, spelt as Python prints it."""
    place = f'File "{found[1]}", line {found[2]}'
    ends_at_line_number = found[0][-1].isdigit()
    return place if ends_at_line_number else f"{place}, in "
