"""Which issues a run is about."""

import re
from dataclasses import dataclass
from datetime import date

from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue

_SPAN = re.compile(r"#?(?P<first>[0-9]{1,9})(?:-#?(?P<last>[0-9]{1,9}))?")


@dataclass(frozen=True)
class Selection:
    """Its `repr` is stored as a run's identity. With another name or field, no interrupted run would resume."""

    state: str = "open"
    since: date | None = None
    until: date | None = None
    labels: tuple[str, ...] = ()
    numbers: tuple[range, ...] = ()
    signatures: tuple[str, ...] = ()
    limit: int | None = None  # On issues that change.

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InputError(f"--since {self.since} is later than --until {self.until}")

    def admits(self, issue: Issue) -> bool:
        opened_on = issue.created_at.date() if issue.created_at else date.min
        return (
            self.state in ("all", "open" if issue.is_open else "closed")
            and (self.since or date.min) <= opened_on <= (self.until or date.max)
            and {label.casefold() for label in self.labels} <= {label.casefold() for label in issue.labels}
            and (not self.numbers or any((issue.number or 0) in span for span in self.numbers))
        )

    def admits_verdict(self, signature: str | None) -> bool:
        return not self.signatures or signature in self.signatures


def read_numbers(text: str) -> tuple[range, ...]:
    words = text.replace(",", " ").split()
    return tuple(map(_span_in, words or [text]))


def _span_in(word: str) -> range:
    found = _SPAN.fullmatch(word)
    span = range(int(found["first"]), int(found["last"] or found["first"]) + 1) if found else None
    if not span:
        raise InputError(f"expected issue numbers such as 7,12,100-200, not {word[:40]!r}")
    return span
