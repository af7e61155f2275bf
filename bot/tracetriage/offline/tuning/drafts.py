"""A cluster of crashes as a signature: its id, title, condition and examples."""

import re
import textwrap
from collections.abc import Container
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self

from tracetriage.config.pitfalls import PATTERN_SYNTAX
from tracetriage.memory.identity import ANYTHING, NUMBER
from tracetriage.offline.tuning.clusters import Cluster
from tracetriage.offline.tuning.crashes import Crash
from tracetriage.offline.tuning.shapes import WORDY, common_opening, names_in, words_in
from tracetriage.parse.values import Frame
from tracetriage.text.quoting import excerpt

_LONGEST_TITLE = 90
_FILLERS = (
    *("a", "an", "the", "it", "that", "is", "are", "was", "has", "have", "be", "does", "do"),
    *("of", "to", "in", "for", "from", "with", "at", "on", "or", "and", "but", "than", "while", "because"),
    *("after", "before", "object", "error", "exception"),
)
_FEWEST_WORDS_OF_AN_ID = 3  # With fewer, the error's class is added.


def title_for(cluster: Cluster, with_place: bool) -> str:
    """In a code span, where an issue's words cannot mention, link or format anything."""
    message = cluster.shape.replace(NUMBER, "N").replace(ANYTHING, "…")
    error = ": ".join(filter(None, (cluster.crashes[0].name, message)))
    parts = [textwrap.shorten(error, _LONGEST_TITLE, placeholder=" …")]
    if with_place:
        parts.append(_place_name(cluster))
    return " in ".join("`" + part.replace("`", "'") + "`" for part in parts)


def id_for(cluster: Cluster, taken: Container[str], longest: int) -> str:
    words = _words_for_an_id(cluster)
    name = _joined(words, longest)
    number = 1
    while name in taken:
        number += 1
        suffix = f"-{number}"
        name = _joined(words, longest - len(suffix)) + suffix
    return name


def _words_for_an_id(cluster: Cluster) -> list[str]:
    """Of the place, the class and the message, as many as it takes to tell the error from others."""
    crash = cluster.crashes[0]
    quoted_names = names_in(cluster.shape) if crash.is_slip else []
    of_message = _id_words(" ".join(quoted_names) or cluster.shape)
    of_place = _id_words(_place_name(cluster).removesuffix(".py")) if cluster.is_generic else []
    of_class = []
    word_count = len(of_message) + (1 if cluster.is_generic else 0)  # The place counts as one word.
    if quoted_names or word_count < _FEWEST_WORDS_OF_AN_ID:
        of_class = _id_words(re.sub(r"(?<=\w)(?=[A-Z][a-z])", " ", crash.name))  # `KeyError` is split as `Key Error`.
    words = list(dict.fromkeys([*of_place, *of_class, *of_message]))
    # YAML would read a lone word such as `off` or `null`, or a number, as something else.
    return words if len(words) > 1 else [*words, "known", "crash"]


def _place_name(cluster: Cluster) -> str:
    site = cluster.sites[0]
    says_something = site.function.isidentifier() and site.function.strip("_") not in ("init", "call", "main", "")
    return site.function if says_something else site.path


def _id_words(text: str) -> list[str]:
    words = re.findall(r"[a-z][a-z0-9]*", text.lower().replace("n't", "nt"))
    return [word for word in words if word not in _FILLERS]


def _joined(words: list[str], longest: int) -> str:
    """The words with hyphens, cut to length. The cut falls between words if that leaves at least two."""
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
    yields: bool = False  # To every other signature that matches.

    @classmethod
    def of(cls, cluster: Cluster, name: str) -> Self:
        if not cluster.is_generic:
            narrowing = Narrowing.MESSAGE
        elif cluster.crashes[0].needs_its_line:
            narrowing = Narrowing.LINE
        else:
            narrowing = Narrowing.FUNCTION
        return cls(name, cluster, narrowing, _examples(cluster), yields=cluster.is_a_wrapper)

    def narrower(self) -> Self | None:
        can_narrow = self.cluster.has_one_site and self.narrowing < Narrowing.LINE
        return replace(self, narrowing=Narrowing(self.narrowing + 1)) if can_narrow else None

    @property
    def title(self) -> str:
        return title_for(self.cluster, with_place=self.narrowing > Narrowing.MESSAGE)

    @property
    def rules(self) -> dict[str, Any]:
        rules: dict[str, Any] = {"match": self._condition()}
        if self.yields:
            rules["fallback"] = True
        # A resemblance to a few examples is too little for TF-IDF to go by.
        return rules | {"tfidf": False, "examples": {"match": list(self.examples)}}

    def _condition(self) -> dict[str, str]:
        shape = _INNER_CLASSES.sub("", self.cluster.shape)
        keys = {}
        # A long message is matched without its class, which people often leave out.
        class_name = self.cluster.crashes[0].name
        if class_name and (self.narrowing > Narrowing.MESSAGE or words_in(shape) < WORDY):
            keys["type"] = _escaped(class_name)
        if shape:
            is_plain = not (_WILD.search(shape) or re.search(PATTERN_SYNTAX, shape))
            keys |= {"contains": shape} if is_plain else {"message": _pattern(shape)}
        if self.narrowing > Narrowing.MESSAGE:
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
    """For a signature's `frame`, which is matched against `FILE in FUNCTION: SOURCE`."""
    site = max(sites, key=lambda site: len(site.function))
    function = _pattern(site.function) if site.function.isidentifier() else r"\S*"
    place = rf"\b{_pattern(site.path)} in {function}:"
    source = common_opening(site.source for site in sites)
    source = source.partition("***")[0].partition(" #")[0]  # Up to a mask or a comment.
    if narrowing is Narrowing.FUNCTION or not source:
        return place
    return f"{place} {_pattern(source[:_LONGEST_SOURCE].rstrip())}"
