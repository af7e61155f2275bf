"""`tracetriage classify`"""

import os
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlsplit

import typer

from tracetriage.cli.context import Context, running
from tracetriage.cli.options import AsJson, CloneOptions, ConfigFile
from tracetriage.cli.output import note, out, plain, print_json, say, table
from tracetriage.cli.reporting import ReportFile
from tracetriage.cli.views import show_classified, show_explanation
from tracetriage.diagnose.explanation import explain
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import Classified
from tracetriage.offline.clones import clones_named
from tracetriage.offline.exported_past import Pasts, read_past_issues
from tracetriage.offline.exports.files import is_export, picture_in
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.summary import Entry, entry_for
from tracetriage.offline.walk import Walk
from tracetriage.offline.walked import NO_LOOK, FirstLook, first_look
from tracetriage.respond.responders.responder import Sources
from tracetriage.text.wording import counted

_ISSUE_PATH = re.compile(r"/(?P<repo>[\w.-]+/[\w.-]+)/issues/(?P<number>\d{1,9})/?")


def classify(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Text files, screenshots, exports, issue URLs, or - for standard input."),
    ],
    as_json: AsJson = False,
    config: ConfigFile = None,
    explains: Annotated[
        bool, typer.Option("--explain", help="Show tracebacks, evidence, runners-up and reasons.")
    ] = False,
    report_path: Annotated[
        Path | None, typer.Option("--report", metavar="FILE", help="Also write a report: .html, .md or .csv.")
    ] = None,
    learn_from: Annotated[
        str | None, typer.Option("--learn-from", metavar="EXPORT", help="Take these issues as the repository's past.")
    ] = None,
    clone_options: CloneOptions = None,
) -> None:
    """Diagnose issues and show what the bot would say. Writes nothing to GitHub."""
    clones = clones_named(clone_options or ())
    walk = Walk(rulebook_at(config), clones=clones.with_checkout(Path.cwd()) if report_path else clones)
    report = None
    if report_path:
        _refuse_to_overwrite(report_path, [str(name) for name in (*sources, config, learn_from) if name])
        report = ReportFile(report_path)

    # A progress bar would get in the way of results that are printed as they come.
    prints_as_it_goes = explains or (as_json and out.is_terminal) or not any(map(is_export, sources))
    exports = [learn_from] if learn_from else []
    with running(*exports, with_bar=not prints_as_it_goes) as runner:
        if learn_from:
            past_issues = read_past_issues(runner.issues(learn_from, with_repeats=True), runner)
            walk = replace(walk, pasts=Pasts(past_issues))
        reader = _SourceReader(walk, runner, config, report, as_json, explains)
        for source in sources:
            if len(sources) > 1 and not as_json:
                say(source, "bold underline")
            with runner.blaming():
                reader.read(source)
        if report and (report.entries or not runner.problems):  # A mistyped source must not empty an earlier report.
            report.replay(walk, runner)
            report.write(_subject(sources, report.entries))
            note(f"Wrote {report.path}")


class _Kept(NamedTuple):
    """Of each issue of an export."""

    signature: str | None
    has_comment: bool
    is_crash: bool  # As a report counts them, also where the configuration leaves the issue alone.
    fields: dict[str, Any] | None  # For `--json`.
    entry: Entry | None  # For a report.
    look: FirstLook  # For its replay.


@dataclass(frozen=True)
class _Wanted:
    """The parts of `_Kept` that take time to make."""

    fields: bool
    entry: bool
    look: bool
    past: bool

    def keep(self, result: Classified) -> _Kept:
        diagnosis = result.diagnosis
        return _Kept(
            signature=result.answer.signature,
            has_comment=bool(result.answer.comment),
            is_crash=bool(diagnosis.report.error or diagnosis.verdict.finding),
            fields=result.as_json() if self.fields else None,
            entry=entry_for(result.issue, diagnosis, result.answer) if self.entry else None,
            look=first_look(result, as_past=self.past) if self.look else NO_LOOK,
        )


