"""What `retriage` would change, and the most that this would cost."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tracetriage.cli.output import out, plain, say, table
from tracetriage.config.settings import WriteLimits
from tracetriage.issues.history import Cause
from tracetriage.issues.issue import Issue
from tracetriage.respond.plan import AddLabel, Plan
from tracetriage.text.wording import counted, duration

_LONGEST_TITLE = 60
_READS_OF_AN_ISSUE = 3  # The issue, its label events and its author's role.


@dataclass
class Forecast:
    """Of one repository."""

    seen: int = 0
    undone: int = 0
    changes: dict[int, tuple[str, Plan]] = field(default_factory=dict)  # By number: the title and the plan.
    reads: int = 0
    writes: int = 0
    labels: set[str] = field(default_factory=set)

    def add(self, issue: Issue, plan: Plan) -> None:
        self.undone += any(cause.kind is Cause.Kind.RULE and cause.name == "undone" for cause in plan.causes)
        if not plan.writes:
            return
        self.changes[issue.number or 0] = _short(issue.title), plan
        # Each new label is looked up, and may have to be created.
        new_labels = {write.label.name for write in plan.writes if isinstance(write, AddLabel)} - self.labels
        self.labels |= new_labels
        self.writes += len(plan.writes) + len(new_labels)
        self.reads += _READS_OF_AN_ISSUE + len(new_labels)
        if issue.comment_count:
            self.reads += 1 + issue.comment_count  # The thread, and each writer's role.


def show_forecasts(forecasts: Mapping[str, Forecast], limits: WriteLimits, is_exact: bool) -> None:
    """Each repository's changes, and then the cost of them all."""
    for repo, forecast in forecasts.items():
        _show_changes(repo, forecast)
    undone = sum(forecast.undone for forecast in forecasts.values())
    if undone:
        say(f"On {counted(undone, 'issue')}, `undo` took our writes back. Add --redo to make them again.")
    reads = sum(forecast.reads for forecast in forecasts.values())
    writes = sum(forecast.writes for forecast in forecasts.values())
    if not writes:
        return
    if not is_exact:
        say("That is from titles and bodies. An issue's thread is read before its write, and may rule it out.")
    seconds = limits.seconds_for(writes)
    how_long = f"about {duration(seconds)}" if seconds else "less than a minute"
    say(
        f"Applying takes up to {counted(reads + writes, 'API call')}, {writes:,} of them writes. "
        f"GitHub's limits ({limits}) make that {how_long}."
    )


def _show_changes(repo: str, forecast: Forecast) -> None:
    say(f"{repo}: {len(forecast.changes):,} of {counted(forecast.seen, 'issue')} would change.")
    listing = table("Issue", "Title", "Change")
    for number, (title, plan) in forecast.changes.items():
        listing.add_row(f"#{number}", plain(title), plain("; ".join(map(str, plan.writes))))
    if forecast.changes:
        out.print(listing)


def _short(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"
