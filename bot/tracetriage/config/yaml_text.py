"""Parse YAML that strangers wrote, within limits."""

import re
from typing import Any

import yaml

from tracetriage.config.explanations import explained, problem_at
from tracetriage.config.problems import ConfigError, refusal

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
