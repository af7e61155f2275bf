"""Compare what an issue shows with what it should show. Planning again after the writes finds nothing to do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.diagnose.verdict import Finding, RunnerUp, Verdict
from tracetriage.issue import Cause, Comment, Correction, CorrectionKind, Deed, Issue
from tracetriage.respond import manners
from tracetriage.respond.answer import Answer, Part, Proposal
from tracetriage.respond.commands import Verb, commands_in
from tracetriage.respond.comment import (
    KNOWN_FAILURE,
    WITHDRAWAL,
    AuthorsWords,
    Marker,
    read_marker,
    visible_part,
    with_reasons,
    without_reasons,
)
from tracetriage.respond.composer import compose, marker_for, withheld
from tracetriage.respond.manners import Objection, Situation
from tracetriage.respond.plan import AddLabel, DeleteComment, EditComment, Plan, PostComment, RemoveLabel, Write

_Steps = Iterator[Write | str]  # A text is the reason for a write that is not made.
_STANDS = "our comment stands"


def may_need_writes(issue: Issue, answer: Answer, our_labels: frozenset[str] = frozenset()) -> bool:
    """Whether the issue's history is worth fetching. For most issues it is not."""
    names = [our_labels, *(one.label_names for one in answer.proposals)]
    return bool(
        not answer.is_silent
        or any(read_marker(comment.body) or any(commands_in(comment)) for comment in issue.comments)
        or any(label.casefold() in ours for label in issue.labels for ours in names)
    )


def reconcile(situation: Situation, diagnosis: Diagnosis, answer: Answer) -> Plan:
    objections = [manners.objection_to_proposal(situation, one, answer) for one in answer.proposals]
    causes = list(causes_of(answer))
    if any(objections):
        pairs = zip(answer.proposals, objections, strict=True)
        allowed = (withheld(one, objection) if objection else one for one, objection in pairs)
        answer = compose(allowed, diagnosis, situation.config.options)
        answer = answer if answer.comment else replace(answer, reason=next(filter(None, objections)))
    steps = list(_Planner(situation, diagnosis, answer).steps())
    causes += dict.fromkeys(step.cause for step in (*objections, *steps) if isinstance(step, Objection))
    if ruling := situation.orders.ruling:
        causes.append(ruling.cause)
    plan = Plan(
        signature=answer.signature,
        writes=tuple(step for step in steps if not isinstance(step, str)),
        reasons=tuple(str(step) for step in steps if isinstance(step, str)),
        upholds=manners.to_uphold(situation, diagnosis) if _STANDS in steps else None,
        causes=tuple(causes),
    )
    return plan.in_shadow() if situation.mode == "shadow" else plan


def causes_of(answer: Answer) -> Iterator[Cause]:
    for one in answer.proposals:
        yield _cause(bool(one.section or one.labels), one.signature, one.reason, one.responder, one.quotation)


@lru_cache(maxsize=64)  # The same few silences come up for nearly every issue.
def _cause(is_match: bool, signature: str | None, reason: str, responder: str, quotation: str) -> Cause:
    kind = Cause.Kind.MATCH if is_match else Cause.Kind.SILENCE
    return Cause(kind, signature or "", reason, responder, quotation=quotation or None)


