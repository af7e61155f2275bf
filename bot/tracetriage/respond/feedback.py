"""Tell whoever gave a `/triage` command what came of it: by a reaction, and by a hint if it was mistyped.

The reaction is also the record. A comment that shows it gets nothing more, even where there is no journal.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.issues.commands import Command, Verb, commands_in, likely_meaning, misread_in
from tracetriage.issues.history import Deed
from tracetriage.issues.issue import Comment, Role, digest_of
from tracetriage.issues.marker import REASONS_HEADING, as_hint, is_hint, read_marker
from tracetriage.memory.answers import EarlierThread
from tracetriage.memory.remembered import remembered_in, subject_of
from tracetriage.respond.manners import objection_to_writing
from tracetriage.respond.plan import AddLabel, DeleteHint, EditComment, PostComment, PostHint, React, Write
from tracetriage.respond.situation import (
    Situation,
    deeds_of,
    may_be_another_installation,
    may_give,
    own_answers,
    role_of,
)

_WORKED = "eyes"  # A thumb or a rocket would count as a vote for the reply, and people give those themselves.
_FAILED = "confused"
_WORTH_TELLING_FOR = timedelta(days=1)

_NO_REPLY = (
    "Nothing was remembered: there is no reply here to repeat. "
    "Write the answer, and end it with `/triage remember`, on a line of its own."
)
_NO_SUBJECT = (
    "Nothing was remembered: this thread shows no error or question by which another report could be recognised."
)
_NO_SIGNATURE = "That command names no known failure. `tracetriage signatures list` shows their ids."


def feedback(situation: Situation, writes: Sequence[Write]) -> Iterator[Write]:
    """The writes that tell of the commands. `writes` are those that the plan holds already."""
    issue = situation.issue
    if situation.is_bulk or situation.mode == "off" or issue.is_locked or issue.is_pull_request:
        return
    yield from _delete_doubles(situation)
    addressed = [comment for comment in issue.comments if _addresses_us(situation, comment)]
    for comment in addressed:
        if not _awaits_feedback(situation, comment):
            continue
        hint = _hint_for(situation, comment)
        if hint and not _has_reaction(comment, _FAILED):
            # Whoever went on to another command has found out without us.
            if comment is addressed[-1] and _may_hint(situation, hint):
                yield PostHint(as_hint(hint))
            yield React(comment.id, _FAILED)
        elif not hint and any(_has_worked(situation, command, writes) for command in commands_in(comment)):
            yield React(comment.id, _WORKED)


def _addresses_us(situation: Situation, comment: Comment) -> bool:
    """Whether it holds a command that counts, or a maintainer's attempt at one."""
    if any(may_give(situation, command) for command in commands_in(comment)):
        return True
    return bool(misread_in(comment)) and _role_of_writer(situation, comment) >= Role.TRIAGE


def _awaits_feedback(situation: Situation, comment: Comment) -> bool:
    written_at = comment.updated_at or comment.created_at
    is_recent = written_at is not None and situation.now - written_at < _WORTH_TELLING_FOR
    return is_recent and not _has_reaction(comment, _WORKED)


def _has_reaction(comment: Comment, content: str) -> bool:
    """Anyone's counts, since asking who gave it would take a request."""
    return content in dict(comment.reactions)


def _role_of_writer(situation: Situation, comment: Comment) -> Role:
    if comment.author is None or comment.is_bots or read_marker(comment.body):
        return Role.READ
    return role_of(situation, comment.author)


# Did it work?


def _has_worked(situation: Situation, command: Command, writes: Sequence[Write]) -> bool:
    if command.verb.is_about_memory:
        return command == _as_remembered(situation).memory_command
    if objection_to_writing(situation) or not may_give(situation, command):
        return False
    if command.verb is Verb.EXPLAIN:
        return any(REASONS_HEADING in body for body in _our_bodies(situation, writes))
    if command != situation.orders.ruling:
        return False
    return command.signature is None or _is_named(situation, command.signature, writes)


def _is_named(situation: Situation, signature: str, writes: Sequence[Write]) -> bool:
    """Whether our comment or our label names this failure, once the writes are made."""
    markers = filter(None, map(read_marker, _our_bodies(situation, writes)))
    if any(marker.signature == signature for marker in markers):
        return True
    config = situation.config
    added = [write.label.name for write in writes if isinstance(write, AddLabel)]
    labels = {name.casefold() for name in (*situation.issue.labels, *added)}
    return config.label_for(config.catalogue.signatures[signature]).casefold() in labels


def _our_bodies(situation: Situation, writes: Sequence[Write]) -> list[str]:
    written = [write.body for write in writes if isinstance(write, PostComment | EditComment)]
    return written or [comment.body for comment in own_answers(situation)]


def _as_remembered(situation: Situation) -> EarlierThread:
    """The thread as the memory reads it."""
    issue = situation.issue
    opening = builtin_classifier().read(issue.title, issue.body)
    return EarlierThread(issue, opening, lambda comment: _role_of_writer(situation, comment))


# What is there to tell?


def _hint_for(situation: Situation, comment: Comment) -> str | None:
    """What a maintainer should be told of their command. It holds none of their words."""
    if _role_of_writer(situation, comment) < Role.TRIAGE:
        return None
    known = situation.config.catalogue.signatures
    commands = commands_in(comment)
    unknown = [f"as {one.signature}" for one in commands if one.signature and one.signature not in known]
    for words in (*misread_in(comment), *unknown):
        meant = likely_meaning(words, known)
        if meant == Verb.AS:
            return _NO_SIGNATURE
        if meant:
            return f"That command was not understood. Did you mean `/triage {meant}`?"
    for command in commands:
        if command.verb is Verb.REMEMBER:
            return _why_nothing_is_remembered(situation, command)
    return None


def _why_nothing_is_remembered(situation: Situation, command: Command) -> str | None:
    thread = _as_remembered(situation)
    if command != thread.memory_command:
        return None
    reply, witnessed = remembered_in(thread)
    if not reply:
        return _NO_SUBJECT if witnessed.reply_id else _NO_REPLY
    subject = subject_of(reply, witnessed, situation.issue.repo)
    return None if subject.error or subject.title else _NO_SUBJECT


def _may_hint(situation: Situation, hint: str) -> bool:
    """Only where comments are wanted, and never in the same words twice."""
    if situation.mode == "label" or situation.issue.skipped_comments:  # An earlier hint may be among those skipped.
        return False
    body = as_hint(hint)
    was_posted = any(one.digest == digest_of(body) and one.is_confirmed for one in deeds_of(situation, Deed.HINTED))
    stands = any(other.body == body and _is_a_triage_bots(situation, other) for other in situation.issue.comments)
    return not (was_posted or stands)


def _is_a_triage_bots(situation: Situation, comment: Comment) -> bool:
    author = comment.author
    return author is not None and (author == situation.me or may_be_another_installation(situation, author))


def _delete_doubles(situation: Situation) -> Iterator[DeleteHint]:
    """Runs that share no lease may have posted one hint together."""
    seen = set()
    for comment in situation.issue.comments:
        if is_hint(comment.body) and comment.author == situation.me:
            if comment.body in seen:
                yield DeleteHint(comment.id)
            seen.add(comment.body)
