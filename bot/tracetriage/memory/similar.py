"""Find each issue's most similar predecessors in an export, and those among them that the bot would cite."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tracetriage.exports.files import BadRow
from tracetriage.exports.runner import map_issues
from tracetriage.issue import Issue
from tracetriage.memory.answers import EarlierThread
from tracetriage.memory.citations import Citation, Worth, best_citations, citation_of
from tracetriage.memory.labels import Example, example_of
from tracetriage.memory.mentions import mentioned_in
from tracetriage.memory.recall import Candidate, PastInMemory, Traits, recall, same_errors, traits_of
from tracetriage.memory.remembered import RememberedReply, remembered_in, subject_of, threads_for
from tracetriage.memory.similarity import Gist, SimilarityIndex
from tracetriage.report.report import Report
from tracetriage.rulebook import rulebook_from

MOST_SIMILAR = 5


@dataclass(frozen=True, slots=True)
class Entry:
    """What is kept of an issue, which is far less than its thread."""

    repo: str
    number: int
    gist: Gist
    reporter: str | None
    traits: Traits
    citation: Citation
    example: Example | None  # If it has labels.
    remembered: RememberedReply | None
    subject: Traits | None  # What the remembered reply answers.

    @property
    def answer(self) -> int | None:
        """The position of the reply that the bot would point to."""
        return self.citation.solution.position if self.citation.solution else None


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    score: float
    same_error: bool


@dataclass(frozen=True, slots=True)
class Similar:
    entry: Entry
    matches: list[Match]

    def as_json(self) -> dict[str, Any]:
        return {
            "repo": self.entry.repo or None,
            "number": self.entry.number,
            "answer": self.entry.answer,
            "similar": [
                {"number": match.entry.number, "score": round(match.score, 4), "same_error": match.same_error}
                for match in self.matches
            ],
        }


class Memory:
    """The issues of one repository."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.number)
        self._positions = {entry.number: position for position, entry in enumerate(self.entries)}
        offering = (entry for entry in self.entries if entry.citation.worth > Worth.NOTHING)
        candidates = (Candidate(entry.number, 0, entry.reporter, entry.citation.worth) for entry in offering)
        self.past = PastInMemory((entry.traits for entry in self.entries), candidates)

    def look_up(self, number: int) -> Similar:
        entry = self.entries[position := self._positions[number]]
        cited = [self._positions[one.number] for one in self._best(same_errors(entry.traits, self.past), number)]
        ranked = self._index.earlier(position, MOST_SIMILAR, including=cited)
        return Similar(entry, [Match(self.entries[other], score, other in cited) for other, score in ranked])

    def citations(self, issue: Issue, report: Report, may_read: bool = True) -> list[Citation]:
        placed = self._placed(issue)
        likely = recall(traits_of(placed, report), report, self.past)
        return self._best(likely, placed.number or 0, mentioned_in(placed))

    def remembered(self, issue: Issue, report: Report, may_read: bool = True) -> RememberedReply | None:
        if not self._remembered:
            return None
        subjects = [entry.subject for entry in self._remembered.values() if entry.subject]
        numbers = threads_for(traits_of(self._placed(issue), report), report, subjects, self.past)
        return self._remembered[numbers[0]].remembered if numbers else None

    def _best(self, likely: Iterable[int], before: int, known: Collection[int] = ()) -> list[Citation]:
        def look_up(number: int) -> Citation | None:
            is_there = number < before and number in self._positions
            return self.entries[self._positions[number]].citation if is_there else None

        return best_citations(likely, look_up, known)

    def _placed(self, issue: Issue) -> Issue:
        """An issue that is among the entries learns from those before it. Any other comes after all."""
        latest = self.entries[-1]
        is_among = issue.number in self._positions and issue.repo.lower() == latest.repo.lower()
        return replace(issue, repo=latest.repo or issue.repo, number=issue.number if is_among else latest.number + 1)

    @cached_property
    def _remembered(self) -> dict[int, Entry]:
        return {entry.number: entry for entry in self.entries if entry.remembered}

    @cached_property
    def _index(self) -> SimilarityIndex:
        return SimilarityIndex([entry.gist for entry in self.entries])


class Memories:
    """The repositories of an export. Of an issue that is given twice, the later row holds."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        repositories: defaultdict[str, dict[int, Entry]] = defaultdict(dict)
        for entry in entries:
            repositories[entry.repo.lower()][entry.number] = entry
        self._memories = {repo: Memory(issues.values()) for repo, issues in repositories.items()}

    def of(self, repo: str) -> Memory | None:
        """Where the issue or the export names no repository, an export of a single one is taken to be the issue's."""
        if len(self._memories) == 1 and not (repo and all(self._memories)):
            return next(iter(self._memories.values()))
        return self._memories.get(repo.lower())


def read_entries(rows: Iterable[Issue | BadRow]) -> Iterator[Entry | BadRow]:
    return map_issues(_entry_for, rows)


def find_similar(entries: Iterable[Entry], numbers: Collection[int] = ()) -> Iterator[Similar]:
    """Look up these numbers, or all, in input order. Of an issue that is given twice, the later row holds."""
    latest = {(entry.repo.lower(), entry.number): entry for entry in entries}
    repositories = defaultdict(list)
    for (repo, _), entry in latest.items():
        repositories[repo].append(entry)
    asked = [(repo, number) for repo, number in latest if not numbers or number in numbers]
    last_asked = dict(asked)
    memories: dict[str, Memory] = {}
    for repo, number in asked:
        if repo not in memories:
            memories[repo] = Memory(repositories[repo])
        yield memories[repo].look_up(number)
        if number == last_asked[repo]:
            del memories[repo]


def _entry_for(row: Issue) -> Entry | BadRow:
    if row.number is None:
        return BadRow(f"the issue {row.title[:60]!r} has no `number`, so it is neither earlier nor later than another")
    report = rulebook_from().classifier.read(row.title, row.body)
    thread = EarlierThread(row, report)
    remembered, witnessed = remembered_in(thread)
    return Entry(
        repo=row.repo,
        number=row.number,
        gist=Gist.of(report),
        reporter=row.author.login if row.author else None,
        traits=traits_of(row, report),
        citation=citation_of(thread),
        example=example_of(row, report) if row.labels else None,
        remembered=remembered,
        subject=subject_of(remembered, witnessed, row.repo) if remembered else None,
    )
