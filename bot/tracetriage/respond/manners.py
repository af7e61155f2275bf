"""When the bot may write, whichever way it runs. In doubt it stays silent, and it never reverses what a person did."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from tracetriage.diagnose.thread import Diagnosis, posts_of
from tracetriage.issues.commands import Verb, commands_in, misread_in
from tracetriage.issues.history import Deed, JournalEntry
from tracetriage.issues.issue import Account, Comment, Issue, Role, digest_of
from tracetriage.issues.marker import KNOWN_FAILURE, is_hint, marker_of, read_marker, was_edited_by_a_person
from tracetriage.memory.replies import is_stock_greeting
from tracetriage.respond.answer import Answer, Part, Proposal
from tracetriage.respond.label_manners import is_another_of_ours, is_surely_ours
from tracetriage.respond.situation import (
    Objection,
    Situation,
    deeds_of,
    marked_comments,
    may_be_another_installation,
    objection_to_guessing,
    own_answers,
    reason_to_leave_alone,
    role_of,
)

FRESH_FOR = timedelta(days=7)
_MOST_REPLIERS_CHECKED = 20  # Each costs a request.
_NO_ANSWER = Answer()
# Each of these deeds shows that a comment of ours existed. A label given without one is LABELLED_ONLY.
_NEED_A_COMMENT = (Deed.COMMENTED, Deed.EDITED, Deed.UPHELD, Deed.DELETED_COMMENT, Deed.LABELLED)
_ANY_BOTS_COMMAND = re.compile(r"\s*/[a-z][\w-]*(?: \S+){0,3}\s*")


# May we write at all, and whose roles decide that?


def objection_to_writing(situation: Situation) -> Objection | None:
    issue = situation.issue
    if issue.is_pull_request:
        return Objection("pull-request", "it is a pull request")
    if issue.is_locked:
        return Objection("locked", "the issue is locked")
    if issue.author and issue.author.is_bot and read_marker(issue.body):
        return Objection("own-notice", "it is our own notice")
    if answered_by_another(situation) and not own_answers(situation):
        return Objection("answered-already", "the issue has an answer already")
    return None


def whose_roles_matter(situation: Situation, answer: Answer) -> list[Account]:
    """The people whose roles can change the plan. Each role costs a request, so no others are asked for."""
    issue = situation.issue
    ours = own_answers(situation)
    commanders = [comment.author for comment in issue.comments if commands_in(comment)]
    people = [*commanders, *(comment.author for comment in issue.comments if misread_in(comment))]
    if not ours:
        people += [comment.author for comment in marked_comments(situation)]

    has_something_to_say = bool(answer.comment or commanders)
    is_ruled_out = issue.may_hide_rulings or _objection_to_a_crowd(issue)
    may_post = has_something_to_say and not ours and issue.is_open and situation.may_comment and not is_ruled_out
    has_a_standing_request = any(marker_of(comment).asks for comment in ours)
    if may_post or has_a_standing_request:  # A maintainer's reply prevents a new comment, and ends a request.
        people += [issue.author, *_repliers(issue)[:_MOST_REPLIERS_CHECKED]]
    return [person for person in dict.fromkeys(people) if person and not person.is_bot]


def _repliers(issue: Issue) -> list[Account]:
    """The people who commented, other than the author. Those whom GitHub marks as insiders come first."""
    writers = dict.fromkeys(comment.author for comment in issue.comments if comment.author != issue.author)
    return sorted((one for one in writers if one and not one.is_bot), key=lambda one: not one.is_insider)


def _objection_to_a_crowd(issue: Issue) -> Objection | None:
    """The badges cannot stand in for the roles, since a private member of the organisation wears none."""
    if len(_repliers(issue)) <= _MOST_REPLIERS_CHECKED:
        return None
    return Objection("crowd", f"more than {_MOST_REPLIERS_CHECKED} people replied, and any may be a maintainer")


# Is there an answer already?


def answered_by_another(situation: Situation) -> bool:
    """Anyone can paste our marker, so it counts only from a triage bot or from someone with write access."""
    others = [
        comment.author for comment in marked_comments(situation) if comment.author and comment.author != situation.me
    ]
    return any(
        may_be_another_installation(situation, author) or role_of(situation, author) >= Role.WRITE for author in others
    )


# May we comment for the first time?


def objection_to_commenting(
    situation: Situation, failure_posted_at: datetime | None, answer: Answer = _NO_ANSWER, follows_request: bool = False
) -> Objection | None:
    """Against a first comment. With `follows_request`, this plan removes our request and the comment replaces it."""
    last = _last_sign_of_a_comment(situation)
    deletion = last if last and last.deed is Deed.DELETED_COMMENT else None  # By us.
    if deletion and not deletion.undoes and answer.part_of(deletion.responder) is Part.REQUEST:
        follows_request = True  # An earlier run removed our request, and has not posted what replaces it.
    if follows_request:
        failure_posted_at = None  # No age limit: someone who was asked gets an answer however long they took.
    objection = next(_objections(situation, failure_posted_at), None)
    if objection:
        return objection
    if deletion and deletion.undoes:
        return None if situation.redo else Objection("undone", "`undo` took our comment back")
    if not follows_request and comment_was_deleted(situation, answer):
        return Objection("comment-deleted", "our comment was deleted")
    return None


def objection_to_proposal(situation: Situation, proposal: Proposal, answer: Answer) -> Objection | None:
    """Against one responder's part in the answer, whatever becomes of the rest."""
    if not (proposal.part and (proposal.section or proposal.labels)):
        return None
    ruling = situation.orders.ruling
    if ruling and ruling.verb is Verb.WRONG:
        return Objection("called-wrong", "the diagnosis was called wrong", ruling.comment.author)
    if proposal.part is not Part.REQUEST:
        return None
    objection = _maintainers_answer(situation)
    if objection:
        return objection
    if not situation.issue.is_open:
        return Objection("closed", "the issue is closed")
    if any(marker_of(ours).asks for ours in own_answers(situation)):
        return None
    return _objection_to_asking(situation, proposal)


