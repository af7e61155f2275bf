"""What a responder is, and what it is given."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from tracetriage.config.repository import Config
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.history.source import FindSource
from tracetriage.issues.commands import commands_in
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.issues.marker import Marker, read_marker
from tracetriage.memory.label_model import LabelGuess
from tracetriage.memory.memory import Memory
from tracetriage.parse.contents import Contents
from tracetriage.respond.answer import Part, Proposal

if TYPE_CHECKING:  # It would bring `requests` into every command's start.
    from tracetriage.attachments.downloads import Downloader


_Facts = TypeVar("_Facts")


@dataclass(frozen=True)
class Case:
    issue: Issue
    diagnosis: Diagnosis
    config: Config

    @cached_property
    def contents(self) -> Contents:
        return self.diagnosis.contents(self.config.options.project, self.issue.repo)

    @cached_property
    def is_settled(self) -> bool:
        """Whether no comment will be written, so that reading other threads would only spend the quota."""
        comments = self.issue.comments
        if any(map(commands_in, comments)):
            return False
        mode = self.config.options.mode
        if self.issue.is_locked or mode == "off":
            return True
        marked = [comment for comment in comments if read_marker(comment.body)]
        if not marked:
            return mode == "label" or not self.issue.is_open
        return all(map(self._will_stand, marked))

    def _will_stand(self, ours: Comment) -> bool:
        """Whether the comment needs no rewriting: its post is unchanged, it asks nothing, and it obeyed no command."""
        marker = read_marker(ours.body) or Marker()
        return ours.is_bots and marker.post == self.diagnosis.post.digest and not (marker.asks or marker.command)


FindLabels = Callable[[Case], Sequence[LabelGuess]]
FindHistory = Callable[[Case], FindSource | None]  # None where it is not worth the requests.


def no_repositories(case: Case) -> FindSource:
    return lambda repo: None


@dataclass(frozen=True)
class Sources:
    """What can be looked up beyond the issue. The App has all of it, and `classify` of one file has none."""

    memory: Memory | None = None  # Of earlier issues and remembered replies.
    labels: FindLabels | None = None
    history: FindHistory = no_repositories
    downloader: Downloader | None = None  # For the attachments.
    picture: bytes | None = None  # A screenshot that is handed over with the issue.
    diagnosis: Diagnosis | None = None  # If the same posts have been diagnosed already, under the same rulebook.
    may_read: bool = True  # Whether other issues' threads may be fetched.
    who_am_i: Callable[[], Account] | None = None  # It may cost a request. Without it, any bot may be us.


class Responder(ABC, Generic[_Facts]):
    name: ClassVar[str]  # Stored in markers and in the journal, so it never changes.
    # Where its section goes: an answer first, then earlier issues, then a request. An answer silences the request.
    # Labels follow the comment: a request's stand only while the request does, and the others change only when the
    # comment may. A responder with no part only labels, whatever becomes of the comment.
    part: ClassVar[Part | None] = None

    def gather(self, case: Case, sources: Sources) -> _Facts | None:
        """All of the responder's I/O. It runs for every issue, so it leaves early where it can."""
        return None

    @abstractmethod
    def propose(self, case: Case, facts: _Facts | None) -> Proposal:
        """What to say and which labels to give, or the reason for neither. No I/O."""

    def label_names(self, config: Config) -> frozenset[str]:
        """Case-folded. They tell its labels from others' where there is no journal, as in the Action."""
        return frozenset()

    def proposal(self, case: Case, facts: _Facts | None) -> Proposal:
        proposal = self.propose(case, facts)
        proposal.responder = self.name
        proposal.part = self.part
        proposal.label_names = self.label_names(case.config)
        return proposal
