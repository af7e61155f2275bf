"""A configuration together with the classifier that it calls for."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tracetriage.config.catalogue import builtin_catalogue, cached
from tracetriage.config.files import ConfigFiles, read_config
from tracetriage.config.options import Options
from tracetriage.config.repository import CONFIG_PATH, Config, ConfigFile, parse_config
from tracetriage.diagnose.classifier import Classifier


@dataclass(frozen=True)
class Rulebook:
    config: Config
    classifier: Classifier
    files: ConfigFiles = ()  # That it was made from.

    def with_options(self, **changes: Any) -> "Rulebook":
        options = self.config.options.model_copy(update=changes)
        return replace(self, config=replace(self.config, options=options))

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled patterns cannot be pickled, so another process makes the rulebook again from its files."""
        return _remade, (self.files, self.config.options)


def _remade(files: ConfigFiles, options: Options) -> Rulebook:
    return rulebook_for(files).with_options(**dict(options))


class _BuiltinClassifier(Classifier):
    def known_texts(self) -> list[tuple[str, str]]:
        """Reading every example takes half a second, so the result is kept."""
        return [(answer, text) for answer, text in cached("texts", super().known_texts)]


@cache
def builtin_classifier() -> Classifier:
    """The base of every repository's classifier."""
    return _BuiltinClassifier(builtin_catalogue())


@lru_cache(maxsize=64)
def rulebook_for(files: ConfigFiles) -> Rulebook:
    """Repositories with the same files, and all those with none, share one."""
    config = parse_config(files, builtin_catalogue())
    return Rulebook(config, Classifier(config.catalogue, builtin_classifier()), files)


def rulebook_from(data: bytes = b"", name: str = CONFIG_PATH) -> Rulebook:
    return rulebook_for((ConfigFile(name, data),) if data else ())


def rulebook_at(path: Path | None) -> Rulebook:
    return rulebook_for(read_config(path) if path else ())
