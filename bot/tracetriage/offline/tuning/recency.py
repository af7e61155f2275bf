"""What an answer to some past issues is worth from now on. A crash that nobody reports any more needs none."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from tracetriage.issues.issue import Issue

_NEWEST = 0.2  # Of the issues: the newest fifth.
_HALF_LIFE = 0.2  # An issue counts half as much for each such share of the tracker that came after it.
# A crash has died out once both this share of the tracker, and this many other crashes, have come without it.
_SILENT_SHARE = 0.4
_SILENT_CRASHES = 50
_UNDATED = datetime.min.replace(tzinfo=UTC)


class Gain(NamedTuple):
    """The greater is worth more."""

    newest: int  # Issues in the newest fifth.
    weight: float  # All the issues, the older ones counting less.


@dataclass(frozen=True)
class Recency:
    """Time is told by an issue's position among all, the oldest being 0, since trackers differ in pace."""

    issues: int
    crashes: Sequence[int]  # The positions of the issues that show one, in order.

    def gain(self, positions: Iterable[int]) -> Gain:
        ages = [self._issues_after(position) / self.issues for position in positions]
        newest = sum(age < _NEWEST for age in ages)
        return Gain(newest, sum(0.5 ** (age / _HALF_LIFE) for age in ages))

    def has_died_out(self, last_position: int) -> bool:
        crashes_after = len(self.crashes) - bisect_right(self.crashes, last_position)
        return self._issues_after(last_position) > _SILENT_SHARE * self.issues and crashes_after >= _SILENT_CRASHES

    def _issues_after(self, position: int) -> int:
        return self.issues - 1 - position


def oldest_first(issues: Iterable[Issue]) -> list[Issue]:
    """By date if all have one, and else by number. An export may be in any order."""
    by_number = sorted(issues, key=lambda issue: issue.number or 0)
    if not all(issue.created_at for issue in by_number):
        return by_number
    return sorted(by_number, key=lambda issue: issue.created_at or _UNDATED)
