"""A comment of ours as it stands on an issue: its hidden marker, its reasons, and what it quotes."""

import re
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from functools import cached_property

from tracetriage.config.templates import can_open_fence_after
from tracetriage.diagnose.thread import Diagnosis, Post, posts_of
from tracetriage.issue import Issue, Repeat, digest_of
from tracetriage.respond.quoting import excerpt, fenced
from tracetriage.respond.recognised import quotation_by_earlier_errors, quotation_by_signature
from tracetriage.respond.repeats import without_repeats

WITHDRAWAL = "<sub>An automated diagnosis was withdrawn.</sub>"
KNOWN_FAILURE = "known_failure"  # Of the first release's responses, the only one with a signature or a label.
_NO_QUOTATION = "none"
_REASONS = "\n\n<details open><summary>Why this answer</summary>\n\n"
_MOST_RUNNERS_UP = 5
_MARKER = re.compile(r"<!-- tracetriage(?: ([^\n<>]*))? -->")
_QUOTATION = re.compile(r"^```\n(.+)\n```\n\n?", re.MULTILINE)
_ERROR_IN_REASONS = re.compile(r"^Root cause: (?!no exception found$)(.+)", re.MULTILINE)
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Marker:
    signature: str | None = None  # None once withdrawn.
    post: str | None = None  # The digest of the text that was diagnosed.
    command: str | None = None  # The ruling that the comment has obeyed.
    text: str | None = None  # The digest of our own words, by which a person's edit shows.
    by: str | None = None  # The responder whose section opens the comment.
    asks: str | None = None  # What the comment asks for, with commas between.
    read: str | None = None  # The digest of the address of the attachment that showed the error.
    quote: str | None = None  # The digest of the code block that quotes the author. The first release noted none.

    def __str__(self) -> str:
        facts = "".join(f" {name}={value}" for name, value in vars(self).items() if value)
        return f"<!-- tracetriage v=1{facts} -->"

    def on(self, text: str) -> str:
        """A comment's body: this marker, with a digest of the text if it has none yet, and then the text."""
        marker = replace(self, text=self.text or digest_of(without_reasons(text)))
        return f"{marker}\n{text}"


def quote_digest(line: str) -> str:
    return digest_of(fenced(line)) if line else _NO_QUOTATION


def read_marker(body: str) -> Marker | None:
    """Only the first line counts, so that a reply that quotes us is not mistaken for us."""
    found = _MARKER.match(body)
    if not found:
        return None
    facts = {}
    for pair in (found[1] or "").split():
        name, _, value = pair.partition("=")
        facts[name] = value
    if "by" not in facts and WITHDRAWAL not in body:
        facts |= _facts_in_footer(body)
    return Marker(**{field.name: facts.get(field.name) for field in fields(Marker)})


def _facts_in_footer(body: str) -> dict[str, str]:
    """The first release named its responder only there."""
    if "<sub>Automated request." in body:
        return {"by": "missing_information", "asks": "text", "quote": _NO_QUOTATION}
    return {"by": "same_error" if "<sub>Automated match with earlier" in body else KNOWN_FAILURE}


def visible_part(body: str) -> str:
    return _MARKER.sub("", body, count=1).replace("\r\n", "\n").strip()


def was_edited_by_a_person(body: str) -> bool:
    marker = read_marker(body) or Marker()
    return marker.text not in (None, digest_of(without_reasons(visible_part(body))))


def with_reasons(text: str, diagnosis: Diagnosis) -> str:
    verdict = diagnosis.verdict
    lines = [
        f"Root cause: {_root_cause(diagnosis)}",
        f"Verdict: {verdict.finding.signature.id if verdict.finding else 'none'} ({verdict.reason})",
        *(f"Not {other.id}: {excerpt(other.reason)}" for other in verdict.runners_up[:_MOST_RUNNERS_UP]),
    ]
    reasons = fenced("\n".join(lines))
    return f"{text}{_REASONS}{reasons}\n\n</details>" if can_open_fence_after(text) else text


def _root_cause(diagnosis: Diagnosis) -> str:
    report = diagnosis.report
    finding = diagnosis.verdict.finding
    if not report.error:
        return "no exception found"
    if not finding:
        return quotation_by_earlier_errors(report, ()) or "…"
    return quotation_by_signature(replace(finding, evidence=report.error.headline, evidence_start=0), report) or "…"


def without_reasons(text: str) -> str:
    return text.partition(_REASONS)[0]


def _with_text(body: str, text: str, marker: Marker | None = None) -> str:
    """Our comment with another text. Its marker still shows whether a person has edited it."""
    marker = marker or read_marker(body)
    if text == visible_part(body):
        return body
    if not marker:
        return text
    return (marker if was_edited_by_a_person(body) else replace(marker, text=None)).on(text)


def _quoting_blocks(text: str, marker: Marker | None, quotations: Collection[str] | None) -> list[re.Match[str]]:
    """The code blocks that quote the author. The others are a maintainer's. In doubt, every block of one line counts."""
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
    """A post still makes the quotation while it is unchanged, or links to the attachment that was quoted."""
    return post.digest == marker.post or bool(marker.read and any(link.digest == marker.read for link in post.links))


@dataclass(frozen=True)
class StandingWords:
    """What people still say. Whatever they have taken back may be a secret, so we keep no copy of it."""

    issue: Issue
    as_read: str = ""  # The report's text, in which colour codes are gone and wrapped words are whole again.
    outdated: Collection[Repeat] = ()  # What we repeated of a maintainer's reply, which no longer says it.

    def include(self, quotation: str) -> bool:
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
        text, heading, reasons = visible_part(body).partition(_REASONS)
        for block in reversed(_quoting_blocks(text, marker, quotations)):
            if not self.include(block[1]):
                text = text[: block.start()] + text[block.end() :]
                marker = marker and replace(marker, quote=_NO_QUOTATION)
        error_in_reasons = _ERROR_IN_REASONS.search(reasons)
        if not error_in_reasons or self.include(error_in_reasons[1]):
            text += heading + reasons
        return _with_text(body, text, marker)

    @cached_property
    def _words(self) -> frozenset[str]:
        texts = (self.as_read, *(text for post in posts_of(self.issue) for text in (post.title, post.body)))
        return frozenset(word for text in texts for word in _WORD.findall(text))
