from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracetriage.offline.reports.summary import Entry
from tracetriage.offline.reports.timeline import Timeline, grid_lines


@pytest.mark.parametrize(
    ("days", "unit", "first", "last"),
    [
        (0, "day", "15 May 2024", "15 May 2024"),
        (6, "day", "15 May 2024", "21 May 2024"),
        (90, "week", "13 May 2024", "12 Aug 2024"),
        (700, "month", "May 2024", "Apr 2026"),
        (3_650, "quarter", "Q2 2024", "Q2 2034"),
        (7_300, "year", "2024", "2044"),
    ],
)
def test_the_period_suits_the_span(days, unit, first, last):
    start = date(2024, 5, 15)
    timeline = Timeline(start, start + timedelta(days))
    assert timeline.unit.name == unit
    assert timeline.labels[0] == first
    assert timeline.labels[-1] == last


@given(st.dates(), st.integers(0, 400) | st.integers(0, 20_000) | st.integers(0, 4_000_000))
def test_any_span_fits_a_chart_and_counts_both_its_ends(first, days):
    last = first + timedelta(min(days, (date.max - first).days))
    timeline = Timeline(first, last)
    counts = timeline.counts([Entry(opened_on=first), Entry(), Entry(opened_on=last)])
    assert sum(counts) == 2
    assert counts[0]
    assert counts[-1]
    assert len(counts) <= 400
    assert 1 <= len(timeline.ticks) <= 5


@pytest.mark.parametrize(("highest", "lines"), [(1, [0, 1]), (7, [0, 2, 4, 6, 8]), (1_001, [0, 500, 1_000, 1_500])])
def test_grid_lines_are_round(highest, lines):
    assert list(grid_lines(highest)) == lines
