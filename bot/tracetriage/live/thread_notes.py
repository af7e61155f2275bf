"""What the console must know of a thread after a look: which of our writes stand, its commands, and its crash."""

from collections.abc import Iterator
from datetime import UTC, datetime

from tracetriage.config.repository import Config
from tracetriage.issues.commands import Command, Verb, commands_in, misread_in
from tracetriage.issues.history import Cause, Deed
from tracetriage.issues.issue import Comment
from tracetriage.issues.marker import REASONS_HEADING, WITHDRAWAL, read_marker, visible_part
from tracetriage.memory.answers import is_thrown_out
from tracetriage.memory.identity import identity_of
from tracetriage.respond.plan import AddLabel, DeleteComment, EditComment, PostComment
from tracetriage.respond.planning import Outcome
from tracetriage.store.activity import Fate, GivenCommand
from tracetriage.store.repositories import Records
from tracetriage.text.masking import mask


def note_thread(records: Records, outcome: Outcome, config: Config) -> None:
    """Call it once the plan's writes are made, and the issue is in the index."""
    number = outcome.issue.number or 0
    journal = records.journal.entries(number)
    our_comments = _our_comments(outcome, logins={entry.actor for entry in journal})
    if journal:
        added = [write.label.name for write in outcome.plan.writes if isinstance(write, AddLabel)]
        records.journal.note_labels_left(number, [*outcome.issue.labels, *added])
    posts_and_deletions = [entry.deed for entry in journal if entry.deed in (Deed.COMMENTED, Deed.DELETED_COMMENT)]
    may_be_out_of_sight = outcome.issue.skipped_comments and not our_comments
    if posts_and_deletions and not may_be_out_of_sight:
        records.journal.note_fate(number, _fate_of(our_comments, last_deed=posts_and_deletions[-1]))

    commands = list(_commands(records, outcome, config, our_comments))
    if commands:
        records.verdicts.note_commands(number, commands)
    records.verdicts.note_crash(number, _key_of_a_later_error(outcome), _versions(outcome, config))


def _our_comments(outcome: Outcome, logins: set[str]) -> list[str]:
    """Their bodies, as the plan's writes have left them."""
    bodies: dict[int | None, str] = {}
    for comment in outcome.issue.comments:
        if comment.author and comment.author.login in logins and read_marker(comment.body):
            bodies[comment.id] = comment.body
    for write in outcome.plan.writes:
        match write:
            case PostComment(body):
                bodies[None] = body  # Its id is not known.
            case EditComment(comment_id, body):
                bodies[comment_id] = body
            case DeleteComment(comment_id):
                bodies.pop(comment_id, None)
    return list(bodies.values())


def _fate_of(our_comments: list[str], last_deed: Deed) -> Fate | None:
    if any(visible_part(body) != WITHDRAWAL for body in our_comments):
        return None
    if our_comments or last_deed is Deed.DELETED_COMMENT:
        return Fate.WITHDRAWN
    return Fate.DELETED


def _commands(records: Records, outcome: Outcome, config: Config, our_comments: list[str]) -> Iterator[GivenCommand]:
    """No word that was mistyped is kept, since it could be anything."""
    people = [comment for comment in outcome.issue.comments if not comment.is_bots]
    commands = [command for comment in people for command in commands_in(comment)]
    explains = [command for command in commands if command.verb is Verb.EXPLAIN]
    gives_reasons = any(REASONS_HEADING in body for body in our_comments)
    for command in commands:
        if command.signature and command.signature not in config.catalogue.signatures:
            yield _given(command.comment, "unknown", "`/triage as …`", "it names no known failure")
            continue
        if command.verb.is_about_memory:
            effect = _effect_on_memory(command, records, outcome.issue.number or 0)
        elif command.verb is Verb.EXPLAIN:
            effect = "our comment gave its reasons" if gives_reasons and command is explains[-1] else None
        else:
            effect = "it was accepted" if _is_the_ruling(command, outcome) else None
        yield _given(command.comment, command.signature or command.verb, command.cause.text, effect)
    for comment in filter(misread_in, people):
        yield _given(comment, "misread", "`/triage …`", "it was not understood")


def _given(comment: Comment, name: str, words: str, effect: str | None) -> GivenCommand:
    person = comment.author.login if comment.author else "ghost"
    return GivenCommand(f"{comment.id}:{name}", comment.created_at or datetime.now(UTC), person, words, effect)


def _is_the_ruling(command: Command, outcome: Outcome) -> bool:
    return any(cause.kind is Cause.Kind.COMMAND and cause.name == str(command) for cause in outcome.plan.causes)


def _effect_on_memory(command: Command, records: Records, number: int) -> str | None:
    witnessed = records.threads.witnessed([number]).get(number, {})
    if witnessed.get("command") != str(command):
        return None
    if command.verb is Verb.FORGET:
        return "no reply of this thread is repeated"
    return "the reply was remembered" if number in records.index.remembered() else "there was no reply to remember"


def _key_of_a_later_error(outcome: Outcome) -> str | None:
    """Of an error in a comment or an attachment. The index has only that of the opening post."""
    diagnosis = outcome.diagnosis
    if diagnosis.report is diagnosis.reports[0] or is_thrown_out(outcome.issue):
        return None
    identity = identity_of(diagnosis.report, outcome.issue.repo)
    return identity.key if identity else None


def _versions(outcome: Outcome, config: Config) -> dict[str, str] | None:
    """By package, from all of the author's posts. The project's own comes first."""
    diagnosis = outcome.diagnosis
    if not diagnosis.report.error:
        return None
    project = config.options.project
    names = project.names_in(outcome.issue.repo)
    own_version = diagnosis.contents(project, outcome.issue.repo).version
    versions = {names[0]: own_version} if names and own_version else {}
    for report in (diagnosis.report, *diagnosis.reports):
        for package, version in report.versions_involved.items():
            versions.setdefault(package, version)
    return {package: mask(version) for package, version in versions.items()}
