"""The report as one HTML page, which fetches nothing. Its one script is the search, and it reads without that."""

import hashlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from tracetriage.offline.reports.preview import comment_html, ink_on, with_code
from tracetriage.offline.reports.summary import NO_REPLAY, Entry, Replay, Summary
from tracetriage.offline.reports.timeline import Timeline, day_label, grid_lines
from tracetriage.text.wording import counted, share

_NAMED_IN_CHART = 5

_TEMPLATES = Environment(
    loader=PackageLoader("tracetriage.offline.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "comment_html": lru_cache(maxsize=256)(comment_html),
    "counted": counted,
    "day": day_label,
    "ink": ink_on,
    "number": "{:,}".format,
    "percent": "{:.2%}".format,
    "share": share,
    "with_code": with_code,
}


@dataclass(frozen=True)
class Chart:
    """Stacked bars: a series for each of the commonest failures, and one for the rest."""

    timeline: Timeline
    series: dict[str, list[int]]

    @property
    def totals(self) -> list[int]:
        return list(map(sum, zip(*self.series.values(), strict=True)))

    @property
    def grid(self) -> range:
        return grid_lines(max(self.totals))


def render(entries: Sequence[Entry], subject: str, replay: Replay = NO_REPLAY) -> Iterator[str]:
    summary = Summary(entries)
    offered = defaultdict(list)  # By the entry's `id`, since entries may be equal.
    labels = {label for entry in entries for label in entry.labels}
    for offer in replay.offers:
        for position, addition in offer.additions.items():
            offered[id(entries[position])].append((offer, addition))
            labels.update(addition.labels)
    return standalone_page(
        "page.html",
        style=rendered("page.css", label_colours=sorted({label.colour for label in labels})),
        script=rendered("search.js"),
        subject=subject,
        entries=entries,
        summary=summary,
        replay=replay,
        offered_to=lambda entry: offered.get(id(entry), ()),
        chart=_chart(summary),
    )


def rendered(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def standalone_page(template: str, style: str, script: str, **values: object) -> Iterator[str]:
    """A page whose policy allows this style and this script, and nothing else."""
    policy = f"default-src 'none'; style-src {policy_hash(style)}; script-src {policy_hash(script)}"
    return _TEMPLATES.get_template(template).generate(values, style=style, script=script, policy=policy)


def policy_hash(text: str) -> str:
    """How a content security policy names one inline style or script."""
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _chart(summary: Summary) -> Chart | None:
    if not summary.span:
        return None
    timeline = Timeline(*summary.span)
    named = summary.failures[:_NAMED_IN_CHART]
    others = summary.failures[_NAMED_IN_CHART:]
    series = {group.latest.known_as or "": timeline.counts(group.entries) for group in named}
    if others:
        series[counted(len(others), "other")] = timeline.counts(entry for group in others for entry in group.entries)
    chart = Chart(timeline, series)
    return chart if any(chart.totals) else None
