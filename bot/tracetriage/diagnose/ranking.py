"""Choose among the signatures that matched, and say why each of the others lost."""

import builtins
from dataclasses import dataclass

from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.matching import Match
from tracetriage.diagnose.verdict import RunnerUp
from tracetriage.parse.intent import is_denied, is_in_passing
from tracetriage.parse.report import Report
from tracetriage.parse.values import Fate

# Each names a fault in the code or in a file, which an earlier line in the log seldom explains.
_SPECIFIC_EXCEPTIONS = frozenset(
    {"AttributeError", "FileExistsError", "IndexError", "KeyError", "NameError", "PermissionError", "TypeError"}
)


@dataclass(frozen=True)
class Choice:
    winner: Match | None
    runners_up: tuple[RunnerUp, ...] = ()
    beside_another_error: bool = False  # Or beside another subject: a request, or the rest of a story.


def choose(matches: list[Match], report: Report) -> Choice:
    """Start from the best evidence, then follow `overrides` from symptom to cause. `matches` come best first."""
    matches = sorted(matches, key=lambda match: match.signature.fallback)
    lost: dict[str, str] = {}  # The reason, by signature.
    for match in matches:
        if _is_denied(match):
            lost[match.signature.id] = "the reporter says that it does not occur"
        elif match.vetoed:
            lost[match.signature.id] = "one of its `unless` conditions holds"

    def remaining() -> list[Match]:
        return [match for match in matches if match.signature.id not in lost]

    first = next((match for match in remaining() if not _is_an_aside(match, report)), None)
    winner = first
    while winner:
        cause = _cause_of(winner, remaining(), report)
        if not cause:
            break
        lost[winner.signature.id] = f"a symptom of {cause.signature.id}"
        winner = cause

    losers = [match for match in matches if match is not winner]
    runners_up = (RunnerUp(one.signature.id, lost.get(one.signature.id) or _why_not(one, report)) for one in losers)
    return Choice(winner, tuple(runners_up), beside_another_error=first is not None and _is_doubtful(first, report))


def _cause_of(symptom: Match, matches: list[Match], report: Report) -> Match | None:
    """The first of the matches whose signature `overrides` the symptom's."""
    for match in matches:
        # What the reporter only says may be a guess, so it does not override a pasted error.
        is_guess = match.passage.place is Place.PROSE and report.has_real_error
        must_yield = match.signature.fallback and not symptom.signature.fallback
        if match is not symptom and symptom.signature.id in match.signature.overrides and not (is_guess or must_yield):
            return match
    return None


def _is_beside_another_error(match: Match, report: Report) -> bool:
    """Whether the root cause is another error than the one matched, and the title does not name the match."""
    if not (report.root and report.has_real_error):
        return False
    is_in_the_root_chain = match.passage.place <= Place.CHAINED_EXCEPTION
    if match.in_title or is_in_the_root_chain:
        return False
    # TensorFlow prints one error several times, in different words but under the same class of its own.
    same_class = match.passage.traceback is not None and match.passage.traceback.name == report.root.name
    class_is_everyday = hasattr(builtins, report.root.name)  # Two `ValueError`s need not be one error.
    return not same_class or class_is_everyday


def _is_an_aside(match: Match, report: Report) -> bool:
    """Whether the match is too weak even for a label. One in the output may explain an unknown exception."""
    fate = _fate_of(match, report)
    if fate is Fate.HANDLED or (fate is Fate.OUTLIVED and report.native):
        return True
    if match.passage.place is Place.OUTPUT or not _is_beside_another_error(match, report):
        return False
    traceback = match.passage.traceback
    return match.passage.place >= Place.PROSE or bool(traceback and traceback.outlived) or report.title_quotes_root


def _is_doubtful(match: Match, report: Report) -> bool:
    """Whether the match is enough for a label, while a comment might answer a question that nobody asked."""
    if _fate_of(match, report) is Fate.OUTLIVED or _has_a_rival(match, report):
        return True
    if _is_beside_another_error(match, report):
        return not _may_explain_the_crash(match, report) or report.title_quotes_root or report.asks_for_a_change
    return report.asks_for_a_change or _is_told_in_passing(match, report)


def _may_explain_the_crash(match: Match, report: Report) -> bool:
    """Whether a line of output may be what led to the root cause. A repository's signature is trusted to know."""
    if match.passage.place is not Place.OUTPUT:
        return False
    root = report.root
    if match.signature.is_own or root is None:
        return True
    follows_a_failed_step = "NoneType" in root.message  # Such a step often returns None.
    return follows_a_failed_step or root.name not in _SPECIFIC_EXCEPTIONS


def _fate_of(match: Match, report: Report) -> Fate:
    """Whether the program got past the matched exception. It did not if the title asks about it, or if it recurs."""
    traceback = match.passage.traceback
    if not traceback or match.in_title or traceback.is_named_in(report.title):
        return Fate.ENDED
    return min((other.fate for other in report.tracebacks if other.line == traceback.line), default=Fate.ENDED)


def _has_a_rival(match: Match, report: Report) -> bool:
    """Whether the log goes on from this exception to one of another class, and does not say which matters."""
    traceback = match.passage.traceback
    if not traceback or _fate_of(match, report) is not Fate.UNCLEAR:
        return False
    last = report.last_real_error
    return last is not None and last.position > traceback.position and last.name != traceback.name


def _is_told_in_passing(match: Match, report: Report) -> bool:
    passage = match.passage
    if passage.place is not Place.PROSE or match.in_title:
        return False
    return is_in_passing(report.prose, passage.text, match.position)


def _is_denied(match: Match) -> bool:
    return match.passage.place in (Place.TITLE, Place.PROSE) and is_denied(match.passage.text, match.position)


def _why_not(match: Match, report: Report) -> str:
    if _fate_of(match, report) >= Fate.OUTLIVED:
        return "the program or the reporter got past it"
    if _is_an_aside(match, report):
        return f"seen only in passing ({match.passage.place}), while the issue is about a different exception"
    if match.signature.fallback:
        return "it is a fallback, and another signature fits"
    return f"its evidence ({match.passage.place}) is weaker or less specific"
