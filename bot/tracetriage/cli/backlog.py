"""`tracetriage backlog`"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from tracetriage.backlog.findings import Finding, OpenItem, finding_in
from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import Worklist, worklist_of
from tracetriage.cli.context import Context, running
from tracetriage.cli.options import AsJson, ConfigFile, Yes
from tracetriage.cli.output import confirm, note, out, print_json, say, table
from tracetriage.cli.trackers import how_to_go_on, repositories_named, what_changed
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError, TriageError
from tracetriage.github.bulk_retries import PassedOver
from tracetriage.issues.records import OWNERS_REPOS, REPO_NAME
from tracetriage.offline.exports.files import is_export
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.worklist import check_destination, record_of, write_worklists
from tracetriage.text.wording import counted

if TYPE_CHECKING:
    from tracetriage.live.backlog import StatusLabelling

_Row = TypeVar("_Row")

_MOST_SHOWN = 15
_LONGEST_TITLE = 70
_LONGEST_WORDS = 140


def backlog(
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE", help="OWNER/REPO, 'OWNER/*', or an export with comments.")
    ],
    as_json: AsJson = False,
    report: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Write the worklist: .html or .csv.")
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Label each open issue with its status.")] = False,
    yes: Yes = False,
    config: ConfigFile = None,
) -> None:
    """Tell which open issues could be closed, which wait for the reporter, and which nobody has answered."""
    exports = _exports_among(sources)
    if exports and apply:
        raise InputError("--apply writes to a tracker, so it needs OWNER/REPO and not an export")
    if apply and as_json and not yes:
        raise InputError("--apply with --json cannot ask first; add --yes")
    if report:
        check_destination(report)

    trackers = None if exports else _Trackers(Context(), config, apply, tell=note if as_json else say)
    show = _print_records if as_json else _show
    worklists = []
    with running(*exports) as runner:
        made = trackers.worklists(sources, runner) if trackers else _of_exports(exports, config, runner)
        for worklist in made:
            worklists.append(worklist)
            show(worklist)
        if not worklists and trackers:  # Each has failed, and an empty report would replace a good one.
            raise typer.Exit(1)
        if report:
            write_worklists(report, worklists, _subject_of(worklists, sources))
        if not as_json:
            say(f"The whole list is in {report}." if report else "--report backlog.html writes the whole list.")
        if trackers and apply:
            trackers.label(is_agreed=yes)
    if trackers and trackers.has_work_left:
        raise typer.Exit(1)


def _exports_among(sources: Sequence[str]) -> list[str]:
    exports = [source for source in sources if _names_an_export(source)]
    for source in sources:
        if not (source in exports or REPO_NAME.fullmatch(source) or OWNERS_REPOS.fullmatch(source)):
            raise InputError(f"expected OWNER/REPO, 'OWNER/*' or an export (.jsonl, .json or .csv), not {source!r}")
    if exports and len(exports) < len(sources):
        raise InputError("name either exports or repositories, and not both")
    return exports


def _names_an_export(source: str) -> bool:
    """A repository's name can end in `.json` too, so `a/b.json` is a file only where there is a folder `a`."""
    return is_export(source) and (Path(source).parent.is_dir() or not REPO_NAME.fullmatch(source))


def _of_exports(exports: Sequence[str], config: Path | None, runner: Runner) -> list[Worklist]:
    read = partial(finding_in, rulebook=rulebook_at(config))
    issues = chain.from_iterable(map(runner.issues, exports))
    by_repo: defaultdict[str, list[Finding]] = defaultdict(list)
    unread = 0
    # Most issues are closed and cost next to nothing, so copying them to other processes would be the larger part.
    for issue, finding in runner.map(read, issues, in_this_process=True):
        findings = by_repo[issue.repo]
        if finding:
            findings.append(finding)
        unread += issue.is_open and issue.has_unread_comments
    if unread:
        problem = f"the comments of {counted(unread, 'open issue')} are missing, so they can only be called `open`"
        runner.warn(f"{problem}; `tracetriage export` saves whole threads")
    return [worklist_of(repo, findings) for repo, findings in by_repo.items()]


def _subject_of(worklists: Sequence[Worklist], sources: Sequence[str]) -> str:
    names = [worklist.repo for worklist in worklists]
    return repositories_named(names) if any(names) else Path(sources[0]).name


def _print_records(worklist: Worklist) -> None:
    for item in worklist.items:
        print_json(record_of(item))


