"""`tracetriage signatures backtest`"""

from collections import Counter, defaultdict
from dataclasses import asdict
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.options import AsJson, Export, checked_config, running
from tracetriage.cli.output import note, out, print_json, say, table
from tracetriage.diagnose.review import how_examples_hold
from tracetriage.rulebook import rulebook_at
from tracetriage.service import backtest as service
from tracetriage.service.backtest import Change, Comparison, Side
from tracetriage.wording import counted

_COLUMNS = ("Before", "After", "Gained", "Lost", "Comments before", "Comments after")
_HEADINGS = {
    Change.GAINED: ("Gained", "green"),
    Change.LOST: ("Lost", "red"),
    Change.CHANGED: ("Changed", "yellow"),
    Change.NOW_COMMENTS: ("Now comments", "green"),
    Change.NOW_ONLY_LABELS: ("Now only labels", "yellow"),
}


def backtest(
    export: Export,
    config: Annotated[
        Path, typer.Option("--config", metavar="NEW", callback=checked_config, help="The configuration to try.")
    ],
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD", callback=checked_config, help="The one to compare with, in place of the built-in catalogue."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the past issues that gain, lose or change a verdict under a configuration. Writes nothing."""
    for path in (config, against):
        rulebook_at(path)  # A mistake in it is reported once, before any work.
    differing: list[Comparison] = []
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    issues = 0
    with running(export) as runner:
        for result in runner.run(partial(service.backtest, old=against, new=config), export):
            issues += 1
            _tally(result, tallies)
            if result.change:
                differing.append(result)
        if as_json:
            for result in differing:
                sides = {"old": asdict(result.old), "new": asdict(result.new)}
                reply = result.reply and {"author": result.reply.author, "text": result.reply.text}
                print_json(asdict(result.issue) | {"change": result.change} | sides | {"reply": reply})
        elif issues or not runner.problems:
            _list([result for result in differing if result.change is not Change.REWORDED])
            if differing and not any(result.reply for result in differing):
                note("No maintainer's reply was found on these issues. `tracetriage export` saves the comments too.")
            _summarise(differing, tallies, issues)
        for paragraph in how_examples_hold(rulebook_at(config).classifier):
            (note if as_json else say)(paragraph)


def _tally(result: Comparison, tallies: defaultdict[str, Counter[str]]) -> None:
    moved = result.old.signature != result.new.signature
    for side, moment, move in ((result.old, "before", "Lost"), (result.new, "after", "Gained")):
        if side.signature:
            counts = {moment.title(): 1, move: int(moved), f"Comments {moment}": int(bool(side.comment))}
            tallies[side.signature].update(counts)


def _list(results: list[Comparison]) -> None:
    def kind(result: Comparison) -> tuple[int, str, str]:
        return list(Change).index(result.change or Change.REWORDED), _verdict(result.new), _verdict(result.old)

    for (index, new, old), group in groupby(sorted(results, key=kind), kind):
        members = list(group)
        heading, colour = _HEADINGS[list(Change)[index]]
        say(f"{heading} ({len(members):,}): {old} -> {new}", f"bold {colour}")
        for result in members:
            say(f"  {result.issue}  {result.issue.title}")
            for evidence in dict.fromkeys(filter(None, (result.old.evidence, result.new.evidence))):
                say(f"      {evidence}", "dim")
            if result.new.signature and not result.new.comment and result.new.source != "model":
                say(f"      No comment: {result.new.reason}", "dim")
            if runner_up := result.new.runner_up:
                say(f"      Runner-up: {runner_up.id} ({runner_up.reason})", "dim")
            if reply := result.reply:
                say(f"      {reply.author or 'A maintainer'} replied: {reply.text}", "cyan")
        say("")


def _verdict(side: Side) -> str:
    if not side.signature:
        return "nothing"
    return f"{side.signature} ({'comment' if side.comment else 'TF-IDF label' if side.source == 'model' else 'label'})"


def _summarise(differing: list[Comparison], tallies: dict[str, Counter[str]], issues: int) -> None:
    summary = table("Signature", *_COLUMNS, numbers_from=1)
    summary.columns[0].no_wrap = True
    touched = {side.signature for result in differing for side in (result.old, result.new) if side.signature}
    for signature in sorted(touched, key=lambda name: (tallies[name]["Lost"] - tallies[name]["Gained"], name)):
        summary.add_row(signature, *(f"{tallies[signature][column]:,}" for column in _COLUMNS))
    if summary.rows:
        out.print(summary)
    before, after = (sum(tally[column] for tally in tallies.values()) for column in _COLUMNS[-2:])
    if before != after:
        say(f"Comments in all: {before:,} before, {after:,} after.")
    changes = Counter(result.change for result in differing)
    counts = [f"{changes[change]:,} {change.replace('-', ' ')}" for change in Change if changes[change]]
    say(f"{counted(issues, 'issue')}: {', '.join(counts) or 'no difference'}.")
