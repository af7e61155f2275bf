"""Read all of a repository's issues into the index, and forget those that are gone, once a day.

The first time, all its comments are then searched for replies to remember. Both listings are read the newest first, a
page to a job, and apart from the survey that makes up for missed deliveries.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NoReturn

from tracetriage.errors import NotYetError, RefusedError, TemporaryError, TriageError
from tracetriage.github.paging import read_page, with_fewest_items
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.abridging import within_characters
from tracetriage.issues.issue import Comment, Issue
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.memory.identity import KEY_VERSION
from tracetriage.memory.traits import Traits
from tracetriage.server.jobs.backlog import note_listed, note_releases
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.queue import JobQueue
from tracetriage.store.listings import Bookmark, Listing
from tracetriage.store.repositories import Records
from tracetriage.text.wording import counted

OVERLAP = timedelta(minutes=2)  # For clocks that differ, and for listings that lag.
WHOLE_LISTINGS = (Listing.ALL_ISSUES, Listing.ALL_COMMENTS)
NOTHING_TO_READ = "there is nothing left to read"

_EVERY = timedelta(days=1)
_MOST_ATTEMPTS = 5  # At one page.
_MOST_RESTARTS = 2
_RESTART_SECONDS = 2
_MOST_ASKED_FOR = 100  # Of the issues that a listing did not reach, at a request each.
_MOST_CHARACTERS = 1_000_000  # Of the bodies on one page.
_COMMENTS_ON_A_PAGE = 50
_ISSUES_ARE_OFF = 410
_MEMORY_COMMAND = re.compile(r"/(?i:triage\s++(?:remember|forget))")


@dataclass(frozen=True)
class Inventory:
    job: Job
    tracker: GitHubTracker
    records: Records
    past: IndexedPast
    queue: JobQueue

    def go_on(self) -> str:
        """Read the next page. Its address is stored, so jobs that overlap do not repeat a page."""
        issues = self.records.listings.bookmark(Listing.ALL_ISSUES)
        comments = self.records.listings.bookmark(Listing.ALL_COMMENTS)
        if issues.began_at:
            return self._read_issues(issues, issues.began_at)
        if comments.began_at:
            return self._read_comments(comments)
        return NOTHING_TO_READ

    def _read_issues(self, bookmark: Bookmark, began_at: datetime) -> str:
        def give_up(error: TriageError) -> NoReturn:
            self._end_issues(began_at, _MOST_ASKED_FOR)
            raise TriageError(f"{error}; the issues from that page on are not indexed until tomorrow") from None

        try:
            page = bookmark.page or self.tracker.pages.of_issues(direction="desc")
            issues, following = read_page(self.tracker.pages.issues_on, page)
        except TemporaryError as error:
            if self._is_last_failure(error):
                give_up(error)
            self._ask_for_less(error, Listing.ALL_ISSUES, bookmark)
            raise
        except RefusedError as error:
            if error.status == _ISSUES_ARE_OFF:
                self._end_issues(began_at)
                return str(error)
            if self.job.restarts >= _MOST_RESTARTS:
                give_up(error)
            self.records.listings.turn_to(Listing.ALL_ISSUES, None)  # A page's address can expire.
            self.queue.put(self.job.followed_by(restarts=self.job.restarts + 1), wait=_RESTART_SECONDS)
            return f"{error}; starting again from the first page"
        if issues and not bookmark.page:  # Later pages are addressed by the repository's id.
            self.tracker.confirm_identity()
        outdated = self._outdated(issues) if bookmark.read_at else issues
        index_listed(outdated, self.past)
        self.records.index.mark_seen([issue.number or 0 for issue in issues])
        changed_since = bookmark.read_at - OVERLAP if bookmark.read_at else None
        note_listed(self.records, self.tracker, within_characters(issues, _MOST_CHARACTERS), changed_since)
        if following:
            self._turn_to(Listing.ALL_ISSUES, following)
        else:
            self._end_issues(began_at)
            note_releases(self.records, self.tracker)
        return f"read {counted(len(issues), 'issue')}, and indexed {len(outdated):,}"

    def _outdated(self, issues: Sequence[Issue]) -> list[Issue]:
        """Those that are not indexed, or whose labels differ from the index.

        Renaming or deleting a label does not mark its issues as changed, so no survey sees that.
        """
        numbers = [issue.number or 0 for issue in issues]
        traits = self.records.index.traits(numbers)
        labels = self.records.index.labels(numbers)
        return [
            issue
            for number, issue in zip(numbers, issues, strict=True)
            if not Traits.from_json(traits.get(number)) or labels[number] != list(issue.labels)
        ]

    def _end_issues(self, began_at: datetime, most_asked_for: int | None = None) -> None:
        """A listing can miss an issue that is there, so each is asked for before it is forgotten."""
        listings = self.records.listings
        unseen = self.records.index.unseen_since(began_at)[:most_asked_for]
        self.queue.put(*(self.job.followed_by(kind=JobKind.INDEX, number=number) for number in unseen))
        if not listings.bookmark(Listing.ALL_COMMENTS).read_at:
            listings.begin(Listing.ALL_COMMENTS)
            self.queue.put(self.job.followed_by())
        listings.end(Listing.ALL_ISSUES, began_at)

    def _read_comments(self, bookmark: Bookmark) -> str:
        listings = self.records.listings
        try:
            page = bookmark.page or comments_since(self.tracker, bookmark)
            comments, following = read_page(self.tracker.pages.comments_on, page)
        except TemporaryError as error:
            if self._is_last_failure(error):
                raise TriageError(f"{error}; older comments are not searched for commands until tomorrow") from None
            self._ask_for_less(error, Listing.ALL_COMMENTS, bookmark)
            raise
        except RefusedError as error:  # GitHub lists only so many.
            listings.end(Listing.ALL_COMMENTS, bookmark.began_at)
            raise TriageError(f"{error}; the comments from that page on were not searched for commands") from None
        threads = threads_to_remember(self.job, comments, self.records)
        self.queue.put(*threads)
        if following:
            self._turn_to(Listing.ALL_COMMENTS, following)
        else:
            listings.end(Listing.ALL_COMMENTS, bookmark.began_at)
        return f"read {counted(len(comments), 'comment')}, and {counted(len(threads), 'thread')} to remember"

    def _turn_to(self, listing: Listing, page: str) -> None:
        self.records.listings.turn_to(listing, page)
        self.queue.put(self.job.followed_by())

    def _is_last_failure(self, error: TemporaryError) -> bool:
        """Having to wait, as for a rate limit, is no failure."""
        return not isinstance(error, NotYetError) and self.job.attempt >= _MOST_ATTEMPTS

    def _ask_for_less(self, error: TemporaryError, listing: Listing, bookmark: Bookmark) -> None:
        """The page may have been too long for GitHub, so the job's next attempt asks for a shorter one."""
        if bookmark.page and not isinstance(error, NotYetError):
            self.records.listings.turn_to(listing, with_fewest_items(bookmark.page))