def _objection_to_asking(situation: Situation, request: Proposal) -> Objection | None:
    if own_answers(situation) or _has_asked(situation, request):
        return Objection("asked-once", "a request is made only once, and only in a first comment")
    if situation.issue.skipped_comments:
        return Objection("partly-read", "the comments that were not read may hold what is missing")
    # We may have asked before it was closed. Closing deletes a request, and may leave no trace of it.
    if situation.issue.state_reason == "reopened" and not situation.orders.say(Verb.AGAIN):
        return Objection("reopened", "an issue that was reopened is asked nothing")
    opened_at = situation.issue.created_at
    if opened_at and situation.now - opened_at > FRESH_FOR and not situation.orders.say(Verb.AGAIN):
        return Objection("too-old", f"an issue is asked nothing after {FRESH_FOR.days} days")  # Not even in bulk.
    return None


def request_may_stand(journal: tuple[JournalEntry, ...]) -> bool:
    """Whether, by the journal, a comment of ours stands that may hold a request. A known failure's holds none."""
    for entry in reversed(journal):
        if entry.deed is Deed.COMMENTED:
            return entry.responder != KNOWN_FAILURE
        # Deleting a double is journalled with no responder, and leaves the first comment standing.
        if entry.deed is Deed.DELETED_COMMENT and entry.is_confirmed and entry.responder:
            return False
    return False


def _has_asked(situation: Situation, request: Proposal) -> bool:
    """Whether the journal or the request's label shows an earlier request. One that was undone does not count."""
    last = _last_sign_of_a_comment(situation)
    if last and last.undoes:
        return False
    if any(entry.responder == request.responder and entry.is_confirmed for entry in situation.history.journal):
        return True
    # If we run under a person's token, that person may have added the label by hand. That counts as asking too.
    ours = (event for event in situation.history.label_events if event.actor == situation.me)
    return any(event.label.casefold() in request.label_names for event in ours)


def _objections(situation: Situation, failure_posted_at: datetime | None) -> Iterator[Objection]:
    issue = situation.issue
    reason = reason_to_leave_alone(issue, situation.config)
    if reason:
        yield reason
    if situation.mode == "label":
        yield Objection("mode", "the repository's mode is `label`")
    objection = objection_to_editing(situation)
    if objection:
        yield objection
    if not issue.is_open:
        yield Objection("closed", "the issue is closed")
    if issue.author and issue.author.is_bot:
        yield Objection("author-is-bot", "its author is a bot", issue.author)
    if _is_maintainer(situation, issue.author):
        yield Objection("author-is-maintainer", "its author is a maintainer", issue.author)
    objection = _maintainers_answer(situation) or objection_to_guessing(situation) or _objection_to_a_crowd(issue)
    if objection:
        yield objection
    any_age = situation.any_age or situation.orders.say(Verb.AGAIN, Verb.AS)
    if not any_age and failure_posted_at and situation.now - failure_posted_at > FRESH_FOR:
        yield Objection("too-old", f"the failure was posted more than {FRESH_FOR.days} days ago")


def _maintainers_answer(situation: Situation) -> Objection | None:
    for comment in situation.issue.comments:
        if _is_maintainer(situation, comment.author) and _is_an_answer(situation, comment):
            return Objection("maintainer-answered", "a maintainer has answered", comment.author)
    return None


def _is_an_answer(situation: Situation, comment: Comment) -> bool:
    """Any comment counts, except a command, a stock greeting, or our own posted with a maintainer's token."""
    is_ours = comment.author == situation.me and (read_marker(comment.body) or is_hint(comment.body))
    is_a_command = _ANY_BOTS_COMMAND.fullmatch(comment.body) or _asks_us_to_speak(situation, comment)
    return not (is_ours or is_a_command or is_stock_greeting(comment, situation.issue))


