"""Cut a span of days into calendar periods that fit a chart, and count issues in them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from itertools import count
from math import ceil

from tracetriage.offline.reports.summary import Entry

_MOST_PERIODS = 48
_MOST_TICKS = 5  # As many as fit a phone.
_MOST_GRID_LINES = 4


@dataclass(frozen=True)
class Unit:
    name: str
    index_of: Callable[[date], int]  # Consecutive periods have consecutive indices.
    label_of: Callable[[int], str]
    strides: tuple[int, ...]  # Natural distances between an axis's labels.


def day_label(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def _months(name: str, size: int, label_of: Callable[[date], str], strides: tuple[int, ...]) -> Unit:
    def index_of(day: date) -> int:
        return (day.year * 12 + day.month - 1) // size

    def label_at(index: int) -> str:
        year, months = divmod(index * size, 12)
        return label_of(date(max(1, year), months + 1, 1))  # There is no year 0.

    return Unit(name, index_of, label_at, strides)


_UNITS = (
    Unit("day", date.toordinal, lambda index: day_label(date.fromordinal(index)), (1, 2, 3, 7, 14)),
    Unit(
        "week",  # The first ordinal is a Monday.
        lambda day: (day.toordinal() - 1) // 7,
        lambda index: day_label(date.fromordinal(index * 7 + 1)),
        (2, 4, 8, 13),
    ),
    _months("month", 1, lambda day: f"{day:%b} {day.year}", (3, 6, 12)),
    _months("quarter", 3, lambda day: f"Q{day.month // 3 + 1} {day.year}", (4, 8, 12)),
    _months("year", 12, lambda day: str(day.year), (5, 10)),
    # One mistyped year must not make a chart of thousands of bars.
    _months("25 years", 25 * 12, lambda day: str(day.year), (1, 2, 4, 8, 20, 40, 100)),
)


class Timeline:
    def __init__(self, first: date, last: date) -> None:
        fitting = (unit for unit in _UNITS if unit.index_of(last) - unit.index_of(first) < _MOST_PERIODS)
        self.unit = next(fitting, _UNITS[-1])
        self._indices = range(self.unit.index_of(first), self.unit.index_of(last) + 1)
        self.labels = list(map(self.unit.label_of, self._indices))

    @property
    def ticks(self) -> list[int]:
        """The periods whose label stands on the axis."""
        stride = next(stride for stride in self.unit.strides if stride * _MOST_TICKS >= len(self._indices))
        return [place for place, index in enumerate(self._indices) if index % stride == 0]

    def counts(self, entries: Iterable[Entry]) -> list[int]:
        counts = [0] * len(self._indices)
        for entry in entries:
            if entry.opened_on:
                counts[self.unit.index_of(entry.opened_on) - self._indices.start] += 1
        return counts


def grid_lines(highest: int) -> range:
    """Round values from zero to the first that is not below `highest`."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_GRID_LINES >= highest)
    return range(0, max(1, ceil(highest / step)) * step + 1, step)
