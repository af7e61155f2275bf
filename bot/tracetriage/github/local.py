"""A tracker in memory, for preview: it takes writes as GitHub would, and they go nowhere."""

from collections import OrderedDict
from dataclasses import replace
from datetime import datetime
from itertools import count

from tracetriage.errors import IssueGoneError
from tracetriage.history.source import FindSource
from tracetriage.issues.history import LabelEvent
from tracetriage.issues.issue import Account, ClosingChange, Comment, Issue, Label, Role

_MOST_ISSUES = 1_000


class LocalTracker:
    me = Account("tracetriage[bot]", is_bot=True)
    downloader = None
    repo = ""

    def __init__(self, find_source: FindSource = lambda repo: None) -> None:
        self._find_source = find_source
        self._issues: OrderedDict[int | None, Issue] = OrderedDict()
        self._events: dict[int | None, tuple[LabelEvent, ...]] = {}
        self._labels: set[str] = set()
        self._comment_ids = count(-1, -1)  # Apart from GitHub's own.

    def receive(self, issue: Issue, comment: Comment | None = None, deleted: bool = False) -> None:
        """Take in what a delivery shows, and keep our own writes, of which GitHub knows nothing."""
        known = self._issues.pop(issue.number, issue)
        comments = {earlier.id: earlier for earlier in known.comments}
        if comment and deleted:
            comments.pop(comment.id, None)
        elif comment:
            comments[comment.id] = comment
        ours = {event.label for event in self.label_events(issue)}.intersection(known.labels)
        labels = tuple(dict.fromkeys([*issue.labels, *ours]))
        self._issues[issue.number] = replace(issue, labels=labels, comments=tuple(comments.values()))
        if len(self._issues) > _MOST_ISSUES:
            oldest, _ = self._issues.popitem(last=False)
            self._events.pop(oldest, None)

    def history(self) -> FindSource:
        return self._find_source

    def issue(self, number: int) -> Issue:
        if number not in self._issues:
            raise IssueGoneError(f"issue {number} is not known")
        return self._issues[number]

    def label_events(self, issue: Issue) -> tuple[LabelEvent, ...]:
        return self._events.get(issue.number, ())

    def known_role(self, account: Account) -> Role | None:
        return None

    def with_background(self, issue: Issue) -> Issue:
        return issue

    def closing_change(self, number: int) -> ClosingChange | None:
        return None

    def post_comment(self, issue: Issue, body: str, send_by: datetime | None = None) -> None:
        self.receive(self._issues[issue.number], Comment(next(self._comment_ids), body, self.me))

    def edit_comment(self, issue: Issue, comment_id: int, body: str) -> None:
        self.receive(self._issues[issue.number], Comment(comment_id, body, self.me))

    def delete_comment(self, issue: Issue, comment_id: int) -> None:
        self.receive(self._issues[issue.number], Comment(comment_id, ""), deleted=True)

    def react(self, comment_id: int, content: str) -> None:
        for issue in list(self._issues.values()):
            for comment in issue.comments:
                if comment.id == comment_id:
                    counts = {content: 1} | dict(comment.reactions)
                    self.receive(issue, replace(comment, reactions=tuple(counts.items())))

    def open_issue(self, title: str, body: str, send_by: datetime | None = None) -> None:
        self.receive(Issue(title, body, next(self._comment_ids), author=self.me))

    def edit_issue(self, number: int, body: str) -> None:
        self.receive(replace(self.issue(number), body=body))

    def label_names(self) -> frozenset[str]:
        return frozenset(self._labels)

    def has_label(self, name: str) -> bool:
        return self.has_label_now(name)

    def has_label_now(self, name: str) -> bool:
        return name.casefold() in self._labels

    def create_label(self, label: Label) -> None:
        self._labels.add(label.name.casefold())

    def add_label(self, issue: Issue, name: str) -> None:
        self._set_label(issue, name, present=True)

    def remove_label(self, issue: Issue, name: str) -> None:
        self._set_label(issue, name, present=False)

    def _set_label(self, issue: Issue, name: str, present: bool) -> None:
        known = self._issues[issue.number]
        others = tuple(label for label in known.labels if label != name)
        self._issues[issue.number] = replace(known, labels=(*others, name) if present else others)
        self._events[issue.number] = (*self.label_events(issue), LabelEvent(name, present, self.me))
