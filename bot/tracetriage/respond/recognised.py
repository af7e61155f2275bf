"""What a comment may quote of an error: its class, and the words that we recognised.

No list of the forms of a secret is complete. So a reporter's word is left out unless we knew it before they wrote it,
from a signature or from an earlier issue.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from tracetriage.config.signature import Signature
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.diagnose.verdict import Finding
from tracetriage.parse.report import Report
from tracetriage.text.patterns import span_of
from tracetriage.text.quoting import error_line

_GAP = "…"
_ANY_NUMBER = "0"
_MOST_RETELLINGS = 10
_EDGE = ""  # What stands before a text's first word, and after its last.

_WORD = re.compile(r"\d+(?:\.\d+)*|[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")  # Chinese and Japanese have no spaces.
_NUMBER = re.compile(r"[\d.]+")
_CHUNK = re.compile(r"\S+")
_ESCAPE = re.compile(r"\\[A-Za-z]")  # In a pattern, the `b` of `\bword` is no part of the word.


def quotation_by_signature(finding: Finding, report: Report) -> str:
    """The error line, with "…" in place of wording that is not in the signature's patterns or examples."""
    line = error_line(finding.evidence, finding.evidence_start)
    quotations = [_quotation(version, finding.signature, report) for version in (line, *_fuller(line, finding, report))]
    return max(quotations, key=len)


def quotation_by_earlier_errors(report: Report, earlier: Iterable[str]) -> str:
    """The wording that the report's error shares with these, which are normalised and so hold no path or number."""
    if not report.error:
        return ""
    error_class, message = _split(error_line(report.error.headline), report)
    return _joined(error_class, _known_part(message, list(earlier)))


def _fuller(line: str, finding: Finding, report: Report) -> list[str]:
    """Other lines with the same error. People retell one in their own words, and paste the real line further down."""
    error_class, _ = _split(line, report)
    same_class = [found for found in report.tracebacks[:_MOST_RETELLINGS] if error_class and found.type == error_class]
    if not same_class or same_class[0].frames:
        return []
    return [error_line(found.headline) for found in same_class if _matched(found.message, finding.signature)]


def _quotation(line: str, signature: Signature, report: Report) -> str:
    error_class, message = _split(line, report)
    return _joined(error_class, _known_part(message, _texts_of(signature), _matched(message, signature)))


def _matched(message: str, signature: Signature) -> range:
    """The positions that the first of the signature's patterns covers. Empty if none matches."""
    patterns = [leading_pattern(condition) for condition in signature.match]
    spans = (span_of(pattern, message) for pattern in patterns if pattern)
    return next(filter(None, spans), range(0))


def _split(line: str, report: Report) -> tuple[str, str]:
    """The exception's class, if the line opens with one, and the message."""
    opening, _, rest = line.partition(": ")
    if any(traceback.type == opening for traceback in report.tracebacks):
        return opening, rest
    return "", line


def _joined(error_class: str, message: str) -> str:
    if message == _GAP and not error_class:
        return ""
    return ": ".join(filter(None, (error_class, message)))


def _texts_of(signature: Signature) -> list[str]:
    patterns = [_ESCAPE.sub(" ", leading_pattern(condition)) for condition in signature.match]
    return [*patterns, *signature.examples.match]


def _known_part(message: str, known_texts: Sequence[str], matched: range = range(0)) -> str:
    """The message, with a gap for each stretch that the texts do not have. A stretch must touch what was `matched`."""
    unknown = _unknown_positions(message, known_texts, matched)

    def is_known(chunk: re.Match[str]) -> bool:
        return chunk[0] != _GAP and unknown.isdisjoint(range(*chunk.span()))

    stretches = []
    for known, group in groupby(_CHUNK.finditer(message), is_known):
        chunks = list(group)
        start = chunks[0].start()
        end = chunks[-1].end()
        touches = not matched or (start < matched.stop and end > matched.start)
        is_shown = known and touches and _WORD.search(message, start, end)
        stretches.append(message[start:end] if is_shown else _GAP)
    return " ".join(stretch for stretch, _ in groupby(stretches))  # Gaps in a row become one.


def _unknown_positions(message: str, known_texts: Sequence[str], matched: range) -> set[int]:
    """Where the words start that the texts lack. Outside a pattern's match, a word is known only with a neighbour."""
    known_pairs = {pair for text in known_texts for pair in pairwise([_EDGE, *_words_in(text), _EDGE])}
    known_words = {word for pair in known_pairs for word in pair}
    words = [_EDGE, *_words_in(message), _EDGE]
    positions = set()
    is_known = True
    for index, found in enumerate(_WORD.finditer(message), 1):
        before, word, after = words[index - 1 : index + 2]
        if word == _ANY_NUMBER:  # A number may be a secret, so both of its neighbours must fit a known text.
            follows_a_known_word = is_known  # Still the previous word's.
            is_known = follows_a_known_word and {(before, word), (word, after)} <= known_pairs
        elif found.start() in matched:
            is_known = word in known_words
        else:
            is_known = not known_pairs.isdisjoint(_telling_pairs(before, word, after))
        if not is_known:
            positions.add(found.start())
    return positions


def _telling_pairs(before: str, word: str, after: str) -> list[tuple[str, str]]:
    """The word paired with each neighbour. The text's start and end count as neighbours only of a lone word."""
    pairs = [(before, word), (word, after)]
    return pairs if before == after == _EDGE else [pair for pair in pairs if _EDGE not in pair]


def _words_in(text: str) -> list[str]:
    return [_ANY_NUMBER if _NUMBER.fullmatch(word) else word.lower() for word in _WORD.findall(text)]
