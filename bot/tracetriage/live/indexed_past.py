"""A live repository's past: an index in the database, and threads that are read at the moment of citing.

Reading every thread on installation would use up the quota, and a stored reply could be out of date.
"""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cache, cached_property

from tracetriage.config.options import Project
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.errors import IssueGoneError, TriageError
from tracetriage.github.protocol import Tracker
from tracetriage.issues.commands import commands_in
from tracetriage.issues.issue import Account, Comment, Issue, Role, digest_of
from tracetriage.memory.answers import EarlierThread, RoleOf, Witnessed, is_spam, is_thrown_out, role_by_badge
from tracetriage.memory.citations import MOST_CITED, Citation, Worth, citation_of
from tracetriage.memory.label_model import cues_of
from tracetriage.memory.memory import Citable, Remembered
from tracetriage.memory.progress import is_tracked
from tracetriage.memory.recall import Candidate, recall
from tracetriage.memory.remembered import RememberedReply, remembered_in, subject_of
from tracetriage.memory.repeating import is_still_said
from tracetriage.memory.replies import has_real_reply
from tracetriage.memory.traits import Traits, opening_of, traits_of
from tracetriage.parse.report import Report
from tracetriage.parse.version import read_version
from tracetriage.store.index import Index, IndexRow
from tracetriage.store.threads import Threads
from tracetriage.text.masking import mask
from tracetriage.text.quoting import error_line

_MOST_READ = 4  # Of the likeliest threads. The originals of duplicates come on top.
_MOST_FIRST_REPORTS = 2  # Of the others, since an error is most often answered where it was first reported.
_MOST_ROLES_ASKED = 12  # In one thread. For the rest of a crowd, the badge decides.
_UNREAD = Worth.DISCUSSION + 0.5  # An unread thread may hold an answer, so it comes before those known to hold none.


@dataclass
class IndexedPast:
    index: Index
    tracker: Tracker
    project: Project = field(default_factory=Project)  # How its name and its versions look.

    @cached_property
    def threads(self) -> Threads:
        return Threads(self.index.engine, self.index.repository)

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.index.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        return [Candidate(*row) for row in self.threads.sharing(terms, before)]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return list(filter(None, map(Traits.from_json, self.index.traits(numbers).values())))

    def numbered(self, issue: Issue) -> Issue:
        """An issue of a live tracker has its number already."""
        return issue

    def citable_among(self, likely: Sequence[int], traits: Traits, report: Report, may_read: bool) -> Citable:
        """Without `may_read`, any comment is taken for a reply."""
        worths = self.threads.worths(likely)
        best_first = sorted(likely, key=lambda number: -worths.get(number, _UNREAD))
        if not may_read:
            return Citable(best_first[:MOST_CITED], Citation)
        first_reports = sorted(best_first[_MOST_READ:])[:_MOST_FIRST_REPORTS]
        reader = _CitationReader(self, traits, report, likely)
        return Citable([*best_first[:_MOST_READ], *first_reports], cache(reader.look_up))

    def remembered(self) -> dict[int, Remembered]:
        replies = {number: RememberedReply(**stored) for number, stored in self.index.remembered().items()}
        noted = self.threads.witnessed(replies) if replies else {}
        remembered = {}
        for number, reply in replies.items():
            witnessed = Witnessed(**noted.get(number, {}))
            remembered[number] = Remembered(reply, subject_of(reply, witnessed, self.tracker.repo))
        return remembered

    def add(self, issues: Iterable[Issue]) -> None:
        """Index them. Reports are read by the built-in catalogue, so that the index outlasts any configuration."""
        numbered = (issue for issue in issues if issue.number and not issue.is_pull_request)
        reports = [(issue, builtin_classifier().read(issue.title, issue.body)) for issue in numbered]
        self.put_in_index(reports)
        remembered = self.index.remembered()
        repeated = self.threads.repeated_sources()
        for issue, report in reports:
            if issue.has_unread_comments:
                continue
            if issue.number in remembered or any(map(is_memory_command, issue.comments)):
                self._note_remembered_reply(issue, report)
            if issue.number in repeated:
                self._check_repeats(issue)

    def refresh(self, number: int) -> bool:
        """Read an issue again, and say whether it is still there."""
        issue = self.read(number)
        if issue:
            self.add([issue])
        return issue is not None

    def read(self, number: int) -> Issue | None:
        try:
            return self.tracker.issue(number)
        except IssueGoneError:
            self.index.forget(number)
            return None

    def put_in_index(self, reports: Sequence[tuple[Issue, Report]]) -> None:
        """Store their rows. An edit to another error is noted, so that older replies are not cited for the new one."""
        rows = [_row_for(issue, report, self.project) for issue, report in reports]
        stored = self.index.traits([row.number for row in rows])
        for (issue, _), row in zip(reports, rows, strict=True):
            before = Traits.from_json(stored.get(row.number))
            now = Traits.from_json(row.traits)
            if before and now and error_key_of(before) != error_key_of(now):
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

    past: IndexedPast
    traits: Traits
    report: Report
    likely: Collection[int]
    has_fix: bool = False

    def look_up(self, number: int) -> Citation | None:
        past = self.past
        earlier = past.read(number) if number < self.traits.number else None
        if not earlier or earlier.is_pull_request:
            return None
        opening = builtin_classifier().read(earlier.title, earlier.body)
        is_alike = self._is_still_alike(earlier, opening)  # Called for every issue, since it also updates the index.
        # The original of a duplicate is not among the likely ones, and need not be alike.
        if number in self.likely and not is_alike:
            return None
        roles = past.roles()
        failures = list[TriageError]()

        def role_of(comment: Comment) -> Role:
            try:
                return roles(comment)
            except TriageError as error:
                failures.append(error)
                return role_by_badge(comment)

        thread = past.thread_of(earlier, opening, role_of)
        citation = citation_of(thread)
        may_have_a_fix = self.report.error and not earlier.is_open and not (citation.is_thrown_out or citation.original)
        if may_have_a_fix and thread.stayed_on_its_subject:
            if self.has_fix:  # Its worth is not noted, since we did not ask what closed it.
                return citation
            try:
                citation = replace(citation, closed_by=past.tracker.closing_change(number))
            except TriageError as error:
                failures.append(error)
            self.has_fix = citation.closed_by is not None
        if not failures:  # A passing error tells nothing of the issue.
            past.threads.note_worth(number, citation.worth)
            if citation.worth is Worth.NOTHING and earlier.state_reason != "duplicate":
                past.index.mark_unanswered(number)
        return citation

    def _is_still_alike(self, earlier: Issue, opening: Report) -> bool:
        """It may have been edited with no delivery to tell us."""
        index = self.past.index
        traits = traits_of(earlier, opening)
        stored = index.traits([traits.number]).get(traits.number)
        present = json.loads(json.dumps(traits.as_json()))  # As the database would return it, with lists for tuples.
        if stored == present:
            return True
        self.past.put_in_index([(earlier, opening)])
        return traits.number in recall(self.traits, self.report, self.past)


