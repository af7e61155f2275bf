"""Run drafts on the past issues, and narrow or drop those that do not hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from pydantic import ValidationError

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.pitfalls import pitfalls_in
from tracetriage.config.signature import OwnSignature
from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.diagnose.thread import diagnose
from tracetriage.issues.issue import Issue
from tracetriage.offline.tuning.crashes import Crash
from tracetriage.offline.tuning.drafts import Draft
from tracetriage.offline.tuning.yaml_writing import as_entry
from tracetriage.text.patterns import occurs
from tracetriage.text.quoting import fenced


@dataclass(frozen=True, eq=False)
class PastCase:
    """An issue that a draft could answer, or could take from another signature."""

    position: int  # In the export.
    issue: Issue
    passages: str  # All that a pattern could match in its posts, a line each.
    answered_by: str | None = None
    crash: Crash | None = None  # Where a new signature could answer it.


# For each issue of a draft's own cluster:
_MOST_STRANGERS = 2  # Issues outside it that the draft wins too.
_MOST_TAKEN = 0.25  # Issues taken from signatures that answer them today.


class Trial:
    def __init__(self, cases: Sequence[PastCase], catalogue: Catalogue, fewest: int) -> None:
        self._cases = cases
        self._catalogue = catalogue
        self._fewest = fewest

    def prove(self, candidates: Iterator[Draft], limit: int) -> list[tuple[Draft, list[PastCase]]]:
        """Each draft with the cases that it wins, the most first.

        Drafts compete, and the earlier wins a tie. So they are run together, until a round changes nothing.
        """
        drafts = list(islice(candidates, limit))
        while drafts:
            classifier = self._classifier_with(drafts)
            won = defaultdict(list)
            for case in _within_reach(self._cases, drafts):
                won[_winner(case.issue, classifier)].append(case)
            ranked = sorted(drafts, key=lambda draft: -len(won[draft.id]))
            mended = list(filter(None, (self._mended(draft, won[draft.id], classifier) for draft in ranked)))
            if mended == drafts:  # In the same order too, since the order decides ties.
                return [(draft, won[draft.id]) for draft in drafts]
            drafts = mended + list(islice(candidates, limit - len(mended)))
        return []

    def _classifier_with(self, drafts: list[Draft]) -> Classifier:
        added = {signature.id: signature for signature in map(_as_signature, drafts) if signature}
        signatures = {**self._catalogue.signatures, **added}
        return Classifier(replace(self._catalogue, signatures=signatures), builtin_classifier())

    def _mended(self, draft: Draft, won: list[PastCase], classifier: Classifier) -> Draft | None:
        """The draft for the next round: narrower if it wins too much, else with its proven examples. None drops it."""
        members = {crash.issue for crash in draft.cluster.crashes}
        own = sum(case.position in members for case in won)
        taken = sum(bool(case.answered_by) for case in won)
        if len(won) - own > _MOST_STRANGERS * len(members) or taken > _MOST_TAKEN * len(members):
            return draft.narrower()
        proven = tuple(filter(None, (_winning_form(text, draft, classifier) for text in draft.examples)))
        return replace(draft, examples=proven) if proven and own >= self._fewest else None


def _within_reach(cases: Sequence[PastCase], drafts: list[Draft]) -> list[PastCase]:
    """Those that a draft may match. Most are not, and need not be read and diagnosed a second time."""
    signatures = filter(None, map(_as_signature, drafts))
    patterns = [f"(?m){leading_pattern(condition)}" for signature in signatures for condition in signature.match]
    # Without passages there is nothing to rule a case out by.
    return [case for case in cases if not case.passages or any(occurs(one, case.passages) for one in patterns)]


def _as_signature(draft: Draft) -> OwnSignature | None:
    """None for one that `check` would refuse. It then wins nothing, and is dropped."""
    if any(pitfalls_in(as_entry(draft), draft.id)):
        return None
    try:
        return OwnSignature(id=draft.id, family="project", title=draft.title, **draft.rules)
    except ValidationError:
        return None


def _winning_form(example: str, draft: Draft, classifier: Classifier) -> str | None:
    """The example, plain or else fenced, such that the draft wins it. Unfenced, a backtick may be read as markup."""
    return next((text for text in (example, fenced(example)) if _winner(Issue("", text), classifier) == draft.id), None)


def _winner(issue: Issue, classifier: Classifier) -> str | None:
    """A verdict of TF-IDF never stands in a pattern's way, so it is not asked."""
    return diagnose(issue, classifier, classifier.by_patterns_alone).verdict.signature
