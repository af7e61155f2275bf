"""Find each issue's most similar predecessors in an export, those with the same error, and those that the bot cites."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tracetriage.memory.citations import Citation, best_citations, original_of
from tracetriage.memory.recall import same_errors
from tracetriage.offline.exported_past import ExportedPast, PastIssue
from tracetriage.offline.similarity import SimilarityIndex

MOST_SIMILAR = 5


@dataclass(frozen=True, slots=True)
class Lookalike:
    issue: PastIssue
    score: float
    same_error: bool  # Whatever its thread offers.
    is_cited: bool

    def as_json(self) -> dict[str, Any]:
        score = round(self.score, 4)
        return {"number": self.issue.number, "score": score, "same_error": self.same_error, "cited": self.is_cited}


@dataclass(frozen=True, slots=True)
class Similar:
    issue: PastIssue
    lookalikes: list[Lookalike]

    def as_json(self) -> dict[str, Any]:
        return {
            "repo": self.issue.repo or None,
            "number": self.issue.number,
            "answer": self.issue.answer,
            "similar": [other.as_json() for other in self.lookalikes],
        }


class SimilarFinder:
    """For the issues of one repository."""

    def __init__(self, past: ExportedPast) -> None:
        self._past = past
        # A past leaves out the threads that it knows to be empty. Their errors may be the same too.
        self._unread_past = ExportedPast(replace(issue, citation=Citation(issue.number)) for issue in past.issues)
        self._positions = {issue.number: position for position, issue in enumerate(past.issues)}
        self._index = SimilarityIndex([issue.gist for issue in past.issues])

    def look_up(self, number: int) -> Similar:
        position = self._positions[number]
        issue = self._past.issues[position]
        read = partial(self._past.citation, before=number)
        citations = best_citations(same_errors(issue.traits, self._past), read, (), issue.citation.opened_at)
        cited = {citation.number for citation in citations}

        alike = same_errors(issue.traits, self._unread_past)
        originals = [original_of(other, read) for other in alike]
        same = {*alike, *cited, *(original.number for original in originals if original)}

        lookalikes = []
        for other, score in self._index.earlier(position, MOST_SIMILAR, [self._positions[one] for one in same]):
            earlier = self._past.issues[other]
            lookalikes.append(Lookalike(earlier, score, earlier.number in same, earlier.number in cited))
        return Similar(issue, lookalikes)


def find_similar(issues: Iterable[PastIssue], numbers: Collection[int] = ()) -> Iterator[Similar]:
    """Look up these numbers, or all, in input order. Of an issue that is given twice, the later row holds."""
    latest = {(issue.repo.lower(), issue.number): issue for issue in issues}
    repositories = defaultdict(list)
    for (repo, _), issue in latest.items():
        repositories[repo].append(issue)
    asked = [(repo, number) for repo, number in latest if not numbers or number in numbers]
    last_asked = dict(asked)  # By repository, its last number, since a later pair replaces an earlier one.
    finders: dict[str, SimilarFinder] = {}
    for repo, number in asked:
        if repo not in finders:
            finders[repo] = SimilarFinder(ExportedPast(repositories[repo]))
        yield finders[repo].look_up(number)
        if number == last_asked[repo]:
            del finders[repo]  # An export may hold hundreds of repositories.
