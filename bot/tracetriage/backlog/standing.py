"""Give an open issue its status. A model says whether it could be closed, and the thread's facts say why."""

from dataclasses import replace
from functools import cache
from typing import Literal

from tracetriage import DATA
from tracetriage.backlog.conversation import Conversation, Turn
from tracetriage.backlog.cues import cues_of
from tracetriage.backlog.links import comment_url, issue_url, pull_request_url
from tracetriage.backlog.status import Evidence, Standing, Status
from tracetriage.config.catalogue import Logistic, Share
from tracetriage.config.signature import Strict
from tracetriage.config.yaml_files import Document
from tracetriage.issues.issue import PullRequest
from tracetriage.memory.answers import EarlierThread
from tracetriage.text.phrases import phrase
from tracetriage.text.quoting import excerpt

_WEIGHTS = "model/backlog.yaml"


class BacklogWeights(Strict):
    version: Literal[1]
    can_be_closed: Logistic
    stated: Share


@cache
def backlog_weights() -> BacklogWeights:
    document = Document.parse((DATA / _WEIGHTS).read_text("utf-8"), _WEIGHTS)
    return document.validate(BacklogWeights, document.value)


def standing_of(thread: EarlierThread) -> Standing:
    issue = thread.issue
    if issue.has_unread_comments or issue.skipped_comments:
        return Standing(Status.OPEN, 0.0, Evidence("Its comments were not all read", url=issue_url(issue)))
    talk = Conversation(thread)
    return standing_at(talk, backlog_weights().can_be_closed.chance(cues_of(talk)))


def standing_at(talk: Conversation, chance: float) -> Standing:
    """The standing for a chance that the issue could be closed. Without evidence to show, it is never told so."""
    weights = backlog_weights()
    threshold = weights.can_be_closed.threshold
    if talk.merged_fix:
        return Standing(Status.FIXED, weights.stated, _of_merge(talk, talk.merged_fix))
    if talk.duplicate_claim:
        turn, original = talk.duplicate_claim
        is_theirs_to_say = turn.is_projects or turn.is_reporters
        evidence = _of_duplicate(talk, turn, original)
        return Standing(Status.DUPLICATE, weights.stated if is_theirs_to_say else threshold, evidence)
    settled = _why_it_is_settled(talk) if chance >= threshold else None
    status, evidence = settled or _why_it_stays(talk)
    return Standing(status, chance, evidence)


def _why_it_is_settled(talk: Conversation) -> tuple[Status, Evidence] | None:
    if talk.confirmation:
        return Status.SOLVED, _quoting(talk, talk.confirmation, "The reporter's last word")
    if talk.announced_fix:
        words = talk.announced_fix.sentence_with("work-done")
        return Status.FIXED, _quoting(talk, talk.announced_fix, "The project says that it is done", words)
    if talk.answer:
        reason = "The project's answer" if talk.answer.is_projects else "Another user's answer"
        return Status.ANSWERED, _quoting(talk, talk.answer, reason, talk.answer.judgement.gist)
    return None


def _why_it_stays(talk: Conversation) -> tuple[Status, Evidence]:
    request = talk.open_request
    if request:
        words = request.sentence_with("request-for-details") or request.sentence_with("request-for-trial")
        return Status.WAITING, _quoting(talk, request, "The request that got no response", words)
    if talk.is_outsiders and not talk.replies:
        return Status.UNANSWERED, Evidence("Nobody has replied to this", _question_of(talk), issue_url(talk.issue))
    if talk.turns:
        return Status.OPEN, _quoting(talk, talk.turns[-1], "The last word")
    return Status.OPEN, Evidence("The project's own, with no replies", url=issue_url(talk.issue))


def _of_merge(talk: Conversation, fix: PullRequest) -> Evidence:
    reason = f"Pull request #{fix.number} says that it fixes this, and was merged"
    return Evidence(reason, excerpt(fix.title), pull_request_url(talk.issue, fix.number), pull_request=fix.number)


def _of_duplicate(talk: Conversation, claim: Turn, original: int) -> Evidence:
    evidence = _quoting(talk, claim, f"It is called a duplicate of #{original}", claim.sentence_with("duplicate-of"))
    return replace(evidence, original=original)


def _quoting(talk: Conversation, turn: Turn, reason: str, words: str = "") -> Evidence:
    """Without `words`, the comment is quoted from its start."""
    url = comment_url(talk.issue, turn.judgement.comment)
    return Evidence(reason, excerpt(words or " ".join(turn.sentences)), url, comment=turn.position)


def _question_of(talk: Conversation) -> str:
    """The reporter's first question, or else their error, or else their opening words."""
    opening = talk.thread.opening
    question = next(filter(phrase("question").is_in, opening.prose), None)
    error = opening.error.headline if opening.error else None
    return excerpt(question or error or " ".join(opening.prose))
