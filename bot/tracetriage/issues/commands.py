"""`/triage` commands. They are read from the thread each time, so no delivery of one can be missed or repeated."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from tracetriage.issues.history import Cause
from tracetriage.issues.issue import Comment

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock

# Its words are matched as ASCII, or a dotless i would pass for an i.
_COMMAND = re.compile(
    r"""
    (?a:/triage)
    (?:
        \s+ (?: (?a:(?P<verb>wrong|explain|remember|forget)) | (?a:as) \s+ `? (?a:(?P<signature>[a-z0-9-]+)) `? )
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
    """A parser's rule that ends the parse once it has enough tokens. A flood of list items would take a second."""
    is_spent = len(state.tokens) > _MOST_TOKENS
    if is_spent:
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
        words = ["/triage"] if self.verb is Verb.AGAIN else ["/triage", self.verb]
        if self.signature:
            words.append(self.signature)
        speaker = self.comment.author
        return Cause(Cause.Kind.COMMAND, str(self), f"`{' '.join(words)}`", person=speaker.login if speaker else None)


@dataclass(frozen=True)
class Orders:
    """What a thread's commands come to."""

    ruling: Command | None = None
    explain: bool = False

    def say(self, *verbs: Verb) -> bool:
        """Whether the command in force has one of these verbs."""
        return self.ruling is not None and self.ruling.verb in verbs


def commands_in(comment: Comment) -> list[Command]:
    """A command starts a line of a plain paragraph: not a quotation, a list or code."""
    if "/triage" not in comment.body.lower():
        return []
    return [Command(verb, comment, signature) for verb, signature in parse_commands(comment.body)]


@lru_cache(maxsize=64)  # Several rules ask about each comment, and a long one is slow to parse.
def parse_commands(body: str) -> tuple[tuple[Verb, str | None], ...]:
    """Each command's verb, and the signature that it names, if any."""
    commands: list[tuple[Verb, str | None]] = []
    for line in _lines_of_paragraphs(body):
        found = _COMMAND.fullmatch(line)
        if found and found["signature"]:
            commands.append((Verb.AS, found["signature"].lower()))
        elif found:
            commands.append((Verb((found["verb"] or "again").lower()), None))
    return tuple(commands)


def _lines_of_paragraphs(body: str) -> Iterator[str]:
    text = "\n".join(body[:_LONGEST_COMMENT].split("\n")[:_MOST_LINES])
    text = _QUOTED_IN_HTML.sub("quoted", text)
    text = _CLOSING_REMEMBER.sub("\n\n", text)
    for block in _block_parser().parse(text):
        is_plain_paragraph = block.type == "inline" and block.level == 1
        if is_plain_paragraph:
            yield from (line.strip() for line in _on_one_line_each(block.content).splitlines())


def read_orders(comments: Iterable[Comment], may_give: Callable[[Command], bool], known: Container[str]) -> Orders:
    """The last authorised ruling holds. `explain` adds to it. `known` are the signatures' ids."""
    orders = Orders()
    for comment in comments:
        for command in commands_in(comment):
            names_an_unknown = command.signature is not None and command.signature not in known
            if command.verb.is_about_memory or names_an_unknown or not may_give(command):
                continue
            if command.verb is Verb.EXPLAIN:
                orders = Orders(orders.ruling, explain=True)
            else:
                orders = Orders(ruling=command, explain=False)  # An earlier `explain` was about the earlier ruling.
    return orders


def _on_one_line_each(paragraph: str) -> str:
    """Inline code may span lines, and none of those lines is a command."""
    return _CODE_SPAN.sub(lambda span: " ".join(span[0].split()), paragraph)
