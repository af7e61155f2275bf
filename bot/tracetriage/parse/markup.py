"""Stage 2: take off Markdown, HTML and the fields of error reports, and note which lines were fenced.

A conforming Markdown parser would hide what reporters meant: fences are glued to text, left open or made of one tick.
"""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from tracetriage.parse import grammar
from tracetriage.parse.values import Line

_Replacement = str | Callable[[re.Match[str]], str]


class _Rewrite(NamedTuple):
    pattern: re.Pattern[str]
    replacement: _Replacement


def _rewrite(pattern: str, replacement: _Replacement = "") -> _Rewrite:
    return _Rewrite(re.compile(pattern, re.MULTILINE), replacement)


def _rewritten(text: str, rewrites: Sequence[_Rewrite]) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text


def _shielded(code: re.Match[str]) -> str:
    """Hide the marks of HTML from the later rewrites, where the page shows them as they are."""
    if _PAGE_SOURCE.search(code[0]):
        return code[0]
    return code[0].replace("<", _LESS_THAN).replace("&", _AMPERSAND)


def _unshielded(text: str) -> str:
    return text.replace(_LESS_THAN, "<").replace(_AMPERSAND, "&")


def _with_tags_shielded(error: re.Match[str]) -> str:
    return _TAG_AS_A_WORD.sub(_LESS_THAN, error[0])


def _dedented(code: re.Match[str]) -> str:
    """An indented code block without its indent. Its error messages are shielded from the HTML rewrites."""
    lines = code["lines"].replace("\n    ", "\n")
    return code["blank"] + _MESSAGE.sub(_shielded, lines)


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]).replace("\xa0", " ")


_FENCE = "\0"  # Stands for a fence of any kind. Stage 1 leaves none in the text.
_LESS_THAN, _AMPERSAND = "\1", "\2"  # Nor does it leave these.
_LANGUAGE = r"(?:[\w+-]{1,12} *$)?"
_NOTEBOOK = r"(?:https://localhost|https://[\w.-]{1,200}colab|vscode-|file:)"
_TAGS = r"details|summary|code|b|i|em|strong|p|div|span|font|blockquote|img|a|h\d|li|ul"
_PRE = re.compile(r"</?pre(?: [^<>\n]{0,100})?>")
_MESSAGE = re.compile(r"(?:Error|Exception): .*")
_TAG_AS_A_WORD = re.compile(r"""<(?<=[ '"]<)(?=!--|(?!br)/?\w{1,20}>(?: \w|['",]))""")
# Code shows tags and entities as they are. But in a log that was copied from a page's source, they are markup.
_PAGE_SOURCE = re.compile(
    r"""
    File\ &(?:quot|\#34|\#x22); | in\ &lt;module&gt;  # A frame, escaped
    | <br\ ?/?>(?:\s|&nbsp;){0,9}(?:File\ |Traceback)  # Or on a line of its own
    | <(?:span|font)\ (?:style|color|class)=  # A terminal's colours
    | </summary><p> | </p></details>  # An issue template's own, behind a fence that was left open
    """,
    re.VERBOSE,
)

