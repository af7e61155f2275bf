"""`/triage` commands. They are read from the thread each time, so no delivery of one can be missed or repeated."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tracetriage.issue import Cause, Comment

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock

# Its words are matched as ASCII, or a dotless i would pass for an i.
_COMMAND = re.compile(
    r"""
    (?a:/triage)
    (?:
        \s+ ( (?a:wrong|explain|remember|forget) | (?a:as) \s+ `? (?a:([a-z0-9-]+)) `? )
        (?: [\s.,:;!] .* )?  # A remark may follow.
    )?
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Markdown takes a line that directly follows a list or an HTML tag for a part of it.
_CLOSING_REMEMBER = re.compile(r"\n(?=/triage remember\s*\Z)", re.IGNORECASE)
_CODE_SPAN = re.compile(r"(?<!`)(`{1,9})(?!`).{1,2000}?(?<!`)\1(?!`)|<!--.*?(?:-->|\Z)", re.DOTALL)
_QUOTED_IN_HTML = re.compile(r"<(blockquote|code)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_LONGEST_COMMENT = 65_536
_MOST_LINES = 16_000  # More than fit in a comment, unless they are a few characters each.
_MOST_TOKENS = 3_000  # A thousand paragraphs. A code block counts as one token, however long it is.


def _skip_the_rest(state: "StateBlock", _start: int, end: int, _silent: bool) -> bool:
    """Tens of thousands of list items fit in a comment, and would take a second to parse."""
    if is_spent := len(state.tokens) > _MOST_TOKENS:
        state.line = end
    return is_spent


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to import.

    # Link definitions take quadratic time, and looking for underlined headings reads each paragraph twice.
    parser = MarkdownIt("commonmark").disable(["inline", "reference", "lheading"])
    parser.block.ruler.before("code", "skip", _skip_the_rest)
    return parser


class Verb(StrEnum):
    AGAIN = "again"
    WRONG = "wrong"
    AS = "as"
    EXPLAIN = "explain"
    REMEMBER = "remember"
    FORGET = "forget"

    @property
    def is_about_memory(self) -> bool:
        """Such a command is about later issues, and changes nothing on its own."""
        return self in (Verb.REMEMBER, Verb.FORGET)


@dataclass(frozen=True)
class Command:
    verb: Verb
    comment: Comment
    signature: str | None = None

    def __str__(self) -> str:
        """Tells this command from any other in the thread, and from an edit of itself."""
        return f"{self.comment.id}:{self.signature or self.verb}"

    @property
    def cause(self) -> Cause:
        words = f"/triage {self.verb} {self.signature or ''}".replace(" again", "").strip()
        speaker = self.comment.author
        return Cause(Cause.Kind.COMMAND, str(self), f"`{words}`", person=speaker.login if speaker else None)


@dataclass(frozen=True)
class Orders:
    """What a thread's commands come to."""

    ruling: Command | None = None
    explain: bool = False

    def say(self, *verbs: Verb) -> bool:
        return self.ruling is not None and self.ruling.verb in verbs


def commands_in(comment: Comment) -> Iterator[Command]:
    """A command starts a line of a plain paragraph: not a quotation, a list or code."""
    for verb, signature in parse_commands(comment.body) if "/triage" in comment.body.lower() else ():
        yield Command(verb, comment, signature)


@lru_cache(maxsize=64)  # Several rules ask about each comment, and a long one is slow to parse.
def parse_commands(body: str) -> tuple[tuple[Verb, str | None], ...]:
    opening = "\n".join(body[:_LONGEST_COMMENT].split("\n")[:_MOST_LINES])
    blocks = _block_parser().parse(_CLOSING_REMEMBER.sub("\n\n", _QUOTED_IN_HTML.sub("quoted", opening)))
    paragraphs = (block.content for block in blocks if block.type == "inline" and block.level == 1)
    lines = (line.strip() for paragraph in paragraphs for line in _on_one_line_each(paragraph).splitlines())
    return tuple(
        (Verb((found[1] or "again").split()[0].lower()), found[2] and found[2].lower())
        for found in filter(None, map(_COMMAND.fullmatch, lines))
    )


def read_orders(comments: Iterable[Comment], may_give: Callable[[Command], bool], known: Container[str]) -> Orders:
    """The last authorised ruling holds. `explain` adds to it."""
    orders = Orders()
    for command in (command for comment in comments for command in commands_in(comment)):
        if (
            not command.verb.is_about_memory
            and may_give(command)
            and (command.signature is None or command.signature in known)
        ):
            orders = Orders(orders.ruling, explain=True) if command.verb is Verb.EXPLAIN else Orders(command)
    return orders


def _on_one_line_each(paragraph: str) -> str:
    """Inline code may span lines, and none of those lines is a command."""
    return _CODE_SPAN.sub(lambda span: " ".join(span[0].split()), paragraph)
