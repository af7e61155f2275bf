"""Patterns first, then TF-IDF for what they missed.

A signature that has only examples competes with the patterns, since a resemblance is the one way in which it can match.
"""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.signature import Signature
from tracetriage.diagnose.evidence import Passage, Place, error_texts, passages_of
from tracetriage.diagnose.matching import Match, Matcher, resemblance
from tracetriage.diagnose.ranking import choose
from tracetriage.diagnose.removed import RemovedNameFinder
from tracetriage.diagnose.tfidf import NONE, Guess, TextModel, holds_names, names_common_to, with_frames
from tracetriage.diagnose.verdict import Finding, RunnerUp, Verdict
from tracetriage.parse.report import Report, read_report
from tracetriage.parse.values import Traceback
from tracetriage.text.patterns import occurs
from tracetriage.text.sieve import Sieve

_MOST_PASSAGES = 300
_MOST_OF_MESSAGE = 600  # Characters that the aftermath patterns see.
_HEAD_START = 0.1  # Of a repository's examples over the built-in texts, which were written without them in mind.


class LeftOut(NamedTuple):
    error: Passage
    similarity: float  # To the signature's other examples.
    is_found: bool


class Classifier:
    def __init__(self, catalogue: Catalogue, base: "Classifier | None" = None) -> None:
        """`base` lends its fitted model, so that only the examples which it lacks are fitted here."""
        self.catalogue = catalogue
        self._base = base or self
        self._matcher = Matcher([*catalogue.signatures.values(), *catalogue.silenced.values()])
        self._removed = RemovedNameFinder(catalogue)
        self._fitting = threading.Lock()
        self._fitted: TextModel | None = None
        # Those that TF-IDF may name, and of them those that have only examples.
        self._named = {name for name, signature in catalogue.signatures.items() if signature.tfidf}
        self._taught = {name for name in self._named if not catalogue.signatures[name].match}

    def read(self, title: str, body: str) -> Report:
        return read_report(title, body, self._base._is_aftermath)

    def read_example(self, example: str) -> Report:
        first_line, _, rest = example.partition("\n")
        if first_line.startswith("Title: "):
            return self.read(first_line.removeprefix("Title: "), rest)
        return self.read("", example)

    def classify(self, report: Report) -> Verdict:
        verdict = self._best_of([*self._by_patterns(report), *self._by_examples(report)], report)
        # TF-IDF is not asked where a pattern matched and was ruled out, since it could name that failure again.
        if self._named and not verdict.finding and not verdict.runners_up:
            verdict = self._by_nearest_text(report)
        elif self._named and verdict.finding and verdict.finding.signature.fallback:
            guess = self._by_nearest_text(report)
            if guess.finding and not guess.finding.signature.fallback:
                verdict = guess
        return unless_only_quoted(verdict, report)

    def by_patterns(self, report: Report) -> Verdict:
        return self._best_of(self._by_patterns(report), report)

    def by_patterns_alone(self, report: Report) -> Verdict:
        """As `classify` would judge without TF-IDF."""
        return unless_only_quoted(self.by_patterns(report), report)

    def by_model_alone(self, report: Report) -> Verdict:
        """As `classify` would judge without patterns."""
        verdict = self._best_of(self._by_examples(report), report)
        if not verdict.finding:
            verdict = self._by_nearest_text(report)
        return unless_only_quoted(verdict, report)

    def similarities(self, passage: Passage) -> dict[str, float]:
        """How near an error is to each failure, and to the ordinary errors, whose answer is `none`."""
        text = _as_text(passage)
        nearest: dict[str, float] = {}

        def note(answer: str, similarity: float) -> None:
            nearest[answer] = max(similarity, nearest.get(answer, 0))

        for answer, similarity in self._base._model.similarities(text).items():
            note(answer if answer in self._inherited else NONE, similarity)
        if self._own:
            for answer, similarity in self._own_model.similarities(text).items():
                may_be_named = answer in self._named and holds_names(text, self._names.get(answer, set()))
                note(answer if may_be_named else NONE, similarity)
        return nearest

    def left_out_in_turn(self, signature: Signature) -> Iterator[LeftOut]:
        """Try each of the signature's examples as a new error, against a model of its other examples."""
        errors = list(filter(None, map(self.error_in, signature.examples.match)))
        for index, error in enumerate(errors):
            others = [(signature.id, _as_text(other)) for other in errors[:index] + errors[index + 1 :]]
            text = _as_text(error)
            similarity = TextModel(others, weighed_by=self._base._model).guess(text).similarity

            # The repository's other signatures are its rivals as usual. Its own score must not come from itself.
            scores = self._own_model.similarities(text)
            scores[signature.id] = similarity
            guess = Guess.among(scores)
            yield LeftOut(error, similarity, is_found=guess.answer == signature.id and self._is_convincing(guess, text))

    def known_texts(self) -> list[tuple[str, str]]:
        """The texts of model/, and the error in each of the signatures' examples, each after its answer."""
        return list(dict.fromkeys([*self.catalogue.texts, *self._texts_of(self.catalogue.signatures)]))

    def training_texts(self) -> list[tuple[str, str]]:
        """The known texts, where those of a failure that TF-IDF may not name count as ordinary errors."""
        texts = ((answer if answer in self._named else NONE, text) for answer, text in self.known_texts())
        return list(dict.fromkeys(texts))

    def error_in(self, example: str) -> Passage | None:
        """The error in an example of a signature that has no patterns. Failing that, the example's longest line."""
        report = self.read_example(example)
        for passage in error_texts(report):
            if passage.place is not Place.PROSE:
                return passage
        return max(_passages(report), key=lambda passage: len(passage.text), default=None)

    def _by_patterns(self, report: Report) -> list[Match]:
        return self._removed.refine(self._matcher.matches(report), report)

    def _by_examples(self, report: Report) -> list[Match]:
        """The best match of each signature that has only examples."""
        if not self._taught:
            return []
        best: dict[str, Match] = {}
        for passage in _passages(report):
            text = _as_text(passage)
            guess = self._own_model.guess(text)
            if guess.answer in self._taught and guess.answer not in best and self._is_convincing(guess, text):
                signature = self.catalogue.signatures[guess.answer]
                best[guess.answer] = resemblance(signature, passage, guess.similarity, report)
        return list(best.values())

    def _is_convincing(self, guess: Guess, text: str) -> bool:
        """Whether a guess among the repository's own examples is sure, and no built-in text is clearly nearer."""
        if not (guess.passes(self.catalogue.thresholds) and holds_names(text, self._names[guess.answer])):
            return False
        return guess.similarity + _HEAD_START >= self._base._model.guess(text).similarity

    def _best_of(self, matches: list[Match], report: Report) -> Verdict:
        choice = choose(sorted(matches, key=lambda match: match.rank), report)
        match = choice.winner
        if not match:
            return Verdict(None, "no signature fits", choice.runners_up)
        if match.signature.id in self.catalogue.silenced:
            silenced = RunnerUp(match.signature.id, "switched off")
            return Verdict(None, f"`{silenced.id}` fits, but is switched off", (silenced, *choice.runners_up))
        evidence, start = match.passage.quotation(match.position)
        place = match.passage.place
        finding = Finding(match.signature, "signature", 1.0, evidence, place, start, choice.beside_another_error)
        if match.similarity is None:
            return Verdict(finding, f"a pattern matched the {place}", choice.runners_up)
        finding = replace(finding, source="model", confidence=round(match.similarity, 3))
        reason = f"the {place} resembles the signature's examples (similarity {match.similarity:.2f})"
        return Verdict(finding, reason, choice.runners_up)

    def _by_nearest_text(self, report: Report) -> Verdict:
        guesses = [(Guess.among(self.similarities(passage)), passage) for passage in error_texts(report)]
        guesses = [(guess, passage) for guess, passage in guesses if guess.answer != NONE]
        if not guesses:
            return Verdict(None, "no signature fits, and nothing resembles a known failure")
        thresholds = self.catalogue.thresholds
        guess, passage = max(guesses, key=lambda pair: (pair[0].passes(thresholds), pair[0].similarity))
        scores = f"similarity {guess.similarity:.2f}, margin {guess.margin:.2f}"
        if not guess.passes(thresholds):
            nearest = RunnerUp(guess.answer, f"the nearest for TF-IDF, which is unsure ({scores})")
            return Verdict(None, "no signature fits, and nothing resembles a known failure closely enough", (nearest,))
        match = resemblance(self.catalogue.signatures[guess.answer], passage, guess.similarity, report)
        verdict = self._best_of([match], report)
        if not verdict.finding:
            return verdict
        return replace(verdict, reason=f"TF-IDF found a close resemblance in the {passage.place} ({scores})")

    def _texts_of(self, signatures: Mapping[str, Signature]) -> Iterator[tuple[str, str]]:
        """What TF-IDF learns from these signatures' examples, each text after its answer."""
        for name, signature in signatures.items():
            for example in signature.examples.match:
                text = self._telling_error(signature, example)
                if text:
                    yield name, text
            for example in signature.examples.no_match:
                text = self._near_miss(signature, example)
                if text is not None:
                    yield NONE, text

    def _near_miss(self, signature: Signature, example: str) -> str | None:
        """The error in an example that must not match, unless it is another known failure."""
        error = None if signature.match else self.error_in(example)
        if error:
            return _as_text(error)
        report = self.read_example(example)
        if report.root and not self.by_patterns(report).finding:
            return with_frames(report.root.headline, report.root)
        return None

    def _telling_error(self, signature: Signature, example: str) -> str | None:
        """The example's error as a training text. None if the match needs context that TF-IDF does not see."""
        if not signature.match:
            passage = self.error_in(example)
            return _as_text(passage) if passage else None
        report = self.read_example(example)
        finding = self.by_patterns(report).finding
        if not finding:
            return None
        error = report.error if finding.place is Place.ROOT_CAUSE else None
        found_alone = self.by_patterns(self.read("", finding.evidence)).finding
        if found_alone and found_alone.signature.id == signature.id:
            return with_frames(finding.evidence, error)
        if error and error.frames and any(condition.frame for condition in signature.match):
            return with_frames(finding.evidence, error, only_there=True)
        return None

    @property
    def _model(self) -> TextModel:
        with self._fitting:  # Or every thread that comes first would fit its own.
            self._fitted = self._fitted or TextModel(self.known_texts())
        return self._fitted

    @cached_property
    def _inherited(self) -> set[str]:
        """The failures for which the base's texts still stand: those whose conditions were not replaced."""
        theirs = self._base.catalogue.signatures
        ours = self.catalogue.signatures
        return {name for name in self._named if name in theirs and theirs[name].match == ours[name].match}

    @cached_property
    def _own(self) -> dict[str, Signature]:
        """The signatures that need this repository's own model: new, without patterns, or with changed examples."""
        theirs = self._base.catalogue.signatures
        return {
            name: one
            for name, one in self.catalogue.signatures.items()
            if name not in theirs or not one.match or one.examples != theirs[name].examples
        }

    @cached_property
    def _own_texts(self) -> list[tuple[str, str]]:
        return list(self._texts_of(self._own))

    @cached_property
    def _own_model(self) -> TextModel:
        return TextModel(self._own_texts, weighed_by=self._base._model)

    @cached_property
    def _names(self) -> dict[str, set[str]]:
        """For each signature that has only examples, the names that an error must have to be theirs."""
        names = {}
        for signature in self._taught:
            examples = [text for answer, text in self._own_texts if answer == signature]
            names[signature] = names_common_to(examples)
        return names

    def _is_aftermath(self, traceback: Traceback) -> bool:
        path = traceback.frames[-1].path if traceback.frames else ""
        text = f"{traceback.name}: {' '.join(traceback.message[:_MOST_OF_MESSAGE].split())}\nin {path}"
        return any(occurs(f"(?m){self.catalogue.aftermath[index]}", text) for index in self._aftermath.candidates(text))

    @cached_property
    def _aftermath(self) -> Sieve:
        return Sieve(self.catalogue.aftermath)


def _passages(report: Report) -> list[Passage]:
    """The strongest first. Of a long log, the end is kept."""
    passages = [passage for passage in passages_of(report) if passage.text and passage.place is not Place.WARNING]
    passages.reverse()  # The sort is stable, so within each place the last lines come first and survive the cut.
    return sorted(passages, key=lambda passage: passage.place)[:_MOST_PASSAGES]


def _as_text(passage: Passage) -> str:
    traceback = passage.traceback
    return with_frames(traceback.headline if traceback else passage.text, traceback)


def unless_only_quoted(verdict: Verdict, report: Report) -> Verdict:
    if not (verdict.finding and report.only_quotes_errors):
        return verdict
    quoted = RunnerUp(verdict.finding.signature.id, "only quoted")
    reason = "this is a request or a question that only quotes an error"
    return replace(verdict, finding=None, reason=reason, runners_up=(quoted, *verdict.runners_up))
