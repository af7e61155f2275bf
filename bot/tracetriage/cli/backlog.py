"""`tracetriage backlog`"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tracetriage.backlog.findings import Finding, finding_in
from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import Worklist, worklist_of
from tracetriage.cli.context import Context, running
from tracetriage.cli.options import AsJson, ConfigFile, Yes
from tracetriage.cli.output import confirm, note, out, print_json, say, table
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError, TriageError
from tracetriage.github.bulk_retries import PassedOver
from tracetriage.issues.records import REPO_NAME
from tracetriage.offline.exports.files import is_export
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.worklist import check_destination, record_of, write_worklists
from tracetriage.text.wording import counted

if TYPE_CHECKING:
    from tracetriage.live.backlog import StatusLabelling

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
    exports = [source for source in sources if _names_an_export(source)]
    if exports and len(exports) < len(sources):
        raise InputError("name either exports or repositories, and not both")
    if exports and apply:
        raise InputError("--apply writes to a tracker, so it needs OWNER/REPO and not an export")
    if apply and as_json and not yes:
        raise InputError("--apply with --json cannot ask first; add --yes")
    if report:
        check_destination(report)

    trackers = None if exports else _Trackers(Context(), config, apply, yes, tell=note if as_json else say)
    show = _print_records if as_json else _show
    worklists = []
    with running(*exports) as runner:
        for worklist in trackers.worklists(sources, runner) if trackers else _of_exports(exports, config, runner):
            worklists.append(worklist)
            show(worklist)
        if report:
            write_worklists(report, worklists, _subject_of(worklists, sources))
        if not as_json:
            say(f"The whole list is in {report}." if report else "--report backlog.html writes the whole list.")
    if trackers and trackers.has_work_left:
        raise typer.Exit(1)


def _names_an_export(source: str) -> bool:
    """A repository's name can end in `.json` too, so `a/b.json` is a file only where there is a folder `a`."""
    return is_export(source) and (Path(source).parent.is_dir() or not REPO_NAME.fullmatch(source))


def _of_exports(exports: Sequence[str], config: Path | None, runner: Runner) -> list[Worklist]:
    read = partial(finding_in, rulebook=rulebook_at(config))
    issues = chain.from_iterable(map(runner.issues, exports))
    by_repo: defaultdict[str, list[Finding]] = defaultdict(list)
    # Most issues are closed and cost next to nothing, so copying them to other processes would be the larger part.
    for issue, finding in runner.map(read, issues, in_this_process=True):
        findings = by_repo[issue.repo]
        if finding:
            findings.append(finding)
    return [worklist_of(repo, findings) for repo, findings in by_repo.items()]


def _subject_of(worklists: Sequence[Worklist], sources: Sequence[str]) -> str:
    if len(worklists) > 1:
        return f"{len(worklists):,} repositories"
    return worklists[0].repo if worklists and worklists[0].repo else Path(sources[0]).name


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

    if closable:
        say("\nThe surest first:", "bold")
    for item in closable[:_MOST_SHOWN]:
        standing = item.standing
        say(f"#{item.number} {standing.status}, {standing.chance:.0%}: {_short(item.title, _LONGEST_TITLE)}")
        say(f"    {standing.evidence.reason}: {_short(standing.evidence.words, _LONGEST_WORDS)}", "dim")
    if closable[_MOST_SHOWN:]:
        say(f"and {len(closable) - _MOST_SHOWN:,} more")

    if worklist.fixed_later:
        say("\nFixed since it was reported:", "bold")
    for item in worklist.fixed_later[:_MOST_SHOWN]:
        say(f"#{item.number} {item.later_fix.claim if item.later_fix else ''}.")
    if worklist.groups:
        say("\nReported more than once:", "bold")
    for group in list(worklist.groups.values())[:_MOST_SHOWN]:
        say(f"#{group[0].number} and {len(group) - 1:,} more: {_short(group[0].error, _LONGEST_WORDS)}")
    say("")


def _short(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


@dataclass
class _Trackers:
    """The command's work on live repositories, one after the other."""

    context: Context
    config: Path | None
    apply: bool
    yes: bool
    tell: Callable[[str], None]
    has_work_left: bool = False

    def worklists(self, names: Sequence[str], runner: Runner) -> Iterator[Worklist]:
        """Each is yielded before its labels are written, so that the user sees it before being asked."""
        from tracetriage.live.backlog import StatusLabelling, read_worklist

        context = self.context
        repos = context.expand(names)
        repositories = context.repositories_for_a_run(will_write=True) if self.apply else None
        for repo in repos:
            with context.going_on_without(repo, among=repos):
                tracker = context.tracker(repo, writing_for=repositories)
                rulebook = context.rulebook(tracker, self.config)
                labelling = StatusLabelling(tracker, rulebook, repositories, context.retrier) if repositories else None
                with context.meter(f"Reading {tracker.repo}"):
                    worklist = read_worklist(tracker, rulebook, context.retrier, runner, context.meter.advance)
                yield worklist
                if labelling:
                    self._label(worklist, labelling, tracker.me.login)
        self.has_work_left |= bool(context.failed)

    def _label(self, worklist: Worklist, labelling: StatusLabelling, login: str) -> None:
        due = labelling.due(worklist)
        if not (due or labelling.run_id):
            self.tell(f"No status label of {worklist.repo} needs changing.")
            return
        if due and not self.yes:
            confirm(f"Label {counted(len(due), 'issue')} of {worklist.repo} as {login}?")
        meter = self.context.meter
        changed = 0
        try:
            with meter(f"Labelling {worklist.repo}", len(due)):
                for result in labelling.apply(due):
                    meter.advance()
                    if isinstance(result, PassedOver):
                        note(f"passed over {worklist.repo}#{result.number}: {result.reason}")
                        self.has_work_left |= result.remains
                        continue
                    number, plan = result
                    changed += bool(plan.writes)
                    for reason in plan.reasons:
                        note(f"passed over {worklist.repo}#{number}: {reason}")
        except (KeyboardInterrupt, TriageError):
            self.tell(f"Run {labelling.run_id} is unfinished. The same command carries on, and `undo` takes it back.")
            raise
        hint = f" `tracetriage undo {labelling.run_id}` takes this run back." if changed else ""
        self.tell(f"Changed {counted(changed, 'issue')}.{hint}")
