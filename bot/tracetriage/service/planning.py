"""The one function that plans: for the App, the Action, `retriage`, `classify`, `evaluate` and the playground.

They differ only in what they can supply: the responders' `Sources`, and the issue's `Situation`.

Internal.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tracetriage import responders
from tracetriage.diagnose.abridging import abridged
from tracetriage.diagnose.thread import Diagnosis, diagnose
from tracetriage.issue import Account, Cause, History, Issue
from tracetriage.respond.answer import Answer
from tracetriage.respond.composer import compose
from tracetriage.respond.manners import Situation, reason_to_leave_alone
from tracetriage.respond.plan import Plan
from tracetriage.respond.planner import as_ruled, causes_of, correction_of, reconcile
from tracetriage.responders.responder import Case, Sources
from tracetriage.rulebook import Rulebook

# Given the answer, so that it need fetch nothing, and may return None, where nothing could call for a write.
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
    case = Case(issue, diagnose(issue, rulebook.classifier), rulebook.config)
    if sources.picture is not None:
        from tracetriage.service.attachments import with_picture  # `classify` of a text starts sooner without it.

        case = with_picture(case, rulebook.classifier, sources.picture)
    elif sources.downloader:
        from tracetriage.service.attachments import with_attachments

        case = with_attachments(case, rulebook.classifier, sources.downloader)
    outcome = plan_case(case, sources, find_situation)
    unread = _what_was_not_read(case)
    if not unread:
        return outcome
    reasons = (*outcome.plan.reasons, *(cause.text for cause in unread))
    return replace(outcome, plan=replace(outcome.plan, reasons=reasons, causes=(*outcome.plan.causes, *unread)))


def _what_was_not_read(case: Case) -> list[Cause]:
    causes = [Cause(Cause.Kind.RULE, "attachment", str(one)) for one in case.diagnosis.attachments if one.passed_over]
    if case.issue.skipped_comments:
        causes.append(Cause(Cause.Kind.RULE, "long-thread", _LONG_THREAD))
    return causes


def plan_case(case: Case, sources: Sources, find_situation: FindSituation) -> Outcome:
    gathered = [(responder, responder.gather(case, sources)) for responder in responders.RESPONDERS]

    def answer_to(case: Case) -> Answer:
        proposals = (responder.proposal(case, facts) for responder, facts in gathered)
        return compose(proposals, case.diagnosis, case.config.options)

    diagnosis, answer = case.diagnosis, answer_to(case)
    if not (situation := find_situation(case, answer)):
        return Outcome(case.issue, diagnosis, answer, Plan(reasons=(answer.reason,), causes=tuple(causes_of(answer))))
    ruled = as_ruled(situation, diagnosis)
    plan = reconcile(situation, ruled, answer if ruled is diagnosis else answer_to(replace(case, diagnosis=ruled)))
    return Outcome(case.issue, diagnosis, answer, replace(plan, correction=correction_of(situation, diagnosis, answer)))
