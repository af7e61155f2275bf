"""`tracetriage action`

The runner obeys what a step prints, so no issue's text is printed: the log has counts. The job summary has numbers,
plans and the comments that shadow mode kept back, in a code block.
"""

import json
import os
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.output import say
from tracetriage.config.problems import ConfigError, Problem
from tracetriage.config.repository import CONFIG_FOLDER, SUFFIXES
from tracetriage.config.settings import GITHUB_URL
from tracetriage.errors import InputError
from tracetriage.github.bulk_retries import PassedOver
from tracetriage.issues.marker import visible_part
from tracetriage.offline.tuning.check import annotation, check_paths
from tracetriage.respond.plan import EditComment, PostComment, PostHint
from tracetriage.respond.planning import Outcome
from tracetriage.text.quoting import excerpt, fenced
from tracetriage.text.wording import counted

_MOST_LINES = 2_000  # A job summary takes 1 MB.
_WIDTH = 110  # A code block does not wrap its lines.


def action() -> None:
    """The GitHub Action's entry point: triage, re-triage or check, as the workflow's event calls for."""
    event = _variable("GITHUB_EVENT_NAME")
    if event in ("pull_request", "pull_request_target", "merge_group", "push"):
        _check()
        return
    try:
        _triage(event, _payload())
    except ConfigError as error:
        _fail("Nothing was written, because the configuration is broken.", error.problems)


def _triage(event: str, payload: dict[str, Any]) -> None:
    from tracetriage.live.action import Action, Dispatch

    _variable("GITHUB_TOKEN")
    api = os.environ.get("TRACETRIAGE_GITHUB_URL") or os.environ.get("GITHUB_API_URL") or GITHUB_URL
    context = Context({**os.environ, "TRACETRIAGE_GITHUB_URL": api})
    work = Action(replace(context.settings, app=None), _variable("GITHUB_REPOSITORY"), context.retrier)
    if event == "workflow_dispatch":
        asked = Dispatch.of(payload.get("inputs") or {})
        _follow(work.retriage(asked), "Changed" if asked.applies else "A dry run: would change")
    else:
        _follow(work.triage(event, payload), "Changed")


def _follow(results: Iterable[Outcome | PassedOver], verb: str) -> None:
    lines = []
    previews: list[str] = []
    changed = 0
    work_remains = False
    try:
        for result in results:
            if isinstance(result, PassedOver):
                lines.append(f"#{result.number}: passed over: {result.reason}")
                work_remains |= result.remains
            else:
                lines.append(f"#{result.issue.number}: {result.plan}")
                previews += _withheld_comments(result)
                changed += bool(result.plan.writes)
    finally:  # The summary is the only record of what was written.
        _summarise(f"{verb} {counted(changed, 'issue')}.", lines + previews)
    if work_remains:
        say("::error::Some issues could not be written to. The job summary says why.")
        raise typer.Exit(1)


def _withheld_comments(outcome: Outcome) -> list[str]:
    """The lines of what shadow mode kept us from writing."""
    lines = []
    for write in outcome.plan.withheld:
        if isinstance(write, PostComment | EditComment | PostHint):
            lines += ["", f"Our comment on #{outcome.issue.number} would read:", ""]
            for line in visible_part(write.body).splitlines():
                lines += textwrap.wrap(line, _WIDTH, break_long_words=False, break_on_hyphens=False) or [""]
    return lines


def _check() -> None:
    os.chdir(os.environ.get("GITHUB_WORKSPACE") or ".")  # Annotations need paths from the checkout's root.
    if not Path(".github").is_dir():
        raise InputError("there is no .github folder here; run actions/checkout before this step")
    if not any(Path(f"{CONFIG_FOLDER}{ending}").exists() for ending in ("", *SUFFIXES)):
        _summarise("There is no configuration to check.")
        return
    checked = check_paths([Path()])
    if checked.problems:
        _fail(str(checked), checked.problems)
    _summarise(str(checked))


def _fail(headline: str, problems: Sequence[Problem]) -> None:
    for problem in problems:
        say(annotation(problem))
    _summarise(headline, list(map(str, problems)))
    raise typer.Exit(1)


def _summarise(headline: str, lines: Sequence[str] = ()) -> None:
    say(headline)
    details = fenced("\n".join(map(excerpt, lines[:_MOST_LINES]))) if lines else ""
    path = os.environ.get("GITHUB_STEP_SUMMARY")
    if path:
        with Path(path).open("a", encoding="utf-8", errors="replace") as summary:
            summary.write(f"### tracetriage\n\n{headline}\n\n{details}\n")


def _payload() -> dict[str, Any]:
    try:
        payload = json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"GITHUB_EVENT_PATH cannot be read: {getattr(error, 'strerror', 'not JSON')}") from None
    if not isinstance(payload, dict):
        raise InputError("GITHUB_EVENT_PATH does not hold a JSON object")
    return payload


def _variable(name: str) -> str:
    value = os.environ.get(name)
    if not value:
        raise InputError(f"{name} is not set; this command is for a step of a GitHub workflow")
    return value
