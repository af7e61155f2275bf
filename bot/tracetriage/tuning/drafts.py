"""A cluster of crashes as a signature: its id, title, condition and examples."""

import re
import textwrap
from collections.abc import Container
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import count
from typing import Any, Self

from tracetriage.config.pitfalls import PATTERN_SYNTAX
from tracetriage.report.types import Frame
from tracetriage.respond.quoting import excerpt
from tracetriage.tuning.clusters import Cluster
from tracetriage.tuning.crashes import Crash
from tracetriage.tuning.shapes import ANYTHING, NUMBER, WORDY, common_opening, names_in, words_in

_LONGEST_TITLE = 90
_FILLER = re.compile(
    "an?|the|is|are|was|has|have|be|does|do|of|to|in|for|from|with|at|on|or|and|but|it|that|than|while|because|after"
    "|before|object|error|exception"
)


def title_for(cluster: Cluster, with_place: bool) -> str:
    """In a code span, where an issue's words cannot mention, link or format anything."""
    message = cluster.shape.replace(NUMBER, "N").replace(ANYTHING, "…")
    error = ": ".join(filter(None, (cluster.crashes[0].name, message)))
    parts = [textwrap.shorten(error, _LONGEST_TITLE, placeholder=" …"), *([_place_name(cluster)] if with_place else [])]
    return " in ".join("`" + part.replace("`", "'") + "`" for part in parts)


def id_for(cluster: Cluster, taken: Container[str], longest: int) -> str:
    crash = cluster.crashes[0]
    names = names_in(cluster.shape) if crash.is_slip else []
    words = _id_words(" ".join(names) or cluster.shape)
    if names or len(words) < (2 if cluster.is_generic else 3):
        words = _id_words(re.sub(r"(?<=\w)(?=[A-Z][a-z])", " ", crash.name)) + words
    if cluster.is_generic:
        words = _id_words(_place_name(cluster).removesuffix(".py")) + words
    # YAML would read a lone word such as `off` or `null`, or a number, as something else.
    words = list(dict.fromkeys(words if len(words) > 1 else [*words, "known", "crash"]))
    suffixes = ("" if number == 1 else f"-{number}" for number in count(1))
    ids = (_joined(words, longest - len(suffix)) + suffix for suffix in suffixes)
    return next(name for name in ids if name not in taken)


def _place_name(cluster: Cluster) -> str:
    site = cluster.sites[0]
    says_something = site.function.isidentifier() and site.function.strip("_") not in ("init", "call", "main", "")
    return site.function if says_something else site.path


def _id_words(text: str) -> list[str]:
    return [
        word for word in re.findall(r"[a-z][a-z0-9]*", text.lower().replace("n't", "nt")) if not _FILLER.fullmatch(word)
    ]


def _joined(words: list[str], longest: int) -> str:
    name = "-".join(words)
    if len(name) <= longest:
        return name
    whole_words = name[: longest + 1].rpartition("-")[0]
    return whole_words if "-" in whole_words else name[:longest].rstrip("-")


_LONGEST_SOURCE = 50
_MOST_EXAMPLES = 2

_INNER_CLASSES = re.compile(r"^(?:[\w.]+(?:Error|Exception): )+")  # Of errors that were caught and raised again.
_SPECIAL = re.compile(r"[\\.^$*+?()\[\]{}|]")
_WILDCARDS = {NUMBER: r"\d+", ANYTHING: ".+", "`": "`?", "__": "_*"}  # Rendered Markdown eats the last two.
_WILD = re.compile("|".join(_WILDCARDS))


class Narrowing(IntEnum):
    MESSAGE = 0
    FUNCTION = 1
    LINE = 2


@dataclass(frozen=True)
class Draft:
    id: str
    cluster: Cluster
    narrowing: Narrowing
    examples: tuple[str, ...]

    @classmethod
    def of(cls, cluster: Cluster, name: str) -> Self:
        by_site = Narrowing.LINE if cluster.crashes[0].needs_its_line else Narrowing.FUNCTION
        return cls(name, cluster, by_site if cluster.is_generic else Narrowing.MESSAGE, _examples(cluster))

    def narrower(self) -> Self | None:
        can_narrow = self.cluster.has_one_site and self.narrowing < Narrowing.LINE
        return replace(self, narrowing=Narrowing(self.narrowing + 1)) if can_narrow else None

    @property
    def title(self) -> str:
        return title_for(self.cluster, with_place=bool(self.narrowing))

    @property
    def rules(self) -> dict[str, Any]:
        # A resemblance to a few examples is too little for TF-IDF to go by.
        return {"match": self._condition(), "tfidf": False, "examples": {"match": list(self.examples)}}

    def _condition(self) -> dict[str, str]:
        shape = _INNER_CLASSES.sub("", self.cluster.shape)
        keys = {}
        # A long message is matched without its class, which people often leave out.
        if self.cluster.crashes[0].name and (self.narrowing or words_in(shape) < WORDY):
            keys["type"] = _escaped(self.cluster.crashes[0].name)
        if shape:
            is_plain = not (_WILD.search(shape) or re.search(PATTERN_SYNTAX, shape))
            keys |= {"contains": shape} if is_plain else {"message": _pattern(shape)}
        if self.narrowing:
            keys["frame"] = _frame_pattern(self.cluster.sites, self.narrowing)
        return keys


def _examples(cluster: Cluster) -> tuple[str, ...]:
    """One for each wording, as the shortest traceback that shows it."""
    crashes = sorted(cluster.crashes, key=lambda crash: (not crash.site, len(crash.message)))
    wordings: dict[str, Crash] = {}
    for crash in crashes:
        wordings.setdefault(crash.message, crash)
    return tuple(map(_example, wordings.values()))[:_MOST_EXAMPLES]


def _example(crash: Crash) -> str:
    headline = excerpt(": ".join(filter(None, (crash.type, crash.message))))
    site = crash.site
    if not site:
        return headline
    place = f'  File "{site.path}", line {site.line or 1}, in {site.function or "<module>"}'
    return "\n".join(filter(str.strip, ["Traceback (most recent call last):", place, f"    {site.source}", headline]))


def _escaped(text: str) -> str:
    """Unlike `re.escape`, this leaves spaces and hyphens readable."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def _pattern(shape: str) -> str:
    return _WILD.sub(lambda found: _WILDCARDS[found[0]], _escaped(shape))


def _frame_pattern(sites: list[Frame], narrowing: Narrowing) -> str:
    site = max(sites, key=lambda site: len(site.function))
    place = rf"\b{_pattern(site.path)} in " + (_pattern(site.function) if site.function.isidentifier() else r"\S*")
    source = common_opening(site.source for site in sites).partition("***")[0].partition(" #")[0]
    if narrowing is Narrowing.FUNCTION or not source:
        return f"{place}:"
    return f"{place}: {_pattern(source[:_LONGEST_SOURCE].rstrip())}"
