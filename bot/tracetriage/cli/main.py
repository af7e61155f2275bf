"""The `tracetriage` command, and the examples that end each command's `--help`."""

import io
import os
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from tracetriage.cli import (
    action,
    backlog,
    backtest,
    classify,
    configure,
    model,
    operate,
    retriage,
    serve,
    signatures,
    similar,
    suggest,
    trackers,
)
from tracetriage.cli.output import complain, say
from tracetriage.errors import InputError, TriageError

EXAMPLES = {
    "": ("classify crash.log", "retriage OWNER/REPO --report report.html", "serve"),
    "classify": (
        "classify crash.log --explain",
        "classify issues.jsonl --report report.html",
        "classify https://github.com/OWNER/REPO/issues/7",
    ),
    "similar": ("similar issues.jsonl --json",),
    "retriage": (
        "retriage OWNER/REPO --report report.html",
        "retriage OWNER/REPO --signature gpu-oom --since 2025-01-01 --apply",
        "retriage OWNER/REPO --limit 10 --comment --apply",
    ),
    "backlog": (
        "backlog OWNER/REPO --report backlog.html",
        "backlog 'OWNER/*' --apply",
        "backlog issues.jsonl --json",
    ),
    "undo": ("undo", "undo 3 --yes"),
    "runs": ("runs",),
    "export": ("export OWNER/REPO -o issues.jsonl",),
    "init": ("init", "init OWNER/REPO", "init issues.jsonl path/to/checkout"),
    "schema": ("schema > .github/tracetriage.schema.json",),
    "train": ("train --compare",),
    "evaluate": ("evaluate corrected.jsonl --config .github/tracetriage.yml",),
    "serve": ("serve --port 8000", "serve --host 0.0.0.0 --role web"),
    "doctor": ("doctor",),
    "why": ("why OWNER/REPO#7", "why OWNER/REPO#7 --json"),
    "pause": ("pause",),
    "resume": ("resume",),
    "action": ("action",),
    "signatures list": ("signatures list --json",),
    "signatures show": ("signatures show gpu-oom",),
    "signatures check": ("signatures check", "signatures check drafts.yml"),
    "signatures backtest": ("signatures backtest issues.jsonl --config new.yml --against old.yml",),
    "signatures suggest": ("signatures suggest issues.jsonl -o drafts.yml",),
    "signatures stats": ("signatures stats OWNER/REPO --rows corrected.jsonl",),
    "signatures remembered": ("signatures remembered OWNER/REPO > .github/tracetriage/remembered.yml",),
    "labels evaluate": ("labels evaluate issues.jsonl",),
    "jobs list": ("jobs list",),
    "jobs retry": ("jobs retry 4 5", "jobs retry --all"),
}


def examples(command: str) -> str:
    """Typer joins lines that no blank line parts."""
    return "\n\n".join(["Examples:", *(f"$ tracetriage {line}" for line in EXAMPLES[command])])


def _with_plain_flags(parameters: list[Any]) -> list[Any]:
    """Typer shows `<bool>` after a flag, its own `--help` included, as if it took a value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class _PlainCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


class _PlainGroup(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"tracetriage {version('tracetriage')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Recognise known failures in machine-learning crash reports, and answer them on GitHub."""


def _add_command(name: str, function: Callable[..., None], panel: str | None = None) -> None:
    """The name of a group's command has two words, such as `jobs list`."""
    group, _, last_word = name.rpartition(" ")
    parent = _groups[group] if group else app
    parent.command(last_word, cls=_PlainCommand, rich_help_panel=panel, epilog=examples(name))(function)


def _add_group(name: str, purpose: str, panel: str) -> None:
    _groups[name] = typer.Typer(help=purpose, no_args_is_help=True)
    app.add_typer(_groups[name], name=name, cls=_PlainGroup, rich_help_panel=panel)


app = typer.Typer(
    cls=_PlainGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(epilog=examples(""))(_options)
_groups: dict[str, typer.Typer] = {}

_add_command("classify", classify.classify, "Diagnose")
_add_command("similar", similar.similar, "Diagnose")

_add_command("backlog", backlog.backlog, "Whole trackers")
_add_command("retriage", retriage.retriage, "Whole trackers")
_add_command("undo", trackers.undo, "Whole trackers")
_add_command("runs", trackers.runs, "Whole trackers")
_add_command("export", trackers.export, "Whole trackers")

_add_command("init", configure.init, "Tune")
_add_command("schema", configure.schema, "Tune")
_add_command("train", model.train, "Tune")
_add_command("evaluate", model.evaluate, "Tune")
_add_group("signatures", "Look at and tune the failures that the bot knows.", "Tune")
_add_command("signatures check", configure.check)
_add_command("signatures backtest", backtest.backtest)
_add_command("signatures suggest", suggest.suggest)
_add_command("signatures stats", signatures.stats)
_add_command("signatures remembered", signatures.remembered)
_add_command("signatures list", signatures.list_signatures)
_add_command("signatures show", signatures.show)
_add_group("labels", "The repository's own labels.", "Tune")
_add_command("labels evaluate", model.evaluate_labels)

_add_command("serve", serve.serve, "Run the bot")
_add_command("doctor", operate.doctor, "Run the bot")
_add_command("why", operate.why, "Run the bot")
_add_command("pause", operate.pause, "Run the bot")
_add_command("resume", operate.resume, "Run the bot")
_add_command("action", action.action, "Run the bot")
_add_group("jobs", "List and retry the jobs that have failed.", "Run the bot")
_add_command("jobs list", operate.list_jobs)
_add_command("jobs retry", operate.retry)


def run() -> None:
    """Run the command that the arguments name. A failure is one line, and no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console's code page need not hold every issue's characters.
    try:
        app(prog_name="tracetriage")
    except TriageError as error:
        complain(error)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except Exception as error:
        if os.environ.get("TRACETRIAGE_DEBUG"):
            raise
        complain(f"{type(error).__name__}: {error} (set TRACETRIAGE_DEBUG=1 for the traceback)")
        sys.exit(1)
