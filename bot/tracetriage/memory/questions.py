"""Whether two posts that show no error ask the same question. docs/accuracy.md says how this was measured."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from tracetriage.memory.recall import WINDOW, Among, TermIndex, resemblances
from tracetriage.memory.traits import ANY_ISSUE, Terms, Traits, terms_of, text_terms
from tracetriage.text.masking import mask
from tracetriage.text.phrases import phrase

_FEWEST_WORDS = 6  # Two posts that say "it does not work" ask nothing in common.
_SHARED_SUBJECT = 0.9  # The share of the titles' TF-IDF weight that is in words which both posts use.
_TELLING_SUBJECT = 2  # Those words are together as rare as this many that no other issue has.
_SAME_WORDING = 0.65  # Or else this is the mean TF-IDF cosine of the titles and of the openings.
_PRESUMED_ISSUES = 50  # Added to a tracker's, since in a new one every word would look common.

_TOKEN = re.compile(r"\w+(?:\.\w+)*[+#]{0,2}")
_PARTICULAR = re.compile(r"(?s)\D*+\d.*|[B-HJ-Z]|\w+[+#]+")  # Such as `11.8`, `7B`, the `L` of "ViT L", and `C++`.
_VERSION = re.compile(r"v?\d+(?:\.\d+)+")


def as_question(traits: Traits, title: str, opening: str = "") -> Traits:
    """Add what tells one question from another: its subject, its numbers, and what goes from where to where.

    The subject takes the title's place. That of "How do I export a model to ONNX?" is "export model ONNX".
    """
    title = mask(title)
    sources, targets = _sources_and_targets(title)
    particulars = terms_of("particular", _particulars(title, opening))
    return replace(traits, title=_subject_terms(title), particulars=particulars, sources=sources, targets=targets)


def same_questions(question: Traits, earlier: Sequence[Traits], past: TermIndex) -> list[int]:
    """The numbers of the earlier issues that ask the same question, the most alike first.

    A cosine alone takes "Add a Milvus store" for "Add a Weaviate store". So neither title may have a telling word that
    the other post lacks.
    """
    wording = resemblances(question, Among(earlier, past), padding=0)
    candidates = [other for other in earlier if other.number in wording and not _differ_in_detail(question, other)]
    subjects = set(question.title).union(*(other.title for other in candidates))
    counts = past.frequencies({ANY_ISSUE, *subjects}, range(question.number - WINDOW, question.number))
    total = counts.get(ANY_ISSUE, 0) + _PRESUMED_ISSUES
    rarity = {term: math.log(total / (counts.get(term, 0) + 1), total) for term in subjects}

    def is_the_same(other: Traits) -> bool:
        subject = {*question.title, *other.title}
        shared = subject.intersection(question.text, other.text)
        shared_weight = sum(rarity[term] ** 2 for term in shared)
        whole_weight = sum(rarity[term] ** 2 for term in subject)
        if shared_weight < _SHARED_SUBJECT * whole_weight:
            return False
        is_worded_alike = len(question.text) >= _FEWEST_WORDS and wording[other.number] >= _SAME_WORDING
        return is_worded_alike or sum(rarity[term] for term in shared) >= _TELLING_SUBJECT

    return sorted((other.number for other in filter(is_the_same, candidates)), key=lambda number: -wording[number])


def _differ_in_detail(ours: Traits, theirs: Traits) -> bool:
    """TF-IDF sees neither numbers nor the order of words."""
    is_reversed = set(ours.sources) & set(theirs.targets) and set(ours.targets) & set(theirs.sources)
    return bool(is_reversed) or list(ours.particulars) != list(theirs.particulars)


def _subject_terms(text: str) -> Terms:
    return text_terms(phrase("title-filler").sub(" ", text))


def _particulars(title: str, opening: str) -> list[str]:
    """The title's numbers and negation, and the versions that the opening gives for things that the title names."""
    tokens = _TOKEN.findall(title)
    found = [token.lower().removeprefix("v") for token in tokens if _PARTICULAR.fullmatch(token)]
    if not found:
        named = {token.lower() for token in tokens}
        pairs = pairwise(_TOKEN.findall(opening.lower()))
        found = [version.removeprefix("v") for name, version in pairs if name in named and _VERSION.fullmatch(version)]
    return [*found, "not"] if phrase("negation").is_in(title) else found


def _sources_and_targets(title: str) -> tuple[Terms, Terms]:
    """The words that something comes from, and those that it goes to."""
    turns = list(phrase("direction").finditer(title))
    if not turns:
        return (), ()
    sources = []
    targets = []
    # The words before the first direction are on its other side: in "A to B", A is the source.
    opening = title[: turns[0].start()]
    if turns[0]["towards"]:
        sources.append(opening)
    else:
        targets.append(opening)
    for turn, following in zip_longest(turns, turns[1:]):
        words = title[turn.end() : following.start() if following else None]
        if turn["towards"]:
            targets.append(words)
        else:
            sources.append(words)
    source_terms = set(_subject_terms(" ".join(sources)))
    target_terms = set(_subject_terms(" ".join(targets)))
    return sorted(source_terms - target_terms), sorted(target_terms - source_terms)
