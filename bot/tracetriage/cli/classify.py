"""`tracetriage classify`"""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tracetriage.cli.options import AsJson, ConfigFile, replayed, running
from tracetriage.cli.output import note, out, plain, print_json, say, table
from tracetriage.cli.views import show_classified, show_explanation
from tracetriage.errors import InputError
from tracetriage.exports.files import BadRow, is_export, picture_in
from tracetriage.exports.runner import Runner, name_of
from tracetriage.issue import Issue
from tracetriage.rulebook import rulebook_at
from tracetriage.service import classify as service
from tracetriage.service.classify import Classified, Digest
from tracetriage.wording import counted

if TYPE_CHECKING:  # One issue needs neither, and they are slow to import.
    from tracetriage.memory.similar import Memories
    from tracetriage.overview.summary import Entry


def classify(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Text files, screenshots, exports, issue URLs, or - for standard input."),
    ],
    as_json: AsJson = False,
    config: ConfigFile = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show tracebacks, evidence, runners-up and reasons.")
    ] = False,
    report: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Also write a report: .html, .md or .csv.")
    ] = None,
    learn_from: Annotated[
        str | None, typer.Option("--learn-from", metavar="EXPORT", help="Take these issues as the repository's past.")
    ] = None,
) -> None:
    """Diagnose issues and show what the bot would say. Writes nothing to GitHub."""
    rulebook = rulebook_at(config)  # A mistake in it is reported once, before any work.
    if report:
        from tracetriage.overview.summary import NO_REPLAY
        from tracetriage.overview.writing import check_destination, shows_replay, write_report

        _refuse_to_overwrite(report, [*sources, *(str(name) for name in (config, learn_from) if name)])
        check_destination(report)
    with running(*filter(None, [learn_from]), with_bar=not (as_json and out.is_terminal)) as runner:
        past = _past_in(learn_from, runner) if learn_from else None
        run = _Run(runner, config, past, as_json, explain, report is not None, bool(report and shows_replay(report)))
        for source in sources:
            if len(sources) > 1 and not as_json:
                say(source, "bold underline")
            with runner.blaming():
                run.read(source)
        if report and (run.entries or not runner.problems):  # A mistyped source must not empty an earlier report.
            replay = replayed(run.issues, rulebook, past, runner.fail) if run.keeps_issues else NO_REPLAY
            write_report(report, run.entries, _subject(sources, run.entries), replay)
            note(f"Wrote {report}")


def _past_in(export: str, runner: Runner) -> Memories:
    from tracetriage.memory.similar import Memories, read_entries

    return Memories(runner.run(read_entries, export, with_repeats=True))


@dataclass
class _Run:
    runner: Runner
    config: Path | None
    past: Memories | None
    as_json: bool
    explain: bool
    keeps_entries: bool
    keeps_issues: bool
    entries: list[Entry] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)  # One for each entry.

    def read(self, source: str) -> None:
        if source.startswith(("http://", "https://")):
            self._show(service.classify_url(source, self.config, self.past), source)
        elif picture := picture_in(source):
            self._show(service.classify_picture(source, picture, self.config, self.past), source)
        elif is_export(source) and not self.explain:
            self._in_bulk(source)
        else:
            results = (service.classify_row(issue, self.config, self.past) for issue in self.runner.issues(source))
            for result in self.runner.sound(results):
                with self.runner.blaming_row(name_of(result.issue)):
                    self._show(result, source)

    def _show(self, result: Classified, source: str) -> None:
        if self.keeps_entries:
            entry = result.as_entry()
            self.entries.append(replace(entry, title=entry.title or _name_of(source)))
            self.issues.append(result.issue)
        if self.as_json:
            print_json(result.as_json() | ({"explanation": _explanation(result)} if self.explain else {}))
            return
        if result.issue.number is not None:
            say(f"{result.issue}: {result.issue.title}", "bold underline")
        if self.explain:
            show_explanation(result)
        show_classified(result)

    def _in_bulk(self, source: str) -> None:
        named: Counter[str | None] = Counter()
        commented: Counter[str | None] = Counter()
        crashes = 0
        for result in self.runner.run(self._digests, source):
            fields = result.fields
            named[fields["signature"]] += 1
            commented[fields["signature"]] += bool(fields["comment"])
            crashes += result.is_crash
            if result.entry:
                self.entries.append(result.entry)
            if self.as_json:
                print_json(fields)
        if named and not self.as_json:
            _summarise(named, commented, crashes)

    def _digests(self, issues: Iterable[Issue]) -> Iterator[Digest | BadRow]:
        issues, copies = tee(issues)
        for result in service.classify_many(issues, self.config, self.keeps_entries, self.past):
            issue = next(copies)
            if self.keeps_issues and isinstance(result, Digest):
                self.issues.append(issue)
            yield result


def _refuse_to_overwrite(report: Path, inputs: list[str]) -> None:
    for name in inputs:
        with suppress(OSError):
            if os.path.samestat(report.stat(), os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()):
                raise InputError(f"{report}: the report would overwrite an input; give it another name")


def _subject(sources: list[str], entries: list[Entry]) -> str:
    repos = {entry.repo for entry in entries}
    if "" not in repos and repos:
        return repos.pop() if len(repos) == 1 else f"{len(repos):,} repositories"
    return _name_of(sources[0]) if len(sources) == 1 else f"{len(sources):,} sources"


def _name_of(source: str) -> str:
    return "standard input" if source == "-" else plain(Path(source).name).plain


def _explanation(result: Classified) -> dict[str, Any]:
    report, verdict = result.diagnosis.report, result.diagnosis.verdict
    return {
        "tracebacks": [
            {
                "type": found.type,
                "message": found.message,
                "frames": list(map(asdict, found.frames)),
                "root": found is report.root,
            }
            for found in report.tracebacks
        ],
        "environment": report.environment.as_json(),
        "evidence": verdict.finding and {"text": verdict.finding.evidence, "place": str(verdict.finding.place)},
        "attachments": list(map(str, result.diagnosis.attachments)),
        "runners_up": list(map(asdict, verdict.runners_up)),
    }


def _summarise(named: Counter[str | None], commented: Counter[str | None], crashes: int) -> None:
    summary = table("Failure", "Issues", "Comments", numbers_from=1)
    for signature, count in named.most_common():
        if signature:
            summary.add_row(signature, f"{count:,}", f"{commented[signature]:,}")
    if summary.rows:
        out.print(summary)
    labelled = named.total() - named[None]
    outcome = f"{crashes:,} report a crash, {labelled:,} get a label, {commented.total():,} a comment"
    say(f"{counted(named.total(), 'issue')}: {outcome}.")
