"""Name an error by the known text that it most resembles.

A text is an error's line. A second line may name the functions of its innermost frames. TF-IDF of the line gives a
similarity, which the exception's class and those functions then raise or lower. model/README.md has the method.
"""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from tracetriage.config.catalogue import Thresholds
from tracetriage.parse.values import Traceback

NONE = "none"
_ONLY_THERE = "!"  # Among a known text's functions: elsewhere, its words mean nothing.
_FEWEST_CHARACTERS = 13  # Fewer say something only together with their class.
_MOST_CHARACTERS = 120
_OPENING_CHARACTERS = 45
_INNERMOST_FRAMES = 3
_FAINTEST = 0.3
_TIE = 0.001
_CONTAINMENT = 1.3  # At 1 this is a cosine. At 2 it asks only how much of the known text the error holds.
_OTHER_CLASS = 0.9  # The similarity's factor where the exception classes differ.
_OTHER_FRAMES = 0.95  # Its factor where the error has functions, and shares none.
_SAME_FRAMES = 0.2  # A shared function closes this share of the gap to 1.
_VARYING = re.compile(r"(?<!\S)\S*[/\\]\S*[/\\]\S*|0x[0-9a-f]+|[0-9a-f]{12,64}|\d+")
_SENTENCE_END = re.compile(r"[.!] ")
_PUNCTUATION = re.compile(r"[\W_]+")
_LEAD = re.compile(
    r"""
    ^\W* (?: (?:bug|usage|question|issue|help) \W+ )?   # A title's tag.
    (?: (?:\w+\.)* (\w*(?:error|exception)) (?::|$) )?  # The exception's class.
    """,
    re.VERBOSE,
)
_NAMING_ERRORS = frozenset(
    f"{kind}error" for kind in ("attribute", "key", "type", "name", "unboundlocal", "import", "modulenotfound")
)
_QUOTED_NAME = re.compile(r"'([a-z_][\w.]{0,80})'")
_WORD = re.compile(r"\w(?:[\w.]{0,80}\w)?")
_PLUMBING = frozenset(("", "module", "main", "run", "init", "call", "call_impl", "wrapper", "forward", "listcomp"))


@dataclass(frozen=True)
class Features:
    name: str
    analyzer: str
    sizes: tuple[int, int]


FEATURES = Features("character 4-grams", "char_wb", (4, 4))
ALTERNATIVES = (
    Features("character 3-grams", "char_wb", (3, 3)),
    Features("character 3-5-grams", "char_wb", (3, 5)),
    Features("words", "word", (1, 1)),
)


@dataclass(frozen=True)
class Guess:
    answer: str
    similarity: float
    margin: float  # The lead over the next answer, as a share of the greatest lead that it could have had.

    @classmethod
    def among(cls, similarities: Mapping[str, float]) -> Self:
        ranked = sorted(similarities, key=lambda answer: (-similarities[answer], answer))
        if not ranked:
            return cls(NONE, similarity=0, margin=0)
        best = similarities[ranked[0]]
        second = similarities[ranked[1]] if len(ranked) > 1 else 0
        margin = (best - second) / (1 - second) if best > second + _TIE else 0
        return cls(ranked[0], best, margin)

    def passes(self, thresholds: Thresholds) -> bool:
        return self.answer != NONE and self.similarity >= thresholds.similarity and self.margin >= thresholds.margin


class _KnownText(NamedTuple):
    answer: str  # A signature's id, or NONE.
    words: str
    error_class: str
    functions: set[str]


