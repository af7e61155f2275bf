"""A live repository's memory: an index in the database, and threads that are read at the moment of citing.

Reading every thread on installation would use up the quota, and a stored reply could be out of date.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property

from tracetriage.diagnose.identity import MOST_CITED
from tracetriage.diagnose.replies import has_real_reply
from tracetriage.errors import IssueGoneError, TriageError
from tracetriage.issue import Account, Comment, Issue, Role, digest_of
from tracetriage.memory.answers import EarlierThread, RoleOf, Witnessed, is_spam, is_thrown_out, role_by_badge
from tracetriage.memory.citations import Citation, Worth, best_citations, citation_of
from tracetriage.memory.labels import cues_of
from tracetriage.memory.mentions import mentioned_in
from tracetriage.memory.recall import Candidate, Traits, opening_of, recall, traits_of
from tracetriage.memory.remembered import RememberedReply, remembered_in, subject_of, threads_for
from tracetriage.memory.repeating import is_still_said
from tracetriage.report.report import Report
from tracetriage.report.version import names_of, read_version
from tracetriage.respond.commands import commands_in
from tracetriage.respond.quoting import error_line, mask
from tracetriage.rulebook import builtin_classifier
from tracetriage.store.index import Index, IndexRow
from tracetriage.store.threads import Threads
from tracetriage.tracker.protocol import Tracker

_MOST_READ = 4  # Of the likeliest threads. The originals of duplicates come on top.
_MOST_FIRST_REPORTS = 2  # Of the others, since an error is most often answered where it was first reported.
_MOST_ROLES_ASKED = 12  # In one thread. For the rest of a crowd, the badge decides.
_UNREAD = Worth.DISCUSSION + 0.5  # An unread thread may hold an answer, so it comes before those known to hold none.


@dataclass(frozen=True)
class Precedents:
    index: Index
    tracker: Tracker
    names: Sequence[str] = ()  # The project's, where the configuration gives them.

    @cached_property
    def threads(self) -> Threads:
        return Threads(self.index.engine, self.index.repository)

    def citations(self, issue: Issue, report: Report, may_read: bool = True) -> list[Citation]:
        """The best first. Without `may_read` it makes no request, and takes any comment for a reply."""
        traits = traits_of(issue, report)
        known = mentioned_in(issue)
        likely = [number for number in recall(traits, report, IndexedPast(self.index)) if number not in known]
        worths = self.threads.worths(likely)
        likely.sort(key=lambda number: -worths.get(number, _UNREAD))
        if not may_read:
            return list(map(Citation, likely[:MOST_CITED]))
        reader = _CitationReader(self, traits, report, likely)
        first_reports = sorted(likely[_MOST_READ:])[:_MOST_FIRST_REPORTS]
        return best_citations([*likely[:_MOST_READ], *first_reports], cache(reader.look_up), known)

    def remembered(self, issue: Issue, report: Report, may_read: bool = True) -> RememberedReply | None:
        """As its thread has it now. Without `may_read`, as it was last seen."""
        fitting = self._fitting_replies(issue, report)
        for reply in fitting[:MOST_CITED]:
            if not may_read:
                return reply
            self.refresh(reply.number)
            for present in self._fitting_replies(issue, report):
                if present.number == reply.number:
                    return present
        return None

    def remember(self, issues: Iterable[Issue]) -> None:
        """Reports are read by the built-in catalogue, so that a change of configuration leaves the index valid."""
        numbered = (issue for issue in issues if issue.number and not issue.is_pull_request)
        reports = [(issue, builtin_classifier().read(issue.title, issue.body)) for issue in numbered]
        self.put_in_index(reports)
        remembered = self.index.remembered()
        repeated = self.threads.repeated_sources()
        for issue, report in reports:
            if issue.has_unread_comments:
                continue
            if issue.number in remembered or _has_memory_command(issue):
                self._note_remembered_reply(issue, report)
            if issue.number in repeated:
                self._check_repeats(issue)

    def refresh(self, number: int) -> bool:
        """Read an issue again, and say whether it is still there."""
        issue = self.read(number)
        if issue:
            self.remember([issue])
        return issue is not None

    def read(self, number: int) -> Issue | None:
        try:
            return self.tracker.issue(number)
        except IssueGoneError:
            self.index.forget(number)
            return None

    def put_in_index(self, reports: Sequence[tuple[Issue, Report]]) -> None:
        """An opening post that shows another error than before is noted, so that its replies do not move with it."""
        rows = [_row_for(issue, report, self.names) for issue, report in reports]
        stored = self.index.traits([row.number for row in rows])
        for (issue, _), row in zip(reports, rows, strict=True):
            before = Traits.from_json(stored.get(row.number))
            now = Traits.from_json(row.traits)
            if before and now and _error_key(before) != _error_key(now):
                witnessed = self._witnessed(row.number)
                count = len(issue.comments) or issue.comment_count
                edited = replace(witnessed, replies_before_edit=count, was_closed_before_edit=not issue.is_open)
                self.threads.note_witnessed(row.number, asdict(edited))
        self.index.replace(rows)

    def thread_of(self, issue: Issue, report: Report, role_of: RoleOf) -> EarlierThread:
        if issue.comments or issue.state_reason == "duplicate":
            with suppress(TriageError):  # Not every GitHub has GraphQL.
                issue = self.tracker.with_background(issue)
        return EarlierThread(issue, report, role_of, self._witnessed(issue.number or 0))

    def roles(self) -> RoleOf:
        """Each person's role is asked for once."""
        asked: dict[Account, Role | None] = {}

        def role_of(comment: Comment) -> Role:
            author = comment.author
            if not author:
                return role_by_badge(comment)
            if author not in asked and (len(asked) < _MOST_ROLES_ASKED or comment.is_insiders):
                asked[author] = self.tracker.known_role(author)
            role = asked.get(author)
            return role_by_badge(comment) if role is None else role

        return role_of

    def _fitting_replies(self, issue: Issue, report: Report) -> list[RememberedReply]:
        replies = {number: RememberedReply(**stored) for number, stored in self.index.remembered().items()}
        if not replies:
            return []
        noted = self.threads.witnessed(replies)
        subjects = []
        for number, reply in replies.items():
            subjects.append(subject_of(reply, Witnessed(**noted.get(number, {})), issue.repo))
        numbers = threads_for(traits_of(issue, report), report, subjects, IndexedPast(self.index))
        return [replies[number] for number in numbers]

    def _witnessed(self, number: int) -> Witnessed:
        return Witnessed(**self.threads.witnessed([number]).get(number, {}))

    def _note_remembered_reply(self, issue: Issue, report: Report) -> None:
        reply, witnessed = remembered_in(self.thread_of(issue, report, self.roles()))
        self.threads.note_witnessed(issue.number or 0, asdict(witnessed))
        self.index.set_remembered(issue.number or 0, asdict(reply) if reply else None)

    def _check_repeats(self, source: Issue) -> None:
        for repeat in self.threads.repeats_from(source.number or 0):
            if not is_still_said(repeat, source):
                self.threads.mark_outdated(repeat)


