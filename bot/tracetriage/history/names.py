"""Trace a missing name to its package, and ask that package's history about it."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from tracetriage.history import callees
from tracetriage.history.changes import ChangeSearch, Seen
from tracetriage.history.codebase import Codebase, OwnFile
from tracetriage.history.mismatch import Change, Unsettled
from tracetriage.history.modules import USUAL_FOLDERS, Presence
from tracetriage.history.software import Software
from tracetriage.history.source import HistoryError
from tracetriage.history.subject import Caller, Side, Subject, caller_by_path, calling_frame
from tracetriage.parse.missing import MissingName

_MOST_CALLEES = 3  # That are tried for one refused keyword, and the packages that are searched for them.


@dataclass
class NameLookup:
    missing: MissingName
    software: Software

    def mismatch(self) -> Change | Unsettled | None:
        subject = self._subject()
        caller = self._caller(subject) if subject else None
        if not (subject and caller) or caller.side is Side.OWNER:
            return None
        search = self._search(subject, caller.side)
        if not search or search.presence is Presence.UNKNOWN:
            return self._unsettled(subject, caller)
        seen = search.change()
        if not seen:  # A name that no release shows may be one that the library makes when it is built.
            return self._unsettled(subject, caller) if search.presence is Presence.ABSENT else None
        breaks_its_own_code = caller.side is Side.PROJECT and not self.software.library(subject.package)
        if seen.finding == "removed" and breaks_its_own_code:  # That is the project's bug.
            return None
        return self._change(search.codebase, subject, caller, seen)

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
        folders = libraries[package].folder if known else ()
        return Subject(self.missing.form, owner, self.missing.name, package, folders or USUAL_FOLDERS)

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
        if self._calling_file:
            imports |= callees.imports_in_file(self._calling_file.source)
            calls += callees.calls_in_file(self._calling_file.source, keyword)
        told = self.missing.owner.removesuffix("__init__").rstrip(".")
        fitting = [call for call in calls if callees.may_be(callees.in_full(call, imports), told)]
        calls = list(dict.fromkeys(filter(None, [*fitting, told])))
        imported = [call for call in calls if call.partition(".")[0] in imports]
        yield from (callees.in_full(call, imports) for call in imported)
        if calls and not imported:
            yield from self._defined_nearby(calls[0])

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

    # Who asked for it?

    def _caller(self, subject: Subject) -> Caller:
        frame = calling_frame(self.software.report)
        caller = caller_by_path(frame, self.software.own_packages)
        if caller.package == subject.package.partition(".")[0]:
            return Caller(Side.OWNER)
        if not frame or caller.side is not Side.SCRIPT:
            return caller
        if self.software.library(subject.package):
            is_in_its_checkout = f"/{subject.package}/" in f"/{frame.path}"
            return Caller(Side.OWNER) if is_in_its_checkout else caller
        if not self._calling_file:
            return Caller(Side.REPORTER)
        return Caller(Side.OWNER if subject.package_has(self._calling_file.path) else Side.PROJECT)

    @cached_property
    def _calling_file(self) -> OwnFile | None:
        """The project's file in which the failing line stands, if it stands in one."""
        frame = calling_frame(self.software.report)
        side = caller_by_path(frame, self.software.own_packages).side
        project = self.software.project() if side in (Side.SCRIPT, Side.PROJECT) else None
        return project.own_file(frame.path) if project and frame else None

    # What does history say?

    def _search(self, subject: Subject, side: Side) -> ChangeSearch | None:
        codebase = self.software.codebase_of(subject.package)
        if not codebase or subject.form == "member":  # An object's attributes cannot be read from its source.
            return None
        is_a_library = self.software.library(subject.package) is not None
        stated = self.software.stated_version(subject.package) if is_a_library else self.software.contents.version
        return ChangeSearch(codebase, subject, side, stated, is_a_library)

    def _unsettled(self, subject: Subject, caller: Caller) -> Unsettled | None:
        library = self.software.library(subject.package)
        if not library or caller.side is Side.REPORTER:
            return None
        if library.common_name and caller.side is not Side.PACKAGE:
            return None
        return Unsettled(self.software.catalogue.distributions[subject.package], caller)

    def _change(self, codebase: Codebase, subject: Subject, caller: Caller, seen: Seen) -> Change:
        revision, commit, _ = seen.release.tag
        if seen.finding == "unreleased" and codebase.head:
            revision = commit = codebase.head
        is_the_projects = not self.software.library(subject.package)
        distribution = self.software.catalogue.distributions.get(subject.package)
        if is_the_projects:
            distribution = codebase.requirements(commit).distribution or distribution
        change = Change(
            finding=seen.finding,
            subject=subject,
            caller=caller,
            release=seen.release,
            link=codebase.link(revision, codebase.sighting(subject, commit).path),
            repository_url=codebase.inquiry.source.url,
            distribution=distribution,
            stated=seen.stated,
        )
        if seen.finding != "removed":
            return change
        change = replace(change, following=next(iter(codebase.after(seen.release)), None))
        theirs = seen.stated or codebase.latest
        if theirs and change.following and is_the_projects and subject.form != "keyword":
            with suppress(HistoryError):  # The answer stands without it.
                return replace(change, new_module=codebase.module_with(subject, theirs.tag.commit))
        return change
