"""Make one comment of the responders' proposals: an answer first, then earlier issues, then a request."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tracetriage.config.options import Options
from tracetriage.diagnose.thread import Attachment, Diagnosis
from tracetriage.issues.marker import Marker, quote_digest
from tracetriage.respond.answer import EARLIER, QUOTATION, Answer, Part, Proposal, Section
from tracetriage.text.quoting import can_open_fence_after, fenced

_READ_FROM = {"picture": "The error was read from a picture. ", "file": "The error was read from an attached file. "}
_ONE_SCREEN = 4_000  # Characters. A section that would pass this is left out, unless it is the first.


def compose(proposals: Iterable[Proposal], diagnosis: Diagnosis, options: Options) -> Answer:
    kept = tuple(_fitting(list(proposals)))
    named = next((proposal for proposal in kept if proposal.signature), None)
    answer = Answer(reason=diagnosis.verdict.reason, proposals=kept)
    if named:
        label = named.labels[0] if named.labels else None
        answer = replace(answer, signature=named.signature, label=label, reason=named.reason)
    lead = answer.lead
    if not lead:
        return answer
    sections = [proposal.section for proposal in _in_order(kept) if proposal.section]
    text = comment_text(sections, lead.quotation, options.note, diagnosis.read_from)
    return replace(answer, comment=marker_for(answer, diagnosis).on(text), reason=lead.reason)


def marker_for(answer: Answer, diagnosis: Diagnosis) -> Marker:
    lead = answer.lead
    return Marker(
        signature=answer.signature,
        post=diagnosis.post.digest,
        by=lead.responder if lead else None,
        asks=",".join(answer.asks),
        read=diagnosis.read_from.digest if diagnosis.read_from else None,
        quote=quote_digest(lead.quotation if lead else ""),
    )


def withheld(proposal: Proposal, reason: str) -> Proposal:
    return replace(proposal, reason=reason, section=None, labels=(), signature=None)


def comment_text(
    sections: Sequence[Section], quotation: str, note: str | None, read_from: Attachment | None = None
) -> str:
    before, placeholder, after = _joined(sections, note).partition(QUOTATION)
    # If the template leaves a code block open, our fence would close it and the quotation would render as Markdown.
    may_quote = placeholder and quotation and can_open_fence_after(before)
    origin = _READ_FROM[read_from.kind] if read_from and read_from.kind else ""
    footer = f"<sub>{sections[0].source}. {origin}If this is wrong, reply `/triage wrong`.</sub>"
    paragraphs = [before.strip(), fenced(quotation) if may_quote else "", after.strip(), footer]
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(filter(None, paragraphs)))


def _joined(sections: Sequence[Section], note: str | None) -> str:
    """The sections and the note. A repository's template has the note, and a place for the sections after it."""
    first, *others = sections
    texts = [first.text, *(section.text.replace(QUOTATION, "").strip() for section in others)]
    for position, section in enumerate(sections):
        if section.is_template:
            filled = texts[position].replace(EARLIER, "\n\n".join(texts[position + 1 :]))
            return "\n\n".join([*texts[:position], filled])
    return "\n\n".join([*texts, note or ""])


def _fitting(proposals: Sequence[Proposal]) -> Iterator[Proposal]:
    """The proposals, without the sections that another makes needless or that do not fit."""
    answers = [proposal.section for proposal in proposals if proposal.section and proposal.part is Part.ANSWER]
    firmest = max((answer.basis for answer in answers), default=0)
    is_cited = any(proposal.section and proposal.section.cites_an_issue for proposal in proposals)
    too_long = _beyond_one_screen(proposals)
    for proposal in proposals:
        if proposal.section and proposal.section.basis < firmest:
            yield replace(proposal, section=None, reason="another answer knows more")
        elif proposal.section and proposal.part is Part.REQUEST and answers:
            yield withheld(proposal, "a reporter who gets an answer is asked for nothing")
        elif proposal.section and proposal.part is Part.EARLIER_ISSUES and is_cited:
            yield replace(proposal, section=None, reason="the answer points to an earlier issue already")
        elif proposal.responder in too_long:
            yield replace(proposal, section=None, reason="the comment would not fit one screen")
        else:
            yield proposal


def _beyond_one_screen(proposals: Sequence[Proposal]) -> set[str]:
    """The responders whose sections would make the comment too long."""
    length = 0
    responders = set()
    for proposal in _in_order(proposals):
        added = len(proposal.section.text) if proposal.section else 0
        if added and length and length + added > _ONE_SCREEN:
            responders.add(proposal.responder)
        else:
            length += added
    return responders


def _in_order(proposals: Iterable[Proposal]) -> list[Proposal]:
    return sorted(proposals, key=lambda one: one.part or 0)
