"""Run drafts on the past issues, and narrow or drop those that do not hold."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from pydantic import ValidationError

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.patterns import occurs
from tracetriage.config.pitfalls import pitfalls_in
from tracetriage.config.signature import OwnSignature
from tracetriage.diagnose.classifier import Classifier, unless_only_quoted
from tracetriage.diagnose.evidence import passages_of
from tracetriage.diagnose.identity import identity_of
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.diagnose.thread import diagnose
from tracetriage.diagnose.verdict import Verdict
from tracetriage.issue import Issue
from tracetriage.report.report import Report
from tracetriage.respond.quoting import fenced
from tracetriage.tuning.crashes import Crash, crash_from
from tracetriage.tuning.drafts import Draft
from tracetriage.tuning.replies import Reply
from tracetriage.tuning.writing import as_entry

Read = Callable[[str, str], Report]


class SharingClassifier(Classifier):
    """Takes its reports from another's reader. How a text is read does not depend on a repository's configuration."""

    def __init__(self, catalogue: Catalogue, read: Read, base: Classifier | None = None) -> None:
        super().__init__(catalogue, base)
        self._shared_read = read

    def read(self, title: str, body: str) -> Report:
        return self._shared_read(title, body)


class PatternClassifier(SharingClassifier):
    """A verdict of TF-IDF never stands in a pattern's way, so the model need not be fitted."""

    def classify(self, report: Report) -> Verdict:
        return unless_only_quoted(self.by_patterns(report), report)


@dataclass(frozen=True, eq=False)
class Case:
    position: int  # In the export.
    issue: Issue
    passages: str = field(default="", kw_only=True)  # All that a pattern could match in its posts, a line each.
    answered_by: str | None = None
    crash: Crash | None = None  # Where a new signature could answer it.
    is_aftermath: bool = False
    reply: Reply | None = None  # A maintainer's answer.


def case_of(position: int, issue: Issue, classifier: Classifier) -> Case:
    diagnosis = diagnose(issue, classifier)
    report = diagnosis.report
    finding = diagnosis.verdict.finding
    known = finding.signature if finding and not finding.beside_another_error else None
    passages = "\n".join(passage.text for one in diagnosis.reports for passage in passages_of(one))
    # Advice that is still to be written, or was held back because it had been tried, calls for no new signature.
    if known and (known.reply == "comment" or known.is_own):
        return Case(position, issue, answered_by=known.id, passages=passages)
    if not report.error or report.only_quotes_errors:
        return Case(position, issue)
    crash = crash_from(position, report.error, issue.repo, is_labelled=known is not None)
    return Case(position, issue, crash=crash, is_aftermath=not identity_of(report, issue.repo), passages=passages)


# For each issue of a draft's own cluster:
_MOST_STRANGERS = 2  # Issues outside it that the draft wins too.
_MOST_TAKEN = 0.25  # Issues taken from signatures that answer them today.


class Trial:
    def __init__(self, cases: Sequence[Case], catalogue: Catalogue, read: Read, fewest: int) -> None:
        self._cases = cases
        self._catalogue = catalogue
        self._read = read
        self._fewest = fewest

    def prove(self, candidates: Iterator[Draft], limit: int) -> list[tuple[Draft, list[Case]]]:
        """Each draft with the cases that it wins, the most first.

        Drafts compete, and the earlier wins a tie. So they are run together, until a round changes nothing.
        """
        drafts: list[Draft] = []
        while drafts := drafts + list(islice(candidates, limit - len(drafts))):
            classifier = self._classifier_with(drafts)
            won = defaultdict(list)
            for case in _within_reach(self._cases, drafts):
                won[_winner(case.issue, classifier)].append(case)
            ranked = sorted(drafts, key=lambda draft: -len(won[draft.id]))
            mended = [better for draft in ranked if (better := self._mended(draft, won[draft.id], classifier))]
            if mended == drafts:
                return [(draft, won[draft.id]) for draft in drafts]
            drafts = mended
        return []

    def _classifier_with(self, drafts: list[Draft]) -> PatternClassifier:
        added = {signature.id: signature for signature in map(_as_signature, drafts) if signature}
        signatures = {**self._catalogue.signatures, **added}
        return PatternClassifier(replace(self._catalogue, signatures=signatures), self._read)

    def _mended(self, draft: Draft, won: list[Case], classifier: PatternClassifier) -> Draft | None:
        """The draft itself if it holds, else one that is a step nearer to that, or none."""
        members = {crash.issue for crash in draft.cluster.crashes}
        own = sum(case.position in members for case in won)
        taken = sum(bool(case.answered_by) for case in won)
        if len(won) - own > _MOST_STRANGERS * len(members) or taken > _MOST_TAKEN * len(members):
            return draft.narrower()
        proven = tuple(filter(None, (_winning_form(text, draft, classifier) for text in draft.examples)))
        return replace(draft, examples=proven) if proven and own >= self._fewest else None


def _within_reach(cases: Sequence[Case], drafts: list[Draft]) -> list[Case]:
    """Those that a draft may match. Most are not, and need not be read and diagnosed a second time."""
    signatures = filter(None, map(_as_signature, drafts))
    patterns = [f"(?m){leading_pattern(condition)}" for signature in signatures for condition in signature.match]
    return [case for case in cases if not case.passages or any(occurs(one, case.passages) for one in patterns)]


def _as_signature(draft: Draft) -> OwnSignature | None:
    """None for one that `check` would refuse. It then wins nothing, and is dropped."""
    if any(pitfalls_in(as_entry(draft), draft.id)):
        return None
    try:
        return OwnSignature(id=draft.id, family="project", title=draft.title, **draft.rules)
    except ValidationError:
        return None


def _winning_form(example: str, draft: Draft, classifier: PatternClassifier) -> str | None:
    """An example is read as Markdown, which may take a backtick or a bracket in it for markup."""
    return next((text for text in (example, fenced(example)) if _winner(Issue("", text), classifier) == draft.id), None)


def _winner(issue: Issue, classifier: PatternClassifier) -> str | None:
    finding = diagnose(issue, classifier).verdict.finding
    return finding.signature.id if finding else None
