"""Take one issue of a live tracker the whole way: read it, plan, and write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tracetriage.activity import Offer, Reading
from tracetriage.issue import History, Issue
from tracetriage.memory.precedents import Precedents
from tracetriage.respond.answer import Answer
from tracetriage.respond.comment import StandingWords, read_marker
from tracetriage.respond.manners import Situation, whose_roles_matter
from tracetriage.respond.plan import EditComment, Plan, PostComment
from tracetriage.respond.planner import may_need_writes
from tracetriage.respond.quoting import error_line, excerpt, mask
from tracetriage.respond.repeats import repeats_in
from tracetriage.responders.responder import Case, FindLabels, Sources
from tracetriage.rulebook import Rulebook
from tracetriage.service.planning import Outcome, plan_issue
from tracetriage.service.writer import Writer
from tracetriage.store.repositories import Records
from tracetriage.tracker.protocol import Tracker

_LONGEST_BODY = 65_536
_MOST_RUNNERS_UP = 5


@dataclass(frozen=True)
class Triage:
    tracker: Tracker
    rulebook: Rulebook
    records: Records
    precedents: Precedents | None = None
    may_comment: bool = True
    any_age: bool = False
    comments_per_hour: int = 0
    run_id: int | None = None
    redo: bool = False
    labels: FindLabels | None = None

    def run(self, number: int, is_wanted: Callable[[Outcome], bool] | None = None) -> Outcome:
        """Safe to repeat at any point, because it starts from what the issue shows now."""
        read_at = datetime.now(UTC)
        outdated = self.records.threads.outdated().get(number, ())
        outcome = self.plan(number)
        if is_wanted and not is_wanted(outcome):
            return replace(outcome, plan=Plan(reasons=("it no longer fits the filters",)))
        note_outcome(self.records, number, outcome, self.rulebook.config.options.project.names_in(outcome.issue.repo))
        if self.rulebook.config.options.labels.learn:
            self.records.journal.note_labels_left(number, outcome.issue.labels)
        writer = Writer(self.tracker, self.records, self.comments_per_hour, self.run_id)
        writer.apply(outcome.issue, outcome.plan, read_at)
        if self.may_comment:
            self.records.threads.forget_repeats(number, outdated)
        return outcome

    def plan(self, number: int) -> Outcome:
        return plan_issue(self.tracker.issue(number), self.rulebook, self.sources, self._find_situation)

    @property
    def sources(self) -> Sources:
        sources = Sources(
            tracker=self.tracker, records=self.records, labels=self.labels, downloader=self.tracker.downloader
        )
        memory = self.precedents
        return replace(sources, earlier=memory.citations, remembered=memory.remembered) if memory else sources

    def situation(self, issue: Issue, history: History) -> Situation:
        config, now = self.rulebook.config, datetime.now(UTC)
        return Situation(issue, history, config, self.tracker.me, now, self.may_comment, self.any_age, self.redo)

    def usable_labels(self) -> frozenset[str] | None:
        return None if self.rulebook.config.options.create_labels else self.tracker.label_names()

    def _find_situation(self, case: Case, answer: Answer) -> Situation | None:
        issue, journal = case.issue, self.records.journal.entries(case.issue.number)
        if not journal and not may_need_writes(issue, answer):
            return None
        people = whose_roles_matter(self.situation(issue, History(journal=journal)), answer)
        roles = {person: role for person in people if (role := self.tracker.known_role(person)) is not None}
        outdated = self.records.threads.outdated().get(issue.number or 0, ())
        history = History(self.tracker.label_events(issue), roles, journal, self.usable_labels(), outdated)
        return self.situation(issue, history)


def note_outcome(records: Records, number: int, outcome: Outcome, names: Sequence[str] = ()) -> None:
    """Keep the verdict and what was read, and drop from the database whatever the author has removed."""
    finding, post = outcome.diagnosis.verdict.finding, outcome.diagnosis.post
    signature, title, body = finding.signature.id if finding else None, post.title, post.body[:_LONGEST_BODY]
    if correction := outcome.plan.correction:
        records.verdicts.correct(number, signature, correction, mask(title), mask(body))
    elif (outcome.diagnosis.unread and not finding) or records.verdicts.put(number, signature):
        records.verdicts.keep_text(number, mask(title), mask(body))
    reading = _reading(outcome, names)
    records.verdicts.note_reading(number, reading, _asks(outcome), _lacks(reading, is_named=finding is not None))
    words = StandingWords(outcome.issue, outcome.diagnosis.report.text, records.threads.outdated().get(number, ()))
    records.journal.scrub(number, words)
    records.decisions.scrub(number, words)
    for write in (*outcome.plan.writes, *outcome.plan.withheld):
        if isinstance(write, PostComment | EditComment):
            records.threads.note_repeats(number, repeats_in(write.body))


def _reading(outcome: Outcome, names: Sequence[str]) -> Reading:
    diagnosis, contents = outcome.diagnosis, outcome.diagnosis.contents(names)
    verdict, error, environment = diagnosis.verdict, diagnosis.report.error, diagnosis.report.environment
    versions = (f"{package} {version}" for package, version in diagnosis.report.versions_involved.items())
    platform = environment.os, environment.gpu or environment.accelerator, environment.installation, *versions
    post = "the opening post" if diagnosis.post.title else "a later comment by the author"
    return Reading(
        at=datetime.now(UTC),
        source=f"attachment {diagnosis.read_from.number}" if diagnosis.read_from else post,
        attachments=list(map(str, diagnosis.attachments)),
        kind=contents.kind,
        error=error_line(error.headline) if error else None,
        version=contents.version and mask(contents.version),
        platform=[mask(fact) for fact in platform if fact],
        missing=contents.missing,
        verdict=f"`{verdict.finding.signature.id}`: {verdict.reason}" if verdict.finding else verdict.reason,
        runners_up={other.id: excerpt(other.reason) for other in verdict.runners_up[:_MOST_RUNNERS_UP]},
        offers=[
            Offer(one.responder, bool(one.section), [it.name for it in one.labels], one.reason, one.quotation or None)
            for one in outcome.answer.proposals
        ],
    )


def _asks(outcome: Outcome) -> set[str]:
    """What a request of ours is for, whether it stands or is about to be posted."""
    posts = [write.body for write in outcome.plan.writes if isinstance(write, PostComment)]
    posts += (comment.body for comment in outcome.issue.comments if comment.author and comment.author.is_bot)
    return {item for marker in map(read_marker, posts) if marker and marker.asks for item in marker.asks.split(",")}


def _lacks(reading: Reading, is_named: bool) -> set[str]:
    """In a request's words, where `text` is the error. The words that named a failure are error enough."""
    lacks = set(reading.missing) - ({"error"} if is_named else set())
    return lacks | {"text"} if "error" in lacks else lacks
