"""What GitHub stores. Issues, comments and labels are plain dicts, which tests may read and change."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from tests.support.histories import GitHistory

APP_ID = "123"
INSTALLATION_ID = 100
BOT = "triage[bot]"
REPO = "owner/demo"
PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}
REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")

_repo_ids = itertools.count(5000)


def written(moment):
    """In this form, times sort as text."""
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def timestamp(**ago):
    return written(datetime.now(UTC) - timedelta(**ago))


def user(login):
    return login and {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


def summary(issue):
    """An issue as replies and deliveries show it, with its comments counted."""
    shown = {key: value for key, value in issue.items() if key not in ("events", "deleted", "counted")}
    count = issue.get("counted", len(issue["comments"]))  # Set `counted` to make the counter lag.
    return shown | {"labels": [{"name": name} for name in issue["labels"]], "comments": count}


@dataclass
class Repo:
    issues: dict = field(default_factory=dict)
    labels: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    roles: dict = field(default_factory=lambda: {"owner": "admin"})
    pushes: int = 0
    id: int = field(default_factory=_repo_ids.__next__)
    name: str = ""
    archived: bool = False
    has_issues: bool = True
    private: bool = False
    transferred: dict = field(default_factory=dict)  # An issue's number here, and the issue that it became.
    first_installation: int | None = None  # Named by deliveries that arrive after the App was removed.
    associations: dict = field(default_factory=dict)  # By login. They say nothing of a person's role.
    closings: dict = field(default_factory=dict)  # By issue number: its closed events, as GraphQL shows them.
    mentions: dict = field(default_factory=dict)  # By issue number: the issues and pull requests that mention it.
    most_comments_listed: int = 30_000  # By one listing of all comments, which then ends without a word.
    history: GitHistory = field(default_factory=GitHistory)
    releases: list = field(default_factory=list)
    commits_in: dict = field(default_factory=dict)  # By tag.
    large_releases: set = field(default_factory=set)  # Tags.
    slow_records: dict = field(
        default_factory=dict
    )  # By an issue's or comment's id: the largest page that can hold it.

    def association_of(self, login):
        """Only people who were let in can write in a private repository. Elsewhere, membership may be hidden."""
        return self.associations.get(login, "COLLABORATOR" if self.private else "NONE")

    @property
    def pushed_at(self):
        return written(datetime.fromtimestamp(1_700_000_000 + self.pushes, UTC))


@dataclass
class Installation:
    id: int
    account: str
    created_at: str = field(default_factory=lambda: timestamp(days=1))
    suspended: bool = False
    permissions: dict = field(default_factory=PERMISSIONS.copy)
    repos: set = field(default_factory=set)  # Full names.
    quota: int = 5_000_000  # Requests in this hour. GitHub gives 5,000, which the soak would use up.
    used: int = 0


@dataclass
class Grant:
    """What an installation token stands for."""

    installation: Installation
    permissions: dict
    expires: datetime
