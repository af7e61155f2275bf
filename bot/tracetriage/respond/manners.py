"""When the bot may write, whichever way it runs. In doubt it stays silent, and it never reverses what a person did."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from tracetriage.config.repository import Config
from tracetriage.diagnose.replies import is_stock_greeting
from tracetriage.diagnose.thread import Diagnosis, posts_of
from tracetriage.issue import (
    ACTIONS_BOT,
    Account,
    Cause,
    Comment,
    Deed,
    History,
    Issue,
    JournalEntry,
    LabelEvent,
    Role,
    digest_of,
)
from tracetriage.respond.answer import Answer, Part, Proposal
from tracetriage.respond.commands import Command, Orders, Verb, commands_in, read_orders
from tracetriage.respond.comment import KNOWN_FAILURE, Marker, read_marker, was_edited_by_a_person

FRESH_FOR = timedelta(days=7)
_MOST_REPLIERS_CHECKED = 20  # Each costs a request.
_NO_ANSWER = Answer()
_NEED_A_COMMENT = (Deed.COMMENTED, Deed.EDITED, Deed.UPHELD, Deed.DELETED_COMMENT, Deed.LABELLED)
_ANY_BOTS_COMMAND = re.compile(r"\s*/[a-z][\w-]*(?: \S+){0,3}\s*")


@dataclass(frozen=True)
class Objection:
    """Why a write is not made."""

    rule: str  # Its name, as the story shows it.
    text: str
    person: Account | None = None  # Whose doing the rule respects.
    subject: str = ""  # What is not written, such as "no comment".

    def __str__(self) -> str:
        return f"{self.subject}: {self.text}" if self.subject else self.text

    @property
    def cause(self) -> Cause:
        return Cause(Cause.Kind.RULE, self.rule, self.text, person=self.person.login if self.person else None)

    def to(self, subject: str) -> "Objection":
        return replace(self, subject=subject)


@dataclass(frozen=True)
class Situation:
    issue: Issue
    history: History
    config: Config
    me: Account
    now: datetime
    may_comment: bool = True
    any_age: bool = False
    redo: bool = False  # What `undo` took back may be written again.

    @cached_property
    def orders(self) -> Orders:
        known = self.config.catalogue.signatures
        return read_orders(self.issue.comments, lambda command: may_give(self, command), known)

    @property
    def mode(self) -> str:
        return "off" if reason_to_leave_alone(self.issue, self.config) else self.config.options.mode


# Is this issue any of our business?


def reason_to_leave_alone(issue: Issue, config: Config) -> Objection | None:
    skip = config.options.skip
    if config.options.mode == "off":
        return Objection("mode", "the repository's mode is `off`")
    if issue.author and issue.author.login in {login.lower().removeprefix("@") for login in skip.authors}:
        return Objection("skip", "the repository skips this author")
    if skip.labels and {label.casefold() for label in skip.labels} & {label.casefold() for label in issue.labels}:
        return Objection("skip", "the repository skips issues with one of these labels")
    return None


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
    people = list(commanders)
    if not ours:
        people += [comment.author for comment in _marked(situation)]

    has_something_to_say = bool(answer.comment or commanders)
    is_ruled_out = issue.may_hide_rulings or _objection_to_a_crowd(issue)
    may_post = has_something_to_say and not ours and issue.is_open and situation.may_comment and not is_ruled_out
    has_a_standing_request = any(_marker_of(comment).asks for comment in ours)
    if may_post or has_a_standing_request:  # A maintainer's word rules out the one, and ends the other.
        people += [issue.author, *_repliers(issue)[:_MOST_REPLIERS_CHECKED]]
    return [person for person in dict.fromkeys(people) if person and not person.is_bot]


def _repliers(issue: Issue) -> list[Account]:
    """Those with a badge first."""
    writers = dict.fromkeys(comment.author for comment in issue.comments if comment.author != issue.author)
    return sorted((one for one in writers if one and not one.is_bot), key=lambda one: not one.is_insider)


def _objection_to_a_crowd(issue: Issue) -> Objection | None:
    """The badges cannot stand in for the roles, since a private member of the organisation wears none."""
    if len(_repliers(issue)) <= _MOST_REPLIERS_CHECKED:
        return None
    return Objection("crowd", f"more than {_MOST_REPLIERS_CHECKED} people replied, and any may be a maintainer")


def _objection_to_guessing(situation: Situation) -> Objection | None:
    """Against saying anything new while a person may have overruled us out of our sight."""
    if situation.issue.may_hide_rulings:
        return Objection("partly-read", "the comments that were not read may hold ours, or a maintainer's")
    if situation.history.has_unread_events:
        return Objection("partly-read", "the issue has too many events to tell who changed its labels")
    return None


# Which command holds?


def may_give(situation: Situation, command: Command) -> bool:
    """Whether a command counts. One that we have obeyed does, even if its speaker has since lost the role."""
    if any(_marker_of(ours).command == str(command) for ours in own_answers(situation)):
        return True
    speaker = command.comment.author
    if speaker is None or speaker.is_bot or read_marker(command.comment.body):
        return False
    if command.verb is Verb.WRONG and speaker == situation.issue.author:
        return True
    return _role(situation, speaker) >= Role.TRIAGE


# Is there an answer already?


def own_answers(situation: Situation) -> list[Comment]:
    """The only comments that we may edit, earliest first."""
    return [comment for comment in _marked(situation) if comment.author == situation.me]


def answered_by_another(situation: Situation) -> bool:
    """Anyone can paste our marker, so it counts only from a triage bot or from someone with write access."""
    others = [comment.author for comment in _marked(situation) if comment.author and comment.author != situation.me]
    return any(_is_triage_bot(situation, author) or _role(situation, author) >= Role.WRITE for author in others)


# May we comment for the first time?


def objection_to_commenting(
    situation: Situation, failure_posted_at: datetime | None, answer: Answer = _NO_ANSWER, follows_request: bool = False
) -> Objection | None:
    """Against a first comment. With `follows_request`, this plan removes our request and the comment replaces it."""
    last = _last_sign_of_a_comment(situation)
    deletion = last if last and last.deed is Deed.DELETED_COMMENT else None  # By us.
    if deletion and not deletion.undoes and answer.part_of(deletion.responder) is Part.REQUEST:
        follows_request = True
    # Someone who was asked for details gets an answer however long they took.
    objection = next(_objections(situation, None if follows_request else failure_posted_at), None)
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
    if any(_marker_of(ours).asks for ours in own_answers(situation)):
        return None
    return _objection_to_asking(situation, proposal)


def _objection_to_asking(situation: Situation, request: Proposal) -> Objection | None:
    if own_answers(situation) or _has_asked(situation, request):
        return Objection("asked-once", "a request is made only once, and only in a first comment")
    if situation.issue.skipped_comments:
        return Objection("partly-read", "the comments that were not read may hold what is missing")
    # Closing ends a request, and with neither a journal nor a label nothing else shows that there was one.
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
        if entry.deed is Deed.DELETED_COMMENT and entry.is_confirmed and entry.responder:
            return False
    return False


def _has_asked(situation: Situation, request: Proposal) -> bool:
    last = _last_sign_of_a_comment(situation)
    if last and last.undoes:
        return False
    if any(entry.responder == request.responder and entry.is_confirmed for entry in situation.history.journal):
        return True
    # Under a person's token the label may be theirs, by hand. Then they have asked.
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
    objection = _maintainers_answer(situation) or _objection_to_guessing(situation) or _objection_to_a_crowd(issue)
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
    """Our own comment under a maintainer's token is none, and nor is a command or a greeting."""
    is_ours = comment.author == situation.me and read_marker(comment.body)
    is_a_command = _ANY_BOTS_COMMAND.fullmatch(comment.body) or _asks_us_to_speak(situation, comment)
    return not (is_ours or is_a_command or is_stock_greeting(comment, situation.issue))


