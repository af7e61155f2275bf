"""`tracetriage signatures backtest`"""

from collections import Counter, defaultdict
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.context import running
from tracetriage.cli.options import AsJson, Export, checked_config
from tracetriage.cli.output import note, out, print_json, say, table
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.offline.tuning.backtest import Change, Comparison, Side, compare
from tracetriage.offline.tuning.review import how_examples_hold
from tracetriage.text.wording import counted

_HEADINGS = {
    Change.GAINED: ("Gained", "green"),
    Change.LOST: ("Lost", "red"),
    Change.CHANGED: ("Changed", "yellow"),
    Change.NOW_COMMENTS: ("Now comments", "green"),
    Change.NOW_ONLY_LABELS: ("Now only labels", "yellow"),
}


@dataclass
class _Counts:
    """One signature's issues. The fields are the summary's columns."""

    before: int = 0
    after: int = 0
    gained: int = 0
    lost: int = 0
    comments_before: int = 0
    comments_after: int = 0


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
    new = rulebook_at(config)
    old = rulebook_at(against)
    differing: list[Comparison] = []
    counts: defaultdict[str, _Counts] = defaultdict(_Counts)
    issues = 0
    with running(export) as runner:
        for comparison in compare(runner.issues(export), old, new, runner):
            issues += 1
            _count(comparison, counts)
            if comparison.change:
                differing.append(comparison)
        if as_json:
            for comparison in differing:
                print_json(comparison.as_json())
        elif issues or not runner.problems:
            _list(differing)
            _summarise(differing, counts, issues)
        show = note if as_json else say
        for paragraph in how_examples_hold(new.classifier):
            show(paragraph)


def _count(comparison: Comparison, counts: defaultdict[str, _Counts]) -> None:
    old = comparison.old
    new = comparison.new
    has_moved = old.signature != new.signature
    if old.signature:
        counts[old.signature].before += 1
        counts[old.signature].lost += has_moved
        counts[old.signature].comments_before += bool(old.comment)
    if new.signature:
        counts[new.signature].after += 1
        counts[new.signature].gained += has_moved
        counts[new.signature].comments_after += bool(new.comment)


def _list(differing: list[Comparison]) -> None:
    """By kind of change, and within that by verdict. Those that are only reworded are counted, and not listed."""
    for change, (heading, colour) in _HEADINGS.items():
        groups = defaultdict(list)
        for comparison in differing:
            if comparison.change is change:
                groups[_verdict(comparison.new), _verdict(comparison.old)].append(comparison)
        for new, old in sorted(groups):
            members = groups[new, old]
            say(f"{heading} ({len(members):,}): {old} -> {new}", f"bold {colour}")
            for comparison in members:
                _show(comparison)
            say("")
    if differing and not any(comparison.reply for comparison in differing):
        note("No maintainer's reply was found on these issues. `tracetriage export` saves the comments too.")


def _show(comparison: Comparison) -> None:
    old = comparison.old
    new = comparison.new
    say(f"  {comparison.issue}  {comparison.issue.title}")
    if old.evidence:
        say(f"      {old.evidence}", "dim")
    if new.evidence and new.evidence != old.evidence:
        say(f"      {new.evidence}", "dim")
    if new.signature and not new.comment and new.source != "model":
        say(f"      No comment: {new.reason}", "dim")
    if new.runner_up:
        say(f"      Runner-up: {new.runner_up.id} ({new.runner_up.reason})", "dim")
    if comparison.reply:
        say(f"      {comparison.reply.author or 'A maintainer'} replied: {comparison.reply.text}", "cyan")


def _verdict(side: Side) -> str:
    if not side.signature:
        return "nothing"
    if side.comment:
        return f"{side.signature} (comment)"
    return f"{side.signature} ({'TF-IDF label' if side.source == 'model' else 'label'})"


def _summarise(differing: list[Comparison], counts: dict[str, _Counts], issues: int) -> None:
    columns = ("Signature", "Before", "After", "Gained", "Lost", "Comments before", "Comments after")
    summary = table(*columns, numbers_from=1)
    summary.columns[0].no_wrap = True
    touched = {side.signature for one in differing for side in (one.old, one.new) if side.signature}
    for signature in sorted(touched, key=lambda name: (counts[name].lost - counts[name].gained, name)):
        summary.add_row(signature, *(f"{count:,}" for count in astuple(counts[signature])))
    if summary.rows:
        out.print(summary)

    before = sum(one.comments_before for one in counts.values())
    after = sum(one.comments_after for one in counts.values())
    if before != after:
        say(f"Comments in all: {before:,} before, {after:,} after.")
    changes = Counter(comparison.change for comparison in differing)
    kinds = [f"{changes[change]:,} {change.replace('-', ' ')}" for change in Change if changes[change]]
    say(f"{counted(issues, 'issue')}: {', '.join(kinds) or 'no difference'}.")
