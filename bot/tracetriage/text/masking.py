"""Hide the secrets in a text, before it is stored or shown. The forms are in signatures/phrases-secrets.yaml."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tracetriage.text.phrases import phrase

_LETTERS_OF_A_SYLLABLE = 2.6  # On average. Generated text has fewer.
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


def _masked(text: str, spans: Iterable[_Span]) -> str:
    """The text with a mask in place of each span. Spans that overlap get one mask."""
    kept = []
    position = 0
    for start, end in spans:
        if start >= position:
            kept.append(text[position:start])
        position = max(position, end)
    return _MASK.join([*kept, text[position:]])


def _named_secrets(text: str) -> Iterator[_Span]:
    """The spans of values such as those of `password=`, `'api_key': ` and `--token `."""
    end = 0
    for found in phrase("name-of-a-secret").finditer(text):
        quoted = _QUOTED_VALUE.match(text, found.end())
        following = quoted or _BARE_VALUE.match(text, found.end())
        if not following or found.end() < end:
            continue
        setting = _NamedValue(
            name=found["name"],
            joint=found["joint"].strip(),
            value=following["value"] if quoted else _NEXT_SETTING.split(following["value"], maxsplit=1)[0],
            is_quoted=bool(quoted),
            follows_query_sign=text.endswith(("?", "&"), 0, found.start()),
        )
        if setting.is_secret:
            end = following.start("value") + len(setting.value)
            yield following.start("value"), end


@dataclass(frozen=True)
class _NamedValue:
    """A name that may be a secret's, and the value after it.

    The less the name says, and the more loosely the value follows it, the more the value must look like a secret.
    """

    name: str
    joint: str  # Such as `=`, `:` or ` is`. Empty for a plain space.
    value: str
    is_quoted: bool
    follows_query_sign: bool

    @property
    def is_secret(self) -> bool:
        if self._is_no_value or phrase("name-of-a-model-token").is_in(self.name):
            return False
        if phrase("name-of-a-password").is_in(self.name) and self.name.lower() != "pass":
            return self._is_a_password
        if len(self.value) < _SHORTEST_CREDENTIAL:
            return False
        return self._is_a_named_credential or self._looks_generated

    @property
    def _is_assigned(self) -> bool:
        is_an_option = self.name.startswith("-")
        is_an_entry = self.is_quoted and self.joint.endswith(":")
        return "=" in self.joint or "%" in self.joint or is_an_option or is_an_entry

    @property
    def _is_no_value(self) -> bool:
        """It is the next word of a sentence, the next option, or a placeholder."""
        is_just_the_next_word = not (self._is_assigned or self.joint or any(map(str.isdigit, self.value)))
        if not self.value or is_just_the_next_word or self.value.startswith(("--", "=")):
            return True
        return phrase("stands-for-a-secret").is_in(self.value)

    @property
    def _is_a_password(self) -> bool:
        if self.name.lower().endswith("pwd") and self.value.startswith("/"):
            return False  # The shell's working folder.
        is_given = self.joint.endswith((":", "：", ">")) and not phrase("said-of-a-secret").is_in(self.value)
        if self._is_assigned or is_given:
            return True
        return len(self.value) >= _SHORTEST_CREDENTIAL and not _WORD.fullmatch(self.value)

    @property
    def _is_a_named_credential(self) -> bool:
        is_in_a_query = self._is_assigned and self.follows_query_sign
        has_a_credentials_name = self.name.lower() == "pass" or phrase("name-of-a-credential").is_in(self.name)
        if not is_in_a_query and not has_a_credentials_name:
            return False
        if self._is_assigned or _LETTERS_AND_DIGITS.fullmatch(self.value):
            return True
        is_prose = self.name.lower() in _ALSO_ORDINARY_WORDS and (_WORD.fullmatch(self.value) or self.value.isdigit())
        if is_prose or phrase("said-of-a-secret").is_in(self.value):
            return False
        return self.joint.endswith(":")

    @property
    def _looks_generated(self) -> bool:
        return bool(_HEXADECIMAL.fullmatch(self.value.rstrip("."))) or any(map(_has_no_words, _RUN.findall(self.value)))


def _has_no_words(run: str) -> bool:
    """Names are made of words, while generated text changes between digits and cases every few characters."""
    return len(run) < _LETTERS_OF_A_SYLLABLE * len(_SYLLABLE.findall(run))


def _is_random(run: str) -> bool:
    """Whether a run of characters looks like a generated secret."""
    is_in_one_case = run in (run.lower(), run.upper())  # As commits and checksums are.
    if is_in_one_case or "_" in run:
        return False
    return "+" in run or _has_no_words(run)  # Base64 has plus signs, while names and paths do not.
