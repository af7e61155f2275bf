"""The one function that plans: for the App, the Action, `retriage`, the walk over an export and the playground.

They differ only in what they can supply: the responders' `Sources`, and the issue's `Situation`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from tracetriage.attachments.reading import with_attachments, with_picture
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.thread import Diagnosis, diagnose
from tracetriage.issues.abridging import abridged
from tracetriage.issues.history import Cause, History
from tracetriage.issues.issue import Account, Issue
from tracetriage.respond import responders
from tracetriage.respond.answer import Answer
from tracetriage.respond.composer import compose
from tracetriage.respond.plan import Plan
from tracetriage.respond.reconcile import as_ruled, causes_of, correction_of, reconcile
from tracetriage.respond.responders.responder import Case, Responder, Sources
from tracetriage.respond.situation import Situation, reason_to_leave_alone

# Finding a situation costs requests. So it is given the answer, and returns None if that could call for no write.
FindSituation = Callable[[Case, Answer], Situation | None]
NO_SOURCES = Sources()
_LONG_THREAD = "the thread is too long to be read whole, so its opening and its newest part were read"


@dataclass(frozen=True)
class Outcome:
    issue: Issue
    diagnosis: Diagnosis
    answer: Answer  # Were the issue new.
    plan: Plan


def as_if_new(case: Case, answer: Answer) -> Situation | None:
    """The issue on the day that it was opened, before anyone replied to it or labelled it."""
    issue = case.issue
    if answer.is_silent:
        return None
    if not reason_to_leave_alone(issue, case.config):
        issue = replace(issue, labels=())
    issue = replace(issue, is_open=True, is_locked=False, comments=(), may_hide_rulings=False, state_reason="")
    return Situation(issue, History(), case.config, Account(""), issue.created_at or datetime.now(UTC), any_age=True)


def plan_issue(
    issue: Issue, rulebook: Rulebook, sources: Sources = NO_SOURCES, find_situation: FindSituation = as_if_new
) -> Outcome:
    issue = abridged(issue)
    diagnosis = _diagnosis_of(issue, rulebook, sources)
    case = Case(issue, diagnosis, rulebook.config)
    gathered = [(responder, responder.gather(case, sources)) for responder in responders.RESPONDERS]
    answer = _answer_to(case, gathered)

    situation = find_situation(case, answer)
    if situation:
        # A maintainer's command may name another failure, or none.
        ruled = as_ruled(situation, diagnosis)
        ruled_answer = answer if ruled is diagnosis else _answer_to(replace(case, diagnosis=ruled), gathered)
        plan = reconcile(situation, ruled, ruled_answer)
        plan = replace(plan, correction=correction_of(situation, diagnosis, answer))
    else:
        plan = Plan(reasons=(answer.reason,), causes=tuple(causes_of(answer)))
    return Outcome(issue, diagnosis, answer, _telling_what_was_not_read(plan, case))


def _diagnosis_of(issue: Issue, rulebook: Rulebook, sources: Sources) -> Diagnosis:
    diagnosis = sources.diagnosis or diagnose(issue, rulebook.classifier)
    if sources.picture is not None:
        return with_picture(issue, diagnosis, rulebook.classifier, sources.picture)
    if sources.downloader and not reason_to_leave_alone(issue, rulebook.config):
        return with_attachments(issue, diagnosis, rulebook, sources.downloader)
    return diagnosis


def _answer_to(case: Case, gathered: Sequence[tuple[Responder[Any], Any]]) -> Answer:
    proposals = [responder.proposal(case, facts) for responder, facts in gathered]
    return compose(proposals, case.diagnosis, case.config.options)


def _telling_what_was_not_read(plan: Plan, case: Case) -> Plan:
    unread = [Cause(Cause.Kind.RULE, "attachment", str(one)) for one in case.diagnosis.attachments if one.passed_over]
    if case.issue.skipped_comments:
        unread.append(Cause(Cause.Kind.RULE, "long-thread", _LONG_THREAD))
    reasons = [cause.text for cause in unread]
    return replace(plan, reasons=(*plan.reasons, *reasons), causes=(*plan.causes, *unread))
