"""Decide which earlier issues show the same error as a new one, or ask the same question.

`similar`, `classify --learn-from`, `retriage` and the App all call these functions. They differ only in their `Past`:
an export in memory, or the index in the database.
"""

import builtins
import math
import re
import zlib
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import islice, pairwise
from typing import Any, NamedTuple, Protocol

from tracetriage.config.catalogue import fitted_weights
from tracetriage.diagnose.identity import KEY_VERSION, Identity, ends_in_a_check, function_of, identity_of, statement_of
from tracetriage.issue import Issue
from tracetriage.phrases import phrase
from tracetriage.report.report import Report
from tracetriage.report.types import Traceback
from tracetriage.respond.quoting import mask

OPENING_CHARACTERS = 1_500
WINDOW = 2_000  # A term's rarity is counted among this many issue numbers, so a look-up costs the same in any tracker.

_MOST_LATEST = 12  # Candidates, of those that share the most terms.
_MOST_ANSWERED = 4  # More candidates, so that later reports of an error cannot crowd out its answer.
_MOST_OF_ONE_REPORTER = 2  # Nor can one account's copies.
_MOST_POSTINGS = 300  # Within the window, for all the terms that find the candidates.
_MOST_TEXT_WORDS = 32
_MOST_DETAILS = 60
_MOST_OF_MESSAGE = 600
_MOST_IDENTIFIERS = 32
_MOST_FRAMES = 12
_RESEMBLING, _ALIKE = 0.4, 0.8  # Of messages. Below the first it is another error, whatever else agrees.
_PADDING = 0.5  # Without it, "Help" and "Help" would be as alike as any two questions can be.
_NEARBY = 10  # In issue numbers, which tell the time at the tracker's own pace, and need no dates.
ANY_ISSUE = "issue"
_ANY_CRASH = "crash"

_CJK = "\u3040-\u9fff"
# Chinese and Japanese have no spaces, so every pair of neighbouring characters stands for a word.
_WORD = re.compile(rf"(?=([{_CJK}]{{2}}))|([^\W\d_{_CJK}][^\W_{_CJK}]{{1,39}})")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|e|ions?)$")
_TAG = re.compile(r"^\[[^\]]{1,30}\]")  # As an issue form puts before every title.
_LINK = re.compile(r"https?://\S+")
_TOKEN = re.compile(r"\w+")
_FOLDER = re.compile(r"""(?<![^\s'"])[^\s'"]{0,300}[/\\]""")
_IDENTIFIER = re.compile(r"\b(?=\w{0,60}?(?:[_\d]|[a-z][A-Z]))[A-Za-z]\w{1,60}\b")
_NAME = re.compile(
    r"""
      (?<!\w) ['"`] ([\w.-]{1,80}) ['"`]     # A quoted name,
    | (?<![\w/\\.]) ([a-z]\w{0,80}) \(\)     # a function,
    | \b (\w{1,80}) \.(?:so|dll|dylib)\b     # or a shared library.
    """,
    re.VERBOSE,
)
_ANYBODYS_NAMES = {"NoneType", *(name for name, value in vars(builtins).items() if isinstance(value, type))}

Terms = Sequence[str]  # Digests, so that the index holds no word of a traceback.


@dataclass(frozen=True, slots=True)
class ErrorTraits:
    specificity: str
    key: str
    message: Terms  # The normalised message's words, and pairs of them.
    details: Terms  # The words and numbers of the whole message, as it was pasted.
    names: Terms  # Those that it quotes or says are missing, and of functions and shared libraries.
    identifiers: Terms  # Words such as `load_weights` or `ResNet50`: of the title, the error, its frames, the rest.
    site: str  # The project's failing statement.
    is_a_check: bool  # That statement is a `raise` or an `import`, where any number of causes end up.
    raised_in: str  # The innermost function, whoever's it is.


