"""Validate a part of a YAML file, and say where it is wrong."""

from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tracetriage.config.explanations import in_plain_words, is_about_a_key
from tracetriage.config.problems import MOST_PROBLEMS, ConfigError, Problem
from tracetriage.config.yaml_text import parse_yaml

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
        node = value_node if isinstance(value_node, yaml.ScalarNode) and not at_key else key_node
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
