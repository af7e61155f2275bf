"""The report as Markdown that is safe to paste into an issue.

Users' text goes in code spans: escaping would not do, since GitHub finds mentions in the rendered text.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from tracetriage.offline.reports.summary import MOST_RECURRING, NO_REPLAY, Entry, Offer, Replay, ReportPart, Summary
from tracetriage.text.quoting import fenced
from tracetriage.text.wording import counted, share

_MOST_EXAMPLES = 5
_MOST_SAMPLES = 3
_BACKTICK_RUN = re.compile(r"`{3,}")


def render(entries: Sequence[Entry], subject: str, replay: Replay = NO_REPLAY) -> Iterator[str]:
    summary = Summary(entries)
    yield f"# Crash reports in {_code(subject)}\n\n"
    if replay.caveat:
        yield f"**{replay.caveat}**\n\n"
    if summary.span:
        yield "Issues opened from {} to {}.\n\n".format(*summary.span)
    totals = summary.issues, len(summary.crashes), summary.labelled, summary.commented
    yield from _table(["Issues:", "Crash reports:", "Get a label:", "Get a comment:"], [[f"{n:,}" for n in totals]])
    shares = [one for one in summary.shares if one.entries]
    yield "\n" + "".join(f"- {one.title}: {len(one.entries):,}\n" for one in shares)
    if replay.offers and entries:
        yield f"\n## What it can do here\n\n{replay.extent}\n"
        for offer in replay.offers:
            yield from _offer(offer, entries, summary)
        if replay.switches:
            yield f"\n### Switching them on\n\nIn `.github/tracetriage.yml`:\n\n{fenced(replay.switches)}\n"
    if summary.failures:
        yield from _failures(summary)
    if summary.recurring:
        yield from _recurring(summary)
    if shares:
        yield "\n## Every issue\n"
    for one in shares:
        yield from _issues(one, summary)


def _offer(offer: Offer, entries: Sequence[Entry], summary: Summary) -> Iterator[str]:
    yield f"\n### {offer.title}: {counted(len(offer.additions), 'issue')} ({'on' if offer.is_on else 'off'})\n\n"
    needs = "It needs the App." if offer.needs_the_app else ""
    yield " ".join(filter(None, (offer.description, needs, offer.remark))) + "\n\n"
    for entry, addition in offer.samples(entries, _MOST_SAMPLES):
        yield f"- {_link(entry, summary)} {_code(entry.title)}: {_code(addition.reason.replace('`', ''))}\n"
    if offer.labels:
        yield "\n"
        rows = (
            [_code(one.label), f"{one.examples:,}", share(one.precision), share(one.recall), one.use]
            for one in offer.labels
        )
        yield from _table(["Label", "Examples:", "Precision:", "Recall:", "Used"], rows)


def _failures(summary: Summary) -> Iterator[str]:
    yield "\n## Known failures\n\n"
    rows = (
        [_code(group.latest.known_as or ""), *(f"{n:,}" for n in (len(group), group.open, len(group.commented)))]
        for group in summary.failures
    )
    yield from _table(["Failure", "Issues:", "Open:", "Comments:"], rows)


def _recurring(summary: Summary) -> Iterator[str]:
    yield "\n## Recurring unknown crashes\n\n"
    if len(summary.recurring) > MOST_RECURRING:
        rest = summary.recurring[MOST_RECURRING:]
        yield f"The {MOST_RECURRING} most frequent of {counted(len(summary.recurring), 'error')}. "
        yield f"The others have {counted(sum(map(len, rest)), 'issue')}, which are listed below too.\n\n"
    rows = (
        [
            _code(group.usual_error),
            _code(group.place),
            f"{len(group):,}",
            ", ".join(filter(None, (_link(entry, summary) for entry in group.entries[:_MOST_EXAMPLES]))),
        ]
        for group in summary.recurring[:MOST_RECURRING]
    )
    yield from _table(["Error", "Raised in", "Issues:", "Latest"], rows)


def _issues(part: ReportPart, summary: Summary) -> Iterator[str]:
    yield f"\n### {part.title} ({len(part.entries):,})\n\n"
    columns: dict[str, Callable[[Entry], str]] = {
        "Issue": lambda entry: _link(entry, summary),
        "Title": lambda entry: _code(entry.title),
        "Error": lambda entry: _code(entry.error or entry.evidence),
        "Label": lambda entry: " ".join(_code(label.name) for label in entry.labels),
        "Comment": lambda entry: "yes" if entry.comment else "",
        "Change": lambda entry: _code(entry.change.replace("`", "")),
    }
    shown = {name: cell for name, cell in columns.items() if name == "Issue" or any(map(cell, part.entries))}
    yield from _table(list(shown), ([cell(entry) for cell in shown.values()] for entry in part.entries))


def _table(columns: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    """A column whose name ends in a colon holds numbers."""
    yield _row(name.removesuffix(":") for name in columns)
    yield _row("--:" if name.endswith(":") else "---" for name in columns)
    yield from map(_row, rows)


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |\n"


def _link(entry: Entry, summary: Summary) -> str:
    name = _code(summary.reference(entry))
    # A link through this host leaves no "mentioned this issue" on the issue.
    address = entry.url.replace("https://github.com/", "https://redirect.github.com/", 1)
    return f"[{name or 'link'}]({address})" if address else name


def _code(text: str) -> str:
    """The text on one line in a code span. Runs of backticks are cut to two, so that they cannot close it."""
    text = _BACKTICK_RUN.sub("``", " ".join(text.split()))
    if not text:
        return ""
    return f"``` {text} ```" if "`" in text else f"`{text}`"
