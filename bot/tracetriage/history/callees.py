"""Work out the full name of the function that refused a keyword. The error gives only its last part."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from tracetriage.history.outlines import Import, dotted_name, outline_of, syntax_of

_MOST_MENTIONS = 20
_LONGEST_CALL = 2_000  # Characters between a function's name and the keyword.
_MOST_CHARACTERS = 200_000
_NAME_BEFORE = re.compile(r"(?<![\w.])[A-Za-z_][\w.]{0,200}$", re.ASCII)
_LONGEST_NAME = 201
_IMPORT = re.compile(
    r"""
    \b (?: from [ ] (?P<module>\w[\w.]{0,200}) [ ] )?
    import [ ] \(? (?P<names> \w[\w., ]{0,300} )
    """,
    re.VERBOSE | re.ASCII,
)


def calls_in_text(text: str, keyword: str) -> Iterator[str]:
    """The names that are called with this keyword. Pasted code is seldom whole, so brackets are counted."""
    mentions = re.finditer(rf"\b{re.escape(keyword)} ?=", text[:_MOST_CHARACTERS])
    for mention in islice(mentions, _MOST_MENTIONS):
        depth = 0
        for position in range(mention.start() - 1, max(-1, mention.start() - _LONGEST_CALL), -1):
            depth += {")": 1, "(": -1}.get(text[position], 0)
            if depth < 0:
                name = _NAME_BEFORE.search(text[max(0, position - _LONGEST_NAME) : position])
                if name:
                    yield name[0]
                break


def imports_in_text(text: str) -> dict[str, str]:
    """By the name that each import statement in a post binds, its full name."""
    full_names = {}
    for statement in _IMPORT.finditer(text[:_MOST_CHARACTERS]):
        for clause in statement["names"].split(","):
            words = clause.split()
            if words:
                bound = words[2] if words[1:2] == ["as"] and words[2:] else words[0]
                full_names[bound] = ".".join(filter(None, [statement["module"], words[0]]))
    return full_names


def calls_in_file(source: bytes, keyword: str) -> list[str]:
    syntax = syntax_of(source)
    calls = [node for node in ast.walk(syntax) if isinstance(node, ast.Call)] if syntax else []
    names = [dotted_name(call.func) for call in calls if any(given.arg == keyword for given in call.keywords)]
    return list(filter(None, names))


def imports_in_file(source: bytes) -> dict[str, str]:
    outline = outline_of(source)
    full_names = {}
    for name, binding in outline.bindings.items() if outline else ():
        if isinstance(binding, Import) and not binding.level:
            full_names[name] = ".".join(filter(None, [binding.module, binding.name]))
    return full_names


def in_full(call: str, imports: Mapping[str, str]) -> str:
    head, dot, rest = call.partition(".")
    return imports.get(head, head) + dot + rest


def may_be(call: str, told: str) -> bool:
    """Whether a call fits what the error tells of its function: nothing, a name, or `Class.method`."""
    return not told or call.rpartition(".")[2] == told


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+", text[:_MOST_CHARACTERS])
