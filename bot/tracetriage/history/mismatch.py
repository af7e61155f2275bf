"""What a look at history can find."""

from dataclasses import dataclass
from typing import Literal

from tracetriage.history.callers import Caller
from tracetriage.history.releases import Release
from tracetriage.history.requirements import Need
from tracetriage.history.subject import Subject


@dataclass(frozen=True)
class Change:
    """A name is in one release and not in the next, or the other way round."""

    finding: Literal["removed", "added", "unreleased"]
    subject: Subject
    caller: Caller
    release: Release  # The last with the name, the first with it, or else the reporter's.
    link: str  # To the file that has it.
    repository_url: str
    distribution: str | None  # None for a project that pip does not install.
    installs_from_git: bool  # Whether pip can, given only the repository's address.
    needs_only_an_import: bool  # It is a submodule, and what changed is whether its package imports it.
    stated: Release | None = None  # The reporter's.
    following: Release | None = None  # The first without a removed name.
    new_module: str | None = None  # Where a removed name is now.

    def as_json(self) -> dict[str, str | None]:
        version = None if self.finding == "unreleased" else self.release.name
        return _fields(self.subject.package, str(self.subject), self.finding, version)


@dataclass(frozen=True)
class MissingPackage:
    """The project requires it, always or with an extra."""

    module: str
    need: Need
    link: str
    project: str | None  # As pip knows it.
    project_is_installed: bool  # Then the reporter may have no folder with its files.

    def as_json(self) -> dict[str, str | None]:
        return _fields(self.module, self.need.requirement.name, "required")


@dataclass(frozen=True)
class OutOfRange:
    """The error arose in a library, of a version that the project excludes."""

    module: str
    version: str
    need: Need
    link: str

    def as_json(self) -> dict[str, str | None]:
        return _fields(self.module, self.need.requirement.name, "out-of-range")


@dataclass(frozen=True)
class Unsettled:
    """A known library lacks a name that other code uses. Which release has it was not seen, so none is claimed."""

    distribution: str
    caller: Caller

    def as_json(self) -> None:
        return None


Mismatch = Change | MissingPackage | OutOfRange | Unsettled


def _fields(package: str, name: str, finding: str, version: str | None = None) -> dict[str, str | None]:
    return {"package": package, "name": name, "finding": finding, "version": version}
