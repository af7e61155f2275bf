"""What a project says that it needs, from its packaging files. They are read, and never run."""

import configparser
import posixpath
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tracetriage.history.releases import version_from
from tracetriage.history.setup_script import setup_arguments
from tracetriage.history.source import UNREADABLE, Tree

_LISTS = ("requirements.txt", *(f"requirements/{name}.txt" for name in ("requirements", "base", "runtime", "common")))
_MOST_LISTS = 40
_MOST_LINES = 1_000  # Of one list.
_LONGEST_REQUIREMENT = 300
_FOR_DEVELOPERS = re.compile(
    r"""
    (?<![a-z]) (?: (?:dev|docs?|ci) (?![a-z])  # A whole word of an extra's name,
                 | develop|document|(?:py|unit)?test|lint|check|example|quality|style|typing|mypy|benchmark|build
               )                               # or a word's start.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_POETRYS_CONDITIONS = ("optional", "python", "platform", "markers")
_PLAIN_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,79}", re.ASCII)
_INCLUDE = re.compile(r"-r ?(?P<path>[\w./-]{1,100})", re.ASCII)


class Need(NamedTuple):
    requirement: Requirement
    path: str  # The file that states it.
    extra: str = ""


@dataclass
class Requirements:
    distribution: str | None = None  # The project's own name, if pip can install it.
    needs: list[Need] = field(default_factory=list)  # Without those of its tests and documentation.

    def on(self, distributions: Iterable[str]) -> list[Need]:
        wanted = set(map(canonicalize_name, distributions))
        return [need for need in self.needs if canonicalize_name(need.requirement.name) in wanted]

    def size_of(self, extra: str) -> int:
        return sum(need.extra == extra for need in self.needs)


class _Declared(NamedTuple):
    """What a packaging file says. The values are the file's own, so they may be of any type."""

    name: object
    runtime: object  # Lines as in a requirements file.
    extras: object  # Such lines for each extra.


def requirements_of(tree: Tree, subfolders: Sequence[str] = ()) -> Requirements:
    """Those at the root. If there are none, those of the first subfolder that has some."""
    for folder in ("", *subfolders):
        requirements = _Folder(tree, folder).requirements()
        if requirements.distribution or requirements.needs:
            break
    return requirements


@dataclass
class _Folder:
    tree: Tree
    path: str
    _opened: set[tuple[str, str]] = field(default_factory=set)  # Each list with its extra. They may form a circle.

    def requirements(self) -> Requirements:
        found = Requirements()
        for path, declared in self._packaging_files():
            if isinstance(declared.name, str) and _PLAIN_NAME.fullmatch(declared.name):
                found.distribution = found.distribution or declared.name
            found.needs += self._needs_in(declared.runtime, path)
            for extra, lines in _table(declared.extras).items():
                if _PLAIN_NAME.fullmatch(extra) and not _FOR_DEVELOPERS.search(extra):
                    found.needs += self._needs_in(lines, path, extra)
        # Beside a package's own list of what it needs, a requirements file is its developers' environment.
        if all(need.extra for need in found.needs):
            for name in _LISTS:
                found.needs += self._needs_listed_in(posixpath.join(self.path, name))
        return found

    def _packaging_files(self) -> Iterator[tuple[str, _Declared]]:
        readers = {"pyproject.toml": _read_pyproject, "setup.cfg": _read_setup_cfg, "setup.py": _read_setup_py}
        for name, read in readers.items():
            path = posixpath.join(self.path, name)
            source = self.tree.file(path)
            if source is None:
                continue
            try:
                yield path, read(source)
            except (ValueError, RecursionError, configparser.Error):
                self.tree.unreadable.append(path)

    def _needs_in(self, lines: object, path: str, extra: str = "") -> Iterator[Need]:
        """What is no requirement, such as a comment or one of pip's options, is passed over."""
        for line in _strings(lines):
            include = _INCLUDE.match(line)
            if include:
                included = posixpath.join(posixpath.dirname(path), include["path"])
                yield from self._needs_listed_in(posixpath.normpath(included), extra)
            else:
                with suppress(ValueError):
                    yield Need(Requirement(line.partition("#")[0].strip()), path, extra)

    def _needs_listed_in(self, path: str, extra: str = "") -> Iterator[Need]:
        is_outside = path.startswith((".", "/"))
        if is_outside or (path, extra) in self._opened or len(self._opened) == _MOST_LISTS:
            return
        self._opened.add((path, extra))
        source = self.tree.file(path) or b""
        if source == UNREADABLE:
            self.tree.unreadable.append(path)
        yield from self._needs_in(source.decode("utf-8-sig", errors="replace"), path, extra)


def _read_pyproject(source: bytes) -> _Declared:
    document = tomllib.loads(source.decode())
    project = _table(document.get("project"))
    tools = _table(document.get("tool"))
    if "poetry" in tools and "dependencies" not in project:
        return _read_poetry(_table(tools["poetry"]))
    dynamic = _table(_table(tools.get("setuptools")).get("dynamic"))
    dynamic_extras = {extra: _includes(one) for extra, one in _table(dynamic.get("optional-dependencies")).items()}
    runtime = project.get("dependencies") or _includes(dynamic.get("dependencies"))
    return _Declared(project.get("name"), runtime, project.get("optional-dependencies") or dynamic_extras)


def _includes(directive: object) -> list[str]:
    """Setuptools' `{file = ...}` as lines of a requirements file."""
    return [f"-r {path}" for path in _strings(_table(directive).get("file"))]


def _read_poetry(poetry: Mapping[str, Any]) -> _Declared:
    runtime = []
    for name, value in _table(poetry.get("dependencies")).items():
        is_conditional = any(map(_table(value).get, _POETRYS_CONDITIONS))
        if name != "python" and not is_conditional:
            runtime.append(name + _poetry_range(value))
    return _Declared(poetry.get("name"), runtime, poetry.get("extras"))


def _poetry_range(value: object) -> str:
    """Poetry's `^1.2` as pip would write it. Empty for a form that pip has no word for."""
    text = str(_table(value).get("version", value)).strip()
    version = version_from(text.removeprefix("^"))
    if version and text.startswith("^"):
        return f">={version},<{_next_breaking(version)}"
    if version:
        return f"=={version}"
    return text if text.startswith(("<", ">", "==", "~=")) else ""


def _next_breaking(version: Version) -> str:
    return str(version.major + 1) if version.major else f"0.{version.minor + 1}"


def _read_setup_cfg(source: bytes) -> _Declared:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(source.decode())
    extras = parser["options.extras_require"] if parser.has_section("options.extras_require") else {}
    name = parser.get("metadata", "name", fallback=None)
    return _Declared(name, parser.get("options", "install_requires", fallback=None), dict(extras))


def _read_setup_py(source: bytes) -> _Declared:
    return _Declared(*setup_arguments(source, ("name", "install_requires", "extras_require")))


def _strings(value: object) -> list[str]:
    """The lines of a text, or the strings in a list."""
    if isinstance(value, str):
        value = value.splitlines()
    if not isinstance(value, list):
        return []
    return [line for line in value[:_MOST_LINES] if isinstance(line, str) and len(line) <= _LONGEST_REQUIREMENT]


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}
