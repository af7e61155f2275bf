"""What a walk keeps for the replay that follows it, so that no issue is read and diagnosed twice."""

import heapq
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tracetriage.diagnose.thread import Diagnosis
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import Classified
from tracetriage.offline.exported_past import PastIssue, past_issue_from

MOST_REPLAYED = 5_000  # The newest. They share one memory and so one core, which this keeps to a minute or two.


class FirstLook(NamedTuple):
    """Either part may be missing, and the replay then makes it."""

    diagnosis: Diagnosis | None = None
    as_past: PastIssue | None = None


NO_LOOK = FirstLook()


def first_look(result: Classified, as_past: bool = True) -> FirstLook:
    issue = result.issue
    if issue.skipped_comments:  # It was read only in part.
        return NO_LOOK
    diagnosis = replace(result.diagnosis)  # A copy, without what the responders have cached on it.
    if as_past and issue.number is not None:
        return FirstLook(diagnosis, past_issue_from(issue, diagnosis.reports))
    return FirstLook(diagnosis)


class _Ranked(NamedTuple):
    recency: tuple[int, int, int]  # No two are equal, so the other fields are never compared.
    position: int
    look: FirstLook


class Walked:
    """The issues in the order of the walk. Diagnoses are large, so only those that will be replayed are kept."""

    def __init__(self, issues: Iterable[Issue] = ()) -> None:
        self.issues: list[Issue] = []
        self.past: list[PastIssue] = []
        self._newest: list[_Ranked] = []  # A heap, with the oldest on top.
        for issue in issues:
            self.add(issue)

    def add(self, issue: Issue, look: FirstLook = NO_LOOK) -> None:
        position = len(self.issues)
        self.issues.append(issue)
        if look.as_past:
            self.past.append(look.as_past)
        day = issue.created_at.toordinal() if issue.created_at else 0
        heapq.heappush(self._newest, _Ranked((day, issue.number or 0, -position), position, look))
        if len(self._newest) > MOST_REPLAYED:
            heapq.heappop(self._newest)

    @property
    def to_replay(self) -> dict[int, FirstLook]:
        """By position, the newest first."""
        return {one.position: one.look for one in sorted(self._newest, reverse=True)}
