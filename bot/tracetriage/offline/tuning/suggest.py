"""Draft signatures for the crashes that recur in past issues and get no answer."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from string import Template
from typing import NamedTuple

from tracetriage.config.options import LONGEST_LABEL
from tracetriage.config.repository import Config
from tracetriage.diagnose.evidence import passages_of
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.verdict import Finding
from tracetriage.issues.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.offline.classify import Classified
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.tuning.clusters import clusters_of
from tracetriage.offline.tuning.crashes import Crash, crash_in
from tracetriage.offline.tuning.drafts import Draft, id_for
from tracetriage.offline.tuning.stock_replies import (
    Reference,
    Reply,
    best_replies,
    numbers_of,
    reference_to,
    reply_on,
    stock_sentences,
)
from tracetriage.offline.tuning.trial import PastCase, Trial
from tracetriage.offline.tuning.yaml_writing import as_entry
from tracetriage.offline.walk import Walk
from tracetriage.text.wording import counted

_LONGEST_ID = 36


@dataclass(frozen=True)
class Suggestion:
    draft: Draft
    issues: list[Reference]  # All that the draft wins.
    replies: list[Reply]
    cautions: list[str]

    def as_entry(self) -> str:
        """The draft, under what the maintainer needs to write its advice without leaving the file."""
        first, *others = self.issues
        count = f"{counted(len(self.issues), 'issue')}: {first} {numbers_of(others)}"
        replies = (f"Reply on {reply.issue.short}: {reply.text}" for reply in self.replies)
        return as_entry(self.draft, [count, *self.cautions, *replies])


@dataclass
class Survey:
    """What the configuration in force makes of an export."""

    issues: int = 0
    cases: list[PastCase] = field(default_factory=list)  # Those that a draft could answer or spoil.
    replies: list[Reply] = field(default_factory=list)  # Maintainers' answers, on issues of any kind.

    @property
    def crashes(self) -> list[Crash]:
        return [case.crash for case in self.cases if case.crash]


def take_survey(issues: Iterable[Issue], rulebook: Rulebook, runner: Runner) -> Survey:
    survey = Survey()
    for issue, facts in Walk(rulebook).over(issues, _facts_of, runner):
        survey.issues += 1
        if facts.reply:
            survey.replies.append(facts.reply)
        if facts.crash or facts.answered_by:
            crash = facts.crash and replace(facts.crash, issue=survey.issues)
            survey.cases.append(PastCase(survey.issues, issue, facts.passages, facts.answered_by, crash))
    return survey


def suggestions_for(survey: Survey, rulebook: Rulebook, limit: int, fewest: int) -> list[Suggestion]:
    trial = Trial(survey.cases, rulebook.config.catalogue, fewest)
    stock = stock_sentences(case.issue for case in survey.cases)
    proven = trial.prove(_first_drafts(survey, rulebook.config, fewest), limit)
    return [_suggestion(draft, won, stock) for draft, won in proven]


class _Facts(NamedTuple):
    """What the survey keeps of an issue."""

    reply: Reply | None = None
    passages: str = ""
    answered_by: str | None = None
    crash: Crash | None = None


def _facts_of(result: Classified) -> _Facts:
    issue = result.issue
    if is_thrown_out(issue):
        return _Facts()
    diagnosis = result.diagnosis
    passages = [passage.text for report in diagnosis.reports for passage in passages_of(report)]
    facts = _Facts(reply_on(issue), "\n".join(passages))
    finding = diagnosis.verdict.finding
    if finding and _needs_no_new_signature(finding):
        return facts._replace(answered_by=finding.signature.id)
    if diagnosis.report.only_quotes_errors:
        return facts
    return facts._replace(crash=crash_in(diagnosis.report, issue.repo))


def _needs_no_new_signature(finding: Finding) -> bool:
    """Whether a signature covers this crash already, even if its advice is still unwritten or was held back."""
    if finding.beside_another_error:
        return False
    has_advice = finding.signature.reply == "comment" and finding.source == "signature"
    return has_advice or finding.signature.is_own


def _first_drafts(survey: Survey, config: Config, fewest: int) -> Iterator[Draft]:
    taken = {*config.catalogue.signatures, *config.catalogue.silenced}
    for cluster in clusters_of(survey.crashes, fewest):
        name = id_for(cluster, taken, _room_for_an_id(config))
        taken.add(name)
        yield Draft.of(cluster, name)


def _room_for_an_id(config: Config) -> int:
    label = Template(config.options.label)
    room = LONGEST_LABEL - len(label.safe_substitute(id="", family="project"))
    return min(_LONGEST_ID, room) if "id" in label.get_identifiers() else _LONGEST_ID


def _suggestion(draft: Draft, won: list[PastCase], stock: Counter[str]) -> Suggestion:
    issues = [case.issue for case in reversed(won)]
    return Suggestion(draft, list(map(reference_to, issues)), best_replies(issues, stock), list(_cautions(won)))


def _cautions(won: list[PastCase]) -> Iterator[str]:
    for case in won:
        if case.answered_by:
            yield f"It would take {reference_to(case.issue)} from {case.answered_by}."
    aftermaths = sum(1 for case in won if case.crash and not case.crash.identity)
    if aftermaths > len(won) / 2:
        yield "This error often only says that something else failed. Check that its issues share a cause."
