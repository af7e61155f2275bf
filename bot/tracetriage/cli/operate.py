"""The operator's commands: `doctor`, `pause`, `resume`, `why` and `jobs`."""

from __future__ import annotations

import os
import re
from dataclasses import asdict
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic_core import to_jsonable_python

from tracetriage.cli.options import AsJson
from tracetriage.cli.output import out, plain, print_json, say, table
from tracetriage.config.settings import read_settings
from tracetriage.errors import InputError
from tracetriage.wording import counted

if TYPE_CHECKING:
    from tracetriage.store.operations import Operations

_ISSUE = re.compile(r"(?:https?://[^/]{1,253}/)?([\w.-]{1,100}/[\w.-]{1,100})(?:#|/issues/)([0-9]{1,17})")

jobs = typer.Typer(no_args_is_help=True, help="List and retry the jobs that have failed.")


def doctor() -> None:
    """Check the credentials, permissions, webhook and database, and say how to mend each."""
    from tracetriage.service.doctor import examine

    is_well = True
    for check in examine(os.environ):
        say(f"{'FAIL' if check.remedy else 'ok  '}  {check.finding}", "red" if check.remedy else "")
        if check.remedy:
            say(f"      {check.remedy}")
            is_well = False
    if not is_well:
        raise typer.Exit(1)


def pause() -> None:
    """Stop every server and re-triage on this database from writing to GitHub. Deliveries are still stored."""
    _operations().set_paused(True)
    say("Paused. Jobs wait until `tracetriage resume`.")


def resume() -> None:
    """Let the jobs that `pause` held go on."""
    _operations().set_paused(False)
    say("Resumed.")


def why(issue: Annotated[str, typer.Argument(metavar="OWNER/REPO#N")], as_json: AsJson = False) -> None:
    """Tell what the bot read in an issue, what it wrote, and which rule or person decided."""
    if not (named := _ISSUE.fullmatch(issue)):
        raise InputError(f"expected OWNER/REPO#N or an issue's address, not {issue!r}")

    from tracetriage.service.history import StoredActivity, tell
    from tracetriage.store.database import open_existing_database
    from tracetriage.store.repositories import Repositories

    settings = read_settings(os.environ)
    known = Repositories(open_existing_database(settings.database_url), settings.github_url)
    # A name can pass from a deleted repository to a new one.
    keys = sorted((one.row.id for one in known.find() if one.row.name.lower() == named[1].lower()), reverse=True)
    if not (keys and (story := StoredActivity(known).story(str(keys[0]), int(named[2])))):
        subject = f"{named[1]}#{named[2]}" if keys else named[1]
        raise InputError(f"this database holds nothing about {subject}; is TRACETRIAGE_DATABASE_URL the server's?")
    if as_json:
        print_json(to_jsonable_python(story))
        return
    say(f"{story.repo}#{story.issue.number} {story.issue.title or ''}", "bold")
    for heading, passages in tell(story):
        say(f"\n{heading}", "bold")
        for facts, at, comment, _ in passages:
            if at:
                say(f"  {at:%Y-%m-%d %H:%M} UTC", "dim")
            for term, text, quotation in facts:
                say(f"  {term}: {text or quotation}")
                if text and quotation:
                    say(f"      {quotation}")
            if comment:
                say(indent(comment, "    | ", lambda _: True))


@jobs.command("list")
def list_jobs(as_json: AsJson = False) -> None:
    """List the failed jobs, the latest first."""
    listing = table("Id", "Failed (UTC)", "Job", "Attempts", "Error")
    for job in _operations().failed_jobs():
        listing.add_row(*map(plain, (job.id, f"{job.at:%Y-%m-%d %H:%M}", job.subject, job.attempts, job.error)))
        if as_json:
            print_json(asdict(job) | {"at": job.at.isoformat()})
    if not as_json:
        out.print(listing if listing.rows else "No job has failed.")


@jobs.command()
def retry(
    ids: Annotated[list[int] | None, typer.Argument(metavar="ID")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every failed job.")] = False,
) -> None:
    """Queue failed jobs again."""
    from tracetriage.service.jobs.job import Job
    from tracetriage.service.jobs.queue import JobQueue

    if every == bool(ids):
        raise InputError("give the ids that `tracetriage jobs list` shows, or --all")
    operations = _operations()
    queue, failed = JobQueue(operations.engine), [job.id for job in operations.failed_jobs()]
    if unknown := set(ids or ()) - set(failed):
        raise InputError(f"there is no failed job {min(unknown)}")
    queued = sum(
        operations.hand_back_failed_job(job_id, lambda connection, job: queue.put_within(connection, Job.decode(job)))
        for job_id in ids or failed
    )
    say(f"Queued {counted(queued, 'job')} again.")


def _operations() -> Operations:
    from tracetriage.store.database import open_existing_database
    from tracetriage.store.operations import Operations

    return Operations(open_existing_database(read_settings(os.environ).database_url))
