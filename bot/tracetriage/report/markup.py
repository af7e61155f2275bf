"""Stage 2: take off Markdown, HTML and the fields of error reports, and note which lines were fenced.

A conforming Markdown parser would hide what reporters meant: fences are glued to text, left open or made of one tick.
"""

import html
import re
from collections.abc import Iterator

from tracetriage.report import grammar
from tracetriage.report.types import Line

_FENCE = re.compile(r"(?:```+|^ *~~~+ *(?=[a-z]*$))(?:[\w+-]{1,12} *$)?|</?pre(?: [^<>]{0,100})?>")
_QUOTE = re.compile(r" {0,3}(?:>(?!>>? )(?: |(?=\S)|$))+")
_LINE_BREAK = re.compile(r"<br ?/?>|</p>|&#0{0,2}10;|&#x0a;")
_TAG = re.compile(
    r"</?(?:details|summary|code|b|i|em|strong|p|div|span|font|blockquote|img|a|h\d|li|ul)(?: [^<>]{0,500})?/?>"
)
_IMAGE = re.compile(r"!\[[^\[\]]{0,200}\]\([^()]{0,500}\)")
_COLAB_LINK = re.compile(
    r"\[([^\[\]]{1,300})\]\((?:https://localhost|https://[\w.-]{1,200}colab|vscode-|file:)[^()]{0,500}\)"
)
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{2,4}|#x[0-7][0-9a-f]);")
_ESCAPE = re.compile(r"(?<=[\w ])\\([_*<>\[\]])(?![\w.-]{0,40}\\[A-Za-z])")
_ITALIC_ERROR = re.compile(r"(?<![\w.])_([A-Z][A-Za-z]{0,60}Error ?:.{1,400}?[^_\s])_(?![\w'\"])")
_STRUCK_OUT = re.compile(r"(?<!~)~~[^~\s^][^~]{0,1000}~~(?!~)")
_UNTICKED_BOX = re.compile(r" *[-*] \[ ?\] ")


def strip_markup(text: str) -> Iterator[Line]:
    fenced = indented = False
    previous = ""
    for line in _without_comments(text).split("\n"):
        if not line:
            previous = line
            yield Line("", fenced)
            continue
        if ">" in line and (quote := _QUOTE.match(line)):
            line = line[quote.end() :]
        if (indented or line[:1] == " ") and line.strip():
            indented = not fenced and line.startswith("    ") and (indented or not previous.strip())
        previous = line = line[4:] if indented else line
        if "](" in line:
            line = _COLAB_LINK.sub(r"\1", line)
        if not ("```" in line or "~" in line or "<" in line or "&" in line or "[" in line):
            yield Line(line if fenced else _plain(line), fenced)  # As below, but sooner.
            continue
        pieces = _FENCE.split(line) if "```" in line or "~~~" in line or "pre" in line else [line]
        for index, piece in enumerate(pieces):
            if index:
                fenced = not fenced
                yield Line("")
            if fenced or not _UNTICKED_BOX.match(piece):
                yield from [Line(part if fenced else _plain(part), fenced) for part in _without_html(piece)]


def _without_comments(text: str) -> str:
    """Drop what GitHub does not show: a template's instructions and its example errors."""
    shown, *rest = text.split("<!--")
    kept = [shown]
    for piece in rest:
        hidden, closed, after = piece.partition("-->")
        # People do paste their traceback inside the template's comment.
        kept.append(after if closed and hidden.count('File "') < 2 else piece)
    return "".join(kept)


def _without_html(line: str) -> list[str]:
    if not ("<" in line or "&" in line):
        return [line]
    parts = [_TAG.sub("", part) for part in _LINE_BREAK.split(line)]
    return [_ENTITY.sub(_character, part) for part in parts] if "&" in line else parts


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]).replace("\xa0", " ")


def _plain(line: str) -> str:
    if "![" in line:
        line = _IMAGE.sub("", line)
    if "~~" in line:
        line = _STRUCK_OUT.sub("", line)
    if "\\" in line:
        line = _ESCAPE.sub(r"\1", line)
    if "_" in line and "Error" in line:
        line = _ITALIC_ERROR.sub(r"`\1`", line)  # The ticks keep the place where the quotation ends.
    return line.replace("**", "") if "*" in line else line


# Some tools report an exception as named fields. These are rewritten in the way that Python prints it.

_JSON_CLASS = r'"(?:ename|errorType)": ?"(?P<type>[\w.]{1,100})"'
_JSON_MESSAGE = r'"(?:evalue|errorMessage)": ?"(?P<message>(?:[^"\\\n]|\\.){0,2000})"'

# Each form comes with words that it cannot do without, which are far cheaper to look for.
_FIELD_FORMS = [
    (words, re.compile(pattern))
    for words, pattern in (
        ('"ename"', rf"{_JSON_CLASS},\s{{0,20}}{_JSON_MESSAGE}"),  # A notebook's file
        ('"errorType"', rf"{_JSON_CLASS},\s{{0,20}}{_JSON_MESSAGE}"),  # AWS Lambda, in either order
        ('"errorType"', rf"{_JSON_MESSAGE},\s{{0,20}}{_JSON_CLASS}"),
        (  # ComfyUI and Django
            "Exception Type:",
            r"Exception Type:[*\s]{0,5}(?P<type>[\w.]{1,100}).{0,200}\n"
            r"\W{0,8}Exception (?:Message|Value):[*\s]{0,5}(?P<message>.{0,2000})",
        ),
        (  # The head of Django's debug page
            "Request Method:",
            r"(?m)^ {0,9}(?P<type>[A-Z]\w{2,60}) at ?/\S{0,200}\n(?P<message>.{0,2000})(?=\n {0,80}Request Method:)",
        ),
        ("<class '", r"<class '(?P<type>[\w.]{1,100}(?:Error|Exception))'>: (?P<message>)"),
    )
]


def join_fields(text: str) -> str:
    for words, form in _FIELD_FORMS:
        if words in text:
            text = form.sub(_as_printed, text)
    return text


def _as_printed(fields: re.Match[str]) -> str:
    line = f"{fields['type']}: {fields['message']}"
    if grammar.RAISED.match(line) and not grammar.find_exception(line):  # Its name alone does not show it to be one.
        line = f"Exception has occurred: {fields['type']}\n{fields['message']}"
    return f"\n{line}" + ("\n\n" if fields["message"] else "")
