"""The signature format, the same for built-in and repository signatures."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from tracetriage.config.templates import label_template
from tracetriage.parse.environment import Accelerator, Installation, System
from tracetriage.parse.grammar import EXCEPTION_CLASS
from tracetriage.text.patterns import ALREADY_CHECKED, Pattern, is_class, literal, occurs

LONGEST_ADVICE = 20_000
_LONGEST_RANGE = 200  # A number is converted only when it is compared, and an endless one would raise then.

_Item = TypeVar("_Item")
_ID = r"^[a-z0-9][a-z0-9-]{0,39}$"
_CLASS_IN_FRONT = re.compile(rf"\s*{EXCEPTION_CLASS}: +(?=\S)")
# They have next to nothing in common, so a pattern that finds them all finds almost any error.
_UNRELATED_CLASSES = ("KeyError", "OSError", "queue.UnexpectedError")
_UNRELATED_TEXTS = ("list index out of range", "Permission denied: 'a/b.txt' (code 13)", "unexpected EOF while parsing")


def _as_list(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _version_range(text: str) -> str:
    if len(text) > _LONGEST_RANGE:
        raise ValueError(f"a range of versions passes the limit of {_LONGEST_RANGE} characters")
    SpecifierSet(text)
    return text


def _release(text: str) -> str:
    Version(text)
    return text


def _well_formed_id(text: str) -> str:
    if not re.fullmatch(_ID, text):
        raise ValueError(f"`{text[:60]}` is not an id: use up to 40 lower-case letters, digits and hyphens")
    return text


Many = Annotated[tuple[_Item, ...], BeforeValidator(_as_list)]  # One item needs no brackets.
Id = Annotated[str, AfterValidator(_well_formed_id), Field(json_schema_extra={"pattern": _ID})]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]
LabelTemplate = Annotated[Text, AfterValidator(label_template)]
VersionRange = Annotated[str, AfterValidator(_version_range)]
Presumption = Literal["python", "pytorch", "training", "shell", "own-machine", "x86", "download"]
Example = Annotated[str, StringConstraints(min_length=1, max_length=20_000)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_empty_keys(cls, keys: Any) -> Any:
        """A key with nothing after it, or with all its lines commented out, is as good as absent."""
        if not isinstance(keys, dict) or None not in keys.values():
            return keys
        known = {field.alias or name for name, field in cls.model_fields.items()}
        return {key: value for key, value in keys.items() if value is not None or key not in known}


class Condition(Strict):
    """Holds when every key that it sets holds."""

    contains: Text | None = Field(None, description="Plain text, in place of `message`.")
    message: Pattern | None = Field(None, description="An exception's message, or a line of output, title or prose.")
    type: Pattern | None = Field(None, description="That exception's class, whole.")
    frame: Pattern | None = Field(None, description="That exception's frames, as `path in function: source line`.")
    output: Pattern | None = Field(None, description="Any line of program output.")
    warning: Pattern | None = Field(None, description="Any warning.")
    context: Pattern | None = Field(None, description="The whole issue. It only supports other keys.")
    title: Pattern | None = Field(None, description="The issue's title.")

    @model_validator(mode="before")
    @classmethod
    def _expand_contains(cls, keys: Any) -> Any:
        """Turn the plain text of `contains` into the patterns `message` and `type`."""
        if not isinstance(keys, dict) or keys.get("contains") is None:
            return keys
        keys = dict(keys)
        contains = keys.pop("contains")
        if "message" in keys or not isinstance(contains, str | int):
            raise ValueError("`contains` takes one text, quoted if it holds `: `, and stands in place of `message`")
        text = str(contains)
        # People paste the error's whole line, but its class is no part of the message.
        front = _CLASS_IN_FRONT.match(text)
        if front:
            keys.setdefault("type", front[0].strip(": \t\n").rpartition(".")[2])
            text = text[front.end() :]
        return {**keys, "message": literal(text)}

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.size:
            raise ValueError("a condition needs at least one key")
        return self

    @property
    def size(self) -> int:
        return sum(pattern is not None for pattern in vars(self).values())


def _as_evidence(condition: Condition, info: ValidationInfo) -> Condition:
    """Refuse a condition under `match` that would prove nothing: `context` alone, or one that fits any error."""
    if info.context is ALREADY_CHECKED:
        return condition
    if condition.context and condition.size == 1:
        raise ValueError("under `match`, `context` only supports another key")
    if all(_finds_anything(key, pattern) for key, pattern in condition if pattern):
        raise ValueError("this matches everything; look for a stray `|`, `?` or `*`")
    return condition


def _finds_anything(key: str, pattern: str) -> bool:
    if key == "type":
        return all(is_class(pattern, name) for name in _UNRELATED_CLASSES)
    return all(occurs(pattern, text) for text in _UNRELATED_TEXTS)


class When(Strict):
    """A fix is left out when the report contradicts this, and leads when the report shows it.

    A platform or a version may be unknown. The other keys must be found.
    """

    os: Many[System] = ()
    accelerator: Many[Accelerator] = ()
    container: bool | None = None
    versions: dict[str, VersionRange] = {}
    context: Pattern | None = Field(None, description="The whole issue.")
    message: Pattern | None = Field(None, description="The failing error, as `Class: message`.")
    frame: Pattern | None = Field(None, description="The failing error's frames.")
    compute: VersionRange | None = Field(None, description="An NVIDIA GPU's compute capability, such as `>=12.0`.")
    gpu: Pattern | None = Field(None, description="The GPU's name.")
    installation: Many[Installation] = ()

    @property
    def patterns(self) -> Iterator[str]:
        return filter(None, (self.context, self.message, self.frame, self.gpu))


class Fix(Strict):
    text: Text = Field(description="What to do, in Markdown.")
    presumes: Many[Presumption] = Field((), description="The fix is given only where all of these hold.")
    when: When = Field(default_factory=When)  # A plain default would be deep-copied for every fix, which is slow.
    tried: Pattern | None = Field(None, description="If the reporter's own words match this, the fix is left out.")
    risk: Text | None = Field(None, description="What it destroys, or what can go wrong. It then comes last.")
    unless: Many[When] = Field((), max_length=10, description="The fix is left out when the report shows any of these.")
    sure: bool = Field(False, description="Where `when` is found, this is the cure, and `reply: label` comments too.")
    cause: Text | None = Field(None, description="Replaces the signature's cause when this fix leads.")
    values: dict[Pattern, Text] = Field(
        {}, max_length=200, description="Patterns for the failing error, each with the text's `$value`."
    )

    @model_validator(mode="after")
    def _is_narrow_if_sure(self) -> Self:
        if self.sure and self.when == When() and not self.values:
            raise ValueError("a `sure` fix needs a `when` that says where it is sure")
        return self

    @property
    def patterns(self) -> Iterator[str]:
        yield from filter(None, (self.tried, *self.values))
        yield from (pattern for when in (self.when, *self.unless) for pattern in when.patterns)


def _as_fix(value: object) -> object:
    # YAML reads `- Run this: pip install x` as one key with a value. No real key has a space in it.
    if isinstance(value, dict) and len(value) == 1 and " " in str(next(iter(value))):
        raise ValueError("quote a text that holds `: `")
    return {"text": value} if isinstance(value, str) else value


class Examples(Strict):
    """Issue bodies that must, and must not, get this verdict."""

    match: Many[Example] = Field((), max_length=50)
    no_match: Many[Example] = Field((), max_length=50)


class Signature(Strict):
    is_own: ClassVar[bool] = False

    version: Literal[1] = 1
    id: Id
    family: Id = Field(description="Gives the label its colour, and $family its value.")
    title: Text = Field(description="The comment's first line.")
    reply: Literal["comment", "label"] = Field("comment", description="`label` comments only with a `sure` fix.")
    label: LabelTemplate | None = Field(None, description="A label name for this failure alone.")
    tfidf: bool = Field(True, description="`false` keeps TF-IDF from naming this failure.")
    contains: Many[Text] = Field((), description="Plain texts, any of which is enough. Short for `match`.")
    match: Many[Annotated[Condition, AfterValidator(_as_evidence)]] = Field(
        (), max_length=100, description="Conditions, any of which is enough. With none, TF-IDF goes by the examples."
    )
    unless: Many[Condition] = Field((), max_length=50, description="Conditions that rule a match out.")
    overrides: Many[Id] = Field((), max_length=50, description="Symptoms that this cause explains.")
    cause: Text | None = Field(None, description="Why it happens, in Markdown.")
    fixes: Many[Annotated[Fix, BeforeValidator(_as_fix, json_schema_input_type=str | Fix)]] = Field(
        (), max_length=20, description="The likeliest first."
    )
    sources: Many[Text] = Field((), description="What the advice was checked against.")
    examples: Examples = Examples()
    fixed_in: Annotated[str, AfterValidator(_release)] | None = Field(
        None, description="The project's first release without this failure."
    )
    fallback: bool = Field(False, description="`true` loses to every other signature.")
    ruled_out: Many[Pattern | When] = Field(
        (), max_length=20, description="Patterns for the reporter's own words, or facts. With any, the bot only labels."
    )

    @model_validator(mode="before")
    @classmethod
    def _expand_contains(cls, keys: Any) -> Any:
        """Turn each text under `contains` into a condition under `match`."""
        if not isinstance(keys, dict) or not keys.get("contains"):
            return keys
        conditions = _as_list(keys.get("match") or [])
        conditions += [{"contains": text} for text in _as_list(keys["contains"])]
        return keys | {"contains": (), "match": conditions}

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if not (self.match or (self.examples.match and self.tfidf)):
            raise ValueError("a signature needs `contains` or `match`, or else `examples` for TF-IDF to go by")
        return self

    @model_validator(mode="after")
    def _fits_a_comment(self) -> Self:
        if sum(len(fix.text) + len(fix.risk or "") for fix in self.fixes) > LONGEST_ADVICE:
            raise ValueError(f"the fixes pass the limit of {LONGEST_ADVICE:,} characters in all")
        return self

    @property
    def patterns(self) -> Iterator[str]:
        yield from (pattern for condition in self.match + self.unless for _, pattern in condition if pattern)
        yield from (pattern for fix in self.fixes for pattern in fix.patterns)
        for evidence in self.ruled_out:
            yield from evidence.patterns if isinstance(evidence, When) else [evidence]


class OwnSignature(Signature):
    """One that a repository added. On equal evidence it wins over a built-in one."""

    is_own: ClassVar[bool] = True


class Family(Strict):
    colour: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{6}$")]
