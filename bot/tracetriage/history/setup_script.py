"""The arguments of `setup()` in a setup.py, as far as they can be worked out without running it."""

import ast
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from tracetriage.history.outlines import dotted_name, syntax_of

_MOST_STEPS = 10_000
_MOST_NODES_OF_A_CALL = 50


def setup_arguments(source: bytes, names: tuple[str, ...]) -> list[Any]:
    """The value of each, or None. A call that names a text file, to read it, gives the line `-r FILE`."""
    syntax = syntax_of(source)
    if not syntax:
        raise ValueError("not Python")
    script = _Script()
    for node in ast.walk(syntax):
        script.note(node)
    for statement in syntax.body:  # What is added under an `if` is not needed everywhere.
        script.note_addition(statement)
    return [script.value(script.arguments.get(name)) for name in names]


@dataclass
class _Script:
    arguments: dict[str | None, ast.expr] = field(default_factory=dict)
    variables: dict[str, ast.expr] = field(default_factory=dict)
    tables: dict[str, dict[str, ast.expr]] = field(default_factory=dict)  # The variables that hold a dictionary.
    results: dict[str, ast.expr | None] = field(default_factory=dict)  # What each function returns.
    steps: int = 0

    def note(self, node: ast.AST) -> None:
        """Where something is assigned twice, the first counts."""
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Dict() as table):
                self.tables[name] = _items_of(table) | self.tables.get(name, {})
            case ast.Assign(targets=[ast.Name(id=name)]):
                self.variables.setdefault(name, node.value)
            case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str(key)))]):
                self.tables.setdefault(name, {}).setdefault(key, node.value)
            case ast.FunctionDef(body=[*_, ast.Return(value=result)]):
                self.results[node.name] = result
            case ast.Call() if dotted_name(node.func).rpartition(".")[2] == "setup":
                self.arguments |= {keyword.arg: keyword.value for keyword in node.keywords}

    def note_addition(self, statement: ast.stmt) -> None:
        match statement:
            case ast.AugAssign(target=ast.Name(id=name), op=ast.Add()) if name in self.variables:
                self.variables[name] = ast.BinOp(self.variables[name], ast.Add(), statement.value)

    def value(self, expression: ast.expr | None) -> Any:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise ValueError("too long")
        match expression:
            case ast.Constant():
                return expression.value
            case ast.Name(id=name):
                return self._values(self.tables[name]) if name in self.tables else self.value(self.variables.get(name))
            case ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str(key))):
                return self.value(self.tables.get(name, {}).get(key))
            case ast.List() | ast.Tuple():
                return list(map(self.value, expression.elts))
            case ast.Dict():
                return self._values(_items_of(expression))
            case ast.BinOp(op=ast.Add()):
                sides = [self.value(expression.left), self.value(expression.right)]
                return [item for side in sides if isinstance(side, list) for item in side]
            case ast.Call(func=ast.Name(id=name), args=[], keywords=[]):
                return self.value(self.results.get(name))
            case ast.Call():
                return [f"-r {path}" for path in _text_files_in(expression)]
        return None

    def _values(self, table: dict[str, ast.expr]) -> dict[str, Any]:
        return {key: self.value(expression) for key, expression in table.items()}


def _items_of(table: ast.Dict) -> dict[str, ast.expr]:
    pairs = zip(table.keys, table.values, strict=True)
    return {str(key.value): value for key, value in pairs if isinstance(key, ast.Constant)}


def _text_files_in(call: ast.Call) -> list[str]:
    nodes = islice(ast.walk(call), _MOST_NODES_OF_A_CALL)
    constants = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    return [constant for constant in constants if constant.endswith(".txt")]
