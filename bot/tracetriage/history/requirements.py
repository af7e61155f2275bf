"""What a project says that it needs, from its packaging files. They are read, and never run."""

import ast
import configparser
import posixpath
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tracetriage.history.outlines import dotted_name, syntax_of
from tracetriage.history.releases import version_from
from tracetriage.history.source import UNREADABLE, Tree

_LISTS = ("requirements.txt", *(f"requirements/{name}.txt" for name in ("requirements", "base", "runtime", "common")))
_MOST_LISTS = 10
_LONGEST_REQUIREMENT = 300
_MOST_STEPS = 2_000  # In working out one file's literal values.
_FOR_DEVELOPERS = re.compile(r"dev|test|docs?$|documentation|lint|^ci$|example|quality|style|typing|benchmark|build")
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

    def add(self, path: str, name: object, runtime: object, extras: object) -> None:
        """The values are a file's own, so they may be of any type."""
        if isinstance(name, str) and _PLAIN_NAME.fullmatch(name):
            self.distribution = self.distribution or name
        self.needs += [Need(requirement, path) for requirement in _parsed(runtime)]
        for extra, lines in _table(extras).items():
            if _PLAIN_NAME.fullmatch(str(extra)) and not _FOR_DEVELOPERS.search(str(extra)):
                self.needs += [Need(requirement, path, str(extra)) for requirement in _parsed(lines)]


def requirements_of(tree: Tree) -> Requirements:
    requirements = Requirements()
    readers = {"pyproject.toml": _read_pyproject, "setup.cfg": _read_setup_cfg, "setup.py": _read_setup_py}
    for path, read in readers.items():
        source = tree.file(path)
        if source is None:
            continue
        try:
            requirements.add(path, *read(source))
        except (ValueError, RecursionError, configparser.Error):
            tree.unreadable.append(path)
    listed = list(_listed(tree))
    # Beside a package's own list of what it needs, such a file is its developers' environment.
    if all(need.extra for need in requirements.needs):
        requirements.needs += listed
    return requirements


def _listed(tree: Tree) -> Iterator[Need]:
    """From the requirements files, and those that they include."""
    paths = list(_LISTS)
    for path in paths:
        source = tree.file(path) or b""
        if source == UNREADABLE:
            tree.unreadable.append(path)
        lines = source.decode("utf-8-sig", errors="replace").splitlines()
        yield from (Need(requirement, path) for requirement in _parsed(lines))
        for include in filter(None, map(_INCLUDE.match, lines)):
            included = posixpath.normpath(posixpath.join(posixpath.dirname(path), include["path"]))
            is_within = not included.startswith((".", "/"))
            if is_within and included not in paths and len(paths) < _MOST_LISTS:
                paths.append(included)


def _read_pyproject(source: bytes) -> tuple[object, object, object]:
    document = tomllib.loads(source.decode())
    project = _table(document.get("project"))
    poetry = _table(_table(document.get("tool")).get("poetry"))
    if "dependencies" in project or not poetry:
        return project.get("name"), project.get("dependencies"), project.get("optional-dependencies")
    ranges = _table(poetry.get("dependencies"))
    runtime = [name for name in ranges if name != "python" and not _table(ranges[name]).get("optional")]
    lines = [name + _poetry_range(ranges[name]) for name in runtime]
    return poetry.get("name"), lines, poetry.get("extras")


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


def _read_setup_cfg(source: bytes) -> tuple[object, object, object]:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read_string(source.decode())
    extras = parser["options.extras_require"] if parser.has_section("options.extras_require") else {}
    name = parser.get("metadata", "name", fallback=None)
    return name, parser.get("options", "install_requires", fallback=None), dict(extras)


def _read_setup_py(source: bytes) -> tuple[object, object, object]:
    syntax = syntax_of(source)
    if not syntax:
        raise ValueError("not Python")
    literals = _Literals()
    arguments: dict[str | None, ast.expr] = {}
    for node in ast.walk(syntax):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]):
                literals.variables.setdefault(name, node.value)
            case ast.Call() if dotted_name(node.func).rpartition(".")[2] == "setup":
                arguments |= {keyword.arg: keyword.value for keyword in node.keywords}
    name = literals.value(arguments.get("name"))
    runtime = literals.value(arguments.get("install_requires"))
    extras = literals.value(arguments.get("extras_require"))
    return name, runtime, extras


@dataclass
class _Literals:
    """Works out an expression as far as it is made of literals, and of variables that hold them."""

    variables: dict[str, ast.expr] = field(default_factory=dict)
    steps: int = 0

    def value(self, expression: ast.expr | None) -> Any:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise ValueError("too long")
        match expression:
            case ast.Constant():
                return expression.value
            case ast.Name():
                return self.value(self.variables.get(expression.id))
            case ast.List() | ast.Tuple():
                return list(map(self.value, expression.elts))
            case ast.Dict():
                pairs = zip(expression.keys, expression.values, strict=True)
                return {str(self.value(key)): self.value(value) for key, value in pairs if key}
            case ast.BinOp(op=ast.Add()):
                sides = [self.value(expression.left), self.value(expression.right)]
                return [item for side in sides if isinstance(side, list) for item in side]
        return None


def _parsed(lines: object) -> Iterator[Requirement]:
    """What is no requirement, such as a comment or one of pip's options, is passed over."""
    if isinstance(lines, str):
        lines = lines.splitlines()
    for line in lines if isinstance(lines, list) else ():
        if isinstance(line, str) and len(line) <= _LONGEST_REQUIREMENT:
            with suppress(ValueError):
                yield Requirement(line.partition("#")[0].strip())


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}
