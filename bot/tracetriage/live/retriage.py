"""Take a repository's existing issues through the same triage as new ones.

A forecast is made from the listing alone. Each issue that it would change is then read whole, and planned again, just
before its writes. So a run that was cut short needs no bookmark: what it finished no longer shows in the forecast.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time
from functools import cached_property

from tracetriage.config.options import Options
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.errors import InputError, NotYetError, RefusedError, TriageError, problem_with
from tracetriage.github.bulk_retries import PassedOver, Retrier
from tracetriage.github.paging import Page, items_from, pages_from
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.history import History, JournalEntry, LabelEvent
from tracetriage.issues.issue import ACTIONS_BOT, Account, Issue
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.live.label_training import learn_from_listing, while_they_exist
from tracetriage.live.selection import Selection
from tracetriage.live.triage import Triage
from tracetriage.respond.answer import Answer
from tracetriage.respond.label_manners import labels_we_left_on
from tracetriage.respond.planning import Outcome, plan_issue
from tracetriage.respond.reconcile import may_need_writes
from tracetriage.respond.responders.responder import Case
from tracetriage.respond.situation import Situation
from tracetriage.store.database import database_in_memory
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories
from tracetriage.text.wording import did_you_mean

_FEW_ENOUGH_TO_ASK_FOR = 50
_SECONDS_BETWEEN_LOOKS = 10  # At whether the operator has ended a pause.


def check_not_archived(tracker: GitHubTracker) -> None:
    if tracker.is_archived:
        raise InputError(f"{tracker.repo} is archived, so nothing can be written to it")


def check_not_paused(operations: Operations) -> None:
    """A run's retrier takes the error as a reason to wait."""
    if operations.is_paused():
        raise NotYetError("the operator has paused the bot (see `tracetriage resume`)", _SECONDS_BETWEEN_LOOKS)