def is_memory_command(comment: Comment) -> bool:
    return any(command.verb.is_about_memory for command in commands_in(comment))


def error_key_of(traits: Traits) -> str | None:
    return traits.error.key if traits.error else None


def _versions(issue: Issue, report: Report, project: Project) -> dict[str, str]:
    """By package, with the project's own first."""
    names = project.names_in(issue.repo)
    versions = {}
    own_version = read_version([report.text], names, pattern=project.version_pattern) if names else None
    if own_version:
        versions[names[0]] = own_version
    for package, version in report.versions_involved.items():
        versions.setdefault(package, version)
    return {package: mask(version) for package, version in versions.items()}


def _row_for(issue: Issue, report: Report, project: Project) -> IndexRow:
    traits = traits_of(issue, report)
    # A commit may have closed a crash report without a word, and only a request can tell.
    may_have_an_answer = issue.has_unread_comments or (traits.error is not None and not issue.is_open)
    has_reply: bool | None = has_real_reply(issue)
    # A label, or a bare "I can reproduce it", is no real reply, but makes the issue worth citing.
    if not has_reply and (may_have_an_answer or is_tracked(EarlierThread(issue, report))):
        has_reply = None  # Unknown until its thread is read.
    is_counted = not is_thrown_out(issue)  # Towards a surge, and as an example of its labels.
    return IndexRow(
        number=traits.number,
        title=mask(report.title),
        opening=opening_of(report),
        labels=issue.labels if is_counted else (),
        traits=traits.as_json(),
        terms=() if is_spam(issue) else traits.terms,
        cues=cues_of(issue, report),
        opened_at=issue.created_at,
        reporter=digest_of(issue.author.login) if issue.author else None,
        error=error_line(report.error.headline) if report.error else None,
        error_key=error_key_of(traits) if is_counted else None,
        versions=_versions(issue, report, project) if traits.error else None,
        has_reply=has_reply,
    )