@dataclass(frozen=True, slots=True)
class Traits:
    """As much of an issue as is compared."""

    number: int
    title: Terms
    text: Terms  # The title's words, and the first of the reporter's own.
    error: ErrorTraits | None = None
    # Only for a question, which `memory/questions.py` compares more closely.
    particulars: Terms = ()  # Its numbers and its negation.
    sources: Terms = ()  # The title's words on either side of "to", as in "ONNX to safetensors".
    targets: Terms = ()

    @property
    def terms(self) -> set[str]:
        """Those that it is found by."""
        of_error = (_ANY_CRASH, self.error.key, *self.error.message, *self.error.identifiers) if self.error else ()
        return {ANY_ISSUE, *self.text, *of_error}

    def as_json(self) -> dict[str, Any]:
        return {"version": KEY_VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> "Traits | None":
        """None for what another release stored. The next sweep indexes that again."""
        if not stored or stored["version"] != KEY_VERSION:
            return None
        error = ErrorTraits(**stored["error"]) if stored["error"] else None
        terms = {name: value for name, value in stored.items() if name not in ("version", "error")}
        return cls(**terms, error=error)


class Candidate(NamedTuple):
    number: int
    shared: int  # How many of the terms it has.
    reporter: str | None = None
    worth: int | None = None  # Of its answer, if its thread was read.


class Past(Protocol):
    """The indexed issues of one repository."""

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        """How many of these issues have each term. One that none has may be left out."""

    def sharing(self, terms: Collection[str], before: int) -> Iterable[Candidate]:
        """The issues that have any of these terms, and may have something to offer."""

    def traits(self, numbers: Sequence[int]) -> Sequence[Traits]: ...


class PastInMemory:
    def __init__(self, issues: Iterable[Traits], candidates: Iterable[Candidate] | None = None) -> None:
        """Without `candidates`, any of the issues may have something to offer."""
        self._issues = {traits.number: traits for traits in issues}
        if candidates is None:
            candidates = (Candidate(number, 0) for number in self._issues)
        self._candidates = {candidate.number: candidate for candidate in candidates}
        self._postings: defaultdict[str, list[int]] = defaultdict(list)
        for number in sorted(self._issues):
            for term in self._issues[number].terms:
                self._postings[term].append(number)

    def frequencies(self, terms: Collection[str], numbers: range) -> dict[str, int]:
        known = ((term, self._postings[term]) for term in terms if term in self._postings)
        return {term: bisect_left(found, numbers.stop) - bisect_left(found, numbers.start) for term, found in known}

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        shared: Counter[int] = Counter()
        for found in filter(None, map(self._postings.get, terms)):
            shared.update(found[: bisect_left(found, before)])
        offering = (self._candidates[number] for number in shared if number in self._candidates)
        return [Candidate(one.number, shared[one.number], one.reporter, one.worth) for one in offering]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return [self._issues[number] for number in numbers]


@dataclass(frozen=True)
class Among:
    """A few issues as the whole past, with each word as rare as it is in the tracker."""

    issues: Sequence[Traits]
    tracker: Past

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.tracker.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int) -> list[Candidate]:
        candidates = (Candidate(other.number, len(other.terms.intersection(terms))) for other in self.issues)
        return [candidate for candidate in candidates if candidate.shared]

    def traits(self, numbers: Sequence[int]) -> list[Traits]:
        return [other for other in self.issues if other.number in numbers]


def traits_of(issue: Issue, report: Report) -> Traits:
    identity = None if report.only_quotes_errors else identity_of(report, issue.repo)
    title = words_of(_TAG.sub("", mask(report.title)))
    return Traits(
        number=issue.number or 0,
        title=terms_of("text", title)[:_MOST_TEXT_WORDS],
        text=terms_of("text", [*title, *words_of(opening_of(report))])[:_MOST_TEXT_WORDS],
        error=_error_traits(identity, report.error, report) if identity and report.error else None,
    )


def opening_of(report: Report) -> str:
    """The first of the reporter's own words, masked."""
    return mask("\n".join(report.prose)[: 2 * OPENING_CHARACTERS])[:OPENING_CHARACTERS]


def recall(issue: Traits, report: Report, past: Past) -> dict[int, float]:
    return same_errors(issue, past) if report.error else related(issue, past)


def same_errors(issue: Traits, past: Past) -> dict[int, float]:
    """The earlier issues that show the same error, with the chance that they are the same problem, likeliest first."""
    model = fitted_weights().same_error
    chances = {number: model.chance(signals) for number, signals in signals_for(issue, past).items()}
    return _best_first(chances, model.threshold)


def signals_for(issue: Traits, past: Past) -> dict[int, dict[str, float]]:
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


def related(issue: Traits, past: Past) -> dict[int, float]:
    """The earlier issues that are worded much like this one, with their scores, best first."""
    return _best_first(resemblances(issue, past), fitted_weights().related)


def resemblances(issue: Traits, past: Past, padding: float = _PADDING) -> dict[int, float]:
    candidates, rarity = _candidates(issue, past, issue.title)
    cosine = partial(rarity.cosine, padding=padding)
    return {
        other.number: (cosine(issue.title, other.title) + cosine(issue.text, other.text)) / 2 for other in candidates
    }


