"""A maintainer's reply as we may repeat it: whole and harmless, or else not at all.

When the reply changes, our comments keep only the link to it.
"""

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

import re2

from tracetriage.issues.history import Repeat
from tracetriage.issues.issue import Comment, Issue, digest_of
from tracetriage.memory.replies import split_sentences
from tracetriage.parse.characters import clean_characters
from tracetriage.text.masking import holds_a_secret
from tracetriage.text.phrases import phrase
from tracetriage.text.quoting import LONGEST_QUOTE, as_blockquote, as_code

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


LONGEST_REPLY = 2_000
_LONGEST_READ = 4 * LONGEST_REPLY  # Much of a reply may be a quotation of someone else.

_CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
_MENTION = re.compile(r"(?<![A-Za-z0-9@`])@++\w(?:[\w/-]*[A-Za-z0-9])?")
# Each of these two also matches what must stay as it is, as the group `kept`.
_UNSEEN = re.compile(rf"(?P<kept>{_CODE_SPAN})|(?s:<!--.*?(?:-->|\Z))|^ {{0,3}}/triage\b.*\n?", re.M | re.I)
_NOTIFYING = re.compile(rf"(?P<kept>{_CODE_SPAN}|https?://[^\s<>()]+)|{_MENTION.pattern}")
_ADDRESS = re.compile(r"(?:(?:hi|hello|hey)[ ,]{1,3})?@(?P<login>[\w-]{1,39})[ ,:!.\n]{1,5}", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


def own_words(reply: Comment, issue: Issue) -> str:
    """Its Markdown, without the addressee, our commands, and what it quotes of the issue's author."""
    lines = reply.body[:_LONGEST_READ].replace("\r\n", "\n").replace("\0", "").expandtabs(4).split("\n")
    for start, end in reversed(list(_quotations_in(lines))):
        if _is_the_authors("\n".join(lines[start:end]), reply, issue):
            del lines[start:end]
    parts = (text if is_code else _UNSEEN.sub(r"\g<kept>", text) for is_code, text in _code_and_prose(lines))
    text = "\n".join(parts).strip("\n").rstrip()
    return _without_addressees(text, issue)


def whole_reply(reply: Comment, issue: Issue) -> str:
    """Its own words, in which a name notifies nobody. Empty where they cannot all be repeated."""
    lines = own_words(reply, issue).split("\n")
    # Any other quotation may be a stranger's words, which we must not repeat, and a warning, which we must not drop.
    if not all(phrase("own-callout").is_in(lines[start]) for start, _ in _quotations_in(lines)):
        return ""
    parts = (text if is_code else _NOTIFYING.sub(_in_code, text) for is_code, text in _code_and_prose(lines))
    text = "\n".join(parts)
    if len(reply.body) > _LONGEST_READ or len(text) > LONGEST_REPLY:
        return ""
    return "" if holds_a_secret(text) or _notifies(as_blockquote(text)) else text


def brief_reply(reply: Comment, issue: Issue) -> str:
    """The whole reply on one line, less its courtesies. Empty where it is too long for that, or has blocks."""
    text = whole_reply(reply, issue)
    blocks = {token.type for token in _parser().parse(text)}
    if not blocks <= {"paragraph_open", "inline", "paragraph_close"} or "~~" in text:
        return ""
    paragraphs = (split_sentences(line) for line in clean_characters(text).split("\n"))
    said = [sentence for paragraph in paragraphs for sentence in paragraph if not phrase("pleasantry").is_in(sentence)]
    line = " ".join(" ".join(said).split())
    keeps_all_code = line.count("`") == text.count("`")
    has_line_breaks = "\n" in text.replace("\n\n", "")  # Within a paragraph.
    is_whole = keeps_all_code and not has_line_breaks
    return line if is_whole and len(line) <= LONGEST_QUOTE else ""


def is_still_said(repeat: Repeat, source: Issue) -> bool:
    """Whether we would still repeat the reply in the same words, as a remembered reply or in a citation."""
    for reply in source.comments:
        if reply.id == repeat.reply_id:
            forms = (whole_reply(reply, source), as_code(brief_reply(reply, source)))
            return repeat.digest in (digest_of_repeated(as_blockquote(form)) for form in forms)
    return False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # It is slow to import.

    return MarkdownIt("commonmark").disable("reference")  # Link definitions take quadratic time.


def _quotations_in(lines: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each block quotation starts and ends. A line that runs on without `>` is the writer's own."""
    for token in _parser().parse("\n".join(lines)):
        if token.type == "blockquote_open" and token.level == 0 and token.map:
            start, end = token.map
            unmarked = (at for at in range(start, end) if not lines[at].lstrip().startswith(">"))
            yield start, next(unmarked, end)


def _code_and_prose(lines: Sequence[str]) -> Iterator[tuple[bool, str]]:
    """The text in stretches, each with whether it is a code block."""
    blocks = [token.map for token in _parser().parse("\n".join(lines)) if token.type in ("fence", "code_block")]
    in_code = {at for block in blocks if block for at in range(*block)}
    for is_code, positions in groupby(range(len(lines)), in_code.__contains__):
        yield is_code, "\n".join(lines[at] for at in positions)


def _without_addressees(text: str, issue: Issue) -> str:
    """Only people of the thread are taken off the front, since `@dataclass` looks like a name too."""
    people = [issue.author, *(comment.author for comment in issue.comments)]
    logins = {person.login for person in people if person}
    address = _ADDRESS.match(text)
    while address and address["login"].lower() in logins:
        text = text[address.end() :]
        address = _ADDRESS.match(text)
    return text


def _is_the_authors(quoted: str, reply: Comment, issue: Issue) -> bool:
    """Whether the quoted words come from the issue's author.

    A callout never counts as theirs, or they could remove a maintainer's warning by copying it.
    """
    if phrase("own-callout").is_in(quoted):
        return False
    earlier = issue.comments[: issue.comments.index(reply)]
    posts = [issue.title, issue.body, *(comment.body for comment in earlier if comment.author == issue.author)]
    words = " ".join(_WORD.findall(quoted))
    return any(words in " ".join(_WORD.findall(post)) for post in posts)


def _in_code(found: re.Match[str]) -> str:
    """A mention in a code span notifies nobody, and `npm i @acme/x` can still be copied."""
    return found["kept"] or f"`{found[0]}`"


def _notifies(markdown: str) -> bool:
    """Whether an @mention is left outside code. A parser decides, since stray backticks can undo a code span."""
    for block in _parser().parse(markdown):
        for token in block.children or [block]:
            is_text = token.type in ("text", "html_block")
            if is_text and any(not found["kept"] for found in _NOTIFYING.finditer(token.content.replace("`", " "))):
                return True
    return False


_REPEAT = re2.compile(
    r"(?m)(?P<link>\]\(https?://[^\s()]+/issues/(?P<source>\d{1,18})#issuecomment-(?P<reply>\d{1,18})\).*?)"
    r"[.:]"  # The end of the sentence that links to the reply.
    r"(?P<words>\n\n?(  )?>.*(\n(  )?>.*)*)"  # The block quotation under it, which a list indents.
)


def digest_of_repeated(quotation: str) -> str:
    return digest_of(quotation.strip())


def repeats_in(comment: str) -> list[Repeat]:
    return list(map(_repeat, _REPEAT.finditer(comment)))


def without_repeats(comment: str, outdated: Container[Repeat]) -> str:
    return str(_REPEAT.sub(lambda found: f"{found['link']}." if _repeat(found) in outdated else found[0], comment))


def _repeat(found: re.Match[str]) -> Repeat:
    return Repeat(int(found["source"]), int(found["reply"]), digest_of_repeated(found["words"]))
