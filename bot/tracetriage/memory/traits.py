"""As much of an issue as is compared with others. Its words are kept only as digests."""

import builtins
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from tracetriage.issues.issue import Issue
from tracetriage.memory.identity import KEY_VERSION, Identity, ends_in_a_check, function_of, identity_of, statement_of
from tracetriage.parse.report import Report
from tracetriage.parse.values import Traceback
from tracetriage.text.masking import mask
from tracetriage.text.phrases import phrase

OPENING_CHARACTERS = 1_500
_MOST_TEXT_WORDS = 32
_MOST_DETAILS = 60
_MOST_OF_MESSAGE = 600
_MOST_SEARCHED = 2 * OPENING_CHARACTERS  # For details and identifiers.
_MOST_IDENTIFIERS = 32
_MOST_FRAMES = 12
ANY_ISSUE = "issue"
ANY_CRASH = "crash"
CJK = "\u3040-\u9fff"
# Chinese and Japanese have no spaces, so every pair of neighbouring characters stands for a word.
_WORD = re.compile(rf"(?=([{CJK}]{{2}}))|([^\W\d_{CJK}][^\W_{CJK}]{{1,39}})")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|e|ions?)$")
_TAG = re.compile(r"^\[[^\]]{1,30}\]")  # As an issue form puts before every title.
_LINK = re.compile(r"https?://\S+")
_TOKEN = re.compile(r"\w+")
_FOLDER = re.compile(r"""(?<![^\s'"])[^\s'"]{0,300}[/\\]""")
_IDENTIFIER = re.compile(r"\b(?=\w{0,60}?(?:[_\d]|[a-z][A-Z]))[A-Za-z]\w{1,60}\b")
_NAME = re.compile(
    r"""
      (?<!\w) ['"`] ([\w.-]{1,80}) ['"`]     # A quoted name,
    | (?<![\w/\\.]) ([a-z]\w{0,80}) \(\)     # a function,
    | \b (\w{1,80}) \.(?:so|dll|dylib)\b     # or a shared library.
    """,
    re.VERBOSE,
)
_ANYBODYS_NAMES = {"NoneType", *(name for name, value in vars(builtins).items() if isinstance(value, type))}
Terms = Sequence[str]  # Digests, so that the index holds no word of a traceback.


@dataclass(frozen=True, slots=True)
class ErrorTraits:
    specificity: str
    key: str
    message: Terms  # The normalised message's words, and pairs of them.
    details: Terms  # The words and numbers of the whole message, as it was pasted.
    names: Terms  # Those that it quotes or says are missing, and of functions and shared libraries.
    identifiers: Terms  # Words such as `load_weights` or `ResNet50`: of the title, the error, its frames, the rest.
    site: str  # The project's failing statement.
    is_a_check: bool  # That statement is a `raise` or an `import`, where any number of causes end up.
    raised_in: str  # The innermost function, whoever's it is.


@dataclass(frozen=True, slots=True)
class Traits:
    """As much of an issue as is compared."""

    number: int
    title: Terms
    text: Terms  # The title's words, and the first of the reporter's own.
    error: ErrorTraits | None = None
    # Only for a question, which `memory/questions.py` compares more closely.
    particulars: Terms = ()  # Its numbers and its negation.
    sources: Terms = ()  # The title's words on either side of "to", as in "ONNX to safetensors".
    targets: Terms = ()

    @property
    def terms(self) -> set[str]:
        """Those that it is found by."""
        of_error = (ANY_CRASH, self.error.key, *self.error.message, *self.error.identifiers) if self.error else ()
        return {ANY_ISSUE, *self.text, *of_error}

    def as_json(self) -> dict[str, Any]:
        return {"version": KEY_VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> "Traits | None":
        """None for what another release stored. The next sweep indexes that again."""
        if not stored or stored["version"] != KEY_VERSION:
            return None
        error = ErrorTraits(**stored["error"]) if stored["error"] else None
        terms = {name: value for name, value in stored.items() if name not in ("version", "error")}
        return cls(**terms, error=error)


def traits_of(issue: Issue, report: Report) -> Traits:
    identity = None if report.only_quotes_errors else identity_of(report, issue.repo)
    title = words_of(_TAG.sub("", mask(report.title)))
    return Traits(
        number=issue.number or 0,
        title=terms_of("text", title)[:_MOST_TEXT_WORDS],
        text=terms_of("text", [*title, *words_of(opening_of(report))])[:_MOST_TEXT_WORDS],
        error=_error_traits(identity, report.error, report) if identity and report.error else None,
    )


def opening_of(report: Report) -> str:
    """The first of the reporter's own words, masked."""
    return _masked_start("\n".join(report.prose), OPENING_CHARACTERS)


def _masked_start(text: str, length: int) -> str:
    """More is masked than is kept, since a secret that the cut runs through would not be recognised."""
    with_margin = text[: length + OPENING_CHARACTERS]
    return mask(with_margin)[:length]


def _error_traits(identity: Identity, error: Traceback, report: Report) -> ErrorTraits:
    pasted = mask(error.message[:_MOST_SEARCHED]).lower()
    words = [word for word in identity.words if word in pasted]  # Even a digest would give a short secret away.
    names = _names_in(mask(statement_of(error) or "")[:OPENING_CHARACTERS])
    return ErrorTraits(
        specificity=identity.specificity.name,
        key=identity.key,
        message=terms_of("message", [*words, *map(" ".join, pairwise(words))]),
        details=terms_of("detail", _TOKEN.findall(pasted))[:_MOST_DETAILS],
        names=terms_of("name", names),
        identifiers=terms_of("identifier", _identifiers(identity, error, report))[:_MOST_IDENTIFIERS],
        site=_term("site", identity.site) if identity.frames and identity.frames[-1].source else "",
        is_a_check=ends_in_a_check(error, identity),
        raised_in=_term("function", function_of(error.frames[-1])) if error.frames else "",
    )


def _names_in(statement: str) -> list[str]:
    unquoted = (found["name"] for found in phrase("unquoted-name").finditer(statement))
    return [name for name in (*map("".join, _NAME.findall(statement)), *unquoted) if name not in _ANYBODYS_NAMES]


def _identifiers(identity: Identity, error: Traceback, report: Report) -> list[str]:
    """Words such as `load_weights` or `ResNet50`, those nearest to the failure first."""
    frames = (f"{function_of(frame)} {frame.source}" for frame in reversed(identity.frames[-_MOST_FRAMES:]))
    message = _FOLDER.sub("", _masked_start(error.message, _MOST_OF_MESSAGE))
    text = "\n".join([report.title, message, *frames, report.text])
    return _IDENTIFIER.findall(_masked_start(text, _MOST_SEARCHED))


def text_terms(text: str) -> Terms:
    return terms_of("text", words_of(text))[:_MOST_TEXT_WORDS]


def words_of(text: str) -> list[str]:
    """The stems of the text's words, without links. In Chinese and Japanese, each pair of characters is a word."""
    return [stem_of(pair or word) for pair, word in _WORD.findall(_LINK.sub(" ", text).lower())]


@lru_cache(maxsize=50_000)
def stem_of(word: str) -> str:
    return _ENDING.sub("", word)


def terms_of(kind: str, words: Iterable[str]) -> tuple[str, ...]:
    return tuple(_term(kind, word) for word in dict.fromkeys(words))


def _term(kind: str, word: str) -> str:
    return f"{zlib.crc32(f'{kind} {word}'.encode(errors='replace')):08x}"
