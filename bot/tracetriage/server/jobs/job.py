"""A job names what to look at. It is stored as JSON, with a version."""

import json
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, Self

from tracetriage.errors import TemporaryError
from tracetriage.issues.issue import Account, Repository

VERSION = 1
# DBOS looks at every partition to pick the next job. With one for each issue, a backlog would slow its own work and
# crowd out other repositories.
LANES = 64


class JobKind(StrEnum):
    ISSUE = "issue"  # Triage it.
    LABEL = "label"  # A label or a comment was taken off: triage the issue if we have written there.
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
        return self not in (JobKind.ISSUE, JobKind.LABEL, JobKind.LABELLED, JobKind.INDEX, JobKind.CONFIG)


@dataclass(frozen=True)
class Job:
    kind: JobKind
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

    @classmethod
    def about(cls, repository: Repository, kind: JobKind, number: int = 0) -> Self:
        return cls(kind, repository.installation_id, repository.name, repository.id, repository.pushed_at, number)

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
        """The repository that the job is about, or else its installation."""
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
        if stored["version"] > VERSION or stored["kind"] not in set(JobKind):
            raise TemporaryError("a job of a newer release is left for a newer worker")
        known = {field.name: stored[field.name] for field in fields(cls) if field.name in stored}
        return cls(JobKind(known.pop("kind")), **known)
