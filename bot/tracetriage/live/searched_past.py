"""The Action's past. It has no index, so one search fills a small one, for the one issue at hand.

From there on the earlier threads are read and judged as the App's are.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from tracetriage.errors import TriageError
from tracetriage.github.queried_threads import THREADS_IN_A_QUERY, query_threads
from tracetriage.github.search import search_issues
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.abridging import within_characters
from tracetriage.issues.issue import Account, Issue, Role
from tracetriage.issues.records import comment_from
from tracetriage.live.indexed_past import IndexedPast, error_key_of, is_memory_command
from tracetriage.memory.citations import MOST_CITED
from tracetriage.memory.searching import Sample, search_words
from tracetriage.memory.traits import Traits, traits_of
from tracetriage.parse.report import Report

_MOST_CHARACTERS = 1_000_000  # Of all the bodies that are indexed.
_MOST_CALLS = 40  # Past these no further thread is read. All of a repository's workflows share 1,000 an hour.


class OnceReadingTracker(GitHubTracker):
    """Asks for each earlier thread and each role once. A run is too short for them to change."""

    def __init__(self, tracker: GitHubTracker) -> None:
        super().__init__(tracker.api, tracker.repo, lambda: tracker.me)
        self._issues: dict[int, Issue] = {}
        self._backgrounds: dict[int | None, Issue] = {}
        self._known_roles: dict[Account, Role | None] = {}

    def has_read(self, number: int) -> bool:
        return number in self._issues

    def issue(self, number: int) -> Issue:
        if number not in self._issues:
            self._issues[number] = super().issue(number)
        return self._issues[number]

    def with_background(self, issue: Issue) -> Issue:
        if issue.number not in self._backgrounds:
            self._backgrounds[issue.number] = super().with_background(issue)
        return self._backgrounds[issue.number]

    def known_role(self, account: Account) -> Role | None:
        if account not in self._known_roles:
            self._known_roles[account] = super().known_role(account)
        return self._known_roles[account]


@dataclass
class SearchedPast(IndexedPast):
    tracker: OnceReadingTracker
    is_incomplete: bool = field(default=False, init=False)  # Something that was asked for could not be read.
    _searched_for: list[str] | None = field(default=None, init=False)
    _sample: Sample = field(default=Sample(), init=False)
    _calls_before: int = field(default=0, init=False)

    def look_for(self, issue: Issue, report: Report) -> None:
        """Search for the earlier issues with this error, the first time that this is called with one."""
        traits = traits_of(issue, report)
        if not traits.error or report.has_own_diagnosis:
            return
        words = search_words(report)
        if self._searched_for is not None:
            self.is_incomplete |= words != self._searched_for  # The issue was edited during the run.
            return
        self._searched_for = words
        self._calls_before = self.tracker.api.calls
        with self._doing_without():
            hits = search_issues(self.tracker.pages, words, issue.created_at)
            self.is_incomplete = not hits.is_complete
            earlier = [one for one in hits.issues if (one.number or 0) < traits.number]
            if earlier:
                self._index_with_a_sample(earlier, traits.number)
                self._find_remembered_replies(earlier, traits)

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        """Those of the small index, with an estimate for the rest of the tracker."""
        return Counter(super().frequencies(terms, numbers)) + Counter(self._sample.unseen(terms, numbers))

    def read(self, number: int) -> Issue | None:
        is_spent = self.tracker.api.calls - self._calls_before >= _MOST_CALLS
        if is_spent and not self.tracker.has_read(number):
            self.is_incomplete = True
            return None
        with self._doing_without():
            return super().read(number)
        return None

    def refresh(self, number: int) -> bool:
        with self._doing_without():
            return super().refresh(number)
        return False

    def _index_with_a_sample(self, found: Sequence[Issue], own_number: int) -> None:
        """Index what was found, with the tracker's newest issues to tell rare words from common ones."""
        pages = self.tracker.pages
        newest, _ = pages.issues_on(pages.of_issues(direction="desc"))
        known = {own_number, *_numbers_of(found)}
        others = [issue for issue in newest if issue.number not in known]
        self.add(within_characters([*found, *others], _MOST_CHARACTERS))
        if newest:
            numbers = _numbers_of(newest)
            covered = range(min(numbers), max(numbers) + 1)
            self._sample = Sample(covered, self.traits(_numbers_of(others)))

    def _find_remembered_replies(self, found: Sequence[Issue], new: Traits) -> None:
        """Read the few threads that seem to say `/triage remember`. Only their reading tells whether it counts."""
        numbers = _numbers_of([issue for issue in found if issue.comment_count])
        if not numbers:
            return
        same_error = {other.number for other in self.traits(numbers) if error_key_of(other) == error_key_of(new)}
        numbers.sort(key=lambda number: number not in same_error)  # These first, since only one query is made.
        threads = query_threads(self.tracker.api, self.tracker.repo, numbers[:THREADS_IN_A_QUERY])
        by_insiders = []
        others = []  # A private member's command looks like a stranger's. These are read last.
        for number, thread in threads.items():
            commands = list(filter(is_memory_command, map(comment_from, thread.comments or ())))
            is_too_long_to_tell = thread.comments is None
            if any(comment.is_insiders for comment in commands):
                by_insiders.append(number)
            elif commands or is_too_long_to_tell:
                others.append(number)
        for number in [*by_insiders, *others][:MOST_CITED]:
            self.refresh(number)

    @contextmanager
    def _doing_without(self) -> Iterator[None]:
        """A failure here costs what the past would have told, and not the rest of the answer."""
        try:
            yield
        except TriageError:
            self.is_incomplete = True


def _numbers_of(issues: Sequence[Issue]) -> list[int]:
    return [issue.number or 0 for issue in issues]
