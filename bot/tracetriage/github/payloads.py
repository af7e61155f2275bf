"""As much of a webhook's payload as we rely on. pydantic refuses one that lacks it."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, field_validator

from tracetriage.config.repository import CONFIG_FOLDER
from tracetriage.issues.issue import Repository
from tracetriage.issues.records import REPO_NAME

_Number = Annotated[int, Field(gt=0, lt=2**63, strict=True)]


class RepositoryFields(BaseModel):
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


class IssueFields(BaseModel):
    number: _Number
    id: _Number | None = None


class InstallationFields(BaseModel):
    id: _Number


class _Commit(BaseModel):
    added: list[str] = []
    modified: list[str] = []
    removed: list[str] = []


class InstallationEvent(BaseModel):
    installation: InstallationFields


class RepositoryEvent(BaseModel):
    repository: RepositoryFields
    installation: InstallationFields | None = None

    def as_repository(self) -> Repository:
        fields = self.repository
        installation_id = self.installation.id if self.installation else None
        pushed_at = str(fields.pushed_at) if fields.pushed_at else None
        return Repository(fields.full_name, fields.id, installation_id, pushed_at)


class IssueEvent(RepositoryEvent):
    issue: IssueFields
    comment: dict[str, Any] | None = None


class PushEvent(RepositoryEvent):
    ref: str
    forced: bool = False
    commits: list[_Commit] = []

    @property
    def may_change_the_config(self) -> bool:
        if self.ref != f"refs/heads/{self.repository.default_branch}":
            return False
        paths = [path for commit in self.commits for path in (*commit.added, *commit.modified, *commit.removed)]
        changes_are_unknown = self.forced or not paths
        return changes_are_unknown or any(path.startswith(CONFIG_FOLDER) for path in paths)
