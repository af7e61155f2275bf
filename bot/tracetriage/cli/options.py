"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.output import warn
from tracetriage.config.files import read_config
from tracetriage.text.encoding import doubts_about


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
CloneOptions = Annotated[
    list[str] | None,
    typer.Option("--source", metavar="OWNER/REPO=DIR", help="Read its history from a git clone. Repeatable."),
]
Repo = Annotated[str, typer.Argument(metavar="OWNER/REPO")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask before writing.")]


Export = Annotated[str, typer.Argument(metavar="EXPORT", help="Past issues, as JSON, JSON Lines or CSV.")]
