"""Regular expressions from YAML. They come from strangers, so they run on RE2, whose time is linear."""

from functools import lru_cache
from typing import Annotated, Any

import re2
from pydantic import AfterValidator, StringConstraints, ValidationInfo

MOST_PATTERN_CHARACTERS = 4_000
MOST_INSTRUCTIONS = 10_000
ALREADY_CHECKED = object()  # As the context of a validation, it spares compiling the patterns.
_HINTS = {
    "perl operator": "it has no look-around; `unless` rules a match out",
    "too large": f"the limit is {MOST_INSTRUCTIONS:,} instructions",
    "missing": "for plain text, use `contains`",
}

OPTIONS = re2.Options()
OPTIONS.case_sensitive = False
OPTIONS.log_errors = False
OPTIONS.never_capture = True

_CAPTURING = re2.Options()
_CAPTURING.case_sensitive = _CAPTURING.log_errors = False

_TRIAL = re2.Options()
_TRIAL.case_sensitive = _TRIAL.log_errors = False
_TRIAL.max_mem = 400_000  # So that a huge pattern is refused before it is built.


@lru_cache(maxsize=8192)
def _compiled(pattern: str) -> Any:
    return re2.compile(pattern.encode(), OPTIONS)


def locate(pattern: str, text: str) -> int:
    """Where in the text the pattern first matches; 0 if it does not."""
    span = span_of(pattern, text)
    return span.start if span else 0


def span_of(pattern: str, text: str) -> range | None:
    """The positions that the pattern's first match covers."""
    encoded = text.encode()
    found = _compiled(pattern).search(encoded)
    if not found:
        return None
    start, end = (len(encoded[:position].decode(errors="ignore")) for position in found.span())
    return range(start, end)


def captured(pattern: str, text: str) -> str | None:
    """The first group of the first match, or else that whole match."""
    found = _capturing(pattern).search(text.encode(errors="replace"))
    if not found:
        return None
    group = found[1] if found.re.groups else None
    return bytes(group or found[0]).decode(errors="ignore")


@lru_cache(maxsize=256)
def _capturing(pattern: str) -> Any:
    return re2.compile(pattern.encode(), _CAPTURING)


def occurs(pattern: str, text: str) -> bool:
    return _compiled(pattern).search(text.encode()) is not None


@lru_cache(maxsize=10_000)
def is_class(pattern: str, dotted_name: str) -> bool:
    """Whether the pattern matches the class's whole name, with or without its leading modules."""
    return occurs(rf"(?:^|\.)(?:{pattern})$", dotted_name)


@lru_cache(maxsize=8192)
def instructions(pattern: str) -> int:
    if "\\Q" in pattern:
        re2.compile(f"(?:{pattern})".encode(), _TRIAL)  # An open `\Q` would swallow what we put around a pattern.
    return int(re2.compile(pattern.encode(), _TRIAL).programsize)


def literal(text: str) -> str:
    """A pattern for plain text, however it is spaced."""
    return " ".join(re2.escape(word) for word in text.split())


def _checked(pattern: str, info: ValidationInfo) -> str:
    if info.context is ALREADY_CHECKED:
        return pattern
    try:
        size = instructions(pattern)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        hint = next((f" ({hint})" for words, hint in _HINTS.items() if words in str(reason)), "")
        raise ValueError(f"RE2 cannot take this pattern: {str(reason)[:100]}{hint}") from None
    if size > MOST_INSTRUCTIONS:
        raise ValueError(f"the pattern compiles to {size:,} instructions; the limit is {MOST_INSTRUCTIONS:,}")
    return pattern


Pattern = Annotated[str, StringConstraints(min_length=1, max_length=MOST_PATTERN_CHARACTERS), AfterValidator(_checked)]
