"""Find the signatures whose patterns a report meets."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from tracetriage.config.signature import Condition, Signature
from tracetriage.diagnose.evidence import Passage, Place, exception_passages, other_lines, passages_of
from tracetriage.parse.report import Report
from tracetriage.parse.values import Traceback
from tracetriage.text.patterns import is_class, locate, occurs
from tracetriage.text.sieve import Sieve

_BUNDLE = 100  # Lines that are searched together before any is searched alone.
_MOST_ALIKE = 20  # Exceptions with the same class and frames.
_MOST_REPEATS = 50  # Exceptions that differ only in their numbers.
_NO_DIGITS = str.maketrans("", "", "0123456789")
_NO_CONDITION = Condition.model_construct()


@dataclass(frozen=True)
class Match:
    signature: Signature
    condition: Condition
    passage: Passage
    vetoed: bool  # One of the signature's `unless` conditions holds.
    in_title: bool = False  # The title matches the signature too.
    similarity: float | None = None  # Where TF-IDF made the match, and no condition.

    @property
    def position(self) -> int:
        """Where in the passage the pattern matched."""
        return locate(f"(?m){leading_pattern(self.condition)}", self.passage.text)

    @property
    def rank(self) -> tuple[Place, bool, bool, int]:
        """Lower is better. A veto on the root cause holds, however often the same words appear elsewhere."""
        return self.passage.place, self.vetoed, not self.signature.is_own, -self.condition.size

    def is_as_good_as_any(self, passage: Passage, condition: Condition) -> bool:
        """Whether another match of the same signature, by this condition on this passage, would add nothing."""
        if passage.place is self.passage.place:
            return condition is self.condition and not self.vetoed
        if passage.place is Place.TITLE:
            return False  # A match there must be tried, because it sets `in_title`.
        return self.passage.place < passage.place  # Lower is stronger.


_Rule = tuple[Signature, Condition]


class _Rules:
    """Finds rules by their leading patterns. A pattern is tried only on a text that holds the words that it needs."""

    def __init__(self, rules: Iterable[_Rule]) -> None:
        self._rules = list(rules)

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve(leading_pattern(condition) for _, condition in self._rules)

    def matching(self, text: str, class_name: str = "") -> list[_Rule]:
        rules = []
        for position in self._sieve.candidates(text):
            signature, condition = self._rules[position]
            is_of_its_class = not condition.type or is_class(condition.type, class_name)
            if is_of_its_class and _in_lines(leading_pattern(condition), text):
                rules.append((signature, condition))
        return rules


class Matcher:
    def __init__(self, signatures: Iterable[Signature]) -> None:
        rules = [(signature, condition) for signature in signatures for condition in signature.match]
        self._for_any_text = _Rules(rule for rule in rules if not (rule[1].type or rule[1].frame))
        self._for_exceptions = _Rules(rule for rule in rules if rule[1].type or rule[1].frame)

    def matches(self, report: Report) -> list[Match]:
        """Each signature's best match, best first."""
        judge = _Judge(report)
        best: dict[str, Match] = {}
        in_title = set()
        for passage, rules in chain(self._in_exceptions(report), self._in_other_lines(report)):
            for signature, condition in rules:
                earlier = best.get(signature.id)
                if earlier and earlier.is_as_good_as_any(passage, condition):
                    continue  # A log may repeat one error thousands of times.
                if not (_may_rest_on(condition, passage) and judge.holds(condition, passage)):
                    continue
                match = Match(signature, condition, passage, vetoed=judge.vetoes(signature, passage))
                if passage.place is Place.TITLE:
                    in_title.add(signature.id)
                if not earlier or match.rank < earlier.rank:
                    best[signature.id] = match
        found = (replace(match, in_title=name in in_title) for name, match in best.items())
        return sorted(found, key=lambda match: match.rank)

    def _in_exceptions(self, report: Report) -> Iterator[tuple[Passage, list[_Rule]]]:
        """Each exception's passage, with the rules whose leading pattern it matches."""
        seen: Counter[tuple[Place, str | None, str]] = Counter()
        for passage in _without_repeats(exception_passages(report)):
            yield passage, self._for_any_text.matching(passage.text)
            traceback = passage.traceback
            if not traceback:
                continue
            rules = self._for_exceptions.matching(passage.text, traceback.type or "")
            origin = (passage.place, traceback.type, _frames_as_text(traceback))
            seen[origin] += 1
            if seen[origin] > _MOST_ALIKE:  # Rules on only the class and the frames have had their chance by now.
                rules = [(signature, condition) for signature, condition in rules if condition.message]
            yield passage, rules

    def _in_other_lines(self, report: Report) -> Iterator[tuple[Passage, list[_Rule]]]:
        """Hardly any line matches, so each is tried only with the rules that match its whole bundle."""
        passages = other_lines(report)
        for start in range(0, len(passages), _BUNDLE):
            bundle = passages[start : start + _BUNDLE]
            rules = self._for_any_text.matching("\n".join(passage.text for passage in bundle))
            if rules:
                for passage in bundle:
                    yield passage, [rule for rule in rules if _in_lines(leading_pattern(rule[1]), passage.text)]


