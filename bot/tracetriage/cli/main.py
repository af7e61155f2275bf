"""The `tracetriage` command, and the examples that end each command's `--help`."""

import atexit
import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from tracetriage.cli.output import complain, say
from tracetriage.errors import InputError, TriageError

__all__ = ["EXAMPLES", "app", "examples", "main"]

_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # At Python's 700, loading the catalogue would set off dozens.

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


# By the panels of `--help`. Each is a function or a group of commands, and is imported only if it may be run.
_COMMANDS = {
    "Diagnose": {"classify": "classify:classify", "similar": "similar:similar"},
    "Whole trackers": {
        "retriage": "retriage:retriage",
        "undo": "trackers:undo",
        "runs": "trackers:runs",
        "export": "trackers:export",
    },
    "Tune": {
        "init": "configure:init",
        "schema": "configure:schema",
        "train": "model:train",
        "evaluate": "model:evaluate",
        "signatures": "signatures:app",
        "labels": "model:labels",
    },
    "Run the bot": {
        "serve": "serve:serve",
        "doctor": "operate:doctor",
        "why": "operate:why",
        "pause": "operate:pause",
        "resume": "operate:resume",
        "action": "action:action",
        "jobs": "operate:jobs",
    },
}

if TYPE_CHECKING:
    app: typer.Typer
else:

    def __getattr__(name: str) -> typer.Typer:
        """`app` has every command, so it is made only when it is asked for."""
        if name == "app":
            return globals().setdefault(name, _app_for(""))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _with_plain_flags(parameters: list[Any]) -> list[Any]:
    """Typer shows `<bool>` after a flag, its own `--help` included, as if it took a value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _with_plain_flags(super().get_params(ctx))


def _app_for(first_word: str) -> typer.Typer:
    """With the one command that the word names, or else with all."""
    made = typer.Typer(
        cls=_Group,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    made.callback(epilog=examples(""))(_options)
    every = [(panel, name, place) for panel, places in _COMMANDS.items() for name, place in places.items()]
    for panel, name, place in [row for row in every if row[1] == first_word] or every:
        module, _, attribute = place.partition(":")
        command = getattr(import_module(f"tracetriage.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            made.add_typer(command, name=name, cls=_Group, rich_help_panel=panel)
            for member in command.registered_commands:
                member.cls = _Command
                member.epilog = examples(f"{name} {member.name or getattr(member.callback, '__name__', '')}")
        else:
            made.command(name, cls=_Command, rich_help_panel=panel, epilog=examples(name))(command)
    return made


def _load_quickly(first_word: str) -> typer.Typer:
    """What the imports make is no garbage, so Python is kept from searching it, now and on its way out."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would read every installed package's entry points.
    gc.disable()
    made = _app_for(first_word)
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    atexit.register(gc.freeze)
    return made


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


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A console's code page need not hold every issue's characters.
    try:
        if signal.getsignal(signal.SIGINT) is signal.SIG_DFL:  # As `tracetriage/__init__.py` left it for the imports.
            signal.signal(signal.SIGINT, signal.default_int_handler)
        # A program that has asked for `app` may have added commands to it.
        (globals().get("app") or _load_quickly("".join(sys.argv[1:2])))(prog_name="tracetriage")
    except KeyboardInterrupt:
        sys.exit(130)
    except TriageError as error:
        complain(error)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except Exception as error:
        if os.environ.get("TRACETRIAGE_DEBUG"):
            raise
        complain(f"{type(error).__name__}: {error} (set TRACETRIAGE_DEBUG=1 for the traceback)")
        sys.exit(1)
