"""Rank the earlier issues of one repository by how much they resemble an issue, with TF-IDF."""

import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from tracetriage.memory.traits import CJK, stem_of
from tracetriage.parse.report import Report

_MOST_CHARACTERS = 12_000
_MOST_WORDS = 400
_TITLE_REPEATS = 3
_OF_WHOLE_TEXT, _OF_OWN_WORDS, _OF_LETTERS = 0.4, 0.4, 0.2  # The three views' shares of a score.
_GRAM = 4
_TEMPLATE_SHARE, _TEMPLATE_ISSUES = 0.01, 4  # A line in this many issues comes from a form or a start-up banner.
_FADING = 0.125  # An issue 256 places back counts half as much as the one just before.
_MOST_POSTINGS = 500_000  # Bounds a look-up's work, whatever the size of the repository.

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
# Chinese and Japanese have no spaces, so every pair of neighbouring characters stands for a word.
_WORD = re.compile(
    rf"""
      (?=([{CJK}]{{2}}))
    | ( [^\W\d_{CJK}][^\W_{CJK}]{{1,39}}      # A word,
      | (?<!\d)\d{{1,4}}(?:\.\d{{1,4}})+ )      # or a version.
    """,
    re.VERBOSE,
)
_LETTERS = re.compile(r"[^\W\d]+")


@dataclass(frozen=True, slots=True)
class Gist:
    """As much of a report as is compared."""

    title: str
    error: str
    prose: str
    body: str

    @classmethod
    def of(cls, report: Report) -> "Gist":
        root = report.error
        error = " ".join([root.headline[:200], *(frame.function[:50] for frame in root.frames[-3:])]) if root else ""
        body_lines = report.text.split("\n")[1:]  # The first line is the title.
        return cls(report.title[:300], error, _opening(report.prose), _opening(body_lines))


class SimilarityIndex:
    """Issues are known by their position, oldest first."""

    def __init__(self, gists: Sequence[Gist]) -> None:
        # These take over a second to import, and most runs never need them.
        import numpy as np
        from scipy import sparse  # type: ignore[import-untyped]

        template = _template_of(gists)
        # A long log drowns what the reporter says, so each of three views has its own length, and a fixed weight.
        views = (
            (_OF_WHOLE_TEXT, (_with_pairs(_stems(gist.title, _without(template, gist.body))) for gist in gists)),
            (_OF_OWN_WORDS, (_stems(gist.title, f"{gist.error}\n{_without(template, gist.prose)}") for gist in gists)),
            (_OF_LETTERS, (_grams(f"{gist.title} {gist.error}") for gist in gists)),
        )
        self._terms = sparse.hstack([_vectors(terms, len(gists), weight) for weight, terms in views], format="csr")
        self._postings = self._terms.tocsc()
        self._frequencies = np.diff(self._postings.indptr)
        self._recency = np.arange(1, len(gists) + 1, dtype=np.float32) ** -_FADING

    def earlier(self, position: int, count: int, including: Collection[int] = ()) -> list[tuple[int, float]]:
        """The positions and scores, from 0 to 1, of the issues before this one that are most like it, best first."""
        import numpy as np

        if not position:
            return []
        # scores[0] is the issue just before this one, and so on backwards, so that of equal scores the latest wins.
        scores = self._cosines(position)[:position][::-1] * self._recency[:position]
        kept = min(count, position)
        lowest_kept = np.partition(scores, -kept)[-kept]  # Cheaper than sorting all the scores.
        contenders = np.flatnonzero(scores >= lowest_kept)
        best_distances = contenders[np.argsort(-scores[contenders], kind="stable")[:count]]
        chosen = {position - 1 - int(distance) for distance in best_distances}.union(including)
        found = [(other, float(scores[position - 1 - other])) for other in chosen]
        return sorted(found, key=lambda pair: (-pair[1], -pair[0]))

    def _cosines(self, position: int) -> Any:
        """Of this issue with every other, by as many of its rarest terms as the bound on the work allows."""
        row = slice(*self._terms.indptr[position : position + 2])
        terms = self._terms.indices[row]
        weights = self._terms.data[row]
        rarest_first = self._frequencies[terms].argsort(kind="stable")
        postings_so_far = self._frequencies[terms[rarest_first]].cumsum()
        used = rarest_first[postings_so_far <= _MOST_POSTINGS]
        return self._postings[:, terms[used]] @ weights[used]


def _vectors(documents: Iterable[list[str]], count: int, weight: float) -> Any:
    """Rows whose products are the cosine times the weight. Terms are hashed: a vocabulary would fill the memory."""
    import numpy as np
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.feature_extraction.text import TfidfTransformer

    buckets = min(2**22, 2**15 * count)  # Many per issue, so that terms seldom collide, and capped to bound the memory.
    hasher = FeatureHasher(buckets, input_type="string", dtype=np.float32, alternate_sign=False)
    counts = hasher.transform(documents)
    vectors = TfidfTransformer(sublinear_tf=True).fit(counts).transform(counts, copy=False)
    vectors.data *= weight**0.5
    is_shared = np.bincount(vectors.indices, minlength=vectors.shape[1]) > 1  # No other term can join two issues.
    return vectors[:, is_shared]


def _opening(lines: Iterable[str]) -> str:
    """The start of the text, without blank or repeated lines."""
    return "\n".join(dict.fromkeys(filter(None, map(str.strip, lines))))[:_MOST_CHARACTERS]


def _template_of(gists: Sequence[Gist]) -> set[int]:
    """The keys of the lines that so many issues have that they come from a form or a banner."""
    issues_with = Counter(line for gist in gists for line in set(map(_line_key, gist.body.split("\n"))))
    fewest = max(_TEMPLATE_ISSUES, _TEMPLATE_SHARE * len(gists))
    return {line for line, issues in issues_with.items() if issues >= fewest}


def _without(template: set[int], text: str) -> str:
    return "\n".join(line for line in text.split("\n") if _line_key(line) not in template)


def _line_key(line: str) -> int:
    """The same for a form's line whichever version numbers are filled in."""
    return zlib.crc32(" ".join(_LETTERS.findall(line.lower())).encode())


def _stems(title: str, text: str) -> list[str]:
    return list(map(stem_of, _words(title) * _TITLE_REPEATS + _words(text)[:_MOST_WORDS]))


def _with_pairs(words: list[str]) -> list[str]:
    return words + list(map(" ".join, pairwise(words)))


def _grams(text: str) -> list[str]:
    padded = (f" {word} " for word in _words(text))
    return [word[start : start + _GRAM] for word in padded for start in range(len(word) - _GRAM + 1)]


def _words(text: str) -> list[str]:
    stop_words = _stop_words()
    words = (pair or word for pair, word in _WORD.findall(_HUMP.sub(" ", text).lower()))
    return [word for word in words if word not in stop_words]


@cache
def _stop_words() -> frozenset[str]:
    """In a small repository, IDF has too little to learn them from."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return frozenset(ENGLISH_STOP_WORDS)
