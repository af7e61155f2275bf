"""Read which version of the project's own software a reporter runs.

The text is first put in lower case and the project's names are replaced by one mark, so that the phrases which lead up
to a version suit any project.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from tracetriage.parse.characters import with_plain_digits
from tracetriage.text.patterns import captured
from tracetriage.text.phrases import phrase

_MARK = "<PROJECT>"  # In capitals, so that no name is found within it.
_MOST_MENTIONS = 200
_LONGEST_FIELD = 300
_LONGEST_VERSION = 150
_LONGEST_OWNER = 60  # Characters before a version, in which the name of its product may stand.
_CONTEXT_BEFORE, _CONTEXT_AFTER = 30, 20
_STEM = 4  # Letters that a project's package, or a misspelling, shares with its name.
_ALIASES = {"tensorflow": "tf", "scikit-learn": "sklearn", "stable-diffusion-webui": "a1111", "wandb": "w&b"}
_CLIPPED = re.compile(r"(?i)(?<=\wdet)ection$|(?<=\wseg)mentation$")  # As in `mmdet`.
_NAME_PARTS = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z]+[0-9]*(?![a-z])")
_PACKAGING = re.compile(r"(?i)^(?:py(?:thon|torch)?[-_]|py(?=[a-z]{4}))|[-_.](?:python|pytorch|py|ai|dev)$")

_RELEASE = (
    r"v?\d{1,4}(?:\.\d{1,8}){1,3}(?!\d|\.\d|:\d)(?:[.-]?(?:alpha|beta|rc|dev|post|a|b)(?:\.?\d{1,12}|\b)){0,3}"
    r"(?:\+\w{1,40}(?:\.(?:d\d{8}|(?:cu|rocm)\d{2,4}|git\w{0,40}|g[0-9a-f]{6,40}|dirty|precompiled)){0,3}"
    r"|-\d{1,6}-g[0-9a-f]{6,40})?"
    r"(?![a-z%]|\.x| ?[kmg]i?b\b)"
)
_COMMIT = r"(?=[a-f]{0,20}\d)(?=\d{0,20}[a-f])[0-9a-f]{7,40}\b"
_BUILD = r"b\d{4}\b|\d{4}(?= \([0-9a-f]{7,10}\))"  # As llama.cpp numbers them.
_DATE = r"(?:\d\d_\d\d_20\d\d|20\d\d[-_]\d\d[-_]\d\d|20\d\d[01]\d[0-3]\d)(?![\dt])"  # Of a build.
_PULL_REQUEST = r"(?:pr|pull request) ?#?\d{1,6}\b"
_LOOK_ALIKE = r"(?<=[\d.])\d|127\.0\.|0\.0\.0\.0|192\.168\.|0\.0\d\d"  # Addresses, and measurements.
_FORMS = "|".join([_RELEASE, _COMMIT, _BUILD, _DATE, _PULL_REQUEST])
_VERSION = re.compile(rf"(?!{_LOOK_ALIKE})(?:{_FORMS})", re.IGNORECASE)
_VERSION_AS_A_WORD = re.compile(rf"(?<![\w.+])(?:{_VERSION.pattern})", re.IGNORECASE)
_WITHIN_A_NAME = re.compile(rf"{_MARK}(?:(?<=[a-z0-9_]{_MARK})|(?<=[a-z]-{_MARK})|(?=[a-uw-z]|v[a-z]))")
_UP_TO_A_VERSION = re.compile(r"[a-z_-]{0,24}[ =:`*>-]{0,6}(?=v?\d{1,4}\.\d{1,4}\.\d)")
_DESCRIBED = re.compile(r"-g[0-9a-f]{6,40}$")


@lru_cache(maxsize=256)
def names_of(repo: str) -> tuple[str, ...]:
    """What reporters call the project of `owner/name`: `pytorch-lightning` is `lightning`, and `DeepLabCut` `dlc`."""
    name = repo.rpartition("/")[2]
    short_forms = [_PACKAGING.sub("", name), _CLIPPED.sub("", name)]
    last_word = re.split("[-_]", name)[-1]
    if not phrase("word-of-the-trade").is_in(last_word):
        short_forms.append(last_word)
    words = _NAME_PARTS.findall(name)
    if len(words) > 2:
        short_forms.append("".join(word[0] for word in words))

    def is_its_own(form: str) -> bool:
        """The last word of `sentence-transformers` is another project, but `torch` is PyTorch's own name."""
        return name.lower() == f"py{form}" or not _is_anothers(form, len(form))

    own_forms = [form for form in short_forms if len(form) > 1 and is_its_own(form)]
    names = [name, *own_forms, _ALIASES.get(name.lower(), "")]
    return tuple(dict.fromkeys(name.lower() for name in names if name))


