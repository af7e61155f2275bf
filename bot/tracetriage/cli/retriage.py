"""`tracetriage retriage`"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.options import ConfigFile, Repo, Yes
from tracetriage.cli.output import Meter, complain, confirm, note, out, plain, say, table
from tracetriage.cli.reporting import ReportFile
from tracetriage.config.settings import GITHUBS_LIMITS, RESERVE, Settings, WriteLimits
from tracetriage.errors import TriageError
from tracetriage.github.bulk_retries import PassedOver
from tracetriage.issues.history import Cause
from tracetriage.issues.issue import Issue
from tracetriage.live.selection import Selection, read_numbers
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.summary import Entry, entry_for
from tracetriage.offline.walk import Walk
from tracetriage.respond.plan import AddLabel, Plan
from tracetriage.respond.planning import Outcome
from tracetriage.text.wording import counted, duration

if TYPE_CHECKING:
    from tracetriage.live.retriage import Retriage


_LONGEST_TITLE = 60
_READS_OF_AN_ISSUE = 3  # The issue, its label events and its author's role.


class IssueState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    ALL = "all"


def _filter(*names: str, help: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Filters", **more)


_DAY: dict[str, Any] = {"formats": ["%Y-%m-%d"], "metavar": "YYYY-MM-DD"}


def retriage(
    repo: Repo,
    apply: Annotated[bool, typer.Option("--apply", help="Make the changes.")] = False,
    comment: Annotated[bool, typer.Option("--comment", help="Comment too, which notifies people.")] = False,
    yes: Yes = False,
    exact: Annotated[bool, typer.Option("--exact", help="Read the threads of issues that would change.")] = False,
    report_path: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write a report: .html, .md or .csv.")
    ] = None,
    config: ConfigFile = None,
    state: Annotated[IssueState, _filter(help="Open issues, closed ones, or all.")] = IssueState.OPEN,
    since: Annotated[datetime | None, _filter(help="Opened on this day or later.", **_DAY)] = None,
    until: Annotated[datetime | None, _filter(help="Opened on this day or earlier.", **_DAY)] = None,
    label: Annotated[
        list[str] | None, _filter(metavar="NAME", help="With this label. Repeat it to ask for several.")
    ] = None,
    number: Annotated[
        list[str] | None, _filter("--number", "--numbers", metavar="N", help="Such as 7,12,100-200.")
    ] = None,
    signature: Annotated[list[str] | None, _filter(metavar="ID", help="With this verdict. May be repeated.")] = None,
    limit: Annotated[int | None, _filter(min=1, help="Change at most this many issues, the oldest first.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Write again what `undo` took back.")] = False,
) -> None:
    """Triage a repository's existing issues. A dry run unless --apply; labels only unless --comment."""
    from tracetriage.live.retriage import Retriage

    selection = Selection(
        state=state.value,
        since=since.date() if since else None,
        until=until.date() if until else None,
        labels=tuple(label or ()),
        numbers=read_numbers(",".join(number)) if number else (),
        signatures=tuple(signature or ()),
        limit=limit,
    )
    report = ReportFile(report_path) if report_path else None
    context = Context()
    context.settings = _leaving_a_reserve(context.settings)
    repositories = context.repositories_for_a_run(will_write=apply)
    tracker = context.tracker(repo, writing_for=repositories)
    rulebook = context.rulebook(tracker, config)
    work = Retriage(tracker, rulebook, repositories, selection, comment, context.retrier, redo)
    if apply:
        work.check_that_we_may_write()
    mode = rulebook.config.options.mode
    if mode in ("shadow", "off") or (mode == "label" and comment):
        say(f"The repository's mode is `{mode}`, which holds here too. --config FILE tries another.", "yellow")

    progress = _Progress(tracker.repo, context.meter, report)
    forecast = progress.forecast(work, exact)
    limits = context.settings.write_limits
    forecast.show(limits if limits.windows else GITHUBS_LIMITS, is_exact=exact or bool(limit))
    if report:
        report.replay(Walk(rulebook), Runner(complain))
        report.write(tracker.repo)

    if not apply:
        say(f"This was a dry run of {counted(tracker.api.calls, 'API call')}. Add --apply to make the changes.")
    elif forecast.changes or work.run_id:
        if forecast.changes and not yes:
            confirm(f"Write to {counted(len(forecast.changes), 'issue')} of {tracker.repo} as {tracker.me.login}?")
        progress.apply(work, list(forecast.changes))
        if report:
            report.write(tracker.repo)
    if progress.work_remains:
        raise typer.Exit(1)


