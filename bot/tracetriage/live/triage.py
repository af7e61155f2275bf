"""Take one issue of a live tracker the whole way: read it, plan, and write."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tracetriage.config.options import Project
from tracetriage.diagnose.explanation import explain
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.github.protocol import Tracker
from tracetriage.history.source import FindSource
from tracetriage.issues.history import History, Repeat
from tracetriage.issues.issue import Issue
from tracetriage.issues.marker import read_marker
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.live.writer import Writer
from tracetriage.memory.memory import Memory
from tracetriage.memory.repeating import repeats_in
from tracetriage.respond.answer import Answer, Proposal
from tracetriage.respond.manners import whose_roles_matter
from tracetriage.respond.plan import DeleteComment, EditComment, Plan, PostComment
from tracetriage.respond.planning import Outcome, plan_issue
from tracetriage.respond.posted_comment import StandingWords
from tracetriage.respond.reconcile import may_need_writes
from tracetriage.respond.responders.responder import Case, FindLabels, Sources
from tracetriage.respond.situation import Situation
from tracetriage.store.activity import Proposed, Reading
from tracetriage.store.decisions import Verdicts
from tracetriage.store.repositories import Records
from tracetriage.text.masking import mask
from tracetriage.text.quoting import error_line

_LONGEST_BODY = 65_536


@dataclass(frozen=True)
class Triage:
    tracker: Tracker
    rulebook: Rulebook
    records: Records
    past: IndexedPast | None = None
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
        note_outcome(self.records, number, outcome, self.rulebook.config.options.project)
        if self.rulebook.config.options.labels.learn:
            self.records.journal.note_labels_left(number, outcome.issue.labels)
        writer = Writer(self.tracker, self.records, self.comments_per_hour, self.run_id)
        writer.apply(outcome.issue, outcome.plan, read_at)
        if self.may_comment:
            self.records.threads.forget_repeats(number, set(outdated) - _repeats_left(outcome))
        return outcome

    def plan(self, number: int) -> Outcome:
        return plan_issue(self.tracker.issue(number), self.rulebook, self.sources, self._find_situation)

    @property
    def sources(self) -> Sources:
        memory = Memory(self.past) if self.past else None
        return Sources(memory, self.labels, self._history, self.tracker.downloader, who_am_i=lambda: self.tracker.me)

    def situation(self, issue: Issue, history: History) -> Situation:
        config = self.rulebook.config
        now = datetime.now(UTC)
        return Situation(issue, history, config, self.tracker.me, now, self.may_comment, self.any_age, self.redo)

    def usable_labels(self) -> frozenset[str] | None:
        return None if self.rulebook.config.options.create_labels else self.tracker.label_names()

    def _history(self, case: Case) -> FindSource | None:
        return self.tracker.history() if self.may_comment and not case.is_settled else None

    def _find_situation(self, case: Case, answer: Answer) -> Situation | None:
        issue = case.issue
        journal = self.records.journal.entries(issue.number)
        if not journal and not may_need_writes(issue, answer):
            return None
        roles = {}
        for person in whose_roles_matter(self.situation(issue, History(journal=journal)), answer):
            role = self.tracker.known_role(person)
            if role is not None:
                roles[person] = role
        outdated = self.records.threads.outdated().get(issue.number or 0, ())
        history = History(self.tracker.label_events(issue), roles, journal, self.usable_labels(), outdated)
        return self.situation(issue, history)


def _repeats_left(outcome: Outcome) -> set[Repeat]:
    """Those in the comments that the plan leaves as they are, as it must on a locked issue."""
    changed = {write.comment_id for write in outcome.plan.writes if isinstance(write, EditComment | DeleteComment)}
    left = [comment for comment in outcome.issue.comments if read_marker(comment.body) and comment.id not in changed]
    return {repeat for comment in left for repeat in repeats_in(comment.body)}


def note_outcome(records: Records, number: int, outcome: Outcome, project: Project) -> None:
    """Keep the verdict and what was read, and drop from the database whatever the author has removed."""
    _note_verdict(records.verdicts, number, outcome)
    reading = _reading(outcome, project)
    is_named = outcome.diagnosis.verdict.finding is not None
    lacks = _lacks(reading, is_named) | set(outcome.answer.asks)  # `missing` has none of the repository's own items.
    records.verdicts.note_reading(number, reading, _asks(outcome), lacks)
    words = StandingWords(outcome.issue, outcome.diagnosis.report.text, records.threads.outdated().get(number, ()))
    records.journal.scrub(number, words)
    records.decisions.scrub(number, words)
    for write in (*outcome.plan.writes, *outcome.plan.withheld):
        if isinstance(write, PostComment | EditComment):
            records.threads.note_repeats(number, repeats_in(write.body))


def _note_verdict(verdicts: Verdicts, number: int, outcome: Outcome) -> None:
    """An issue's text is kept only with a correction, for `signatures stats --rows`."""
    diagnosis = outcome.diagnosis
    signature = diagnosis.verdict.signature
    title = mask(diagnosis.post.title)
    body = mask(diagnosis.post.body[:_LONGEST_BODY])
    if outcome.plan.correction:
        verdicts.correct(number, signature, outcome.plan.correction, title, body)
        return
    if signature or not diagnosis.unread:  # An attachment that could not be read now may hold the earlier verdict.
        verdicts.put(number, signature)
    verdicts.keep_text(number, title, body)


def _reading(outcome: Outcome, project: Project) -> Reading:
    """The explanation as it is stored for the story, masked."""
    diagnosis = outcome.diagnosis
    explanation = explain(diagnosis)
    contents = diagnosis.contents(project, outcome.issue.repo)
    environment = explanation.environment
    versions = [f"{package} {version}" for package, version in diagnosis.report.versions_involved.items()]
    platform = [environment.os, environment.gpu or environment.accelerator, environment.installation, *versions]
    post = "the opening post" if diagnosis.post.title else "a later comment by the author"
    return Reading(
        at=datetime.now(UTC),
        source=f"attachment {diagnosis.read_from.number}" if diagnosis.read_from else post,
        attachments=explanation.attachments,
        kind=contents.kind,
        error=error_line(explanation.error.headline) if explanation.error else None,
        version=contents.version and mask(contents.version),
        platform=[mask(fact) for fact in platform if fact],
        missing=contents.missing,
        verdict=f"`{explanation.signature}`: {explanation.reason}" if explanation.signature else explanation.reason,
        runners_up=explanation.nearest_rivals,
        offers=[_as_stored(proposal) for proposal in outcome.answer.proposals],
    )


def _as_stored(proposal: Proposal) -> Proposed:
    labels = [label.name for label in proposal.labels]
    return Proposed(proposal.responder, bool(proposal.section), labels, proposal.reason, proposal.quotation or None)


def _asks(outcome: Outcome) -> set[str]:
    """What a request of ours is for, whether it stands or is about to be posted."""
    posts = [write.body for write in outcome.plan.writes if isinstance(write, PostComment)]
    posts += [comment.body for comment in outcome.issue.comments if comment.is_bots]
    asks = set()
    for marker in map(read_marker, posts):
        if marker and marker.asks:
            asks.update(marker.asks.split(","))
    return asks


def _lacks(reading: Reading, is_named: bool) -> set[str]:
    """What the report lacks, in the words of a request's marker."""
    lacks = set(reading.missing)
    if is_named:  # The words that named a failure are error enough.
        lacks.discard("error")
    if "error" in lacks:
        lacks.add("text")  # What a request for the text of a screenshot asks for.
    return lacks