def read_version(
    texts: Sequence[str], names: Sequence[str], replies: Sequence[str] = (), pattern: str | None = None
) -> str | None:
    """The project's version or commit, as the reporter wrote it.

    `replies` are their later comments. `pattern` is the repository's own for its versions, and is tried first.
    """
    texts = [_without_warnings(with_plain_digits(text)) for text in texts]
    by_pattern = next(_by_pattern(pattern, texts), None) if pattern else None
    if by_pattern:
        return by_pattern
    latest_first = [_marked(text, names) for text in reversed(texts) if phrase("any-version").is_in(text)]
    if not latest_first:
        return None
    stated = _stated_in(latest_first)
    best = next(stated, None) or next(_bare_in(replies), None)
    if not best:
        return None
    if best.count(".") == 1:  # An image's tag names only the series.
        # `stated` goes on from where it stopped, among the less believable versions.
        best = next((exact for exact in stated if exact.startswith(f"{best}.")), best)
    return _as_written(best, texts)


def _without_warnings(text: str) -> str:
    """A warning tells of a library's version, or of one in which something changes, and not of the one in use."""
    return phrase("rest-of-a-warning").sub("", text)


def _by_pattern(pattern: str, texts: Sequence[str]) -> Iterator[str]:
    """The latest post's first. A loose pattern takes any text, so each is one short line that no code span loses."""
    for text in reversed(texts):
        found = captured(pattern, phrase("placeholder").sub("", text)) or ""
        version = " ".join(found.replace("`", "").split())
        if 0 < len(version) <= _LONGEST_VERSION:
            yield version


def _stated_in(texts: Sequence[str]) -> Iterator[str]:
    """The versions that the texts give for the project, the most believable first."""
    for read in (_in_fields, _beside_the_name, _unnamed):
        for text in texts:
            yield from read(text)


def _bare_in(replies: Sequence[str]) -> Iterator[str]:
    """Someone who was asked for the version does not say of what, so in a reply a bare one will do."""
    for reply in reversed(replies):
        yield from _right_after("version-as-a-reply", with_plain_digits(reply))


def may_state_version(words: str, text: str, names: Sequence[str]) -> bool:
    """Whether a version stands in the text that may be the project's, though nothing says so for sure.

    `words` are the reporter's own. There, any long version counts that follows no other product's name.
    """
    words = _without_warnings(with_plain_digits(words))
    text = _without_warnings(with_plain_digits(text))
    if not phrase("any-version").is_in(text):
        return False
    words = phrase("placeholder").sub("", words)
    text = phrase("placeholder").sub("", text)
    hints = islice(phrase("hints-at-version").finditer(_marked(text, names)), _MOST_MENTIONS)
    if any(_ours_in(hint[0][-_LONGEST_FIELD:]) for hint in hints) or _has_a_namesake(text.lower(), names):
        return True
    mentions = islice(phrase("long-version").finditer(words), _MOST_MENTIONS)
    return any(_may_be_ours(words, mention.start() + 1, names) for mention in mentions)


def leaves_version_field_empty(text: str, names: Sequence[str]) -> bool:
    """Whether a form asks for the project's version, and the reporter wrote nothing there."""
    text = phrase("placeholder").sub("", _marked(text, names))
    for label in ("version-field", "version-heading"):
        for found in islice(phrase(label).finditer(text), _MOST_MENTIONS):
            rest = text[found.end() : found.end() + _LONGEST_FIELD]
            is_a_label = found[0].startswith("#") or rest.lstrip("* ").startswith((":", "："))
            if is_a_label and phrase("no-value").is_in(_value_of_field(found[0], rest)):
                return True
    return False


def _may_be_ours(words: str, position: int, names: Sequence[str]) -> bool:
    """Whether nothing is named before a version, or something that opens like the project, as `ta` for `talos`."""
    before = words[max(0, position - _LONGEST_OWNER) : position]
    owner = phrase("owner-of-version").search(before)
    if not owner:
        return True
    if phrase("names-nothing").is_in(owner["name"]):
        return True
    first_letters = tuple(name[:2] for name in names)
    opens_like_ours = owner["name"].lower().startswith(first_letters)
    return opens_like_ours and not _is_anothers(words, position)


def _has_a_namesake(text: str, names: Sequence[str]) -> bool:
    """Whether something that is named like the project has a version, as `farm-haystack` or `maixpy_v0.5.0`."""
    for stem in {name[:_STEM].lower() for name in names if len(name) >= _STEM}:
        for after_stem in text.split(stem, _MOST_MENTIONS)[1:]:
            rest_of_name = _UP_TO_A_VERSION.match(after_stem)
            if rest_of_name and not phrase("another-product").is_in(stem + rest_of_name[0]):
                return True
    return False


