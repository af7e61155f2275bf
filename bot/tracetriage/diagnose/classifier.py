"""Patterns first, then TF-IDF for what they missed.

A signature that has only examples competes with the patterns, since a resemblance is the one way in which it can match.
"""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from tracetriage.config.catalogue import Catalogue
from tracetriage.config.patterns import occurs
from tracetriage.config.signature import Signature
from tracetriage.diagnose.evidence import Passage, Place, error_texts, passages_of
from tracetriage.diagnose.matching import Match, Matcher, resemblance
from tracetriage.diagnose.ranking import Choice, choose
from tracetriage.diagnose.removed import RemovedNameFinder
from tracetriage.diagnose.tfidf import NONE, Guess, TextModel, holds_names, names_common_to, with_frames
from tracetriage.diagnose.verdict import Finding, RunnerUp, Verdict
from tracetriage.report.report import Report, read_report
from tracetriage.report.types import Traceback
from tracetriage.sieve import Sieve

_NO_CHOICE = Choice(None)
_MOST_PASSAGES = 300
_HEAD_START = 0.1  # Of a repository's examples over the built-in texts, which were written without them in mind.
_LONG_POST = range(20_000, 70_000)  # In characters, up to a little more than GitHub allows.
_LONG_POSTS_KEPT = 8


