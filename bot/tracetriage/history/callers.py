"""Whose code asked for the missing name: the reporter's, the project's, or another package's."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tracetriage.history.codebase import OwnFile
from tracetriage.history.software import Software
from tracetriage.history.subject import MOST_FRAMES, Subject
from tracetriage.parse.missing import callers, installed_package
from tracetriage.parse.values import Frame


class Side(Enum):
    UNTOLD = auto()  # The report has no frame that tells.
    REPORTER = auto()  # A notebook's cell, a prompt, or a file that the project does not have.
    SCRIPT = auto()  # A file outside any installed package, which may be the project's or the reporter's.
    PROJECT = auto()
    PACKAGE = auto()  # Another installed one.
    OWNER = auto()  # The very package that lacks the name.


@dataclass(frozen=True)
class Caller:
    side: Side
    package: str = ""  # The import name, if it is installed.


@dataclass
class FailingLine:
    """The innermost line of the traceback that does more than pass a call on."""

    software: Software

    def caller_of(self, subject: Subject) -> Caller:
        frame = self._frame
        caller = self._caller_by_path
        if not frame:
            return caller
        if caller.package == subject.package.partition(".")[0]:
            # Such a keyword is not the package's own: it comes from the user, or from a saved configuration.
            is_passed_on = subject.form == "keyword" and "**" in frame.source and subject.name not in frame.source
            return Caller(Side.UNTOLD if is_passed_on else Side.OWNER)
        if caller.side is not Side.SCRIPT:
            return caller
        if self.software.library(subject.package):
            is_in_its_checkout = f"/{subject.package}/" in f"/{frame.path}"
            return Caller(Side.OWNER) if is_in_its_checkout else caller
        if not self.projects_file:
            return Caller(Side.REPORTER)
        is_in_the_package = subject.folder_holding(self.projects_file.path) is not None
        return Caller(Side.OWNER if is_in_the_package else Side.PROJECT)

    def is_the_projects(self) -> bool:
        """Whether it lies in a folder that is named after the project, or in one of the project's files."""
        folders = self._frame.path.lower().replace("-", "_").split("/")[:-1] if self._frame else []
        is_in_its_folder = any(folder.startswith(tuple(self.software.own_packages)) for folder in folders)
        return is_in_its_folder or self.projects_file is not None

    @cached_property
    def projects_file(self) -> OwnFile | None:
        """The project's file in which it stands, if it stands in one."""
        if not self._frame or self._caller_by_path.side not in (Side.SCRIPT, Side.PROJECT):
            return None
        project = self.software.project()
        return project.own_file(self._frame.path) if project else None

    @cached_property
    def _frame(self) -> Frame | None:
        error = self.software.report.root
        frames = error.frames[-MOST_FRAMES:] if error else []
        return next(iter(callers(frames)), None)

    @cached_property
    def _caller_by_path(self) -> Caller:
        """As far as the path tells. Only the project's files can tell more of a `SCRIPT`."""
        if not self._frame:
            return Caller(Side.UNTOLD)
        path = self._frame.path
        package = installed_package(path)
        if package:
            return Caller(Side.PROJECT if package.lower() in self.software.own_packages else Side.PACKAGE, package)
        is_a_file = path.endswith(".py") and "ipykernel_" not in path
        return Caller(Side.SCRIPT if is_a_file else Side.REPORTER)
