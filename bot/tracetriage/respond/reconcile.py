"""Compare what an issue shows with what it should show. Planning again after the writes finds nothing to do."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.diagnose.verdict import Finding, RunnerUp, Verdict
from tracetriage.issues.commands import Verb, commands_in, misread_in
from tracetriage.issues.history import Cause, Correction, CorrectionKind, Deed
from tracetriage.issues.issue import Comment, Issue
from tracetriage.issues.marker import KNOWN_FAILURE, WITHDRAWAL, Marker, read_marker, visible_part, without_reasons
from tracetriage.respond import label_manners, manners
from tracetriage.respond.answer import Answer, Part, Proposal
from tracetriage.respond.composer import compose, marker_for, withheld
from tracetriage.respond.feedback import feedback
from tracetriage.respond.plan import AddLabel, DeleteComment, EditComment, Plan, PostComment, RemoveLabel, Write
from tracetriage.respond.posted_comment import StandingWords, with_reasons
from tracetriage.respond.situation import Objection, Situation, own_answers

_Steps = Iterator[Write | Objection | str]  # An objection or a text is the reason for a write that is not made.
_STANDS = "our comment stands"


def may_need_writes(issue: Issue, answer: Answer) -> bool:
    """Whether the issue's history is worth fetching. For most issues it is not."""
    our_labels = [proposal.label_names for proposal in answer.proposals]
    has_our_label = any(label.casefold() in names for label in issue.labels for names in our_labels)
    addresses_us = any(read_marker(one.body) or commands_in(one) or misread_in(one) for one in issue.comments)
    return not answer.is_silent or has_our_label or addresses_us


def reconcile(situation: Situation, diagnosis: Diagnosis, answer: Answer) -> Plan:
    """The writes that take the issue from what it shows to the answer, as far as the manners allow."""
    allowed, objections = _allowed_part(answer, situation, diagnosis)
    steps = list(_Planner(situation, diagnosis, allowed).steps())
    objections += [step for step in steps if isinstance(step, Objection)]
    causes = [*causes_of(answer), *dict.fromkeys(objection.cause for objection in objections)]
    if situation.orders.ruling:
        causes.append(situation.orders.ruling.cause)
    comment_stands = _STANDS in steps  # `_revise` gives this reason when our comment needs no edit.
    is_newly_upheld = comment_stands and not manners.was_upheld(situation, diagnosis)
    writes = [step for step in steps if isinstance(step, Write)]
    plan = Plan(
        signature=allowed.signature,
        writes=(*writes, *feedback(situation, writes)),
        reasons=tuple(str(step) for step in steps if not isinstance(step, Write)),
        upholds=manners.upholding_digest(situation, diagnosis) if is_newly_upheld else None,
        causes=tuple(causes),
    )
    return plan.in_shadow() if situation.mode == "shadow" else plan


def _allowed_part(answer: Answer, situation: Situation, diagnosis: Diagnosis) -> tuple[Answer, list[Objection]]:
    """The answer without the proposals that the manners object to, and those objections."""
    proposals = []
    objections = []
    for proposal in answer.proposals:
        objection = manners.objection_to_proposal(situation, proposal, answer)
        if objection:
            objections.append(objection)
            proposal = withheld(proposal, str(objection))
        proposals.append(proposal)
    if not objections:
        return answer, []
    allowed = compose(proposals, diagnosis, situation.config.options)
    if not allowed.comment:
        allowed = replace(allowed, reason=str(objections[0]))
    return allowed, objections


def causes_of(answer: Answer) -> Iterator[Cause]:
    for proposal in answer.proposals:
        kind = Cause.Kind.MATCH if proposal.section or proposal.labels else Cause.Kind.SILENCE
        name = proposal.signature or ""
        yield Cause(kind, name, proposal.reason, proposal.responder, quotation=proposal.quotation or None)


