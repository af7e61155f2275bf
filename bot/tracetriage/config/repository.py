"""A repository's configuration: its files, laid over the built-in catalogue."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from string import Template
from typing import Any, NamedTuple

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.libraries import overlaid
from tracetriage.config.options import LONGEST_LABEL, Options, SignatureFile, as_switch
from tracetriage.config.problems import MOST_PROBLEMS, ConfigError, Problem, refusal
from tracetriage.config.signature import OwnSignature, Signature
from tracetriage.config.yaml_files import Document
from tracetriage.text.encoding import decode
from tracetriage.text.patterns import instructions
from tracetriage.text.wording import did_you_mean

CONFIG_PATH = ".github/tracetriage.yml"
CONFIG_FOLDER = ".github/tracetriage"
SUFFIXES = (".yml", ".yaml")
MOST_FILES = 100
MOST_CONFIG_BYTES = 2_000_000
MOST_SIGNATURES = 500
MOST_INSTRUCTIONS = 300_000


class ConfigFile(NamedTuple):
    name: str
    data: bytes
    is_main: bool = True  # The others hold only signatures.


@dataclass(frozen=True, eq=False)
class Config:
    options: Options
    catalogue: Catalogue  # With the repository's changes made.
    written: Mapping[str, Document]  # Where each signature that the repository mentions stands.

    def label_for(self, signature: Signature) -> str:
        """Cut to GitHub's limit, so that a release with a longer id does not break a repository's template."""
        return _uncut_label(signature, self.options)[:LONGEST_LABEL].rstrip()

    @cached_property
    def label_names(self) -> frozenset[str]:
        """Every failure's label, case-folded as GitHub compares them. One switched off may have left its own."""
        return frozenset(self.label_for(signature).casefold() for signature in self._every_signature)

    @cached_property
    def telltale_label_names(self) -> frozenset[str]:
        """The labels that only we give, since their names come from a placeholder. Anyone may give `bug`."""
        names = set()
        for signature in self._every_signature:
            if Template(signature.label or self.options.label).get_identifiers():
                names.add(self.label_for(signature).casefold())
        return frozenset(names)

    @cached_property
    def names_releases(self) -> bool:
        return any(signature.fixed_in for signature in self.catalogue.signatures.values())

    @property
    def _every_signature(self) -> list[Signature]:
        return [*self.catalogue.signatures.values(), *self.catalogue.silenced.values()]


def _uncut_label(signature: Signature, options: Options) -> str:
    return Template(signature.label or options.label).substitute(id=signature.id, family=signature.family)


def parse_config(files: Sequence[ConfigFile], builtin: Catalogue) -> Config:
    """Raises one ConfigError with all the mistakes that can be told apart."""
    check_size(files)
    builder = _ConfigBuilder(builtin)
    for file in files:
        with builder.noting_problems():
            builder.add_file(file)
    return builder.finish()


def check_size(files: Sequence[ConfigFile]) -> None:
    """Refuse too many files or bytes, and also a second main file (`.yml` beside `.yaml`)."""
    mains = [file.name for file in files if file.is_main]
    if len(mains) > 1:
        raise refusal(mains[1], f"there is also {mains[0]}; keep one of the two")
    if len(files) > MOST_FILES or sum(len(file.data) for file in files) > MOST_CONFIG_BYTES:
        raise refusal(
            files[-1].name, f"more than the limit of {MOST_FILES} files or {MOST_CONFIG_BYTES:,} bytes in all"
        )


def _has_conditions(keys: dict[str, Any]) -> bool:
    return "match" in keys or "contains" in keys


def _inherited(builtin: Signature, keys: dict[str, Any]) -> dict[str, Any]:
    """The keys of a built-in signature, less what a repository's own keys overrule."""
    inherited = dict(builtin)
    if _has_conditions(keys):
        del inherited["match"], inherited["examples"]
    overruled: dict[str, Any] = {}  # In each fix.
    if keys.get("reply") == "label":
        overruled["sure"] = False
    if "cause" in keys:
        overruled["cause"] = None
    inherited["fixes"] = [fix.model_copy(update=overruled) for fix in builtin.fixes]
    return inherited


