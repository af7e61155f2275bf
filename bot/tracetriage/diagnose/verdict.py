"""What a diagnosis comes to."""

from dataclasses import dataclass
from typing import Literal

from tracetriage.config.signature import Signature
from tracetriage.diagnose.evidence import Place


@dataclass(frozen=True)
class Finding:
    signature: Signature
    source: Literal["signature", "model", "command"]
    confidence: float
    evidence: str
    place: Place
    evidence_start: int = 0  # Where in the evidence the pattern matched.
    beside_another_error: bool = False


@dataclass(frozen=True)
class RunnerUp:
    id: str
    reason: str


@dataclass(frozen=True)
class Verdict:
    finding: Finding | None
    reason: str
    runners_up: tuple[RunnerUp, ...] = ()

    @property
    def signature(self) -> str | None:
        """The id of the failure that is named."""
        return self.finding.signature.id if self.finding else None