def _asks_us_to_speak(situation: Situation, comment: Comment) -> bool:
    known = situation.config.catalogue.signatures
    return any(command.verb is Verb.AGAIN or command.signature in known for command in commands_in(comment))


# May we take something back?


def case_is_reopened(situation: Situation, diagnosis: Diagnosis, ours: Comment) -> bool:
    """Whether a command or the author's words have changed since our comment. A new release or configuration is no
    reason to rewrite what people have read and replied to."""
    if marker_of(ours).read in unread_attachments(situation, diagnosis):
        return False
    if _has_new_ruling(situation, ours):
        return True
    if situation.issue.may_hide_rulings:
        return False
    return _has_moved_on(situation.issue, diagnosis, ours) and not was_upheld(situation, diagnosis)


def _has_moved_on(issue: Issue, diagnosis: Diagnosis, ours: Comment) -> bool:
    """Whether the post that we answered has changed, or a later one has taken its place."""
    answered = marker_of(ours).post
    digests = [post.digest for post in posts_of(issue)]
    if answered in digests:
        return digests.index(diagnosis.post.digest) > digests.index(answered)
    if not issue.skipped_comments:
        return True
    # It may be among those that were not read, so only a failure that was posted after our comment counts.
    posted_at = diagnosis.post.posted_at
    return bool(diagnosis.verdict.finding and posted_at and ours.created_at and posted_at >= ours.created_at)


def unread_attachments(situation: Situation, diagnosis: Diagnosis) -> set[str]:
    """The attachments that failed to download, and so are no reason to take an answer back. A ruling overrides them."""
    return set() if situation.orders.say(Verb.WRONG, Verb.AS) else diagnosis.unread


def upholding_digest(situation: Situation, diagnosis: Diagnosis) -> str:
    """Stands for our comment together with the post that it now answers."""
    return digest_of(own_answers(situation)[0].body + diagnosis.post.digest)


def was_upheld(situation: Situation, diagnosis: Diagnosis) -> bool:
    """Whether we have seen this post before and let our comment stand. The journal notes that, to save a write."""
    digest = upholding_digest(situation, diagnosis)
    return any(entry.digest == digest for entry in deeds_of(situation, Deed.UPHELD))


def objection_to_editing(situation: Situation) -> Objection | None:
    return None if situation.may_comment else Objection("labels-only", "this run only labels")


def may_rewrite(situation: Situation, ours: Comment) -> bool:
    return _has_new_ruling(situation, ours) or not was_edited_by_a_person(ours.body)


def _has_new_ruling(situation: Situation, ours: Comment) -> bool:
    """Whether the `/triage` command now in force differs from the one that our comment obeyed."""
    ruling = situation.orders.ruling
    obeyed = marker_of(ours).command
    if obeyed == (str(ruling) if ruling else None):
        return False
    if not situation.issue.skipped_comments:
        return True
    # The command that we obeyed may be among the comments that were not read, so only a later one replaces it.
    if not ruling:
        return False
    obeyed_id = (obeyed or "").partition(":")[0]  # A stored command starts with its comment's id.
    if obeyed_id.isdecimal() and ruling.comment.id < int(obeyed_id):
        return False
    return ruling.verb is Verb.WRONG or not situation.issue.may_hide_rulings


# Was our comment deleted?


def comment_was_deleted(situation: Situation, answer: Answer = _NO_ANSWER) -> bool:
    """For an issue that shows no comment of ours: whether it once had one.

    The journal tells, or else a label that we give only after commenting.
    """
    if _last_sign_of_a_comment(situation):
        return True
    commenting = [proposal for proposal in answer.proposals if proposal.part in (Part.ANSWER, Part.EARLIER_ISSUES)]
    names = {name for proposal in commenting for name in proposal.label_names}
    if not commenting:
        names = set(situation.config.label_names)
    for event in situation.history.label_events:
        is_ours = event.added and (is_surely_ours(situation, event) or is_another_of_ours(situation, event))
        was_given_without_comment = deeds_of(situation, Deed.LABELLED_ONLY, label=event.label)
        if is_ours and event.label.casefold() in names and not was_given_without_comment:
            return True
    return False


def _last_sign_of_a_comment(situation: Situation) -> JournalEntry | None:
    """The journal's latest entry that shows a comment of ours. A deletion counts even if it is unconfirmed."""
    signs = (entry for entry in reversed(situation.history.journal) if entry.deed in _NEED_A_COMMENT)
    return next((entry for entry in signs if entry.is_confirmed or entry.deed is Deed.DELETED_COMMENT), None)


# Who is who?


def _is_maintainer(situation: Situation, account: Account | None) -> bool:
    """A known role decides. The badge only stands in for it, since a member may have mere read access."""
    if account is None or account.is_bot:
        return False
    role = situation.history.roles.get(account)
    return account.is_insider if role is None else role > Role.READ
