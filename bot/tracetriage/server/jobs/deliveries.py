"""Which of GitHub's deliveries make which job."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from tracetriage.github.payloads import InstallationEvent, IssueEvent, PushEvent
from tracetriage.issues.issue import Account
from tracetriage.issues.marker import read_marker
from tracetriage.issues.records import account_from
from tracetriage.server.jobs.job import Job, JobKind

_Payload = dict[str, Any]


def _issue_job(kind: JobKind, payload: _Payload) -> Job | None:
    delivery = IssueEvent.model_validate(payload)
    if payload["issue"].get("pull_request"):
        return None
    job = replace(Job.about(delivery.as_repository(), kind, delivery.issue.number), issue_id=delivery.issue.id)
    return job.caused_by(_sender(payload))


def _sender(payload: _Payload) -> Account | None:
    return account_from({"user": payload.get("sender")})


def _label_job(kind: JobKind, payload: _Payload) -> Job | None:
    """A label that a bot changed makes no job, since our own changes arrive here too."""
    job = _issue_job(kind, payload)
    sender = _sender(payload)
    return None if sender and sender.is_bot else job


def _comment_job(kind: JobKind, payload: _Payload) -> Job | None:
    """Only commands and the author's words can change an answer. Other comments only bring the index up to date."""
    job = _issue_job(kind, payload)
    comment = payload.get("comment") or {}
    writer = account_from(comment)
    if not job or not writer:
        return None
    if writer.is_bot:  # Our own comments arrive here too. They are news only when a person deletes one.
        is_ours_deleted = payload.get("action") == "deleted" and read_marker(str(comment.get("body")))
        return _label_job(JobKind.LABEL, payload) if is_ours_deleted else None
    # `changes` has the text before an edit, and removing a command can change the answer too.
    may_command = "/triage" in f"{comment.get('body')} {payload.get('changes')}".lower()
    if may_command:
        return replace(job, is_maintainers_command=writer.is_insider and writer.login == job.sender)
    if writer == account_from(payload["issue"]):
        return job
    return replace(job, kind=JobKind.INDEX, replier=writer.login)


def _push_job(kind: JobKind, payload: _Payload) -> Job | None:
    push = PushEvent.model_validate(payload)
    return Job.about(push.as_repository(), kind) if push.may_change_the_config else None


def _installation_job(kind: JobKind, payload: _Payload) -> Job | None:
    return Job(kind, InstallationEvent.model_validate(payload).installation.id, received_at=time.time())


class Route(NamedTuple):
    event: str
    actions: tuple[str | None, ...]
    kind: JobKind
    read: Callable[[JobKind, _Payload], Job | None]  # Gives None where this delivery needs no job.


ROUTES = (
    Route("issues", ("opened", "edited", "reopened", "closed", "unlocked"), JobKind.ISSUE, _issue_job),
    Route("issues", ("deleted", "transferred", "locked"), JobKind.INDEX, _issue_job),
    Route("issues", ("unlabeled",), JobKind.LABEL, _label_job),
    Route("issues", ("labeled",), JobKind.LABELLED, _label_job),
    Route("issue_comment", ("created", "edited", "deleted"), JobKind.ISSUE, _comment_job),
    Route("push", (None,), JobKind.CONFIG, _push_job),
    Route("installation", ("created", "deleted"), JobKind.INSTALLATION, _installation_job),
    Route("installation", ("unsuspend", "new_permissions_accepted"), JobKind.INSTALLATION, _installation_job),
    Route("installation_repositories", ("added", "removed"), JobKind.INSTALLATION, _installation_job),
)
# Those that the App must subscribe to. GitHub sends the ones about installations to every App.
EVENTS = tuple(dict.fromkeys(route.event for route in ROUTES if route.kind is not JobKind.INSTALLATION))


def job_for(event: str, payload: dict[str, Any]) -> Job | None:
    """Raises pydantic's ValidationError when a delivery that matters lacks what a job needs."""
    for route in ROUTES:
        if route.event == event and payload.get("action") in route.actions:
            return route.read(route.kind, payload)
    return None
