"""`tracetriage export`, `undo` and `runs`"""

from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.options import Repo, Yes
from tracetriage.cli.output import confirm, note, out, plain, say, table
from tracetriage.errors import InputError
from tracetriage.offline.exports.archive import Archive
from tracetriage.text.wording import counted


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
    with context.meter(f"Reading {tracker.repo}"):
        saved = save_changed_issues(tracker, archive, context.retrier, context.meter.advance)
    say(f"{output} holds {counted(len(archive), 'issue')}, {saved:,} of them new or changed.")
    lacking = len(archive.lacking_pull_requests())
    if lacking:
        note(f"`pull_requests` is missing from {counted(lacking, 'row')}. It needs GitHub's GraphQL, and so a token.")


def undo(
    run_id: Annotated[int | None, typer.Argument(metavar="RUN", help="Default: the last that wrote.")] = None,
    yes: Yes = False,
) -> None:
    """Take back what a run of `retriage` wrote, and leave what people have done since."""
    from tracetriage.live.undo import Undo, choose_run

    context = Context()
    repositories = context.repositories()
    run = choose_run(repositories.runs.all(), run_id)
    if run.undone_at:
        say(f"Run {run.id} has been taken back already. `tracetriage runs` lists the others.")
        return
    [records] = repositories.find(id=run.repository)
    tracker = context.tracker(run.repo, writing_for=repositories)
    work = Undo(run, repositories.runs, tracker, records, context.retrier)
    total = len(work.issues_left())
    if not yes:
        extent = counted(total, "issue")
        confirm(f"Take back run {run.id} of {run.began_at:%Y-%m-%d}, on {extent} of {run.repo}?")

    changed = 0
    with context.meter(f"Undoing run {run.id}", total):
        for result in work.apply():
            context.meter.advance()
            changed += result.changed
            for reason in result.left:
                note(f"left {result.subject}: {reason}")
    say(f"Took back the writes to {counted(changed, 'issue')}.")
    failed = work.issues_left()
    if failed:
        say(f"{counted(len(failed), 'issue')} could not be written to. The same command tries again.")
        raise typer.Exit(1)


def runs() -> None:
    """List the runs of `retriage --apply`, the latest first."""
    listing = table("Run", "Began (UTC)", "Repository", "As", "State")
    for run in Context().repositories().runs.all():
        state = run.state if run.has_written else f"{run.state}, wrote nothing"
        listing.add_row(str(run.id), f"{run.began_at:%Y-%m-%d %H:%M}", plain(run.repo), plain(run.actor), state)
    out.print(listing if listing.rows else "There are no runs yet.")
