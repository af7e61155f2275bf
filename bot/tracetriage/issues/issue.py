"""An issue, its comments and its people, wherever they were read from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


class Role(IntEnum):
    READ = 0
    TRIAGE = 1
    WRITE = 2


@dataclass(frozen=True)
class Account:
    login: str  # Lower case, as GitHub compares it.
    is_bot: bool = field(default=False, compare=False)
    is_insider: bool = field(default=False, compare=False)  # Shown as owner, member or collaborator.


ACTIONS_BOT = Account("github-actions[bot]", is_bot=True)


@dataclass(frozen=True)
class Repository:
    name: str
    id: int | None = None  # Unlike the name, this survives a rename.
    installation_id: int | None = None
    pushed_at: str | None = None  # While this stays the same, so does the configuration.


@dataclass(frozen=True)
class Comment:
    id: int
    body: str
    author: Account | None = None
    created_at: datetime | None = None
    association: str = ""  # GitHub's `author_association`, which an export may give without the author.
    upvotes: int = 0  # Reactions that approve, less those that object.
    updated_at: datetime | None = None
    approvers: int = 0  # The fewest people who can have given the upvotes, since one may give several kinds.
    # Each kind that it has, by REST's name, with its count: `(("+1", 2), ("eyes", 1))`.
    reactions: tuple[tuple[str, int], ...] = field(default=(), kw_only=True)

    @property
    def is_bots(self) -> bool:
        return self.author is not None and self.author.is_bot

    @property
    def is_insiders(self) -> bool:
        return self.author.is_insider if self.author else self.association in INSIDERS


@dataclass(frozen=True)
class PullRequest:
    """One in the same repository that mentions an issue."""

    number: int
    title: str
    body: str
    is_open: bool
    merged_at: datetime | None


@dataclass(frozen=True)
class Issue:
    title: str
    body: str
    number: int | None = None
    repo: str = ""
    url: str = ""
    author: Account | None = None
    created_at: datetime | None = None
    is_open: bool = True
    is_locked: bool = False
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()
    comments: tuple[Comment, ...] = ()
    comment_count: int = 0  # A listing gives this, but not the comments.
    updated_at: datetime | None = None
    id: int | None = field(default=None, compare=False, repr=False)  # GitHub's, which no other repository's shares.
    tells_of_comments: bool = field(default=True, kw_only=True)  # Some exports have no such field.
    association: str = field(default="", kw_only=True)  # GitHub's `author_association`.
    state_reason: str = field(default="", kw_only=True)  # Such as `completed`, `not_planned` or `duplicate`.
    lock_reason: str = field(default="", kw_only=True)  # Such as `resolved` or `spam`.
    closed_at: datetime | None = field(default=None, kw_only=True)
    closer: Account | None = field(default=None, kw_only=True)
    edited_at: datetime | None = field(default=None, kw_only=True)  # Of its body. Only GraphQL tells this.
    duplicate_of: int | None = field(default=None, kw_only=True)  # And this.
    pull_requests: tuple[PullRequest, ...] = field(default=(), kw_only=True)  # And these.
    skipped_comments: int = field(default=0, kw_only=True)  # From the middle of a thread too long to be read whole.
    may_hide_rulings: bool = field(default=False, kw_only=True)  # Those may include ours, or a maintainer's.

    def __str__(self) -> str:
        return f"{self.repo}#{self.number}"

    @property
    def is_contributors(self) -> bool:
        """Whether GitHub shows its author as an insider, or as someone whose commit the project has taken."""
        return self.association in (*INSIDERS, "CONTRIBUTOR")

    @property
    def has_unread_comments(self) -> bool:
        """Whether it has, or may have, comments that its source left out."""
        if self.comments:
            return False
        is_count_unknown = not self.tells_of_comments
        return is_count_unknown or self.comment_count > 0


def came_without_comments(issues: Sequence[Issue]) -> bool:
    """Whether their source left the comments out. A tracker on which nobody has commented lacks nothing."""
    return any(issue.has_unread_comments for issue in issues) and not any(issue.comments for issue in issues)


@dataclass(frozen=True)
class ClosingChange:
    """The commit that closed an issue, by itself or as a pull request's merge."""

    commit: str
    pull_request: int | None = None
    release: str | None = None  # The tag of the first release that has it.


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class Label:
    name: str
    colour: str
    description: str

    @property
    def digest(self) -> str:
        return digest_of(f"{self.colour} {self.description}")


@dataclass(frozen=True)
class Thumbs:
    up: int = 0
    down: int = 0
