"""The ways in which people say a thing, from signatures/phrases*.yaml.

    if phrase("own-cure").is_in(text): ...

signatures/phrases.yaml describes the format. Strangers write the texts, so the patterns run on RE2, whose time is
linear. A phrase is compiled when it is first used.
"""

import heapq
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from operator import methodcaller
from typing import Any

import re2
import yaml

from tracetriage import DATA

_INSIDE_A_CHARACTER = range(0x80, 0xC0)  # An empty match can land there.
_CONTEXT_BYTES = 256  # How far `not_preceded_by` and `not_followed_by` look.
_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.max_mem = 32_000_000  # Taken only as needed. With less, the largest phrases fall back to a slow engine.
_OPTIONS.never_capture = True  # Named groups still do.


class PhraseMatch:
    """RE2 reads UTF-8 and counts bytes. This counts characters, and only when it is asked."""

    def __init__(self, found: Any, start: int) -> None:
        self._found = found
        self._start = start

    def start(self, group: int = 0) -> int:
        return self.span(group)[0]

    def end(self, group: int = 0) -> int:
        return self.span(group)[1]

    def span(self, group: int = 0) -> tuple[int, int]:
        byte_start, byte_end = self._found.span(group)
        if byte_start < 0:  # The group took no part.
            return byte_start, byte_end
        encoded = self._found.string
        before_the_group = encoded[self._found.start() : byte_start].decode()
        start = self._start + len(before_the_group)
        return start, start + len(encoded[byte_start:byte_end].decode())

    def __getitem__(self, group: int | str) -> str:
        """Empty for a group that took no part."""
        return (self._found[group.encode() if isinstance(group, str) else group] or b"").decode()


class _Wording:
    """A pattern, with the look-around that RE2 lacks."""

    def __init__(self, pattern: str, not_preceded_by: str = "", not_followed_by: str = "") -> None:
        self._pattern = _compile(pattern)
        self._before = _compile(rf"(?:{not_preceded_by})\z") if not_preceded_by else None
        self._after = _compile(not_followed_by) if not_followed_by else None

    def finditer(self, text: bytes) -> Iterator[Any]:
        matches: Iterator[Any] = self._pattern.finditer(text)
        return filter(self._stands, matches) if self._before or self._after else matches

    def _stands(self, found: Any) -> bool:
        """Whether the match passes `not_preceded_by` and `not_followed_by`."""
        start, end = found.span()
        if self._before and self._before.search(found.string[max(0, start - _CONTEXT_BYTES) : start]):
            return False
        return not (self._after and self._after.match(found.string[end : end + _CONTEXT_BYTES]))


class Phrase:
    def __init__(self, patterns: Sequence[str | Mapping[str, str]]) -> None:
        self._plain = [pattern for pattern in patterns if isinstance(pattern, str)]
        self._guarded = [pattern for pattern in patterns if not isinstance(pattern, str)]
        # Most texts match nothing, which one search shows. A `re2.Set` is quicker on most, but slower on the worst.
        self._any = _compile(_either([*self._plain, *(guarded["pattern"] for guarded in self._guarded)]))

    def is_in(self, text: str) -> bool:
        encoded = _encoded(text)
        if not self._any.search(encoded):
            return False
        if not self._guarded:
            return True
        return any(any(wording.finditer(encoded)) for wording in self._wordings)

    def search(self, text: str) -> PhraseMatch | None:
        return next(self.finditer(text), None)

    def finditer(self, text: str) -> Iterator[PhraseMatch]:
        """From left to right, without overlaps."""
        encoded = _encoded(text)
        last_start = last_end = 0  # In bytes.
        characters = 0  # Before `last_start`.
        for found in self._matches(encoded):
            start, end = found.span()
            is_inside_a_character = start < len(encoded) and encoded[start] in _INSIDE_A_CHARACTER
            if start < last_end or is_inside_a_character:
                continue
            characters += len(encoded[last_start:start].decode())
            last_start = start
            last_end = end
            yield PhraseMatch(found, characters)

    def sub(self, replacement: str, text: str) -> str:
        """The text with every match replaced. The replacement is plain text."""
        kept = []
        position = 0
        for start, end in map(PhraseMatch.span, self.finditer(text)):
            kept.append(text[position:start])
            position = end
        return replacement.join([*kept, text[position:]])

    def _matches(self, text: bytes) -> Iterable[Any]:
        """RE2's matches of all the wordings, by where they start. They may overlap."""
        if not self._guarded:
            return self._any.finditer(text)  # type: ignore[no-any-return]
        if not self._any.search(text):
            return ()
        return heapq.merge(*[wording.finditer(text) for wording in self._wordings], key=methodcaller("start"))

    @cached_property
    def _wordings(self) -> list[_Wording]:
        plain = [_Wording(_either(self._plain))] if self._plain else []
        return plain + [_Wording(**guarded) for guarded in self._guarded]


@cache
def phrase(name: str) -> Phrase:
    return Phrase(definitions()[name]["patterns"])


@cache
def definitions() -> dict[str, Any]:
    """Each phrase's patterns and examples, by name, with the parts filled in."""
    paths = sorted(DATA.glob("signatures/phrases*.yaml"))
    files = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths]  # All values are text.
    parts = {name: f"(?:{part})" for file in files for name, part in file.get("parts", {}).items()}

    def filled(pattern: Any) -> Any:
        if isinstance(pattern, str):
            return re.sub(r"\$\{(\w+)\}", lambda found: parts[found[1]], pattern)
        return {key: filled(value) for key, value in pattern.items()}

    return {
        name: definition | {"patterns": list(map(filled, definition["patterns"]))}
        for file in files
        for name, definition in file["phrases"].items()
    }


def _either(patterns: Sequence[str]) -> str:
    return "|".join(f"(?:{pattern})" for pattern in patterns)


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")  # JSON can hold half a surrogate pair, which UTF-8 cannot.


def _compile(pattern: str) -> Any:
    return re2.compile(f"(?m){pattern}".encode(), _OPTIONS)