def _show(worklist: Worklist) -> None:
    closable = worklist.closable
    name = worklist.repo or "The export"
    say(f"{name} has {counted(len(worklist.items), 'open issue')}, and {len(closable):,} could be closed.", "bold")
    if not worklist.items:
        return
    counts = table("Status", "Issues", "Which means")
    counts.columns[1].justify = "right"
    for status in Status:
        counts.add_row(status, f"{worklist.counts[status]:,}", status.meaning)
    out.print(counts)

    _show_first("The surest first", closable, _show_standing)
    _show_first("Fixed since it was reported", worklist.fixed_later, _show_later_fix)
    _show_first("Reported more than once", list(worklist.groups.values()), _show_group)
    say("")


def _show_first(heading: str, rows: Sequence[_Row], show: Callable[[_Row], None]) -> None:
    if rows:
        say(f"\n{heading}:", "bold")
    for row in rows[:_MOST_SHOWN]:
        show(row)
    if len(rows) > _MOST_SHOWN:
        say(f"and {len(rows) - _MOST_SHOWN:,} more")


def _show_standing(item: OpenItem) -> None:
    standing = item.standing
    say(f"#{item.number} {standing.status}, {standing.chance:.0%}: {_short(item.title, _LONGEST_TITLE)}")
    say(f"    {standing.evidence.reason}: {_short(standing.evidence.words, _LONGEST_WORDS)}", "dim")


def _show_later_fix(item: OpenItem) -> None:
    if item.later_fix:
        say(f"#{item.number} {item.later_fix.claim}.")


def _show_group(group: Sequence[OpenItem]) -> None:
    say(f"#{group[0].number} and {len(group) - 1:,} more: {_short(group[0].error, _LONGEST_WORDS)}")


def _short(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


@dataclass
class _Labels:
    """The labels that one repository is due."""

    repo: str
    labelling: StatusLabelling
    due: list[OpenItem]
    changed: int = 0


@dataclass
class _Trackers:
    """The command's work on live repositories. All are read before any is labelled, so the user is asked once."""

    context: Context
    config: Path | None
    will_label: bool
    tell: Callable[[str], None]
    _repos: list[str] = field(default_factory=list)
    _labels: list[_Labels] = field(default_factory=list)
    _issues_remain: bool = False

    @property
    def has_work_left(self) -> bool:
        return self._issues_remain or bool(self.context.failed)

    def worklists(self, names: Sequence[str], runner: Runner) -> Iterator[Worklist]:
        from tracetriage.live.backlog import StatusLabelling, read_worklist

        context = self.context
        self._repos = context.expand(names)
        repositories = context.repositories_for_a_run(will_write=True) if self.will_label else None
        seen = set()
        for repo in self._repos:
            with context.going_on_without(repo, among=self._repos):
                tracker = context.tracker(repo, writing_for=repositories)
                if tracker.repo in seen:  # It was also given under a former name.
                    continue
                seen.add(tracker.repo)
                rulebook = context.rulebook(tracker, self.config)
                # This comes first, since it refuses a repository that cannot be written to.
                labelling = StatusLabelling(tracker, rulebook, repositories, context.retrier) if repositories else None
                with context.meter(f"Reading {tracker.repo}"):
                    worklist = read_worklist(tracker, rulebook, context.retrier, runner, context.meter.advance)
                if labelling:
                    self._labels.append(_Labels(tracker.repo, labelling, labelling.due(worklist)))
                yield worklist

    def label(self, is_agreed: bool) -> None:
        unfinished = [labels for labels in self._labels if labels.due or labels.labelling.run_id]
        if not unfinished:
            self.tell("No status label needs changing.")
            return
        changing = [labels for labels in unfinished if labels.due]
        if changing and not is_agreed:
            issues = counted(sum(len(labels.due) for labels in changing), "issue")
            where = repositories_named([labels.repo for labels in changing])
            confirm(f"Label {issues} of {where} as {changing[0].labelling.login}?")
        for labels in unfinished:
            with self.context.going_on_without(labels.repo, among=self._repos):
                self._write(labels)
        run_ids = [labels.labelling.run_id for labels in unfinished if labels.changed]
        self.tell(what_changed(sum(labels.changed for labels in unfinished), run_ids))

    def _write(self, labels: _Labels) -> None:
        meter = self.context.meter
        try:
            with meter(f"Labelling {labels.repo}", len(labels.due)):
                for result in labels.labelling.apply(labels.due):
                    meter.advance()
                    if isinstance(result, PassedOver):
                        note(f"passed over {labels.repo}#{result.number}: {result.reason}")
                        self._issues_remain |= result.remains
                        continue
                    number, plan = result
                    labels.changed += bool(plan.writes)
                    for reason in plan.reasons:
                        note(f"passed over {labels.repo}#{number}: {reason}")
        except (KeyboardInterrupt, TriageError):
            self.tell(how_to_go_on(labels.labelling.run_id))
            raise
