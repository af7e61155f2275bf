"""Run drafts on the past issues, and narrow or drop those that do not hold."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pydantic import ValidationError

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.pitfalls import pitfalls_in
from tracetriage.config.signature import Condition, OwnSignature
from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.diagnose.thread import diagnose
from tracetriage.issues.issue import Issue
from tracetriage.offline.tuning.drafts import Draft
from tracetriage.offline.tuning.recency import Gain
from tracetriage.offline.tuning.shapes import FEWEST_WORDS, words_in
from tracetriage.offline.tuning.survey import Matchable, PastCase, Survey
from tracetriage.offline.tuning.yaml_writing import as_entry
from tracetriage.text.patterns import is_class, occurs
from tracetriage.text.quoting import fenced

_MOST_STRANGERS = 2  # For each issue of a draft's own cluster, so many outside it that the draft wins too.


class Trial:
    def __init__(self, survey: Survey, catalogue: Catalogue, fewest: int) -> None:
        self._cases = survey.cases
        self._recency = survey.recency
        self._catalogue = catalogue
        self._fewest = fewest

    def prove(self, candidates: Iterator[Draft], limit: int) -> list[tuple[Draft, list[PastCase]]]:
        """Each draft with the cases that it wins, the greatest gain first.

        Drafts compete, and the earlier wins a tie. So they are run together, until a round changes nothing.
        """
        drafts = list(islice(candidates, limit))
        while drafts:
            classifier = self._classifier_with(drafts)
            won = defaultdict(list)
            for case in _within_reach(self._cases, drafts):
                won[_winner(case.issue, classifier)].append(case)
            ranked = sorted(drafts, key=lambda draft: self._gain(won[draft.id]), reverse=True)
            mended = list(filter(None, (self._mended(draft, won[draft.id], classifier) for draft in ranked)))
            if mended == drafts:  # In the same order too, since the order decides ties.
                return [(draft, won[draft.id]) for draft in drafts]
            drafts = mended + list(islice(candidates, limit - len(mended)))
        return []

    def _gain(self, won: list[PastCase]) -> Gain:
        return self._recency.gain(case.position for case in won)

    def _classifier_with(self, drafts: list[Draft]) -> Classifier:
        added = {signature.id: signature for signature in map(_as_signature, drafts) if signature}
        signatures = {**self._catalogue.signatures, **added}
        return Classifier(replace(self._catalogue, signatures=signatures), builtin_classifier())

    def _mended(self, draft: Draft, won: list[PastCase], classifier: Classifier) -> Draft | None:
        """The draft for the next round: narrower if it wins too much, else with its proven examples. None drops it."""
        takes_an_answer = any(case.answered_by for case in won)
        if takes_an_answer and not draft.yields:
            return replace(draft, yields=True)
        members = set(draft.cluster.positions)
        own = sum(case.position in members for case in won)
        has_many_strangers = len(won) - own > _MOST_STRANGERS * len(members)
        if takes_an_answer or has_many_strangers or _share_only_a_class(draft, won):
            return draft.narrower()
        proven = tuple(filter(None, (_winning_form(text, draft, classifier) for text in draft.examples)))
        return replace(draft, examples=proven) if proven and own >= self._fewest else None


def _share_only_a_class(draft: Draft, won: list[PastCase]) -> bool:
    """Whether the draft hardly goes by the message, and wins errors whose messages say different things."""
    matched = words_in(draft.cluster.shape)
    messages = {case.crash.message for case in won if case.crash}
    says_more = any(words_in(message) >= matched + FEWEST_WORDS for message in messages)
    return matched < FEWEST_WORDS and len(messages) > 1 and says_more


def _within_reach(cases: Sequence[PastCase], drafts: list[Draft]) -> list[PastCase]:
    """Those that a draft may match. Most are not, and need not be read and diagnosed a second time."""
    signatures = filter(None, map(_as_signature, drafts))
    conditions = [condition for signature in signatures for condition in signature.match]
    return [case for case in cases if any(_may_hold(condition, case.matchable) for condition in conditions)]


def _may_hold(condition: Condition, matchable: Matchable) -> bool:
    if condition.type and not any(is_class(condition.type, name) for name in matchable.classes):
        return False
    if condition.frame and not occurs(f"(?m){condition.frame}", matchable.frames):
        return False
    return occurs(f"(?m){leading_pattern(condition)}", matchable.passages)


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
    """TF-IDF stands only in a fallback's way, so it is not asked otherwise."""
    verdict = diagnose(issue, classifier, classifier.by_patterns_alone).verdict
    if verdict.finding and verdict.finding.signature.fallback:
        verdict = diagnose(issue, classifier).verdict
    return verdict.signature
