"""Say what to do about a mistake in YAML. The words of the parser and of pydantic seldom tell."""

import re
from collections.abc import Sequence
from typing import Any, get_args

import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from tracetriage.config.problems import Problem
from tracetriage.text.wording import did_you_mean

_QUOTE_A_SYMBOL = "quote a text that starts with a symbol"
_HINTS = {
    "mapping values are not allowed": "quote a text that holds `: `, and check the indentation and colons above",
    "unknown escape character": "put a pattern in single quotes, which keep backslashes",
    "cannot start any token": f"indent with spaces, not tabs, and {_QUOTE_A_SYMBOL}",
    "tab character": "indent with spaces, not tabs",
    "did not find expected key": "check the indentation, and put quotation marks around the whole of a text",
    "expected alphabetic or numeric": f"{_QUOTE_A_SYMBOL}, and start the items of a list with `- `",
    "undefined alias": _QUOTE_A_SYMBOL,
    "constructor for the tag": _QUOTE_A_SYMBOL,
    "expected comment or line break": "after `>` or `|`, the text starts on the next line",
    "expected ',' or": "close the bracket, and quote an item that holds brackets of its own",
    "maximum nesting depth": "it is nested far deeper than the limit",
    "but found another document": "a file holds one document, so take this `---` out",
}
# The parser notices these only further down, so they are reported where they began.
_HINTS_AT_THE_START = {
    "could not find expected ':'": "indent a text further than its key, and put a space after a key's colon",
    "unexpected end of stream": "this quotation mark is never closed",
}
# These stop the parser on some other line, or with words about something else.
_STRAY_LINES = {
    re.compile(r"^<{7} ", re.M): "a merge conflict was left in the file",
    re.compile(r"^```", re.M): "take out the Markdown fence around the YAML",
}


def explained(error: yaml.MarkedYAMLError, text: str, name: str) -> Problem:
    """The parser's error, with a hint and at the place where the mistake most likely is."""
    for pattern, message in _STRAY_LINES.items():
        stray = pattern.search(text)
        if stray:
            return problem_at(stray.start(), text, name, message)
    problem = (error.problem or "not valid YAML")[:200]
    hint_at_the_start = _hint(problem, _HINTS_AT_THE_START)
    mark = error.context_mark if hint_at_the_start else error.problem_mark
    message = problem + (hint_at_the_start or _hint(problem, _HINTS))
    if not mark:
        return Problem(name, 1, 1, message)
    return Problem(name, mark.line + 1, mark.column + 1, message)


def problem_at(position: int, text: str, name: str, message: str) -> Problem:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return Problem(name, line, column, message)


def _hint(problem: str, hints: dict[str, str]) -> str:
    return next((f"; {hint}" for words, hint in hints.items() if words in problem), "")


_Form = type[BaseModel]

_REASONS = {
    "missing": "this key is required",
    "string_type": "expected a text here; quote one that holds `: ` or starts with a bracket",
    "string_too_short": "this is empty; write a text, or take it out",
    "string_pattern_mismatch": "expected a name or a path, of letters, digits and `_.-` only",
    "bool_parsing": "expected `true` or `false`",
    "float_parsing": "expected a number, such as 0.8",
}
_THE_KEY_ITSELF = "[key]"  # What pydantic puts after a key that is at fault.
_COLON_WITHOUT_SPACE = re.compile(r"[\w-]+:\S")


def is_about_a_key(detail: ErrorDetails) -> bool:
    return detail["type"] in ("extra_forbidden", "invalid_key")


def in_plain_words(detail: ErrorDetails, form: _Form) -> str:
    keys = detail["loc"]
    if is_about_a_key(detail):
        hint = _hint_for_key(str(keys[-1]), detail["input"], _form_under(form, keys[:-1]))
        return f"unknown key `{keys[-1]}`{hint}"
    name = next((key for key in reversed(keys) if isinstance(key, str) and key != _THE_KEY_ITSELF), None)
    reason = _reason(detail, _form_under(form, keys))
    return f"`{name}`: {reason}" if name else reason


def _hint_for_key(key: str, value: object, form: _Form) -> str:
    fields = _fields_of(form)
    for name, field in fields.items():
        inner = _form_in(field.annotation)
        if inner and key in _fields_of(inner):
            return f"; it belongs under `{name}`"
    close = did_you_mean(key, fields)
    if close:
        return close
    if "signatures" in fields and (isinstance(value, dict) or value == "off"):
        return "; a signature stands under `signatures:`, indented"
    if "text" in fields and key.istitle():
        return "; quote a text that holds `: `"
    return _keys_of(form)


def _reason(detail: ErrorDetails, form: _Form) -> str:
    kind = detail["type"]
    value = detail["input"]
    if kind in ("model_type", "dict_type"):
        return f"expected keys and values here, as in `key: value`{_hint_for_mapping(kind, value, form)}"
    reason = _REASONS.get(kind) or detail["msg"].removeprefix("Value error, ").replace("Input should", "this should")
    if kind != "literal_error":
        return reason
    # pydantic gives the allowed values as one text, such as `'comment' or 'label'`, or `1` for a number.
    if str(value) == detail["ctx"]["expected"]:
        return f"{reason}, without quotation marks"
    return reason + did_you_mean(value, re.findall("'(.+?)'", detail["ctx"]["expected"]))


def _hint_for_mapping(kind: str, value: object, form: _Form) -> str:
    if isinstance(value, str) and _COLON_WITHOUT_SPACE.match(value):
        return "; put a space after the colon"
    if kind == "model_type":
        return _keys_of(form)
    return "; write each name as a key, without `- `" if isinstance(value, list) else ""


def _keys_of(form: _Form) -> str:
    return f"; the keys here are {', '.join(_fields_of(form))}"


def _fields_of(form: _Form) -> dict[str, FieldInfo]:
    """By the names that people write."""
    return {field.alias or name: field for name, field in form.model_fields.items()}


def _form_under(form: _Form, keys: Sequence[str | int]) -> _Form:
    """The model that validates the value under these keys."""
    for key in keys:
        field = _fields_of(form).get(str(key))
        if field:
            form = _form_in(field.annotation) or form
    return form


def _form_in(annotation: Any) -> _Form | None:
    """The first model within a type, such as `Fix` in `tuple[Fix, ...] | None`."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_form_in, get_args(annotation))), None)