def begin_inventory_if_due(records: Records) -> bool:
    """Returns whether one is under way."""
    listings = records.listings
    if records.row.key_version != KEY_VERSION:
        for listing in WHOLE_LISTINGS:
            listings.end(listing, read_at=None)  # As if never read, so that every issue gets the new keys.
        records.update(key_version=KEY_VERSION)
    bookmark = listings.bookmark(Listing.ALL_ISSUES)
    is_under_way = bookmark.began_at is not None
    was_read_lately = bookmark.read_at is not None and datetime.now(UTC) - bookmark.read_at < _EVERY
    if was_read_lately and not is_under_way:
        return False
    listings.begin(Listing.ALL_ISSUES)
    return True


def index_listed(issues: Sequence[Issue], past: IndexedPast) -> None:
    past.add(within_characters(issues, _MOST_CHARACTERS))


def comments_since(tracker: GitHubTracker, bookmark: Bookmark) -> str:
    """The first page of those that have changed since the last reading, the newest first."""
    since = bookmark.read_at - OVERLAP if bookmark.read_at else None
    return tracker.pages.of_comments(since, sort="updated", direction="desc", per_page=str(_COMMENTS_ON_A_PAGE))


def threads_to_remember(job: Job, comments: Sequence[tuple[int, Comment]], records: Records) -> list[Job]:
    """A job for each thread whose reply we keep or repeat, or that seems to say `/triage remember` or `forget`.

    Whether those words are a command is left to that job, which runs within its writer's share.
    """
    known = {*records.index.remembered(), *records.threads.repeated_sources()}
    writers = {
        number: comment.author
        for number, comment in comments
        if number in known or _MEMORY_COMMAND.search(comment.body)
    }
    return [job.followed_by(kind=JobKind.INDEX, number=number).caused_by(writers[number]) for number in sorted(writers)]