@dataclass
class _CitationReader:
    """Reads the earlier threads for one new issue. A comment has room for one fix, so one is looked for."""

    precedents: Precedents
    traits: Traits
    report: Report
    likely: Collection[int]
    has_fix: bool = False

    def look_up(self, number: int) -> Citation | None:
        precedents = self.precedents
        earlier = precedents.read(number) if number < self.traits.number else None
        if not earlier or earlier.is_pull_request:
            return None
        opening = builtin_classifier().read(earlier.title, earlier.body)
        if not self._is_still_alike(earlier, opening) and number in self.likely:
            return None
        roles = precedents.roles()
        failures = list[TriageError]()

        def role_of(comment: Comment) -> Role:
            try:
                return roles(comment)
            except TriageError as error:
                failures.append(error)
                return role_by_badge(comment)

        thread = precedents.thread_of(earlier, opening, role_of)
        citation = citation_of(thread)
        may_have_a_fix = self.report.error and not earlier.is_open and not (citation.is_thrown_out or citation.original)
        if may_have_a_fix and thread.stayed_on_its_subject:
            if self.has_fix:
                return citation
            try:
                citation = replace(citation, closed_by=precedents.tracker.closing_change(number))
            except TriageError as error:
                failures.append(error)
            self.has_fix = citation.closed_by is not None
        if not failures:  # A passing error tells nothing of the issue.
            precedents.threads.note_worth(number, citation.worth)
            if citation.worth is Worth.NOTHING and earlier.state_reason != "duplicate":
                precedents.index.mark_unanswered(number)
        return citation

    def _is_still_alike(self, earlier: Issue, opening: Report) -> bool:
        """It may have been edited with no delivery to tell us."""
        index = self.precedents.index
        traits = traits_of(earlier, opening)
        is_unchanged = index.traits([traits.number]).get(traits.number) == json.loads(json.dumps(traits.as_json()))
        if is_unchanged:
            return True
        self.precedents.put_in_index([(earlier, opening)])
        return traits.number in recall(self.traits, self.report, IndexedPast(index))


@dataclass(frozen=True)
class IndexedPast:
    index: Index

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.index.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        return [Candidate(*row) for row in Threads(self.index.engine, self.index.repository).sharing(terms, before)]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return list(filter(None, map(Traits.from_json, self.index.traits(numbers).values())))


def _has_memory_command(issue: Issue) -> bool:
    return any(command.verb.is_about_memory for comment in issue.comments for command in commands_in(comment))


def _error_key(traits: Traits) -> str | None:
    return traits.error.key if traits.error else None


def _versions(issue: Issue, report: Report, names: Sequence[str]) -> dict[str, str]:
    """The project's own first."""
    names = names or names_of(issue.repo)
    own = {names[0]: version} if names and (version := read_version([report.text], names)) else {}
    return {name: mask(version) for name, version in {**own, **report.versions_involved, **own}.items()}


def _row_for(issue: Issue, report: Report, names: Sequence[str]) -> IndexRow:
    traits = traits_of(issue, report)
    # A commit may have closed a crash report without a word, and only a request can tell.
    may_have_an_answer = issue.has_unread_comments or (traits.error is not None and not issue.is_open)
    counts = not is_thrown_out(issue)  # Towards a surge, and as an example of its labels.
    return IndexRow(
        number=traits.number,
        title=mask(report.title),
        opening=opening_of(report),
        labels=issue.labels if counts else (),
        traits=traits.as_json(),
        terms=() if is_spam(issue) else traits.terms,
        cues=cues_of(issue, report),
        opened_at=issue.created_at,
        reporter=digest_of(issue.author.login) if issue.author else None,
        error=error_line(report.error.headline) if report.error else None,
        error_key=_error_key(traits) if counts else None,
        versions=_versions(issue, report, names) if traits.error else None,
        has_reply=has_real_reply(issue) or (None if may_have_an_answer else False),
    )
