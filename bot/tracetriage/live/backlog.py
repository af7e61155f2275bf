"""A live repository's backlog: read it, and label each open issue with its status in a run that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial

from tracetriage.backlog.findings import ClosedReport, OpenItem, closed_report, finding_in, grouping_key_of
from tracetriage.backlog.labelling import LABELS, RESPONDER, plan_status_label, status_labels_among
from tracetriage.backlog.worklist import Worklist, worklist_of
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.errors import InputError, RefusedError, TemporaryError
from tracetriage.github.bulk_retries import PassedOver, Retrier
from tracetriage.github.reader import Reader, Record
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.history import History
from tracetriage.issues.issue import ClosingChange
from tracetriage.live.retriage import check_not_archived, check_not_paused
from tracetriage.live.writer import Writer
from tracetriage.offline.exports.runner import Runner
from tracetriage.respond.label_manners import labels_we_left_on
from tracetriage.respond.plan import Plan
from tracetriage.respond.situation import Situation
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories


def read_worklist(
    tracker: GitHubTracker, rulebook: Rulebook, retrier: Retrier, runner: Runner, on_issue: Callable[[], None]
) -> Worklist:
    reader = Reader(tracker.pages, retrier)
    items = []
    for _, finding in runner.map(partial(finding_in, rulebook=rulebook), reader.issues("open"), in_this_process=True):
        on_issue()
        if isinstance(finding, OpenItem):
            items.append(finding)

    def what_closed(number: int) -> ClosingChange | None:
        try:
            return retrier(partial(tracker.closing_change, number))
        except (RefusedError, TemporaryError):  # The list is of use without it.
            return None

    if not reader.has_graphql:
        runner.note(f"{tracker.repo}: GitHub told nothing of pull requests. That needs its GraphQL, and so a token.")
        return worklist_of(tracker.repo, items)
    closed = _closed_with_their_errors(items, reader, tracker, rulebook, on_issue)
    return worklist_of(tracker.repo, [*items, *closed], what_closed)


def _closed_with_their_errors(
    items: Sequence[OpenItem], reader: Reader, tracker: GitHubTracker, rulebook: Rulebook, on_issue: Callable[[], None]
) -> Iterator[ClosedReport]:
    """Closed issues are listed back to the oldest open crash, and only those with such an error are read whole."""
    errors = {item.error_key for item in items if item.error_key}
    oldest = min((item.opened_at for item in items if item.error_key and item.opened_at), default=None)
    if oldest is None:
        return

    def has_such_an_error(record: Record) -> bool:
        issue = tracker.pages.issue_in(record)
        if issue.is_pull_request:
            return False
        on_issue()
        return grouping_key_of(issue, rulebook.classifier.read(issue.title, issue.body)) in errors

    alike = filter(has_such_an_error, reader.listed("closed", since=oldest))
    for issue in map(tracker.pages.issue_in, reader.with_pull_requests(alike)):
        report = closed_report(issue, rulebook.classifier.read(issue.title, issue.body))
        if report:
            yield report


class StatusLabelling:
    """One run of `backlog --apply` on one repository."""

    def __init__(
        self, tracker: GitHubTracker, rulebook: Rulebook, repositories: Repositories, retrier: Retrier
    ) -> None:
        check_not_archived(tracker)
        mode = rulebook.config.options.mode
        if mode in ("shadow", "off"):
            raise InputError(
                f"the mode of {tracker.repo} is `{mode}`, so nothing is written; --config FILE sets another"
            )
        self._tracker = tracker
        self._config = rulebook.config
        self._retrier = retrier
        self._operations = Operations(repositories.engine)
        self._runs = repositories.runs
        self._records = repositories.open(retrier(lambda: tracker.repository))
        self.login = retrier(lambda: tracker.me.login)
        self._identity = self._records.row.id, self.login, RESPONDER  # By which an interrupted run is found again.
        self.run_id = self._runs.interrupted(*self._identity)

    def due(self, worklist: Worklist) -> list[OpenItem]:
        """The issues whose labels would change, as far as the listing and the journal tell."""
        return [item for item in worklist.items if self._is_due(item)]

    def apply(self, items: Sequence[OpenItem]) -> Iterator[tuple[int, Plan] | PassedOver]:
        self.run_id = self.run_id or self._runs.begin(*self._identity)
        by_number = {item.number: item for item in items}

        def write(number: int) -> tuple[int, Plan]:
            return number, self._write(by_number[number])

        work_remains = False
        for result in self._retrier.each(by_number, write):
            work_remains |= isinstance(result, PassedOver) and result.remains
            yield result
        if not work_remains:
            self._runs.finish(self.run_id)

    def _is_due(self, item: OpenItem) -> bool:
        wanted = LABELS[item.standing.status].name
        present = [name.casefold() for name in status_labels_among(item.labels)]
        if present:
            return present != [wanted]
        was_taken_off = wanted in labels_we_left_on(self._records.journal.entries(item.number))
        return not was_taken_off

    def _write(self, item: OpenItem) -> Plan:
        check_not_paused(self._operations)
        tracker = self._tracker
        now = datetime.now(UTC)
        issue = tracker.issue(item.number)
        if not issue.is_open or issue.comment_count != item.comment_count:
            return Plan(reasons=("it has changed since it was read",))
        usable = None if self._config.options.create_labels else tracker.label_names()
        journal = self._records.journal.entries(item.number)
        history = History(tracker.label_events(issue), journal=journal, usable_labels=usable)
        # Whoever runs the command again after an `undo` wants the labels back.
        situation = Situation(issue, history, self._config, tracker.me, now, redo=True)
        plan = plan_status_label(situation, item.standing.status)
        if plan.writes:
            Writer(tracker, self._records, run_id=self.run_id).apply(issue, plan, now)
        return plan
