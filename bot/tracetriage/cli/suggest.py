"""`tracetriage signatures suggest`"""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from tracetriage.cli.context import running
from tracetriage.cli.options import AsJson, ConfigFile, Export
from tracetriage.cli.output import err, note, print_json, say
from tracetriage.config.signature import Signature
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError
from tracetriage.offline.tuning.repeated_replies import RepeatedReply, repeated_replies
from tracetriage.offline.tuning.stock_replies import numbers_of
from tracetriage.offline.tuning.suggest import Suggestion, gain_in_words, suggestions_for
from tracetriage.offline.tuning.survey import Survey, take_survey
from tracetriage.offline.tuning.yaml_writing import as_entry, as_file
from tracetriage.text.wording import counted

_MOST_DRAFTS = 100
_ISSUES_SHOWN = 5


def suggest(
    export: Export,
    config: ConfigFile = None,
    limit: Annotated[int, typer.Option(min=1, max=_MOST_DRAFTS, metavar="N", help="Draft at most this many.")] = 10,
    min_count: Annotated[int, typer.Option(min=1, metavar="N", help="The fewest issues worth a signature.")] = 2,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the drafts to this new file.")
    ] = None,
    as_json: AsJson = False,
    replies: Annotated[bool, typer.Option("--replies", help="Only the replies that maintainers keep typing.")] = False,
) -> None:
    """Draft a signature for each crash that keeps coming, and list the replies that maintainers keep typing."""
    rulebook = rulebook_at(config)
    if output and output.exists():
        raise InputError(f"{output}: exists already; name a new file")
    if output and replies:
        raise InputError("--replies makes no drafts, so there is nothing to write with -o")
    with running(export) as runner:
        survey = take_survey(runner.issues(export), rulebook, runner)
        if replies:
            _show_replies(repeated_replies(survey, min_count)[:limit], as_json)
            note(f"Compared maintainers' answers on {counted(len(survey.issues), 'issue')}.")
            return
        with err.status("Drafting"):
            suggestions = suggestions_for(survey, rulebook, limit, min_count)
        if output and suggestions:
            _write(output, as_file(suggestion.as_entry() for suggestion in suggestions))
        if as_json:
            for suggestion in suggestions:
                print_json(_as_json(suggestion))
        elif survey.issues or not runner.problems:
            for suggestion in suggestions:
                _show(suggestion, with_draft=not output)
            _name_unfinished(rulebook.config.catalogue.signatures.values())
            _summarise(survey, suggestions, output, min_count)
            _show_replies(repeated_replies(survey, min_count)[:limit], as_json=False)


def _name_unfinished(signatures: Iterable[Signature]) -> None:
    unfinished = [one.id for one in signatures if one.reply != "label" and not (one.cause or one.fixes)]
    if unfinished:
        say(f"These signatures have no advice yet, and their issues are left out: {', '.join(unfinished)}")


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _as_json(suggestion: Suggestion) -> dict[str, Any]:
    draft = suggestion.draft
    return {
        "id": draft.id,
        "title": draft.title,
        "count": len(suggestion.issues),
        "newest": suggestion.newest,
        "issues": list(map(asdict, suggestion.issues)),
        "replies": list(map(asdict, suggestion.replies)),
        "cautions": suggestion.cautions,
        "yaml": as_entry(draft),
    }


def _show(suggestion: Suggestion, with_draft: bool) -> None:
    draft = suggestion.draft
    issues = suggestion.issues
    say(f"{suggestion.gain}: {draft.title.replace('`', '')}  [{draft.id}]", "bold")
    for issue in issues[:_ISSUES_SHOWN]:
        say(f"  {issue}  {issue.title[:100]}")
    rest = issues[_ISSUES_SHOWN:]
    if rest:
        say(f"  and {numbers_of(rest)}")
    for caution in suggestion.cautions:
        say(f"  {caution}", "yellow")
    for reply in suggestion.replies:
        say(f"  {reply.author or 'Reply'} on {reply.issue.short}: {reply.text}", "green")
    say(f"\n{as_entry(draft)}" if with_draft else "", "dim")


def _summarise(survey: Survey, suggestions: list[Suggestion], output: Path | None, min_count: int) -> None:
    extent = f"{counted(len(survey.issues), 'issue')}, {len(survey.crashes):,} with a crash that gets no answer."
    if not suggestions:
        say(f"{extent} None that is still being reported has {min_count:,} or more issues, so there is no draft.")
        return
    covered = sum(len(suggestion.issues) for suggestion in suggestions)
    newest = sum(suggestion.newest for suggestion in suggestions)
    say(f"{extent} The {counted(len(suggestions), 'draft')} would cover {gain_in_words(covered, newest)}.")
    if output:
        say(f"Wrote {output}. Fill in `cause` and `fixes`, then run `tracetriage signatures check` and `backtest`.")
    else:
        say("Paste a draft under `signatures:` in .github/tracetriage.yml, or write them all with -o FILE.")


def _show_replies(groups: list[RepeatedReply], as_json: bool) -> None:
    if as_json:
        for group in groups:
            issues = [asdict(issue) for issue in group.issues]
            print_json(
                {"count": len(issues), "newest": group.gain.newest, "issues": issues, "reply": asdict(group.reply)}
            )
    elif groups:
        say("\nReplies that maintainers keep typing", "bold underline")
        for group in groups:
            first, *others = group.issues
            say(f"{gain_in_words(len(group.issues), group.gain.newest)}: {first} {numbers_of(others)}", "bold")
            say(f"  {group.reply.author or 'Reply'}: {group.reply.text}", "green")
        say("Say `/triage remember` on a last line of such a reply, and the next such report gets it.")
