"""The hidden first line of our comment, by which we find it again and know what it said."""

import re
from dataclasses import dataclass, fields, replace

from tracetriage.issues.issue import Comment, digest_of
from tracetriage.text.quoting import fenced

WITHDRAWAL = "<sub>An automated diagnosis was withdrawn.</sub>"
KNOWN_FAILURE = "known_failure"  # Of the first release's responses, the only one with a signature or a label.
NO_QUOTATION = "none"
REASONS_HEADING = "\n\n<details open><summary>Why this answer</summary>\n\n"
_MARKER = re.compile(r"<!-- tracetriage(?: ([^\n<>]*))? -->")
_HINT_MARKER = "<!-- triage-hint v=1 -->"  # Unlike our answer's from its first word, so nothing takes it for that.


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
    return digest_of(fenced(line)) if line else NO_QUOTATION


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
        return {"by": "missing_information", "asks": "text", "quote": NO_QUOTATION}
    return {"by": "same_error" if "<sub>Automated match with earlier" in body else KNOWN_FAILURE}


def as_hint(text: str) -> str:
    """The body of a comment about a command. It stands beside our answer."""
    return f"{_HINT_MARKER}\n{text}\n\n<sub>Automated hint. It is safe to delete.</sub>"


def is_hint(body: str) -> bool:
    return body.startswith(_HINT_MARKER)


def visible_part(body: str) -> str:
    return _MARKER.sub("", body, count=1).replace("\r\n", "\n").strip()


def was_edited_by_a_person(body: str) -> bool:
    marker = read_marker(body) or Marker()
    if marker.text is None:
        return False
    present_digest = digest_of(without_reasons(visible_part(body)))
    return present_digest != marker.text


def without_reasons(text: str) -> str:
    return text.partition(REASONS_HEADING)[0]


def marker_of(ours: Comment) -> Marker:
    return read_marker(ours.body) or Marker()
