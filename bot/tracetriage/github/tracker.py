"""One repository's tracker on GitHub."""

import base64
import copy
import math
import time
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import quote

from tracetriage.attachments.downloads import Downloader
from tracetriage.errors import InputError, IssueGoneError, NameTakenError, RefusedError, TemporaryError
from tracetriage.github.api import Api
from tracetriage.github.closing import find_closing_change
from tracetriage.github.history import GitHubHistory
from tracetriage.github.paging import PAGE_SIZE, first_pages
from tracetriage.github.queries import is_in, nodes_of, query_issue, query_issues
from tracetriage.github.reader import Pages
from tracetriage.history.source import FindSource
from tracetriage.issues.abridging import abridged
from tracetriage.issues.history import UNREAD_EVENTS, LabelEvent
from tracetriage.issues.issue import Account, ClosingChange, Issue, Label, Repository, Role, Thumbs
from tracetriage.issues.marker import read_marker
from tracetriage.issues.records import account_from, comment_from, issue_from

_ROLES = {"admin": Role.WRITE, "maintain": Role.WRITE, "write": Role.WRITE, "triage": Role.TRIAGE}
_LABEL_MEMORY_SECONDS = 300
_MOST_PAGES = 5  # Of one issue's comments, and of its events.
_BACKGROUND = """
  lastEditedAt
  duplicateOf { number repository { nameWithOwner } }
  comments(last: 100) { nodes { fullDatabaseId isMinimized } }
"""
_LABELLINGS = """timelineItems(last: 50, itemTypes: [LABELED_EVENT]) {
  nodes { ... on LabeledEvent { label { name } actor { __typename login } } }
}"""


