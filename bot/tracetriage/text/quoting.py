"""Repeat a reporter's text in public without giving it any power, and without their secrets."""

import re
from itertools import takewhile

from tracetriage.text.masking import mask
from tracetriage.text.phrases import phrase

LONGEST_QUOTE = 300
_LEAD_IN = 80
_LONGEST_WORD = 40
_MARGIN = 4_000  # Masking looks this far past the excerpt, so that no secret is cut in two and missed.

_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_BACKTICKS = re.compile("`+")
_FENCE_RUN = re.compile(r"`{3,}")


def error_line(text: str, around: int = 0) -> str:
    """The evidence at `around`, without the addresses and settings that trail it. For records, not for comments."""
    before = text[:around]
    rest = text[around : around + _MARGIN]
    kept = _plain_sentences(rest)
    was_cut_in_mid_sentence = kept != rest and kept[-1:] not in ".!?"
    shown = excerpt(before + kept + (" …" if was_cut_in_mid_sentence else ""), around)
    return phrase("web-address").sub("…", shown).replace("… …", "…")


def _plain_sentences(text: str) -> str:
    """The first sentence and those after it, up to a command line or a sentence of settings."""
    command = phrase("command-line").search(text)
    if command and command.start():
        text = text[: command.start()]
    first, *later = _SENTENCE_END.split(text)
    plain = takewhile(lambda sentence: not phrase("settings").is_in(mask(sentence)), later)
    return " ".join([first, *plain])


def excerpt(text: str, around: int = 0) -> str:
    """One masked line of bounded length that includes the position `around`."""
    start = max(0, around - _MARGIN)
    line = " ".join(mask(text[start : around + _MARGIN]).split())
    position = len(mask(text[start:around])) if around > start else 0
    if start or position > LONGEST_QUOTE - _LEAD_IN:
        from_lead_in = line[max(0, position - _LEAD_IN) :]
        line = "… " + from_lead_in.split(" ", 1)[-1]  # Without the word that was cut.
    return line if len(line) <= LONGEST_QUOTE else _shortened(line)


def _shortened(line: str) -> str:
    kept = line[:LONGEST_QUOTE]
    word_end = kept.rfind(" ", LONGEST_QUOTE - _LONGEST_WORD)
    if word_end > 0:
        kept = kept[:word_end]
    return f"{kept} …"


def fenced(text: str) -> str:
    """A code block that the text cannot close. A longer fence is not safe: GitHub counts only 255 backticks."""
    return f"```\n{_FENCE_RUN.sub('``', text)}\n```"


def as_code(line: str) -> str:
    """In a code span that it cannot close, where it can neither mention, link nor format anything."""
    return f"`` {_BACKTICKS.sub('`', line)} ``" if "`" in line else f"`{line}`"


def as_blockquote(markdown: str) -> str:
    """This also closes any code block that the text leaves open."""
    return "\n".join(f"> {line}".rstrip() for line in markdown.split("\n"))


def can_open_fence_after(markdown: str) -> bool:
    """Whether a fence in a new paragraph would open a code block, rather than close one or be read as HTML."""
    if not any(opening in markdown for opening in ("```", "~~~", "<")):  # A blank line ends every other block.
        return True
    from markdown_it import MarkdownIt  # It is slow to import.

    last = MarkdownIt("commonmark").disable("inline").parse(f"{markdown}\n\n```\nprobe\n```")[-1]
    return last.type == "fence" and last.content == "probe\n"
