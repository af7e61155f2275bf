"""Which of GitHub's events are worth a job. A job names what to look at, and is stored as JSON with a version."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, Field, field_validator

from tracetriage.config.repository import CONFIG_FOLDER
from tracetriage.errors import TemporaryError
from tracetriage.exports.records import REPO_NAME, account_from
from tracetriage.issue import Account, Repository

VERSION = 1
# DBOS looks at every partition to pick the next job. With one for each issue, a backlog would slow its own work and
# crowd out other repositories.
LANES = 64


class Kind(StrEnum):
    ISSUE = "issue"  # Triage it.
    LABEL = "label"  # One was taken off: triage the issue if we have written there.
    INDEX = "index"  # Bring the index up to date with the issue.
    LABELLED = "labelled"  # Someone added a label: index the issue if labels are learned.
    CONFIG = "config"
    LEARN = "learn"  # Fit a repository's labels anew.
    SURVEY = "survey"  # Read the next page of a repository's updated issues.
    COMMENTS = "comments"  # Read the next page of its updated comments.
    INVENTORY = "inventory"  # Read the next page of all its issues, or of all its comments.
    THUMBS = "thumbs"  # Count the reactions to some of our comments, since GitHub sends no event for those.
    INSTALLATION = "installation"  # Find which repositories it has now.
    SWEEP = "sweep"  # Find which installations there are.

    @property
    def is_chore(self) -> bool:
        """Nobody waits for a chore. It runs on threads of its own, and leaves a reserve of GitHub's quota."""
        return self not in (Kind.ISSUE, Kind.LABEL, Kind.LABELLED, Kind.INDEX, Kind.CONFIG)


@dataclass(frozen=True)
class Job:
    kind: Kind
    installation_id: int | None = None
    repo: str = ""
    repo_id: int | None = None
    pushed_at: str | None = None
    number: int = 0
    delivery_id: str = ""  # For logs only.
    received_at: float | None = None
    payload: dict[str, Any] | None = None  # Only in preview, where there is no GitHub to ask.
    once_as: str | None = None  # Of the jobs that share this, only the first is queued.
    attempt: int = 1
    version: int = VERSION
    issue_id: int | None = None  # GitHub's.
    restarts: int = 0  # How often a survey had to go back to its first page.
    waiting_since: float | None = None  # When it was first put off.
    waiting_for: str | None = None  # Why it was last put off.
    replier: str | None = None  # The login of someone who commented and is not the author.
    sender: str | None = None  # The login of whoever caused a job about an issue, and whose share it spends.
    is_maintainers_command: bool = False  # By the badge beside their name. It only widens that share.
    awaits_comment: bool = False  # The hourly cap held its comment back, and all else is written.

    def __str__(self) -> str:
        if self.number:
            return f"{self.repo}#{self.number}"
        return " ".join(str(word) for word in (self.kind, self.repo or self.installation_id) if word)

    @property
    def repository(self) -> Repository:
        return Repository(self.repo, self.repo_id, self.installation_id, self.pushed_at)

    @property
    def key(self) -> str:
        """The same for all jobs about one issue, also after its repository is renamed."""
        return f"{self._home}/{self.number or self.kind}"

    @property
    def partition(self) -> str:
        """Jobs that share this run one after the other, as those of one issue must."""
        return f"{self._home}/{self.number % LANES if self.number else self.kind}"

    @property
    def _home(self) -> int | str | None:
        return self.repo_id or self.repo.lower() or self.installation_id

    def followed_by(self, **changes: Any) -> Self:
        """A new job about the same repository, with none of this one's failures."""
        return replace(self, attempt=1, waiting_since=None, waiting_for=None, awaits_comment=False, **changes)

    def caused_by(self, person: Account | None) -> Self:
        return replace(self, sender=person.login if person else None, is_maintainers_command=False)

    def encode(self) -> str:
        """As ASCII, which carries NUL and lone surrogates through any database."""
        return json.dumps(vars(self))

    @classmethod
    def decode(cls, text: str) -> Self:
        """During an upgrade a job may come from a newer release, whose additions are passed over."""
        stored = json.loads(text)
        if stored["version"] > VERSION or stored["kind"] not in set(Kind):
            raise TemporaryError("a job of a newer release is left for a newer worker")
        known = {field.name: stored[field.name] for field in fields(cls) if field.name in stored}
        return cls(Kind(known.pop("kind")), **known)


_Payload = dict[str, Any]
_Number = Annotated[int, Field(gt=0, lt=2**63, strict=True)]


