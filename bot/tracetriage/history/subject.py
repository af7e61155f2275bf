"""What an error says is missing, by its full name, and whose code asked for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tracetriage.history.modules import USUAL_FOLDERS, Package, Sighting, path_of
from tracetriage.history.source import Tree
from tracetriage.parse.missing import Form, MissingName, callers, installed_package, missing_names
from tracetriage.parse.report import Report
from tracetriage.parse.values import Frame
from tracetriage.text.phrases import phrase

_LONGEST_MESSAGE = 2_000
_LONGEST_NAME = 200
_MOST_FRAMES = 12  # The innermost.


@dataclass(frozen=True)
class Subject:
    form: Form
    owner: str  # The full name of the module that lacks it, or of the function that refused it.
    name: str
    package: str  # The import name that `owner` opens with.
    folders: tuple[str, ...] = USUAL_FOLDERS

    def __str__(self) -> str:
        return f"{self.owner}({self.name}=)" if self.form == "keyword" else f"{self.owner}.{self.name}"

    def folder_holding(self, path: str) -> str | None:
        """Which of `folders` has the package with this file in it. None if the file is not the package's."""
        holding = [folder for folder in self.folders if _is_within(path, path_of(self.package, folder))]
        return max(holding, key=len, default=None)

    def sighted_in(self, tree: Tree) -> Sighting:
        package = Package(tree, self.package, self.folders)
        if self.form == "keyword":
            return package.has_keyword(self.owner, self.name)
        if self.form == "module":
            return package.has_module(str(self))
        return package.has_name(self.owner, self.name, may_be_a_submodule=self.form == "import")

    def new_home_in(self, tree: Tree) -> str | None:
        """A module near the owner from which the name can be imported."""
        package = Package(tree, self.package, self.folders)
        if self.form == "module":
            return package.parent_of(self.name, around=self.owner)
        return package.module_with(self.name, around=self.owner)


class Side(Enum):
    """Whose code a frame is in."""

    UNTOLD = auto()  # The report has no frames.
    REPORTER = auto()  # A notebook's cell, a prompt, or a file that the project does not have.
    SCRIPT = auto()  # A file outside any installed package, which may be the project's or the reporter's.
    PROJECT = auto()
    PACKAGE = auto()  # Another installed one.
    OWNER = auto()  # The very package that lacks the name.


@dataclass(frozen=True)
class Caller:
    side: Side
    package: str = ""  # The import name, if it is installed.


def missing_in(report: Report) -> MissingName | None:
    """What the root cause says is missing, unless that is known to have another cause than versions."""
    error = report.root
    if not error:
        return None
    headline = error.headline[:_LONGEST_MESSAGE]
    frames = error.frames[-_MOST_FRAMES:]
    missing = next(missing_names(headline, frames), None)
    if not missing or len(missing.owner + missing.name) > _LONGEST_NAME:
        return None
    return None if phrase("no-mismatch").is_in("\n".join([headline, *map(str, frames)])) else missing


def calling_frame(report: Report) -> Frame | None:
    frames = report.root.frames[-_MOST_FRAMES:] if report.root else []
    return next(iter(callers(frames)), None)


def caller_by_path(frame: Frame | None, own_packages: Sequence[str]) -> Caller:
    """As far as the frame's path tells. Only the project's files can tell more of a `SCRIPT`."""
    if not frame:
        return Caller(Side.UNTOLD)
    package = installed_package(frame.path)
    if package:
        return Caller(Side.PROJECT if package.lower() in own_packages else Side.PACKAGE, package)
    is_a_file = frame.path.endswith(".py") and "ipykernel_" not in frame.path
    return Caller(Side.SCRIPT if is_a_file else Side.REPORTER)


def _is_within(path: str, module_path: str) -> bool:
    return path == f"{module_path}.py" or path.startswith(f"{module_path}/")
