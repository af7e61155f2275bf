"""`tracetriage export`, `undo` and `runs`

Internal.
"""

import os
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.options import Repo, Yes
from tracetriage.cli.output import Meter, confirm, note, out, plain, say, table
from tracetriage.config.settings import read_settings
from tracetriage.errors import InputError
from tracetriage.exports.archive import Archive
from tracetriage.service.bulk.retrying import Retrier
from tracetriage.wording import counted


def export(
    repo: Repo,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", dir_okay=False, help="May end in .gz.")],
) -> None:
    """Save a tracker with its comments as JSON Lines. Run again, it reads only what has changed."""
    from tracetriage.service.bulk.export import export as export_into
    from tracetriage.tracker.app import open_tracker

    if {".csv", ".tsv"} & {suffix.lower() for suffix in output.suffixes}:
        raise InputError(f"{output}: an export is JSON Lines, so name it .jsonl; `classify --report` writes CSV")
    settings, meter, read = read_settings(os.environ), Meter(), 0
    retrying = Retrier(meter.wait)
    tracker = retrying(lambda: open_tracker(settings, repo, anonymous_will_do=True))
    archive = Archive(output, tracker.repo, retrying(lambda: tracker.repository.id))
    with meter(f"Reading {tracker.repo}"):
        for _ in export_into(tracker, archive, retrying):
            read += 1
            meter.advance()
    say(f"{output} holds {counted(len(archive), 'issue')}, {read:,} of them new or changed.")


def undo(
    run_id: Annotated[int | None, typer.Argument(metavar="RUN", help="Default: the last that wrote.")] = None,
    yes: Yes = False,
) -> None:
    """Take back what a run of `retriage` wrote, and leave what people have done since."""
    from tracetriage.service.bulk.undo import Undo, choose_run
    from tracetriage.store.database import open_existing_database
    from tracetriage.store.journal import Runs
    from tracetriage.store.paces import StoredPaces
    from tracetriage.store.repositories import Repositories
    from tracetriage.tracker.app import open_tracker

    settings, meter = read_settings(os.environ), Meter()
    database, retrying = open_existing_database(settings.database_url), Retrier(meter.wait)
    every_run = Runs(database, settings.github_url)
    run = choose_run(every_run.all(), run_id)
    if run.undone_at:
        say(f"Run {run.id} has been taken back already. `tracetriage runs` lists the others.")
        return
    [records] = Repositories(database, settings.github_url).find(id=run.repository)
    tracker = retrying(lambda: open_tracker(settings, run.repo, paces=StoredPaces(database)))
    work = Undo(run, every_run, tracker, records, retrying)
    if not yes:
        extent = counted(len(work.numbers), "issue")
        confirm(f"Take back run {run.id} of {run.began_at:%Y-%m-%d}, on {extent} of {run.repo}?")
    changed = 0
    with meter(f"Undoing run {run.id}", len(work.numbers)):
        for result in work.apply():
            meter.advance()
            changed += result.changed
            for reason in result.left:
                note(f"left {result.subject}: {reason}")
    say(f"Took back the writes to {counted(changed, 'issue')}.")
    if work.numbers:
        say(f"{counted(len(work.numbers), 'issue')} could not be written to. The same command tries again.")
        raise typer.Exit(1)


def runs() -> None:
    """List the runs of `retriage --apply`, the latest first."""
    from tracetriage.store.database import open_existing_database
    from tracetriage.store.journal import Runs

    settings, listing = read_settings(os.environ), table("Run", "Began (UTC)", "Repository", "As", "State")
    for run in Runs(open_existing_database(settings.database_url), settings.github_url).all():
        state = "undone" if run.undone_at else "finished" if run.finished_at else "unfinished"
        state += "" if run.has_written else ", wrote nothing"
        listing.add_row(str(run.id), f"{run.began_at:%Y-%m-%d %H:%M}", plain(run.repo), plain(run.actor), state)
    out.print(listing if listing.rows else "There are no runs yet.")
