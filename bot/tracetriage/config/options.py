"""The keys of a repository's `.github/tracetriage.yml`, and their JSON Schema."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from tracetriage.config import templates
from tracetriage.config.catalogue import Catalogue, Share
from tracetriage.config.libraries import Libraries
from tracetriage.config.removed import Removal
from tracetriage.config.signature import Condition, Id, LabelTemplate, Many, Signature, Strict, Text, When
from tracetriage.parse.contents import Item
from tracetriage.parse.version import names_of
from tracetriage.text.patterns import Pattern
from tracetriage.text.wording import did_you_mean

LONGEST_LABEL = 50
ANY_LABEL = "*"

LabelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_LABEL)]


def as_switch(value: object) -> object:
    """Give "on" or "off" for each of YAML's ways to write a switch, and any other value as it is."""
    word = value.lower() if isinstance(value, str) else value
    if word in ("false", "no"):
        return "off"
    return "on" if word in ("true", "yes") else word


class Skip(Strict):
    """Issues that the bot leaves alone."""

    authors: Many[Text] = Field((), description="Logins.")
    labels: Many[Text] = Field((), description="An issue with any of these labels.")


class Project(Strict):
    """The repository's own software."""

    names: Many[Text] = Field((), description="What reporters call it. By default, forms of the repository's name.")
    version_pattern: Pattern | None = Field(None, description="Finds its version: the first group, or the whole match.")

    def names_in(self, repo: str) -> tuple[str, ...]:
        return tuple(self.names) or names_of(repo)


class LabelRule(Condition, When):
    """Holds when the issue shows every key that it sets."""

    signature: Many[Id] = Field((), description="The failure that the bot names.")
    family: Many[Id] = Field((), description="That failure's family.")

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_dump(exclude_defaults=True):
            raise ValueError("a rule needs at least one key")
        return self

    @cached_property
    def condition(self) -> Condition | None:
        keys = self.model_dump(include=set(Condition.model_fields), exclude_none=True)
        return Condition(**keys) if keys else None

    @property
    def patterns(self) -> Iterator[str]:
        in_condition = dict(self.condition).values() if self.condition else ()
        return filter(None, (*in_condition, self.gpu))


def _as_labels(value: object) -> object:
    switch = as_switch(str(value))
    if switch == "on":
        return [ANY_LABEL]
    return [] if switch == "off" else value


class Labels(Strict):
    """The repository's own labels."""

    learn: Annotated[Many[LabelName], BeforeValidator(_as_labels, json_schema_input_type=bool | Many[LabelName])] = (
        Field((), description="Learn labels from those that people gave: `true`, or the labels to learn.")
    )
    rules: dict[LabelName, Annotated[Many[LabelRule], Field(min_length=1, max_length=50)]] = Field(
        {}, max_length=500, description="By label: rules, any of which is enough."
    )


def _off_as_none(value: object) -> object:
    return None if value is False or as_switch(value) == "off" else value


def _on_as_defaults(value: object) -> object:
    return {} if value is True or as_switch(value) == "on" else _off_as_none(value)


def _label_name(name: str | None) -> str | None:
    if name and (len(name) > LONGEST_LABEL or "," in name or "\n" in name):
        raise ValueError(f"a label's name is one line of up to {LONGEST_LABEL} characters, with no comma")
    if as_switch(name) == "on":
        raise ValueError("write the label's name, or `false` for none")
    return name


class Hints(Strict):
    """Markdown that follows an item of the request, such as the command that prints the version."""

    model_config = ConfigDict(extra="allow")  # For the repository's own items. `Ask` checks their names.
    __pydantic_extra__: dict[str, Text] = Field(init=False)

    error: Text | None = None
    traceback: Text | None = None
    version: Text | None = None
    reproduction: Text | None = None


class OwnItem(Strict):
    """Something else that the repository needs in every crash or bug report."""

    text: Text = Field(description="Markdown for its place in the request.")
    pattern: Pattern = Field(description="If the author's posts match this, it is there.")


class Ask(Strict):
    """Ask a crash or bug report for what it lacks."""

    items: Many[Item] = Field(("error", "traceback", "version"), alias="for", description="What to ask for.")
    label: Annotated[
        Text | None,
        BeforeValidator(_off_as_none, json_schema_input_type=Text | Literal[False]),
        AfterValidator(_label_name),
    ] = Field("needs info", description="The label that stands while the request does, or `false` for none.")
    hints: Hints = Hints()
    own: dict[Id, OwnItem] = Field({}, max_length=10, description="By name: more things to ask for.")

    @field_validator("own")
    @classmethod
    def _not_built_in(cls, own: dict[str, OwnItem]) -> dict[str, OwnItem]:
        for name in (*get_args(Item), "text"):  # A marker holds the last for `ask_for_text`.
            if name in own:
                raise ValueError(f"`{name}` is a built-in item; give yours another name")
        return own

    @model_validator(mode="after")
    def _hints_have_items(self) -> Self:
        known = [*get_args(Item), *self.own]
        for name in self.hints.model_extra or {}:
            if name not in known:
                raise ValueError(f"`hints` names `{name}`, which is no item{did_you_mean(name, known)}")
        return self

    @field_validator("items")
    @classmethod
    def _not_empty(cls, items: tuple[Item, ...]) -> tuple[Item, ...]:
        if not items:
            raise ValueError("name something to ask for, or write `ask: false`")
        return items


