"""The shape of an error message: its opening, with blanks for the sizes, paths and names that vary."""

import builtins
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tracetriage.memory.identity import ANYTHING, NUMBER, joined_blanks, normalised

FEWEST_WORDS = 3  # With fewer, a message says too little to stand alone.
WORDY = 6  # With this many, the names in a message are mere details.

_MOST_WORDS = 30

ERRNO = re.compile(r"^\[(?:Errno|WinError) -?\d+\] ")
_PREAMBLE = re.compile(
    r"""
      ^ (?: .{0,200} [ ] with [ ] exception: [ ] )?  # A thread or a worker passes an error on,
        (?: \[ [^\[\]]{1,60} \] :? [ ] (?=[A-Z]) )*  # and a log's tags say which.
    """,
    re.VERBOSE,
)
_SENTENCE_END = re.compile(r"(?<=[^.\s])[.!?](?: |$)| \[\[| at (?=\ue001)")
_NAME = re.compile(r"""(?<!\w)(['"])([^'"]+)\1(?!\w)""")
_ONE_NAME = re.compile(r"""(?<!\w)(['"])[^'"\s]+\1(?!\w)""")  # Several words in quotation marks may be a message.
_WORD = re.compile(r"""(?<![^\s(])[^\W\d_]{2,}(?![^\s:,.)])|[\u4e00-\u9fff]{2}""")
_PYTHONS_NAMES = {"NoneType", "module", "function", "x", *dir(builtins)}


class Shapes(NamedTuple):
    """From the most exact to the loosest."""

    with_file_names: str
    with_names: str
    loosest: str


def shapes_of(message: str, needs_its_names: bool) -> Shapes:
    """The message's shapes. Its quoted names are blanked only if they are not needed and enough words remain."""
    message = _PREAMBLE.sub("", ERRNO.sub("", message))
    without_files = normalised(message, keeps_file_names=False)
    named = _opening(without_files)
    unnamed = _opening(joined_blanks(_ONE_NAME.sub(ANYTHING, without_files)))
    if words_in(unnamed) >= WORDY and not needs_its_names:
        return Shapes(with_file_names=named, with_names=named, loosest=unnamed)  # Its words say enough.
    return Shapes(with_file_names=_opening(normalised(message)), with_names=named, loosest=named)


def common_shape(messages: Sequence[Shapes]) -> str:
    """The words with which all the messages begin, in the most exact shape on which they agree."""
    for of_one_exactness in zip(*messages, strict=True):
        if len({comparable(shape) for shape in of_one_exactness}) == 1:
            return _trimmed(common_opening(of_one_exactness))
    return _trimmed(common_opening(shapes.loosest for shapes in messages))


def common_opening(texts: Iterable[str]) -> str:
    shared = []
    for words in zip(*(text.split() for text in texts), strict=False):
        if len({word.casefold() for word in words}) > 1:
            break
        shared.append(words[0])
    return " ".join(shared)


def names_in(shape: str) -> list[str]:
    """The quoted names that tell this error from others of its kind."""
    names = [name for _, name in _NAME.findall(shape) if ANYTHING not in name and re.search("[A-Za-z]", name)]
    if _PYTHONS_NAMES.isdisjoint(names):
        return names
    # Beside `NoneType` or `list`, a plain word such as `shape` could be anybody's.
    others = [name for name in names if name not in _PYTHONS_NAMES]
    return [name for name in others if not name.isalpha()]


def comparable(shape: str) -> str:
    """The whole shape counts: errors that have nothing in common may open alike."""
    return shape.casefold()


def words_in(shape: str) -> int:
    """Count words of two or more letters, but not quoted names, paths or blanks. Two Chinese characters are one."""
    return len(_WORD.findall(shape))


def _opening(shape: str) -> str:
    """The first sentence that says something, cut to a readable length."""
    # A sentence also ends before ` [[`, and before ` at ` and a blank, which is usually a path.
    ends = (found.start() for found in _SENTENCE_END.finditer(shape))
    end = next((end for end in ends if words_in(shape[:end]) >= FEWEST_WORDS), len(shape))
    return _trimmed(" ".join(shape[:end].split()[:_MOST_WORDS]))


def _trimmed(shape: str) -> str:
    return shape.rstrip(f" .,:;([=!<>&|{ANYTHING}{NUMBER}").lstrip(f" :{ANYTHING}")
