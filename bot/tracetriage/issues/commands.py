"""`/triage` commands. They are read from the thread each time, so no delivery of one can be missed or repeated."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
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
_ATTEMPT = re.compile(r"(?ai:/triage)\s+(?P<words>\S.*)")
_WORD = re.compile(r"[^\W_]+")
# Markdown takes a line that directly follows a list or an HTML tag for a part of it.
_CLOSING_REMEMBER = re.compile(r"\n(?=/triage remember\s*\Z)", re.IGNORECASE)
_CODE_SPAN = re.compile(r"(?<!`)(`{1,9})(?!`).{1,2000}?(?<!`)\1(?!`)|<!--.*?(?:-->|\Z)", re.DOTALL)
_QUOTED_IN_HTML = re.compile(r"<(blockquote|code)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_LONGEST_ATTEMPT = 80
_MOST_COMMANDS = 10  # In one comment: the last, since a later command overrules an earlier.
_CLOSE_ENOUGH = 0.7  # As difflib measures it. Other bots have `/triage` commands too, and those are no typos.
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
    return [Command(verb, comment, signature) for verb, signature in _parse_commands(comment.body)]


def misread_in(comment: Comment) -> list[str]:
    """What follows `/triage` on each line that starts like a command, and is none."""
    if "/triage" not in comment.body.lower():
        return []
    attempts = (_ATTEMPT.match(line) for line in lines_for_us(comment.body) if not _COMMAND.fullmatch(line))
    return [attempt["words"][:_LONGEST_ATTEMPT] for attempt in attempts if attempt]


def likely_meaning(words: str, known: Collection[str]) -> str | None:
    """The command that these words after `/triage` are closest to. A bare `as` stands for an id that is like none."""
    parts: list[str] = _WORD.findall(words[:_LONGEST_ATTEMPT].lower())
    if not parts:
        return None
    first, *rest = parts
    if first == Verb.AS:
        signature = _closest_id(rest, known)
        return f"as {signature}" if signature else Verb.AS
    typed_alone = [str(verb) for verb in Verb if verb not in (Verb.AGAIN, Verb.AS)]
    verbs = get_close_matches(first, typed_alone, n=1, cutoff=_CLOSE_ENOUGH)
    if verbs:
        return verbs[0]
    # The `as` was left out, or mistyped.
    exact = [name for name in ("-".join(parts), "-".join(rest)) if name in known]
    return f"as {exact[0]}" if exact else None


def _closest_id(words: list[str], known: Collection[str]) -> str | None:
    """A part of an id will do, if no other id has it."""
    typed = "-".join(words)
    close = get_close_matches(typed, known, n=1, cutoff=_CLOSE_ENOUGH)
    if close:
        return close[0]
    having_it = [name for name in known if f"-{typed}-" in f"-{name}-"]
    return having_it[0] if len(having_it) == 1 else None


def _parse_commands(body: str) -> tuple[tuple[Verb, str | None], ...]:
    """Each command's verb, and the signature that it names, if any."""
    commands: list[tuple[Verb, str | None]] = []
    for line in lines_for_us(body):
        found = _COMMAND.fullmatch(line)
        if found and found["signature"]:
            commands.append((Verb.AS, found["signature"].lower()))
        elif found:
            commands.append((Verb((found["verb"] or "again").lower()), None))
    return tuple(commands)


@lru_cache(maxsize=64)  # Several rules ask about each comment, and a long one is slow to parse.
def lines_for_us(body: str) -> tuple[str, ...]:
    """Those that start like a command."""
    lines = [line for line in _lines_of_paragraphs(body) if line.lower().startswith("/triage")]
    return tuple(lines[-_MOST_COMMANDS:])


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
