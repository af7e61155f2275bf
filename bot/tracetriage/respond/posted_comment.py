"""A comment of ours as it stands on an issue: the reasons that it gives on request, and the words that it quotes."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from tracetriage.diagnose.explanation import explain
from tracetriage.diagnose.thread import Diagnosis, Post, posts_of
from tracetriage.issues.history import Repeat
from tracetriage.issues.issue import Issue
from tracetriage.issues.marker import (
    NO_QUOTATION,
    REASONS_HEADING,
    Marker,
    quote_digest,
    read_marker,
    visible_part,
    was_edited_by_a_person,
)
from tracetriage.memory.repeating import without_repeats
from tracetriage.respond.recognised import quotation_by_earlier_errors, quotation_by_signature
from tracetriage.text.quoting import can_open_fence_after, fenced

_QUOTATION = re.compile(r"^```\n(.+)\n```\n\n?", re.MULTILINE)
_ERROR_IN_REASONS = re.compile(r"^Root cause: (?!no exception found$)(.+)", re.MULTILINE)
_WORD = re.compile(r"\w+")


def with_reasons(text: str, diagnosis: Diagnosis) -> str:
    explanation = explain(diagnosis)
    lines = [
        f"Root cause: {_root_cause(diagnosis)}",
        f"Verdict: {explanation.signature or 'none'} ({explanation.reason})",
        *(f"Not {rival}: {reason}" for rival, reason in explanation.nearest_rivals.items()),
    ]
    reasons = fenced("\n".join(lines))
    return f"{text}{REASONS_HEADING}{reasons}\n\n</details>" if can_open_fence_after(text) else text


def _root_cause(diagnosis: Diagnosis) -> str:
    report = diagnosis.report
    finding = diagnosis.verdict.finding
    if not report.error:
        return "no exception found"
    if not finding:
        return quotation_by_earlier_errors(report, ()) or "…"
    return quotation_by_signature(replace(finding, evidence=report.error.headline, evidence_start=0), report) or "…"


def _with_text(body: str, text: str, marker: Marker | None = None) -> str:
    """Our comment with another text. Its marker still shows whether a person has edited it."""
    marker = marker or read_marker(body)
    if text == visible_part(body):
        return body
    if not marker:
        return text
    if was_edited_by_a_person(body):
        return marker.on(text)  # The old digest stays, so the edit still shows.
    return replace(marker, text=None).on(text)  # Without a digest, `on` takes that of the new text.


def _quoting_blocks(text: str, marker: Marker | None, quotations: Collection[str] | None) -> list[re.Match[str]]:
    """The code blocks that quote the author. The others are a maintainer's. In doubt, every one-line block counts."""
    blocks = list(_QUOTATION.finditer(text))
    if marker and not marker.quote:
        return blocks[:1]  # The first release noted no quotation, and as a rule put it first.
    if marker:
        digests = {marker.quote}
    elif quotations is not None:
        digests = {quote_digest(quotation) for quotation in quotations}
    else:
        return blocks
    return [block for block in blocks if quote_digest(block[1]) in digests]


def _is_answered_by(marker: Marker, post: Post) -> bool:
    """Whether the post is the one that we answered, unchanged, or still links to the attachment that we quoted."""
    return post.digest == marker.post or bool(marker.read and any(link.digest == marker.read for link in post.links))


@dataclass(frozen=True)
class StandingWords:
    """What people still say. Whatever they have taken back may be a secret, so we keep no copy of it."""

    issue: Issue
    as_read: str = ""  # The report's text, in which colour codes are gone and wrapped words are whole again.
    outdated: Collection[Repeat] = ()  # What we repeated of a maintainer's reply, which no longer says it.

    def include(self, quotation: str) -> bool:
        """Whether every word of the quotation is still in the author's posts."""
        return self._words.issuperset(_WORD.findall(quotation))

    def scrub(self, body: str, quotations: Collection[str] | None = None) -> str:
        """A comment of ours without the words that their writers took back.

        `quotations` tells which code blocks quote the author, in a stored copy that has no marker to tell it.
        """
        if self.outdated:
            body = _with_text(body, without_repeats(visible_part(body), self.outdated))
        marker = read_marker(body)
        if marker and any(_is_answered_by(marker, post) for post in posts_of(self.issue)):
            return body
        text, heading, reasons = visible_part(body).partition(REASONS_HEADING)
        for block in reversed(_quoting_blocks(text, marker, quotations)):
            if not self.include(block[1]):
                text = text[: block.start()] + text[block.end() :]
                marker = marker and replace(marker, quote=NO_QUOTATION)
        error_in_reasons = _ERROR_IN_REASONS.search(reasons)
        if not error_in_reasons or self.include(error_in_reasons[1]):
            text += heading + reasons
        return _with_text(body, text, marker)

    @cached_property
    def _words(self) -> frozenset[str]:
        texts = (self.as_read, *(text for post in posts_of(self.issue) for text in (post.title, post.body)))
        return frozenset(word for text in texts for word in _WORD.findall(text))
