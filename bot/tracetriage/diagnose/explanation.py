"""Why a verdict came out as it did. The terminal, `--json`, the playground, the story and `/triage explain` show this.

It holds the reporter's words as they were written. Whoever stores or posts it masks them.
"""

from dataclasses import asdict, dataclass
from typing import Any

from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.diagnose.thread import Diagnosis
from tracetriage.diagnose.verdict import Finding, RunnerUp
from tracetriage.parse.environment import Environment
from tracetriage.parse.values import Traceback
from tracetriage.text.patterns import span_of
from tracetriage.text.quoting import excerpt

_MOST_RIVALS = 5


@dataclass(frozen=True)
class Evidence:
    """The line that decided, cut at both ends of what matched."""

    before: str
    matched: str
    after: str
    place: Place

    @property
    def text(self) -> str:
        return self.before + self.matched + self.after


@dataclass(frozen=True)
class Explanation:
    tracebacks: tuple[Traceback, ...]
    root: Traceback | None  # The one of them that the report is about.
    error: Traceback | None  # The root, or else a native crash.
    native_form: str | None  # The kind of that crash.
    environment: Environment
    attachments: tuple[str, ...]  # What became of each.
    signature: str | None
    reason: str
    evidence: Evidence | None
    runners_up: tuple[RunnerUp, ...]

    @property
    def nearest_rivals(self) -> dict[str, str]:
        """By signature, why each of the first few runners-up lost. It is masked."""
        return {rival.id: excerpt(rival.reason) for rival in self.runners_up[:_MOST_RIVALS]}

    def as_json(self) -> dict[str, Any]:
        return {
            "tracebacks": [
                {
                    "type": traceback.type,
                    "message": traceback.message,
                    "frames": [asdict(frame) for frame in traceback.frames],
                    "root": traceback is self.root,
                }
                for traceback in self.tracebacks
            ],
            "environment": self.environment.as_json(),
            "evidence": self.evidence and {"text": self.evidence.text, "place": str(self.evidence.place)},
            "attachments": list(self.attachments),
            "runners_up": [asdict(runner_up) for runner_up in self.runners_up],
        }


def explain(diagnosis: Diagnosis) -> Explanation:
    report = diagnosis.report
    verdict = diagnosis.verdict
    return Explanation(
        tracebacks=tuple(report.tracebacks),
        root=report.root,
        error=report.error,
        native_form=report.native.form.name if report.native else None,
        environment=report.environment,
        attachments=tuple(map(str, diagnosis.attachments)),
        signature=verdict.finding.signature.id if verdict.finding else None,
        reason=verdict.reason,
        evidence=_evidence_of(verdict.finding) if verdict.finding else None,
        runners_up=verdict.runners_up,
    )


def _evidence_of(finding: Finding) -> Evidence:
    """A finding knows where its match starts. Where no pattern tells the end, the rest of the line counts."""
    before = finding.evidence[: finding.evidence_start]
    rest = finding.evidence[finding.evidence_start :]
    conditions = finding.signature.match if finding.source == "signature" else ()
    spans = [span_of(leading_pattern(condition), rest) for condition in conditions]
    end = max((span.stop for span in spans if span and span.start == 0), default=len(rest))
    return Evidence(before, rest[:end], rest[end:], finding.place)
