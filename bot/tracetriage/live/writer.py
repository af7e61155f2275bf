"""Apply a Plan, and record each write with its causes as it is made. Nothing else writes to an issue."""

import logging
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, assert_never

from tracetriage.errors import CommentCapError, RefusedError
from tracetriage.github.protocol import Tracker
from tracetriage.issues.history import Cause, Deed, JournalEntry
from tracetriage.issues.issue import Issue, Label, digest_of
from tracetriage.issues.marker import visible_part
from tracetriage.respond.plan import (
    AddLabel,
    DeleteComment,
    DeleteHint,
    EditComment,
    EditIssue,
    Feedback,
    OpenIssue,
    Plan,
    PostComment,
    PostHint,
    React,
    RemoveLabel,
    Write,
)
from tracetriage.store.activity import Decision
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.repositories import Records

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Writer:
    tracker: Tracker
    records: Records
    comments_per_hour: int = 0
    run_id: int | None = None
    undoes: bool = False

    def apply(self, issue: Issue, plan: Plan, read_at: datetime) -> None:
        """A comment that meets the hourly cap is put off, by raising after the other writes are made."""
        number = issue.number or THE_REPOSITORY
        if plan.upholds:
            upheld = JournalEntry(Deed.UPHELD, self.tracker.me.login, digest=plan.upholds, is_confirmed=True)
            self.records.journal.record(number, upheld)
        decision = replace(_decision(number, plan), done=())
        if self.run_id and (plan.writes or self.undoes):
            decision = replace(decision, causes=(*decision.causes, Cause.of_run(self.run_id, self.undoes)))
        if not plan.writes:
            self.records.decisions.add(decision)
            return

        row = None
        cap_error = None
        for write in plan.writes:
            if cap_error and _awaits_comment(write):
                continue
            if cap_error and isinstance(write, AddLabel):
                write = replace(write, alone=True)  # Or the label would say that our comment was deleted.
            try:
                self._write(issue, number, write, plan.signature, read_at)
            except CommentCapError as error:
                cap_error = error
                continue
            decision = _with_done(decision, write)
            row = self.records.decisions.put(decision, row)
        if cap_error:
            raise cap_error

    def _write(self, issue: Issue, number: int, write: Write, signature: str | None, read_at: datetime) -> None:
        tracker = self.tracker
        claims = self.records.claims
        recording = partial(self._recording, number, signature=signature, responder=write.responder)
        match write:
            case PostComment(body):
                lease = claims.lease(number, read_at, self.comments_per_hour)
                with recording(Deed.COMMENTED, digest=digest_of(body)), lease as send_by:
                    tracker.post_comment(issue, body, send_by)
            case EditComment(comment_id, body, previous):
                # Only a run can be undone, so no other edit needs a copy of the text before it.
                with recording(Deed.EDITED, digest=digest_of(body), previous=previous if self.run_id else None):
                    tracker.edit_comment(issue, comment_id, body)
            case DeleteComment(comment_id):
                with recording(Deed.DELETED_COMMENT):
                    tracker.delete_comment(issue, comment_id)
            case AddLabel(label, alone):
                self._define(label, write.responder)
                with recording(Deed.LABELLED_ONLY if alone else Deed.LABELLED, label=label.name):
                    tracker.add_label(issue, label.name)
            case RemoveLabel(name):
                with recording(Deed.UNLABELLED, label=name):
                    tracker.remove_label(issue, name)
            case React() | PostHint() | DeleteHint():
                self._give_feedback(issue, number, write, read_at)
            # An older worker raises on a deed that it does not know, so our own issues are journalled as comments.
            case OpenIssue(title, body):
                with recording(Deed.COMMENTED, digest=digest_of(body)), claims.lease(number, read_at) as send_by:
                    tracker.open_issue(title, body, send_by)
            case EditIssue(ours, body):
                with recording(Deed.EDITED, digest=digest_of(body)):
                    tracker.edit_issue(ours, body)
            case _:
                assert_never(write)

    def _give_feedback(self, issue: Issue, number: int, write: Feedback, read_at: datetime) -> None:
        match write:
            case React(comment_id, content):
                try:
                    with self._recording(number, Deed.REACTED):
                        self.tracker.react(comment_id, content)
                except RefusedError as error:  # The command holds all the same, so its job goes on.
                    log.warning("%s: no reaction was given: %s", issue, error)
            case PostHint(body):
                # A lease of its own, under the negated number, so that a hint never holds up the answer.
                lease = self.records.claims.lease(-number, read_at, self.comments_per_hour)
                with self._recording(number, Deed.HINTED, digest=digest_of(body)), lease as send_by:
                    self.tracker.post_comment(issue, body, send_by)
            case DeleteHint(comment_id):
                with self._recording(number, Deed.DELETED_HINT):
                    self.tracker.delete_comment(issue, comment_id)

    def _define(self, label: Label, responder: str | None) -> None:
        """Adding an unknown label would create it too, but grey and without a description."""
        if not self.tracker.has_label(label.name):
            facts = {"label": label.name, "digest": label.digest, "responder": responder}
            with self._recording(THE_REPOSITORY, Deed.CREATED_LABEL, **facts):
                self.tracker.create_label(label)

    def _recording(self, number: int, deed: Deed, **facts: Any) -> AbstractContextManager[None]:
        entry = JournalEntry(deed, self.tracker.me.login, run_id=self.run_id, undoes=self.undoes, **facts)
        return self.records.journal.recording(number, entry)


def note_plan(records: Records, number: int, plan: Plan) -> None:
    """Record a decision that did not pass through a Writer."""
    records.decisions.add(_decision(number, plan))


def _awaits_comment(write: Write) -> bool:
    """A reaction would say that the answer or the hint is there."""
    return isinstance(write, React) or (isinstance(write, AddLabel) and write.awaits_comment)


def _with_done(decision: Decision, write: Write) -> Decision:
    comment = visible_part(write.body) if isinstance(write, PostComment | EditComment) else decision.comment
    return replace(decision, done=(*decision.done, str(write)), comment=comment)


def _decision(number: int, plan: Plan) -> Decision:
    done = tuple(map(str, plan.writes))
    withheld = tuple(map(str, plan.withheld))
    unsaid = next((visible_part(write.body) for write in plan.withheld if isinstance(write, PostComment)), None)
    return Decision(datetime.now(UTC), number, plan.signature, done, withheld, plan.reasons, unsaid, plan.causes)