class ThresholdChanges(Strict):
    """How sure TF-IDF must be. Higher is stricter."""

    similarity: Share | None = Field(None, description="To the nearest text of the failure that is named.")
    margin: Share | None = Field(None, description="Over the nearest text of any other answer.")


class SignatureFile(Strict):
    """A file in `.github/tracetriage/`."""

    version: Literal[1] = Field(1, description="The format's version.")
    signatures: dict[str, Any] = Field({}, description="By id: `off`, the keys to override, or a new signature.")


class Options(SignatureFile):
    """How tracetriage behaves in this repository."""

    mode: Annotated[Literal["comment", "label", "shadow", "off"], BeforeValidator(as_switch)] = Field(
        "comment", description="Comment and label, only label, only record what would be done, or do nothing."
    )
    note: Text | None = Field(None, description="Markdown to end every comment with.")
    template: Annotated[Text, AfterValidator(templates.comment_template)] = Field(
        templates.COMMENT, description="The comment, from $title, $evidence, $cause, $fixes, $earlier, $note and $id."
    )
    label: LabelTemplate = Field("error: $id", description="The label's name, from $id and $family.")
    create_labels: bool = Field(True, description="With `false`, only labels that exist are used.")
    project: Project = Project()
    labels: Labels = Labels()
    skip: Skip = Skip()
    tfidf: Annotated[Literal["comment", "label", "off"], BeforeValidator(as_switch)] = Field(
        "label", description="What a verdict of TF-IDF alone may do."
    )
    thresholds: ThresholdChanges = ThresholdChanges()
    cite: bool = Field(True, description="Point to earlier issues with the same error.")
    related: bool = Field(False, description="On a post that is no crash, point to earlier issues worded like it.")
    attachments: bool = Field(True, description="Read attached logs and screenshots when the text shows no error.")
    ask: Annotated[
        Ask | None, BeforeValidator(_on_as_defaults, json_schema_input_type=Ask | bool | Literal["on", "off"] | None)
    ] = Field(None, description="Ask a crash or bug report for what it lacks. `true` takes the defaults.")
    ask_for_text: bool = Field(False, description="Ask for the text when a crash report holds only a screenshot.")
    removed: Many[Removal] = Field((), max_length=200, description="More names that libraries have removed.")
    history: bool = Field(True, description="Say which release has a name that the reporter's lacks, from git history.")
    libraries: Libraries = Field({}, max_length=200, description="By import name: more libraries to read history of.")

    @field_validator("ask")
    @classmethod
    def _label_is_not_skipped(cls, ask: Ask | None, known: ValidationInfo) -> Ask | None:
        skipped = {label.casefold() for label in known.data.get("skip", Skip()).labels}
        if ask and ask.label and ask.label.casefold() in skipped:
            raise ValueError(f"`skip.labels` names `{ask.label}`, so a reply to the request would never be answered")
        return ask


# A JSON Schema for editors, made from the models that validate the files.


class _AsPeopleWriteIt(GenerateJsonSchema):
    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        many = super().tuple_schema(schema)
        return {"anyOf": [many["items"], many]}

    def literal_schema(self, schema: Any) -> JsonSchemaValue:
        # An editor that knows YAML 1.1 reads a bare `off` as false.
        return {"enum": [*schema["expected"], False]} if "off" in schema["expected"] else super().literal_schema(schema)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(builtin: Catalogue) -> dict[str, Any]:
    forms = [(Options, "validation"), (Signature, "validation")]
    definitions = models_json_schema(forms, schema_generator=_AsPeopleWriteIt)[1]["$defs"]  # type: ignore[arg-type]
    options = definitions.pop("Options")
    del definitions["Signature"]["required"]  # An override gives only what it changes.
    definitions["Entry"] = {"anyOf": [{"enum": ["off", "on", False, True]}, {"$ref": "#/$defs/Signature"}]}
    entry = {"$ref": "#/$defs/Entry"}
    options["properties"]["signatures"] |= {
        "type": ["object", "null"],
        "properties": {name: entry | {"description": one.title} for name, one in builtin.signatures.items()},
        "additionalProperties": entry,
    }
    return {"$schema": _AsPeopleWriteIt.schema_dialect, **options, "title": "tracetriage.yml", "$defs": definitions}