def _asks_us_to_speak(situation: Situation, comment: Comment) -> bool:
    known = situation.config.catalogue.signatures
    return any(command.verb is Verb.AGAIN or command.signature in known for command in commands_in(comment))


# May we take something back?


def case_is_reopened(situation: Situation, diagnosis: Diagnosis, ours: Comment) -> bool:
    """Whether a command or the author's words have changed since our comment. A new release or configuration is no
    reason to rewrite what people have read and replied to."""
    if _marker_of(ours).read in unread_attachments(situation, diagnosis):
        return False
    if _has_new_ruling(situation, ours):
        return True
    if situation.issue.may_hide_rulings:
        return False
    return _has_moved_on(situation.issue, diagnosis, ours) and not was_upheld(situation, diagnosis)


def _has_moved_on(issue: Issue, diagnosis: Diagnosis, ours: Comment) -> bool:
    """Whether the post that we answered has changed, or a later one has taken its place."""
    answered = _marker_of(ours).post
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
    return any(entry.digest == digest for entry in _deeds(situation, Deed.UPHELD))


def objection_to_editing(situation: Situation) -> Objection | None:
    return None if situation.may_comment else Objection("labels-only", "this run only labels")


def may_rewrite(situation: Situation, ours: Comment) -> bool:
    return _has_new_ruling(situation, ours) or not was_edited_by_a_person(ours.body)


