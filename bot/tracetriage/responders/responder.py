"""What a responder is, and what it is given."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from tracetriage.config.repository import Config
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.issue import Issue
from tracetriage.memory.citations import FindEarlier
from tracetriage.report.contents import Contents
from tracetriage.respond.answer import Part, Proposal
from tracetriage.respond.commands import commands_in
from tracetriage.respond.comment import read_marker

if TYPE_CHECKING:  # They would slow every command's start.
    from tracetriage.memory.labels import Guess
    from tracetriage.memory.remembered import FindRemembered
    from tracetriage.store.repositories import Records
    from tracetriage.tracker.downloads import Downloader
    from tracetriage.tracker.protocol import Tracker

_Facts = TypeVar("_Facts")


@dataclass(frozen=True)
class Case:
    issue: Issue
    diagnosis: Diagnosis
    config: Config

    @cached_property
    def contents(self) -> Contents:
        return self.diagnosis.contents(self.config.options.project.names_in(self.issue.repo))

    @cached_property
    def is_settled(self) -> bool:
        """No comment will be written, so reading other threads would only spend the quota."""
        comments = self.issue.comments
        if any(any(commands_in(comment)) for comment in comments):
            return False
        mode, post = self.config.options.mode, self.diagnosis.post.digest
        if self.issue.is_locked or mode == "off":
            return True
        if not (marked := [(comment, marker) for comment in comments if (marker := read_marker(comment.body))]):
            return mode == "label" or not self.issue.is_open
        # A comment is written again, in any mode, once its post changes or the command that it obeyed is deleted.
        return all(one.is_bots and said.post == post and not (said.asks or said.command) for one, said in marked)


FindLabels = Callable[[Case], Sequence["Guess"]]


@dataclass(frozen=True)
class Sources:
    """What can be looked up beyond the issue. The App has all of it, and `classify` of one file has none."""

    earlier: FindEarlier | None = None
    tracker: Tracker | None = None
    records: Records | None = None
    remembered: FindRemembered | None = None
    labels: FindLabels | None = None
    downloader: Downloader | None = None  # For the attachments.
    picture: bytes | None = None  # A screenshot that is handed over with the issue.
    may_read: bool = True  # Whether other issues' threads may be fetched.


class Responder(ABC, Generic[_Facts]):
    name: ClassVar[str]  # Stored in markers and in the journal, so it never changes.
    # Where its section goes. Labels follow the comment: a request's stand only while the request does, and the others
    # change only when the comment may. A responder with no part only labels, whatever becomes of the comment.
    part: ClassVar[Part | None] = None

    def gather(self, case: Case, sources: Sources) -> _Facts | None:
        """All of the responder's I/O. It runs for every issue, so it leaves early where it can."""
        return None

    @abstractmethod
    def propose(self, case: Case, facts: _Facts | None) -> Proposal:
        """Pure."""

    def label_names(self, config: Config) -> frozenset[str]:
        """Case-folded. They tell its labels from others' where there is no journal, as in the Action."""
        return frozenset()

    def proposal(self, case: Case, facts: _Facts | None) -> Proposal:
        proposal = self.propose(case, facts)
        proposal.responder, proposal.part, proposal.label_names = self.name, self.part, self.label_names(case.config)
        return proposal