class Retriage:
    def __init__(
        self,
        tracker: GitHubTracker,
        rulebook: Rulebook,
        repositories: Repositories,
        selection: Selection,
        comments: bool,
        retrier: Retrier,
        redo: bool = False,
        may_learn: bool = True,
    ) -> None:
        known = rulebook.config.catalogue.signatures
        unknown = [name for name in selection.signatures if name not in known]
        if unknown:
            raise InputError(f"there is no signature `{unknown[0]}`{did_you_mean(unknown[0], known)}")
        self._selection = selection
        self._retrier = retrier
        self._operations = Operations(repositories.engine)
        self._runs = repositories.runs
        self._records = repositories.open(retrier(lambda: tracker.repository))
        tracker = tracker.telling_of_gone(self._records.index.forget)
        self._tracker = tracker
        self._past = self._past_for_this_run(rulebook.config.options) if comments else None
        self._triage = Triage(tracker, rulebook, self._records, self._past, comments, any_age=comments, redo=redo)
        if may_learn and rulebook.config.options.labels.learn:
            labels = learn_from_listing(self._newest_first(), rulebook.config, self._records)
            self._triage = replace(self._triage, labels=labels)
        # This text is stored, and an interrupted run is known by it. So `Selection` keeps its name and its fields.
        command = f"{selection} comments={comments}{' redo' if redo else ''}"
        self._identity = self._records.row.id, retrier(lambda: tracker.me.login), command
        self.run_id = self._runs.interrupted(*self._identity)
        # The issues that count against the limit: those that this run has changed, and those that it would.
        self.changing = set(self._records.journal.written_by(self.run_id) if self.run_id else ())

    def forecast(self, exact: bool = False, elsewhere: int = 0) -> Iterator[Outcome | PassedOver]:
        """What would become of each selected issue. `exact` reads the threads of those that would change.

        With a limit they are always read. Otherwise issues that their threads rule out would fill it on every run.
        `elsewhere` is how much of the limit other repositories have used.
        """
        limit = self._selection.limit
        for result in self._foreseen(exact or limit is not None):
            if isinstance(result, Outcome) and result.plan.writes:
                number = result.issue.number or 0
                is_full = limit is not None and elsewhere + len(self.changing) >= limit
                if is_full and number not in self.changing:
                    return
                self.changing.add(number)
            yield _unless_locked(result)

    def check_that_we_may_write(self) -> None:
        repo = self._tracker.repo
        check_not_archived(self._tracker)
        if self._triage.may_comment and not self._tracker.me.is_bot and self._tracker.denies_push:
            raise InputError(f"--comment needs write access to {repo}; without it, others would answer a second time")

    def begin(self) -> None:
        """Begin a run, unless there is one to carry on."""
        self.run_id = self.run_id or self._runs.begin(*self._identity)

    def apply(self, numbers: Iterable[int]) -> Iterator[Outcome | PassedOver]:
        return map(_unless_locked, self._retrier.each(numbers, self._write))

    def finish(self) -> None:
        """The same command will then begin a new run."""
        if self.run_id:
            self._runs.finish(self.run_id)

    def _past_for_this_run(self, options: Options) -> IndexedPast | None:
        """An index in memory, which the listing fills. Only what a listing cannot show comes from the database."""
        remembered = self._records.index.remembered()
        if not (options.cite or options.related or remembered):
            return None
        records = Repositories(database_in_memory(), "").open(self._tracker.repository)
        for number, reply in remembered.items():
            records.index.set_remembered(number, reply)
        for number, witnessed in self._records.threads.witnessed().items():
            records.threads.note_witnessed(number, witnessed)
        return IndexedPast(records.index, self._tracker)

    def _write(self, number: int) -> Outcome:
        check_not_paused(self._operations)
        triage = replace(self._triage, run_id=self.run_id)
        if triage.labels:  # A run can take hours. The forecast does without this, to spare the API.
            triage = replace(triage, labels=while_they_exist(triage.labels, self._tracker))
        outcome = triage.run(number, self._is_wanted)
        project = self._triage.rulebook.config.options.project
        IndexedPast(self._records.index, self._tracker, project).add([outcome.issue])  # For the console's search.
        if self._triage.may_comment and outcome.plan.writes:
            self._operations.forget_failed_job(self._records.job_key(number))
        return outcome

    def _is_wanted(self, outcome: Outcome) -> bool:
        return self._selection.admits(outcome.issue) and self._selection.admits_verdict(outcome.answer.signature)

    def _foreseen(self, exact: bool) -> Iterator[Outcome | PassedOver]:
        for issue in self._selected():
            if isinstance(issue, PassedOver):
                yield issue
                continue
            try:
                presumed = self._presumed(issue)
            except TriageError:
                raise
            except Exception as error:  # One issue's text must not cost the others their answers.
                yield PassedOver(issue.number or 0, problem_with("its text", error), remains=True)
                continue
            if not self._is_wanted(presumed):
                continue
            if exact and presumed.plan.writes:
                yield from self._retrier.each([issue.number or 0], self._triage.plan)
            else:
                yield presumed

    def _selected(self) -> Iterator[Issue | PassedOver]:
        spans = self._selection.numbers
        found: Iterable[Issue | PassedOver]
        count = sum(len(span) for span in spans)  # Zero where no numbers were given.
        needs_listing = self._past is not None  # The listing is what fills the index.
        if 0 < count <= _FEW_ENOUGH_TO_ASK_FOR and not needs_listing:
            numbers = sorted({number for span in spans for number in span})
            found = self._retrier.each(numbers, self._tracker.issue)
        else:
            found = self._listed()
        return (issue for issue in found if isinstance(issue, PassedOver) or self._selection.admits(issue))

    def _listed(self) -> Iterator[Issue]:
        since = self._selection.since
        if self._past:  # Any earlier issue may be cited, whether it is selected or not.
            listing = self._tracker.pages.of_issues()
        else:
            midnight = datetime.combine(since, time(), UTC) if since else None
            listing = self._tracker.pages.of_issues(self._selection.state, midnight)
        for issues, _ in pages_from(listing, self._retrier.wrapping(self._tracker.pages.issues_on)):
            if self._past:
                self._past.add(issues)
            yield from issues

    def _newest_first(self) -> Iterator[tuple[Issue, list[str]]]:
        first_page = self._tracker.pages.of_issues(direction="desc")
        return items_from(first_page, self._retrier.wrapping(self._with_our_labels))

    def _with_our_labels(self, page: str) -> Page[tuple[Issue, list[str]]]:
        """A page's issues, each with the labels that its timeline shows to be the App's."""
        issues, following = self._tracker.pages.issues_on(page)
        labelled = [issue.number or 0 for issue in issues if issue.labels]
        ours = defaultdict(list)
        if labelled:
            with suppress(RefusedError):  # Without GraphQL, only the journal tells.
                for number, label, bot in self._tracker.labels_by_bots(labelled):
                    if self._may_be_the_app(bot):
                        ours[number].append(label)
        return [(issue, ours[issue.number or 0]) for issue in issues], following

    def _may_be_the_app(self, bot: Account) -> bool:
        """Only the App knows its name, so to others any App may be it. The Action gives no learned labels."""
        me = self._tracker.me
        return bot != ACTIONS_BOT and (bot == me or not me.is_bot)

    def _presumed(self, issue: Issue) -> Outcome:
        """The likely outcome, planned without reading any thread, to spare the API.

        Attachments are read, since an error may be nowhere else.
        """
        sources = replace(self._triage.sources, may_read=False)
        return plan_issue(issue, self._triage.rulebook, sources, self._presumed_situation)

    def _presumed_situation(self, case: Case, answer: Answer) -> Situation | None:
        issue = case.issue
        journal = self._records.journal.entries(issue.number)
        if not journal and not may_need_writes(issue, answer):
            return None
        events = self._presumed_label_events(issue, answer, journal)
        return self._triage.situation(issue, History(events, journal=journal, usable_labels=self._usable_labels))

    def _presumed_label_events(
        self, issue: Issue, answer: Answer, journal: tuple[JournalEntry, ...]
    ) -> tuple[LabelEvent, ...]:
        """We take it that we added each label of ours that is there, and that someone removed each that is gone."""
        present = {label.casefold() for label in issue.labels}
        left_on = set(labels_we_left_on(journal))
        of_our_kinds = {name for proposal in answer.proposals for name in proposal.label_names}
        additions = [
            LabelEvent(label, added=True, actor=self._tracker.me) for label in present & (left_on | of_our_kinds)
        ]
        removals = [LabelEvent(label, added=False, actor=None) for label in left_on - present]
        return (*additions, *removals)

    @cached_property
    def _usable_labels(self) -> frozenset[str] | None:
        return self._retrier(self._triage.usable_labels)


def _unless_locked(result: Outcome | PassedOver) -> Outcome | PassedOver:
    """A locked issue that has an answer is reported as passed over, so that the user sees why nothing is written."""
    if isinstance(result, Outcome) and result.issue.is_locked and (result.answer.labels or result.answer.comment):
        return PassedOver(result.issue.number or 0, "it is locked")
    return result
