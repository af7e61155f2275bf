"""Draft signatures for the crashes that are still being reported, and get no answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import Template

from tracetriage.config.options import LONGEST_LABEL
from tracetriage.config.repository import Config
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.offline.tuning.clusters import Cluster, clusters_of
from tracetriage.offline.tuning.drafts import Draft, id_for
from tracetriage.offline.tuning.stock_replies import (
    Reference,
    Reply,
    Templates,
    best_replies,
    numbers_of,
    reference_to,
    stock_sentences,
)
from tracetriage.offline.tuning.survey import PastCase, Survey
from tracetriage.offline.tuning.trial import Trial
from tracetriage.offline.tuning.yaml_writing import as_entry
from tracetriage.text.wording import counted

_LONGEST_ID = 36
_MANY_CAUSES = "This error often only says that something else failed. Check that its issues share a cause."
_YIELDS = "It has `fallback: true`, so that it takes no issue from a signature that answers it."


@dataclass(frozen=True)
class Suggestion:
    draft: Draft
    issues: list[Reference]  # All that the draft wins, the newest first.
    newest: int  # How many of them are in the tracker's newest fifth.
    replies: list[Reply]
    cautions: list[str]

    @property
    def gain(self) -> str:
        return gain_in_words(len(self.issues), self.newest)

    def as_entry(self) -> str:
        """The draft, under what the maintainer needs to write its advice without leaving the file."""
        first, *others = self.issues
        count = f"{self.gain}: {first} {numbers_of(others)}"
        replies = (f"Reply on {reply.issue.short}: {reply.text}" for reply in self.replies)
        return as_entry(self.draft, [count, *self.cautions, *replies])


def gain_in_words(issues: int, newest: int) -> str:
    return f"{counted(issues, 'issue')}, {newest:,} in the newest fifth"


def suggestions_for(survey: Survey, rulebook: Rulebook, limit: int, fewest: int) -> list[Suggestion]:
    trial = Trial(survey, rulebook.config.catalogue, fewest)
    proven = trial.prove(_first_drafts(_living_clusters(survey, fewest), rulebook.config), limit)
    stock = stock_sentences(case.issue for case in survey.cases)
    templates = Templates(survey.issues)
    return [_suggestion(draft, won, survey, stock, templates) for draft, won in proven]


def _living_clusters(survey: Survey, fewest: int) -> list[Cluster]:
    """The crashes that are still being reported, those with the greatest gain first."""
    recency = survey.recency
    clusters = clusters_of(survey.crashes, fewest)
    living = [cluster for cluster in clusters if not recency.has_died_out(max(cluster.positions))]
    return sorted(living, key=lambda cluster: recency.gain(cluster.positions), reverse=True)


def _first_drafts(clusters: Iterable[Cluster], config: Config) -> Iterator[Draft]:
    taken = {*config.catalogue.signatures, *config.catalogue.silenced}
    for cluster in clusters:
        name = id_for(cluster, taken, _room_for_an_id(config))
        taken.add(name)
        yield Draft.of(cluster, name)


def _room_for_an_id(config: Config) -> int:
    label = Template(config.options.label)
    room = LONGEST_LABEL - len(label.safe_substitute(id="", family="project"))
    return min(_LONGEST_ID, room) if "id" in label.get_identifiers() else _LONGEST_ID


def _suggestion(
    draft: Draft, won: list[PastCase], survey: Survey, stock: Counter[str], templates: Templates
) -> Suggestion:
    issues = [case.issue for case in reversed(won)]
    gain = survey.recency.gain(case.position for case in won)
    cautions = []
    if draft.cluster.is_a_wrapper:
        cautions.append(_MANY_CAUSES)
    if draft.yields:
        cautions.append(_YIELDS)
    replies = best_replies(issues, stock, templates)
    return Suggestion(draft, list(map(reference_to, issues)), gain.newest, replies, cautions)
