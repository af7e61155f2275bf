"""Group crashes by the identity of their error, as citations and reports do. One draft may cover several groups."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from tracetriage.memory.identity import Identity, Specificity
from tracetriage.offline.tuning.crashes import Crash
from tracetriage.offline.tuning.shapes import common_shape, comparable
from tracetriage.parse.values import Frame


@dataclass(frozen=True)
class Cluster:
    crashes: Sequence[Crash]

    @property
    def is_generic(self) -> bool:
        """Whether the message could come from anywhere, so that the crashes share a site too."""
        return not all(crash.stands_alone for crash in self.crashes)

    @property
    def is_a_wrapper(self) -> bool:
        """Whether the error only passes on that something else failed, so that it has many causes."""
        return any(crash.identity and crash.identity.specificity is Specificity.RELAYED for crash in self.crashes)

    @property
    def positions(self) -> list[int]:
        return [crash.issue for crash in self.crashes]

    @cached_property
    def shape(self) -> str:
        return common_shape([crash.shapes for crash in self.crashes])

    @property
    def sites(self) -> list[Frame]:
        return [crash.site for crash in self.crashes if crash.site]

    @property
    def has_one_site(self) -> bool:
        # Rendered Markdown eats the underscores of `__init__`.
        return len({(site.path, site.function.strip("_")) for site in self.sites}) == 1


def clusters_of(crashes: Iterable[Crash], fewest: int) -> list[Cluster]:
    by_wording: defaultdict[object, list[Crash]] = defaultdict(list)
    for identity, group in _by_identity(crashes):
        # A pattern has blanks for names and ends with the first sentence, so it does not tell such errors apart.
        wording = identity.name, comparable(group[0].shapes.loosest)
        site = "" if all(crash.stands_alone for crash in group) else identity.site
        by_wording[wording, site] += group
    groups = [sorted(group, key=lambda crash: crash.issue) for group in by_wording.values()]
    return [Cluster(group) for group in groups if len(group) >= fewest]


def _by_identity(crashes: Iterable[Crash]) -> Iterable[tuple[Identity, list[Crash]]]:
    """Without the errors that have as many causes as issues: wrappers, and generic ones in no code of the project's."""
    groups: dict[str, tuple[Identity, list[Crash]]] = {}
    for crash in crashes:
        identity = crash.identity
        if identity and (crash.stands_alone or crash.site):
            _, group = groups.setdefault(identity.key, (identity, []))
            group.append(crash)
    return groups.values()
