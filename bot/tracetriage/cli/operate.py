"""The operator's commands: `doctor`, `pause`, `resume`, `why` and `jobs`."""

from __future__ import annotations

import os
import re
from dataclasses import asdict
from textwrap import indent
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python

from tracetriage.cli.context import Context, nothing_is_stored_about
from tracetriage.cli.options import AsJson
from tracetriage.cli.output import out, plain, print_json, say, table
from tracetriage.errors import InputError
from tracetriage.server.console.story import Paragraph, tell
from tracetriage.text.wording import counted

_ISSUE = re.compile(
    r"""
    (?:https?://[^/]{1,253}/)?
    (?P<repo>[\w.-]{1,100}/[\w.-]{1,100}) (?:\#|/issues/) (?P<number>[0-9]{1,17})
    """,
    re.VERBOSE,
)


def doctor() -> None:
    """Check the credentials, permissions, webhook and database, and say how to mend each."""
    from tracetriage.server.doctor import examine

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
    Context().operations().set_paused(True)
    say("Paused. Jobs wait until `tracetriage resume`.")


def resume() -> None:
    """Let the jobs that `pause` held go on."""
    Context().operations().set_paused(False)
    say("Resumed.")


def why(issue: Annotated[str, typer.Argument(metavar="OWNER/REPO#N")], as_json: AsJson = False) -> None:
    """Tell what the bot read in an issue, what it wrote, and which rule or person decided."""
    from tracetriage.server.console.stored_activity import story_of

    named = _ISSUE.fullmatch(issue)
    if not named:
        raise InputError(f"expected OWNER/REPO#N or an issue's address, not {issue!r}")
    records = Context().records_named(named["repo"])[-1]
    story = story_of(records, int(named["number"]))
    if not story:
        raise nothing_is_stored_about(f"{named['repo']}#{named['number']}")
    if as_json:
        print_json(to_jsonable_python(story))
        return
    say(f"{story.repo}#{story.issue.number} {story.issue.title or ''}", "bold")
    for chapter in tell(story):
        say(f"\n{chapter.heading}", "bold")
        for paragraph in chapter.paragraphs:
            _show_paragraph(paragraph)


def _show_paragraph(paragraph: Paragraph) -> None:
    if paragraph.at:
        say(f"  {paragraph.at:%Y-%m-%d %H:%M} UTC", "dim")
    for fact in paragraph.facts:
        say(f"  {fact.term}: {fact.text or fact.quotation}")
        if fact.text and fact.quotation:
            say(f"      {fact.quotation}")
    if paragraph.comment:
        say(indent(paragraph.comment, "    | ", predicate=lambda line: True))


def list_jobs(as_json: AsJson = False) -> None:
    """List the failed jobs, the latest first."""
    jobs = Context().operations().failed_jobs()
    if as_json:
        for job in jobs:
            print_json(asdict(job) | {"at": job.at.isoformat()})
        return
    listing = table("Id", "Failed (UTC)", "Job", "Attempts", "Error")
    for job in jobs:
        listing.add_row(*map(plain, (job.id, f"{job.at:%Y-%m-%d %H:%M}", job.subject, job.attempts, job.error)))
    out.print(listing if jobs else "No job has failed.")


def retry(
    ids: Annotated[list[int] | None, typer.Argument(metavar="ID")] = None,
    every: Annotated[bool, typer.Option("--all", help="Every failed job.")] = False,
) -> None:
    """Queue failed jobs again."""
    from tracetriage.server.jobs.queue import JobQueue

    if (every and ids) or (not every and not ids):
        raise InputError("give the ids that `tracetriage jobs list` shows, or --all")
    operations = Context().operations()
    failed = [job.id for job in operations.failed_jobs()]
    unknown = set(ids or ()) - set(failed)
    if unknown:
        raise InputError(f"there is no failed job {min(unknown)}")
    queue = JobQueue(operations.engine)
    queued = sum(operations.hand_back_failed_job(job_id, queue.put_encoded_within) for job_id in ids or failed)
    say(f"Queued {counted(queued, 'job')} again.")
