"""`tracetriage similar`"""

from typing import Annotated

import typer

from tracetriage.cli.context import running
from tracetriage.cli.options import AsJson
from tracetriage.cli.output import out, plain, print_json, say, table
from tracetriage.offline.exported_past import read_past_issues
from tracetriage.offline.similar import Similar, find_similar


def similar(
    export: Annotated[str, typer.Argument(metavar="EXPORT", help="Issues as JSON, JSON Lines or CSV.")],
    as_json: AsJson = False,
    numbers: Annotated[
        list[int] | None, typer.Option("--number", metavar="N", help="Look up only this issue. May be repeated.")
    ] = None,
) -> None:
    """Rank the earlier issues that resemble each issue, and mark those with the same error. Writes nothing."""
    with running(export) as runner:
        issues = read_past_issues(runner.issues(export, with_repeats=True), runner)
        asked = set(numbers or ())
        if issues or not runner.problems:
            for number in sorted(asked - {issue.number for issue in issues}):
                runner.fail(f"{export}: has no issue {number}")
        for result in find_similar(issues, asked):
            if as_json:
                print_json(result.as_json())
            else:
                _show(result)


def _show(result: Similar) -> None:
    say(f"{result.issue.repo}#{result.issue.number}: {result.issue.gist.title}", "bold underline")
    if not result.lookalikes:
        say("No earlier issue.\n")
        return
    listing = table("Issue", "Score", "Same error", "Answer", "Title")
    for other in result.lookalikes:
        same_error = "yes" if other.same_error else ""
        answer = "" if other.issue.answer is None else f"comment {other.issue.answer + 1}"
        title = plain(other.issue.gist.title)
        listing.add_row(f"#{other.issue.number}", f"{other.score:.2f}", same_error, answer, title)
    out.print(listing, "")