@dataclass(frozen=True)
class _SourceReader:
    walk: Walk
    runner: Runner
    config: Path | None
    report: ReportFile | None
    as_json: bool
    explains: bool

    def read(self, source: str) -> None:
        if source.startswith(("http://", "https://")):
            self._read_url(source)
            return
        picture = picture_in(source)
        if picture:
            self._read_picture(source, picture)
        elif is_export(source) and not self.explains:
            self._read_in_bulk(source)
        else:
            issues = self.runner.issues(source)
            for _ in self.walk.over(issues, partial(self._show, source), self.runner, in_this_process=True):
                pass  # The walk is lazy, and `_show` prints each issue as it is reached.

    def _read_url(self, url: str) -> None:
        context = Context()
        repo, number = _issue_at(url, context.settings.github_url)
        tracker = context.tracker(repo)
        issue = tracker.issue(number)
        walk = replace(self.walk, rulebook=context.rulebook(tracker, self.config))
        self._show(
            url, walk.classify(issue, Sources(history=lambda case: tracker.history(), downloader=tracker.downloader))
        )

    def _read_picture(self, name: str, picture: bytes) -> None:
        try:
            result = self.walk.classify(Issue("", ""), Sources(picture=picture))
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        self._show(name, result)

    def _read_in_bulk(self, export: str) -> None:
        named: Counter[str | None] = Counter()
        commented: Counter[str | None] = Counter()
        crashes = 0
        wanted = _Wanted(
            fields=self.as_json,
            entry=self.report is not None,
            look=self.report is not None and self.report.is_replayed,
            past=self.walk.pasts is None,
        )
        for issue, kept in self.walk.over(self.runner.issues(export), wanted.keep, self.runner):
            named[kept.signature] += 1
            commented[kept.signature] += kept.has_comment
            crashes += kept.is_crash
            if self.report and kept.entry:
                self.report.add(issue, kept.entry, kept.look)
            if kept.fields:
                print_json(kept.fields)
        if named and not self.as_json:
            _summarise(named, commented, crashes)

    def _show(self, source: str, result: Classified) -> None:
        if self.report:
            entry = entry_for(result.issue, result.diagnosis, result.answer)
            self.report.add(result.issue, replace(entry, title=entry.title or _name_of(source)))
        if self.as_json:
            fields = result.as_json()
            if self.explains:
                fields["explanation"] = explain(result.diagnosis).as_json()
            print_json(fields)
            return
        if result.issue.number is not None:
            say(f"{result.issue}: {result.issue.title}", "bold underline")
        if self.explains:
            show_explanation(explain(result.diagnosis), result.answer)
        show_classified(result)


def _issue_at(url: str, github_url: str) -> tuple[str, int]:
    """Its repository and number. The request goes to the configured API, so a token never leaves for another host."""
    address = urlsplit(url)
    found = _ISSUE_PATH.fullmatch(address.path)
    if not found:
        raise InputError(f"{url}: expected an issue's URL, such as https://github.com/OWNER/REPO/issues/7")
    host = (address.hostname or "").removeprefix("www.")
    api_host = urlsplit(github_url).hostname or ""
    if host not in ("github.com", api_host, api_host.removeprefix("api.")):
        raise InputError(f"{url}: for GitHub Enterprise, set TRACETRIAGE_GITHUB_URL to that server's API")
    return found["repo"], int(found["number"])


def _refuse_to_overwrite(report: Path, inputs: list[str]) -> None:
    for name in inputs:
        with suppress(OSError):
            given = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
            if os.path.samestat(report.stat(), given):
                raise InputError(f"{report}: the report would overwrite an input; give it another name")


def _subject(sources: list[str], entries: list[Entry]) -> str:
    """What a report is about: the repositories if every issue names one, and else the files."""
    repos = {entry.repo for entry in entries}
    if repos and "" not in repos:
        return repos.pop() if len(repos) == 1 else f"{len(repos):,} repositories"
    return _name_of(sources[0]) if len(sources) == 1 else f"{len(sources):,} sources"


def _name_of(source: str) -> str:
    return "standard input" if source == "-" else plain(Path(source).name).plain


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