class Classifier:
    def __init__(self, catalogue: Catalogue, base: "Classifier | None" = None) -> None:
        """`base` lends its fitted model, so that only the examples which it lacks are fitted here."""
        self.catalogue = catalogue
        self._base = base or self
        self._matcher = Matcher([*catalogue.signatures.values(), *catalogue.silenced.values()])
        self._removed = RemovedNameFinder(catalogue)
        self._fitting = threading.Lock()
        self._fitted: TextModel | None = None
        self._named = {name for name, signature in catalogue.signatures.items() if signature.tfidf}
        self._taught = {name for name in self._named if not catalogue.signatures[name].match}
        self.read_long_post = lru_cache(_LONG_POSTS_KEPT)(read_report)

    def read(self, title: str, body: str) -> Report:
        """A job reads a post again for the index, and a report again for its replay. A long one is worth keeping."""
        read = self._base.read_long_post if len(body) in _LONG_POST else read_report
        return read(title, body, self._base._is_aftermath)

    def read_example(self, example: str) -> Report:
        first, _, rest = example.partition("\n")
        return self.read(first.removeprefix("Title: "), rest) if first.startswith("Title: ") else self.read("", example)

    def classify(self, report: Report) -> Verdict:
        return self.classify_all([report])[0]

    def classify_all(self, reports: Sequence[Report]) -> list[Verdict]:
        """Quicker than one at a time, since each half keeps its tables in the processor's cache."""
        verdicts = [self._best_of([*self._by_patterns(one), *self._by_examples(one)], one) for one in reports]
        return list(map(self._with_nearest_text, verdicts, reports))

    def _with_nearest_text(self, verdict: Verdict, report: Report) -> Verdict:
        # TF-IDF is not asked where a pattern matched and was ruled out, since it could name that failure again.
        if not verdict.finding and not verdict.runners_up and self._named:
            verdict = self._by_nearest_text(report)
        elif verdict.finding and verdict.finding.signature.fallback and self._named:
            guess = self._by_nearest_text(report)
            verdict = guess if guess.finding and not guess.finding.signature.fallback else verdict
        return unless_only_quoted(verdict, report)

    def by_patterns(self, report: Report) -> Verdict:
        return self._best_of(self._by_patterns(report), report)

    def by_model(self, report: Report) -> Verdict:
        verdict = self._best_of(self._by_examples(report), report)
        return verdict if verdict.finding else self._by_nearest_text(report)

    def similarities(self, passage: Passage) -> dict[str, float]:
        """How near an error is to each failure, and to the ordinary errors, whose answer is `none`."""
        text, nearest = _as_text(passage), dict[str, float]()
        for answer, similarity in self._base._model.similarities(text).items():
            answer = answer if answer in self._inherited else NONE
            nearest[answer] = max(similarity, nearest.get(answer, 0))
        for answer, similarity in self._own_model.similarities(text).items() if self._own else ():
            answer = answer if answer in self._named and holds_names(text, self._names.get(answer, set())) else NONE
            nearest[answer] = max(similarity, nearest.get(answer, 0))
        return nearest

    def left_out_in_turn(self, signature: Signature) -> Iterator[tuple[Passage, float, bool]]:
        """The error of each example, how near it is to the other examples, and whether they alone would find it."""
        errors = list(filter(None, map(self.error_in, signature.examples.match)))
        texts = [(signature.id, _as_text(error)) for error in errors]
        for index, (name, text) in enumerate(texts):
            others = texts[:index] + texts[index + 1 :]
            similarity = TextModel(others, weighed_by=self._base._model).guess(text).similarity
            guess = Guess.among(self._own_model.similarities(text) | {name: similarity})
            yield errors[index], similarity, guess.answer == name and self._is_convincing(guess, text)

    def training_texts(self) -> list[tuple[str, str]]:
        """The texts of model/, and the error in each of the signatures' examples."""
        texts = [*self.catalogue.texts, *self._texts_of(self.catalogue.signatures)]
        return list(dict.fromkeys((answer if answer in self._named else NONE, text) for answer, text in texts))

    def error_in(self, example: str) -> Passage | None:
        """What TF-IDF learns from an example that no pattern points into."""
        report = self.read_example(example)
        errors = [passage for passage in error_texts(report) if passage.place is not Place.PROSE]
        return next(iter(errors), None) or max(_passages(report), key=lambda one: len(one.text), default=None)

    def _by_patterns(self, report: Report) -> list[Match]:
        return self._removed.refine(self._matcher.matches(report), report)

    def _by_examples(self, report: Report) -> list[Match]:
        """The best match of each signature that has only examples."""
        best: dict[str, Match] = {}
        for passage in _passages(report) if self._taught else ():
            guess = self._own_model.guess(text := _as_text(passage))
            if guess.answer in self._taught and guess.answer not in best and self._is_convincing(guess, text):
                signature = self.catalogue.signatures[guess.answer]
                best[guess.answer] = resemblance(signature, passage, guess.similarity, report)
        return list(best.values())

    def _is_convincing(self, guess: Guess, text: str) -> bool:
        """A guess among the repository's own examples needs no margin over the built-in texts."""
        if not (guess.passes(self.catalogue.thresholds) and holds_names(text, self._names[guess.answer])):
            return False
        return guess.similarity + _HEAD_START >= self._base._model.guess(text).similarity

    def _best_of(self, matches: list[Match], report: Report) -> Verdict:
        choice = choose(sorted(matches, key=lambda match: match.rank), report) if matches else _NO_CHOICE
        if not (match := choice.winner):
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
        if not (guesses := [(guess, passage) for guess, passage in guesses if guess.answer != NONE]):
            return Verdict(None, "no signature fits, and nothing resembles a known failure")
        thresholds = self.catalogue.thresholds
        guess, passage = max(guesses, key=lambda pair: (pair[0].passes(thresholds), pair[0].similarity))
        scores = f"similarity {guess.similarity:.2f}, margin {guess.margin:.2f}"
        if not guess.passes(thresholds):
            nearest = RunnerUp(guess.answer, f"the nearest for TF-IDF, which is unsure ({scores})")
            return Verdict(None, "no signature fits, and nothing resembles a known failure closely enough", (nearest,))
        match = resemblance(self.catalogue.signatures[guess.answer], passage, guess.similarity, report)
        verdict = self._best_of([match], report)
        reason = f"TF-IDF found a close resemblance in the {passage.place} ({scores})"
        return replace(verdict, reason=reason) if verdict.finding else verdict

    def _texts_of(self, signatures: Mapping[str, Signature]) -> Iterator[tuple[str, str]]:
        for name, signature in signatures.items():
            for example in signature.examples.match:
                if text := self._telling_error(signature, example):
                    yield name, text
            for example in signature.examples.no_match:
                report = self.read_example(example)
                if not signature.match and (error := self.error_in(example)):
                    yield NONE, _as_text(error)
                elif report.root and not self.by_patterns(report).finding:
                    yield NONE, with_frames(report.root.headline, report.root)

    def _telling_error(self, signature: Signature, example: str) -> str | None:
        """Leave out an error that means this failure only beside something that the model does not see."""
        if not signature.match:
            return _as_text(passage) if (passage := self.error_in(example)) else None
        report = self.read_example(example)
        if not (finding := self.by_patterns(report).finding):
            return None
        alone = self.by_patterns(self.read("", finding.evidence)).finding
        error = report.error if finding.place is Place.ROOT_CAUSE else None
        if alone and alone.signature.id == signature.id:
            return with_frames(finding.evidence, error)
        needs_frames = error and error.frames and any(condition.frame for condition in signature.match)
        return with_frames(finding.evidence, error, only_there=True) if needs_frames else None

    @property
    def _model(self) -> TextModel:
        with self._fitting:  # Or every thread that comes first would fit its own.
            self._fitted = self._fitted or self._fit()
        return self._fitted

    def _fit(self) -> TextModel:
        return TextModel(list(dict.fromkeys([*self.catalogue.texts, *self._texts_of(self.catalogue.signatures)])))

    @cached_property
    def _inherited(self) -> set[str]:
        """The failures for which the base's texts still stand: those whose conditions were not replaced."""
        theirs, ours = self._base.catalogue.signatures, self.catalogue.signatures
        return {name for name in self._named if name in theirs and theirs[name].match == ours[name].match}

    @cached_property
    def _own(self) -> dict[str, Signature]:
        """The signatures whose examples the base has not learned for them."""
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
        """What an error must name, to be the one in a signature's examples."""
        texts = self._own_texts
        return {name: names_common_to([text for answer, text in texts if answer == name]) for name in self._taught}

    def _is_aftermath(self, traceback: Traceback) -> bool:
        path = traceback.frames[-1].path if traceback.frames else ""
        text = f"{traceback.name}: {' '.join(traceback.message[:600].split())}\nin {path}"
        return any(occurs(f"(?m){self.catalogue.aftermath[index]}", text) for index in self._aftermath.candidates(text))

    @cached_property
    def _aftermath(self) -> Sieve:
        return Sieve(self.catalogue.aftermath)


def _passages(report: Report) -> list[Passage]:
    """The strongest first. Of a long log, the end is kept."""
    passages = [passage for passage in passages_of(report) if passage.text and passage.place is not Place.WARNING]
    passages.reverse()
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
