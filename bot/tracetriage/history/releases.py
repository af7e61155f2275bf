"""Tell releases from other tags, and search them for the one that changed something."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tracetriage.config.libraries import VERSION
from tracetriage.history.source import Tag

_TRIED_AT_ONCE = 8  # Releases. They share a request, so this takes fewer than halving would.
_LATEST_BACKPORT = timedelta(days=365)  # After the newest series had its last release.
_TAG = re.compile(
    r"""
    (?P<prefix> [\w./@=-]{0,60}? )
    (?P<version> \d{1,8} (?:\.\d{1,8}){0,4} (?:[.-]?[a-z]{1,7}\.?\d{0,8})? )  # With `rc1` or `.post2`.
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_USUAL_PREFIX = re.compile(r"(?:release|rel|version)?-?[vr]?-?")


@dataclass(frozen=True)
class Release:
    version: Version
    name: str  # The version as its tag spells it.
    tag: Tag


def releases_among(
    tags: Iterable[Tag], forms: Sequence[str], names: Sequence[str], until: datetime | None
) -> list[Release]:
    """Those that existed at that moment, in order of version. Dates would put a backport after a later series.

    Without `forms`, a tag may open with one of the package's `names`, and with the usual `v` or `release-`.
    """
    by_version = {}
    for tag in tags:
        release = _release_from(tag, forms, names)
        if release and (until is None or tag.date <= until):
            by_version[release.version] = release
    releases = [by_version[version] for version in sorted(by_version)]
    # A mistyped tag, such as `v0.03` for `v0.0.3`, would be the latest for ever.
    while len(releases) > 1 and releases[-2].tag.date - releases[-1].tag.date > _LATEST_BACKPORT:
        releases.pop()
    return releases


def version_from(text: str | None) -> Version | None:
    try:
        return Version(text or "")
    except InvalidVersion:
        return None


def nearest(releases: Sequence[Release], test: Callable[[Sequence[Release]], list[bool]]) -> int | None:
    """The position of the first release that passes. Near ones are the likeliest, so the steps grow with distance."""
    count = len(releases)
    doubling = [2**step - 1 for step in range(count.bit_length())]
    for positions in (doubling, _spread(0, count)):
        passed = _first_passing(positions, releases, test)
        if passed is not None:
            break
    else:
        return None
    failed = max((position for position in positions if position < passed), default=-1)
    while passed - failed > 1:
        positions = _spread(failed + 1, passed)
        earlier = _first_passing(positions, releases, test)
        passed = passed if earlier is None else earlier
        failed = max((position for position in positions if position < passed), default=failed)
    return passed


def _first_passing(
    positions: Sequence[int], releases: Sequence[Release], test: Callable[[Sequence[Release]], list[bool]]
) -> int | None:
    outcomes = test([releases[position] for position in positions])
    return positions[outcomes.index(True)] if True in outcomes else None


def _spread(start: int, stop: int) -> list[int]:
    """Evenly spaced positions, which end with the last."""
    count = min(_TRIED_AT_ONCE, stop - start)
    return [start + (stop - start) * step // count - 1 for step in range(1, count + 1)]


def _release_from(tag: Tag, forms: Sequence[str], names: Sequence[str]) -> Release | None:
    found = _TAG.fullmatch(tag.name)
    version = version_from(found["version"]) if found else None
    if not (found and version):
        return None
    if forms:
        is_a_release = found["prefix"] + VERSION in forms
    else:
        prefix = str(canonicalize_name(re.sub("[/@=]", "-", found["prefix"])))
        rests = [prefix.removeprefix(canonicalize_name(name)).lstrip("-") for name in ("", *names)]
        is_a_release = any(map(_USUAL_PREFIX.fullmatch, rests))
    return Release(version, found["version"], tag) if is_a_release else None
