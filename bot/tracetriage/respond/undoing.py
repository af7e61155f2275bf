"""The plan that takes a run's writes back. Whatever anyone has touched since stays as it is."""

from collections.abc import Iterator
from dataclasses import replace

from tracetriage.issues.history import Deed, JournalEntry
from tracetriage.issues.issue import Label, digest_of
from tracetriage.respond import label_manners
from tracetriage.respond.plan import AddLabel, DeleteComment, EditComment, Plan, RemoveLabel, Write
from tracetriage.respond.posted_comment import StandingWords
from tracetriage.respond.situation import Situation, own_answers

_Steps = Iterator[Write | str]


def plan_to_undo(situation: Situation, run_id: int) -> Plan:
    steps: list[Write | str] = []
    for label, standing in _standing_writes(situation.history.journal).items():
        of_the_run = [entry for entry in standing if entry.run_id == run_id]
        if not of_the_run:
            continue
        if standing[-1].run_id != run_id:
            target = f"`{label}`" if label else "the comment"
            steps.append(f"{target} was written again later")
        elif label:
            steps += _label_back(situation, of_the_run)
        else:
            steps += _comment_back(situation, of_the_run)
    writes = tuple(step for step in steps if not isinstance(step, str))
    return Plan(writes=writes, reasons=tuple(step for step in steps if isinstance(step, str)))


def _standing_writes(journal: tuple[JournalEntry, ...]) -> dict[str, list[JournalEntry]]:
    """The writes that were not undone, by label. Writes to the comment have the key ""."""
    by_label: dict[str, list[JournalEntry]] = {}
    for entry in journal:
        entries = by_label.setdefault((entry.label or "").casefold(), [])
        changes_nothing = entry.deed is Deed.UPHELD or entry.deed.is_feedback
        if not (entry.undoes or entry.is_undone or changes_nothing):
            entries.append(entry)
    return by_label


def _comment_back(situation: Situation, entries: list[JournalEntry]) -> _Steps:
    """Delete a comment that the run posted, or restore one that it edited."""
    written = {entry.digest for entry in entries if entry.digest}
    if not written:
        return
    responder = entries[0].responder
    before = next((entry.previous for entry in entries if entry.previous), None)
    for comment in own_answers(situation):
        if digest_of(comment.body) not in written:
            yield "the comment has been edited since"
        elif any(entry.deed is Deed.COMMENTED for entry in entries):
            yield DeleteComment(comment.id, responder=responder)
        elif before:
            yield EditComment(
                comment.id, StandingWords(situation.issue).scrub(before), comment.body, responder=responder
            )


def _label_back(situation: Situation, entries: list[JournalEntry]) -> _Steps:
    name = entries[0].label or ""
    was_present = entries[0].deed is Deed.UNLABELLED
    present = next((label for label in situation.issue.labels if label.casefold() == name.casefold()), None)
    events = label_manners.events_of(situation, name)
    if was_present == bool(present):
        return  # The label is already as it was before the run.
    if not events or events[-1].actor != situation.me or label_manners.removed_by_a_person(situation, name):
        yield f"someone has changed `{name}` since"
    else:
        write = RemoveLabel(present) if present else AddLabel(Label(name, "ededed", ""), alone=True)
        yield replace(write, responder=entries[0].responder)
