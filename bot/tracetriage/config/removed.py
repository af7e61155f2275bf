"""The table of names that libraries have removed: signatures/removed.yaml, and a repository's `removed` key."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, Self

import re2
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, model_validator

from tracetriage.config.signature import Id, Many, Strict, Text
from tracetriage.text.patterns import ALREADY_CHECKED, Pattern


def _written_as(form: str, expected: str) -> AfterValidator:
    def check(text: str, info: ValidationInfo) -> str:
        if info.context is not ALREADY_CHECKED and not re2.fullmatch(form, text):
            raise ValueError(f"`{text[:60]}` is not {expected}")
        return text

    return AfterValidator(check)


def _package(text: str) -> str:
    """`Python` is the language too. Any other name is shown as it was written."""
    return "python" if text.lower() == "python" else text


def _release(text: str) -> str:
    try:
        Version(text)
    except InvalidVersion:
        raise ValueError(f"`{text[:60]}` is not a version, such as 2.1.0") from None
    return text


Name = Annotated[
    str, _written_as(r"[\w.]{1,200}(\(\w{1,80}=\))?", "of the form `module.name`, `Class.name` or `function(name=)`")
]
Package = Annotated[str, _written_as(r"\w[\w.-]{0,79}", "a package's name, as pip knows it")]
Requirement = Annotated[str, _written_as(r"\w[\w.,<>=!~*+\[\]-]{0,99}", "a requirement, such as `numpy==1.26.4`")]
Release = Annotated[str, Field(max_length=40), AfterValidator(_release)]
Replacement = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Removal(Strict):
    """Names that one release of a library removed."""

    package: Annotated[Package, AfterValidator(_package)] = Field(
        description="The library as pip knows it, or `python`."
    )
    version: Release = Field(description="The first release without these names.")
    last: Release = Field(description="The last release that has them.")
    names: dict[Name, Replacement] = Field(
        min_length=1,
        max_length=200,
        description="Each `module.name`, `Class.name` or `function(name=)`, with its replacement or a sentence.",
    )
    install: Many[Requirement] = Field((), max_length=10, description="What brings them back, if not `package==last`.")
    python: Release | None = Field(None, description="The newest Python that the last release has wheels for.")
    users: Many[Package] = Field((), max_length=10, description="Packages whose old releases are known to use them.")
    context: Pattern | None = Field(None, description="Must be in the issue, where other libraries have such a class.")
    unless: Pattern | None = Field(None, description="Must not be in the issue.")
    source: Text | None = Field(None, description="What this was checked against.")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if Version(self.last) >= Version(self.version):
            raise ValueError(f"`last` ({self.last}) must be older than `version` ({self.version})")
        return self

    @property
    def is_pythons_own(self) -> bool:
        return self.package == "python"

    @property
    def requirements(self) -> tuple[str, ...]:
        """What to install to get the names back."""
        return self.install or (() if self.is_pythons_own else (f"{self.package}=={self.last}",))

    def advice_on(self, name: str) -> str:
        replacement = self.names[name]
        return replacement if replacement.endswith(".") else f"Use `{replacement}` instead."


class RemovedNames(Strict):
    """signatures/removed.yaml, which explains its keys."""

    version: Literal[1] = 1
    signatures: tuple[Id, ...] = ()
    aliases: dict[str, str] = {}
    packages: tuple[Package, ...] = ()
    pip_names: dict[str, Package] = {}
    unmaintained: tuple[str, ...] = ()
    removed: tuple[Removal, ...] = ()

    def for_repository(self, removed: Iterable[Removal], reworded: Collection[str]) -> Self:
        """With a repository's own rows, and without the signatures for which it has chosen what to say."""
        signatures = tuple(name for name in self.signatures if name not in reworded)
        return self.model_copy(update={"removed": (*self.removed, *removed), "signatures": signatures})
