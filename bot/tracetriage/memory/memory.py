"""The one front to a repository's earlier issues. The App, the Action, `retriage` and the offline commands ask it.

They differ only in their `Past`: the index in the database, a search, or an export.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from tracetriage.issues.issue import Issue
from tracetriage.issues.mentions import mentioned_in
from tracetriage.memory.citations import MOST_CITED, Citation, best_citations
from tracetriage.memory.recall import TermIndex, recall
from tracetriage.memory.remembered import RememberedReply, threads_for
from tracetriage.memory.traits import Traits, traits_of
from tracetriage.parse.report import Report


class Remembered(NamedTuple):
    reply: RememberedReply
    subject: Traits  # The error or question that it answers.


class Citable(NamedTuple):
    """The earlier threads that one new issue may cite."""

    numbers: Sequence[int]  # In the order in which to read them.
    read: Callable[[int], Citation | None]  # Also takes the number of a duplicate's original.


class Past(TermIndex, Protocol):
    """The earlier issues of one repository. `may_read` allows requests to GitHub, where it needs any."""

    def numbered(self, issue: Issue) -> Issue:
        """The issue, with the number and the repository that it has among these."""

    def citable_among(self, likely: Sequence[int], traits: Traits, report: Report, may_read: bool) -> Citable:
        """Those worth reading, of the issues that are likely to show this report's error."""

    def remembered(self) -> Mapping[int, Remembered]:
        """By the number of the issue that has the reply."""

    def refresh(self, number: int) -> object:
        """Bring what is known of an issue up to date."""


@runtime_checkable
class Searchable(Protocol):
    """A past that knows no issue until it has looked for those like a new one."""

    def look_for(self, issue: Issue, report: Report) -> None: ...


@dataclass(frozen=True)
class Memory:
    past: Past

    def citations(self, issue: Issue, report: Report, may_read: bool = True) -> list[Citation]:
        """The earlier issues with this one's error or, if it shows none, its question. The best come first."""
        self._look_for(issue, report, may_read)
        issue = self.past.numbered(issue)
        traits = self._traits_of(issue, report)
        recalled = recall(traits, report, self.past)
        known = mentioned_in(issue) if recalled else set()
        likely = [number for number in recalled if number not in known]
        citable = self.past.citable_among(likely, traits, report, may_read)
        return best_citations(citable.numbers, citable.read, known, issue.created_at)

    def remembered(self, issue: Issue, report: Report, may_read: bool = True) -> RememberedReply | None:
        """The marked reply that answers this issue, as its thread has it now. Without `may_read`, as last seen."""
        self._look_for(issue, report, may_read)
        fitting = self._fitting_replies(issue, report)
        for number in list(fitting)[:MOST_CITED]:
            if may_read:
                self.past.refresh(number)
                fitting = self._fitting_replies(issue, report)
            if number in fitting:
                return fitting[number]
        return None

    def _traits_of(self, issue: Issue, report: Report) -> Traits:
        return traits_of(issue, report)

    def _look_for(self, issue: Issue, report: Report, may_read: bool) -> None:
        if may_read and isinstance(self.past, Searchable):
            self.past.look_for(issue, report)

    def _fitting_replies(self, issue: Issue, report: Report) -> dict[int, RememberedReply]:
        remembered = self.past.remembered()
        if not remembered:
            return {}
        issue = self.past.numbered(issue)
        traits = self._traits_of(issue, report)
        subjects = [one.subject for one in remembered.values()]
        return {number: remembered[number].reply for number in threads_for(traits, report, subjects, self.past)}
