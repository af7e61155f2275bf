"""A configuration together with the classifier that it calls for.

Internal.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from tracetriage.config.catalogue import builtin_catalogue, cached
from tracetriage.config.files import ConfigFiles, read_config
from tracetriage.config.repository import CONFIG_PATH, Config, ConfigFile, parse_config
from tracetriage.diagnose.classifier import Classifier


@dataclass(frozen=True)
class Rulebook:
    config: Config
    classifier: Classifier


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
    return Rulebook(config, Classifier(config.catalogue, builtin_classifier()))


def rulebook_from(data: bytes = b"", name: str = CONFIG_PATH) -> Rulebook:
    return rulebook_for((ConfigFile(name, data),) if data else ())


def rulebook_at(path: Path | None) -> Rulebook:
    return rulebook_for(read_config(path) if path else ())