@dataclass(frozen=True)
class _Planner:
    situation: Situation
    diagnosis: Diagnosis
    answer: Answer

    def steps(self) -> _Steps:
        situation, answer = self.situation, self.answer
        if objection := manners.objection_to_writing(situation):
            yield objection
        elif comments := manners.own_answers(situation):
            ours, *doubles = sorted(comments, key=lambda one: answer.part_of(_said(one).by) is Part.REQUEST)
            yield from (DeleteComment(double.id) for double in doubles if situation.may_comment)
            yield from self._replace_request(ours) if self._request_gives_way(ours) else self._revise(ours)
        else:
            yield from self._answer_anew(answer.proposals)

    def _answer_anew(self, proposals: Iterable[Proposal], follows_request: bool = False) -> _Steps:
        answer, marker = self.answer, None
        if not answer.comment:
            yield f"no comment: {answer.reason}"
        elif objection := self._objection(follows_request):
            yield objection.to("no comment")
        else:
            marker = self._marker()
            yield PostComment(marker.on(self._explained(visible_part(answer.comment))), responder=marker.by)
        yield from self._relabel(proposals, marker)

    def _request_gives_way(self, ours: Comment) -> bool:
        """Whether to delete our request. An answer is then posted anew, because an edit would notify nobody."""
        if not (
            self._has_what_it_asked(ours) and self.situation.may_comment and manners.may_rewrite(self.situation, ours)
        ):
            return False
        was, lead = self.answer.part_of(_said(ours).by), self.answer.lead
        if was is Part.REQUEST:
            return not lead or lead.part is not Part.REQUEST
        return lead is not None and lead.part is Part.ANSWER and not self._objection(follows_request=True)

    def _replace_request(self, ours: Comment) -> _Steps:
        """The label goes first, while the request still shows whose it is. Two comments never stand together."""
        requests = [one for one in self.answer.proposals if one.part is Part.REQUEST]
        yield from self._relabel(requests, None, had_asked=True)
        yield DeleteComment(ours.id, responder=requests[0].responder)
        yield from self._answer_anew([one for one in self.answer.proposals if one not in requests], True)

    def _revise(self, ours: Comment) -> _Steps:
        situation, answer, said = self.situation, self.answer, _said(ours)
        words = AuthorsWords(situation.issue, self.diagnosis.report.text, situation.history.outdated_repeats)
        scrubbed = words.scrub(ours.body)
        marker, text = read_marker(scrubbed) or said, without_reasons(visible_part(scrubbed))
        is_reopened = manners.case_is_reopened(situation, self.diagnosis, ours) or self._has_what_it_asked(ours)
        if is_reopened and manners.may_rewrite(situation, ours):
            marker, text = self._rewritten(marker, text)
        if text != WITHDRAWAL and marker.signature == answer.signature:
            text = self._explained(text)
        if text == visible_part(ours.body) and marker.command == said.command:
            yield _STANDS
        elif objection := manners.objection_to_editing(situation):
            marker = said
            yield objection
        else:
            retracts = text == WITHDRAWAL or scrubbed != ours.body
            yield EditComment(ours.id, marker.on(text), scrubbed, responder=marker.by or said.by, retracts=retracts)
        # While our comment names another failure than we would now, the labels that went with it stay too.
        is_current = is_reopened or said.signature == answer.signature
        free = (one for one in answer.proposals if is_current or one.part in (None, Part.REQUEST))
        yield from self._relabel(free, marker, had_asked=bool(said.asks))

    def _rewritten(self, said: Marker, text: str) -> tuple[Marker, str]:
        answer, marker = self.answer, self._marker()
        if answer.comment and self.situation.mode not in ("shadow", "off"):
            return marker, visible_part(answer.comment)
        still_holds = any(one.responder == said.by and (one.section or one.labels) for one in answer.proposals)
        if still_holds and said.signature == answer.signature:
            return replace(said, post=marker.post, command=marker.command), text
        return Marker(None, marker.post, marker.command), WITHDRAWAL

    def _relabel(self, proposals: Iterable[Proposal], comment: Marker | None, had_asked: bool = False) -> _Steps:
        """`comment` is ours as it will stand. Each responder adds and removes only its own labels."""
        situation, wanted = self.situation, {label.name.casefold() for label in self.answer.labels}
        present = {name.casefold(): name for name in situation.issue.labels}
        unread = manners.unread_attachments(situation, self.diagnosis)
        may_rest_on_unread = comment.read in unread if comment else bool(unread)
        for proposal in proposals:
            responder, is_request = proposal.responder, proposal.part is Part.REQUEST
            given = manners.label_given_for(situation, proposal.signature, responder) if proposal.signature else None
            for label in proposal.labels if not is_request or (comment and comment.asks) else ():
                given_as = given if label is proposal.labels[0] else None
                if any(name and name.casefold() in present for name in (label.name, given_as)):
                    continue
                if objection := manners.objection_to_labelling(situation, label.name, given_as):
                    yield objection.to("no label")
                else:
                    present[label.name.casefold()] = label.name
                    yield AddLabel(label, not (comment and proposal.part), is_request, responder=responder)
            keeps_labels = proposal.keeps_labels or (may_rest_on_unread and not is_request)
            for name in () if keeps_labels else situation.issue.labels:
                is_stale = name.casefold() not in {*wanted, (given or "").casefold()}
                is_its_own = is_stale and manners.is_label_of(situation, name, proposal)
                if is_its_own and manners.may_remove_label(situation, name, is_request and had_asked):
                    yield RemoveLabel(name, responder=responder)

    def _has_what_it_asked(self, ours: Comment) -> bool:
        asked = _said(ours).asks
        return bool(asked and set(asked.split(",")) - set(self.answer.asks))

    def _objection(self, follows_request: bool) -> Objection | None:
        posted_at = self.diagnosis.post.posted_at
        return manners.objection_to_commenting(self.situation, posted_at, self.answer, follows_request)

    def _marker(self) -> Marker:
        ruling = self.situation.orders.ruling
        return replace(marker_for(self.answer, self.diagnosis), command=str(ruling) if ruling else None)

    def _explained(self, text: str) -> str:
        return with_reasons(text, self.diagnosis) if self.situation.orders.explain else text


