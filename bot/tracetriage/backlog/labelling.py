"""The plan that leaves an open issue with the label of its status, and with no other status label of ours."""

from collections.abc import Iterable

from tracetriage.backlog.status import Status
from tracetriage.issues.issue import Label
from tracetriage.respond.label_manners import may_remove_label, objection_to_labelling
from tracetriage.respond.plan import AddLabel, Plan, RemoveLabel, Write
from tracetriage.respond.situation import Situation, reason_to_leave_alone

RESPONDER = "backlog"  # In the journal. Triage removes only its own responders' labels, and so leaves these.

_COLOURS = {Status.WAITING: "fbca04", Status.UNANSWERED: "d93f0b", Status.OPEN: "c5def5"}
_COLOUR_OF_CLOSABLE = "0e8a16"
LABELS = {
    status: Label(f"backlog: {status}", _COLOURS.get(status, _COLOUR_OF_CLOSABLE), status.meaning) for status in Status
}
_NAMES = {label.name for label in LABELS.values()}


def status_labels_among(labels: Iterable[str]) -> list[str]:
    return [name for name in labels if name.casefold() in _NAMES]


def plan_status_label(situation: Situation, status: Status) -> Plan:
    issue = situation.issue
    objection = reason_to_leave_alone(issue, situation.config)
    if objection:
        return Plan(reasons=(str(objection),))
    if issue.is_locked:
        return Plan(reasons=("it is locked",))

    wanted = LABELS[status]
    present = status_labels_among(issue.labels)
    outdated = [name for name in present if name.casefold() != wanted.name]
    for name in outdated:
        if not may_remove_label(situation, name):
            return Plan(reasons=(f"someone else gave it `{name}`",))

    writes: list[Write] = [RemoveLabel(name, responder=RESPONDER) for name in outdated]
    if present == outdated:
        objection = objection_to_labelling(situation, wanted.name)
        if objection:
            return Plan(writes=tuple(writes), reasons=(str(objection),))
        writes.append(AddLabel(wanted, alone=True, responder=RESPONDER))
    return Plan(writes=tuple(writes))
