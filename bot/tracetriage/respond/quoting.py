"""Repeat a reporter's text in public without giving it any power, and without their secrets."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from tracetriage.phrases import phrase

LONGEST_QUOTE = 300
_LEAD_IN = 80
_MARGIN = 4_000  # Masking looks this far past the excerpt, so that no secret is cut in two and missed.

_MASK = "***"
_SECRETS_IN_CONTEXT = ("secret-in-an-address", "secret-in-a-command", "secret-in-a-header", "passphrase")
_PERSONAL_DETAILS = ("home-folder", "e-mail-address")
_SHORTEST_CREDENTIAL = 6
_QUOTED_VALUE = re.compile(r"""[bu]?\\?(["'`])(?P<value>(?:(?!\\?\1).){1,400})""")
_BARE_VALUE = re.compile(r"(?P<value>\S{1,400})")
_NEXT_SETTING = re.compile(r"""[&;,][A-Za-z][\w.-]{0,40}=(?!=|$)|%26|</|["'`)\]},;]{1,9}\.?$""")
_WORD = re.compile(r"[^\W\d_]{1,15}(?:[_-][^\W\d_]{1,15}){0,5}[.:!?]?")
_ALSO_ORDINARY_WORDS = ("token", "pass", "auth", "authorization", "credential", "credentials")
_LETTERS_AND_DIGITS = re.compile(r"(?=[\d_-]*[A-Za-z])(?=\D*\d)[\w-]{8,}\.?")
_LONG_RUN = re.compile(r"_Z\w+|[A-Za-z0-9]{24,}")  # `_Z` opens a C++ symbol.
_AWS_SECRET = re.compile(r"(?<![\w/+.-])[A-Za-z0-9/+]{40}(?![\w/+=-])")  # Its slashes break it into short runs.
_RUN = re.compile(r"[A-Za-z0-9]{8,}")
_SYLLABLE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
_HEXADECIMAL = re.compile(r"[0-9a-fA-F-]{16,}")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_BACKTICKS = re.compile("`+")
_FENCE_RUN = re.compile(r"`{3,}")

_Span = tuple[int, int]


def mask(text: str) -> str:
    """The text without secrets, e-mail addresses and the names of home folders."""
    return _mask(text, (*_SECRETS_IN_CONTEXT, *_PERSONAL_DETAILS))


def holds_a_secret(text: str) -> bool:
    return _mask(text, _SECRETS_IN_CONTEXT) != text


def _mask(text: str, known_by_context: Iterable[str]) -> str:
    text = phrase("secret").sub(_MASK, text)
    for name in known_by_context:
        text = _masked(text, [found.span(1) for found in phrase(name).finditer(text)])
    text = _masked(text, _named_secrets(text))
    for form in (_AWS_SECRET, _LONG_RUN):
        text = form.sub(lambda run: _MASK if _is_random(run[0]) else run[0], text)
    return text


def error_line(text: str, around: int = 0) -> str:
    """The evidence at `around`, without the addresses and settings that trail it. For records, and not for comments."""
    before, rest = text[:around], text[around : around + _MARGIN]
    command = phrase("command-line").search(rest)
    statement, *later = _SENTENCE_END.split(rest[: command.start() or None] if command else rest)
    plain = takewhile(lambda sentence: not phrase("settings").is_in(mask(sentence)), later)
    kept = " ".join([statement, *plain])
    shown = excerpt(before + kept + (" …" if kept != rest and kept[-1:] not in ".!?" else ""), around)
    return phrase("web-address").sub("…", shown).replace("… …", "…")


def excerpt(text: str, around: int = 0) -> str:
    """One masked line of bounded length that includes the position `around`."""
    start = max(0, around - _MARGIN)
    line = " ".join(mask(text[start : around + _MARGIN]).split())
    position = len(mask(text[start:around])) if around > start else 0
    if start or position > LONGEST_QUOTE - _LEAD_IN:
        line = "… " + line[max(0, position - _LEAD_IN) :].split(" ", 1)[-1]
    if len(line) <= LONGEST_QUOTE:
        return line
    kept = line[:LONGEST_QUOTE]
    word_end = kept.rfind(" ", LONGEST_QUOTE - 40)
    return f"{kept[:word_end] if word_end > 0 else kept} …"


def fenced(text: str) -> str:
    """A code block that the text cannot close. A longer fence is not safe: GitHub counts only 255 backticks."""
    return f"```\n{_FENCE_RUN.sub('``', text)}\n```"


def as_code(line: str) -> str:
    """In a code span that it cannot close, where it can neither mention, link nor format anything."""
    return f"`` {_BACKTICKS.sub('`', line)} ``" if "`" in line else f"`{line}`"


def as_blockquote(markdown: str) -> str:
    """This also closes any code block that the text leaves open."""
    return "\n".join(f"> {line}".rstrip() for line in markdown.split("\n"))


def _masked(text: str, spans: Iterable[_Span]) -> str:
    kept, position = [], 0
    for start, end in spans:
        if start >= position:
            kept.append(text[position:start])
        position = max(position, end)
    return _MASK.join([*kept, text[position:]])


def _named_secrets(text: str) -> Iterator[_Span]:
    """Values such as those of `password=`, `'api_key': ` and `--token `."""
    end = 0
    for found in phrase("name-of-a-secret").finditer(text):
        quoted = _QUOTED_VALUE.match(text, found.end())
        if found.end() < end or not (after := quoted or _BARE_VALUE.match(text, found.end())):
            continue
        value = after["value"] if quoted else _NEXT_SETTING.split(after["value"], maxsplit=1)[0]
        name, joint = found["name"], found["joint"].strip()
        is_assigned = "=" in joint or "%" in joint or name.startswith("-") or bool(quoted and joint.endswith(":"))
        in_query = is_assigned and text.endswith(("?", "&"), 0, found.start())
        if value and _is_secret(name, value, joint, is_assigned, in_query):
            end = after.start("value") + len(value)
            yield after.start("value"), end


def _is_secret(name: str, value: str, joint: str, is_assigned: bool, in_query: bool) -> bool:
    """The less a name says, and the more loosely the value follows it, the more the value must look like a secret."""
    if not (is_assigned or joint or any(map(str.isdigit, value))) or value.startswith(("--", "=")):
        return False
    if phrase("stands-for-a-secret").is_in(value) or phrase("name-of-a-model-token").is_in(name):
        return False
    if phrase("name-of-a-password").is_in(name) and name.lower() != "pass":
        if name.lower().endswith("pwd") and value.startswith("/"):
            return False  # The shell's working folder.
        if is_assigned or (joint.endswith((":", "：", ">")) and not phrase("said-of-a-secret").is_in(value)):
            return True
        return len(value) >= _SHORTEST_CREDENTIAL and not _WORD.fullmatch(value)
    if len(value) < _SHORTEST_CREDENTIAL:
        return False
    if in_query or name.lower() == "pass" or phrase("name-of-a-credential").is_in(name):
        if is_assigned or _LETTERS_AND_DIGITS.fullmatch(value):
            return True
        is_prose = name.lower() in _ALSO_ORDINARY_WORDS and (_WORD.fullmatch(value) or value.isdigit())
        if joint.endswith(":") and not (is_prose or phrase("said-of-a-secret").is_in(value)):
            return True
    return bool(_HEXADECIMAL.fullmatch(value.rstrip("."))) or any(map(_has_no_words, _RUN.findall(value)))


def _has_no_words(run: str) -> bool:
    """Names are made of words, while generated text changes between digits and cases every few characters."""
    return len(run) < 2.6 * len(_SYLLABLE.findall(run))


def _is_random(run: str) -> bool:
    """Commits and checksums are in one case. No name or path has a plus sign, as Base64 does."""
    is_mixed = "_" not in run and run not in (run.lower(), run.upper())
    return is_mixed and ("+" in run or _has_no_words(run))
