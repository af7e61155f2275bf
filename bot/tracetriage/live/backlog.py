"""A live repository's backlog: read it, and label each open issue with its status in a run that can be undone."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial

from tracetriage.backlog.findings import ClosedReport, OpenItem, closed_report, error_key_of, finding_in
from tracetriage.backlog.labelling import LABELS, RESPONDER, plan_status_label, status_labels_among
from tracetriage.backlog.worklist import Worklist, worklist_of
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.errors import InputError, NotYetError, RefusedError, TemporaryError
from tracetriage.github.bulk_retries import PassedOver, Retrier
from tracetriage.github.reader import Reader
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.history import History
from tracetriage.issues.issue import ClosingChange
from tracetriage.live.writer import Writer
from tracetriage.offline.exports.runner import Runner
from tracetriage.respond.label_manners import labels_we_left_on
from tracetriage.respond.plan import Plan
from tracetriage.respond.situation import Situation
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories

_SECONDS_BETWEEN_LOOKS = 10  # At whether the operator has ended a pause.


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

    closed = _closed_with_their_errors(items, reader, tracker, rulebook)
    return worklist_of(tracker.repo, [*items, *closed], what_closed)


def _closed_with_their_errors(
    items: Sequence[OpenItem], reader: Reader, tracker: GitHubTracker, rulebook: Rulebook
) -> Iterator[ClosedReport]:
    """Closed issues are listed back to the oldest open crash, and only those with such an error are read whole."""
    errors = {item.error_key for item in items if item.error_key}
    openings = [item.opened_at for item in items if item.error_key and item.opened_at]
    if not (openings and reader.has_graphql):  # Only GraphQL tells what fixed an issue.
        return
    alike = {}
    reports = {}
    for record in reader.listed("closed", since=min(openings)):
        issue = tracker.pages.issue_in(record)
        if issue.is_pull_request:
            continue
        opening = rulebook.classifier.read(issue.title, issue.body)
        if error_key_of(issue, opening) in errors:
            alike[issue.number] = record
            reports[issue.number] = opening
    for issue in map(tracker.pages.issue_in, reader.with_pull_requests(alike.values())):
        report = closed_report(issue, reports[issue.number])
        if report:
            yield report


class StatusLabelling:
    """One run of `backlog --apply` on one repository."""

    def __init__(
        self, tracker: GitHubTracker, rulebook: Rulebook, repositories: Repositories, retrier: Retrier
    ) -> None:
        mode = rulebook.config.options.mode
        if tracker.is_archived:
            raise InputError(f"{tracker.repo} is archived, so nothing can be written to it")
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
        self._identity = self._records.row.id, retrier(lambda: tracker.me.login), RESPONDER
        self.run_id = self._runs.interrupted(*self._identity)

    def due(self, worklist: Worklist) -> list[OpenItem]:
        """The issues whose labels would change, as far as the listing and the journal tell."""
        return [item for item in worklist.items if self._is_due(item)]

    def apply(self, items: Sequence[OpenItem]) -> Iterator[tuple[int, Plan] | PassedOver]:
        self.run_id = self.run_id or self._runs.begin(*self._identity)
        by_number = {item.number: item for item in items}
        work_remains = False
        for result in self._retrier.each(by_number, lambda number: (number, self._write(by_number[number]))):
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
        if self._operations.is_paused():
            raise NotYetError("the operator has paused the bot (see `tracetriage resume`)", _SECONDS_BETWEEN_LOOKS)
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
