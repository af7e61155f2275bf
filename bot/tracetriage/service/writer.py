"""Apply a Plan. Nothing else writes to an issue."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime

from tracetriage.issue import Deed, Issue, JournalEntry, digest_of
from tracetriage.respond.answer import Label
from tracetriage.respond.plan import AddLabel, DeleteComment, EditComment, Plan, PostComment, RemoveLabel
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.repositories import Records
from tracetriage.tracker.protocol import Tracker


@dataclass(frozen=True)
class Writer:
    tracker: Tracker
    records: Records
    comments_per_hour: int = 0
    run_id: int | None = None
    undoes: bool = False

    def apply(self, issue: Issue, plan: Plan, read_at: datetime) -> None:
        tracker, number = self.tracker, issue.number
        if plan.upholds:
            upheld = JournalEntry(Deed.UPHELD, tracker.me.login, digest=plan.upholds, is_confirmed=True)
            self.records.journal.record(number, upheld)
        for write in plan.writes:
            match write:
                case PostComment(body):
                    lease = self.records.claims.lease(number, read_at, self.comments_per_hour)
                    with (
                        self._recording(number, Deed.COMMENTED, plan.signature, digest=digest_of(body)),
                        lease as send_by,
                    ):
                        tracker.post_comment(issue, body, send_by)
                case EditComment(comment_id, body, previous):
                    with self._recording(
                        number, Deed.EDITED, plan.signature, digest=digest_of(body), previous=previous
                    ):
                        tracker.edit_comment(issue, comment_id, body)
                case DeleteComment(comment_id):
                    with self._recording(number, Deed.DELETED_COMMENT, plan.signature):
                        tracker.delete_comment(issue, comment_id)
                case AddLabel(label, alone):
                    self._define(label)
                    deed = Deed.LABELLED_ONLY if alone else Deed.LABELLED
                    with self._recording(number, deed, plan.signature, label.name):
                        tracker.add_label(issue, label.name)
                case RemoveLabel(name):
                    with self._recording(number, Deed.UNLABELLED, plan.signature, name):
                        tracker.remove_label(issue, name)

    def _define(self, label: Label) -> None:
        """Adding an unknown label would create it too, but grey and without a description."""
        if not self.tracker.has_label(label.name):
            with self._recording(THE_REPOSITORY, Deed.CREATED_LABEL, None, label.name, label.digest):
                self.tracker.create_label(label)

    def _recording(
        self,
        number: int | None,
        deed: Deed,
        signature: str | None,
        label: str | None = None,
        digest: str | None = None,
        previous: str | None = None,
    ) -> AbstractContextManager[None]:
        entry = JournalEntry(deed, self.tracker.me.login, signature, label, digest, previous, self.run_id, self.undoes)
        return self.records.journal.recording(number, entry)
