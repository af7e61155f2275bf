"""All that is known when a write is considered, and the rules that hold for comments and labels alike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from tracetriage.config.repository import Config
from tracetriage.issues.commands import Command, Orders, Verb, read_orders
from tracetriage.issues.history import Cause, Deed, History, JournalEntry
from tracetriage.issues.issue import ACTIONS_BOT, Account, Comment, Issue, Role
from tracetriage.issues.marker import marker_of, read_marker


@dataclass(frozen=True)
class Objection:
    """Why a write is not made."""

    rule: str  # Its name, as the story shows it.
    text: str
    person: Account | None = None  # Whose doing the rule respects.
    subject: str = ""  # What is not written, such as "no comment".

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}" if self.subject else self.text

    @property
    def cause(self) -> Cause:
        return Cause(Cause.Kind.RULE, self.rule, self.text, person=self.person.login if self.person else None)

    def to(self, subject: str) -> "Objection":
        return replace(self, subject=subject)


@dataclass(frozen=True)
class Situation:
    issue: Issue
    history: History
    config: Config
    me: Account
    now: datetime
    may_comment: bool = True
    any_age: bool = False
    redo: bool = False  # What `undo` took back may be written again.

    @cached_property
    def orders(self) -> Orders:
        known = self.config.catalogue.signatures
        return read_orders(self.issue.comments, lambda command: may_give(self, command), known)

    @property
    def is_bulk(self) -> bool:
        """Whether this is `retriage`, which either only labels or comments at any age."""
        return self.any_age or not self.may_comment

    @property
    def mode(self) -> str:
        return "off" if reason_to_leave_alone(self.issue, self.config) else self.config.options.mode


def reason_to_leave_alone(issue: Issue, config: Config) -> Objection | None:
    skip = config.options.skip
    if config.options.mode == "off":
        return Objection("mode", "the repository's mode is `off`")
    if issue.author and issue.author.login in {login.lower().removeprefix("@") for login in skip.authors}:
        return Objection("skip", "the repository skips this author")
    if skip.labels and {label.casefold() for label in skip.labels} & {label.casefold() for label in issue.labels}:
        return Objection("skip", "the repository skips issues with one of these labels")
    return None


def objection_to_guessing(situation: Situation) -> Objection | None:
    """Against saying anything new while a person may have overruled us out of our sight."""
    if situation.issue.may_hide_rulings:
        return Objection("partly-read", "the comments that were not read may hold ours, or a maintainer's")
    if situation.history.has_unread_events:
        return Objection("partly-read", "the issue has too many events to tell who changed its labels")
    return None


def may_give(situation: Situation, command: Command) -> bool:
    """Whether a command counts. One that we have obeyed does, even if its speaker has since lost the role."""
    if any(marker_of(ours).command == str(command) for ours in own_answers(situation)):
        return True
    speaker = command.comment.author
    if speaker is None or speaker.is_bot or read_marker(command.comment.body):
        return False
    if command.verb is Verb.WRONG and speaker == situation.issue.author:
        return True
    return role_of(situation, speaker) >= Role.TRIAGE


def may_be_another_installation(situation: Situation, account: Account) -> bool:
    """Whether another copy of tracetriage may write under this account, as the Action does beside the App."""
    if account == ACTIONS_BOT:
        return True
    we_are_the_app = situation.me.is_bot and situation.me != ACTIONS_BOT
    if we_are_the_app:
        return False
    return account.is_bot  # Only the App knows its own name, so from outside any bot may be it.


def role_of(situation: Situation, account: Account) -> Role:
    return situation.history.roles.get(account, Role.READ)


def deeds_of(situation: Situation, *deeds: Deed, label: str = "") -> list[JournalEntry]:
    """The journal's entries of these kinds, about this label or, without one, about the comment."""
    journal = situation.history.journal
    return [entry for entry in journal if entry.deed in deeds and (entry.label or "").casefold() == label.casefold()]


def own_answers(situation: Situation) -> list[Comment]:
    """The only comments that we may edit, earliest first."""
    return [comment for comment in marked_comments(situation) if comment.author == situation.me]


def marked_comments(situation: Situation) -> Iterator[Comment]:
    return (comment for comment in situation.issue.comments if read_marker(comment.body))
