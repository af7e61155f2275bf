"""Take a run back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError, IssueGoneError
from tracetriage.github.bulk_retries import PassedOver, Retrier
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.history import Deed, History
from tracetriage.live.writer import Writer
from tracetriage.respond.plan import Plan
from tracetriage.respond.situation import Situation
from tracetriage.respond.undoing import plan_to_undo
from tracetriage.store.journal import THE_REPOSITORY, Run, Runs
from tracetriage.store.repositories import Records


def choose_runs(runs: list[Run], run_ids: Sequence[int]) -> list[Run]:
    """The runs with these ids, or else those of the latest command that wrote anything. The latest come first."""
    unknown = sorted(set(run_ids) - {run.id for run in runs})
    if unknown:
        raise InputError(f"this database has no run {unknown[0]}; `tracetriage runs` lists them")
    if run_ids:
        return [run for run in runs if run.id in run_ids]
    latest = next((run for run in runs if run.has_written), None)
    if not latest:
        raise InputError("this database has no run that wrote anything; `tracetriage runs` lists them")
    return [run for run in runs if run.began_at == latest.began_at]


@dataclass(frozen=True)
class TakenBack:
    subject: str
    changed: bool
    left: tuple[str, ...]  # Why something stays.


@dataclass(frozen=True)
class Undo:
    run: Run
    runs: Runs
    tracker: GitHubTracker
    records: Records
    retrier: Retrier

    def __post_init__(self) -> None:
        me = self.retrier(lambda: self.tracker.me.login)
        if me != self.run.actor:
            raise InputError(f"run {self.run.id} wrote as {self.run.actor}; use those credentials, not {me}'s")
        if self.tracker.repository.id and str(self.tracker.repository.id) != self.records.row.key:
            raise InputError(f"{self.run.repo} is now another repository than the one that run {self.run.id} wrote to")

    def issues_left(self) -> list[int]:
        """Those that still have writes of the run, as the journal says now."""
        return self.records.journal.written_by(self.run.id)

    def apply(self) -> Iterator[TakenBack]:
        for result in self.retrier.each(self.issues_left(), self._take_back):
            if isinstance(result, PassedOver):
                yield TakenBack(f"#{result.number}", changed=False, left=(result.reason,))
            else:
                yield result
        if not self.issues_left():
            yield from self._delete_labels()
            self.runs.mark_undone(self.run.id)

    def _delete_labels(self) -> Iterator[TakenBack]:
        """Delete the labels that the run created, and yield those that stay."""
        for entry in self.records.journal.entries(THE_REPOSITORY):
            if entry.deed is not Deed.CREATED_LABEL or entry.run_id != self.run.id:
                continue
            is_gone = self.retrier(partial(self.tracker.delete_label_if_untouched, entry.label or "", entry.digest))
            if not is_gone:
                yield TakenBack(f"the label `{entry.label}`", changed=False, left=("it is in use, or was edited",))

    def _take_back(self, number: int) -> TakenBack:
        tracker = self.tracker
        journal = self.records.journal
        now = datetime.now(UTC)
        try:
            issue = tracker.issue(number)
            history = History(tracker.label_events(issue), journal=journal.entries(number))
            plan = plan_to_undo(Situation(issue, history, rulebook_from().config, tracker.me, now), self.run.id)
            Writer(tracker, self.records, run_id=self.run.id, undoes=True).apply(issue, plan, now)
            if issue.may_hide_rulings or history.has_unread_events:
                plan = replace(plan, reasons=(*plan.reasons, "it is too long to be read whole; see what is left there"))
        except IssueGoneError as error:
            self.records.index.forget(number)
            plan = Plan(reasons=(str(error),))
        journal.mark_undone(self.run.id, number)
        return TakenBack(f"#{number}", bool(plan.writes), plan.reasons)
