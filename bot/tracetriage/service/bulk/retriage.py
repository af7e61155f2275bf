"""Take a repository's existing issues through the same triage as new ones.

A forecast is made from the listing alone. Each issue that it would change is then read whole, and planned again, just
before its writes. So a run that was cut short needs no bookmark: what it finished no longer shows in the forecast.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, time
from functools import cached_property, partial

from tracetriage.config.problems import did_you_mean
from tracetriage.errors import InputError, NotYetError, RefusedError, TriageError
from tracetriage.exports.runner import problem_with
from tracetriage.issue import ACTIONS_BOT, History, Issue, LabelEvent
from tracetriage.memory.precedents import Precedents
from tracetriage.respond.answer import Answer
from tracetriage.respond.manners import Situation, labels_we_left_on
from tracetriage.respond.planner import may_need_writes
from tracetriage.responders.responder import Case
from tracetriage.rulebook import Rulebook
from tracetriage.service.bulk.retrying import PassedOver, Retrier
from tracetriage.service.bulk.selection import Selection
from tracetriage.service.labels import learn_from_listing, while_they_exist
from tracetriage.service.planning import Outcome, plan_issue
from tracetriage.service.triage import Triage
from tracetriage.store.database import database_in_memory
from tracetriage.store.journal import Runs
from tracetriage.store.operations import Operations
from tracetriage.store.repositories import Repositories
from tracetriage.tracker.github import GitHubTracker

_FEW_ENOUGH_TO_ASK_FOR = 50


class Retriage:
    def __init__(
        self,
        tracker: GitHubTracker,
        rulebook: Rulebook,
        repositories: Repositories,
        selection: Selection,
        comments: bool,
        patience: Retrier,
        redo: bool = False,
        may_learn: bool = True,
    ) -> None:
        known = rulebook.config.catalogue.signatures
        if unknown := [name for name in selection.signatures if name not in known]:
            raise InputError(f"there is no signature `{unknown[0]}`{did_you_mean(unknown[0], known)}")
        self._selection, self._patience = selection, patience
        self._engine, self._runs = repositories.engine, Runs(repositories.engine, repositories.host)
        self._records = repositories.open(patience(lambda: tracker.repository))
        tracker = tracker.telling_of_gone(self._records.index.forget)
        self._tracker = tracker
        self._precedents = None
        remembered, options = self._records.index.remembered(), rulebook.config.options
        if comments and (options.cite or options.related or remembered):
            index = Repositories(database_in_memory(), "").open(tracker.repository).index
            self._precedents = Precedents(index, tracker)
            for number, reply in remembered.items():
                index.set_remembered(number, reply)
            for number, witnessed in self._records.threads.witnessed().items():
                self._precedents.threads.note_witnessed(number, witnessed)
        self._triage = Triage(tracker, rulebook, self._records, self._precedents, comments, any_age=comments, redo=redo)
        if may_learn and rulebook.config.options.labels.learn:
            labels = learn_from_listing(self._newest_first(), rulebook.config, self._records)
            self._triage = replace(self._triage, labels=labels)
        command = f"{selection} comments={comments}{' redo' * redo}"
        self._identity = self._records.row.id, patience(lambda: tracker.me.login), command
        self.run_id = self._runs.interrupted(*self._identity)

    def forecast(self, exact: bool = False) -> Iterator[Outcome | PassedOver]:
        """What would become of each selected issue. `exact` reads the threads of those that would change.

        So does a limit, which issues that their threads rule out would otherwise fill again on every run.
        """
        limit = self._selection.limit
        changed = set(self._records.journal.written_by(self.run_id) if self.run_id else ())
        for result in self._foreseen(exact or limit is not None):
            if isinstance(result, Outcome) and result.plan.writes:
                changed.add(result.issue.number or 0)
                if limit and len(changed) > limit:
                    return
            yield _unless_locked(result)

    def check_that_we_may_write(self) -> None:
        repo = self._tracker.repo
        if self._tracker.is_archived:
            raise InputError(f"{repo} is archived, so nothing can be written to it")
        if self._triage.may_comment and not self._tracker.me.is_bot and self._tracker.denies_push:
            raise InputError(f"--comment needs write access to {repo}; without it, others would answer a second time")

    def apply(self, numbers: Iterable[int]) -> Iterator[Outcome | PassedOver]:
        self.run_id = self.run_id or self._runs.begin(*self._identity)
        is_whole = True
        for result in self._patience.each(numbers, self._write):
            is_whole &= not (isinstance(result, PassedOver) and result.remains)
            yield _unless_locked(result)
        if is_whole:
            self._runs.finish(self.run_id)

    def _write(self, number: int) -> Outcome:
        if Operations(self._engine).is_paused():
            raise NotYetError("the operator has paused the bot (see `tracetriage resume`)", 10)
        triage = replace(self._triage, run_id=self.run_id)
        if triage.labels:  # A run can take hours. The forecast does without this, to spare the API.
            triage = replace(triage, labels=while_they_exist(triage.labels, self._tracker))
        outcome = triage.run(number, self._is_wanted)
        names = self._triage.rulebook.config.options.project.names
        Precedents(self._records.index, self._tracker, names).remember([outcome.issue])  # For the console's search.
        if self._triage.may_comment and outcome.plan.writes:
            Operations(self._engine).forget_failed_job(self._records.job_key(number))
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
            if self._is_wanted(presumed):
                is_worth_reading = exact and presumed.plan.writes
                yield from (
                    self._patience.each([issue.number or 0], self._triage.plan) if is_worth_reading else [presumed]
                )

    def _selected(self) -> Iterator[Issue | PassedOver]:
        numbers = self._selection.numbers
        if numbers and sum(map(len, numbers)) <= _FEW_ENOUGH_TO_ASK_FOR and not self._precedents:
            found = self._patience.each(sorted({number for span in numbers for number in span}), self._tracker.issue)
        else:
            found = self._listed()
        return (one for one in found if isinstance(one, PassedOver) or self._selection.admits(one))

    def _listed(self) -> Iterator[Issue]:
        state, since = self._selection.state, self._selection.since
        # Any earlier issue may be cited, whether it is selected or not.
        page: str | None = (
            self._tracker.listing()
            if self._precedents
            else self._tracker.listing(state, datetime.combine(since, time(), UTC) if since else None)
        )
        while page:
            issues, page = self._patience(partial(self._tracker.issues_on, page))
            if self._precedents:
                self._precedents.remember(issues)
            yield from issues

    def _newest_first(self) -> Iterator[tuple[Issue, list[str]]]:
        page: str | None = self._tracker.listing(direction="desc")
        while page:
            issues, page = self._patience(partial(self._with_our_labels, page))
            yield from issues

    def _with_our_labels(self, page: str) -> tuple[list[tuple[Issue, list[str]]], str | None]:
        """The App's journal may be elsewhere. Only the App knows its name, so to others any App may be it.

        The Action learns nothing, so the labels of workflows are a repository's own.
        """
        (issues, following), me, ours = self._tracker.issues_on(page), self._tracker.me, defaultdict(list)
        if labelled := [issue.number or 0 for issue in issues if issue.labels]:
            with suppress(RefusedError):  # Without GraphQL, only the journal tells.
                for number, label, bot in self._tracker.labels_by_bots(labelled):
                    if bot != ACTIONS_BOT and (bot == me or not me.is_bot):
                        ours[number].append(label)
        return [(issue, ours[issue.number or 0]) for issue in issues], following

    def _presumed(self, issue: Issue) -> Outcome:
        """Without the tracker, to spare the API. Attachments are read, since an error may be nowhere else."""
        sources = replace(self._triage.sources, tracker=None, may_read=False)
        return plan_issue(issue, self._triage.rulebook, sources, self._presumed_situation)

    def _presumed_situation(self, case: Case, answer: Answer) -> Situation | None:
        """As far as the journal and the labels tell it."""
        issue, journal = case.issue, self._records.journal.entries(case.issue.number)
        if not journal and not may_need_writes(issue, answer):
            return None
        present, left_on = {label.casefold() for label in issue.labels}, labels_we_left_on(journal)
        ours = present & set(left_on).union(*(one.label_names for one in answer.proposals))
        events = [LabelEvent(label, True, self._tracker.me) for label in ours]
        events += (LabelEvent(label, False, None) for label in left_on if label not in present)
        return self._triage.situation(issue, History(tuple(events), journal=journal, usable_labels=self._usable_labels))

    @cached_property
    def _usable_labels(self) -> frozenset[str] | None:
        return self._patience(self._triage.usable_labels)


def _unless_locked(result: Outcome | PassedOver) -> Outcome | PassedOver:
    if isinstance(result, Outcome) and result.issue.is_locked and (result.answer.labels or result.answer.comment):
        return PassedOver(result.issue.number or 0, "it is locked")
    return result
