"""The knowledge that ships with tracetriage: signatures/ and model/.

Checking it takes seconds, so the result is kept as JSON in the user's cache folder.
"""

import hashlib
import json
import math
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Any, Literal, TypeVar

from platformdirs import user_cache_path
from pydantic import Field

from tracetriage import DATA
from tracetriage.config.libraries import Library, LibraryFile
from tracetriage.config.removed import RemovedNames
from tracetriage.config.signature import Family, Id, Signature, Strict
from tracetriage.config.yaml_files import Document
from tracetriage.text.patterns import ALREADY_CHECKED, Pattern

_Document = TypeVar("_Document", bound=Strict)
_PACKAGE = Path(__file__).parents[1]

Share = Annotated[float, Field(ge=0, le=1)]


class Thresholds(Strict):
    version: Literal[1] = 1
    similarity: Share  # To the nearest text of the failure that is named.
    margin: Share  # Over the nearest text of any other answer, "none" included.


class Precedent(Strict):
    """Which errors tell enough to be called the same; signatures/precedent.yaml explains the lists."""

    version: Literal[1]
    vague: tuple[Pattern, ...]
    generic: tuple[Pattern, ...]
    naming: tuple[Pattern, ...]
    libraries: tuple[Pattern, ...]
    relayed: tuple[Pattern, ...] = ()
    bare: tuple[Pattern, ...] = ()


class Logistic(Strict):
    """A logistic regression over named cues."""

    threshold: Share
    bias: float
    weights: dict[Id, float]

    def chance(self, cues: Mapping[str, float]) -> float:
        return 1 / (1 + math.exp(-self.bias - sum(self.weights[name] * value for name, value in cues.items())))


class Weights(Strict):
    version: Literal[1]
    answer: Logistic
    same_error: Logistic
    related: Share


@cache
def fitted_weights() -> Weights:
    return _load(Weights, DATA / "model/weights.yaml")


class _Common(Strict):
    version: Literal[1]
    families: dict[Id, Family]
    aftermath: tuple[Pattern, ...]
    first_ids: tuple[Id, ...]


class _Texts(Strict):
    version: Literal[1]
    texts: dict[Id, tuple[str, ...]]


@dataclass(frozen=True)
class Catalogue:
    signatures: Mapping[str, Signature]
    families: Mapping[str, Family]
    aftermath: tuple[str, ...]
    texts: tuple[tuple[str, str], ...]  # For TF-IDF: (a signature's id or "none", an error).
    thresholds: Thresholds
    precedent: Precedent
    # Switched off by a repository. They are still matched, or a symptom's signature would win in their place.
    silenced: Mapping[str, Signature] = field(default_factory=dict, kw_only=True)
    removed: RemovedNames = field(default_factory=RemovedNames, kw_only=True)
    first_ids: tuple[str, ...] = field(default=(), kw_only=True)  # signatures/common.yaml says what they are for.
    libraries: Mapping[str, Library] = field(default_factory=dict, kw_only=True)  # By import name.

    @cached_property
    def distributions(self) -> dict[str, str]:
        """By import name, what pip calls each package that we know. A traceback can make us name no other."""
        listed = {name.replace("-", "_"): name for name in self.removed.packages}
        of_libraries = {name: library.distribution or name for name, library in self.libraries.items()}
        return of_libraries | listed | self.removed.pip_names


class _Files(Strict):
    common: _Common
    signatures: tuple[Signature, ...]
    texts: tuple[_Texts, ...]
    thresholds: Thresholds
    precedent: Precedent
    removed: RemovedNames
    libraries: LibraryFile


@cache
def builtin_catalogue() -> Catalogue:
    files = _Files.model_validate(cached("catalogue", _read_files), context=ALREADY_CHECKED)
    return Catalogue(
        signatures={signature.id: signature for signature in files.signatures},
        families=files.common.families,
        aftermath=files.common.aftermath,
        texts=tuple((answer, text) for file in files.texts for answer, texts in file.texts.items() for text in texts),
        thresholds=files.thresholds,
        precedent=files.precedent,
        removed=files.removed,
        first_ids=files.common.first_ids,
        libraries=files.libraries.libraries,
    )


def cached(name: str, make: Callable[[], Any]) -> Any:
    """What `make` gives, which must be JSON's values and depend on nothing but our own code and data.

    An installation has one file for each name. It opens with a digest of those sources and of the rest of the file,
    so a stale or damaged one is made again.
    """
    folder = Path(os.environ.get("TRACETRIAGE_CACHE_DIR") or user_cache_path("tracetriage", appauthor=False))
    path = folder / f"{name}-{_digest(bytes(_PACKAGE))[:12].decode()}.json"
    with suppress(OSError):
        digest, _, content = path.read_bytes().partition(b"\n")
        if digest == _digest(_sources(), content):
            return json.loads(content)
    value = make()
    content = json.dumps(value, separators=(",", ":")).encode()
    with suppress(OSError):
        _replace(path, _digest(_sources(), content) + b"\n" + content)
    return value


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = NamedTemporaryFile(dir=path.parent, delete=False)  # noqa: SIM115 (Windows renames only a closed file.)
    try:
        with draft:
            draft.write(content)
        Path(draft.name).replace(path)
    finally:
        Path(draft.name).unlink(missing_ok=True)


@cache
def _sources() -> bytes:
    """A digest of all our code and knowledge."""
    knowledge = [*(DATA / "signatures").rglob("*.yaml"), *(DATA / "model").rglob("*.yaml")]
    paths = sorted([*_PACKAGE.rglob("*.py"), *knowledge], key=str)
    return _digest(*(bytes(path) + path.read_bytes() for path in paths))


def _digest(*parts: bytes) -> bytes:
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()


def _read_files() -> dict[str, Any]:
    signatures = sorted(DATA.glob("signatures/*/*.yaml"))
    files = _Files(
        common=_load(_Common, DATA / "signatures/common.yaml"),
        signatures=tuple(_load(Signature, path, family=path.parent.name) for path in signatures),
        texts=tuple(_load(_Texts, path) for path in sorted(DATA.glob("model/texts/*.yaml"))),
        thresholds=_load(Thresholds, DATA / "model/thresholds.yaml"),
        precedent=_load(Precedent, DATA / "signatures/precedent.yaml"),
        removed=_load(RemovedNames, DATA / "signatures/removed.yaml"),
        libraries=_load(LibraryFile, DATA / "signatures/libraries.yaml"),
    )
    return files.model_dump(mode="json", exclude_unset=True)


def _load(form: type[_Document], path: Path, **implied: str) -> _Document:
    document = Document.parse(path.read_text("utf-8"), str(path.relative_to(DATA)))
    return document.validate(form, implied | document.value)
