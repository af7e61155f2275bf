"""`tracetriage retriage`"""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tracetriage.cli.options import ConfigFile, Repo, Yes, replayed
from tracetriage.cli.output import Meter, confirm, note, out, plain, say, table
from tracetriage.config.settings import GITHUBS_LIMITS, Settings, WriteLimits, read_settings
from tracetriage.errors import TriageError
from tracetriage.issue import Issue
from tracetriage.overview.summary import NO_REPLAY, Entry, entry_for
from tracetriage.overview.writing import check_destination, shows_replay, write_report
from tracetriage.respond.plan import AddLabel, Plan
from tracetriage.rulebook import rulebook_at
from tracetriage.service.bulk.retrying import PassedOver, Retrier
from tracetriage.service.bulk.selection import Selection, read_numbers
from tracetriage.wording import counted, duration

if TYPE_CHECKING:
    from tracetriage.service.bulk.retriage import Retriage
    from tracetriage.service.planning import Outcome

_LONGEST_TITLE = 60


@dataclass
class Cost:
    reads: int = 0
    writes: int = 0
    labels: frozenset[str] = frozenset()

    def add(self, issue: Issue, plan: Plan) -> None:
        added = {write.label.name for write in plan.writes if isinstance(write, AddLabel)}
        new = len(added - self.labels)  # Each is looked up, and may have to be created.
        # The issue, its label events and its author's role; then its comments and their writers' roles.
        self.reads += 3 + bool(issue.comment_count) + issue.comment_count + new
        self.writes += len(plan.writes) + new
        self.labels |= added


class State(StrEnum):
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
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report: .html, .md or .csv.")] = None,
    config: ConfigFile = None,
    state: Annotated[State, _filter(help="Open issues, closed ones, or all.")] = State.OPEN,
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
    from tracetriage.service.bulk.retriage import Retriage
    from tracetriage.service.configuration import rulebook_of
    from tracetriage.store.database import database_exists, database_in_memory, open_database
    from tracetriage.store.paces import StoredPaces
    from tracetriage.store.repositories import Repositories
    from tracetriage.tracker.app import open_tracker

    days = since and since.date(), until and until.date()
    numbers = tuple(span for text in number or () for span in read_numbers(text))
    selection = Selection(state.value, *days, tuple(label or ()), numbers, tuple(signature or ()), limit)
    if report:
        check_destination(report)
    settings, meter = _leaving_a_reserve(read_settings(os.environ)), Meter()
    patience, url = Retrier(meter.wait), settings.database_url
    database = open_database(url) if apply or database_exists(url) else database_in_memory()
    tracker = patience(lambda: open_tracker(settings, repo, paces=StoredPaces(database)))
    rulebook = rulebook_at(config) if config else patience(lambda: rulebook_of(tracker))
    work = Retriage(tracker, rulebook, Repositories(database, settings.github_url), selection, comment, patience, redo)

    if apply:
        work.check_that_we_may_write()
    if (mode := rulebook.config.options.mode) in ("shadow", "off") or (mode == "label" and comment):
        say(f"The repository's mode is `{mode}`, which holds here too. --config FILE tries another.", "yellow")

    tally = _Tally(tracker.repo, meter, keeps_entries=report is not None)
    tally.forecast(work, exact)
    tally.show_forecast(
        settings.write_limits if settings.write_limits.windows else GITHUBS_LIMITS, exact or bool(limit)
    )
    replay = replayed(list(tally.issues.values()), rulebook) if report and shows_replay(report) else NO_REPLAY
    if report:
        write_report(report, tally.entries.values(), tracker.repo, replay)
    if apply and (tally.changes or work.run_id):
        if tally.changes and not yes:
            confirm(f"Write to {counted(len(tally.changes), 'issue')} of {tracker.repo} as {tracker.me.login}?")
        tally.apply(work)
        if report:
            write_report(report, tally.entries.values(), tracker.repo, replay)
    elif not apply:
        say(f"This was a dry run of {counted(tracker.api.calls, 'API call')}. Add --apply to make the changes.")
    if tally.work_remains:
        raise typer.Exit(1)


def _leaving_a_reserve(settings: Settings) -> Settings:
    """As the App, a run shares its writes with the server, and new issues must not wait an hour for old ones."""
    from tracetriage.tracker.pacing import RESERVE

    return replace(settings, write_limits=settings.write_limits.leaving(RESERVE)) if settings.app else settings


@dataclass
class _Tally:
    repo: str
    meter: Meter
    keeps_entries: bool
    seen: int = 0
    undone: int = 0
    changes: dict[int, tuple[str, Plan]] = field(default_factory=dict)
    cost: Cost = field(default_factory=Cost)
    entries: dict[int | None, Entry] = field(default_factory=dict)
    issues: dict[int | None, Issue] = field(default_factory=dict)  # One for each entry.
    work_remains: bool = False

    def forecast(self, work: Retriage, exact: bool) -> None:
        with self.meter(f"Reading {self.repo}"):
            for result in work.forecast(exact):
                self.seen += 1
                if not isinstance(result, PassedOver):
                    self.undone += any((one.kind, one.name) == ("rule", "undone") for one in result.plan.causes)
                if outcome := self._changed(result):
                    self.changes[outcome.issue.number or 0] = _short(outcome.issue.title), outcome.plan
                    self.cost.add(outcome.issue, outcome.plan)

    def show_forecast(self, limits: WriteLimits, exact: bool) -> None:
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
        if not exact:
            say("That is from titles and bodies. An issue's thread is read before its write, and may rule it out.")
        reads, writes, wait = self.cost.reads, self.cost.writes, limits.seconds_for(self.cost.writes)
        say(
            f"Applying takes up to {counted(reads + writes, 'API call')}, {writes:,} of them writes. "
            f"GitHub's limits ({limits}) make that {f'about {duration(wait)}' if wait else 'less than a minute'}."
        )

    def apply(self, work: Retriage) -> None:
        if work.run_id:
            say(f"Carrying on run {work.run_id}.")
        try:
            with self.meter(f"Writing to {self.repo}", len(self.changes)):
                changed = sum(bool(self._changed(result)) for result in work.apply(self.changes))
        except (KeyboardInterrupt, TriageError):
            say(f"Run {work.run_id} is unfinished. The same command carries on; `tracetriage undo` takes it back.")
            raise
        hint = f" `tracetriage undo {work.run_id}` takes this run back." if changed else ""
        say(f"Changed {counted(changed, 'issue')}.{hint}")

    def _changed(self, result: Outcome | PassedOver) -> Outcome | None:
        self.meter.advance()
        if isinstance(result, PassedOver):
            note(f"passed over {self.repo}#{result.number}: {result.reason}")
            self.work_remains |= result.remains
            return None
        if self.keeps_entries:
            change = str(result.plan) if result.plan.writes or result.answer.label or result.answer.comment else ""
            self.entries[result.issue.number] = entry_for(result.issue, result.diagnosis, result.answer, change)
            self.issues[result.issue.number] = result.issue
        return result if result.plan.writes else None


def _short(title: str) -> str:
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"
