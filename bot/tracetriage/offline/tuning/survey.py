"""One walk over a tracker, and what `suggest` and `init` keep of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tracetriage.diagnose.evidence import passages_of
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.verdict import Finding
from tracetriage.issues.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.offline.classify import Classified
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.crashes import Crash, crash_in
from tracetriage.offline.tuning.recency import Recency, oldest_first
from tracetriage.offline.walk import Walk
from tracetriage.offline.walked import FirstLook, Walked, first_look
from tracetriage.parse.report import Report


class Matchable(NamedTuple):
    """All that a condition could match in an issue's posts."""

    passages: str  # A line each, as are the frames.
    frames: str
    classes: frozenset[str]


@dataclass(frozen=True, eq=False)
class PastCase:
    """An issue that a draft could answer, or could take from another signature."""

    position: int  # Among the survey's issues.
    issue: Issue
    matchable: Matchable
    answered_by: str | None = None
    crash: Crash | None = None  # Where a new signature could answer it.


@dataclass
class Survey:
    """What the configuration in force makes of an export."""

    walked: Walked = field(default_factory=Walked)
    cases: list[PastCase] = field(default_factory=list)

    @property
    def issues(self) -> list[Issue]:
        """The oldest first."""
        return self.walked.issues

    @property
    def recency(self) -> Recency:
        return Recency(len(self.issues), [case.position for case in self.cases])

    @property
    def crashes(self) -> list[Crash]:
        """Those that neither a signature nor a remembered reply answers."""
        subjects = [(issue.repo, issue.remembered.subject) for issue in self.walked.past if issue.remembered]
        remembered = {(repo, subject.error.key) for repo, subject in subjects if subject.error}
        unanswered = []
        for case in self.cases:
            identity = case.crash.identity if case.crash else None
            has_a_reply = identity is not None and (case.issue.repo, identity.key) in remembered
            if case.crash and not has_a_reply:
                unanswered.append(case.crash)
        return unanswered


def take_survey(issues: Iterable[Issue], rulebook: Rulebook, runner: Runner) -> Survey:
    survey = Survey()
    for issue, (facts, look) in Walk(rulebook).over(oldest_first(issues), _kept_of, runner):
        position = len(survey.issues)
        survey.walked.add(issue, look)
        if facts:
            crash = facts.crash and replace(facts.crash, issue=position)
            survey.cases.append(PastCase(position, issue, facts.matchable, facts.answered_by, crash))
    return survey


class _CaseFacts(NamedTuple):
    matchable: Matchable
    answered_by: str | None
    crash: Crash | None


def _kept_of(result: Classified) -> tuple[_CaseFacts | None, FirstLook]:
    return _facts_of(result), first_look(result)


def _facts_of(result: Classified) -> _CaseFacts | None:
    """None for an issue that a draft could neither answer nor spoil."""
    if is_thrown_out(result.issue):
        return None
    diagnosis = result.diagnosis
    finding = diagnosis.verdict.finding
    is_advised = any(proposal.section and proposal.signature for proposal in result.answer.proposals)
    answered_by = None
    crash = None
    if finding and (is_advised or _needs_no_new_signature(finding)):
        answered_by = finding.signature.id
    elif not diagnosis.report.only_quotes_errors:
        crash = crash_in(diagnosis.report, result.issue.repo)
    if not (answered_by or crash):
        return None
    return _CaseFacts(_matchable_in(diagnosis.reports), answered_by, crash)


def _matchable_in(reports: Iterable[Report]) -> Matchable:
    passages = [passage for report in reports for passage in passages_of(report)]
    tracebacks = [passage.traceback for passage in passages if passage.traceback]
    frames = dict.fromkeys(str(frame) for traceback in tracebacks for frame in traceback.frames)
    classes = frozenset(traceback.type or "" for traceback in tracebacks)
    return Matchable("\n".join(passage.text for passage in passages), "\n".join(frames), classes)


def _needs_no_new_signature(finding: Finding) -> bool:
    """Whether a signature covers this crash already, even if its advice is still unwritten or was held back."""
    if finding.beside_another_error:
        return False
    has_advice = finding.signature.reply == "comment" and finding.source == "signature"
    return has_advice or finding.signature.is_own
