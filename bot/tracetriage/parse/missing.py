"""Read an error which says that a name is missing: a module, something in one, or a keyword argument."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import re2

from tracetriage.parse.values import Frame
from tracetriage.text.patterns import occurs

# `import` is "cannot import name", and `member` an attribute of a class or an object. `notice` is a library's own word.
Form = Literal["import", "module", "attribute", "member", "keyword", "notice"]

_NAME = r"\W{0,2}(?P<name>\w+(?:\.\w+)*)"
_OWNER = r"\W{0,2}(?P<owner>\w+(?:\.\w+)*)"
_PATTERNS: list[tuple[Form, str]] = [
    ("import", rf"(?i)cannot import name {_NAME}(?:\W{{0,2}} from {_OWNER})?"),
    ("module", rf"(?i)no module named:? {_NAME}"),
    ("attribute", rf"module {_OWNER}\W{{0,2}} has no attribute {_NAME}"),
    ("member", rf"type object {_OWNER}\W{{0,2}} has no attribute {_NAME}"),
    ("member", rf"(?P<owner>\w+)\W{{0,2}} object\W{{0,2}} has no attribute {_NAME}"),
    ("keyword", r"(?:(?P<owner>\w+(?:\.\w+)*)\(\) )?got an unexpected keyword argument \W{0,2}(?P<name>\w+)"),
    ("notice", rf"{_NAME}\W? (?:was removed in|was a deprecated alias|has been moved to)"),
    ("notice", rf"tried to access {_NAME}"),
]
_FORMS = [(form, re2.compile(pattern)) for form, pattern in _PATTERNS]
_WORDS_OF_THE_FORMS = (
    "cannot import name|no module named|has no attribute|unexpected keyword argument"
    "|was removed in|was a deprecated alias|has been moved to|tried to access"
)
_IMPORT = re2.compile(r"from (\w[\w.]*) import ")
# Only these characters of a path get into a comment.
_INSTALLED = re2.compile(r"(?:site|dist)-packages/(?:[^/]+\.egg/)?(\w{1,40})(?:/|\.py$)")
_MODULES_FILE = re2.compile(r"cannot import name \S+ from \S+ \(([^()]+\.py)\)")
# Import machinery, the standard library, attribute hooks and decorators only pass on what their caller asked for.
_GO_BETWEEN = re2.compile(
    r"(?i)^<frozen |/importlib/"
    r"|/lib/(?:python[\d.]+/)?(?:inspect|functools)\.py"
    r"| in __getattr__:"
    r"|\*args, \*\*kw"
)


@dataclass(frozen=True)
class MissingName:
    form: Form
    owner: str  # The module or class that lacks it, or the function that does not take it. Empty if it is not told.
    name: str
    words: str  # The part of the error that says so.


def may_miss_a_name(text: str) -> bool:
    return occurs(_WORDS_OF_THE_FORMS, text)


def missing_names(message: str, frames: Sequence[Frame]) -> Iterator[MissingName]:
    for form, pattern in _FORMS:
        found = pattern.search(message)
        if not found:
            continue
        owner = found.groupdict().get("owner") or ""
        if form == "import" and not owner and frames:  # Before Python 3.7 the message has no module.
            statement = _IMPORT.match(frames[-1].source)
            owner = statement[1] if statement else ""
        yield MissingName(form, owner, found["name"], found[0])


def names_an_uninstalled_file(message: str) -> bool:
    """Whether "cannot import name" gives the module's file, and that lies outside the installed packages."""
    found = _MODULES_FILE.search(message)
    return found is not None and "packages" not in found[1]


def callers(frames: Sequence[Frame]) -> list[Frame]:
    """The frames that may have asked for the name, the innermost first."""
    return [frame for frame in reversed(frames) if not _GO_BETWEEN.search(str(frame))]


def installed_package(path: str) -> str:
    """The import name of the installed package that a file is in, if it is in one."""
    found = _INSTALLED.search(path)
    return found[1] if found else ""
