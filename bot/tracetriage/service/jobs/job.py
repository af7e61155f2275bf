"""A job is a hint to look at something. Its stored form is JSON, with a version."""

import json
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Self

from tracetriage.errors import TemporaryError
from tracetriage.issue import Repository

VERSION = 1
# DBOS looks at every partition to pick the next job. With one for each issue, a backlog would slow its own work and
# crowd out other repositories.
LANES = 64


class Kind(StrEnum):
    ISSUE = "issue"  # Triage it.
    LABEL = "label"  # One was taken off: triage the issue if we have written there.
    INDEX = "index"  # Bring the index up to date with the issue.
    CONFIG = "config"
    SURVEY = "survey"  # Read the next page of a repository's updated issues.
    INSTALLATION = "installation"  # Find which repositories it has now.
    SWEEP = "sweep"  # Find which installations there are.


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

    def __str__(self) -> str:
        if self.number:
            return f"{self.repo}#{self.number}"
        return " ".join(str(word) for word in (self.kind, self.repo or self.installation_id) if word)

    @property
    def repository(self) -> Repository:
        return Repository(self.repo, self.repo_id, self.installation_id, self.pushed_at)

    @property
    def partition(self) -> str:
        """Jobs that share this run one after the other, as those of one issue must."""
        lane = self.number % LANES if self.number else self.kind
        return f"{self.repo_id or self.repo.lower() or self.installation_id}/{lane}"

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
