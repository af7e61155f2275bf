"""The one reader of a whole tracker: for `export`, `init`, `backlog`, `retriage` and the App's index.

Issues come from REST's listing, a hundred to a request. Their threads come from GraphQL, fifty to a request, with the
pull requests that mention them. Without GraphQL they come from the listing of all the repository's comments. A thread
that neither gives whole is asked for by itself.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from tracetriage.errors import RefusedError, TemporaryError
from tracetriage.github.api import Api
from tracetriage.github.bulk_retries import Retrier
from tracetriage.github.paging import PAGE_SIZE, Page, items_from, read_page
from tracetriage.github.queried_threads import in_batches, query_threads
from tracetriage.issues.issue import Comment, Issue
from tracetriage.issues.records import comment_from, issue_from

Record = dict[str, Any]  # As REST gives it. An issue's `comments` is a count until its thread is read, and then a list.


@dataclass(frozen=True)
class Pages:
    """A tracker's listings, a page at a time. The App reads one in each job, and stores the next one's address."""

    api: Api
    repo: str

    def of_issues(self, state: str = "all", since: datetime | None = None, **filters: str) -> str:
        """The first page's address. The oldest come first, so that our writes do not change the order."""
        query = {"state": state, "sort": "created", "direction": "asc", "per_page": PAGE_SIZE, **filters}
        return f"/repos/{self.repo}/issues?{urlencode(query | _since(since))}"

    def of_comments(self, since: datetime | None = None, **filters: str) -> str:
        """The address of the first page of all the repository's comments."""
        query = {"per_page": PAGE_SIZE, **filters}
        return f"/repos/{self.repo}/issues/comments?{urlencode(query | _since(since))}"

    def issues_on(self, page: str) -> Page[Issue]:
        """A page's issues, without their comments and without pull requests, and the next page's address."""
        records, following = self.api.page(page)
        return [self.issue_in(record) for record in records if not record.get("pull_request")], following

    def comments_on(self, page: str) -> Page[tuple[int, Comment]]:
        """A page's comments, each with the number of its issue or pull request, and the next page's address."""
        records, following = self.api.page(page)
        return [(_number_of(record), comment_from(record)) for record in records], following

    def issue_in(self, record: Record) -> Issue:
        return replace(issue_from(record), repo=self.repo, id=record.get("id"))


class Reader:
    """Reads to the end, and outlasts rate limits and passing failures."""

    def __init__(self, pages: Pages, retrier: Retrier) -> None:
        self._pages = pages
        self._api = pages.api
        self._retrier = retrier
        self.has_graphql = not pages.api.is_anonymous

    def issues(self, state: str = "all") -> Iterator[Issue]:
        """Each with its whole thread, in no particular order. `state` is `open`, `closed` or `all`."""
        listed = (record for record in self.listed(state) if not record.get("pull_request"))
        return map(self._pages.issue_in, self.with_threads(listed))

    def listed(self, state: str = "all", since: datetime | None = None) -> Iterator[Record]:
        """The issues and pull requests that have changed since then, the oldest first."""
        return items_from(self._pages.of_issues(state, since), self._read_page)

    def with_threads(self, issues: Iterable[Record]) -> Iterator[Record]:
        """Each issue as soon as its thread is whole. One that was deleted since it was listed is left out."""
        unread = {}  # By number, those with comments that GraphQL did not give.
        for batch in in_batches(issues):
            queried = {issue["number"]: issue for issue in self._query(batch)}
            yield from queried.values()
            left_out = [issue for issue in batch if issue["number"] not in queried]
            for issue in left_out:
                if issue["comments"]:
                    unread[issue["number"]] = issue
                else:
                    yield issue | {"comments": []}
        if _is_listing_cheaper(unread):
            for issue in self._from_the_listing_of_comments(dict(unread)):
                del unread[issue["number"]]
                yield issue
        for issue in unread.values():
            yield from self._by_itself(issue)

    def with_pull_requests(self, issues: Iterable[Record]) -> Iterator[Record]:
        """Like `with_threads`, but only the issues that GraphQL gives, since REST would tell nothing new of them."""
        for batch in in_batches(issues):
            yield from self._query(batch)

    def _query(self, issues: list[Record]) -> Iterator[Record]:
        if not self.has_graphql:
            return
        by_number = {issue["number"]: issue for issue in issues}
        try:
            threads = self._retrier(partial(query_threads, self._api, self._pages.repo, list(by_number)))
        except (RefusedError, TemporaryError):  # As behind some proxies, or on an old Enterprise Server.
            self.has_graphql = False
            return
        for number, thread in threads.items():
            issue = by_number[number] | {"pull_requests": thread.pull_requests}
            if thread.comments is None:
                yield from self._by_itself(issue)
            else:
                yield issue | {"comments": thread.comments}

    def _from_the_listing_of_comments(self, unread: dict[int, Record]) -> Iterator[Record]:
        """The issues for which the listing gives as many comments as they are said to have."""
        threads: defaultdict[int, dict[int, Record]] = defaultdict(dict)  # By the issue's number and the comment's id.
        oldest = min(issue["created_at"] for issue in unread.values())
        # With more pages than threads, asking for each thread would have been cheaper.
        for page in islice(self._pages_of_comments(oldest), len(unread)):
            numbers = unread.keys() & map(_number_of, page)
            for comment in page:
                if _number_of(comment) in numbers:
                    threads[_number_of(comment)][comment["id"]] = comment
            for number in sorted(numbers):
                if len(threads[number]) >= unread[number]["comments"]:
                    comments = sorted(threads.pop(number).values(), key=lambda one: (one["created_at"], one["id"]))
                    yield unread.pop(number) | {"comments": comments}
            if not unread:
                return

    def _pages_of_comments(self, since: str) -> Iterator[list[Record]]:
        """GitHub lists only so many comments, so each page is the first of a listing that begins where the last ended.

        A failure ends the pages early.
        """
        address = self._comments_since(since)
        with suppress(RefusedError, TemporaryError):
            while True:
                comments, following = self._read_page(address)
                yield comments
                if not comments or not following:
                    return
                reached = comments[-1]["updated_at"]
                # A whole page can be of one second, as after an import. Only its link leads past that.
                address = self._comments_since(reached) if reached > since else following
                since = reached

    def _comments_since(self, moment: str) -> str:
        return self._pages.of_comments(datetime.fromisoformat(moment), sort="updated", direction="asc")

    def _by_itself(self, issue: Record) -> Iterator[Record]:
        """The issue with its thread, or nothing if it is gone."""
        first_page = f"/repos/{self._pages.repo}/issues/{issue['number']}/comments?per_page={PAGE_SIZE}"
        try:
            comments = list(items_from(first_page, self._read_page))
        except RefusedError as error:
            if error.status in (404, 410):
                return
            raise
        yield issue | {"comments": comments}

    def _read_page(self, address: str) -> Page[Record]:
        return read_page(self._retrier.wrapping(self._api.page), address)


def _is_listing_cheaper(unread: dict[int, Record]) -> bool:
    """The listing also has the comments of every number between these, which are taken to have as many as they."""
    if not unread:
        return False
    comments_each = sum(issue["comments"] for issue in unread.values()) / len(unread)
    numbers_spanned = max(unread) - min(unread) + 1
    return math.ceil(numbers_spanned * comments_each / PAGE_SIZE) < len(unread)


def _number_of(comment: Record) -> int:
    return int(comment["issue_url"].rpartition("/")[2])


def _since(moment: datetime | None) -> dict[str, str]:
    return {"since": as_timestamp(moment)} if moment else {}


def as_timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
