"""`tracetriage signatures backtest`"""

from collections import Counter, defaultdict
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Annotated

import typer

from tracetriage.cli.context import running
from tracetriage.cli.options import AsJson, CloneOptions, Export, checked_config
from tracetriage.cli.output import err, note, out, plain, print_json, say, table
from tracetriage.config.files import NoConfigError
from tracetriage.config.options import Options
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.issues.issue import came_without_comments
from tracetriage.offline.clones import clones_named
from tracetriage.offline.tuning.backtest import Change, Comparison, Side, compare
from tracetriage.offline.tuning.review import how_examples_hold
from tracetriage.offline.walk import Walk
from tracetriage.text.wording import counted

_HEADINGS = {
    Change.GAINED: ("Gained", "green"),
    Change.LOST: ("Lost", "red"),
    Change.CHANGED: ("Changed", "yellow"),
    Change.NOW_COMMENTS: ("Now comments", "green"),
    Change.NOW_ONLY_LABELS: ("Now only labels", "yellow"),
    Change.OTHER_SECTIONS: ("Other sections", "yellow"),
    Change.OTHER_LABELS: ("Other labels", "yellow"),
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


def _checked_old_config(path: Path | None) -> Path | None:
    """A checkout from before the first configuration stands for the defaults."""
    try:
        return checked_config(path)
    except NoConfigError:
        note(f"{path} holds no configuration, so the comparison is with the defaults.")
        return None


def backtest(
    export: Export,
    config: Annotated[
        Path, typer.Option("--config", metavar="NEW", callback=checked_config, help="The configuration to try.")
    ],
    against: Annotated[
        Path | None,
        typer.Option(
            metavar="OLD", callback=_checked_old_config, help="The one to compare with, in place of the defaults."
        ),
    ] = None,
    as_json: AsJson = False,
    clone_options: CloneOptions = None,
) -> None:
    """List the past issues that a configuration would answer or label differently. Writes nothing."""
    clones = clones_named(clone_options or ())
    new = Walk(rulebook_at(config), clones=clones)
    old = Walk(rulebook_at(against), clones=clones)
    with running(export) as runner:
        issues = list(runner.issues(export))
        with err.status("Comparing"):
            comparisons = list(compare(issues, old, new, runner))
        differing = [comparison for comparison in comparisons if comparison.change]
        if as_json:
            for comparison in differing:
                print_json(comparison.as_json())
        elif comparisons or not runner.problems:
            _list(differing)
            if differing and came_without_comments(issues):
                note("These issues came without their maintainers' replies, which `tracetriage export` saves.")
            _tabulate_signatures(comparisons, differing)
            _tabulate_parts(differing)
            _summarise(comparisons)
        _name_what_was_not_tried(old.rulebook.config.options, new.rulebook.config.options, bool(clone_options))
        show = note if as_json else say
        for paragraph in how_examples_hold(new.rulebook.classifier):
            show(paragraph)


def _name_what_was_not_tried(old: Options, new: Options, has_clones: bool) -> None:
    if old.attachments != new.attachments:
        note("`attachments` differs, and was not tried: an export holds only the links to them.")
    if not has_clones and (old.history != new.history or old.libraries != new.libraries):
        note("`history` or `libraries` differs, and was not tried: name a clone with --source.")


def _count(comparison: Comparison, counts: defaultdict[str, _Counts]) -> None:
    old = comparison.old
    new = comparison.new
    has_moved = old.signature != new.signature
    if old.signature:
        counts[old.signature].before += 1
        counts[old.signature].lost += has_moved
        counts[old.signature].comments_before += old.advises
    if new.signature:
        counts[new.signature].after += 1
        counts[new.signature].gained += has_moved
        counts[new.signature].comments_after += new.advises


def _list(differing: list[Comparison]) -> None:
    """By kind of change, and within that by what differs. Other words and another mode are counted, and not listed."""
    for change, (heading, colour) in _HEADINGS.items():
        groups = defaultdict(list)
        for comparison in differing:
            if comparison.change is change:
                groups[_difference(comparison)].append(comparison)
        for difference, members in sorted(groups.items()):
            say(f"{heading} ({len(members):,}): {difference}", f"bold {colour}")
            for comparison in members:
                _show(comparison)
            say("")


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


def _difference(comparison: Comparison) -> str:
    old = comparison.old
    new = comparison.new
    if comparison.change not in (Change.OTHER_SECTIONS, Change.OTHER_LABELS):
        return f"{_verdict(old)} -> {_verdict(new)}"
    gained = [f"gains {part}" for part in sorted(new.parts - old.parts)]
    lost = [f"loses {part}" for part in sorted(old.parts - new.parts)]
    return ", ".join([*gained, *lost]) or f"{old.label or 'no label'} -> {new.label or 'no label'}"


def _verdict(side: Side) -> str:
    if not side.signature:
        return "nothing"
    if side.advises:
        return f"{side.signature} (comment)"
    return f"{side.signature} ({'TF-IDF label' if side.source == 'model' else 'label'})"


def _tabulate_signatures(comparisons: list[Comparison], differing: list[Comparison]) -> None:
    counts: defaultdict[str, _Counts] = defaultdict(_Counts)
    for comparison in comparisons:
        _count(comparison, counts)
    columns = ("Signature", "Before", "After", "Gained", "Lost", "Comments before", "Comments after")
    summary = table(*columns, numbers_from=1)
    summary.columns[0].no_wrap = True
    touched = {side.signature for one in differing for side in (one.old, one.new) if side.signature}
    for signature in sorted(touched, key=lambda name: (counts[name].lost - counts[name].gained, name)):
        summary.add_row(signature, *(f"{count:,}" for count in astuple(counts[signature])))
    if summary.rows:
        out.print(summary)


def _tabulate_parts(differing: list[Comparison]) -> None:
    gained = Counter(part for one in differing for part in one.new.parts - one.old.parts)
    lost = Counter(part for one in differing for part in one.old.parts - one.new.parts)
    summary = table("Part of the answer", "Gained", "Lost", numbers_from=1)
    for part, _ in (gained + lost).most_common():
        summary.add_row(plain(part), f"{gained[part]:,}", f"{lost[part]:,}")
    if summary.rows:
        out.print(summary)


def _summarise(comparisons: list[Comparison]) -> None:
    before = sum(bool(comparison.old.comment) for comparison in comparisons)
    after = sum(bool(comparison.new.comment) for comparison in comparisons)
    if before != after:
        say(f"Comments in all: {before:,} before, {after:,} after.")
    changes = Counter(comparison.change for comparison in comparisons)
    kinds = [f"{changes[change]:,} {change.replace('-', ' ')}" for change in Change if changes[change]]
    say(f"{counted(len(comparisons), 'issue')}: {', '.join(kinds) or 'no difference'}.")