class GitHubTracker:
    def __init__(self, api: Api, repo: str, who_am_i: Callable[[], Account]) -> None:
        self.api = api
        self.repo = repo
        self.pages = Pages(api, repo)
        self._who_am_i = who_am_i
        self._path = f"/repos/{repo}"
        self._labels_seen_at: dict[str, float] = {}
        self._me: Account | None = None
        self._record: Any = None
        self._repo_id_to_confirm: int | None = None
        self._expected_issue_id: int | None = None
        self._roles: dict[Account, Role | None] = {}  # Those asked for since an issue was last read.
        self._on_gone: Callable[[int], None] | None = None

    @property
    def me(self) -> Account:
        self._me = self._me or self._who_am_i()
        return self._me

    @property
    def downloader(self) -> Downloader:
        return Downloader(self.api.attachment_origins, lambda path: self.api.rendered(self._path + path))

    @property
    def repository(self) -> Repository:
        return Repository(self._about["full_name"], self._about.get("id"))

    @property
    def is_archived(self) -> bool:
        return bool(self._about.get("archived"))

    @property
    def denies_push(self) -> bool:
        return self._about.get("permissions", {}).get("push") is False

    def history(self) -> FindSource:
        return GitHubHistory(self.api, self.repo).find

    def present_id(self) -> int | None:
        """The id of whichever repository has this name now."""
        return (self.api.find(self._path) or {}).get("id")

    def name_of(self, repo_id: int) -> str | None:
        return (self.api.find(f"/repositories/{repo_id}") or {}).get("full_name")

    def expecting(self, repo_id: int | None, issue_id: int | None = None) -> "GitHubTracker":
        """A tracker for one job, which may have waited while its repository's name passed to another.

        Reading an issue raises NameTakenError if it has. Finding the expected issue proves that it has not, which
        saves a request.
        """
        tracker = copy.copy(self)
        tracker._repo_id_to_confirm = repo_id
        tracker._expected_issue_id = issue_id
        tracker._roles = {}
        return tracker

    def telling_of_gone(self, on_gone: Callable[[int], None]) -> "GitHubTracker":
        """A tracker that calls this with the number of each issue that turns out to be deleted or transferred."""
        tracker = copy.copy(self)
        tracker._on_gone = on_gone
        return tracker

    def confirm_identity(self) -> None:
        """Raises if the name has passed to another repository than the one given to `expecting`. Asks only once."""
        if self._repo_id_to_confirm and self.present_id() not in (None, self._repo_id_to_confirm):
            raise NameTakenError(f"{self.repo} is now another repository")
        self._repo_id_to_confirm = None

    def under_present_name(self) -> "GitHubTracker":
        """PyGithub 2.10 drops a listing's filters when it follows the redirect from a former name."""
        return self if self.repository.name == self.repo else self.beside(self.repository.name)

    def beside(self, repo: str) -> "GitHubTracker":
        """A fresh tracker for this repository name, with the same credentials."""
        return GitHubTracker(self.api, repo, self._who_am_i)

    def issue(self, number: int) -> Issue:
        self._roles = {}
        with self._while_it_exists(number):
            return abridged(self._with_comments(self._opening(number)))

    def comment_records(self, number: int) -> list[Any]:
        """The oldest, up to the limit."""
        with self._while_it_exists(number):
            records, _ = first_pages(self._comments_page(number, 1), self.api.page, _MOST_PAGES)
        return records

    def thumbs_for(self, number: int, our_logins: Container[str]) -> Thumbs:
        """Those that people gave our comment on this issue."""
        records = self.comment_records(number)
        if not records or not records[0]["issue_url"].endswith(f"{self._path}/issues/{number}"):
            with self._while_it_exists(number):  # After a transfer, a redirect leads to the new issue's comments.
                self._opening(number)
        for record in records:
            comment = comment_from(record)
            reactions = record.get("reactions") or {}
            if comment.author and comment.author.login in our_logins and read_marker(comment.body):
                return Thumbs(reactions.get("+1", 0), reactions.get("-1", 0))
        return Thumbs()

    def label_events(self, issue: Issue) -> tuple[LabelEvent, ...]:
        first_page = f"{self._path}/issues/{issue.number}/events?per_page={PAGE_SIZE}"
        with self._while_it_exists(issue.number):
            records, unread_page = first_pages(first_page, self.api.page, _MOST_PAGES)
        events = tuple(
            LabelEvent(event["label"]["name"], event["event"] == "labeled", account_from(event))
            for event in records
            if event["event"] in ("labeled", "unlabeled") and event.get("label")
        )
        return (*events, UNREAD_EVENTS) if unread_page else events

    def labels_by_bots(self, numbers: Iterable[int]) -> Iterator[tuple[int, str, Account]]:
        """The labels that a bot was the last to give to these issues. REST would take a request for each issue."""
        for issue in query_issues(self.api, self.repo, numbers, _LABELLINGS):
            events = nodes_of(issue, "timelineItems")
            givers = {event["label"]["name"]: event.get("actor") for event in events if event.get("label")}
            for label, actor in givers.items():
                if actor and actor["__typename"] == "Bot":
                    yield issue["number"], label, Account(f"{actor['login'].lower()}[bot]", is_bot=True)

    def known_role(self, account: Account) -> Role | None:
        roles = self._roles
        if account not in roles:
            roles[account] = self._ask_for_role(account)
        return roles[account]

    def _ask_for_role(self, account: Account) -> Role | None:
        try:
            reply = self.api.find(f"{self._path}/collaborators/{quote(account.login, safe='')}/permission")
        except RefusedError as error:
            if self.me.is_bot:  # A guess could overrule a maintainer.
                raise TemporaryError(str(error)) from None
            return None  # Of people, only those who can push may ask.
        if not reply:
            return None
        # `permission` reports triage as read, and `role_name` may be an organisation's own invention.
        return max(_ROLES.get(reply.get(key, ""), Role.READ) for key in ("role_name", "permission"))

    def with_background(self, issue: Issue) -> Issue:
        found = query_issue(self.api, self.repo, issue.number or 0, _BACKGROUND)
        edited_at = found.get("lastEditedAt")
        original = found.get("duplicateOf")
        hidden = {int(node["fullDatabaseId"]) for node in nodes_of(found, "comments") if node["isMinimized"]}
        return replace(
            issue,
            edited_at=datetime.fromisoformat(edited_at) if edited_at else None,
            duplicate_of=original["number"] if original and is_in(self.repo, original) else None,
            comments=tuple(replace(one, body="") if one.id in hidden else one for one in issue.comments),
        )

    def closing_change(self, number: int) -> ClosingChange | None:
        return find_closing_change(self.api, self.repo, number)

    def files_in(self, folder: str) -> list[str]:
        found = self._contents(folder)
        return [entry["path"] for entry in found if entry["type"] != "dir"] if isinstance(found, list) else []

    def paths_in(self, folder: str) -> list[str]:
        """Of both files and folders."""
        found = self._contents(folder)
        return [entry["path"] for entry in found] if isinstance(found, list) else []

    def file(self, path: str) -> bytes | None:
        found = self._contents(path)
        if found is None:
            return None
        if not isinstance(found, dict) or found.get("encoding") != "base64":
            raise InputError(f"{path}: not a file, or larger than 1 MB")
        return base64.b64decode(found["content"])

    def post_comment(self, issue: Issue, body: str, send_by: datetime | None = None) -> None:
        with self._while_it_exists(issue.number):
            self.api.call("POST", f"{self._path}/issues/{issue.number}/comments", {"body": body}, send_by)

    def edit_comment(self, issue: Issue, comment_id: int, body: str) -> None:
        with _unless_already_so(404):
            self.api.call("PATCH", f"{self._path}/issues/comments/{comment_id}", {"body": body})

    def delete_comment(self, issue: Issue, comment_id: int) -> None:
        with _unless_already_so(404):
            self.api.call("DELETE", f"{self._path}/issues/comments/{comment_id}")

    def react(self, comment_id: int, content: str) -> None:
        with _unless_already_so(404):  # The comment was deleted.
            self.api.call("POST", f"{self._path}/issues/comments/{comment_id}/reactions", {"content": content})

    def label_names(self) -> frozenset[str]:
        return frozenset(label["name"].casefold() for label in self.api.every(f"{self._path}/labels"))

    def has_label(self, name: str) -> bool:
        seen_at = self._labels_seen_at.get(name)
        was_seen_lately = seen_at is not None and time.monotonic() - seen_at < _LABEL_MEMORY_SECONDS
        return was_seen_lately or self.has_label_now(name)

    def has_label_now(self, name: str) -> bool:
        if not self.api.find(f"{self._path}/labels/{quote(name, safe='')}"):
            self._labels_seen_at.pop(name, None)
            return False
        self._labels_seen_at[name] = time.monotonic()
        return True

    def create_label(self, label: Label) -> None:
        with _unless_already_so(422):
            definition = {"name": label.name, "color": label.colour, "description": label.description}
            self.api.call("POST", f"{self._path}/labels", definition)
        self._labels_seen_at[label.name] = time.monotonic()

    def delete_label_if_untouched(self, name: str, digest: str | None) -> bool:
        """Delete it if it is as we made it and no issue has it. Returns whether it is gone."""
        path = f"{self._path}/labels/{quote(name, safe='')}"
        found = self.api.find(path)
        if not found:
            return True
        is_as_made = Label(name, found["color"], found["description"]).digest == digest
        if not is_as_made or "," in name:  # GitHub cannot filter by a name with a comma.
            return False
        issues_with_it, _ = self.api.page(self.pages.of_issues(labels=name))
        if issues_with_it:
            return False
        self.api.call("DELETE", path)
        return True

    def add_label(self, issue: Issue, name: str) -> None:
        with self._while_it_exists(issue.number):
            self.api.call("POST", f"{self._path}/issues/{issue.number}/labels", {"labels": [name]})

    def remove_label(self, issue: Issue, name: str) -> None:
        with _unless_already_so(404):
            self.api.call("DELETE", f"{self._path}/issues/{issue.number}/labels/{quote(name, safe='')}")

    def open_issue(self, title: str, body: str, send_by: datetime | None = None) -> None:
        self.api.call("POST", f"{self._path}/issues", {"title": title, "body": body}, send_by)

    def edit_issue(self, number: int, body: str) -> None:
        self.api.call("PATCH", f"{self._path}/issues/{number}", {"body": body})

    @property
    def _about(self) -> Any:
        # Not a cached_property: in Python 3.11 all instances share its lock, so one slow reply would hold up the rest.
        self._record = self._record or self.api.find(self._path)
        if not self._record:
            raise InputError(f"there is no repository {self.repo}, or these credentials cannot see it")
        return self._record

    def _opening(self, number: int) -> Issue:
        """The issue without its comments."""
        record = self._issue_record(number)
        issue = issue_from(record)
        # A redirect leads to the same issue after a rename, but to another repository's after a transfer.
        moved = issue.repo.lower() not in (self.repo.lower(), "")
        is_transferred = issue.number != number
        if moved and not is_transferred:
            present_name = self.beside(self.repo).repository.name  # A new tracker, since ours may hold an old name.
            is_transferred = issue.repo != present_name
        if is_transferred:
            raise self._gone(number, f"was transferred to {issue}")
        return replace(issue, repo=self.repo, id=record.get("id"))

    def _with_comments(self, issue: Issue) -> Issue:
        """The first page and the last ones. The first is read whatever the issue's count says, since that can lag."""
        records, following = self.api.page(self._comments_page(issue.number, 1))
        skipped_pages = max(0, math.ceil(issue.comment_count / PAGE_SIZE) - _MOST_PAGES) if following else 0
        if skipped_pages:
            following = self._comments_page(issue.number, 2 + skipped_pages)  # Page 1 is read, so skipping starts at 2.
        newest, unread_page = first_pages(following, self.api.page, _MOST_PAGES - 1)
        comments = tuple(map(comment_from, [*records, *newest]))
        skipped = skipped_pages * PAGE_SIZE
        if unread_page:
            skipped += 1  # The count lagged, and at least one more comment is unread.
        return replace(issue, comments=comments, skipped_comments=skipped, may_hide_rulings=skipped > 0)

    def _comments_page(self, number: int | None, page: int) -> str:
        return f"{self._path}/issues/{number}/comments?per_page={PAGE_SIZE}&page={page}"

    def _issue_record(self, number: int) -> Any:
        try:
            record = self.api.call("GET", f"{self._path}/issues/{number}")
        except RefusedError:
            self.confirm_identity()  # A missing issue means nothing if the name now belongs to another repository.
            raise
        if self._expected_issue_id and record.get("id") == self._expected_issue_id:
            self._repo_id_to_confirm = None  # The expected issue proves that this is the expected repository.
        else:
            self.confirm_identity()
        return record

    def _contents(self, path: str) -> object:
        try:
            return self.api.find(f"{self._path}/contents/{quote(path)}")
        except RefusedError as error:
            raise TemporaryError(str(error)) from None

    @contextmanager
    def _while_it_exists(self, number: int | None) -> Iterator[None]:
        try:
            yield
        except RefusedError as error:
            if error.status in (404, 410):
                raise self._gone(number, "was deleted or cannot be seen") from None
            raise

    def _gone(self, number: int | None, how: str) -> IssueGoneError:
        if self._on_gone and number:
            self._on_gone(number)
        return IssueGoneError(f"{self.repo}#{number} {how}")


@contextmanager
def _unless_already_so(status: int) -> Iterator[None]:
    """Someone else may have made the same change a moment before us."""
    try:
        yield
    except RefusedError as error:
        if error.status != status:
            raise