class _Repository(BaseModel):
    full_name: str
    id: _Number | None = None
    pushed_at: str | int | None = None
    default_branch: str | None = None

    @field_validator("full_name")
    @classmethod
    def _safe_in_a_path(cls, name: str) -> str:
        if not REPO_NAME.fullmatch(name):
            raise ValueError("not a repository's name")
        return name


class _Issue(BaseModel):
    number: _Number
    id: _Number | None = None


class _Installation(BaseModel):
    id: _Number


class _Commit(BaseModel):
    added: list[str] = []
    modified: list[str] = []
    removed: list[str] = []


class _InstallationEvent(BaseModel):
    installation: _Installation


class _RepositoryEvent(BaseModel):
    repository: _Repository
    installation: _Installation | None = None

    def job(self, kind: Kind, number: int = 0) -> Job:
        repository, installation_id = self.repository, self.installation.id if self.installation else None
        pushed_at = str(repository.pushed_at) if repository.pushed_at else None
        return Job(kind, installation_id, repository.full_name, repository.id, pushed_at, number)


class _IssueEvent(_RepositoryEvent):
    issue: _Issue
    comment: dict[str, Any] | None = None


class _Push(_RepositoryEvent):
    ref: str
    forced: bool = False
    commits: list[_Commit] = []

    @property
    def may_change_the_config(self) -> bool:
        paths = [path for commit in self.commits for path in (*commit.added, *commit.modified, *commit.removed)]
        touches = self.forced or not paths or any(path.startswith(CONFIG_FOLDER) for path in paths)
        return touches and self.ref == f"refs/heads/{self.repository.default_branch}"


def _issue_job(kind: Kind, payload: _Payload) -> Job | None:
    delivery = _IssueEvent.model_validate(payload)
    if payload["issue"].get("pull_request"):
        return None
    job = replace(delivery.job(kind, delivery.issue.number), issue_id=delivery.issue.id)
    return job.caused_by(_sender(payload))


def _sender(payload: _Payload) -> Account | None:
    return account_from({"user": payload.get("sender")})


def _label_job(kind: Kind, payload: _Payload) -> Job | None:
    job, sender = _issue_job(kind, payload), _sender(payload)
    return None if sender and sender.is_bot else job


def _comment_job(kind: Kind, payload: _Payload) -> Job | None:
    """Only the author's words and commands can change an answer. Others' may make the issue worth citing, and
    a maintainer's end a request."""
    job, comment = _issue_job(kind, payload), payload.get("comment") or {}
    if not job or (writer := account_from(comment)) is None or writer.is_bot:  # Our own comments arrive here too.
        return None
    may_command = "/triage" in f"{comment.get('body')} {payload.get('changes')}".lower()
    if may_command:
        return replace(job, is_maintainers_command=writer.is_insider and writer.login == job.sender)
    if writer == account_from(payload["issue"]):
        return job
    return replace(job, kind=Kind.INDEX, replier=writer.login)


def _push_job(kind: Kind, payload: _Payload) -> Job | None:
    push = _Push.model_validate(payload)
    return push.job(kind) if push.may_change_the_config else None


def _installation_job(kind: Kind, payload: _Payload) -> Job | None:
    return Job(kind, _InstallationEvent.model_validate(payload).installation.id, received_at=time.time())


class Route(NamedTuple):
    event: str
    actions: tuple[str | None, ...]
    kind: Kind
    read: Callable[[Kind, _Payload], Job | None]  # Gives None where this delivery needs no job.


ROUTES = (
    Route("issues", ("opened", "edited", "reopened", "closed"), Kind.ISSUE, _issue_job),
    Route("issues", ("deleted", "transferred", "locked", "unlocked"), Kind.INDEX, _issue_job),
    Route("issues", ("unlabeled",), Kind.LABEL, _label_job),
    Route("issues", ("labeled",), Kind.LABELLED, _label_job),
    Route("issue_comment", ("created", "edited", "deleted"), Kind.ISSUE, _comment_job),
    Route("push", (None,), Kind.CONFIG, _push_job),
    Route("installation", ("created", "deleted"), Kind.INSTALLATION, _installation_job),
    Route("installation", ("unsuspend", "new_permissions_accepted"), Kind.INSTALLATION, _installation_job),
    Route("installation_repositories", ("added", "removed"), Kind.INSTALLATION, _installation_job),
)
# Those that the App must subscribe to. GitHub sends the ones about installations to every App.
EVENTS = tuple(dict.fromkeys(route.event for route in ROUTES if route.kind is not Kind.INSTALLATION))


def job_for(event: str, payload: dict[str, Any]) -> Job | None:
    """Raises pydantic's ValidationError when a delivery that matters lacks what a job needs."""
    for route in ROUTES:
        if route.event == event and payload.get("action") in route.actions:
            return route.read(route.kind, payload)
    return None
