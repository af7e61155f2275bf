"""The GitHub Action: the App's triage, for one event, with nothing kept afterwards."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from tracetriage.config.settings import Settings
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.errors import InputError
from tracetriage.github.api import Api
from tracetriage.github.app import open_tracker, sign_in_with_token
from tracetriage.github.bulk_retries import PassedOver, Retrier
from tracetriage.github.payloads import IssueEvent
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.history import LabelEvent
from tracetriage.issues.issue import ACTIONS_BOT, Account, Issue, Repository
from tracetriage.issues.records import REPO_NAME
from tracetriage.live.configuration import rulebook_of
from tracetriage.live.retriage import Retriage
from tracetriage.live.searched_past import OnceReadingTracker, SearchedPast
from tracetriage.live.selection import Selection, read_numbers
from tracetriage.live.triage import Triage
from tracetriage.respond.keeping import keeping_citations
from tracetriage.respond.plan import PostComment, PostHint
from tracetriage.respond.planning import Outcome
from tracetriage.respond.posted_comment import StandingWords
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories

_NOT_ALL_READ = "the earlier issues could not all be searched or read"


@dataclass(frozen=True)
class Dispatch:
    """The inputs of a `workflow_dispatch`, which arrive as text."""

    selection: Selection
    applies: bool
    comments: bool

    @classmethod
    def of(cls, inputs: Mapping[str, Any]) -> "Dispatch":
        given = {name: str(value).strip().lower() for name, value in inputs.items() if value is not None}
        state = given.get("state") or "open"
        limit = given.get("limit") or None
        if state not in ("open", "closed", "all"):
            raise InputError("the input `state` must be open, closed or all")
        if limit and not (limit.isdecimal() and int(limit)):
            raise InputError("the input `limit` must be a whole number above zero")
        numbers = read_numbers(given["numbers"]) if given.get("numbers") else ()
        selection = Selection(state, numbers=numbers, limit=int(limit) if limit else None)
        return cls(selection, applies=given.get("apply") == "true", comments=given.get("comment") == "true")


class _EventTracker(GitHubTracker):
    """For one event, with as few requests as will do: all of a repository's workflows share 1,000 an hour."""

    def __init__(self, api: Api, repo: str, who_am_i: Callable[[], Account]) -> None:
        super().__init__(api, repo, who_am_i)
        self._issue: Issue | None = None
        self._events: tuple[LabelEvent, ...] | None = None

    @property
    def me(self) -> Account:
        """Asking who we are takes a request. Where only the author has acted, nothing is ours, so any name will do."""
        issue = self._issue
        if issue and not issue.comments and all(event.actor == issue.author for event in self.label_events(issue)):
            return ACTIONS_BOT
        return super().me

    def issue(self, number: int) -> Issue:
        self._issue = super().issue(number)
        self._events = None
        return self._issue

    def label_events(self, issue: Issue) -> tuple[LabelEvent, ...]:
        if self._events is None:
            self._events = super().label_events(issue)
        return self._events

    def has_label(self, name: str) -> bool:
        """Creating a label that exists changes nothing, and takes one request where asking first may take two."""
        return False


@dataclass(frozen=True)
class _EventTriage(Triage):
    past: SearchedPast | None = None

    def plan(self, number: int) -> Outcome:
        outcome = super().plan(number)
        if not (self.past and self.past.is_incomplete):
            return outcome
        plan = keeping_citations(outcome.plan, StandingWords(outcome.issue, outcome.diagnosis.report.text))
        return replace(outcome, plan=replace(plan, reasons=(*plan.reasons, _NOT_ALL_READ)))


@dataclass
class Action:
    settings: Settings
    repo: str
    retrier: Retrier

    def triage(self, event: str, payload: dict[str, Any]) -> Iterator[Outcome | PassedOver]:
        """The whole triage, whatever happened and whoever did it: this run may have replaced one that was waiting."""
        if event not in ("issues", "issue_comment"):
            return
        try:
            delivery = IssueEvent.model_validate(payload)
        except ValidationError:
            raise InputError(f"the file at GITHUB_EVENT_PATH is not the payload of `{event}`") from None
        if payload["issue"].get("pull_request"):
            return
        if not REPO_NAME.fullmatch(self.repo):
            raise InputError(f"expected OWNER/REPO, not {self.repo!r}")
        api, who_am_i = sign_in_with_token(self.settings)
        tracker = _EventTracker(api, self.repo, who_am_i)
        records = self._repositories.open(delivery.as_repository())
        past = SearchedPast(records.index, OnceReadingTracker(tracker))
        triage = _EventTriage(tracker, self._rulebook_of(tracker), records, past)
        results = self.retrier.each([delivery.issue.number], triage.run)
        yield from self._looking_twice(results, tracker, triage)

    def retriage(self, asked: Dispatch) -> Iterator[Outcome | PassedOver]:
        tracker = self.retrier(lambda: open_tracker(self.settings, self.repo))
        rulebook = self._rulebook_of(tracker)
        # With no journal, it could not tell its own labels from people's, and would learn from its guesses.
        work = Retriage(
            tracker, rulebook, self._repositories, asked.selection, asked.comments, self.retrier, may_learn=False
        )
        due = []
        for result in work.forecast():
            if isinstance(result, Outcome) and result.plan.writes and asked.applies:
                due.append(result.issue.number or 0)
            elif isinstance(result, PassedOver) or result.plan.writes:
                yield result
        work.begin()
        second_look = Triage(tracker, rulebook, self._repositories.open(Repository(self.repo)))
        yield from self._looking_twice(work.apply(due), tracker, second_look)

    def _looking_twice(
        self, results: Iterator[Outcome | PassedOver], tracker: GitHubTracker, triage: Triage
    ) -> Iterator[Outcome | PassedOver]:
        """Runs share no lease, so a second look deletes the later of two comments that were posted together."""

        def look_again(number: int) -> None:
            if len(tracker.comment_records(number)) > 1:
                triage.run(number)

        for result in results:
            yield result
            writes = result.plan.writes if isinstance(result, Outcome) else ()
            if isinstance(result, Outcome) and any(isinstance(write, PostComment | PostHint) for write in writes):
                list(self.retrier.each([result.issue.number or 0], look_again))

    def _rulebook_of(self, tracker: GitHubTracker) -> Rulebook:
        return self.retrier(lambda: rulebook_of(tracker))

    @cached_property
    def _repositories(self) -> Repositories:
        return Repositories(database_in_memory(), self.settings.github_url)
