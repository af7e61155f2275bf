"""Find each issue's most similar predecessors in an export, and those among them that the bot would cite."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from tracetriage.memory.citations import best_citations
from tracetriage.memory.recall import same_errors
from tracetriage.offline.exported_past import ExportedPast, PastIssue
from tracetriage.offline.similarity import SimilarityIndex

MOST_SIMILAR = 5


@dataclass(frozen=True, slots=True)
class Lookalike:
    issue: PastIssue
    score: float
    same_error: bool


@dataclass(frozen=True, slots=True)
class Similar:
    issue: PastIssue
    lookalikes: list[Lookalike]

    def as_json(self) -> dict[str, Any]:
        return {
            "repo": self.issue.repo or None,
            "number": self.issue.number,
            "answer": self.issue.answer,
            "similar": [
                {"number": other.issue.number, "score": round(other.score, 4), "same_error": other.same_error}
                for other in self.lookalikes
            ],
        }


class SimilarFinder:
    """For the issues of one repository."""

    def __init__(self, past: ExportedPast) -> None:
        self._past = past
        self._positions = {issue.number: position for position, issue in enumerate(past.issues)}
        self._index = SimilarityIndex([issue.gist for issue in past.issues])

    def look_up(self, number: int) -> Similar:
        position = self._positions[number]
        issue = self._past.issues[position]
        likely = same_errors(issue.traits, self._past)
        citations = best_citations(likely, partial(self._past.citation, before=number), known=())
        cited = [self._positions[citation.number] for citation in citations]
        ranked = self._index.earlier(position, MOST_SIMILAR, including=cited)
        return Similar(issue, [Lookalike(self._past.issues[other], score, other in cited) for other, score in ranked])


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
