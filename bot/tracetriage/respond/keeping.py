"""Keep a comment that cites earlier issues as it stands, when those could not be looked up."""

from dataclasses import replace

from tracetriage.issues.commands import Verb
from tracetriage.issues.issue import Comment, Issue
from tracetriage.issues.marker import Marker, marker_of, read_marker
from tracetriage.issues.mentions import numbers_in
from tracetriage.respond.plan import DeleteComment, EditComment, Plan, Write
from tracetriage.respond.posted_comment import StandingWords

_STANDS = "our comment stands, since the issues that it cites could not be looked up"


def keeping_citations(plan: Plan, words: StandingWords) -> Plan:
    """The plan, unless it would drop a citation. Then only what the author has taken back leaves the comment.

    The comment's marker stays, so the next event takes the case up again.
    """
    issue = words.issue
    for comment in issue.comments:
        if any(_drops_a_citation(write, comment, issue) for write in plan.writes):
            scrubbed = words.scrub(comment.body)
            edit = EditComment(comment.id, scrubbed, scrubbed, retracts=True)
            return replace(plan, writes=(edit,) if scrubbed != comment.body else (), reasons=(_STANDS,))
    return plan


def _drops_a_citation(write: Write, comment: Comment, issue: Issue) -> bool:
    if not isinstance(write, EditComment | DeleteComment) or write.comment_id != comment.id:
        return False
    cited = numbers_in([comment.body], issue.repo)
    if isinstance(write, DeleteComment):
        is_a_double = write.responder is None
        return bool(cited) and not is_a_double
    if _obeys_a_correction(read_marker(write.body) or Marker(), marker_of(comment)):
        return False
    return not cited <= numbers_in([write.body], issue.repo)


def _obeys_a_correction(new: Marker, old: Marker) -> bool:
    """`/triage wrong` and `/triage as` are obeyed at any cost. A bare `/triage` only asks for another look."""
    if not new.command or new.command == old.command:
        return False
    return not new.command.endswith((f":{Verb.AGAIN}", f":{Verb.EXPLAIN}"))
