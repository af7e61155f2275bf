"""Keep up with installations, and make up for deliveries that never came.

Listings are read the newest first, a page to a job. One that fails is not resumed, but read from its newest page at
the next sweep, so that no page can stand between the bot and a new issue.
"""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime

from tracetriage.config.options import Project
from tracetriage.config.settings import Settings
from tracetriage.errors import IssueGoneError, NotYetError, RefusedError, TemporaryError
from tracetriage.github.app import App
from tracetriage.github.pacing import in_background
from tracetriage.github.paging import read_page
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.issue import Issue, digest_of
from tracetriage.live import configuration
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.respond.manners import FRESH_FOR
from tracetriage.server.jobs.inventory import (
    NOTHING_TO_READ,
    OVERLAP,
    WHOLE_LISTINGS,
    Inventory,
    begin_inventory_if_due,
    comments_since,
    index_listed,
    threads_to_remember,
)
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.queue import JobQueue
from tracetriage.store.listings import Listing
from tracetriage.store.repositories import Records, Repositories
from tracetriage.text.wording import counted

_FROM_THE_NEWEST = "a later sweep starts again from the newest"
_MOST_POLLED = 10  # In one repository and sweep, at a request each.


@dataclass(frozen=True)
class Sweeper:
    app: App
    settings: Settings
    repositories: Repositories
    queue: JobQueue

    def sweep(self) -> str:
        present = {one.id for one in self.app.installations() if self.settings.serves(one.account)}
        every = present | self.repositories.installation_ids()
        self.queue.put(*(Job(JobKind.INSTALLATION, installation_id) for installation_id in every))
        return f"sweeping {counted(len(present), 'installation')}"

    def follow_installation(self, job: Job) -> str:
        installation_id = job.installation_id or 0
        installation = self.app.installation(installation_id)
        if installation and (installation.is_suspended or not self.settings.serves(installation.account)):
            return "it is suspended or not served"
        repositories = self.app.repositories(installation_id) if installation else {}
        self._hand_over_transferred(self.repositories.other_than(repositories, installation_id), installation_id)
        self.repositories.keep_only(installation_id, repositories)
        if not installation:
            return "it was removed, and the text of its issues is deleted"
        added_at = datetime.fromtimestamp(job.received_at, UTC) if job.received_at else installation.changed_at
        surveys = []
        for repository, takes_issues in repositories.items():
            records = self.repositories.open(repository)
            if not records.row.watched_since or records.row.installation_id != installation_id:
                records.update(watched_since=added_at, installation_id=installation_id, removed_at=None)
            survey = Job.about(repository, JobKind.SURVEY)
            if takes_issues:
                surveys.append(survey)
            elif records.row.swept_at and begin_inventory_if_due(records):  # The text of its issues may be stored.
                surveys.append(survey.followed_by(kind=JobKind.INVENTORY))
        self.queue.put(*surveys)
        return f"repositories: {len(repositories):,}"

    def read_listing(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        """Read one page of the listing that this kind of job is about."""
        if not records.row.watched_since:
            return "it is no longer watched"
        if job.kind is JobKind.INVENTORY:
            return Inventory(job, tracker, records, past_of(records, tracker), self.queue).go_on()
        if job.kind is JobKind.COMMENTS:
            return self._scan_comments(job, tracker, records)
        # Indexing a large repository can use all the quota that chores may, and catching up must not wait for that.
        is_indexing = any(records.listings.bookmark(listing).page for listing in WHOLE_LISTINGS)
        with nullcontext() if is_indexing else in_background():
            return self._survey(job, tracker, records)

    def _scan_comments(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        """Look for commands in the comments that have changed, which a listing of issues does not show."""
        listing = Listing.CHANGED_COMMENTS
        listings = records.listings
        bookmark = listings.bookmark(listing)
        if not bookmark.began_at:
            return NOTHING_TO_READ
        page = bookmark.page or comments_since(tracker, bookmark)
        try:
            comments, following = read_page(tracker.pages.comments_on, page)
        except NotYetError:
            raise
        except (RefusedError, TemporaryError) as error:
            listings.end(listing, read_at=bookmark.read_at)  # The old time stays, so the next scan covers these too.
            return f"{error}; {_FROM_THE_NEWEST}"
        threads = threads_to_remember(job, comments, records)
        self.queue.put(*threads)
        if following:
            listings.turn_to(listing, following)
            self.queue.put(job.followed_by())
        else:
            listings.end(listing, bookmark.began_at)
        return f"read {counted(len(comments), 'comment')}, and {counted(len(threads), 'thread')} to remember"

    def _survey(self, job: Job, tracker: GitHubTracker, records: Records) -> str:
        """Index the issues that have changed, and queue a look at those whose deliveries were missed."""
        listing = Listing.CHANGED_ISSUES
        listings = records.listings
        listings.begin(listing)
        bookmark = listings.bookmark(listing)
        is_first_page = not bookmark.page
        # The console shows the configuration from the start, and the owner's broken file may have been mended.
        if is_first_page and (records.row.config_error or not records.row.config_read_at):
            tracker.confirm_identity()
            configuration.read_again(tracker, records, job.pushed_at)
        began_at = bookmark.began_at or datetime.now(UTC)
        since = records.row.swept_at - OVERLAP if records.row.swept_at else began_at - FRESH_FOR
        first_page = tracker.pages.of_issues(since=since, sort="updated", direction="desc")
        try:
            issues, following = read_page(tracker.pages.issues_on, bookmark.page or first_page)
        except NotYetError:
            raise
        except (RefusedError, TemporaryError) as error:
            listings.end(listing, None)
            if is_first_page:
                raise
            return f"{error}; {_FROM_THE_NEWEST}"
        if issues and is_first_page:  # Later pages are addressed by the repository's id.
            tracker.confirm_identity()
        if is_first_page and begin_inventory_if_due(records):
            self.queue.put(job.followed_by(kind=JobKind.INVENTORY))
        states = records.index.triaged_states([issue.number or 0 for issue in issues])
        changed = [issue for issue in issues if states.get(issue.number or 0) != state_of(issue)]
        index_listed(changed, past_of(records, tracker))
        missed = [issue for issue in changed if _may_need_triage(issue, records, since)]
        for issue in missed:
            # Anyone may have changed an issue that we have seen before. Such jobs have one share between them.
            sender = None if states.get(issue.number or 0) else issue.author
            self.queue.put(_look_at(issue, job, records.row.config_error).caused_by(sender))
        self.queue.put(*_rereadings(changed, job, records))
        if any(issue.comment_count for issue in changed):
            self._begin_scan(job, records, since)
        self._go_on(job, records, following, began_at)
        return f"read {counted(len(issues), 'issue')}, of which {len(missed):,} need a look"

    def _begin_scan(self, job: Job, records: Records, since: datetime) -> None:
        listing = Listing.CHANGED_COMMENTS
        listings = records.listings
        if not listings.bookmark(listing).read_at:
            # The first scan acts as if one had been made at `since`. Earlier comments are left to the inventory.
            listings.end(listing, read_at=since)
        listings.begin(listing)
        self.queue.put(job.followed_by(kind=JobKind.COMMENTS))

    def _go_on(self, job: Job, records: Records, following: str | None, began_at: datetime) -> None:
        """Queue the survey's next page, or else end the survey and have the thumbs counted."""
        if following:
            records.listings.turn_to(Listing.CHANGED_ISSUES, following)
            self.queue.put(job.followed_by())
            return
        records.update(swept_at=began_at)
        records.listings.end(Listing.CHANGED_ISSUES, None)  # `swept_at` has its time.
        if records.verdicts.due_for_polling(most=1):
            self.queue.put(job.followed_by(kind=JobKind.THUMBS))

    def count_thumbs(self, tracker: GitHubTracker, records: Records) -> str:
        numbers = records.verdicts.due_for_polling(_MOST_POLLED)
        tracker.confirm_identity()
        for number in numbers:
            try:
                thumbs = tracker.thumbs_for(number, {entry.actor for entry in records.journal.entries(number)})
            except IssueGoneError:
                records.index.forget(number)
                continue
            records.verdicts.note_thumbs(number, thumbs)
        return f"counted the thumbs on {counted(len(numbers), 'issue')}"

    def _hand_over_transferred(self, missing: list[Records], installation_id: int) -> None:
        """The news of a transfer can reach us from the old owner's side first."""
        for records in missing:
            if records.row.removed_at or not records.row.key.isdecimal():
                continue
            home = self.app.installation_with(int(records.row.key))
            if home and home.id != installation_id and self.settings.serves(home.account):
                records.update(installation_id=home.id)


def past_of(records: Records, tracker: GitHubTracker) -> IndexedPast:
    rulebook = configuration.in_force(records)
    return IndexedPast(records.index, tracker, rulebook.config.options.project if rulebook else Project())


def state_of(issue: Issue) -> str:
    """A digest of the issue. Its `updated_at` alone would miss a second change within the same second."""
    facts = issue.updated_at, issue.title, issue.body, issue.comment_count, sorted(issue.labels), issue.is_open
    return digest_of(repr(facts))


def _look_at(issue: Issue, survey: Job, config_error: str | None) -> Job:
    """The job is named after the issue's state, so that sweeps do not queue it again while it waits."""
    name = f"missed-{survey.repo_id}-{issue.number}-{digest_of(repr((state_of(issue), config_error)))}"
    return survey.followed_by(kind=JobKind.ISSUE, number=issue.number or 0, issue_id=issue.id, once_as=name)


def _rereadings(changed: Sequence[Issue], survey: Job, records: Records) -> Iterator[Job]:
    """Jobs that read again the threads whose replies we repeat, since no listing shows a deleted comment."""
    sources = {*records.index.remembered(), *records.threads.repeated_sources()}
    for issue in changed:
        if issue.number in sources and issue.has_unread_comments:
            name = f"reread-{survey.repo_id}-{issue.number}-{state_of(issue)}"
            yield survey.followed_by(kind=JobKind.INDEX, number=issue.number or 0, issue_id=issue.id, once_as=name)


def _may_need_triage(issue: Issue, records: Records, last_look: datetime) -> bool:
    """Whether it changed since the last look, and is newer than the installation or has writes of ours."""
    if not issue.created_at or (issue.updated_at or issue.created_at) < last_look:
        return False
    is_since_installation = issue.created_at >= (records.row.watched_since or datetime.now(UTC))
    return bool(is_since_installation or records.journal.entries(issue.number))