def _chooses_its_answer(keys: object) -> bool:
    return isinstance(keys, dict) and bool(keys.get("cause") or keys.get("fixes") or keys.get("reply") == "label")


class _ConfigBuilder:
    def __init__(self, builtin: Catalogue) -> None:
        self._builtin = builtin
        self._options = Options()
        self._main = Document(CONFIG_PATH, {}, None)
        self._written: dict[str, Document] = {}
        self._problems: list[Problem] = []

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        try:
            yield
        except ConfigError as error:
            self._problems += error.problems
        if len(self._problems) >= MOST_PROBLEMS:
            raise ConfigError(*self._problems)

    def add_file(self, file: ConfigFile) -> None:
        document = Document.parse(decode(file.data), file.name)
        keys = document.value if isinstance(document.value, dict) else {}
        if keys.keys() & {"id", "match", "contains", "examples"}:  # One signature, in the form of the built-in ones.
            self._add_entry(str(keys.get("id") or PurePath(file.name).stem), document)
            return
        if isinstance(keys.get("signatures"), dict):
            for key in keys["signatures"]:
                self._add_entry(str(key), document.part("signatures").part(key))
        if file.is_main:
            self._options = document.validate(Options)
            self._main = document
            return
        for key in keys:
            if key in Options.model_fields and key not in SignatureFile.model_fields:
                raise ConfigError(document.problem(f"`{key}` belongs in {CONFIG_PATH}", key, at_key=True))
        document.validate(SignatureFile)

    def finish(self) -> Config:
        changed, silenced = self._signatures()
        merged = {**self._builtin.signatures, **changed}
        signatures = {name: one for name, one in merged.items() if name not in silenced}
        thresholds = self._builtin.thresholds.model_copy(update=self._options.thresholds.model_dump(exclude_none=True))
        if self._options.tfidf == "off":
            signatures = {name: one.model_copy(update={"tfidf": False}) for name, one in signatures.items()}
        reworded = [name for name, entry in self._written.items() if _chooses_its_answer(entry.value)]
        removed = self._builtin.removed.for_repository(self._options.removed, reworded)
        catalogue = replace(
            self._builtin,
            signatures=signatures,
            silenced=silenced,
            thresholds=thresholds,
            removed=removed,
            libraries=overlaid(self._builtin.libraries, self._options.libraries),
        )
        config = Config(self._options, catalogue, self._written)
        found = [*self._unknown_symptoms(changed), *self._long_label(config), *self._bad_rules()]
        problems = [*self._problems, *found]
        if problems:
            raise ConfigError(*problems)
        return config

    def _add_entry(self, name: str, entry: Document) -> None:
        first = self._written.get(name)
        if first:
            raise ConfigError(entry.problem(f"`{name}` is given in {first.name} too", at_key=True))
        self._written[name] = entry
        if len(self._written) > MOST_SIGNATURES:
            self._written.clear()  # Nothing else is worth reading.
            raise ConfigError(entry.problem(f"more than the limit of {MOST_SIGNATURES} signatures", at_key=True))

    def _signatures(self) -> tuple[dict[str, Signature], dict[str, Signature]]:
        """The signatures that the repository adds or changes, and those that it switches off."""
        changed = {}
        silenced = {}
        size = 0
        for name, entry in self._written.items():
            with self.noting_problems():
                if as_switch(entry.value) == "off":
                    silenced[name] = self._builtin_named(name, entry)
                    continue
                changed[name] = self._signature(name, entry)
                size += sum(map(instructions, changed[name].patterns))
            if size > MOST_INSTRUCTIONS:
                message = f"the patterns up to here pass the limit of {MOST_INSTRUCTIONS:,} RE2 instructions in all"
                raise ConfigError(entry.problem(message, at_key=True))
        return changed, silenced

    def _signature(self, name: str, entry: Document) -> Signature:
        """The repository's own signature, or a built-in one with the repository's keys laid over it."""
        keys = {} if as_switch(entry.value) in ("on", None) else entry.value
        if not isinstance(keys, dict):
            raise ConfigError(entry.problem(f"`{name}`: expected `off`, or keys such as `contains:` and `fixes:`"))
        if str(keys.get("id", name)) != name:
            raise ConfigError(entry.problem(f"this signature's id is `{name}`, the key that it stands under", "id"))
        if self._is_own(name, keys):
            return entry.validate(OwnSignature, {"id": name, "family": "project", "title": name, **keys})
        return entry.validate(Signature, _inherited(self._builtin_named(name, entry), keys) | keys)

    def _is_own(self, name: str, keys: dict[str, Any]) -> bool:
        """Whether these keys make a new signature, rather than change a built-in one.

        With conditions they do, unless the id was built in from the first release. So a later release cannot take
        over a repository's id. Unknown keys count as a new signature, so that the misspelt key is what is reported.
        """
        if _has_conditions(keys):
            return name not in self._builtin.first_ids
        has_unknown_keys = bool(keys.keys() - Signature.model_fields.keys())
        return name not in self._builtin.signatures and ("examples" in keys or has_unknown_keys)

    def _builtin_named(self, name: str, entry: Document) -> Signature:
        if name not in self._builtin.signatures:
            hint = did_you_mean(name, self._builtin.signatures) or "; a new one needs `contains`, `match` or `examples`"
            raise ConfigError(entry.problem(f"there is no built-in signature `{name}`{hint}", at_key=True))
        return self._builtin.signatures[name]

    def _unknown_symptoms(self, changed: Mapping[str, Signature]) -> Iterator[Problem]:
        known = {*self._builtin.signatures, *self._written}
        for name, signature in changed.items():
            for index, symptom in enumerate(signature.overrides):
                if symptom not in known:
                    message = f"there is no signature `{symptom}`{did_you_mean(symptom, known)}"
                    yield self._written[name].problem(message, "overrides", index)
                    break

    def _bad_rules(self) -> Iterator[Problem]:
        """Rules for labels that name an unknown signature or family, or whose patterns are too large."""
        entries = [entry.value for entry in self._written.values() if isinstance(entry.value, dict)]
        known_names = {
            "signature": {*self._builtin.signatures, *self._written},
            "family": {*self._builtin.families, *(str(keys.get("family")) for keys in entries)},
        }
        size = 0
        for label, rules in self._options.labels.rules.items():
            for index, rule in enumerate(rules):
                size += sum(map(instructions, rule.patterns))
                for key, known in known_names.items():
                    unknown = min(set(getattr(rule, key)) - known, default=None)
                    if unknown:
                        message = f"there is no {key} `{unknown}`{did_you_mean(unknown, known)}"
                        yield self._main.problem(message, "labels", "rules", label, index, key)
        if size > MOST_INSTRUCTIONS:
            message = f"the rules' patterns pass the limit of {MOST_INSTRUCTIONS:,} RE2 instructions in all"
            yield self._main.problem(message, "labels", "rules", at_key=True)

    def _long_label(self, config: Config) -> Iterator[Problem]:
        """The longest label that is too long for GitHub, and that we may not cut."""
        labels = {name: _uncut_label(one, config.options) for name, one in config.catalogue.signatures.items()}
        cut_labels = {config.label_for(signature) for signature in config.catalogue.signatures.values()}
        # A built-in failure's label may be cut, as long as the labels still tell the failures apart.
        has_a_placeholder = "$" in config.options.label
        stay_distinct = len(cut_labels) == len(set(labels.values()))
        may_cut = has_a_placeholder and stay_distinct
        for name in sorted(labels, key=lambda name: -len(labels[name])):
            signature = config.catalogue.signatures[name]
            is_the_repositorys = signature.label or signature.is_own
            if len(labels[name]) > LONGEST_LABEL and (is_the_repositorys or not may_cut):
                where = self._written[name] if is_the_repositorys else self._main
                message = f"the label `{labels[name]}` passes GitHub's limit of {LONGEST_LABEL} characters"
                yield where.problem(message, "label")
                return
