"""The cues by which model/backlog.yaml tells whether an issue could be closed."""

import math

from tracetriage.backlog.conversation import Conversation, Turn
from tracetriage.issues.issue import Issue
from tracetriage.text.phrases import phrase

_MOST_WORDS_COUNTED = 60


def cues_of(talk: Conversation) -> dict[str, float]:
    return _of_opening(talk) | _of_answer(talk) | _of_project(talk) | _of_reporter(talk)


def _of_opening(talk: Conversation) -> dict[str, float]:
    """A reply can settle a question. A bug or a wish needs work."""
    issue = talk.issue
    opening = talk.thread.opening
    return {
        "projects-own": not talk.is_outsiders,
        "question": phrase("question-title").is_in(issue.title) or _has_label(issue, "question-label"),
        "bug-or-feature": phrase("request-title").is_in(issue.title) or _has_label(issue, "work-label"),
        "points-at-a-fault": phrase("points-at-a-fault").is_in("\n".join([issue.title, *opening.prose])),
    }


def _of_answer(talk: Conversation) -> dict[str, float]:
    answer = talk.answer
    if answer is None:
        return {}
    later = talk.after(answer)
    bystanders = [turn for turn in later if not (turn.is_reporters or turn.is_projects)]
    return {
        "reply": True,
        "reply-score": answer.judgement.score,
        "reply-asks": answer.says("question") and not talk.confirmation,
        "reply-is-stuck-too": answer.says("own-trouble") or answer.says("same-here"),
        "others-confirm": any(turn.judgement.says_it_worked or turn.judgement.gives_thanks for turn in bystanders),
        "others-are-stuck": any(turn.is_stuck for turn in bystanders),
        "turns": math.log(len(talk.turns)),
    }


def _of_project(talk: Conversation) -> dict[str, float]:
    last = talk.projects_last
    return {
        "work-promised": any(map(_leaves_work, talk.turns)) and not talk.announced_fix,
        "work-promised-last": last is not None and _leaves_work(last),
        "work-unmerged": any(not request.merged_at for request in talk.issue.pull_requests),
        "work-done": talk.announced_fix is not None,
        "details-requested": last is not None and last.says("request-for-details"),
    }


def _of_reporter(talk: Conversation) -> dict[str, float]:
    last = talk.reporters_last
    if last is None:
        return {}
    if talk.confirmation:
        return {"reporter-confirms": True, "reporter-cured-it": last.says("cure-told")}
    has_last_word = not any(reply.position > last.position for reply in talk.replies)
    return {
        "reporter-goes-on": has_last_word and not last.says("will-try"),
        "reporter-asks": has_last_word and last.asks,
        "reporter-objects": last.objects,
    }


def _leaves_work(turn: Turn) -> bool:
    return turn.is_projects and (turn.says("work-to-do") or turn.says("promise"))


def _has_label(issue: Issue, name: str) -> bool:
    return any(map(phrase(name).is_in, issue.labels))
