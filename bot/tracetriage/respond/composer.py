"""Make one comment of the responders' proposals: an answer first, then earlier issues, then a request.

Internal.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tracetriage.config.options import Options
from tracetriage.config.templates import can_open_fence_after
from tracetriage.diagnose.thread import Attachment, Diagnosis
from tracetriage.respond.answer import EARLIER, QUOTATION, Answer, Part, Proposal, Section
from tracetriage.respond.comment import Marker, quote_digest
from tracetriage.respond.quoting import fenced

_READ_FROM = {"picture": "The error was read from a picture. ", "file": "The error was read from an attached file. "}
_ONE_SCREEN = 4_000  # Characters. A section that would pass this is left out, unless it is the first.


def compose(proposals: Iterable[Proposal], diagnosis: Diagnosis, options: Options) -> Answer:
    kept, reason = tuple(proposals), diagnosis.verdict.reason
    if has_comment := any(one.section for one in kept):
        kept = tuple(_fitting(kept))
    named = next((one for one in kept if one.signature), None)
    label = named.labels[0] if named and named.labels else None
    answer = Answer(named.signature if named else None, label, None, named.reason if named else reason, kept)
    if not (has_comment and (lead := answer.lead)):
        return answer
    sections = [one.section for one in _in_order(kept) if one.section]
    text = comment_text(sections, lead.quotation, options.note, diagnosis.read_from)
    return replace(answer, comment=marker_for(answer, diagnosis).on(text), reason=lead.reason)


def marker_for(answer: Answer, diagnosis: Diagnosis) -> Marker:
    lead = answer.lead
    by, read = lead.responder if lead else None, diagnosis.read_from.digest if diagnosis.read_from else None
    asks, quote = ",".join(answer.asks), quote_digest(lead.quotation if lead else "")
    return Marker(answer.signature, diagnosis.post.digest, by=by, asks=asks, read=read, quote=quote)


def withheld(proposal: Proposal, reason: str) -> Proposal:
    return replace(proposal, reason=reason, section=None, labels=(), signature=None)


def comment_text(
    sections: Sequence[Section], quotation: str, note: str | None, read_from: Attachment | None = None
) -> str:
    first, *others = sections
    texts = [first.text, *(section.text.replace(QUOTATION, "").strip() for section in others)]
    at = next((index for index, section in enumerate(sections) if section.is_template), None)
    if at is None:
        texts.append(note or "")
    else:
        texts[at:] = [texts[at].replace(EARLIER, "\n\n".join(texts[at + 1 :]))]
    before, has_place, after = "\n\n".join(texts).partition(QUOTATION)
    # Behind a code block that a maintainer left open, our fence would set the reporter's text free.
    quotes = has_place and quotation and can_open_fence_after(before)
    origin = _READ_FROM[read_from.kind] if read_from and read_from.kind else ""
    footer = f"<sub>{first.source}. {origin}If this is wrong, reply `/triage wrong`.</sub>"
    paragraphs = filter(None, map(str.strip, (before, fenced(quotation) if quotes else "", after, footer)))
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join(paragraphs))


def _fitting(proposals: Sequence[Proposal]) -> Iterator[Proposal]:
    is_answered = any(one.section and one.part is Part.ANSWER for one in proposals)
    is_cited = any(one.section and one.section.cites_an_issue for one in proposals)
    length, too_long = 0, set()
    for one in _in_order(proposals):
        if one.section and length and length + len(one.section.text) > _ONE_SCREEN:
            too_long.add(one.responder)
        elif one.section:
            length += len(one.section.text)
    for one in proposals:
        if one.section and one.part is Part.REQUEST and is_answered:
            yield withheld(one, "a reporter who gets an answer is asked for nothing")
        elif one.section and one.part is Part.EARLIER_ISSUES and is_cited:
            yield replace(one, section=None, reason="the answer points to an earlier issue already")
        elif one.responder in too_long:
            yield replace(one, section=None, reason="the comment would not fit one screen")
        else:
            yield one


def _in_order(proposals: Iterable[Proposal]) -> list[Proposal]:
    return sorted(proposals, key=lambda one: one.part or 0)
