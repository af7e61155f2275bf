"""What makes an error the same wherever it is pasted: its normalised message, and the project's own frames.

The reports group crashes by it, citations compare it, and `suggest` drafts patterns from it.
"""

import builtins
import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.parse.report import Report
from tracetriage.parse.values import Frame, Traceback
from tracetriage.text.patterns import occurs
from tracetriage.text.phrases import phrase

KEY_VERSION = 6  # Raise it whenever an issue would be indexed in another way, so that indexes are rebuilt.
NUMBER, ANYTHING = "\ue000", "\ue001"  # The blanks in a normalised message.

_MOST_CHARACTERS = 6_000  # Far past what is compared, so that no secret is cut in two before it is masked.
_MOST_COMPARED = 600
_MOST_WRAPPERS = 3
_MOST_WORDS = 40
_FEWEST_WORDS_ALONE = 6

_STATEMENT_END = re.compile(r"(?<![:,\s])[ \t]{0,80}\n")
_SOURCE_OF_IMPORT = re.compile(r"(cannot import name \S{1,200}).*")  # Python 3.7 added the module and its path.
_PATH = re.compile(
    r"""
      (?<!\w) (?P<quote>['"]) [^'"/\\]* [/\\] [^'"]* (?P=quote)  # In quotation marks.
    | (?<![^\s(=]) (?! [a-z]+/[a-z]+[ ,] | I/O )                 # Or a word that is not "and/or",
      [^\s(=/\\]* [/\\] \S*
      (?: [ ] (?:\S+[ ]){0,2}? [^\s:][^\s:\\]* \\ \S* )*         # with the spaces that Windows allows,
      (?<![.,:)])                                                # and without the sentence's punctuation.
    """,
    re.VERBOSE,
)
_FILE_NAME = re.compile(r"""((?<=[/\\])[A-Za-z_]+)?\.[A-Za-z]\w{0,7}(?=['"]?$)""")
_OPAQUE = re.compile(
    r"""
      <[^<>]*>                                                # An object's `repr`.
    | (?<!\S)\S*?\*\*\*\S*                                    # What was masked.
    | \b0x[0-9a-f]+ | \b(?=[a-f]*\d)[0-9a-f][0-9a-f-]{11,}\b  # An address, a checksum or a UUID.
    | \{.{0,500}\}                                            # A dictionary.
    | (?<=[\[(])                                              # What a shape or a list holds.
      (?: (?:[-\d?'"]|None) [^\[\](),]* , [^\[\]()]* (?=[\])]) | (?:\d+|'[^']*') (?=\]) )
    | (?:"[^"]*",[ ])+ "[^"]*"?                               # Several quoted names.
    | \b\d+(?:[.x]\d+)+(?:e-?\d+)?                            # A version, a fraction or a size.
    | (?<![\w)])-\d+\b(?!:)                                   # A negative number.
    """,
    re.VERBOSE,
)
_DIGITS = re.compile(r"(?:code|status|http|error)\W{1,2}\d+|[a-z]-?\d{1,2}(?!\d)|(?P<size>\d+)", re.IGNORECASE)
_BLANKS = re.compile(f"{ANYTHING}(?:[ ,:]*[{ANYTHING}{NUMBER}])+")
_WORD = re.compile(r"[^\W_]+")
_CELL = re.compile(r"^<|ipykernel_|^(?:Cell|Input) In")
_INSTALLED = re.compile(r"(?:site|dist)-packages/(?:[^/]{1,200}\.egg/)?([^/.]{1,200})")
_NOT_OF_THE_NAME = re.compile(r"^py(?:thon)?|[-_.]py(?:thon)?$|[-_.]")


class Specificity(Enum):
    """How much a message tells by itself. signatures/precedent.yaml sorts them."""

    RELAYED = auto()  # It only says that another process or machine failed.
    VAGUE = auto()  # It has many causes wherever it is raised.
    BARE = auto()  # One of Python's everyday errors, which names nothing.
    GENERIC = auto()  # Any code can meet it, so its place counts.
    SPECIFIC = auto()
    NAMING = auto()  # It names what is missing.


@dataclass(frozen=True)
class Identity:
    name: str  # The exception's class; empty for a native crash.
    words: tuple[str, ...]  # Of the normalised message.
    frames: tuple[Frame, ...]  # The project's own, outermost first.
    specificity: Specificity

    @property
    def stands_alone(self) -> bool:
        return self.specificity in (Specificity.SPECIFIC, Specificity.NAMING)

    @property
    def key(self) -> str:
        """Equal for the same message, and where that tells too little, the same failing statement."""
        return digest(self.name, *self.words, "" if self.stands_alone else self.site)

    @property
    def site(self) -> str:
        """The statement of the project's code that failed."""
        return f"{function_of(self.frames[-1])}: {source_of(self.frames[-1])}" if self.frames else ""