# Each pattern opens with plain text, which `re` finds far sooner than anything else. So `\n` stands for `^`.
_IN_MESSAGES = (_rewrite(r"\n {0,40}[\w.]{0,100}(?:Error|Exception): .*", _with_tags_shielded),)
_IN_ANY_TEXT = (
    _rewrite(r"\n {0,3}(?:>(?!>>? )(?: |(?=\S)|$))+", "\n"),  # A quotation
    _rewrite(rf"\[([^\[\]\n]{{1,300}})\]\({_NOTEBOOK}[^()\n]{{0,500}}\)", r"\1"),  # A frame's path as a link
    _rewrite(rf"````*{_LANGUAGE}", _FENCE),
    _rewrite(rf"\n *~~~+ *(?=[a-z]*$){_LANGUAGE}", f"\n{_FENCE}"),
)
_LINE_BREAKS = (_rewrite(r"&#(?:0{0,2}10|x0a);", "\n"),)
_HTML = (
    _rewrite(r"<br ?/?>|</p>", "\n"),
    *_LINE_BREAKS,
    _rewrite(rf"</?(?:{_TAGS})(?: [^<>\n]{{0,500}})?/?>"),
    _rewrite(r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{2,4}|#x[0-7][0-9a-f]);", _character),
)
_OUTSIDE_FENCES = (
    _rewrite(r"(?P<blank>\n[^\S\n]*)(?P<lines>\n    (?=[^\S\n]*\S).*(?:\n(?:    .*|[^\S\n]*+$))*)", _dedented),
    _rewrite(r"\n *[-*] \[ ?\] .*"),  # An unticked box
    _rewrite(r"`[^`\n]*`", _shielded),
    *_HTML,
    _rewrite(r"!\[[^\[\]\n]{0,200}\]\([^()\n]{0,500}\)"),  # A picture
    _rewrite(r"~~(?<!~~~)[^~\s^][^~\n]{0,1000}~~(?!~)"),  # Struck out
    _rewrite(r"\\(?<=[\w ]\\)([_*<>\[\]])(?![\w.-]{0,40}\\[A-Za-z])", r"\1"),
    # An error in italics. The ticks keep the place where the quotation ends.
    _rewrite(r"_(?<![\w.]_)([A-Z][A-Za-z]{0,60}Error ?:.{1,400}?[^_\s])_(?![\w'\"])", r"`\1`"),
    _rewrite(r"\*\*"),
)


def strip_markup(text: str) -> list[Line]:
    # Many patterns open with a line break, and indented code with two. So two go before the text, and come off again.
    shown = _without_comments(_rewritten(f"\n{text}", _IN_MESSAGES))
    blocks = _blocks(_rewritten(f"\n{shown}", _IN_ANY_TEXT))
    lines: list[Line] = []
    for number, (block, is_code) in enumerate(blocks):
        if number:
            lines.append(Line("", block=number))
        lines += [Line(text, verbatim=is_code, block=number) for text in _unshielded(block).split("\n")]
    return lines[2:]


def _blocks(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch as the page shows it, and whether it is set as code."""
    for block, is_fenced in zip(text.split(_FENCE), cycle((False, True))):
        if is_fenced:
            yield _rewritten(block, _HTML if _PAGE_SOURCE.search(block) else _LINE_BREAKS), True
            continue
        for piece, is_preformatted in zip(_PRE.split(block), cycle((False, True))):
            yield _rewritten(piece, _HTML if is_preformatted else _OUTSIDE_FENCES), is_preformatted


def _without_comments(text: str) -> str:
    """Drop what GitHub does not show: a template's instructions and its example errors."""
    shown, *rest = text.split("<!--")
    kept = [shown]
    for piece in rest:
        hidden, closed, after = piece.partition("-->")
        holds_a_traceback = hidden.count('File "') >= 2  # People do paste theirs inside the template's comment.
        kept.append(after if closed and not holds_a_traceback else piece)
    return "".join(kept)


# Some tools report an exception as named fields. These are rewritten in the way that Python prints it.


def _as_key_error(dialog: re.Match[str]) -> str:
    """ComfyUI shows a message without its class, and only a `KeyError`'s is one quoted name."""
    return f"\nKeyError: {dialog['key']}\n"


def _as_printed(fields: re.Match[str]) -> str:
    line = f"{fields['type']}: {fields['message']}"
    if grammar.RAISED.match(line) and not grammar.find_exception(line):  # Its name alone does not show it to be one.
        line = f"Exception has occurred: {fields['type']}\n{fields['message']}"
    ending = "\n\n" if fields["message"] else ""  # A blank line keeps what follows out of the message.
    return f"\n{line}{ending}"


_JSON_CLASS = r'"(?:ename|errorType)": ?"(?P<type>[\w.]{1,100})"'
_JSON_MESSAGE = r'"(?:evalue|errorMessage)": ?"(?P<message>(?:[^"\\\n]|\\.){0,2000})"'
_KEY = r"(?P<key>'[\w./-]{1,200}') {0,9}$"
_FIELDS = (
    _rewrite(rf"!!! Exception during processing ?!!! {_KEY}", _as_key_error),
    _rewrite(rf"Error occurred when executing .{{1,100}}\n{{1,3}}{_KEY}", _as_key_error),
    _rewrite(rf"^(?:[A-Z]{{1,6}}[a-z\d]{{1,20}}){{2,8}} ?\n{{1,2}}{_KEY}(?!\n\S{{0,200}}')", _as_key_error),
    _rewrite(rf"{_JSON_CLASS},\s{{0,20}}{_JSON_MESSAGE}", _as_printed),  # A notebook's file, and AWS Lambda
    _rewrite(rf"{_JSON_MESSAGE},\s{{0,20}}{_JSON_CLASS}", _as_printed),
    _rewrite(  # ComfyUI and Django
        r"Exception Type:[*\s]{0,5}(?P<type>[\w.]{1,100}).{0,200}\n"
        r"\W{0,8}Exception (?:Message|Value):[*\s]{0,5}(?P<message>.{0,2000})",
        _as_printed,
    ),
    _rewrite(  # The head of Django's debug page
        r"^ {0,9}(?P<type>[A-Z]\w{2,60}) at ?/\S{0,200}\n(?P<message>.{0,2000})(?=\n {0,80}Request Method:)",
        _as_printed,
    ),
    _rewrite(r"<class '(?P<type>[\w.]{1,100}(?:Error|Exception))'>: (?P<message>)", _as_printed),
)


def join_fields(text: str) -> str:
    return _rewritten(text, _FIELDS)
