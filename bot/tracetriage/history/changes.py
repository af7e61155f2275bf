"""Find the release that added or removed a name, and decide whether that explains the reporter's error.

Only a change that was seen counts: the name is there in one release, and its neighbour has the module without it.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from tracetriage.history.codebase import Codebase
from tracetriage.history.modules import Presence
from tracetriage.history.releases import Release, version_from
from tracetriage.history.subject import Side, Subject

# A reporter who calls a name that has been there for longer than this has some other trouble than an old release.
_RECENT = timedelta(days=730)


class Seen(NamedTuple):
    finding: Literal["removed", "added", "unreleased"]
    release: Release
    stated: Release | None = None


@dataclass(frozen=True)
class ChangeSearch:
    codebase: Codebase
    subject: Subject
    side: Side  # Whose code asked for the name.
    stated: str | None  # The version or commit that the reporter gives for this package.
    is_a_library: bool

    @cached_property
    def presence(self) -> Presence:
        """In the reporter's release, or else in the latest."""
        release = self._stated_release or self.codebase.latest
        return self._presence_at(release.tag.commit if release else None)

    def change(self) -> Seen | None:
        stated = self._stated_release
        theirs = stated or self.codebase.latest
        if not theirs:
            return None
        if self.presence is Presence.ABSENT:
            return self._elsewhere(theirs, stated)
        if stated or self.presence is not Presence.THERE:
            return None
        return self._despite(theirs)

    @cached_property
    def _stated_release(self) -> Release | None:
        """None also if that release lacks the very module: its error would be another, so it is not theirs."""
        stated = self.codebase.release(self.stated)
        commits = [release.tag.commit for release in (stated, self.codebase.latest) if release]
        if commits and self.codebase.head:  # All three are wanted sooner or later, and cost no more than one.
            self.codebase.sightings(self.subject, [*commits, self.codebase.head])
        return stated if stated and self._presence_at(stated.tag.commit) is not Presence.UNKNOWN else None

    def _elsewhere(self, theirs: Release, stated: Release | None) -> Seen | None:
        """Where the name is, which the reporter's release lacks."""
        first = self.codebase.first(self.codebase.after(theirs), self.subject, having_it=True)
        if first:
            return Seen("added", first, stated)
        is_coming = self._on_the_default_branch() is Presence.THERE
        # For a library, an older release is a better cure than a build from git.
        if not is_coming or self.is_a_library:
            last = self.codebase.first(self.codebase.before(theirs), self.subject, having_it=True)
            if last:
                return Seen("removed", last, stated)
        return Seen("unreleased", theirs, stated) if is_coming and not self._runs_the_source() else None

    def _despite(self, latest: Release) -> Seen | None:
        """The latest release has the name, so the reporter's code, whose version is not told, is newer or older."""
        is_going = self._on_the_default_branch() is Presence.ABSENT
        if self._runs_the_source():
            return Seen("removed", latest) if is_going else None
        without = self.codebase.first(self.codebase.before(latest), self.subject, having_it=False)
        could_be_older = without is not None and self._presence_at(without.tag.commit) is Presence.ABSENT
        if is_going:
            return None if could_be_older else Seen("removed", latest)
        if not (without and could_be_older):
            return None
        first = self.codebase.after(without)[0]
        is_recent = (self.codebase.moment or datetime.now(UTC)) - first.tag.date < _RECENT
        is_called_by_a_program = self.side not in (Side.UNTOLD, Side.REPORTER)
        return Seen("added", first) if is_recent or is_called_by_a_program else None

    def _on_the_default_branch(self) -> Presence:
        return self._presence_at(self.codebase.head)

    def _presence_at(self, commit: str | None) -> Presence:
        return self.codebase.sighting(self.subject, commit).presence if commit else Presence.UNKNOWN

    def _runs_the_source(self) -> bool:
        """Whether the reporter gives a commit or a dated build, or a version that is newer than every release."""
        if not self.stated or self.codebase.release(self.stated):
            return False
        version = version_from(self.stated)
        latest = self.codebase.latest
        return not version or not latest or version > latest.version
