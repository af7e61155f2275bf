"""Stage 1: undo what terminals, JSON encoders and web pages do to characters."""

import re

# A colour code often loses its escape character, or shows it as a symbol.
_ANSI = re.compile(
    r"""
    (?: \x1b | ␛ | ← | \ufffd | \^\[ | \\x1b | \\033 | \\u001b | \#033 )  # The escape character, however it is shown.
    \[ [0-9;?]{0,20} [A-Za-z]
    """,
    re.VERBOSE,
)
_BARE_COLOUR = re.compile(r"\[(?:\d{1,3};){0,5}(?:0?[0-2]|[349]\d|\d{1,3}(?<=;\d))m")
_CONTROLS = bytes([*range(9), 11, 12, *range(14, 32), 127])
_INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
_LOOKALIKES = {"\xa0": " ", "\u3000": " ", "‘": "'", "’": "'", "“": '"', "”": '"', "：": ": "}
_PLAIN = dict.fromkeys(_INVISIBLE, "") | _LOOKALIKES
_ODD_CHARACTER = re.compile(f"[{''.join(_PLAIN)}\ud800-\udfff]")  # Or half of a surrogate pair.
_ESCAPED_TRACEBACK = re.compile(r"""call last\):?(?:\\r)?\\+n|\\n +File \\*["']""")
_ESCAPED_NEWLINE = re.compile(
    r"""
      (?:\\{1,2}r)? (?<!\\)\\n (?![a-z_]{1,40}(?:\\\\|\.py))   # Not in a Windows path, as in `\nn\\module.py`.
    | \\\\n (?=[ ]|[A-Z]\w*Error)                              # Escaped twice, before a traceback's next line.
    """,
    re.VERBOSE,
)
_ESCAPED_MARK = re.compile(r"""\\(?=["']|&quot;)""")
_ODD_DIGIT = re.compile(r"[^\D0-9]")
_WIDE_POINT = re.compile(r"．(?<=\d．)(?=\d)")
_END_OF_LITERAL = re.compile(r'(?:(?<!\\)"|&quot;)(?=[}\]]|, ?"|,?$)')


def clean_characters(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("^M\n", "\n")
    text = _ODD_CHARACTER.sub(lambda odd: _PLAIN.get(odd[0], "\ufffd"), text)
    text = _ANSI.sub("", text)
    text = _BARE_COLOUR.sub("", text)
    text = text.encode().translate(None, _CONTROLS).decode()
    if "):#012" in text:  # The line break of syslog.
        text = text.replace("#012", "\n")
    if "\\n" in text:
        text = "\n".join(map(_unescape, text.split("\n")))
    return text


def with_plain_digits(text: str) -> str:
    """For reading numbers. Python's `\\d` takes the digits of every script, while a version may hold only ASCII."""
    if text.isascii():
        return text
    return _ODD_DIGIT.sub(lambda digit: str(int(digit[0])), _WIDE_POINT.sub(".", text))


def _unescape(line: str) -> str:
    """Open a traceback that was printed as a string literal. Elsewhere `\\n` is more often part of a Windows path."""
    if "\\n" not in line or not _ESCAPED_TRACEBACK.search(line):
        return line
    line = _END_OF_LITERAL.sub("\n\n", line)
    line = _ESCAPED_NEWLINE.sub("\n", line)
    line = _ESCAPED_MARK.sub("", line)  # The backslash before a quotation mark.
    return line.replace("\\\\", "\\")
