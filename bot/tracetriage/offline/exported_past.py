"""The issues of an export, as the past that a new issue is answered from."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.memory.answers import EarlierThread
from tracetriage.memory.citations import Citation, citation_of
from tracetriage.memory.label_model import Example, example_of
from tracetriage.memory.memory import Citable, Remembered
from tracetriage.memory.recall import Candidate
from tracetriage.memory.remembered import remembered_in, subject_of
from tracetriage.memory.traits import Traits, traits_of
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.similarity import Gist
from tracetriage.parse.report import Report


@dataclass(frozen=True, slots=True)
class PastIssue:
    """What is kept of an issue, which is far less than its thread."""

    repo: str
    number: int
    gist: Gist
    reporter: str | None
    traits: Traits
    citation: Citation
    example: Example | None  # If it has labels.
    remembered: Remembered | None

    @property
    def answer(self) -> int | None:
        """The position of the reply that the bot would point to."""
        return self.citation.solution.position if self.citation.solution else None


def read_past_issues(issues: Iterable[Issue], runner: Runner) -> list[PastIssue]:
    return [kept for _, kept in runner.map(past_issue_from, issues)]


def past_issue_from(issue: Issue, reports: Sequence[Report] = ()) -> PastIssue:
    """`reports` are those of its author's posts, the opening one first, if they have been read."""
    if issue.number is None:
        raise InputError("it has no `number`, so it is neither earlier nor later than another")
    report = reports[0] if reports else builtin_classifier().read(issue.title, issue.body)
    thread = EarlierThread(issue, report, later_reports=reports[1:])
    reply, witnessed = remembered_in(thread)
    return PastIssue(
        repo=issue.repo,
        number=issue.number,
        gist=Gist.of(report),
        reporter=issue.author.login if issue.author else None,
        traits=traits_of(issue, report),
        citation=citation_of(thread),
        example=example_of(issue, report) if issue.labels else None,
        remembered=Remembered(reply, subject_of(reply, witnessed, issue.repo)) if reply else None,
    )


class ExportedPast:
    """The `Past` of one repository. Its threads were read with the export, so it never asks GitHub."""

    def __init__(self, issues: Iterable[PastIssue]) -> None:
        self.issues = sorted(issues, key=lambda issue: issue.number)
        self._by_number = {issue.number: issue for issue in self.issues}
        self._remembered = {issue.number: issue.remembered for issue in self.issues if issue.remembered}
        self._worth = {issue.number: issue.citation.worth for issue in self.issues}
        self._numbers_with: defaultdict[str, list[int]] = defaultdict(list)  # By term, the lowest first.
        for issue in self.issues:
            for term in issue.traits.terms:
                self._numbers_with[term].append(issue.number)

    def frequencies(self, terms: Collection[str], numbers: range) -> dict[str, int]:
        counts = {}
        for term in terms:
            having_it = self._numbers_with.get(term, [])
            counts[term] = bisect_left(having_it, numbers.stop) - bisect_left(having_it, numbers.start)
        return counts

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        shared: Counter[int] = Counter()
        for term in terms:
            having_it = self._numbers_with.get(term, [])
            shared.update(having_it[: bisect_left(having_it, before)])
        return [
            Candidate(number, count, self._by_number[number].reporter, self._worth[number])
            for number, count in shared.items()
            if self._worth[number]
        ]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return [self._by_number[number].traits for number in numbers]

    def numbered(self, issue: Issue) -> Issue:
        """The issue with a number that places it in this past: its own if it is in the export, else the next one."""
        latest = self.issues[-1]
        is_among = issue.number in self._by_number and issue.repo.lower() == latest.repo.lower()
        number = issue.number if is_among else latest.number + 1
        return replace(issue, repo=latest.repo or issue.repo, number=number)

    def citable_among(self, likely: Sequence[int], traits: Traits, report: Report, may_read: bool) -> Citable:
        """All of them, since reading an export's threads costs no request."""
        new_issue = traits.number
        return Citable(likely, read=partial(self.citation, before=new_issue))

    def citation(self, number: int, before: int) -> Citation | None:
        issue = self._by_number.get(number)
        return issue.citation if issue and number < before else None

    def remembered(self) -> dict[int, Remembered]:
        return self._remembered

    def refresh(self, number: int) -> None:
        """An export does not change."""


class Pasts:
    """The repositories of an export. Of an issue that is given twice, the later row holds."""

    def __init__(self, issues: Iterable[PastIssue]) -> None:
        repositories: defaultdict[str, dict[int, PastIssue]] = defaultdict(dict)
        for issue in issues:
            repositories[issue.repo.lower()][issue.number] = issue
        self._pasts = {repo: ExportedPast(its_issues.values()) for repo, its_issues in repositories.items()}

    def of(self, repo: str) -> ExportedPast | None:
        """Where the issue or the export names no repository, an export of a single one is taken to be the issue's."""
        is_unnamed = not repo or "" in self._pasts
        if len(self._pasts) == 1 and is_unnamed:
            [only] = self._pasts.values()
            return only
        return self._pasts.get(repo.lower())