@dataclass(frozen=True)
class _Rarity:
    frequencies: Mapping[str, int]

    def cosine(self, ours: Terms, theirs: Terms, among: str = ANY_ISSUE, padding: float = 0) -> float:
        """The cosine of two TF-IDF vectors, in which a term counts once.

        `among` is the term that all the issues have which rarity is counted in. `padding` lengthens each vector by so many
        terms that no other issue has, so that very short texts cannot be alike.
        """
        total = self.frequencies.get(among, 0) + 2
        squared_idf = {term: math.log(total / (self.frequencies.get(term, 0) + 1)) ** 2 for term in {*ours, *theirs}}
        shared = sum(squared_idf[term] for term in ours if term in theirs)
        if not shared:
            return 0
        padded = padding * math.log(total) ** 2
        our_length = sum((squared_idf[term] for term in ours), padded)
        their_length = sum((squared_idf[term] for term in theirs), padded)
        return shared / math.sqrt(our_length * their_length)

    def of_messages(self, ours: ErrorTraits, theirs: ErrorTraits) -> float:
        return self.cosine(ours.message, theirs.message, _ANY_CRASH) if ours.message or theirs.message else 1


def _candidates(
    issue: Traits, past: Past, terms: Terms, always: Sequence[str] = ()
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
    """The latest of those that share the most, and the best answered. Of equals there, the first report is taken."""
    latest_first = sorted(candidates, key=lambda one: (-one.shared, -one.number))
    near = [one for one in latest_first if 2 * one.shared >= latest_first[0].shared]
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
    is_weak = not kinds <= {"SPECIFIC", "NAMING"}  # A message that tells enough is the same problem in any place.
    same_statement = bool(ours.site) and ours.site == theirs.site and not ours.is_a_check
    return {
        "message": rarity.of_messages(ours, theirs),
        "details": _overlap(ours.details, theirs.details),
        "same-names": bool(_overlap(ours.names, theirs.names)) and not _conflict(ours.names, theirs.names),
        "other-names": _conflict(ours.names, theirs.names),
        "identifiers": rarity.cosine(ours.identifiers, theirs.identifiers, _ANY_CRASH, padding=1),
        "same-statement": same_statement,
        "relayed": "RELAYED" in kinds,
        "bare": "BARE" in kinds and not same_statement,
        "weak-elsewhere": is_weak and bool(ours.raised_in and theirs.raised_in) and ours.raised_in != theirs.raised_in,
        "weak-other-details": is_weak and _conflict(ours.details, theirs.details),
        "weak-common": is_weak * math.log(max(1, alike)),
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


def _error_traits(identity: Identity, error: Traceback, report: Report) -> ErrorTraits:
    pasted = mask(error.message[: 2 * OPENING_CHARACTERS]).lower()
    words = [word for word in identity.words if word in pasted]  # Even a digest would give a short secret away.
    names = _names_in(mask(statement_of(error) or "")[:OPENING_CHARACTERS])
    return ErrorTraits(
        specificity=identity.specificity.name,
        key=identity.key,
        message=terms_of("message", [*words, *map(" ".join, pairwise(words))]),
        details=terms_of("detail", _TOKEN.findall(pasted))[:_MOST_DETAILS],
        names=terms_of("name", names),
        identifiers=terms_of("identifier", _identifiers(identity, error, report))[:_MOST_IDENTIFIERS],
        site=_term("site", identity.site) if identity.frames and identity.frames[-1].source else "",
        is_a_check=ends_in_a_check(error, identity),
        raised_in=_term("function", function_of(error.frames[-1])) if error.frames else "",
    )


def _names_in(statement: str) -> list[str]:
    unquoted = (found["name"] for found in phrase("unquoted-name").finditer(statement))
    return [name for name in (*map("".join, _NAME.findall(statement)), *unquoted) if name not in _ANYBODYS_NAMES]


def _identifiers(identity: Identity, error: Traceback, report: Report) -> list[str]:
    """Words such as `load_weights` or `ResNet50`, those nearest to the failure first."""
    frames = (f"{function_of(frame)} {frame.source}" for frame in reversed(identity.frames[-_MOST_FRAMES:]))
    message = _FOLDER.sub("", mask(error.message[: 2 * OPENING_CHARACTERS])[:_MOST_OF_MESSAGE])
    text = "\n".join([report.title, message, *frames, report.text])
    return _IDENTIFIER.findall(mask(text[: 3 * OPENING_CHARACTERS])[: 2 * OPENING_CHARACTERS])


def text_terms(text: str) -> Terms:
    return terms_of("text", words_of(text))[:_MOST_TEXT_WORDS]


def words_of(text: str) -> list[str]:
    return [_ENDING.sub("", pair or word) for pair, word in _WORD.findall(_LINK.sub(" ", text).lower())]


def terms_of(kind: str, words: Iterable[str]) -> tuple[str, ...]:
    return tuple(_term(kind, word) for word in dict.fromkeys(words))


def _term(kind: str, word: str) -> str:
    return f"{zlib.crc32(f'{kind} {word}'.encode(errors='replace')):08x}"
