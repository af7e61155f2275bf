"""Find every pattern that a package gives to `re`, and name those whose time is not linear.

    python -m tests.support.patterns [PACKAGE or MODULE]

It watches the imports, so it needs a process of its own.
"""

import ast
import importlib
import importlib.util
import re
import sys
from collections import defaultdict
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from unittest import mock

from tests.support.backtracking import slow_text

_TRIED_ONCE = ("match", "fullmatch", "search")
_FLAGS_AT = dict.fromkeys((*_TRIED_ONCE, "findall", "finditer"), 2) | {"compile": 1, "split": 3, "sub": 4, "subn": 4}


class Use(NamedTuple):
    place: str
    pattern: str | None  # None if it is built from values that are known only at run time.
    flags: int
    method: str


def uses_in(name):
    root = Path(importlib.util.find_spec(name).origin)
    paths = sorted(root.parent.rglob("*.py")) if root.stem == "__init__" else [root]
    trees = {path: ast.parse(path.read_bytes()) for path in paths}
    base = root.parents[name.count(".") + (root.stem == "__init__")]
    compiled, compile_pattern = defaultdict(list), re._compile

    def record(pattern, flags):
        caller = sys._getframe(2)
        compiled[Path(caller.f_code.co_filename), caller.f_lineno].append(result := compile_pattern(pattern, flags))
        return result

    with mock.patch("re._compile", record):
        modules = {
            path: importlib.import_module(".".join(path.relative_to(base).with_suffix("").parts))
            for path in paths
            if "migrations" not in path.parts
        }
    methods = defaultdict(set)
    for path, module in modules.items():
        for pattern, method in _methods_called(trees[path], vars(module)):
            methods[pattern].add(method)
    for (path, line), patterns in compiled.items():
        for pattern in dict.fromkeys(patterns if path in trees else ()):
            for method in sorted(methods[pattern] or ["finditer"]):
                yield Use(f"{path.relative_to(base)}:{line}", pattern.pattern, pattern.flags, method)
    for path, module in modules.items():
        for call, method in _calls_of_re(trees[path], vars(module)):
            if (path, call.lineno) not in compiled:
                yield _inline(f"{path.relative_to(base)}:{call.lineno}", call, method, vars(module))


def _value_of(node, names):
    if isinstance(node, ast.Attribute) and isinstance(module := _value_of(node.value, names), ModuleType):
        return vars(module).get(node.attr)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def _patterns_in(value):
    if isinstance(value, dict | list | tuple):
        members = value.items() if isinstance(value, dict) else value
        return [pattern for member in members for pattern in _patterns_in(member)]
    return [value] if isinstance(value, re.Pattern) else []


def _methods_called(tree, names):
    """How each compiled pattern is used. Whatever cannot be followed counts as `finditer`, which tries most."""
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    for node, parent in parents.items():
        if isinstance(getattr(node, "ctx", None), ast.Load) and (patterns := _patterns_in(_value_of(node, names))):
            users = [parent]
            if isinstance(parent, ast.For | ast.comprehension):
                loop = parent if isinstance(parent, ast.For) else parents[parent]
                bound = {name.id for name in ast.walk(parent.target) if isinstance(name, ast.Name)}
                users = [each for each in ast.walk(loop) if getattr(getattr(each, "value", None), "id", "") in bound]
            called = {getattr(user, "attr", "") for user in users} - {"pattern"} if users else {""}
            yield from ((pattern, _kind_of(method)) for pattern in patterns for method in called)


def _kind_of(method):
    return method if method in _TRIED_ONCE else "finditer"


def _calls_of_re(tree, names):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            function = _value_of(node.func, names)
            yield from ((node, method) for method in _FLAGS_AT if function is getattr(re, method))


def _inline(place, call, method, names):
    """Text that goes through `re.escape` stands as one word."""
    flags = [*call.args[_FLAGS_AT[method] :], *(word.value for word in call.keywords if word.arg == "flags")]
    source = _WithoutEscapes().visit(call.args[0])
    try:
        pattern, *given = (eval(ast.unparse(node), dict(names)) for node in (source, *flags))
    except NameError:
        return Use(place, None, 0, method)
    return Use(place, pattern, sum(given), _kind_of(method))


class _WithoutEscapes(ast.NodeTransformer):
    def visit_Call(self, node):
        return ast.Constant("word") if "re.escape" in ast.unparse(node) else node


def complaint_about(use):
    if use.pattern is None:
        return "the pattern is built at run time, where it cannot be checked: compile it on import, or use RE2"
    pattern = use.pattern.decode("latin-1") if isinstance(use.pattern, bytes) else use.pattern
    text = slow_text(pattern, use.flags, use.method)
    if text:
        return "{} is slower than linear on {!r} + {!r} * n + {!r}".format(use.method, *text)
    return None


def main(name="tracetriage"):
    uses = list(uses_in(name))
    complaints = [f"{use.place}: {complaint}" for use in uses if (complaint := complaint_about(use))]
    print(*complaints, f"{len(uses)} uses of a pattern, {len(complaints)} too slow", sep="\n")
    return bool(complaints)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
