"""Find valid YAML that does not say what its writer meant."""

import re
from collections.abc import Iterator

import re2
import yaml

from tracetriage.config.problems import Problem
from tracetriage.config.signature import Condition
from tracetriage.config.yaml_files import parse_yaml

PATTERN_SYNTAX = r"\\[dsw][+*]|\.\*"

_SINGLE_PATTERNS = {"pattern", "version_pattern"}
_SEARCHES = {*Condition.model_fields, "tried", *_SINGLE_PATTERNS}
_TEXTS = {*_SEARCHES, "title", "cause", "fixes", "text", "risk", "note", "template", "no_match", "match"}

# The keys to check, a pattern that shows the mistake in their value, and what to say.
_IN_ANY_VALUE = (
    (_SEARCHES, r"\x08", "in double quotes `\\b` is a backspace; put the pattern in single quotes"),
    (_SINGLE_PATTERNS, r"\n\z", "this pattern ends in a line break; write it on one line, in single quotes"),
    ({"contains"}, PATTERN_SYNTAX, "this takes plain text; for a pattern, write `match: {message: ...}`"),
    (
        {"message"},
        r"^\^?[\w.\\]+(?:Error|Exception): ",
        "an exception's class is no part of its message; move it to `type`, or use `contains`",
    ),
)
_IN_UNQUOTED_VALUES = (
    (_SEARCHES, r"^[“‘].*[”’]$", "these curly quotation marks would be searched for; use straight ones"),
    ({"authors", "labels"}, ",", "this is read as one name; write a list, as in `[one, two]`"),
    ({"fixes"}, r"^-\w", "put a space after the `-` that starts an item"),
)
_CUT_SHORT = re.compile(r"[ \t]+#\w")


def pitfalls_in(text: str, name: str) -> Iterator[Problem]:
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text + "\n")  # As YAML counts them.
    for key, node in _values(parse_yaml(text, name)[1]):
        for message in _pitfalls(key, node, lines):
            yield Problem(name, node.start_mark.line + 1, node.start_mark.column + 1, f"`{key}`: {message}")


def _pitfalls(key: str, node: yaml.ScalarNode, lines: list[str]) -> Iterator[str]:
    is_quoted = bool(node.style)
    checks = _IN_ANY_VALUE if is_quoted else _IN_ANY_VALUE + _IN_UNQUOTED_VALUES
    for keys, sign, message in checks:
        if key in keys and re2.search(sign, node.value):
            yield message
    if key in _TEXTS and not is_quoted and _CUT_SHORT.match(lines[node.end_mark.line], node.end_mark.column):
        yield "YAML drops the rest of the line at ` #`; quote the text, or put a space after `#` if it is a comment"


def _values(node: yaml.Node | None, key: str = "") -> Iterator[tuple[str, yaml.ScalarNode]]:
    """Each scalar with the nearest key above it."""
    if isinstance(node, yaml.MappingNode):
        for inner, value in node.value:
            yield from _values(value, inner.value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _values(item, key)
    elif isinstance(node, yaml.ScalarNode):
        yield key, node
