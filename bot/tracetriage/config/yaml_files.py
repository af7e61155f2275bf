"""Parse YAML that strangers wrote, within limits."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tracetriage.config.hints import explained, in_plain_words, is_about_a_key, problem_at
from tracetriage.config.problems import MOST_PROBLEMS, ConfigError, Problem, refusal

MOST_CHARACTERS = 500_000
MOST_VALUES = 50_000
DEEPEST = 20


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves `off`, `no`, `1.10` and `0xC0000005` as typed. The key that they belong to decides what they mean."""

    yaml_implicit_resolvers: dict[str, Any] = {}


for _tag, _form, _first in (
    ("null", "~|null|", ["~", "n", ""]),
    ("int", "0|[1-9][0-9]{0,8}", list("0123456789")),
    ("merge", "<<", ["<"]),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_form})$"), _first)


def parse_yaml(text: str, name: str) -> tuple[Any, yaml.Node | None]:
    """The values, and the tree that knows their places."""
    if len(text) > MOST_CHARACTERS:
        raise refusal(name, f"longer than the limit of {MOST_CHARACTERS:,} characters")
    control = yaml.reader.Reader.NON_PRINTABLE.search(text)
    if control:
        message = f"YAML cannot hold the character U+{ord(control[0]):04X}"
        raise ConfigError(problem_at(control.start(), text, name, message))
    text = text.replace("\u00a0", " ")  # What is copied from a web page is often indented with no-break spaces.
    try:
        _check_nesting(text)
        loader = _Loader(text)
        tree = loader.get_single_node()
        if tree is None:
            return None, None
        _check_values(tree)
        return loader.construct_document(tree), tree
    except yaml.MarkedYAMLError as error:
        raise ConfigError(explained(error, text, name)) from None
    except (yaml.YAMLError, ValueError, KeyError, AttributeError):  # What an explicit tag's constructor raises.
        raise refusal(name, "a value does not fit its `!!` tag") from None


def _check_nesting(text: str) -> None:
    """libyaml recurses on the C stack, so depth is measured before a tree is built."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > DEEPEST:
            raise _refusal(f"nested deeper than the limit of {DEEPEST}", event)


def _check_values(tree: yaml.Node) -> None:
    """Count with aliases expanded, and refuse a repeated key, of which YAML would silently keep the last."""
    waiting = [tree]
    values = 0
    characters = 0
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.ScalarNode):
            characters += len(node.value)
        else:
            values += len(node.value)
            waiting += node.value if isinstance(node, yaml.SequenceNode) else _values_of(node)
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            limits = f"{MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters"
            raise _refusal(f"more than the limit of {limits}, counting aliases", node)


def _values_of(mapping: yaml.Node) -> list[yaml.Node]:
    """The mapping's values. Raises if a key is repeated or is not plain text."""
    seen = set()
    for key, _ in mapping.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _refusal("a key must be plain text", key)
        if key.value in seen:
            raise _refusal(f"the key `{key.value}` is given twice", key)
        seen.add(key.value)
    return [value for _, value in mapping.value]


def _refusal(problem: str, where: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=where.start_mark)


_Form = TypeVar("_Form", bound=BaseModel)
_LONGEST_MESSAGE = 400
Key = str | int


@dataclass(frozen=True)
class Document:
    """A file, or the part of it under some keys."""

    name: str
    value: Any
    tree: yaml.Node | None
    keys: tuple[Key, ...] = ()

    @classmethod
    def parse(cls, text: str, name: str) -> Self:
        value, tree = parse_yaml(text, name)
        return cls(name, {} if value is None else value, tree)

    def part(self, key: Key) -> Self:
        return replace(self, value=self.value[key], keys=(*self.keys, key))

    def validate(self, form: type[_Form], value: Any = None) -> _Form:
        """Validate this part, or a value that was made from it."""
        try:
            return form.model_validate(self.value if value is None else value)
        except ValidationError as error:
            found = error.errors()
        # A misspelt key also goes missing, and a list whose only item is wrong also comes out too short.
        causes = [detail for detail in found if detail["type"] not in ("missing", "too_short")] or found
        raise ConfigError(*(self._explain(detail, form) for detail in causes[:MOST_PROBLEMS]))

    def problem(self, message: str, *keys: Key, at_key: bool = False) -> Problem:
        """A problem at the value under these keys, or at the last key itself."""
        key_node, value_node = self._nodes_at((*self.keys, *keys))
        is_collection = not isinstance(value_node, yaml.ScalarNode)  # It may span many lines, so its key is shown.
        node = key_node if at_key or is_collection else value_node
        if not node:
            return Problem(self.name, 1, 1, message[:_LONGEST_MESSAGE])
        return Problem(self.name, node.start_mark.line + 1, node.start_mark.column + 1, message[:_LONGEST_MESSAGE])

    def _nodes_at(self, keys: tuple[Key, ...]) -> tuple[yaml.Node | None, yaml.Node | None]:
        """The nodes of the last of these keys that the file has, and of its value."""
        key_node = value_node = self.tree
        for key in keys:
            if isinstance(value_node, yaml.SequenceNode) and isinstance(key, int) and key < len(value_node.value):
                key_node = value_node = value_node.value[key]
            elif isinstance(value_node, yaml.MappingNode):
                entries = (entry for entry in value_node.value if entry[0].value == str(key))
                key_node, value_node = next(entries, (key_node, value_node))
        return key_node, value_node

    def _explain(self, detail: ErrorDetails, form: type[BaseModel]) -> Problem:
        return self.problem(in_plain_words(detail, form), *detail["loc"], at_key=is_about_a_key(detail))
