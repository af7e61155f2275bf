"""A live repository's memory: an index in the database, and threads that are read at the moment of citing.

Reading every thread on installation would use up the quota, and a stored reply could be out of date.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from itertools import islice

from tracetriage.diagnose.identity import MOST_CITED
from tracetriage.diagnose.replies import has_real_reply
from tracetriage.errors import IssueGoneError, TriageError
from tracetriage.issue import Comment, Issue, Role, digest_of
from tracetriage.memory.citations import Citation, citation_of, is_the_owners, mentioned_in
from tracetriage.memory.labels import cues_of
from tracetriage.memory.recall import Traits, opening_of, recall, traits_of
from tracetriage.memory.remembered import RememberedReply, remembered_in, thread_traits, threads_for
from tracetriage.report.report import Report
from tracetriage.report.version import names_of, read_version
from tracetriage.respond.quoting import mask, quotation
from tracetriage.rulebook import rulebook_from
from tracetriage.store.index import Index, IndexRow
from tracetriage.tracker.protocol import Tracker

_MOST_READ = 2 * MOST_CITED


@dataclass(frozen=True)
class Precedents:
    index: Index
    tracker: Tracker
    names: Sequence[str] = ()  # The project's, where the configuration gives them.

    def citations(self, issue: Issue, report: Report, may_read: bool = True) -> list[Citation]:
        """The likeliest first. Without `may_read` it makes no request, and takes any comment for a reply."""
        traits, known = traits_of(issue, report), mentioned_in(issue)
        likely = [number for number in recall(traits, report, IndexedPast(self.index)) if number not in known]
        if not may_read:
            return list(map(Citation, likely[:MOST_CITED]))
        return list(islice(self._read_in_turn(likely[:_MOST_READ], traits, report), MOST_CITED))

    def remembered(self, issue: Issue, report: Report, may_read: bool = True) -> RememberedReply | None:
        """As its thread has it now. Without `may_read`, as it was last seen."""
        if not (stored := self.index.remembered()):
            return None
        indexed = filter(None, map(Traits.from_json, self.index.traits(stored).values()))
        threads = [thread_traits(one, RememberedReply(**stored[one.number]), issue.repo) for one in indexed]
        for number in threads_for(traits_of(issue, report), report, threads, IndexedPast(self.index))[:MOST_CITED]:
            if may_read:
                self.refresh(number)
                stored = self.index.remembered()
            if number in stored:
                return RememberedReply(**stored[number])
        return None

    def of(self, number: int, report: Report) -> list[int]:
        """The numbers of the earlier issues with the same error."""
        return self._numbers(number, report, may_read=True)

    def presumed(self, number: int, report: Report) -> list[int]:
        """The same, without a request."""
        return self._numbers(number, report, may_read=False)

    def remember(self, issues: Iterable[Issue]) -> None:
        """Reports are read by the built-in catalogue, so that a change of configuration leaves the index valid."""
        numbered = (issue for issue in issues if issue.number and not issue.is_pull_request)
        reports = [(issue, rulebook_from().classifier.read(issue.title, issue.body)) for issue in numbered]
        self.index.replace([_row_for(issue, report, self.names) for issue, report in reports])
        stored = self.index.remembered()
        for issue, report in reports:
            if not issue.has_unread_comments:
                reply = remembered_in(issue, report, self._is_by_a_writer)
                if (found := reply and asdict(reply)) != stored.get(issue.number or 0):
                    self.index.set_remembered(issue.number or 0, found)

    def refresh(self, number: int) -> bool:
        """Read an issue again, and say whether it is still there."""
        if issue := self._read(number):
            self.remember([issue])
        return issue is not None

    def _numbers(self, number: int, report: Report, may_read: bool) -> list[int]:
        issue = Issue(report.title, "", number, created_at=datetime.now(UTC))
        return sorted(one.number for one in self.citations(issue, report, may_read)) if report.error else []

    def _read_in_turn(self, numbers: Iterable[int], traits: Traits, report: Report) -> Iterator[Citation]:
        """A comment has room for one quotation and one fix, so neither is looked for once it has been found."""
        wants_quotation, wants_fix = True, report.error is not None
        for number in numbers:
            earlier = self._read(number)
            if not earlier or not self._is_still_alike(earlier, traits, report):
                continue
            citation = citation_of(earlier, self._has_write_access if wants_quotation else lambda _: False)
            if wants_fix and not earlier.is_open:
                with suppress(TriageError):  # The citation is worth making without it.
                    citation = replace(citation, closed_by=self.tracker.closing_change(number))
            if citation.has_reply or citation.closed_by:
                wants_quotation &= not (citation.solution and citation.solution.quotation)
                wants_fix &= not citation.closed_by
                yield citation
            elif wants_fix or earlier.is_open or not report.error:
                self.index.mark_unanswered(number)

    def _read(self, number: int) -> Issue | None:
        try:
            return self.tracker.issue(number)
        except IssueGoneError:
            self.index.forget(number)
            return None

    def _is_still_alike(self, earlier: Issue, traits: Traits, report: Report) -> bool:
        """It may have been edited with no delivery to tell us."""
        row = _row_for(earlier, rulebook_from().classifier.read(earlier.title, earlier.body), self.names)
        if self.index.traits([row.number]).get(row.number) == json.loads(json.dumps(row.traits)):
            return True
        self.index.replace([row])
        return row.number in recall(traits, report, IndexedPast(self.index))

    def _has_write_access(self, comment: Comment) -> bool:
        with suppress(TriageError):
            return self._is_by_a_writer(comment)
        return False

    def _is_by_a_writer(self, comment: Comment) -> bool:
        role = self.tracker.known_role(comment.author) if comment.author else None
        return is_the_owners(comment) if role is None else role is Role.WRITE


@dataclass(frozen=True)
class IndexedPast:
    index: Index

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.index.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int, most: int) -> list[Traits]:
        stored = self.index.traits(self.index.same_error(terms, before, most))
        return list(filter(None, map(Traits.from_json, stored.values())))


def _versions(issue: Issue, report: Report, names: Sequence[str]) -> dict[str, str]:
    """The project's own first."""
    names = names or names_of(issue.repo)
    own = {names[0]: version} if names and (version := read_version([report.text], names)) else {}
    return {name: mask(version) for name, version in {**own, **report.versions_involved, **own}.items()}


def _row_for(issue: Issue, report: Report, names: Sequence[str]) -> IndexRow:
    traits = traits_of(issue, report)
    # A commit may have closed a crash report without a word, and only a request can tell.
    may_have_an_answer = issue.has_unread_comments or (traits.error is not None and not issue.is_open)
    return IndexRow(
        number=traits.number,
        title=mask(report.title),
        opening=opening_of(report),
        labels=issue.labels,
        traits=traits.as_json(),
        terms=traits.terms,
        cues=cues_of(issue, report),
        opened_at=issue.created_at,
        reporter=digest_of(issue.author.login) if issue.author else None,
        error=quotation(report.error.headline) if report.error else None,
        error_key=traits.error.key if traits.error else None,
        versions=_versions(issue, report, names) if traits.error else None,
        has_reply=has_real_reply(issue) or (None if may_have_an_answer else False),
    )
