"""Find the release that added or removed a name, and decide whether that explains the reporter's error.

Only a change that was seen counts: the name is there in one release, and another has the module without it.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from tracetriage.history.callers import Side
from tracetriage.history.codebase import Codebase
from tracetriage.history.modules import Presence
from tracetriage.history.releases import Release, version_from
from tracetriage.history.subject import Subject

# Whoever lacks a name that has been there for longer than this has some other trouble than an old release.
_LONGEST_UNNOTICED = timedelta(days=2 * 365)
_LONGEST_UNNOTICED_BY_A_PROGRAM = timedelta(days=4 * 365)  # Its code is known to work, unlike the reporter's own.


class Seen(NamedTuple):
    finding: Literal["removed", "added", "unreleased"]
    release: Release  # The last with the name, the first with it, or else the reporter's.


@dataclass(frozen=True)
class ChangeSearch:
    codebase: Codebase
    subject: Subject
    side: Side  # Whose code asked for the name.
    stated: str | None  # The version or commit that the reporter gives for this package.
    is_a_library: bool

    @cached_property
    def stated_release(self) -> Release | None:
        """None also if that release lacks the very module: its error would be another, so it is not theirs."""
        stated = self.codebase.release(self.stated)
        commits = [release.tag.commit for release in (stated, self.codebase.latest) if release]
        if commits and self.codebase.head:  # All three are wanted sooner or later, and cost no more than one.
            self.codebase.sightings(self.subject, [*commits, self.codebase.head])
        return None if self._presence_in(stated) is Presence.UNKNOWN else stated

    @property
    def presumed_release(self) -> Release | None:
        """The one that the reporter states, or else the latest."""
        return self.stated_release or self.codebase.latest

    @cached_property
    def presence(self) -> Presence:
        return self._presence_in(self.presumed_release)

    def change(self) -> Seen | None:
        release = self.presumed_release
        seen = None
        if release and self.presence.is_lacking:
            seen = self._when_it_is_lacking(release)
        elif release and self.presence is Presence.THERE and not self.stated_release:
            seen = self._when_the_latest_has_it(release)
        elif release and self.presence is Presence.UNKNOWN and self.is_a_library:
            seen = self._when_the_latest_does_not_show(release)
        return seen if seen and self._fits_the_stated_version(seen) else None

    def needs_only_an_import(self, seen: Seen) -> bool:
        """Whether the reporter's release has it as a submodule, and only does not import that by itself."""
        if seen.finding == "added" and not self.presence.is_lacking:
            return self._presence_in(self.codebase.before(seen.release)[0]) is Presence.NOT_IMPORTED
        return self.presence is Presence.NOT_IMPORTED

    def _when_it_is_lacking(self, presumed: Release) -> Seen | None:
        """It came later, went earlier, or is only on the default branch."""
        first = self.codebase.first_with(self.subject, self.codebase.after(presumed))
        if first:
            return Seen("added", first)
        is_coming = self._on_the_default_branch() is Presence.THERE
        # For a library, an older release is a better cure than a build from git.
        if self.is_a_library or not is_coming:
            last = self.codebase.first_with(self.subject, self.codebase.before(presumed))
            if last:
                return Seen("removed", last)
        if is_coming and not self._runs_the_source():
            return Seen("unreleased", presumed)
        return None

    def _when_the_latest_has_it(self, latest: Release) -> Seen | None:
        """So the reporter's code is newer than that release, or older."""
        is_going = self._on_the_default_branch() is Presence.ABSENT
        if self._runs_the_source():
            return Seen("removed", latest) if is_going else None
        older = self.codebase.first_without(self.subject, self.codebase.before(latest))
        if not older or not self._presence_in(older).is_lacking:  # No older release would give this error.
            return Seen("removed", latest) if is_going else None
        if is_going:  # Either would.
            return None
        first = self.codebase.after(older)[0]
        age = (self.codebase.moment or datetime.now(UTC)) - first.tag.date
        is_the_reporters = self.side in (Side.UNTOLD, Side.REPORTER)
        longest = _LONGEST_UNNOTICED if is_the_reporters else _LONGEST_UNNOTICED_BY_A_PROGRAM
        return Seen("added", first) if age < longest else None

    def _when_the_latest_does_not_show(self, latest: Release) -> Seen | None:
        """Its modules may have moved, or be made when it is built. A removal before that can still be seen."""
        last = self.codebase.first_with(self.subject, self.codebase.before(latest))
        if last and self._presence_in(self.codebase.after(last)[0]) is Presence.ABSENT:
            return Seen("removed", last)
        return None

    def _fits_the_stated_version(self, seen: Seen) -> bool:
        """A version that has no tag still tells on which side of the change the reporter is."""
        stated = version_from(self.stated)
        if not stated or self.codebase.release(self.stated) or seen.finding == "unreleased":
            return True
        if seen.finding == "added":
            return stated < seen.release.version
        return stated > seen.release.version

    def _runs_the_source(self) -> bool:
        """Whether the reporter gives a commit or a dated build, or a version that is newer than every release."""
        if not self.stated or self.codebase.release(self.stated):
            return False
        version = version_from(self.stated)
        latest = self.codebase.latest
        return not version or not latest or version > latest.version

    def _on_the_default_branch(self) -> Presence:
        head = self.codebase.head
        return self.codebase.sighting(self.subject, head).presence if head else Presence.UNKNOWN

    def _presence_in(self, release: Release | None) -> Presence:
        return self.codebase.sighting(self.subject, release.tag.commit).presence if release else Presence.UNKNOWN
