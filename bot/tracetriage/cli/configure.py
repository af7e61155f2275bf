"""`tracetriage init`, `tracetriage schema` and `tracetriage signatures check`"""

import json
import os
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.context import Context, running
from tracetriage.cli.output import err, note, say, warn
from tracetriage.cli.reporting import replay_with_a_bar
from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.config.options import json_schema
from tracetriage.config.repository import CONFIG_FOLDER, CONFIG_PATH, SUFFIXES
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.issues.records import REPO_NAME
from tracetriage.offline.clones import NO_CLONES
from tracetriage.offline.exports.files import is_export
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.check import annotation, check_paths
from tracetriage.offline.tuning.starter import settings_for
from tracetriage.offline.tuning.suggest import Suggestion, suggestions_for
from tracetriage.offline.tuning.survey import Survey, take_survey
from tracetriage.offline.tuning.yaml_writing import fitted_file
from tracetriage.offline.walk import Walk
from tracetriage.text.wording import counted

_STARTER = Path(__file__).with_name("starter.yml")
_MOST_DRAFTS = 10
_FEWEST_ISSUES = 3  # For a draft, which labels from the start.


class Format(StrEnum):
    TEXT = "text"
    GITHUB = "github"


def init(
    target: Annotated[
        str,
        typer.Argument(metavar="OWNER/REPO|EXPORT|FOLDER", help="A tracker to fit the file to, or a folder for it."),
    ] = ".",
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="FOLDER", file_okay=False, exists=True, help="After a tracker. Default: here."),
    ] = None,
) -> None:
    """Write .github/tracetriage.yml, fitted to a tracker if one is named, and the schema for editors' completion."""
    if Path(target).is_dir():
        if folder:
            raise InputError(f"{target} is a folder; name OWNER/REPO or an export before {folder}")
        _refuse_to_replace(Path(target))
        _write_config(Path(target), _STARTER.read_text("utf-8"))
        return

    folder = folder or Path()
    _refuse_to_replace(folder)
    with running() as runner:
        if is_export(target):
            issues = list(runner.issues(target))
        elif REPO_NAME.fullmatch(target) and not Path(target).exists():
            issues = _issues_of(target)
        else:
            raise InputError(
                f"{target}: expected a folder that exists, OWNER/REPO, or an export (.jsonl, .json or .csv)"
            )
        if issues:
            _fit(_of_one_repository(issues, target), folder, runner)
        elif not runner.problems:
            note(f"{target} has no issues to learn from, so this is the plain starter.")
            _write_config(folder, _STARTER.read_text("utf-8"))


def _refuse_to_replace(folder: Path) -> None:
    for suffix in SUFFIXES:
        path = folder / f"{CONFIG_FOLDER}{suffix}"
        if path.exists():
            raise InputError(f"{path} exists already, and was left as it is")


def _issues_of(repo: str) -> list[Issue]:
    from tracetriage.offline.exports.downloading import read_whole

    context = Context()
    tracker = context.tracker(repo)
    with context.meter(f"Reading {tracker.repo}"):
        return read_whole(tracker, context.retrier, context.meter.advance)


def _of_one_repository(issues: list[Issue], source: str) -> list[Issue]:
    sizes = Counter(issue.repo.lower() for issue in issues if issue.repo)
    if len(sizes) <= 1:
        return issues
    [(largest, _)] = sizes.most_common(1)
    warn(f"{source} holds {len(sizes):,} repositories, and only the largest is used: {largest}")
    return [issue for issue in issues if issue.repo.lower() == largest]


def _fit(issues: list[Issue], folder: Path, runner: Runner) -> None:
    # Signatures that the checkout has already are neither drafted again nor given a draft's id.
    has_signatures = any((folder / CONFIG_FOLDER).glob("*.y*ml"))
    rulebook = rulebook_at(folder if has_signatures else None)
    with err.status("Drafting signatures"):
        survey = take_survey(issues, rulebook, runner)
        suggestions = suggestions_for(survey, rulebook, _MOST_DRAFTS, _FEWEST_ISSUES)
    issues = survey.issues
    replay = replay_with_a_bar(survey.walked, Walk(rulebook, clones=NO_CLONES.with_checkout(folder)), runner)
    settings = list(settings_for(issues, replay))

    repo = next((issue.repo.lower() for issue in issues if issue.repo), None)
    of_repo = f" of {repo}" if repo else ""
    heading = f"Fitted to {counted(len(issues), 'issue')}{of_repo}. {replay.extent}"
    say(f"{heading}\n")
    for setting in settings:
        say(setting.heading, "bold")
        for line in setting.figures:
            say(f"  {line}")
    _show_drafts(suggestions, survey)
    _write_config(folder, fitted_file(heading, settings, [suggestion.as_entry() for suggestion in suggestions]))


def _show_drafts(suggestions: list[Suggestion], survey: Survey) -> None:
    covered = sum(len(suggestion.issues) for suggestion in suggestions)
    say(f"Drafted signatures (they only label): {covered:,} of {len(survey.crashes):,} unanswered crashes", "bold")
    for suggestion in suggestions:
        say(f"  {suggestion.gain}: {suggestion.draft.title.replace('`', '')}")
    say("")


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
