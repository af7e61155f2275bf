"""`tracetriage export`, `undo` and `runs`, and the words in which other commands tell of their runs."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.options import Repo, Yes
from tracetriage.cli.output import Meter, confirm, note, out, plain, say, table
from tracetriage.errors import InputError, TriageError
from tracetriage.offline.exports.archive import Archive
from tracetriage.text.wording import counted

if TYPE_CHECKING:
    from tracetriage.live.undo import Undo


def export(
    repo: Repo,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="May end in .gz.")],
) -> None:
    """Save a tracker with its threads as JSON Lines. Run again, it reads only what has changed."""
    from tracetriage.offline.exports.downloading import save_changed_issues

    if {".csv", ".tsv"} & {suffix.lower() for suffix in output.suffixes}:
        raise InputError(f"{output}: an export is JSON Lines, so name it .jsonl; `classify --report` writes CSV")
    context = Context()
    tracker = context.tracker(repo)
    archive = Archive(output, tracker.repo, context.retrier(lambda: tracker.repository.id))
    try:
        with context.meter(f"Reading {tracker.repo}"):
            saved = save_changed_issues(tracker, archive, context.retrier, context.meter.advance)
    except (KeyboardInterrupt, TriageError):
        note(f"{output} is unfinished. The same command carries on from {counted(len(archive), 'issue')}.")
        raise
    say(f"{output} holds {counted(len(archive), 'issue')}, {saved:,} of them new or changed.")
    lacking = len(archive.lacking_pull_requests())
    if lacking:
        note(f"`pull_requests` is missing from {counted(lacking, 'row')}. It needs GitHub's GraphQL, and so a token.")


def undo(
    run_ids: Annotated[
        list[int] | None, typer.Argument(metavar="RUN", help="Default: those of the last command that wrote.")
    ] = None,
    yes: Yes = False,
) -> None:
    """Take back what a run of `retriage` or `backlog` wrote, and leave what people have done since."""
    from tracetriage.live.undo import Undo, choose_runs

    context = Context()
    repositories = context.repositories()
    chosen = choose_runs(repositories.runs.all(), run_ids or ())
    repos = [run.repo for run in chosen]
    works = []
    for run in chosen:
        if run.undone_at:
            say(f"Run {run.id} has been taken back already. `tracetriage runs` lists the others.")
            continue
        with context.going_on_without(run.repo, repos):
            [records] = repositories.find(id=run.repository)
            tracker = context.tracker(run.repo, writing_for=repositories)
            works.append(Undo(run, repositories.runs, tracker, records, context.retrier))
    if works and not yes:
        confirm(f"Take back {'; '.join(map(_extent_of, works))}?")
    for work in works:
        with context.going_on_without(work.run.repo, repos):
            _take_back(work, context.meter)
    if context.failed or any(work.issues_left() for work in works):
        raise typer.Exit(1)


def _extent_of(work: Undo) -> str:
    run = work.run
    return f"run {run.id} of {run.began_at:%Y-%m-%d}, on {counted(len(work.issues_left()), 'issue')} of {run.repo}"


def _take_back(work: Undo, meter: Meter) -> None:
    changed = 0
    with meter(f"Undoing run {work.run.id}", len(work.issues_left())):
        for result in work.apply():
            meter.advance()
            changed += result.changed
            for reason in result.left:
                note(f"{work.run.repo}: left {result.subject}: {reason}")
    say(f"Took back the writes to {counted(changed, 'issue')} of {work.run.repo}.")
    failed = work.issues_left()
    if failed:
        say(f"{counted(len(failed), 'issue')} could not be written to. The same command tries again.")


def runs() -> None:
    """List the runs of `retriage --apply` and `backlog --apply`, the latest first."""
    listing = table("Run", "Began (UTC)", "Repository", "As", "State")
    for run in Context().repositories().runs.all():
        state = run.state if run.has_written else f"{run.state}, wrote nothing"
        listing.add_row(str(run.id), f"{run.began_at:%Y-%m-%d %H:%M}", plain(run.repo), plain(run.actor), state)
    out.print(listing if listing.rows else "There are no runs yet.")


def repositories_named(repos: Sequence[str]) -> str:
    return repos[0] if len(repos) == 1 else f"{len(repos):,} repositories"


def what_changed(issues: int, run_ids: Sequence[int | None]) -> str:
    hint = f" `tracetriage undo {' '.join(map(str, run_ids))}` takes this back." if run_ids else ""
    return f"Changed {counted(issues, 'issue')}.{hint}"


def how_to_go_on(run_id: int | None) -> str:
    return f"Run {run_id} is unfinished. The same command carries on; `tracetriage undo` takes it back."
