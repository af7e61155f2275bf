"""One repository's releases and files, as they stood when an issue was opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple
from urllib.parse import quote

import re2

from tracetriage.history.modules import Sighting
from tracetriage.history.releases import Release, nearest, releases_among, version_from
from tracetriage.history.requirements import Requirements, requirements_of
from tracetriage.history.source import Inquiry, Tree
from tracetriage.history.subject import Subject

_DEEPEST_FILE = 6  # Folders and the file's name.
_PLAIN_PART = re2.compile(r"\w[\w.-]{0,99}")


class OwnFile(NamedTuple):
    path: str
    source: bytes


@dataclass
class Codebase:
    inquiry: Inquiry
    moment: datetime | None
    names: Sequence[str]  # That its tags may open with.
    tag_forms: Sequence[str] = ()

    @cached_property
    def head(self) -> str | None:
        return self.inquiry.source.head(self.moment)

    @cached_property
    def releases(self) -> list[Release]:
        """The final ones, since pip passes over the others."""
        final = [release for release in self._tagged if not release.version.is_prerelease]
        return final or self._tagged

    @property
    def latest(self) -> Release | None:
        return self.releases[-1] if self.releases else None

    def release(self, stated: str | None) -> Release | None:
        """The one that a reporter names, with or without a build's label such as `+cu121`."""
        version = version_from((stated or "").partition("+")[0])
        return next((release for release in self._tagged if release.version == version), None)

    def before(self, release: Release) -> list[Release]:
        """The nearest first."""
        return [other for other in reversed(self.releases) if other.version < release.version]

    def after(self, release: Release) -> list[Release]:
        return [other for other in self.releases if other.version > release.version]

    def sightings(self, subject: Subject, commits: Sequence[str]) -> list[Sighting]:
        return self.inquiry.ask(subject.sighted_in, commits)

    def sighting(self, subject: Subject, commit: str) -> Sighting:
        return self.sightings(subject, [commit])[0]

    def first_with(self, subject: Subject, releases: Sequence[Release]) -> Release | None:
        return self._first(releases, subject, having_it=True)

    def first_without(self, subject: Subject, releases: Sequence[Release]) -> Release | None:
        return self._first(releases, subject, having_it=False)

    def module_with(self, subject: Subject, commit: str) -> str | None:
        """A module near the subject's that has its name."""
        return self.inquiry.ask(subject.new_home_in, [commit])[0]

    def requirements(self, commit: str, packages: Sequence[str]) -> Requirements:
        """In a repository that holds more than Python, they may be in a folder that is named after the package."""
        return self.inquiry.ask(partial(requirements_of, subfolders=[*packages, "python"]), [commit])[0]

    def own_file(self, frame_path: str) -> OwnFile | None:
        """The file of the default branch that a frame's path ends in."""
        if not self.head:
            return None
        return self.inquiry.ask(partial(_file_at_the_end_of, frame_path), [self.head])[0]

    def link(self, revision: str, path: str) -> str:
        return f"{self.inquiry.source.url}/blob/{quote(revision)}/{quote(path)}"

    def _first(self, releases: Sequence[Release], subject: Subject, having_it: bool) -> Release | None:
        def test(tried: Sequence[Release]) -> list[bool]:
            sightings = self.sightings(subject, [release.tag.commit for release in tried])
            return [sighting.presence.is_had == having_it for sighting in sightings]

        position = nearest(releases, test)
        return None if position is None else releases[position]

    @cached_property
    def _tagged(self) -> list[Release]:
        return releases_among(self.inquiry.source.tags(), self.tag_forms, self.names, self.moment)


def _file_at_the_end_of(frame_path: str, tree: Tree) -> OwnFile | None:
    parts = frame_path.split("/")[-_DEEPEST_FILE:]
    endings = [parts[start:] for start in range(len(parts))]
    paths = ["/".join(ending) for ending in endings if all(map(_PLAIN_PART.fullmatch, ending))]
    sources = {path: tree.file(path) for path in paths}
    return next((OwnFile(path, source) for path, source in sources.items() if source is not None), None)
