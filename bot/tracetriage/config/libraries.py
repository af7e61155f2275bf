"""Where a library's source is kept: the rows of signatures/libraries.yaml, and of a repository's `libraries:`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from tracetriage.config.signature import Many, Strict
from tracetriage.issues.records import REPO_NAME

VERSION = "{version}"


def _repository(name: str) -> str:
    if not REPO_NAME.fullmatch(name):
        raise ValueError(f"expected OWNER/REPO, not `{name[:60]}`")
    if name.endswith(".git"):
        raise ValueError("write OWNER/REPO without `.git`")
    return name


def _folder(path: str) -> str:
    if {"", ".."} & set(path.split("/")):
        raise ValueError("expected a folder within the repository, such as `src` or `python/lib`, with no `/` after it")
    return path


def _tag_form(form: str) -> str:
    if not form.endswith(VERSION):
        raise ValueError(f"a tag's form ends in {VERSION}, as in `v{VERSION}`")
    return form


ImportName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_.-]{0,59}$")]
_Distribution = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,59}$")]
_Folder = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.][A-Za-z0-9_./-]{0,99}$"), AfterValidator(_folder)]


class Library(Strict):
    repository: Annotated[str, AfterValidator(_repository)] = Field(description="On GitHub, as OWNER/REPO.")
    distribution: _Distribution | None = Field(None, description="As pip knows it. By default, the import name.")
    folder: Many[_Folder] = Field(
        (),
        max_length=4,
        description="The folder that holds the package, or `.`. By default, it is found.",
    )
    tag: Many[Annotated[str, AfterValidator(_tag_form)]] = Field(
        (),
        max_length=6,
        description="The form of its tags, such as `v{version}`. By default, the usual ones.",
    )
    classes: Many[ImportName] = Field((), max_length=50, description="Those by which an error is traced to it.")
    common_name: bool = Field(False, description="`true` if projects often have a folder of the same name.")


def _as_library(value: Any) -> Any:
    return {"repository": value} if isinstance(value, str) else value


Libraries = dict[ImportName, Annotated[Library, BeforeValidator(_as_library, json_schema_input_type=str | Library)]]


def overlaid(builtin: Mapping[str, Library], own: Mapping[str, Library]) -> dict[str, Library]:
    """The libraries of both. A repository's row for a built-in one changes only the keys that it gives."""
    libraries = {**builtin, **own}
    for name in builtin.keys() & own.keys():
        libraries[name] = builtin[name].model_copy(update=own[name].model_dump(exclude_unset=True))
    return libraries


class LibraryFile(Strict):
    version: Literal[1]
    libraries: Libraries
