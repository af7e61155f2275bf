"""Trace a missing name to its package, and ask that package's history about it."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from tracetriage.history import callees
from tracetriage.history.callers import Caller, FailingLine, Side
from tracetriage.history.changes import ChangeSearch, Seen
from tracetriage.history.mismatch import Change, Unsettled
from tracetriage.history.modules import USUAL_FOLDERS, Presence
from tracetriage.history.releases import version_from
from tracetriage.history.software import Software
from tracetriage.history.source import HistoryError
from tracetriage.history.subject import Subject
from tracetriage.parse.missing import MissingName, names_an_uninstalled_file

_MOST_CALLEES = 3  # That are tried for one refused keyword, and the packages that are searched for them.
_BESIDE_THE_PACKAGING = (".", "src", "lib")  # A package in one of these is installed from its repository's root.


@dataclass
class NameLookup:
    missing: MissingName
    software: Software

    def mismatch(self) -> Change | Unsettled | None:
        subject = self._subject()
        if not subject or self._is_shadowed(subject):
            return None
        caller = self._line.caller_of(subject)
        if caller.side is Side.OWNER:
            return None
        search = self._search(subject, caller.side)
        if not search:
            return self._unsettled(subject, caller)
        seen = search.change()
        if not seen:
            self._note_missing_tag(search)
            # A name that no release shows may be one that the library makes when it is built.
            is_unseen = search.presence in (Presence.ABSENT, Presence.UNKNOWN)
            return self._unsettled(subject, caller) if is_unseen else None
        breaks_its_own_code = caller.side is Side.PROJECT and not search.is_a_library
        if seen.finding == "removed" and breaks_its_own_code:  # That is the project's bug.
            return None
        return self._change(search, caller, seen)

    @cached_property
    def _line(self) -> FailingLine:
        return FailingLine(self.software)

    # What is missing?

    def _subject(self) -> Subject | None:
        missing = self.missing
        match missing.form:
            case "keyword":
                return self._refused_keyword()
            case "module":
                parent, _, name = missing.name.rpartition(".")
                subject = self._missing_from(parent)
                return subject and replace(subject, name=name)
            case "member":
                return self._missing_from(self.software.known_classes.get(missing.owner, ""))
            case "import" | "attribute":
                return self._missing_from(missing.owner or self._untold_module())
            case _:
                return None

    def _untold_module(self) -> str:
        """The one that the post imports the name from, or else the project's package."""
        full_name = callees.imports_in_text(self.software.report.text).get(self.missing.name, "")
        return full_name.rpartition(".")[0] or next(iter(self.software.own_packages), "")

    def _missing_from(self, owner: str) -> Subject | None:
        libraries = self.software.catalogue.libraries
        known = [name for name in libraries if f"{owner}.".startswith(f"{name}.")]
        package = max(known, key=len, default=owner.partition(".")[0])
        if not package or package in sys.stdlib_module_names:
            return None
        listed = libraries[package].folder if known else ()
        folders = listed or (*USUAL_FOLDERS, package)
        return Subject(self.missing.form, owner, self.missing.name, package, folders)

    def _is_shadowed(self, subject: Subject) -> bool:
        """Whether a folder of the reporter's, such as `datasets`, was imported in place of the library."""
        error = self.software.report.root
        if not (error and self.software.library(subject.package)) or self.software.stated_version(subject.package):
            return False
        return names_an_uninstalled_file(error.headline)

    def _refused_keyword(self) -> Subject | None:
        """Of the first likely function that history knows. Failing that, of one in a known library."""
        subjects = filter(None, map(self._missing_from, self._callees()))
        unsettled = None
        for subject in islice(subjects, _MOST_CALLEES):
            search = self._search(subject, Side.UNTOLD)
            if search and search.presence is not Presence.UNKNOWN:
                return subject
            if not unsettled and self.software.library(subject.package):
                unsettled = subject
        return unsettled

    def _callees(self) -> Iterator[str]:
        """The full names that the function may have, the likeliest first."""
        text = self.software.report.text
        keyword = self.missing.name
        packages = {name: name for name in (*self.software.own_packages, *self.software.catalogue.libraries)}
        imports = packages | self.software.known_classes | callees.imports_in_text(text)
        calls = list(callees.calls_in_text(text, keyword))
        file = self._line.projects_file
        if file:
            imports |= callees.imports_in_file(file.source)
            calls += callees.calls_in_file(file.source, keyword)
        told = self._callee_as_told
        fitting = [call for call in calls if callees.may_be(callees.in_full(call, imports), told)]
        candidates = list(dict.fromkeys(filter(None, [*fitting, told])))
        imported = [call for call in candidates if call.partition(".")[0] in imports]
        if imported:
            yield from (callees.in_full(call, imports) for call in imported)
        elif candidates:
            yield from self._defined_nearby(candidates[0])

    @property
    def _callee_as_told(self) -> str:
        """A function, a class or `Class.method`. Before Python 3.10 the error does not name the class."""
        return self.missing.owner.removesuffix("__init__").rstrip(".")

    def _defined_nearby(self, call: str) -> Iterator[str]:
        """A call that no import explains, as a name in the project's package or in a library that the post names."""
        words = set(callees.words_in(self.software.report.text))
        named = [package for package in self.software.catalogue.libraries if package in words]
        head = call.partition(".")[0]
        for package in [*self.software.own_packages[:1], *named][:_MOST_CALLEES]:
            subject = self._missing_from(package)
            codebase = self.software.codebase_of(package)
            if not (subject and codebase and codebase.head):
                continue
            module = codebase.module_with(replace(subject, name=head), codebase.head)
            if module:
                yield f"{module}.{call}"

    # What does history say?

    def _search(self, subject: Subject, side: Side) -> ChangeSearch | None:
        codebase = self.software.codebase_of(subject.package)
        if not codebase or subject.form == "member":  # An object's attributes cannot be read from its source.
            return None
        is_a_library = self.software.library(subject.package) is not None
        stated = self.software.stated_version(subject.package) if is_a_library else self.software.contents.version
        return ChangeSearch(codebase, subject, side, stated, is_a_library)

    def _note_missing_tag(self, search: ChangeSearch) -> None:
        url = search.codebase.inquiry.source.url
        stated = version_from(search.stated)
        if not search.codebase.latest:
            self.software.missing_tag = f"{url} has no tag of a release"
        elif stated and not search.codebase.release(search.stated):
            self.software.missing_tag = f"{url} has no tag for {stated}"

    def _unsettled(self, subject: Subject, caller: Caller) -> Unsettled | None:
        """Only the project's or a package's code is known to have worked once. The reporter's may have a typo."""
        library = self.software.library(subject.package)
        if not library or caller.side in (Side.UNTOLD, Side.REPORTER) or self._is_in_the_table(subject):
            return None
        if library.common_name and caller.side is not Side.PACKAGE:
            return None
        if caller.side is Side.SCRIPT and not self._line.is_the_projects():
            return None
        return Unsettled(self.software.catalogue.distributions[subject.package], caller)

    def _is_in_the_table(self, subject: Subject) -> bool:
        """The table of removed names knows more than a guess. Where it is silent on its own name, it has a reason."""
        spellings = {str(subject), f"{self.missing.owner}.{subject.name}", f"{self._callee_as_told}({subject.name}=)"}
        return any(spellings & row.names.keys() for row in self.software.catalogue.removed.removed)

    def _change(self, search: ChangeSearch, caller: Caller, seen: Seen) -> Change:
        codebase = search.codebase
        subject = search.subject
        revision, commit, _ = seen.release.tag
        if seen.finding == "unreleased" and codebase.head:
            revision = commit = codebase.head
        path = codebase.sighting(subject, commit).path
        distribution = self.software.catalogue.distributions.get(subject.package)
        if not search.is_a_library:
            distribution = codebase.requirements(commit, [subject.package]).distribution or distribution
        following = next(iter(codebase.after(seen.release)), None) if seen.finding == "removed" else None
        return Change(
            finding=seen.finding,
            subject=subject,
            caller=caller,
            release=seen.release,
            link=codebase.link(revision, path),
            repository_url=codebase.inquiry.source.url,
            distribution=distribution,
            installs_from_git=subject.folder_holding(path) in _BESIDE_THE_PACKAGING,
            needs_only_an_import=search.needs_only_an_import(seen),
            stated=search.stated_release,
            following=following,
            new_module=_new_module(search) if following else None,
        )


def _new_module(search: ChangeSearch) -> str | None:
    """Where a name of the project's is in the reporter's release."""
    release = search.presumed_release
    if not release or search.is_a_library or search.subject.form == "keyword":
        return None
    try:
        return search.codebase.module_with(search.subject, release.tag.commit)
    except HistoryError:  # The answer stands without it.
        return None
