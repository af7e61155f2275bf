"""What one Python file binds at its top level, read from its syntax."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_LAZY_LOADERS = ("__getattr__", "LazyModule", "lazy_loader", "lazy.attach", "LazyImporter")
_BINDS_BY_STRING = re.compile(rb"(?:globals|locals)\(\)\[\w{1,80}\] = ")
_CHANGES_ITS_PATH = re.compile(rb"__path__(?:\.append|\.insert|\.extend| ?\+?=)")


class Import(NamedTuple):
    level: int  # Its leading dots.
    module: str
    name: str = ""  # Empty where the module itself is bound.


class Parameters(NamedTuple):
    """The keywords that a function takes."""

    names: frozenset[str]
    takes_any: bool = False  # It has `**kwargs`.


class Class(NamedTuple):
    bases: tuple[str, ...]
    methods: dict[str, Parameters]
    fields: frozenset[str]  # From which a dataclass makes its `__init__`.


Binding = Import | Parameters | Class | None  # None for any other value.


@dataclass
class Outline:
    bindings: dict[str, Binding] = field(default_factory=dict)
    conditional: set[str] = field(default_factory=set)  # Bound only under an `if` or a `try`.
    stars: list[tuple[Import, bool]] = field(default_factory=list)  # Each with whether it is conditional.
    imports: list[Import] = field(default_factory=list)
    exported: frozenset[str] | None = None  # `__all__`, where it is one literal list.
    lazy_names: frozenset[str] | None = None  # Every string in a module that makes attributes from their names.
    has_other_folders: bool = False  # It changes `__path__`, so its submodules may be anywhere.

    def offers_to_a_star(self, name: str) -> bool:
        return not name.startswith("_") if self.exported is None else name in self.exported


def syntax_of(source: bytes) -> ast.Module | None:
    """None for a file that this Python cannot parse."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Of invalid escapes.
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # The last two come of deep nesting.
        return None


@lru_cache(maxsize=128)
def outline_of(source: bytes) -> Outline | None:
    """Most files are the same in many releases, hence the cache."""
    syntax = syntax_of(source)
    if not syntax:
        return None
    outline = Outline(exported=_exported(syntax) if source.count(b"__all__") == 1 else None)
    outline.has_other_folders = bool(_CHANGES_ITS_PATH.search(source))
    certain = set()
    for statement, is_conditional in _statements(syntax.body):
        for name, binding in _bindings(statement):
            if name in outline.bindings or not is_conditional:  # Bound twice, it has a fallback.
                certain.add(name)
            if isinstance(binding, Import):
                outline.imports.append(binding)
            if name == "*" and isinstance(binding, Import):
                outline.stars.append((binding, is_conditional))
            elif not (is_conditional and name in outline.bindings):  # A fallback does not replace the real thing.
                outline.bindings[name] = binding
        for name in _deleted(statement):
            outline.bindings.pop(name, None)
    outline.conditional = outline.bindings.keys() - certain
    if _is_lazy(outline) or _BINDS_BY_STRING.search(source):
        outline.lazy_names = _strings_in(syntax)
    return outline


def dotted_name(expression: ast.expr) -> str:
    """Such as `a.b.c`. Empty for any other expression."""
    parts = []
    while isinstance(expression, ast.Attribute):
        parts.append(expression.attr)
        expression = expression.value
    return ".".join([expression.id, *reversed(parts)]) if isinstance(expression, ast.Name) else ""


def _statements(body: Sequence[ast.stmt]) -> Iterator[tuple[ast.stmt, bool]]:
    """Those that run on import, in order, each with whether it is conditional."""
    waiting = [(statement, False) for statement in reversed(body)]
    while waiting:
        statement, is_conditional = waiting.pop()
        yield statement, is_conditional
        inner = []
        if isinstance(statement, ast.If):
            inner = [(one, True) for one in statement.body + statement.orelse]
        elif isinstance(statement, ast.Try):
            fallbacks = [one for handler in statement.handlers for one in handler.body]
            inner = [(one, True) for one in statement.body + statement.orelse + fallbacks]
        elif isinstance(statement, ast.With):
            inner = [(one, is_conditional) for one in statement.body]
        waiting += reversed(inner)


def _bindings(statement: ast.stmt) -> Iterator[tuple[str, Binding]]:
    match statement:
        case ast.Import():
            yield from _imported_modules(statement)
        case ast.ImportFrom():
            for alias in statement.names:
                yield alias.asname or alias.name, Import(statement.level, statement.module or "", alias.name)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            yield statement.name, _parameters(statement)
        case ast.ClassDef():
            yield statement.name, _class(statement)
        case ast.Assign():
            for target in statement.targets:
                yield from ((name, None) for name in _assigned(target))
        case ast.AnnAssign(target=ast.Name(id=name)):
            yield name, None


def _imported_modules(statement: ast.Import) -> Iterator[tuple[str, Import]]:
    for alias in statement.names:
        yield alias.asname or alias.name, Import(0, alias.name)
        if not alias.asname:  # `import a.b` binds `a`.
            top = alias.name.partition(".")[0]
            yield top, Import(0, top)


def _assigned(target: ast.expr) -> list[str]:
    return [node.id for node in ast.walk(target) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def _deleted(statement: ast.stmt) -> list[str]:
    return list(map(dotted_name, statement.targets)) if isinstance(statement, ast.Delete) else []


def _parameters(function: _Function) -> Parameters:
    arguments = function.args
    names = {argument.arg for argument in arguments.args + arguments.kwonlyargs}
    for decorator in function.decorator_list:  # One that keeps an old keyword working has its name.
        names |= _strings_in(decorator)
        names |= {node.arg for node in ast.walk(decorator) if isinstance(node, ast.keyword) and node.arg}
    return Parameters(frozenset(names), takes_any=arguments.kwarg is not None)


def _class(definition: ast.ClassDef) -> Class:
    methods = {one.name: _parameters(one) for one in definition.body if isinstance(one, _Function)}
    fields = {dotted_name(one.target) for one in definition.body if isinstance(one, ast.AnnAssign)}
    bases = [name for name in map(dotted_name, definition.bases) if name not in ("", "object", "ABC", "abc.ABC")]
    return Class(tuple(bases), methods, frozenset(fields))


def _exported(syntax: ast.Module) -> frozenset[str] | None:
    for statement in syntax.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id="__all__")], value=ast.List() | ast.Tuple()):
                return _strings_in(statement.value)
    return None


def _is_lazy(outline: Outline) -> bool:
    imported = [f"{one.module}.{one.name}" for one in outline.imports]
    return any(loader in name for name in (*outline.bindings, *imported) for loader in _LAZY_LOADERS)


def _strings_in(syntax: ast.AST) -> frozenset[str]:
    constants = (node.value for node in ast.walk(syntax) if isinstance(node, ast.Constant))
    return frozenset(value for value in constants if isinstance(value, str) and len(value.split()) == 1)
