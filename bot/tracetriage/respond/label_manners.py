"""When the bot may add or remove a label. It removes only its own, and never puts back one that a person took off."""

from collections import Counter

from tracetriage.issues.commands import Verb
from tracetriage.issues.history import Deed, JournalEntry, LabelEvent
from tracetriage.issues.issue import ACTIONS_BOT
from tracetriage.issues.marker import KNOWN_FAILURE
from tracetriage.respond.answer import Proposal
from tracetriage.respond.situation import (
    Objection,
    Situation,
    deeds_of,
    may_be_another_installation,
    objection_to_guessing,
    reason_to_leave_alone,
)


def objection_to_labelling(situation: Situation, label: str, given_as: str | None = None) -> Objection | None:
    """`given_as` is the name under which the same failure was labelled before, if it was."""
    name = given_as or label
    if removed_by_a_person(situation, name):
        remover = next(event.actor for event in reversed(events_of(situation, name)) if not event.added)
        return Objection("label-taken-off", f"`{name}` was taken off before", remover)
    objection = objection_to_guessing(situation)
    if objection:
        return objection
    if given_as:
        return Objection("labelled-once", f"`{given_as}` was given before")
    usable = situation.history.usable_labels
    if usable is not None and label.casefold() not in usable:
        return Objection("no-such-label", f"`{label}` does not exist, and the repository lets us create none")
    removals = deeds_of(situation, Deed.UNLABELLED, label=label)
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
    additions = deeds_of(situation, Deed.LABELLED, Deed.LABELLED_ONLY, label=label)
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
    """Only if we can show that we added it. `went_with_comment` means that it came with a request of ours."""
    additions = [event for event in events_of(situation, label) if event.added]
    if not additions or removed_by_a_person(situation, label) or situation.history.has_unread_events:
        return False
    if situation.issue.may_hide_rulings and not (went_with_comment or situation.orders.say(Verb.WRONG)):
        return False  # A maintainer may have chosen it with `/triage as`.
    last = additions[-1]
    if _is_in_journal(situation, last):
        return True
    if last.actor != situation.me:
        return False
    # Without a journal, only our comment shows that a person's token, and not the person, added the label.
    comment_is_proof = situation.me.is_bot or not deeds_of(situation, Deed.COMMENTED)
    return is_surely_ours(situation, last) or (went_with_comment and comment_is_proof)


def our_label_was_taken_off(situation: Situation, label: str) -> bool:
    events = events_of(situation, label)
    was_ours = any(
        event.added and (is_surely_ours(situation, event) or _is_in_journal(situation, event)) for event in events
    )
    return was_ours and not events[-1].added and removed_by_a_person(situation, label)


def removed_by_a_person(situation: Situation, label: str) -> bool:
    """Whether anyone took the label off more often than our journal accounts for."""
    removals: Counter[str] = Counter()
    for event in events_of(situation, label):
        is_our_own = event.actor == situation.me and is_surely_ours(situation, event)
        if not event.added and not is_our_own:
            removals[event.actor.login if event.actor else ""] += 1
    journalled = Counter(
        entry.actor for entry in deeds_of(situation, Deed.UNLABELLED, label=label) if entry.is_confirmed
    )
    return any(count > journalled[login] for login, count in removals.items())


def events_of(situation: Situation, label: str) -> list[LabelEvent]:
    return [event for event in situation.history.label_events if event.label.casefold() == label.casefold()]


def is_surely_ours(situation: Situation, event: LabelEvent) -> bool:
    """Whether the event is ours, judged without the journal.

    A person's account proves nothing, since they also label by hand. All workflows share the Actions account, so
    there the label's name must be one that only this bot uses.
    """
    if event.actor == ACTIONS_BOT:
        return event.label.casefold() in situation.config.telltale_label_names
    return event.actor == situation.me and situation.me.is_bot


def is_another_of_ours(situation: Situation, event: LabelEvent) -> bool:
    """Whether another installation of this bot, such as the Action beside the App, gave this label."""
    is_telltale = event.label.casefold() in situation.config.telltale_label_names
    return is_telltale and event.actor is not None and may_be_another_installation(situation, event.actor)


def _is_in_journal(situation: Situation, addition: LabelEvent) -> bool:
    recorded = deeds_of(situation, Deed.LABELLED, Deed.LABELLED_ONLY, label=addition.label)
    return any(addition.actor and entry.actor == addition.actor.login for entry in recorded)
