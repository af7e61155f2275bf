"""What an error says is missing, by its full name."""

from dataclasses import dataclass

from tracetriage.history.modules import USUAL_FOLDERS, Package, Sighting, path_of
from tracetriage.history.source import Tree
from tracetriage.parse.missing import Form, MissingName, missing_names
from tracetriage.parse.report import Report
from tracetriage.text.phrases import phrase

_LONGEST_MESSAGE = 2_000
_LONGEST_NAME = 200
MOST_FRAMES = 12  # The innermost.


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


def missing_in(report: Report) -> MissingName | None:
    """What the root cause says is missing, unless that is known to have another cause than versions."""
    error = report.root
    if not error:
        return None
    headline = error.headline[:_LONGEST_MESSAGE]
    frames = error.frames[-MOST_FRAMES:]
    missing = next(missing_names(headline, frames), None)
    if not missing or len(missing.owner + missing.name) > _LONGEST_NAME:
        return None
    return None if phrase("no-mismatch").is_in("\n".join([headline, *map(str, frames)])) else missing


def _is_within(path: str, module_path: str) -> bool:
    return path == f"{module_path}.py" or path.startswith(f"{module_path}/")
