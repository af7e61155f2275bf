"""The terminal: text, tables, progress and the question before a write.

Whatever came from an issue is printed as plain text, never as markup or control codes.
"""

import json
import math
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tracetriage.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain(text: object, style: str = "") -> Text:
    return Text(_UNPRINTABLE.sub("\ufffd", str(text)), style=style)


def say(text: object, style: str = "") -> None:
    out.print(plain(text, style), soft_wrap=True)


def note(text: object) -> None:
    """On standard error, which leaves the output to JSON."""
    err.print(plain(text), soft_wrap=True)


def complain(problem: object) -> None:
    err.print(Text.assemble(("error: ", "bold red"), plain(problem)), soft_wrap=True)


def warn(problem: object) -> None:
    err.print(Text.assemble(("warning: ", "bold yellow"), plain(problem)), soft_wrap=True)


def print_json(record: dict[str, Any]) -> None:
    sys.stdout.write(json.dumps(record) + "\n")


def table(*columns: str, numbers_from: int | None = None) -> Table:
    made = Table(box=None, pad_edge=False, header_style="bold")
    for index, column in enumerate(columns):
        is_number = numbers_from is not None and index >= numbers_from
        made.add_column(column, justify="right" if is_number else "left", overflow="fold")
    return made


def progress() -> "Progress":
    from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    counted = TextColumn("issues: {task.fields[issues]:,}")
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn(), counted, TimeElapsedColumn()
    return Progress(*columns, console=err, transient=True, disable=not err.is_terminal, redirect_stdout=False)


@contextmanager
def reading_bar(name: str) -> Iterator[Callable[[float], None] | None]:
    """In a terminal, gives a function to call for each row, with the share of the file that has been read."""
    if not err.is_terminal:
        yield None
        return
    with progress() as bar:
        task = bar.add_task(name, total=1, issues=0)
        rows = count(1)
        yield lambda share: bar.update(task, completed=share, issues=next(rows))


class Meter:
    """A progress bar that turns into a countdown while the work waits."""

    def __init__(self) -> None:
        self._bar = progress()
        self._doing = ""
        self._count = 0
        self._task = self._bar.add_task("", total=None, issues=0)

    def __call__(self, doing: str, total: int | None = None) -> "Meter":
        """Reset the bar for a new piece of work. Use it as `with meter("Reading"):`."""
        self._bar.remove_task(self._task)
        self._task = self._bar.add_task(doing, total=total, issues=0)
        self._doing = doing
        self._count = 0
        return self

    def __enter__(self) -> None:
        self._bar.start()

    def __exit__(self, *_: object) -> None:
        self._bar.stop()

    def advance(self) -> None:
        self._count += 1
        self._bar.update(self._task, completed=self._count, issues=self._count)

    def wait(self, seconds: float, reason: str) -> None:
        is_shown = err.is_terminal and self._bar.live.is_started
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            left = max(end - time.monotonic(), 0)
            minutes, rest = divmod(math.ceil(left), 60)
            countdown = plain(f"{reason}: going on in {minutes}:{rest:02}")
            if is_shown:
                self._bar.update(self._task, description=countdown.plain)
            else:
                err.print(countdown, soft_wrap=True)
            time.sleep(min(left, 1 if is_shown else 60))
        self._bar.update(self._task, description=self._doing)


def confirm(question: str) -> None:
    try:
        agreed = typer.confirm(question)
    except typer.Abort:
        if sys.stdin.isatty():
            raise
        raise InputError("there is no terminal to ask in; add --yes") from None
    if not agreed:
        say("Nothing was written.")
        raise typer.Exit(1)
