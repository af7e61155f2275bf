"""What the rest of the program needs from one repository's tracker."""

from datetime import datetime
from typing import Protocol

from tracetriage.attachments.downloads import Downloader
from tracetriage.history.source import FindSource
from tracetriage.issues.history import LabelEvent
from tracetriage.issues.issue import Account, ClosingChange, Issue, Label, Role


class Tracker(Protocol):
    repo: str

    @property
    def me(self) -> Account:
        """The account that our writes appear under."""

    @property
    def downloader(self) -> Downloader | None:
        """None where attachments are out of reach."""

    def history(self) -> FindSource:
        """The sources of history for one issue, which share its limit of requests."""

    def issue(self, number: int) -> Issue:
        """The issue as it is now, with as many of its comments as the limits allow."""

    def label_events(self, issue: Issue) -> tuple[LabelEvent, ...]:
        """The oldest first. `UNREAD_EVENTS` stands for those past the limit."""

    def known_role(self, account: Account) -> Role | None:
        """None where the tracker does not tell, as an export does not."""

    def with_background(self, issue: Issue) -> Issue:
        """The issue with what only GraphQL tells: `edited_at`, `duplicate_of`, and empty bodies for hidden comments."""

    def closing_change(self, number: int) -> ClosingChange | None:
        """What closed the issue, if a commit or a pull request of this repository did."""

    def post_comment(self, issue: Issue, body: str, send_by: datetime | None = None) -> None:
        """After `send_by` it writes nothing, and raises NotYetError."""

    def edit_comment(self, issue: Issue, comment_id: int, body: str) -> None: ...

    def delete_comment(self, issue: Issue, comment_id: int) -> None: ...

    def react(self, comment_id: int, content: str) -> None:
        """`content` is REST's name, such as `+1`. Giving the same reaction again changes nothing."""

    def open_issue(self, title: str, body: str, send_by: datetime | None = None) -> None: ...

    def edit_issue(self, number: int, body: str) -> None: ...

    def label_names(self) -> frozenset[str]:
        """Case-folded."""

    def has_label(self, name: str) -> bool:
        """May answer from memory."""

    def has_label_now(self, name: str) -> bool: ...

    def create_label(self, label: Label) -> None: ...

    def add_label(self, issue: Issue, name: str) -> None: ...

    def remove_label(self, issue: Issue, name: str) -> None: ...
