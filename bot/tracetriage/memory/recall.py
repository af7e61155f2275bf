"""Decide which earlier issues show the same error as a new one, or are worded much like it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, Protocol

from tracetriage.config.catalogue import fitted_weights
from tracetriage.memory.traits import ANY_CRASH, ANY_ISSUE, ErrorTraits, Terms, Traits
from tracetriage.parse.report import Report

WINDOW = 2_000  # A term's rarity is counted among this many issue numbers, so a look-up costs the same in any tracker.

_MOST_LATEST = 12  # Candidates, of those that share the most terms.
_MOST_ANSWERED = 4  # More candidates, so that later reports of an error cannot crowd out its answer.
_MOST_OF_ONE_REPORTER = 2  # Nor can one account's copies.
_MOST_POSTINGS = 300  # Within the window, for all the terms that find the candidates.
_RESEMBLING, _ALIKE = 0.4, 0.8  # Of messages. Below the first it is another error, whatever else agrees.
_PADDING = 0.5  # Without it, "Help" and "Help" would be as alike as any two questions can be.
_NEARBY = 10  # In issue numbers, which tell the time at the tracker's own pace, and need no dates.


class Candidate(NamedTuple):
    number: int
    shared: int  # How many of the terms it has.
    reporter: str | None = None
    worth: int | None = None  # Of its answer, if its thread was read.


class TermIndex(Protocol):
    """The indexed issues of one repository."""

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        """How many of these issues have each term. One that none has may be left out."""

    def sharing(self, terms: Collection[str], before: int) -> Iterable[Candidate]:
        """The issues that have any of these terms, and may have something to offer."""

    def traits(self, numbers: Sequence[int]) -> Sequence[Traits]: ...


@dataclass(frozen=True)
class Among:
    """A `TermIndex` that searches only these issues, but takes word frequencies from the whole tracker."""

    issues: Sequence[Traits]
    tracker: TermIndex

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.tracker.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        candidates = (Candidate(other.number, len(other.terms.intersection(terms))) for other in self.issues)
        return [candidate for candidate in candidates if candidate.shared]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return [other for other in self.issues if other.number in numbers]


def recall(issue: Traits, report: Report, past: TermIndex) -> dict[int, float]:
    return same_errors(issue, past) if report.error else related(issue, past)


def same_errors(issue: Traits, past: TermIndex) -> dict[int, float]:
    """The earlier issues that show the same error, with the chance that they are the same problem, likeliest first."""
    model = fitted_weights().same_error
    chances = {number: model.chance(signals) for number, signals in signals_for(issue, past).items()}
    return _best_first(chances, model.threshold)


def signals_for(issue: Traits, past: TermIndex) -> dict[int, dict[str, float]]:
    """How each earlier crash that resembles this one compares with it."""
    error = issue.error
    if not error:
        return {}
    candidates, rarity = _candidates(issue, past, error.message, always=[error.key])
    crashes = [(other, other.error) for other in candidates if other.error]
    alike = sum(rarity.of_messages(error, theirs) > _ALIKE for _, theirs in crashes)
    return {
        other.number: _of_errors(error, theirs, rarity, alike) | _of_reports(issue, other, rarity)
        for other, theirs in crashes
        if rarity.of_messages(error, theirs) >= _RESEMBLING
    }


def related(issue: Traits, past: TermIndex) -> dict[int, float]:
    """The earlier issues that are worded much like this one, with their scores, best first."""
    return _best_first(resemblances(issue, past), fitted_weights().related)


def resemblances(issue: Traits, past: TermIndex, padding: float = _PADDING) -> dict[int, float]:
    candidates, rarity = _candidates(issue, past, issue.title)
    cosine = partial(rarity.cosine, padding=padding)
    return {
        other.number: (cosine(issue.title, other.title) + cosine(issue.text, other.text)) / 2 for other in candidates
    }


class _SquaredIdf(dict[str, float]):
    """By term. Each is worked out when it is first needed, since one issue is compared with many."""

    def __init__(self, frequencies: Mapping[str, int], among: str) -> None:
        self._frequencies = frequencies
        # The 2 here and the 1 below smooth the IDF, so that it is defined and positive for every term.
        self._total = frequencies.get(among, 0) + 2
        self.of_unseen = math.log(self._total) ** 2

    def __missing__(self, term: str) -> float:
        self[term] = math.log(self._total / (self._frequencies.get(term, 0) + 1)) ** 2
        return self[term]


class _Rarity:
    def __init__(self, frequencies: Mapping[str, int]) -> None:
        self._squared_idf = {among: _SquaredIdf(frequencies, among) for among in (ANY_ISSUE, ANY_CRASH)}

    def cosine(self, ours: Terms, theirs: Terms, among: str = ANY_ISSUE, padding: float = 0) -> float:
        """The cosine of two TF-IDF vectors, in which a term counts once.

        `among` is the term that all the issues have which rarity is counted in. `padding` lengthens each vector by so
        many terms that no other issue has, so that very short texts cannot be alike.
        """
        squared_idf = self._squared_idf[among]
        their_terms = set(theirs)
        shared = sum([squared_idf[term] for term in ours if term in their_terms])
        if not shared:
            return 0
        padded = padding * squared_idf.of_unseen
        our_length = sum([squared_idf[term] for term in ours], padded)
        their_length = sum([squared_idf[term] for term in theirs], padded)
        return shared / math.sqrt(our_length * their_length)

    def of_messages(self, ours: ErrorTraits, theirs: ErrorTraits) -> float:
        return self.cosine(ours.message, theirs.message, ANY_CRASH) if ours.message or theirs.message else 1


def _candidates(
    issue: Traits, past: TermIndex, terms: Terms, always: Sequence[str] = ()
) -> tuple[Sequence[Traits], _Rarity]:
    """The earlier issues worth comparing, and how rare their terms are. The rarest of `terms` find them."""
    window = range(issue.number - WINDOW, issue.number)
    counts = past.frequencies(terms, window)
    chosen = list(always)
    postings = 0
    for term in sorted(terms, key=lambda term: counts.get(term, 0)):
        postings += counts.get(term, 0)
        if postings > _MOST_POSTINGS:
            break
        chosen.append(term)
    candidates = past.traits(_worth_comparing(past.sharing(chosen, issue.number)))
    if not candidates:
        return [], _Rarity({})
    compared = issue.terms.union(*(other.terms for other in candidates))
    return candidates, _Rarity(past.frequencies(compared, window))


def _worth_comparing(candidates: Iterable[Candidate]) -> list[int]:
    """The candidates that share the most terms, newest first, and then a few with the best answers."""
    latest_first = sorted(candidates, key=attrgetter("shared", "number"), reverse=True)
    most_shared = latest_first[0].shared if latest_first else 0
    near = [one for one in latest_first if one.shared >= most_shared / 2]
    answered_first = sorted(near, key=lambda one: (-(one.worth or 0), -one.shared, one.number))
    latest = islice(_few_of_each_reporter(latest_first), _MOST_LATEST)
    answered = islice(_few_of_each_reporter(answered_first), _MOST_ANSWERED)
    return list(dict.fromkeys([*latest, *answered]))


def _few_of_each_reporter(candidates: Iterable[Candidate]) -> Iterator[int]:
    taken: Counter[str | None] = Counter()
    for candidate in candidates:
        taken[candidate.reporter] += 1
        if not candidate.reporter or taken[candidate.reporter] <= _MOST_OF_ONE_REPORTER:
            yield candidate.number


def _of_errors(ours: ErrorTraits, theirs: ErrorTraits, rarity: _Rarity, alike: int) -> dict[str, float]:
    """The signals of two errors. `alike` counts the earlier crashes with this message, which may have many causes."""
    kinds = {ours.specificity, theirs.specificity}
    # Weak: either message tells too little by itself, so the place and the details must agree too.
    is_weak = any(kind not in ("SPECIFIC", "NAMING") for kind in kinds)
    # A `raise` or an `import` is a check at which many causes end up, so sharing one proves nothing.
    same_statement = bool(ours.site) and ours.site == theirs.site and not ours.is_a_check
    return {
        "message": rarity.of_messages(ours, theirs),
        "details": _overlap(ours.details, theirs.details),
        "same-names": bool(_overlap(ours.names, theirs.names)) and not _conflict(ours.names, theirs.names),
        "other-names": _conflict(ours.names, theirs.names),
        "identifiers": rarity.cosine(ours.identifiers, theirs.identifiers, ANY_CRASH, padding=1),
        "same-statement": same_statement,
        "relayed": "RELAYED" in kinds,
        "bare": "BARE" in kinds and not same_statement,
        "weak-elsewhere": is_weak and bool(ours.raised_in and theirs.raised_in) and ours.raised_in != theirs.raised_in,
        "weak-other-details": is_weak and _conflict(ours.details, theirs.details),
        "weak-common": math.log(max(1, alike)) if is_weak else 0,
    }


def _of_reports(ours: Traits, theirs: Traits, rarity: _Rarity) -> dict[str, float]:
    return {
        "title": rarity.cosine(ours.title, theirs.title),
        "text": rarity.cosine(ours.text, theirs.text),
        "time-apart": math.log1p((ours.number - theirs.number) / _NEARBY),
    }


def _overlap(ours: Terms, theirs: Terms) -> float:
    return len({*ours} & {*theirs}) / max(1, len({*ours, *theirs}))


def _conflict(ours: Terms, theirs: Terms) -> bool:
    """Whether each has a term that the other lacks. Where only one has, the other may just have been cut short."""
    return bool({*ours} - {*theirs} and {*theirs} - {*ours})


def _best_first(scores: Mapping[int, float], threshold: float) -> dict[int, float]:
    ranked = sorted(scores, key=lambda number: (round(scores[number], 6), number), reverse=True)
    return {number: scores[number] for number in ranked if scores[number] >= threshold}
