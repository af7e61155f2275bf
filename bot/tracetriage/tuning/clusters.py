"""Group crashes that are the same error, whatever their sizes, paths and names."""

import builtins
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from tracetriage.report.types import Frame
from tracetriage.tuning.crashes import Crash, Origin
from tracetriage.tuning.shapes import ERRNO, FEWEST_WORDS, WORDY, common_shape, comparable, names_in, words_in

_Key = TypeVar("_Key", bound=Hashable)
_SOURCE_WORDS_COMPARED = 3


@dataclass(frozen=True)
class Cluster:
    crashes: Sequence[Crash]
    is_generic: bool = False  # The message could come from anywhere, so the crashes share a site too.

    @cached_property
    def shape(self) -> str:
        return common_shape([crash.shapes for crash in self.crashes])

    @property
    def sites(self) -> list[Frame]:
        return [crash.site for crash in self.crashes if crash.site]

    @property
    def has_one_site(self) -> bool:
        return len(set(map(_function, self.sites))) == 1


def clusters_of(crashes: Iterable[Crash], fewest: int) -> list[Cluster]:
    """The largest first. Of equals, the one seen last."""
    found = (part for cluster in _by_message(crashes) for part in _by_site_if_generic(cluster))
    large = (cluster for cluster in found if len(cluster.crashes) >= fewest)
    return sorted(large, key=lambda cluster: (-len(cluster.crashes), -cluster.crashes[-1].issue))


def _by_message(crashes: Iterable[Crash]) -> Iterator[Cluster]:
    groups = _grouped(crashes, lambda crash: (crash.name, comparable(crash.shapes.loosest)))
    # Pastes run on into whatever was printed next, so a message joins a commoner one that it begins with.
    for name, shape in sorted(groups, key=lambda key: -len(key[1])):
        openings = ((name, shape[:end]) for end, character in enumerate(shape) if character == " ")
        for key in openings:
            if len(groups.get(key, ())) >= len(groups[name, shape]) and words_in(key[1]) >= FEWEST_WORDS:
                groups[key] += groups.pop((name, shape))
                break
    return (Cluster(sorted(group, key=lambda crash: crash.issue)) for group in groups.values())


def _by_site_if_generic(cluster: Cluster) -> list[Cluster]:
    if not _could_come_from_anywhere(cluster):
        return [cluster]
    return [Cluster(part, is_generic=True) for place, part in _grouped(cluster.crashes, _place).items() if place]


def _could_come_from_anywhere(cluster: Cluster) -> bool:
    if names_in(cluster.shape):
        return False
    crash = _most_typical(cluster.crashes)
    words = words_in(cluster.shape)
    if crash.is_slip or words < FEWEST_WORDS:
        return True
    if crash.origin is Origin.PROJECT:
        return False
    if crash.origin is not Origin.LIBRARY and any(each.is_labelled for each in cluster.crashes):
        return True
    is_pythons = hasattr(builtins, crash.type) or crash.type.partition(".")[0] in sys.stdlib_module_names
    is_short = words < (WORDY if crash.origin is Origin.UNKNOWN else WORDY + 2)
    return is_pythons and (crash.origin is Origin.NATIVE_CODE or is_short or bool(ERRNO.match(crash.message)))


def _most_typical(crashes: Sequence[Crash]) -> Crash:
    """One of the commonest known origin, with the fullest name for its class."""
    origins = Counter(crash.origin for crash in crashes)
    origin = max(origins, key=lambda origin: (origin is not Origin.UNKNOWN, origins[origin]))
    return max(crashes, key=lambda crash: (crash.origin is origin, len(crash.type)))


def _place(crash: Crash) -> tuple[str, ...] | None:
    site = crash.site
    if not site:
        return None
    if not crash.needs_its_line:
        return _function(site)
    return (*_function(site), *site.source.split()[:_SOURCE_WORDS_COMPARED]) if site.source else None


def _function(site: Frame) -> tuple[str, str]:
    return site.path, site.function.strip("_")  # Rendered Markdown eats the underscores of `__init__`.


def _grouped(crashes: Iterable[Crash], key: Callable[[Crash], _Key]) -> dict[_Key, list[Crash]]:
    groups = defaultdict(list)
    for crash in crashes:
        groups[key(crash)].append(crash)
    return groups
