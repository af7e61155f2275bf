"""Look an error up in the table of removed names, and word the advice of the row that it finds.

The error's text gives a name, the table says which release removed it, and the frames tell whose line used it. The
row then lends its advice to the signature that matched the error, so ranking and wording need not know of the table.
The look-up finds nothing when the report shows a release that still has the name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import re2
from packaging.utils import canonicalize_name
from packaging.version import Version

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.removed import Removal
from tracetriage.config.signature import Condition, Fix, Signature
from tracetriage.diagnose.evidence import Passage, Place, passages_of
from tracetriage.diagnose.matching import Match, Matcher
from tracetriage.parse.missing import MissingName, callers, installed_package, may_miss_a_name, missing_names
from tracetriage.parse.report import Report
from tracetriage.parse.values import Frame
from tracetriage.text.patterns import literal

DEFAULT_SIGNATURE = "removed-api"
_MOST_ERRORS = 50
_MOST_CALLERS = 6
_LONGEST_SOURCE = 500

_CALL = re2.compile(r"(\w+)\(")
_HEAD = re2.compile(r"\w*")
_FILE = re2.compile(r"(?:^|/)(\w[\w.-]{0,60}\.py)$")
_BUILT_IN_MODEL = (
    "The failing line is in code that was downloaded with the model. "
    "If `transformers` has this model built in, load it with `trust_remote_code=False`."
)


@dataclass(frozen=True)
class _Use:
    """An error that a row explains."""

    name: str
    removal: Removal
    passage: Passage
    words: str  # The part of the error that gives the name.

    @property
    def frames(self) -> list[Frame]:
        return self.passage.traceback.frames if self.passage.traceback else []


class RemovedNameFinder:
    def __init__(self, catalogue: Catalogue) -> None:
        self._table = catalogue.removed
        self._rows = {name: removal for removal in self._table.removed for name in removal.names}
        self._pip_names = catalogue.distributions
        self._default = {**catalogue.signatures, **catalogue.silenced}.get(DEFAULT_SIGNATURE)

    def refine(self, matches: list[Match], report: Report) -> list[Match]:
        """The matches, best first, of which one has a row's advice if the report's error is in the table."""
        use = self._find(report)
        if not (use and self._default):
            return matches
        on_the_error = {match.signature.id: match for match in matches if match.passage == use.passage}
        known = next((on_the_error[name] for name in self._table.signatures if name in on_the_error), None)
        signature = self._with_row(known.signature if known else self._default, use)
        # Matching again applies the row's conditions and the signature's `unless`.
        found = Matcher([signature]).matches(report)
        if not found or found[0].vetoed:
            return matches
        if known:
            return [replace(known, signature=signature) if match is known else match for match in matches]
        others = [match for match in matches if match.signature.id != signature.id]
        return sorted([*others, *found], key=lambda match: match.rank)

    def _with_row(self, signature: Signature, use: _Use) -> Signature:
        """The signature with the row's conditions, and with its advice unless the repository has chosen what to say."""
        removal = use.removal
        changes: dict[str, object] = {"match": (Condition(message=literal(use.words), context=removal.context),)}
        if removal.unless:
            changes["unless"] = (*signature.unless, Condition(context=removal.unless))
        if signature.id in self._table.signatures:
            changes |= {"reply": "comment", "cause": _cause(use), "fixes": self._fixes(use)}
        return signature.model_copy(update=changes)

    def _find(self, report: Report) -> _Use | None:
        """The strongest error whose missing name is in the table."""
        if not may_miss_a_name(report.text):
            return None
        errors = islice((passage for passage in passages_of(report) if may_miss_a_name(passage.text)), _MOST_ERRORS)
        for passage in sorted(errors, key=lambda passage: passage.place):
            for written, words in _names_in(passage):
                name = self._unaliased(written)
                if name in self._rows and passage.place is not Place.WARNING:
                    removal = self._rows[name]
                    return None if _still_has_it(removal, report) else _Use(name, removal, passage, words)
        return None

    def _unaliased(self, name: str) -> str:
        """The name with its library's own spelling, such as `numpy.float` for `np.float`."""
        aliases = self._table.aliases
        head = _HEAD.match(name)[0]
        return aliases.get(name) or aliases.get(head, head) + name.removeprefix(head)

    def _fixes(self, use: _Use) -> tuple[Fix, ...]:
        """What the owner of the failing line can do comes first."""
        removal = use.removal
        frame = self._caller(use)
        edit = _edit(use, frame)
        pins = _pins(removal)
        if frame is None:
            upgrade = _upgrade_whichever(removal)
            if removal.users:
                return upgrade, pins[0], edit
            # A pin that needs an older Python is the greater trouble.
            return (edit, pins[0], upgrade) if removal.python else (pins[0], edit, upgrade)
        if "transformers_modules" in frame.path:
            return (*pins, Fix(text=_BUILT_IN_MODEL), edit)
        folder = installed_package(frame.path)
        has_stand_in = removal.is_pythons_own and bool(removal.install)
        if folder and folder not in self._table.unmaintained:
            upgrade = _upgrade(folder, self._pip_names.get(folder))
            return (pins[0], upgrade, edit) if has_stand_in else (upgrade, *pins, edit)
        return (*pins, edit) if has_stand_in else (edit, *pins)

    def _caller(self, use: _Use) -> Frame | None:
        """The innermost frame outside the library itself."""
        library = canonicalize_name(use.removal.package)
        for frame in callers(use.frames):
            folder = installed_package(frame.path)
            if canonicalize_name(self._pip_names.get(folder, folder)) != library:
                return frame
        return None