def _leaving_a_reserve(settings: Settings) -> Settings:
    """As the App, a run shares its writes with the server, and new issues must not wait an hour for old ones."""
    return replace(settings, write_limits=settings.write_limits.leaving(RESERVE)) if settings.app else settings


@dataclass
class _Forecast:
    """What a run would change, and the most that this would cost."""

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

    def show(self, limits: WriteLimits, is_exact: bool) -> None:
        listing = table("Issue", "Title", "Change")
        for number, (title, plan) in self.changes.items():
            listing.add_row(f"#{number}", plain(title), plain("; ".join(map(str, plan.writes))))
        if self.changes:
            out.print(listing)
        say(f"{len(self.changes):,} of {counted(self.seen, 'issue')} would change.")
        if self.undone:
            say(f"On {counted(self.undone, 'issue')}, `undo` took our writes back. Add --redo to make them again.")
        if not self.changes:
            return
        if not is_exact:
            say("That is from titles and bodies. An issue's thread is read before its write, and may rule it out.")
        seconds = limits.seconds_for(self.writes)
        how_long = f"about {duration(seconds)}" if seconds else "less than a minute"
        say(
            f"Applying takes up to {counted(self.reads + self.writes, 'API call')}, {self.writes:,} of them writes. "
            f"GitHub's limits ({limits}) make that {how_long}."
        )


@dataclass
class _Progress:
    """Follows a run in the terminal, and in the report."""

    repo: str
    meter: Meter
    report: ReportFile | None
    work_remains: bool = False

    def forecast(self, work: Retriage, exact: bool) -> _Forecast:
        forecast = _Forecast()
        with self.meter(f"Reading {self.repo}"):
            for result in work.forecast(exact):
                self.meter.advance()
                forecast.seen += 1
                if isinstance(result, PassedOver):
                    self._pass_over(result)
                    continue
                forecast.add(result.issue, result.plan)
                if self.report:
                    self.report.add(result.issue, _entry_for(result))
        return forecast

    def apply(self, work: Retriage, numbers: list[int]) -> None:
        if work.run_id:
            say(f"Carrying on run {work.run_id}.")
        changed = 0
        try:
            with self.meter(f"Writing to {self.repo}", len(numbers)):
                for result in work.apply(numbers):
                    self.meter.advance()
                    if isinstance(result, PassedOver):
                        self._pass_over(result)
                        continue
                    changed += bool(result.plan.writes)
                    if self.report:
                        self.report.update(_entry_for(result))
        except (KeyboardInterrupt, TriageError):
            say(f"Run {work.run_id} is unfinished. The same command carries on; `tracetriage undo` takes it back.")
            raise
        hint = f" `tracetriage undo {work.run_id}` takes this run back." if changed else ""
        say(f"Changed {counted(changed, 'issue')}.{hint}")

    def _pass_over(self, issue: PassedOver) -> None:
        note(f"passed over {self.repo}#{issue.number}: {issue.reason}")
        self.work_remains |= issue.remains


def _entry_for(outcome: Outcome) -> Entry:
    is_of_interest = outcome.plan.writes or outcome.answer.label or outcome.answer.comment
    change = str(outcome.plan) if is_of_interest else ""
    return entry_for(outcome.issue, outcome.diagnosis, outcome.answer, change)


def _short(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"