def _said(ours: Comment) -> Marker:
    return read_marker(ours.body) or Marker()


# What people have said about a diagnosis, with a command or by taking its label off.


def as_ruled(situation: Situation, diagnosis: Diagnosis) -> Diagnosis:
    """The diagnosis after `/triage as` or `/triage wrong`."""
    if situation.orders.say(Verb.WRONG):
        return replace(diagnosis, is_called_wrong=True)
    ruling, verdict, root = situation.orders.ruling, diagnosis.verdict, diagnosis.report.root
    if not (ruling and ruling.signature):
        return diagnosis
    signature, found = situation.config.catalogue.signatures[ruling.signature], verdict.finding
    others = tuple(other for other in verdict.runners_up if other.id != signature.id)
    if found and found.signature is signature:
        chosen = replace(found, source="command", confidence=1.0)
    else:
        chosen = Finding(signature, "command", 1.0, root.headline if root else "", Place.ROOT_CAUSE)
        others = (RunnerUp(found.signature.id, "overruled"), *others) if found else others
    return replace(diagnosis, verdict=Verdict(chosen, "a maintainer chose it with `/triage as`", others))


def correction_of(situation: Situation, diagnosis: Diagnosis, answer: Answer | None = None) -> Correction | None:
    """How people corrected the classifier's own verdict, or another responder's comment."""
    ruling, finding = situation.orders.ruling, diagnosis.verdict.finding
    if ruling and ruling.signature:
        agrees = finding and finding.signature.id == ruling.signature
        return None if agrees else Correction(CorrectionKind.REASSIGNED, ruling.signature, KNOWN_FAILURE)
    if situation.orders.say(Verb.WRONG):
        spoke = [entry.responder for entry in situation.history.journal if entry.deed is Deed.COMMENTED]
        lead = answer.lead if answer else None
        if finding or spoke or lead:
            speaker = next(filter(None, reversed(spoke)), lead.responder if lead else KNOWN_FAILURE)
            return Correction(CorrectionKind.WRONG, responder=speaker)
    if finding and manners.our_label_was_taken_off(situation, situation.config.label_for(finding.signature)):
        return Correction(CorrectionKind.UNLABELLED, responder=KNOWN_FAILURE)
    return None
