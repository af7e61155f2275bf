"""The errors that several people have reported within days, far above their past rate."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from packaging.version import InvalidVersion, Version

from tracetriage.store.activity import Surge

RECENT = timedelta(days=7)
PAST = timedelta(weeks=26)
_FEWEST_REPORTERS = 3
_TIMES_THE_USUAL = 5
_MOST_PACKAGES = 6


def surges_among(reports: Iterable[Any], first_opened_at: datetime | None, now: datetime) -> list[Surge]:
    """`reports` are the rows of the crashes since RECENT + PAST, the latest first. The largest surge comes first."""
    known_past = min(now - RECENT - (first_opened_at or now), PAST)
    weeks = max(1, round(known_past / timedelta(weeks=1)))
    by_error = defaultdict(list)
    for report in reports:
        by_error[report.error_key].append(report)

    surges = []
    for key, its_reports in by_error.items():
        new = [report for report in its_reports if report.opened_at > now - RECENT]
        # Each report with no known reporter counts as one more person.
        reporters = len({report.reporter or report.number for report in new})
        before = len(its_reports) - len(new)
        # `before / weeks` is the usual number of reports in a week, which is as long as RECENT.
        if reporters >= max(_FEWEST_REPORTERS, _TIMES_THE_USUAL * before / weeks):
            numbers = tuple(report.number for report in new)
            versions = _counted(report.versions_in_thread or report.versions or {} for report in new)
            surges.append(Surge(key, new[0].error, numbers, reporters, before, weeks, versions))
    return sorted(surges, key=lambda surge: -surge.reporters)


def _counted(reports: Iterable[Mapping[str, str]]) -> dict[str, Sequence[tuple[str, int]]]:
    """How many reports state each version, of the packages that the most of them name."""
    stated: defaultdict[str, list[Version | str]] = defaultdict(list)
    for versions in reports:
        for package, version in versions.items():
            stated[package].append(_release(version))
    named = sorted(stated, key=lambda package: -len(stated[package]))
    return {package: _commonest(stated[package]) for package in named[:_MOST_PACKAGES]}


def _release(version: str) -> Version | str:
    """Equal for `2.1`, `v2.1.0` and `2.1.0+cu118`."""
    try:
        return Version(Version(version).public)
    except InvalidVersion:
        return version.lower()


def _commonest(releases: list[Version | str]) -> list[tuple[str, int]]:
    # Of equal keys a Counter keeps the first, which is then the fullest spelling.
    fullest_first = sorted(releases, key=lambda release: -len(str(release)))
    return [(str(release), count) for release, count in Counter(fullest_first).most_common()]