def _as_written(version: str, texts: Sequence[str]) -> str:
    """The version in the reporter's own capitals, since it was found in lower-cased text."""
    if any(version in text for text in texts):
        return version
    found = re.search(re.escape(version), "\n".join(texts), re.IGNORECASE)
    return found[0] if found else version


def _ours_in(text: str) -> list[str]:
    """The versions in a text that follow no other product's name."""
    return [one[0] for one in _VERSION_AS_A_WORD.finditer(text) if not _is_anothers(text, one.start())]


def _marked(text: str, names: Sequence[str]) -> str:
    """The text in lower case, with one mark in place of each of the project's names."""
    text = text.lower()
    for name in _spellings(tuple(names)):
        if name in text:
            text = text.replace(name, _MARK)
            template = name.replace("\\", r"\\")  # `sub` would read a backslash as an escape.
            text = _WITHIN_A_NAME.sub(template, text)  # Within a longer word it is not the project, so put it back.
    return text


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> list[str]:
    """Each name with every usual separator. The longest come first, since they may hold a shorter one."""
    parts = [re.findall(r"[^-_. ]+", name.lower()) for name in names]
    spellings = [gap.join(words) for words in parts for gap in ("-", "_", " ", ".", "")]
    return sorted(dict.fromkeys(filter(None, [*map(str.lower, names), *spellings])), key=len, reverse=True)


def _in_fields(text: str) -> Iterator[str]:
    """The versions in a form's field, or a table's column, that names the project."""
    if _MARK not in text:
        return
    yield from _in_values("version-field", text)
    for table in islice(phrase("version-table").finditer(text), _MOST_MENTIONS):
        headings, _rule, cells = (row.split("|") for row in table[0].split("\n"))
        for heading, cell in zip(headings, cells, strict=False):
            if _MARK in heading:
                yield from (version[0] for version in _VERSION_AS_A_WORD.finditer(cell))


def _beside_the_name(text: str) -> Iterator[str]:
    if _MARK in text:
        yield from _right_after("version-after-name", text)


def _unnamed(text: str) -> Iterator[str]:
    yield from _in_values("unnamed-version-field", text)
    yield from _right_after("unnamed-version", text)


def _right_after(lead: str, text: str) -> Iterator[str]:
    """The versions that this phrase leads up to. Each of its matches ends within the version."""
    for found in islice(phrase(lead).finditer(text), _MOST_MENTIONS):
        start, end = found.span()
        for version in _VERSION.finditer(text, start, end + _LONGEST_VERSION):
            if version.start() < end <= version.end() and _is_in_use(text, start, version.end()):
                yield version[0]


def _is_in_use(text: str, start: int, end: int) -> bool:
    """Not where the words around the version say that it worked, or that it is wanted."""
    with_lead = text[max(0, start - _CONTEXT_BEFORE) : end]
    after = text[end : end + _CONTEXT_AFTER]
    return not (phrase("not-the-version-in-use").is_in(with_lead) or phrase("rules-out-a-version").is_in(after))


def _in_values(label: str, text: str) -> Iterator[str]:
    """The versions in the value of each field that has this phrase for its label."""
    for found in islice(phrase(label).finditer(text), _MOST_MENTIONS):
        following = phrase("placeholder").sub("", text[found.end() : found.end() + _LONGEST_FIELD])
        versions = _ours_in(_value_of_field(found[0], following))
        # TensorFlow prints `git describe` before its version, and its tags there are years old.
        yield from sorted(versions, key=lambda version: bool(_DESCRIBED.search(version)))


def _value_of_field(label: str, following: str) -> str:
    """The rest of the label's line if the value stands there, and else the lines below, up to the next field."""
    rest_of_line, _, below = following.partition("\n")
    label_goes_on = label.startswith("#") or rest_of_line.rstrip("* ").endswith((":", "?"))
    if label_goes_on:  # Then letters are more of the label, and only a digit shows a value.
        has_a_value = any(character.isdigit() for character in rest_of_line)
    else:
        has_a_value = any(character.isalnum() for character in rest_of_line)
    if has_a_value:
        return rest_of_line
    below = below.lstrip("\n")
    next_field = phrase("next-field").search(below)
    return below[: next_field.start()] if next_field else below


def _is_anothers(text: str, position: int) -> bool:
    """Whether another product's name stands just before this position."""
    return phrase("another-product").is_in(text[max(0, position - _LONGEST_OWNER) : position])