def _names_in(passage: Passage) -> Iterator[tuple[str, str]]:
    """What the error may say is missing, as the table would write it, and the words that say so."""
    frames = passage.traceback.frames[-_MOST_CALLERS:] if passage.traceback else []
    for missing in missing_names(passage.text, frames):
        for name in _as_in_the_table(missing, frames):
            yield name, missing.words


def _as_in_the_table(missing: MissingName, frames: list[Frame]) -> list[str]:
    if missing.form == "keyword":
        # Before Python 3.10 the message has no class, and `inspect` leaves out the function too.
        callee = missing.owner.removesuffix("__init__").rstrip(".")
        calls = [call for frame in reversed(frames) for call in _CALL.findall(frame.source[:_LONGEST_SOURCE])]
        callees = [callee] if callee else calls
        return [f"{call}({missing.name}=)" for call in callees]
    if missing.owner:
        return [f"{missing.owner}.{missing.name}"]
    return [] if missing.form == "import" else [missing.name]


def _still_has_it(removal: Removal, report: Report) -> bool:
    shown = report.environment.version_of(removal.package)
    if not shown:
        return False
    # "Deprecated in NumPy 1.20" is part of the error, and says nothing of what is installed.
    if f"deprecated in {removal.package.lower()} {shown}" in report.text.lower():
        return False
    return Version(shown).release < Version(removal.version).release


def _cause(use: _Use) -> str:
    removal = use.removal
    library = "Python" if removal.is_pythons_own else f"`{removal.package}`"
    callee, _, argument = use.name.rstrip("=)").partition("(")
    name = f"The `{argument}` argument of `{callee}`" if argument else f"`{use.name}`"
    return f"{name} was removed in {library} {removal.version}. The last release that has it is {removal.last}."


def _edit(use: _Use, frame: Frame | None) -> Fix:
    sentence = use.removal.advice_on(use.name)
    file = _FILE.search(frame.path) if frame else None
    if not (frame and file):
        return Fix(text=f"Change the line that uses it. {sentence}")
    line = f"line {frame.line} of " if frame.line else ""
    folder = installed_package(frame.path)
    package = f" in the installed `{folder}`" if folder else ""
    return Fix(text=f"Change {line}`{file[1]}`{package}. {sentence}")


def _pins(removal: Removal) -> tuple[Fix, ...]:
    """The ways to run the code unchanged."""
    command = "`pip install " + " ".join(f'"{requirement}"' for requirement in removal.requirements) + "`"
    if removal.is_pythons_own:
        older = Fix(text=f"To run the code unchanged, make a new environment with Python {removal.last}.")
        stand_in = Fix(text=f"Install the package that stands in for it: {command}.")
        return (stand_in, older) if removal.install else (older,)
    wheels = f" That needs Python {removal.python} or older." if removal.python else ""
    return (Fix(text=f"To run the code unchanged, keep to `{removal.package}<{removal.version}`: {command}.{wheels}"),)


def _upgrade(folder: str, pip_name: str | None) -> Fix:
    """A stranger's traceback must not choose what we tell people to install, so only known packages get a command."""
    command = f": `pip install -U {pip_name}`" if pip_name else ""
    return Fix(
        text=f"The failing line is in the installed package `{folder}`. Upgrade that package{command}.",
        tried=rf"(upgrad|updat)\w+ (the )?\W?{folder}\b|(-U|--upgrade) {folder}\b",
    )


def _upgrade_whichever(removal: Removal) -> Fix:
    examples = " or ".join(f"`{name}`" for name in removal.users)
    such_as = f", such as {examples}" if examples else ""
    return Fix(text=f"If the line is in an installed package{such_as}, upgrade that one.")
