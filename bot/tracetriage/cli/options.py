"""Arguments and options that several commands share, and the terminal's side of reading an export."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tracetriage.cli.output import Meter, complain, note, reading_bar, warn
from tracetriage.config.files import read_config
from tracetriage.encoding import doubts_about
from tracetriage.errors import InputError
from tracetriage.exports.files import BadRow, is_export, read_issues
from tracetriage.exports.runner import Runner
from tracetriage.issue import Issue

if TYPE_CHECKING:
    from tracetriage.memory.similar import Memories
    from tracetriage.overview.summary import Replay
    from tracetriage.rulebook import Rulebook


def checked_config(path: Path | None) -> Path | None:
    """An option's callback, so that a doubtful encoding is reported once and before any work."""
    if path:
        for file in read_config(path):
            for doubt in doubts_about(file.data):
                warn(f"{file.name}: {doubt}")
    return path


AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON per item.")]
ConfigFile = Annotated[
    Path | None,
    typer.Option(
        "--config", metavar="FILE", callback=checked_config, help="A tracetriage.yml to use in place of the usual one."
    ),
]
Repo = Annotated[str, typer.Argument(metavar="OWNER/REPO")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask before writing.")]


Export = Annotated[str, typer.Argument(metavar="EXPORT", help="Past issues, as JSON, JSON Lines or CSV.")]


_MOST_PROBLEMS_SHOWN = 100


@contextmanager
def running(*exports: str, with_bar: bool = True) -> Iterator[Runner]:
    """Do a command's reading and printing inside. It then exits with 2 if any row or file could not be read."""
    for export in exports:
        _require_export(export)

    def show(problem: str) -> None:
        if runner.problems <= _MOST_PROBLEMS_SHOWN:
            complain(problem)

    runner = Runner(show, warn, note, reading_bar) if with_bar else Runner(show, warn, note)
    yield runner
    runner.finish()
    if runner.problems > _MOST_PROBLEMS_SHOWN:
        complain(f"and {runner.problems - _MOST_PROBLEMS_SHOWN:,} more")
    if runner.problems:
        raise typer.Exit(2)


def replayed(
    issues: Sequence[Issue],
    rulebook: "Rulebook",
    past: "Memories | None" = None,
    fail: Callable[[str], None] = complain,
) -> "Replay":
    from tracetriage.service.replay import MOST_REPLAYED, replay

    meter = Meter()
    with meter("Replaying the tracker", min(len(issues), MOST_REPLAYED)):
        return replay(issues, rulebook, past, meter.advance, cache(fail))  # A row may fail at two steps.


@contextmanager
def reading(export: str) -> Iterator[Iterator[Issue | BadRow]]:
    """Every row of an export, with a progress bar. Commands use `running`."""
    _require_export(export)
    with reading_bar(export) as on_progress:
        yield read_issues(export, on_progress, warn)


def _require_export(name: str) -> None:
    if not is_export(name):
        raise InputError(f"{name}: expected an export, whose name ends in .jsonl, .json or .csv, gzipped or not")