def identity_of(report: Report, repo: str = "") -> Identity | None:
    """None where the report shows no error, or only one that says that something else failed."""
    error = report.error
    statement = statement_of(error) if error and report.error_names_cause else None
    if error is None or statement is None:
        return None
    compared = _SOURCE_OF_IMPORT.sub(r"\1", statement[:_MOST_COMPARED])
    words = tuple(_WORD.findall(normalised(compared).lower())[:_MOST_WORDS])
    frames = tuple(frame for frame in error.frames if is_own(frame, repo))
    return Identity(error.name, words, frames, _specificity(f"{error.name or 'Error'}: {compared}", words))


def ends_in_a_check(error: Traceback, identity: Identity) -> bool:
    """Whether the project's failing statement is a `raise` or an `import`."""
    if not identity.frames:
        return False
    # Before Python 3.8 a traceback shows a long `raise` by its last line, so an exception of the project's counts too.
    is_its_own = identity.frames[-1] is error.frames[-1] and not hasattr(builtins, error.name)
    return is_its_own or identity.frames[-1].source.startswith(("raise ", "import ", "from "))


def statement_of(error: Traceback) -> str | None:
    """The message's first line, within any wrapper. None for a wrapper whose content was not pasted.

    What follows that line is as often the reporter's text as the error's.
    """
    message = error.message.strip()[:_MOST_CHARACTERS]
    for _ in range(_MOST_WRAPPERS):
        wrapper = phrase("error-wrapper").search(_first_statement(message))
        if not wrapper:
            break
        message = message[wrapper.end() :].strip()
        if not _WORD.search(message):
            return None
    return " ".join(_first_statement(message).split())


def _first_statement(message: str) -> str:
    return _STATEMENT_END.split(message, maxsplit=1)[0]


def normalised(statement: str, keeps_file_names: bool = True) -> str:
    """With blanks for the sizes, addresses, lists and folders that differ between machines and runs."""
    text = _PATH.sub(_file_name if keeps_file_names else ANYTHING, statement)
    text = _OPAQUE.sub(ANYTHING, text)
    # Digits in an error code or in a name such as `float16` tell errors apart, so they stay.
    text = _DIGITS.sub(lambda found: NUMBER if found["size"] else found[0], text)
    return joined_blanks(text)


def joined_blanks(text: str) -> str:
    return _BLANKS.sub(ANYTHING, text)


def is_own(frame: Frame, repo: str) -> bool:
    """Whether the frame is in the project's code or its user's, and not in Python or another package."""
    project = _bare_name(repo.rpartition("/")[2])
    packages = _INSTALLED.findall(frame.path)
    if project and packages:
        return _bare_name(packages[-1]) == project
    # A well-known library's own repository has its package in a checkout.
    parts = ("project" if project and part.lower() == project else part for part in frame.path.split("/"))
    return not _fits(builtin_catalogue().precedent.libraries, "/".join(parts))


def _bare_name(name: str) -> str:
    return _NOT_OF_THE_NAME.sub("", name.lower())


def function_of(frame: Frame) -> str:
    """The file and the function, as every Python and every way of pasting spells them."""
    file = "" if _CELL.search(frame.path) else PurePosixPath(frame.path).stem.strip("_")
    return f"{file} {_function(frame)}"


def source_of(frame: Frame) -> str:
    return "".join(_WORD.findall(frame.source))


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:16]


def _specificity(headline: str, words: tuple[str, ...]) -> Specificity:
    known = builtin_catalogue().precedent
    patterns_by_kind = {
        Specificity.RELAYED: known.relayed,
        Specificity.VAGUE: known.vague,
        Specificity.NAMING: known.naming,
        Specificity.BARE: known.bare,
        Specificity.GENERIC: known.generic,
    }
    for kind, patterns in patterns_by_kind.items():
        if _fits(patterns, headline):
            return kind
    return Specificity.GENERIC if len(words) < _FEWEST_WORDS_ALONE else Specificity.SPECIFIC


def _file_name(path: re.Match[str]) -> str:
    """A blank in place of a path, followed by the file's name or extension where it has one."""
    found = _FILE_NAME.search(path[0])
    quote = path["quote"] or ""
    return f"{quote}{ANYTHING}{found[0]}{quote}" if found else ANYTHING


def _function(frame: Frame) -> str:
    """The function's bare name. Newer Pythons put the class before it, and Markdown eats underscores."""
    name = frame.function.rpartition(".")[2].strip("_")
    return "" if name.startswith("<") else name


def _fits(patterns: Iterable[str], text: str) -> bool:
    return any(occurs(pattern, text) for pattern in patterns)
