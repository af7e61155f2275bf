"""`tracetriage init`, `tracetriage schema` and `tracetriage signatures check`"""

import json
import os
import re
from collections import Counter
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.options import replayed, running
from tracetriage.cli.output import Meter, err, note, say, warn
from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.config.options import json_schema
from tracetriage.config.repository import CONFIG_FOLDER, CONFIG_PATH, SUFFIXES
from tracetriage.config.settings import read_settings
from tracetriage.errors import InputError
from tracetriage.exports.files import is_export
from tracetriage.exports.runner import Runner
from tracetriage.issue import Issue
from tracetriage.rulebook import rulebook_at
from tracetriage.service.check import annotation, check_paths
from tracetriage.wording import counted

_STARTER = Path(__file__).with_name("starter.yml")
_REPO = re.compile(r"[\w-]{1,39}/[\w.-]{1,100}", re.ASCII)
_MOST_DRAFTS = 10
_FEWEST_ISSUES = 3  # For a draft, which labels from the start.


class Format(StrEnum):
    TEXT = "text"
    GITHUB = "github"


def init(
    checkout: Annotated[
        str,
        typer.Argument(metavar="OWNER/REPO|EXPORT|FOLDER", help="A tracker to fit the file to, or a folder for it."),
    ] = ".",
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="FOLDER", file_okay=False, exists=True, help="After a tracker. Default: here."),
    ] = None,
) -> None:
    """Write .github/tracetriage.yml, fitted to a tracker if one is named, and the schema for editors' completion."""
    source = None if Path(checkout).is_dir() else str(checkout)
    if folder and not source:
        raise InputError(f"{checkout} is a folder; name OWNER/REPO or an export before {folder}")
    folder = folder or Path("." if source else checkout)
    for suffix in SUFFIXES:
        if (existing := folder / f"{CONFIG_FOLDER}{suffix}").exists():
            raise InputError(f"{existing} exists already, and was left as it is")
    if source is None:
        _write_config(folder, _STARTER.read_text("utf-8"))
    elif is_export(source):
        with running(source) as runner:
            issues = list(runner.run(iter, source))
            if issues or not runner.problems:
                _fit(issues, source, folder, runner)
    elif _REPO.fullmatch(source) and not Path(source).exists():
        with running() as runner:
            _fit(_issues_of(source), source, folder, runner)
    else:
        raise InputError(f"{source}: expected a folder that exists, OWNER/REPO, or an export (.jsonl, .json or .csv)")


def _issues_of(repo: str) -> list[Issue]:
    from tracetriage.service.bulk.export import read_whole
    from tracetriage.service.bulk.retrying import Retrier
    from tracetriage.tracker.app import open_tracker

    settings, meter = read_settings(os.environ), Meter()
    retrier = Retrier(meter.wait)
    tracker = retrier(lambda: open_tracker(settings, repo, anonymous_will_do=True))
    with meter(f"Reading {tracker.repo}"):
        return read_whole(tracker, retrier, meter.advance)


def _fit(issues: list[Issue], source: str, folder: Path, runner: Runner) -> None:
    from tracetriage.service import suggest
    from tracetriage.tuning.writing import fitted_file

    if not issues:
        note(f"{source} has no issues to learn from, so this is the plain starter.")
        _write_config(folder, _STARTER.read_text("utf-8"))
        return
    (repo, _), *others = Counter(issue.repo.lower() for issue in issues if issue.repo).most_common() or [("", 0)]
    if others:
        warn(f"{source} holds {len(others) + 1:,} repositories, and only the largest is used: {repo}")
        issues = [issue for issue in issues if issue.repo.lower() == repo]
    # Signatures that the checkout has already are neither drafted again nor given a draft's id.
    config = folder if any((folder / CONFIG_FOLDER).glob("*.y*ml")) else None
    fail = cache(runner.fail)  # A row that fails in the replay and in the survey is named once.
    replay = replayed(issues, rulebook_at(config), fail=fail)
    with err.status("Drafting signatures"):
        survey = suggest.survey(issues, config)
        suggestions = suggest.suggest(survey, config, _MOST_DRAFTS, _FEWEST_ISSUES)
    for row in survey.bad_rows:
        fail(row.problem)
    settings = list(suggest.settings_for(issues, replay))
    heading = f"Fitted to {counted(len(issues), 'issue')}{repo and f' of {repo}'}. {replay.extent}"
    say(f"{heading}\n")
    for setting in settings:
        say(setting.heading, "bold")
        for line in setting.figures:
            say(f"  {line}")
    covered = sum(len(one.issues) for one in suggestions)
    say(f"Drafted signatures (they only label): {covered:,} of {len(survey.crashes):,} unanswered crashes", "bold")
    for one in suggestions:
        say(f"  {counted(len(one.issues), 'issue')}: {one.draft.title.replace('`', '')}")
    say("")
    _write_config(folder, fitted_file(heading, settings, [one.as_entry() for one in suggestions]))


def _write_config(folder: Path, text: str) -> None:
    path = folder / CONFIG_PATH
    schema_path = path.with_suffix(".schema.json")
    has_schema = os.path.lexists(schema_path)
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
        if not has_schema:
            schema_path.write_text(_schema_text(), "utf-8")
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    beside = f", and left {schema_path.name} as it is" if has_schema else " and its schema"
    say(f"Wrote {path}{beside}. After editing it, run `tracetriage signatures check`.")


def schema() -> None:
    """Print the JSON Schema of .github/tracetriage.yml."""
    print(_schema_text(), end="")


def check(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH", help="Configuration files or checkouts. Default: here.")
    ] = None,
    form: Annotated[
        Format | None, typer.Option("--format", help="`github` prints annotations, and is the default in a workflow.")
    ] = None,
) -> None:
    """Find mistakes in a configuration, and run its signatures' examples."""
    checked = check_paths(paths or [Path()])
    annotate = form is Format.GITHUB or (form is None and os.environ.get("GITHUB_ACTIONS") == "true")
    for problem in checked.problems:
        say(annotation(problem) if annotate else " ".join(str(problem).splitlines()))
    for paragraph in checked.notes:
        say(paragraph)
    say(checked, "red" if checked.problems else "green")
    if checked.problems:
        raise typer.Exit(1)


def _schema_text() -> str:
    return json.dumps(json_schema(builtin_catalogue()), indent=2) + "\n"