@dataclass(frozen=True)
class _Planner:
    situation: Situation
    diagnosis: Diagnosis
    answer: Answer

    def steps(self) -> _Steps:
        objection = manners.objection_to_writing(self.situation)
        if objection:
            yield objection
            return
        comments = own_answers(self.situation)
        if not comments:
            yield from self._answer_anew(self.answer.proposals)
            return
        # Keep our earliest comment, but prefer an answer to a mere request: requests sort last.
        ours, *doubles = sorted(comments, key=lambda comment: self.answer.part_of(_said(comment).by) is Part.REQUEST)
        if self.situation.may_comment:
            yield from (DeleteComment(double.id) for double in doubles)
        if self._request_gives_way(ours):
            yield from self._replace_request(ours)
        else:
            yield from self._revise(ours)

    def _answer_anew(self, proposals: Iterable[Proposal], follows_request: bool = False) -> _Steps:
        answer = self.answer
        marker = None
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
        may_delete = self.situation.may_comment and manners.may_rewrite(self.situation, ours)
        if not (may_delete and self._has_what_it_asked(ours)):
            return False
        leads_now = self.answer.lead.part if self.answer.lead else None
        was_only_a_request = self.answer.part_of(_said(ours).by) is Part.REQUEST
        if was_only_a_request:
            return leads_now is not Part.REQUEST
        return leads_now is Part.ANSWER and not self._objection(follows_request=True)

    def _replace_request(self, ours: Comment) -> _Steps:
        """Remove the request's label, delete the request, and post the answer, in that order.

        The request is the proof that the label is ours. Deleting before posting avoids two comments at once.
        """
        requests = [proposal for proposal in self.answer.proposals if proposal.part is Part.REQUEST]
        others = [proposal for proposal in self.answer.proposals if proposal.part is not Part.REQUEST]
        yield from self._relabel(requests, comment=None, had_asked=True)
        yield DeleteComment(ours.id, responder=requests[0].responder)
        yield from self._answer_anew(others, follows_request=True)

    def _revise(self, ours: Comment) -> _Steps:
        """Edit the comment that stands if it must change, and bring the labels into line with it."""
        situation = self.situation
        said = _said(ours)
        words = StandingWords(situation.issue, self.diagnosis.report.text, situation.history.outdated_repeats)
        scrubbed = words.scrub(ours.body)
        may_reconsider = manners.case_is_reopened(situation, self.diagnosis, ours) or self._has_what_it_asked(ours)
        marker, text = self._revision(scrubbed, anew=may_reconsider and manners.may_rewrite(situation, ours))

        objection = manners.objection_to_editing(situation)
        if text == visible_part(ours.body) and marker.command == said.command:
            yield _STANDS
        elif objection:
            marker = said  # The comment stays as it is, so the labels follow its old marker.
            yield objection
        else:
            drops_words_taken_back = scrubbed != ours.body
            retracts = text == WITHDRAWAL or drops_words_taken_back
            yield EditComment(ours.id, marker.on(text), scrubbed, responder=marker.by or said.by, retracts=retracts)

        proposals = self.answer.proposals
        if not may_reconsider and said.signature != self.answer.signature:
            # While our comment names another failure than we would now, the labels that went with it stay too.
            proposals = tuple(proposal for proposal in proposals if proposal.part in (None, Part.REQUEST))
        yield from self._relabel(proposals, marker, had_asked=bool(said.asks))

    def _revision(self, body: str, anew: bool) -> tuple[Marker, str]:
        """The marker and the text that our comment should have."""
        marker = read_marker(body) or Marker()
        text = without_reasons(visible_part(body))
        if anew:
            marker, text = self._rewritten(marker, text)
        if text != WITHDRAWAL and marker.signature == self.answer.signature:
            text = self._explained(text)
        return marker, text

    def _rewritten(self, said: Marker, text: str) -> tuple[Marker, str]:
        """The present answer if we may give one. Else the old text while that still holds, or a withdrawal."""
        answer = self.answer
        marker = self._marker()
        if answer.comment and self.situation.mode not in ("shadow", "off"):
            return marker, visible_part(answer.comment)
        still_holds = any(one.responder == said.by and (one.section or one.labels) for one in answer.proposals)
        if still_holds and said.signature == answer.signature:
            return replace(said, post=marker.post, command=marker.command), text
        return Marker(None, marker.post, marker.command), WITHDRAWAL

    def _relabel(self, proposals: Iterable[Proposal], comment: Marker | None, had_asked: bool = False) -> _Steps:
        """Add and remove each responder's own labels. `comment` is our comment's marker after this plan, if any."""
        present = {name.casefold() for name in self.situation.issue.labels}
        for proposal in proposals:
            for step in self._labels_to_add(proposal, comment, present):
                if isinstance(step, AddLabel):
                    present.add(step.label.name.casefold())
                yield step
            yield from self._labels_to_remove(proposal, comment, had_asked)

    def _labels_to_add(self, proposal: Proposal, comment: Marker | None, present: set[str]) -> _Steps:
        is_request = proposal.part is Part.REQUEST
        if is_request and not (comment and comment.asks):
            return  # A request's label stands only while the request does.
        goes_with_comment = comment is not None and proposal.part is not None
        for label in proposal.labels:
            names_the_failure = label is proposal.labels[0]
            given_as = self._label_given_for(proposal) if names_the_failure else None
            if label.name.casefold() in present or (given_as and given_as.casefold() in present):
                continue
            objection = label_manners.objection_to_labelling(self.situation, label.name, given_as)
            if objection:
                yield objection.to("no label")
            else:
                yield AddLabel(
                    label, alone=not goes_with_comment, awaits_comment=is_request, responder=proposal.responder
                )

    def _labels_to_remove(self, proposal: Proposal, comment: Marker | None, had_asked: bool) -> _Steps:
        situation = self.situation
        is_request = proposal.part is Part.REQUEST
        unread = manners.unread_attachments(situation, self.diagnosis)
        # A label may have come from an attachment that failed to download this time. Then it stays.
        may_rest_on_unread = (comment.read in unread) if comment else bool(unread)
        if proposal.keeps_labels or (may_rest_on_unread and not is_request):
            return
        wanted = {label.name.casefold() for label in self.answer.labels}
        given_as = self._label_given_for(proposal)
        if given_as:
            wanted.add(given_as.casefold())
        for name in situation.issue.labels:
            is_stale = name.casefold() not in wanted and label_manners.is_label_of(situation, name, proposal)
            if is_stale and label_manners.may_remove_label(situation, name, went_with_comment=is_request and had_asked):
                yield RemoveLabel(name, responder=proposal.responder)

    def _label_given_for(self, proposal: Proposal) -> str | None:
        if not proposal.signature:
            return None
        return label_manners.label_given_for(self.situation, proposal.signature, proposal.responder)

    def _has_what_it_asked(self, ours: Comment) -> bool:
        """Whether at least one item that our comment asks for is no longer needed. Others may still be missing."""
        asked = _said(ours).asks
        if not asked:
            return False
        return any(item not in self.answer.asks for item in asked.split(","))

    def _objection(self, follows_request: bool) -> Objection | None:
        posted_at = self.diagnosis.post.posted_at
        return manners.objection_to_commenting(self.situation, posted_at, self.answer, follows_request)

    def _marker(self) -> Marker:
        ruling = self.situation.orders.ruling
        return replace(marker_for(self.answer, self.diagnosis), command=str(ruling) if ruling else None)

    def _explained(self, text: str) -> str:
        return with_reasons(text, self.diagnosis) if self.situation.orders.explain else text


