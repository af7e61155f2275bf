"""An issue's story, in the words in which both the console and `why` tell it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from tracetriage.issues.history import Cause, CorrectionKind
from tracetriage.store.activity import Decision, GivenCommand, Proposed, Reading, Result, Story
from tracetriage.text.wording import counted


class Fact(NamedTuple):
    term: str
    text: str  # Ours, with backticks around code.
    quotation: str | None = None  # Someone else's, to be shown as it is.


class Paragraph(NamedTuple):
    facts: Sequence[Fact]
    at: datetime | None = None
    comment: str | None = None
    is_withheld: bool = False


class Chapter(NamedTuple):
    heading: str
    paragraphs: Sequence[Paragraph]


_KINDS = {"crash": "a crash report", "bug": "a bug report", "request": "a feature request", "other": "no fault report"}
_CORRECTIONS = {
    CorrectionKind.WRONG.value: "someone called the answer wrong, with `/triage wrong`",
    CorrectionKind.REASSIGNED.value: "a maintainer named another failure, with `/triage as {}`",
    CorrectionKind.UNLABELLED.value: "someone took our label off",
}
_NO_EFFECT = "it changed nothing; its writer may lack the role, or it was overruled"
_TERMS = {Cause.Kind.MATCH: "Match", Cause.Kind.RULE: "Rule", Cause.Kind.COMMAND: "Command", Cause.Kind.RUN: "Run"}


def tell(story: Story) -> list[Chapter]:
    chapters = [Chapter("Where it stands", [Paragraph(list(_present_state(story)))])]
    reading = story.reading
    if reading:
        chapters.append(Chapter("What was read", [Paragraph(list(_read(reading)), reading.at)]))
        chapters.append(Chapter("What each responder proposed", [Paragraph(list(map(_offer, reading.offers)))]))
    if story.commands:
        chapters.append(Chapter("Commands", list(map(_command, story.commands))))
    if story.decisions:
        # The first release kept a decision for every look, however often it came to the same end.
        runs = groupby(_without_old_matches(story.decisions), _apart_from_its_time)
        chapters.append(Chapter("What was decided", [paragraph_of(*decisions) for _, decisions in runs]))
    return chapters


def _apart_from_its_time(decision: Decision) -> dict[str, object]:
    """A decision that wrote something keeps its time, so that it is never taken for a repeat."""
    return vars(decision) if decision.done else vars(decision) | {"at": None}


def paragraph_of(decision: Decision, *repeats: Decision) -> Paragraph:
    facts = [Fact("Done", "; ".join(decision.done))] if decision.done else []
    if decision.withheld:
        facts.append(Fact("Withheld", f"shadow mode would {'; '.join(decision.withheld)}"))
    causes = [cause for cause in decision.causes if cause.kind in _TERMS]
    rules = tuple(cause.text for cause in causes if cause.kind is Cause.Kind.RULE)
    facts += map(_cause, causes)
    # A reason that ends in a rule's text has just been told, as that rule.
    reasons = [reason for reason in decision.reasons if not reason.endswith(rules)]
    if reasons:
        facts.append(Fact("Why", "; ".join(reasons)))
    if decision.signature and not decision.causes:
        facts.append(Fact("Match", f"`{decision.signature}`"))
    if repeats:
        facts.append(Fact("Again", f"{counted(len(repeats), 'later look')} came to the same end"))
    if not facts:
        facts.append(Fact("Why", "nothing to change"))
    comment = decision.shadow_comment or decision.comment
    return Paragraph(facts, decision.at, comment, is_withheld=bool(decision.shadow_comment))


def _without_old_matches(decisions: Sequence[Decision]) -> Iterator[Decision]:
    """A match is told when it is new, so that a later decision shows only what changed it."""
    before: Sequence[Cause] = ()
    for decision in decisions:
        news = tuple(one for one in decision.causes if one.kind is not Cause.Kind.MATCH or one not in before)
        yield replace(decision, causes=news)
        before = decision.causes


def _present_state(story: Story) -> Iterator[Fact]:
    issue = story.issue
    is_unfinished = story.waiting_jobs and issue.result in (Result.SILENT, Result.UNREAD)
    yield Fact("Outcome", "none yet" if is_unfinished else issue.result.words)
    if issue.correction:
        yield Fact("Correction", _CORRECTIONS[issue.correction].format(issue.expected))
    if issue.thumbs.up or issue.thumbs.down:
        yield Fact("Thumbs", f"{issue.thumbs.up} up and {issue.thumbs.down} down, on our comment")
    for failed in story.failed_jobs:
        retry = f"`tracetriage jobs retry {failed.id}` runs it again"
        yield Fact("Failed", f"its job gave up after {counted(failed.attempts, 'attempt')}; {retry}", failed.error)
    for job in story.waiting_jobs:
        yield Fact("Waiting", f"attempt {job.attempt} is due at {job.due_at:%H:%M} UTC", job.reason)
    if not story.reading:
        if issue.signature or issue.error:
            yield Fact("Failure", f"`{issue.signature}`" if issue.signature else "", issue.error)
        if story.decisions:
            yield Fact("Note", "what was read is not on record; it will be when the bot next reads the issue")
        elif not (story.failed_jobs or story.waiting_jobs):
            yield Fact("Note", "the bot has not triaged it; say `/triage` in its thread, or run `tracetriage retriage`")


def _read(reading: Reading) -> Iterator[Fact]:
    yield Fact("Kind", f"{_KINDS.get(reading.kind, reading.kind)}, diagnosed from {reading.source}")
    if reading.attachments:
        yield Fact("Attachments", "; ".join(reading.attachments))
    yield Fact("Error", "" if reading.error else "none was found", reading.error)
    if reading.version:
        yield Fact("Version", "", reading.version)
    if reading.platform:
        yield Fact("Platform", "", ", ".join(reading.platform))
    if reading.missing:
        yield Fact("Lacks", ", ".join(reading.missing))
    yield Fact("Verdict", reading.verdict)
    if reading.runners_up:
        yield Fact("Runners-up", "; ".join(f"`{name}`: {reason}" for name, reason in reading.runners_up.items()))


def _offer(offer: Proposed) -> Fact:
    offered = [f"the label `{label}`" for label in offer.labels]
    if offer.comments:
        offered.insert(0, "a comment")
    name = offer.responder.replace("_", " ").capitalize()
    return Fact(name, f"{' and '.join(offered) or 'stays quiet'}: {offer.reason}", offer.quotation)


def _command(command: GivenCommand) -> Paragraph:
    return Paragraph([Fact(f"@{command.person}", f"{command.words}: {command.effect or _NO_EFFECT}")], command.at)


def _cause(cause: Cause) -> Fact:
    name = f"`{cause.name}`: " if cause.name and cause.kind in (Cause.Kind.MATCH, Cause.Kind.RULE) else ""
    person = f" (@{cause.person})" if cause.person else ""
    return Fact(_TERMS[cause.kind], f"{name}{cause.text}{person}", cause.quotation)
