"""The `tracetriage` command, and the examples that end each command's `--help`."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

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


class _Command(NamedTuple):
    name: str  # That of a group's command has two words, such as `jobs list`.
    function: str  # With its module in this folder.
    panel: str | None = None


class _Group(NamedTuple):
    name: str
    purpose: str
    panel: str


_ENTRIES = (
    _Command("classify", "classify.classify", "Diagnose"),
    _Command("similar", "similar.similar", "Diagnose"),
    _Command("backlog", "backlog.backlog", "Whole trackers"),
    _Command("retriage", "retriage.retriage", "Whole trackers"),
    _Command("undo", "trackers.undo", "Whole trackers"),
    _Command("runs", "trackers.runs", "Whole trackers"),
    _Command("export", "trackers.export", "Whole trackers"),
    _Command("init", "configure.init", "Tune"),
    _Command("schema", "configure.schema", "Tune"),
    _Command("train", "model.train", "Tune"),
    _Command("evaluate", "model.evaluate", "Tune"),
    _Group("signatures", "Look at and tune the failures that the bot knows.", "Tune"),
    _Command("signatures check", "configure.check"),
    _Command("signatures backtest", "backtest.backtest"),
    _Command("signatures suggest", "suggest.suggest"),
    _Command("signatures stats", "signatures.stats"),
    _Command("signatures remembered", "signatures.remembered"),
    _Command("signatures list", "signatures.list_signatures"),
    _Command("signatures show", "signatures.show"),
    _Group("labels", "The repository's own labels.", "Tune"),
    _Command("labels evaluate", "model.evaluate_labels"),
    _Command("serve", "serve.serve", "Run the bot"),
    _Command("doctor", "operate.doctor", "Run the bot"),
    _Command("why", "operate.why", "Run the bot"),
    _Command("pause", "operate.pause", "Run the bot"),
    _Command("resume", "operate.resume", "Run the bot"),
    _Command("action", "action.action", "Run the bot"),
    _Group("jobs", "List and retry the jobs that have failed.", "Run the bot"),
    _Command("jobs list", "operate.list_jobs"),
    _Command("jobs retry", "operate.retry"),
)


def make_app(first_word: str = "") -> typer.Typer:
    """Importing every command is slow. So where the first word names a command or a group, the app has no other."""
    app = typer.Typer(
        cls=_PlainGroup,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(epilog=examples(""))(_options)
    parents = {"": app}
    named = [entry for entry in _ENTRIES if entry.name.split()[0] == first_word]
    for entry in named or _ENTRIES:
        if isinstance(entry, _Group):
            parents[entry.name] = typer.Typer(help=entry.purpose, no_args_is_help=True)
            app.add_typer(parents[entry.name], name=entry.name, cls=_PlainGroup, rich_help_panel=entry.panel)
        else:
            group, _, last_word = entry.name.rpartition(" ")
            _add_command(parents[group], last_word, entry)
    return app


def _add_command(parent: typer.Typer, name: str, command: _Command) -> None:
    module, _, function = command.function.partition(".")
    add = parent.command(name, cls=_PlainCommand, rich_help_panel=command.panel, epilog=examples(command.name))
    add(getattr(import_module(f"tracetriage.cli.{module}"), function))


def run() -> None:
    """Run the command that the arguments name. A failure is one line, and no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console's code page need not hold every issue's characters.
    app = make_app(sys.argv[1] if len(sys.argv) > 1 else "")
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