def _said(ours: Comment) -> Marker:
    """Our comment's marker, which records who wrote it, the failure that it names and what it asks for."""
    return read_marker(ours.body) or Marker()


# What people have said about a diagnosis, with a command or by taking its label off.


def as_ruled(situation: Situation, diagnosis: Diagnosis) -> Diagnosis:
    """The diagnosis after `/triage as` or `/triage wrong`."""
    if situation.orders.say(Verb.WRONG):
        return replace(diagnosis, is_called_wrong=True)
    ruling = situation.orders.ruling
    if not (ruling and ruling.signature):
        return diagnosis
    signature = situation.config.catalogue.signatures[ruling.signature]
    found = diagnosis.verdict.finding
    others = [other for other in diagnosis.verdict.runners_up if other.id != signature.id]
    if found and found.signature is signature:
        chosen = replace(found, source="command", confidence=1.0)
    else:
        root = diagnosis.report.root
        chosen = Finding(signature, "command", 1.0, root.headline if root else "", Place.ROOT_CAUSE)
        if found:
            others.insert(0, RunnerUp(found.signature.id, "overruled"))
    return replace(diagnosis, verdict=Verdict(chosen, "a maintainer chose it with `/triage as`", tuple(others)))


def correction_of(situation: Situation, diagnosis: Diagnosis, answer: Answer) -> Correction | None:
    """How people corrected the classifier's own verdict, or another responder's comment."""
    ruling = situation.orders.ruling
    finding = diagnosis.verdict.finding
    if ruling and ruling.signature:
        agrees = finding and finding.signature.id == ruling.signature
        return None if agrees else Correction(CorrectionKind.REASSIGNED, ruling.signature, KNOWN_FAILURE)
    comments = [entry for entry in situation.history.journal if entry.deed is Deed.COMMENTED]
    if situation.orders.say(Verb.WRONG) and (finding or comments or answer.lead):
        speakers = [entry.responder for entry in comments if entry.responder]
        would_speak = answer.lead.responder if answer.lead else KNOWN_FAILURE
        return Correction(CorrectionKind.WRONG, responder=speakers[-1] if speakers else would_speak)
    if finding and label_manners.our_label_was_taken_off(situation, situation.config.label_for(finding.signature)):
        return Correction(CorrectionKind.UNLABELLED, responder=KNOWN_FAILURE)
    return None