def _without_repeats(passages: Iterable[Passage]) -> Iterator[Passage]:
    """A log may raise one exception thousands of times, with only its numbers changing. The first ones will do."""
    seen: Counter[tuple[Place, str | None, str, str]] = Counter()
    for passage in passages:
        if passage.traceback:
            words = passage.text.translate(_NO_DIGITS)
            key = (passage.place, passage.traceback.type, words, _frames_as_text(passage.traceback))
            seen[key] += 1
            if seen[key] > _MOST_REPEATS:
                continue
        yield passage


def conditions_met(conditions: Iterable[Condition], report: Report) -> set[Condition]:
    """Those that hold anywhere in the report, whatever it is mainly about."""
    judge = _Judge(report)
    passages = list(passages_of(report))
    everything = "\n".join([passage.text for passage in passages])

    def is_met(condition: Condition) -> bool:
        if not (condition.message or condition.type or condition.frame):
            return judge.holds(condition, Passage(Place.TITLE, report.title))
        if condition.message and not _in_lines(condition.message, everything):
            return False
        return any(_may_rest_on(condition, passage) and judge.holds(condition, passage) for passage in passages)

    return set(filter(is_met, conditions))


def resemblance(signature: Signature, passage: Passage, similarity: float, report: Report) -> Match:
    """A match that TF-IDF made. The signature's `unless` holds for it too."""
    vetoed = _Judge(report).vetoes(signature, passage)
    return Match(
        signature, _NO_CONDITION, passage, vetoed, in_title=passage.place is Place.TITLE, similarity=similarity
    )


def leading_pattern(condition: Condition) -> str:
    """The pattern that the evidence itself must match. The condition's other keys support it."""
    if condition.message or condition.type or condition.frame:
        return condition.message or ""
    return condition.output or condition.warning or condition.title or ""


def _may_rest_on(condition: Condition, passage: Passage) -> bool:
    """Whether this passage is of the kind that the condition takes as its evidence."""
    if condition.message or condition.type or condition.frame:
        return passage.place is not Place.WARNING
    if condition.output:
        return passage.place <= Place.OUTPUT
    return passage.place is (Place.WARNING if condition.warning else Place.TITLE)


class _Judge:
    """Tests conditions on one report. A search of the whole report is made once, however many passages ask."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._texts: dict[str | Traceback, str] = {}
        self._found: dict[tuple[str, str], bool] = {}

    def holds(self, condition: Condition, passage: Passage) -> bool:
        traceback = passage.traceback
        if condition.type and not (traceback and is_class(condition.type, traceback.type or "")):
            return False
        if condition.message and not _in_lines(condition.message, passage.text):
            return False
        if condition.frame and not (traceback and self._occurs(condition.frame, traceback)):
            return False
        elsewhere = {key: getattr(condition, key) for key in ("output", "warning", "title", "context")}
        return all(self._occurs(pattern, key) for key, pattern in elsewhere.items() if pattern)

    def vetoes(self, signature: Signature, passage: Passage) -> bool:
        return any(self.holds(veto, passage) for veto in signature.unless)

    def _occurs(self, pattern: str, where: str | Traceback) -> bool:
        """Whether the pattern is in a traceback's frames, or in the part of the report that a condition's key names."""
        if where not in self._texts:
            self._texts[where] = self._text_of(where)
        search = (pattern, self._texts[where])
        if search not in self._found:
            self._found[search] = _in_lines(*search)
        return self._found[search]

    def _text_of(self, where: str | Traceback) -> str:
        report = self._report
        if isinstance(where, Traceback):
            return _frames_as_text(where)
        if where == "output":
            return "\n".join([*report.output, *(traceback.headline for traceback in report.tracebacks)])
        if where == "warning":
            return "\n".join(report.warnings)
        return report.title if where == "title" else report.text


def _in_lines(pattern: str, text: str) -> bool:
    return not pattern or occurs(f"(?m){pattern}", text)


def _frames_as_text(traceback: Traceback) -> str:
    return "\n".join(map(str, traceback.frames))