def _has_new_ruling(situation: Situation, ours: Comment) -> bool:
    ruling = situation.orders.ruling
    obeyed = _marker_of(ours).command
    if obeyed == (str(ruling) if ruling else None):
        return False
    if not situation.issue.skipped_comments:
        return True
    # The command that we obeyed may be among the comments that were not read, so only a later one replaces it.
    obeyed_id = (obeyed or "").partition(":")[0]
    if not ruling or (obeyed_id.isdecimal() and ruling.comment.id < int(obeyed_id)):
        return False
    return ruling.verb is Verb.WRONG or not situation.issue.may_hide_rulings


def _marker_of(ours: Comment) -> Marker:
    return read_marker(ours.body) or Marker()


# Was our comment deleted?


def comment_was_deleted(situation: Situation, answer: Answer = _NO_ANSWER) -> bool:
    """Whether there was a comment of ours, by the journal or by a label that we give only after commenting."""
    if _last_sign_of_a_comment(situation):
        return True
    commenting = [proposal for proposal in answer.proposals if proposal.part in (Part.ANSWER, Part.EARLIER_ISSUES)]
    names = {name for proposal in commenting for name in proposal.label_names}
    if not commenting:
        names = set(situation.config.label_names)
    for event in situation.history.label_events:
        is_ours = event.added and (_is_surely_ours(situation, event) or _is_another_of_ours(situation, event))
        if is_ours and event.label.casefold() in names and not _deeds(situation, Deed.LABELLED_ONLY, label=event.label):
            return True
    return False


def _last_sign_of_a_comment(situation: Situation) -> JournalEntry | None:
    """The journal's latest entry that shows a comment of ours. A deletion counts even if it is unconfirmed."""
    signs = (entry for entry in reversed(situation.history.journal) if entry.deed in _NEED_A_COMMENT)
    return next((entry for entry in signs if entry.is_confirmed or entry.deed is Deed.DELETED_COMMENT), None)


# May we touch this label?


def objection_to_labelling(situation: Situation, label: str, given_as: str | None = None) -> Objection | None:
    """`given_as` is the name under which the same failure was labelled before, if it was."""
    name = given_as or label
    if removed_by_a_person(situation, name):
        remover = next(event.actor for event in reversed(events_of(situation, name)) if not event.added)
        return Objection("label-taken-off", f"`{name}` was taken off before", remover)
    objection = _objection_to_guessing(situation)
    if objection:
        return objection
    if given_as:
        return Objection("labelled-once", f"`{given_as}` was given before")
    usable = situation.history.usable_labels
    if usable is not None and label.casefold() not in usable:
        return Objection("no-such-label", f"`{label}` does not exist, and the repository lets us create none")
    removals = _deeds(situation, Deed.UNLABELLED, label=label)
    if removals and removals[-1].undoes and not situation.redo:
        return Objection("undone", f"`undo` took `{label}` off")
    return reason_to_leave_alone(situation.issue, situation.config)


def label_given_for(situation: Situation, signature: str | None, responder: str = KNOWN_FAILURE) -> str | None:
    """The label that we gave this issue for the failure, under whatever name the label had then."""
    for entry in labels_we_left_on(situation.history.journal).values():
        if entry.signature == signature and _responder_of(entry) == responder:
            return entry.label
    return None


def is_label_of(situation: Situation, label: str, proposal: Proposal) -> bool:
    """Whether the label is this proposal's responder's to remove."""
    additions = _deeds(situation, Deed.LABELLED, Deed.LABELLED_ONLY, label=label)
    if additions:
        return _responder_of(additions[-1]) == proposal.responder
    return label.casefold() in proposal.label_names


def _responder_of(label_entry: JournalEntry) -> str:
    return label_entry.responder or KNOWN_FAILURE  # A worker of the first release may still be writing.