class TextModel:
    def __init__(
        self, texts: Sequence[tuple[str, str]], features: Features = FEATURES, weighed_by: "TextModel | None" = None
    ) -> None:
        """`texts` are pairs of an answer and an error. `weighed_by` lends its IDF where they are too few for one."""
        # Imported late: scikit-learn is slow to load, and a pattern's match does not need it.
        from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

        self._known = [known for answer, text in texts for known in _known_texts(answer, text)]
        self._is_small = weighed_by is not None
        self._vectorizer = CountVectorizer(
            analyzer=features.analyzer, ngram_range=features.sizes, token_pattern=None, binary=True
        )
        if features.analyzer == "word":
            self._vectorizer.set_params(token_pattern=r"\S+")
        self._grams_in = self._vectorizer.build_analyzer()
        if not any(known.words for known in self._known):
            self._known = []
            return
        presence = self._vectorizer.fit_transform(known.words for known in self._known)
        grams = self._vectorizer.get_feature_names_out()

        # A gram weighs its IDF. A cosine would square that, which gives too much to a model's or a layer's name.
        if weighed_by:
            self._idf: dict[str, float] = weighed_by._idf
            self._idf_of_unseen: float = weighed_by._idf_of_unseen
        else:
            self._idf = dict(zip(grams, TfidfTransformer().fit(presence).idf_.tolist(), strict=True))
            self._idf_of_unseen = math.log(1 + len(self._known)) + 1
        self._weights = presence.multiply([self._weight_of(gram) for gram in grams]).T.tocsr()  # A row for each gram.
        weight_of_each_text = self._weights.sum(axis=0).A1  # `A1` flattens the matrix to an array.
        self._lengths = weight_of_each_text.clip(min=1) ** (_CONTAINMENT / 2)

    def guess(self, text: str) -> Guess:
        return Guess.among(self.similarities(text))

    def similarities(self, text: str) -> dict[str, float]:
        """To each answer's nearest text."""
        error = _KnownText(NONE, normalise(text), _class_in(text), _functions_in(text))
        nearest: dict[str, float] = {}
        for known, similarity in self._by_words(error.words or error.error_class):
            if _can_be_compared(error, known):
                similarity = self._adjusted(similarity, error, known)
                nearest[known.answer] = max(similarity, nearest.get(known.answer, 0))
        return nearest

    def _by_words(self, words: str) -> list[tuple[_KnownText, float]]:
        """The known texts that are at all similar. What the model has never seen counts against a match."""
        grams = sorted(set(self._grams_in(words)))
        if not (grams and self._known):
            return []
        vocabulary = self._vectorizer.vocabulary_
        rows = [vocabulary[gram] for gram in grams if gram in vocabulary]
        shared = self._weights[rows].T @ ([1.0] * len(rows))  # For each known text, the weight of the shared grams.
        own_length = sum(map(self._weight_of, grams)) ** (1 - _CONTAINMENT / 2)
        similarities = shared / (self._lengths * own_length)
        [close] = (similarities > _FAINTEST).nonzero()
        return [(self._known[index], float(similarities[index])) for index in close]

    def _adjusted(self, similarity: float, error: _KnownText, known: _KnownText) -> float:
        """Raise or lower the similarity of the words by the exception's class and frames."""
        # A small model has few rivals to protect it, so there a missing class counts as much as a different one.
        class_counts = known.error_class and (error.error_class or self._is_small)
        if class_counts and error.error_class != known.error_class:
            similarity *= _OTHER_CLASS
        if error.functions & known.functions:
            return similarity + (1 - similarity) * _SAME_FRAMES
        return similarity * _OTHER_FRAMES if error.functions else similarity

    def _weight_of(self, gram: str) -> float:
        return self._idf.get(gram, self._idf_of_unseen)


def _known_texts(answer: str, text: str) -> list[_KnownText]:
    error_class = _class_in(text)
    forms = _forms_of(text) or [error_class]
    return [_KnownText(answer, form, error_class, _functions_in(text)) for form in forms]


def _can_be_compared(error: _KnownText, known: _KnownText) -> bool:
    if _ONLY_THERE in known.functions and not error.functions & known.functions:
        return False
    needs_its_class = min(len(error.words), len(known.words)) < _FEWEST_CHARACTERS
    return not needs_its_class or (error.error_class != "" and error.error_class == known.error_class)


def with_frames(line: str, traceback: Traceback | None, only_there: bool = False) -> str:
    """An error as the model takes it: its line, and below that its innermost functions."""
    frames = traceback.frames[-_INNERMOST_FRAMES:] if traceback else []
    names = [frame.function.strip("_<>") for frame in frames]
    functions = [name for name in names if name not in _PLUMBING]
    if only_there:
        functions.append(_ONLY_THERE)
    return f"{line}\n{' '.join(functions)}" if functions else line


def names_common_to(texts: Sequence[str]) -> set[str]:
    """The quoted names that all these errors have. Only those tell one `KeyError`, or the like, from another."""
    if not texts or any(_class_in(text) not in _NAMING_ERRORS for text in texts):
        return set()
    return set.intersection(*(set(_QUOTED_NAME.findall(_opening(text))) for text in texts))


def holds_names(text: str, names: set[str]) -> bool:
    return names <= set(_WORD.findall(_opening(text)))


def normalise(text: str) -> str:
    """An error's words, without its class, paths, numbers and punctuation."""
    text = _LEAD.sub("", _opening(text))
    return _PUNCTUATION.sub(" ", _VARYING.sub(" ", text)).strip()[:_MOST_CHARACTERS]


def _opening(text: str) -> str:
    return text[: _MOST_CHARACTERS * 3].partition("\n")[0].lower()


def _class_in(text: str) -> str:
    lead = _LEAD.match(_opening(text))
    return lead[1] if lead and lead[1] not in (None, "error") else ""


def _functions_in(text: str) -> set[str]:
    return set(text.partition("\n")[2].split())


def _forms_of(text: str) -> list[str]:
    """A known text whole, its first sentence, and its opening. A title often holds no more, and the rest varies."""
    whole = normalise(text)
    forms = [whole]
    first_sentence = normalise(_SENTENCE_END.split(text, maxsplit=1)[0])
    if len(first_sentence) > _OPENING_CHARACTERS / 2:
        forms.append(first_sentence)
    if len(whole) > 1.5 * _OPENING_CHARACTERS:
        forms.append(whole[:_OPENING_CHARACTERS].rpartition(" ")[0])
    return list(dict.fromkeys(filter(None, forms)))
