"""Take a run back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from tracetriage.errors import InputError, IssueGoneError
from tracetriage.issue import Deed, History
from tracetriage.respond.manners import Situation
from tracetriage.respond.plan import Plan
from tracetriage.respond.undoing import plan_to_undo
from tracetriage.rulebook import rulebook_from
from tracetriage.service.bulk.retrying import PassedOver, Retrier
from tracetriage.service.writer import Writer
from tracetriage.store.journal import THE_REPOSITORY, Run, Runs
from tracetriage.store.repositories import Records
from tracetriage.tracker.github import GitHubTracker


def choose_run(runs: list[Run], run_id: int | None) -> Run:
    wanted = (run for run in runs if (run.has_written if run_id is None else run.id == run_id))
    if run := next(wanted, None):
        return run
    which = "no run that wrote anything" if run_id is None else f"no run {run_id}"
    raise InputError(f"this database has {which}; `tracetriage runs` lists them")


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
    patience: Retrier

    def __post_init__(self) -> None:
        if (me := self.patience(lambda: self.tracker.me.login)) != self.run.actor:
            raise InputError(f"run {self.run.id} wrote as {self.run.actor}; use those credentials, not {me}'s")
        if self.tracker.repository.id and str(self.tracker.repository.id) != self.records.row.key:
            raise InputError(f"{self.run.repo} is now another repository than the one that run {self.run.id} wrote to")

    @property
    def numbers(self) -> list[int]:
        return self.records.journal.written_by(self.run.id)

    def apply(self) -> Iterator[TakenBack]:
        for result in self.patience.each(self.numbers, self._take_back):
            yield TakenBack(f"#{result.number}", False, (result.reason,)) if isinstance(result, PassedOver) else result
        if not self.numbers:
            yield from self._delete_labels()
            self.runs.mark_undone(self.run.id)

    def _delete_labels(self) -> Iterator[TakenBack]:
        for entry in self.records.journal.entries(THE_REPOSITORY):
            is_ours = (entry.deed, entry.run_id) == (Deed.CREATED_LABEL, self.run.id)
            if is_ours and not self.patience(
                partial(self.tracker.delete_label_if_untouched, entry.label or "", entry.digest)
            ):
                yield TakenBack(f"the label `{entry.label}`", False, ("it is in use, or was edited",))

    def _take_back(self, number: int) -> TakenBack:
        tracker, journal, now = self.tracker, self.records.journal, datetime.now(UTC)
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
