"""Mend what OCR gets wrong in an error's text, before it is read like any other.

Internal.
"""

import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from tracetriage.phrases import phrase
from tracetriage.report.grammar import find_exception

_CONFUSED = str.maketrans("1Ii|0O,;", "lllloo.:")
_OFTEN_LOST = " \t_'\"`‘’“”"
_KEPT_AND_LOST = re.compile(f"([^{_OFTEN_LOST}])([{_OFTEN_LOST}]*+)")
_SHORTEST_RUN = 12
_SHORTEST_OPENING = 16
_MOST_CANDIDATES = 50
_CLASS = re.compile(
    r"(?<![\w|])(?P<stem>(?:[A-Z][a-zI1]{2,12} ?){1,3}?|[\w|]{1,60}?)[ _]?"
    r"[EF](?:r ?r? ?[o0aec] ?r|rro)(?P<end> ?[:;]|$|(?= Traceback))"
)
_CAMEL_CASE = re.compile(r"(?:[A-Z][a-z]{1,30}){1,9}")
_LEADING_CLASS = re.compile(r" *+(?:\w{1,40}\.){0,8}+(?P<name>(?:[A-Z]{1,9}+[a-z01]{1,30}+){2,9})(?=:| Traceback)")
_DIGITS_IN_A_WORD = re.compile(r"(?<=[a-z])[01]{1,2}(?=[a-z]{2}|[A-Z]|$)")
_SAME_SHAPE = str.maketrans("COPSUVWXZ", "copsuvwxz")  # These capitals differ from the small letters only in size.
_SHORTEST_GUESSED_STEM = 4
# At the start of an exception's line: an icon or a line number, a dotted name with spaces, a class without its colon.
_BEFORE_A_CLASS = re.compile(r"^ *+(?:\d{1,6}|[^\w\s#>+-]) (?=[\w.]{0,80}(?:Error|Exception): )")
_DOTTED_CLASS = re.compile(
    r"^(?!except|raise) ?[a-z_]{2,30}(?: [a-z]{2,20})?(?: ?\. ?[a-z_]{2,30}){0,5} ?\. ?[A-Z]\w{2,60}(?=: )"
)
_LOST_COLON = re.compile(
    r"""^( *+(?:[a-z_]{2,30}\.){0,6}[A-Z][A-Za-z]{1,30}Error)(?:[.,]? (?!Traceback|at ?/)(?=[\w'"\[])|(?='))"""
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
_ANY_CLASS = re.compile(r" ?((?:\w{1,40}\.){1,8}[A-Z]\w{1,60}|(?:[A-Z]{1,9}+[a-z]{1,30}+){2,9}):(?: |(?=[^\s:\\/]))")
_PYTESTS_PLACE = re.compile(r"(\.py:\d{1,9}:)(?=[A-Z])")
_CARETS = re.compile(r"^( *+)[AΛ∧^~]{3,}$")
_ARROW = re.compile(r"^ *+(?:[-–—一]{0,9} ?[V→]|[-–—一]{1,9} ?>) ?(?=\d{1,6} )")  # IPython's, at the failing line.
_WRAPPED_HEADING = re.compile(r"(Traceback ?\(most(?: recent)?(?: call)?)\n *+")
_DEBUGGER_STOP = re.compile(r"^\W{0,200}(?:Exception has occurred|发生异常|出现异常) ?[:.。] ?([\w.]{1,100})(?: \S)?$")
_FRAME = re.compile(r"""\bFi[l1I]e ?["'“”]{1,2}([^"]{1,300}?)["'“”]{1,2} ?[,.] ?[l1I]ine ?(\d{1,9})(?: ?[,.] ?in ?)?""")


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
        lines: list[str] = []
        has_traceback = False
        for line in _WRAPPED_HEADING.sub(r"\1 ", text).split("\n"):
            for word, slips in _WORDS.items():
                line = slips.sub(word, line)
            line = self._respelt(_without_digits(_CLASS.sub(self._class, _FRAME.sub(_frame, line))))
            line = _DEBUGGER_STOP.sub(r"Exception has occurred: \1", line)  # Without the button that closes it.
            line = _PYTESTS_PLACE.sub(r"\1 ", line)
            if has_traceback := has_traceback or "most recent call" in line or 'File "' in line:
                line = _LOST_COLON.sub(r"\1: ", _DOTTED_CLASS.sub(_without_spaces, _BEFORE_A_CLASS.sub("", line)))
                line = _CARETS.sub(r"\1^^^", _ARROW.sub("--> ", line))
            lines.append(line)
        text = _ABOVE_ITS_MESSAGE.sub(self._with_colon, "\n".join(_with_classes_announced(lines)))
        return text if "Exception Type:" in text else _DJANGOS_HEADING.sub(r"Exception has occurred: \1\n", text)

    def _with_colon(self, found: re.Match[str]) -> str:
        """Only before a message that is known to go with the class, since manuals set headings in the same way."""
        opening = f"{found[1]}: {found[2]}"[: len(found[1]) + _SHORTEST_OPENING]
        is_known = len(found[2]) >= _SHORTEST_OPENING and opening in self._known
        return f"{found[1]}: " if is_known or phrase("python-message").is_in(found[2]) else found[0]

    def _class(self, found: re.Match[str]) -> str:
        read = f"{found['stem']}Error"
        key = _key_of(read)
        library = self._libraries.get(key, "")
        is_another = _CAMEL_CASE.fullmatch(read) and read.translate(_SAME_SHAPE) != library.translate(_SAME_SHAPE)
        name = self._builtins.get(key) or (None if is_another else library)  # HttpError is not HTTPError.
        if not name and key not in self._libraries and len(found["stem"]) >= _SHORTEST_GUESSED_STEM:
            name = next((name for known, name in self._builtins.items() if _is_one_slip_apart(key, known)), None)
        is_prose = " " in found[0] and found.string[: found.start()].strip()  # As in "a Type Error: ...".
        return name + ":" * bool(found["end"]) if name and not is_prose else found[0].replace("Err0r", "Error")

    def _respelt(self, line: str) -> str:
        outline, places = _outline_of(line)
        mended, done, at = "", 0, 0
        leading = _LEADING_CLASS.match(line)
        in_the_class = range(1 + len(line) - len(line.lstrip()), leading.end() if leading else 0)
        while at < len(outline):
            starts = self._starts.get(outline[at : at + _SHORTEST_RUN], ())[:_MOST_CANDIDATES]
            length, start = max(((self._agreement(outline, at, start), start) for start in starts), default=(0, 0))
            if length < _SHORTEST_RUN or places[at] in in_the_class:  # `ImageNotFound` is not "Image Not Found".
                at += 1
                continue
            begin, end = places[at], places[at + length - 1] + 1
            if line[begin:end] not in self._known:
                known = self._known[self._places[start] : self._places[start + length - 1] + 1]
                mended, done = mended + line[done:begin] + _merged(known, line[begin:end]), end
            at += length
        return mended + line[done:]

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
    at = next((at for at, pair in enumerate(zip(shorter, longer, strict=False)) if pair[0] != pair[1]), len(shorter))
    return shorter[at + (len(shorter) == len(longer)) :] == longer[at + 1 :]


def _with_classes_announced(lines: Iterable[str]) -> Iterator[str]:
    """After a misread frame, the parser would not trust a class that does not end in `Error`."""
    is_open = False
    for line in lines:
        if phrase("part-of-a-traceback").is_in(line):
            is_open = not _DEBUGGER_STOP.match(line)
        elif is_open and (raised := _ANY_CLASS.match(line)):
            is_open = False
            if not find_exception(raised[0]):
                yield f"Exception has occurred: {raised[1]}"
                line = line[raised.end() :]
        elif (known := find_exception(line)) and known.start() < 2:
            is_open = False
        yield line


def _without_digits(line: str) -> str:
    if not (found := _LEADING_CLASS.match(line)):
        return line
    name = _DIGITS_IN_A_WORD.sub(lambda digits: digits[0].translate(_CONFUSED), found["name"])
    return line[: found.start("name")] + name + line[found.end() :]


def _without_spaces(found: re.Match[str]) -> str:
    return found[0].strip().replace(". ", ".").replace(" .", ".").replace(" ", "_")


def _merged(known: str, read: str) -> str:
    """The known spelling. OCR loses quotes and underscores and adds few, so those that it did see are kept."""
    pairs = zip(_KEPT_AND_LOST.findall(known), _KEPT_AND_LOST.findall(read), strict=True)
    return "".join(kept + max(gap, seen, key=lambda marks: len(marks.strip())) for (kept, gap), (_, seen) in pairs)


def _is_inside_a_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1 : place + 1].isalnum()


def _frame(found: re.Match[str]) -> str:
    return f'File "{found[1]}", line {found[2]}{"" if found[0][-1].isdigit() else ", in "}'
