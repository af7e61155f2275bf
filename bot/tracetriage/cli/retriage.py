"""`tracetriage retriage`"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.forecast import Forecast, show_forecasts
from tracetriage.cli.options import ConfigFile, Yes
from tracetriage.cli.output import complain, confirm, note, say
from tracetriage.cli.reporting import ReportFile
from tracetriage.cli.trackers import how_to_go_on, repositories_named, what_changed
from tracetriage.config.settings import GITHUBS_LIMITS, RESERVE, Settings
from tracetriage.diagnose.rulebook import Rulebook, rulebook_at
from tracetriage.errors import InputError, TriageError
from tracetriage.github.bulk_retries import PassedOver
from tracetriage.live.selection import Selection, read_numbers
from tracetriage.offline.clones import NO_CLONES
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.summary import Entry, entry_for
from tracetriage.offline.walk import Walk
from tracetriage.respond.planning import Outcome
from tracetriage.text.wording import counted

if TYPE_CHECKING:
    from tracetriage.github.tracker import GitHubTracker
    from tracetriage.live.retriage import Retriage


class IssueState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    ALL = "all"


def _filter(*names: str, help: str, **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Filters", **more)


_DAY: dict[str, Any] = {"formats": ["%Y-%m-%d"], "metavar": "YYYY-MM-DD"}


def retriage(
    names: Annotated[
        list[str], typer.Argument(metavar="OWNER/REPO", help="One or several, or 'OWNER/*' for all of an owner's.")
    ],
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
    limit: Annotated[int | None, _filter(min=1, help="Change at most this many issues in all, oldest first.")] = None,
    redo: Annotated[bool, typer.Option("--redo", help="Write again what `undo` took back.")] = False,
) -> None:
    """Triage existing issues. A dry run unless --apply; labels only unless --comment."""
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
    repos = context.expand(names)
    if selection.numbers and len(repos) > 1:
        raise InputError("--number needs a single repository, since each numbers its own issues")
    repositories = context.repositories_for_a_run(will_write=apply)
    batch = _Batch(context, repos, report)
    for repo in repos:
        if limit and batch.changing >= limit:
            break
        with context.going_on_without(repo, repos):
            tracker = context.tracker(repo, writing_for=repositories)
            rulebook = context.rulebook(tracker, config)
            work = Retriage(tracker, rulebook, repositories, selection, comment, context.retrier, redo)
            if apply:
                work.check_that_we_may_write()
            _warn_of_the_mode(tracker.repo, rulebook.config.options.mode, comment)
            batch.forecast(_Part(tracker, rulebook, work), exact)
    if not batch.parts:
        raise typer.Exit(1)

    limits = context.settings.write_limits
    show_forecasts(batch.forecasts, limits if limits.windows else GITHUBS_LIMITS, is_exact=exact or bool(limit))
    if report:
        # A replay has one configuration. For several repositories that is the one given, or else the defaults.
        rulebook = batch.parts[0].rulebook if len(repos) == 1 else rulebook_at(config)
        report.replay(Walk(rulebook, clones=NO_CLONES.with_checkout(Path.cwd())), Runner(complain))
        report.write(batch.subject)
    if apply:
        batch.apply(yes)
    else:
        calls = sum(part.tracker.api.calls for part in batch.parts)
        say(f"This was a dry run of {counted(calls, 'API call')}. Add --apply to make the changes.")
    if batch.work_remains or context.failed:
        raise typer.Exit(1)


def _warn_of_the_mode(repo: str, mode: str, comment: bool) -> None:
    if mode in ("shadow", "off") or (mode == "label" and comment):
        say(f"{repo}: the repository's mode is `{mode}`, which holds here too. --config FILE tries another.", "yellow")


def _leaving_a_reserve(settings: Settings) -> Settings:
    """As the App, a run shares its writes with the server, and new issues must not wait an hour for old ones."""
    return replace(settings, write_limits=settings.write_limits.leaving(RESERVE)) if settings.app else settings


@dataclass
class _Part:
    """The work on one repository, which is a run of its own."""

    tracker: GitHubTracker
    rulebook: Rulebook
    work: Retriage
    forecast: Forecast = field(default_factory=Forecast)
    rows: dict[int | None, int] = field(default_factory=dict)  # By an issue's number, its place in the report.
    changed: int = 0


@dataclass
class _Batch:
    """Follows the work on all the repositories in the terminal, and in the report."""

    context: Context
    repos: list[str]
    report: ReportFile | None
    parts: list[_Part] = field(default_factory=list)  # Those that were read to the end.
    work_remains: bool = False

    @property
    def changing(self) -> int:
        return sum(len(part.work.changing) for part in self.parts)

    @property
    def forecasts(self) -> dict[str, Forecast]:
        return {part.tracker.repo: part.forecast for part in self.parts}

    @property
    def subject(self) -> str:
        return _named(self.parts)

    def forecast(self, part: _Part, exact: bool) -> None:
        if part.tracker.repo in self.forecasts:  # It was also given under a former name.
            return
        meter = self.context.meter
        with meter(f"Reading {part.tracker.repo}"):
            for result in part.work.forecast(exact, elsewhere=self.changing):
                meter.advance()
                part.forecast.seen += 1
                if isinstance(result, PassedOver):
                    self._pass_over(part, result)
                    continue
                part.forecast.add(result.issue, result.plan)
                if self.report:
                    part.rows[result.issue.number] = len(self.report.entries)
                    self.report.add(result.issue, _entry_for(result))
        self.parts.append(part)

    def apply(self, is_agreed: bool) -> None:
        """Ask once, and then write. No run is finished before all have had their turn, so the limit outlasts a kill."""
        changing = [part for part in self.parts if part.forecast.changes]
        if changing and not is_agreed:
            issues = counted(sum(len(part.forecast.changes) for part in changing), "issue")
            confirm(f"Write to {issues} of {_named(changing)} as {changing[0].tracker.me.login}?")
        due = [part for part in self.parts if part.forecast.changes or part.work.run_id]
        if not due:
            return
        for part in due:
            if part.work.run_id:
                say(f"Carrying on run {part.work.run_id}.")
            part.work.begin()
        complete = []
        for part in due:
            with self.context.going_on_without(part.tracker.repo, self.repos):
                if self._write(part):
                    complete.append(part)
        for part in complete:
            part.work.finish()
        say(what_changed(sum(part.changed for part in due), [part.work.run_id for part in due if part.changed]))
        if self.report:
            self.report.write(self.subject)

    def _write(self, part: _Part) -> bool:
        """Returns whether nothing is left to try again."""
        meter = self.context.meter
        is_complete = True
        try:
            with meter(f"Writing to {part.tracker.repo}", len(part.forecast.changes)):
                for result in part.work.apply(part.forecast.changes):
                    meter.advance()
                    if isinstance(result, PassedOver):
                        self._pass_over(part, result)
                        is_complete &= not result.remains
                        continue
                    part.changed += bool(result.plan.writes)
                    if self.report:
                        self.report.entries[part.rows[result.issue.number]] = _entry_for(result)
        except (KeyboardInterrupt, TriageError):
            say(how_to_go_on(part.work.run_id))
            raise
        return is_complete

    def _pass_over(self, part: _Part, issue: PassedOver) -> None:
        note(f"passed over {part.tracker.repo}#{issue.number}: {issue.reason}")
        self.work_remains |= issue.remains


def _named(parts: list[_Part]) -> str:
    return repositories_named([part.tracker.repo for part in parts])


def _entry_for(outcome: Outcome) -> Entry:
    is_of_interest = outcome.plan.writes or outcome.answer.label or outcome.answer.comment
    change = str(outcome.plan) if is_of_interest else ""
    return entry_for(outcome.issue, outcome.diagnosis, outcome.answer, change)
