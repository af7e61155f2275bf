"""Drafts, and a whole configuration, as YAML that a maintainer can finish."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from tracetriage.offline.tuning.drafts import Draft

_WIDTH = 120
_HEADER = """\
# Drafts by `tracetriage signatures suggest`. Each only labels until it has a `cause` or `fixes`.
# Delete those that you do not want. In the others, write the advice and say in the title what went wrong.
version: 1
signatures:"""
_SCHEMA_LINE = "# yaml-language-server: $schema=tracetriage.schema.json"
_HOW_TO_SWITCH_ON = "# To switch on something that is off, remove the `# ` before the last lines of its paragraph."
_DRAFTS = """\
# Crashes that recur. Each draft only labels until it has a `cause` or `fixes`. Delete those that you do not want.
signatures:"""
# No sample words, which could be left in and posted: an empty text is an error that `check` reports.
_ADVICE = """\
# cause: >  # Why it happens, indented on the next line.
# fixes:
#   - >  # What to do, likewise."""

_UNSAFE_IN_COMMENT = re.compile("[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def as_file(entries: Iterable[str]) -> str:
    return f"{_HEADER}\n" + "\n".join(entries)


@dataclass(frozen=True)
class Setting:
    """Some lines of a configuration, and what they would have done on the tracker."""

    heading: str
    figures: Sequence[str]
    lines: str
    is_on: bool  # Else its lines are written as comments.


def fitted_file(heading: str, settings: Iterable[Setting], entries: Sequence[str]) -> str:
    paragraphs = [f"{_SCHEMA_LINE}\n{as_comment(heading)}{_HOW_TO_SWITCH_ON}\nversion: 1\n"]
    for setting in settings:
        paragraph = "".join(map(as_comment, (setting.heading, *setting.figures)))
        if setting.lines:
            paragraph += textwrap.indent(setting.lines.rstrip(), "" if setting.is_on else "# ") + "\n"
        paragraphs.append(paragraph)
    if entries:
        paragraphs.append(f"{_DRAFTS}\n" + "\n".join(entries))
    return "\n".join(paragraphs)


def as_entry(draft: Draft, remarks: Iterable[str] = ()) -> str:
    """To stand under `signatures:`, with the advice near the top, where the work is."""
    body = f"{dumped({'title': draft.title})}{_ADVICE}\n{dumped(draft.rules)}"
    entry = "".join(map(as_comment, remarks)) + f"{draft.id}:\n{textwrap.indent(body, '  ')}"
    return textwrap.indent(entry, "  ")


def as_signatures(signatures: dict[str, Any]) -> str:
    """A file of finished signatures."""
    return dumped({"version": 1, "signatures": signatures})


def as_comment(remark: str) -> str:
    """Whatever the remark holds, every line of this is a comment."""
    text = _UNSAFE_IN_COMMENT.sub(" ", remark)
    lines = textwrap.wrap(text, _WIDTH - 4, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    return "".join(f"# {line}\n" for line in lines)


class _Dumper(yaml.SafeDumper):
    """Writes YAML as people do: lists indented, and text of several lines as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def choose_scalar_style(self) -> str:
        """Single quotes would double every apostrophe, and double quotes every backslash."""
        style = super().choose_scalar_style()
        text = getattr(self.event, "value", "")
        is_single_quoted = style == "'"
        has_apostrophe = "'" in text
        needs_escapes = '"' in text or "\\" in text
        return '"' if is_single_quoted and has_apostrophe and not needs_escapes else style


def dumped(keys: dict[str, Any]) -> str:
    return yaml.dump(keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
