"""The project and the libraries that one issue concerns: where each one's history is, and which version is in use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.libraries import Library
from tracetriage.history.codebase import Codebase
from tracetriage.history.source import FindSource, Inquiry
from tracetriage.parse.contents import Contents
from tracetriage.parse.missing import installed_package
from tracetriage.parse.report import Report


@dataclass
class Software:
    report: Report
    contents: Contents
    catalogue: Catalogue
    find_source: FindSource
    repo: str  # The issue's.
    moment: datetime | None
    missing_tag: str | None = None  # A sentence about a tag that was looked for in vain.
    _codebases: dict[tuple[str, tuple[str, ...]], Codebase | None] = field(default_factory=dict)

    @cached_property
    def own_packages(self) -> list[str]:
        """What the project's package may be called, the likeliest first."""
        listed = [name for name, library in self.catalogue.libraries.items() if self._is_the_projects(library)]
        return [*listed, *(name.lower().replace("-", "_") for name in self.contents.names)]

    @cached_property
    def project_is_installed(self) -> bool:
        """Whether the traceback runs through the project as an installed package."""
        frames = self.report.root.frames if self.report.root else []
        return any(installed_package(frame.path).lower() in self.own_packages for frame in frames)

    @cached_property
    def known_classes(self) -> dict[str, str]:
        """The full name of each class by which an error is traced to its library."""
        libraries = self.catalogue.libraries.items()
        return {name: f"{package}.{name}" for package, library in libraries for name in library.classes}

    @property
    def unreadable(self) -> list[str]:
        """The files that were too large to read, or could not be parsed."""
        codebases = filter(None, self._codebases.values())
        return [path for codebase in codebases for path in codebase.inquiry.unreadable]

    def library(self, package: str) -> Library | None:
        """None for the project's own package, even where that is a known library, as it is in a fork."""
        return None if package in self.own_packages else self.catalogue.libraries.get(package)

    def project(self) -> Codebase | None:
        rows = filter(self._is_the_projects, self.catalogue.libraries.values())
        tag_forms = next((row.tag for row in rows), ())
        return self._codebase(self.repo, self.own_packages, tag_forms)

    def codebase_of(self, package: str) -> Codebase | None:
        """A package that is no known library can only be the project's. A stranger's text names no repository."""
        library = self.library(package)
        return self._codebase(library.repository, [package], library.tag) if library else self.project()

    def stated_version(self, package: str) -> str | None:
        """Of a package other than the project's."""
        environment = self.report.environment
        distribution = self.catalogue.distributions.get(package, package)
        return environment.version_of(distribution) or environment.version_of(package)

    def _codebase(self, repo: str, packages: Sequence[str], tag_forms: tuple[str, ...]) -> Codebase | None:
        key = (repo, tag_forms)  # Two packages in one repository may each have their own tags.
        if key not in self._codebases:
            source = self.find_source(repo) if repo else None
            names = [repo.rpartition("/")[2], *packages]
            self._codebases[key] = Codebase(Inquiry(source), self.moment, names, tag_forms) if source else None
        return self._codebases[key]

    def _is_the_projects(self, library: Library) -> bool:
        return library.repository.lower() == self.repo.lower()