def labels_we_left_on(journal: tuple[JournalEntry, ...]) -> dict[str, JournalEntry]:
    """Those that we added and have not taken off, by their case-folded names."""
    last_deeds = {entry.label.casefold(): entry for entry in journal if entry.label and entry.is_confirmed}
    return {label: entry for label, entry in last_deeds.items() if entry.deed is not Deed.UNLABELLED}


def may_remove_label(situation: Situation, label: str, went_with_comment: bool = False) -> bool:
    additions = [event for event in events_of(situation, label) if event.added]
    if not additions or removed_by_a_person(situation, label) or situation.history.has_unread_events:
        return False
    if situation.issue.may_hide_rulings and not (went_with_comment or situation.orders.say(Verb.WRONG)):
        return False  # A maintainer may have chosen it with `/triage as`.
    last = additions[-1]
    # Without a journal, only our comment shows that a person's token, and not the person, added the label.
    journal_would_tell = not situation.me.is_bot and bool(_deeds(situation, Deed.COMMENTED))
    is_ours = _is_surely_ours(situation, last) or (went_with_comment and not journal_would_tell)
    return (last.actor == situation.me and is_ours) or _is_in_journal(situation, last)


def our_label_was_taken_off(situation: Situation, label: str) -> bool:
    events = events_of(situation, label)
    was_ours = any(
        event.added and (_is_surely_ours(situation, event) or _is_in_journal(situation, event)) for event in events
    )
    return was_ours and not events[-1].added and removed_by_a_person(situation, label)


def removed_by_a_person(situation: Situation, label: str) -> bool:
    """Whether anyone took the label off more often than our journal accounts for."""
    removals: Counter[str] = Counter()
    for event in events_of(situation, label):
        is_our_own = event.actor == situation.me and _is_surely_ours(situation, event)
        if not event.added and not is_our_own:
            removals[event.actor.login if event.actor else ""] += 1
    journalled = Counter(entry.actor for entry in _deeds(situation, Deed.UNLABELLED, label=label) if entry.is_confirmed)
    return bool(removals - journalled)


def events_of(situation: Situation, label: str) -> list[LabelEvent]:
    return [event for event in situation.history.label_events if event.label.casefold() == label.casefold()]


def _is_surely_ours(situation: Situation, event: LabelEvent) -> bool:
    """Whether the account alone shows that we did this. A person's token also labels by hand, and workflows share one."""
    if event.actor == ACTIONS_BOT:
        return event.label.casefold() in situation.config.telltale_label_names
    return event.actor == situation.me and situation.me.is_bot


def _is_another_of_ours(situation: Situation, event: LabelEvent) -> bool:
    """Whether another installation of this bot, such as the Action beside the App, gave this label."""
    is_telltale = event.label.casefold() in situation.config.telltale_label_names
    return is_telltale and event.actor is not None and _is_triage_bot(situation, event.actor)


def _is_in_journal(situation: Situation, addition: LabelEvent) -> bool:
    recorded = _deeds(situation, Deed.LABELLED, Deed.LABELLED_ONLY, label=addition.label)
    return any(addition.actor and entry.actor == addition.actor.login for entry in recorded)


def _marked(situation: Situation) -> Iterator[Comment]:
    return (comment for comment in situation.issue.comments if read_marker(comment.body))


def _is_triage_bot(situation: Situation, account: Account) -> bool:
    """Whether the account may be this bot. Only the App knows the App's name, so to others any bot may be."""
    we_are_the_app = situation.me.is_bot and situation.me != ACTIONS_BOT
    return account == ACTIONS_BOT or (account.is_bot and not we_are_the_app)


def _role(situation: Situation, account: Account) -> Role:
    return situation.history.roles.get(account, Role.READ)


def _is_maintainer(situation: Situation, account: Account | None) -> bool:
    """A known role decides. The badge only stands in for it, since members and collaborators may have mere read access."""
    if account is None or account.is_bot:
        return False
    role = situation.history.roles.get(account)
    return account.is_insider if role is None else role > Role.READ


def _deeds(situation: Situation, *deeds: Deed, label: str = "") -> list[JournalEntry]:
    """The journal's entries of these kinds, about this label or, without one, about the comment."""
    journal = situation.history.journal
    return [entry for entry in journal if entry.deed in deeds and (entry.label or "").casefold() == label.casefold()]
