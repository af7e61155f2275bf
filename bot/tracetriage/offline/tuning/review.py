"""Find the mistakes that show only when a repository's signatures are run."""

import re
from collections.abc import Iterator

from tracetriage.config.problems import Problem
from tracetriage.config.repository import Config
from tracetriage.config.signature import Condition, Signature
from tracetriage.diagnose.classifier import Classifier, unless_only_quoted
from tracetriage.diagnose.evidence import Passage
from tracetriage.diagnose.tfidf import NONE
from tracetriage.diagnose.verdict import Verdict
from tracetriage.parse.report import Report
from tracetriage.text.patterns import occurs

_MOST_RIVALS = 3
_PLAIN = re.compile(r"(?:\\\W|[^\\.^$*+?()\[\]{}|])*")
_ANCHOR = re.compile(r"[$^]|\\[AzbB]")
_IN_ANY_CRASH = ("error:", "exception", "failed", "traceback")


def review(config: Config, classifier: Classifier) -> Iterator[Problem]:
    signatures = config.catalogue.signatures
    for name, written in config.written.items():
        signature = signatures.get(name)
        if not signature:
            continue
        for flaw in _flaws(signature, config):
            yield written.problem(f"`{name}` {flaw}", at_key=True)
        # The examples of a built-in signature are ours to keep right, and a repository may mean to take them over.
        if isinstance(written.value, dict) and written.value.get("examples"):
            for kind, index, message in _failed_examples(signature, classifier):
                yield written.problem(message, "examples", kind, index)


def how_examples_hold(classifier: Classifier) -> Iterator[str]:
    """A paragraph on each signature that has only examples."""
    needed = classifier.catalogue.thresholds.similarity
    for name, signature in classifier.catalogue.signatures.items():
        if signature.match or not signature.tfidf:
            continue
        trials = list(classifier.left_out_in_turn(signature))
        if len(trials) < 2:
            lines = [f"`{name}` has one example, so none can be left out to test it; add another."]
        else:
            found = sum(trial.is_found for trial in trials)
            lines = [f"`{name}`: {found} of {len(trials)} examples are found when left out ({needed:.2f} is needed)."]
            lines += (
                f"  {'found ' if is_found else 'missed'} {similarity:.2f}  {error.text[:80]}"
                for error, similarity, is_found in trials
            )
        yield "\n".join([*lines, f"  Nearest rivals: {_rivals(name, [error for error, *_ in trials], classifier)}."])


def _rivals(name: str, errors: list[Passage], classifier: Classifier) -> str:
    """The other answers that come nearest to any of these errors, in words."""
    nearest: dict[str, float] = {}
    for error in errors:
        for answer, similarity in classifier.similarities(error).items():
            if answer != name:
                rival = "ordinary errors" if answer == NONE else answer
                nearest[rival] = max(similarity, nearest.get(rival, 0))
    rivals = sorted(nearest, key=lambda rival: -nearest[rival])[:_MOST_RIVALS]
    return ", ".join(f"{rival} {nearest[rival]:.2f}" for rival in rivals) or "none"


def _flaws(signature: Signature, config: Config) -> Iterator[str]:
    if not signature.fallback and any(map(_finds_any_crash, signature.match)):
        yield "matches almost every crash report; give more of the error's words"
    if not signature.match:
        if not signature.tfidf:
            yield "can never win: it has only examples, and `tfidf` is off"
        return
    if all(any(_covers(veto, condition) for veto in signature.unless) for condition in signature.match):
        yield "can never win: its `unless` rules out all that it matches"
    rivals = config.catalogue.signatures.values()
    rival = next((other for other in rivals if _shadows(other, signature, config)), None)
    if rival:
        yield f"can never win: `{rival.id}` always shadows it; narrow that one, or add `overrides: {rival.id}` here"


def _finds_any_crash(condition: Condition) -> bool:
    pattern = condition.message or condition.output
    return condition.size == 1 and pattern is not None and any(occurs(pattern, word) for word in _IN_ANY_CRASH)


def _failed_examples(signature: Signature, classifier: Classifier) -> Iterator[tuple[str, int, str]]:
    """For each example that gets the wrong verdict: the list that it is in, its position, and what to say."""
    judge = classifier.by_patterns if signature.match else classifier.classify
    for kind, examples in signature.examples:
        for index, example in enumerate(examples):
            report = classifier.read_example(example)
            verdict = unless_only_quoted(judge(report), report)
            matches = verdict.finding is not None and verdict.finding.signature.id == signature.id
            if matches and kind == "no_match":
                yield kind, index, f"`{signature.id}` matches this example, which it must not"
            elif not matches and kind == "match":
                yield kind, index, _why_it_lost(signature, verdict) or _how_it_was_missed(signature, report)


def _how_it_was_missed(signature: Signature, report: Report) -> str:
    message = f"`{signature.id}` misses this example"
    if not report.root:
        return message
    return f"{message} (read as type `{report.root.type}`, message `{report.root.message[:80]}`)"


def _why_it_lost(signature: Signature, verdict: Verdict) -> str | None:
    reason = next((other.reason for other in verdict.runners_up if other.id == signature.id), None)
    if reason and verdict.finding:
        return f"`{verdict.finding.signature.id}` shadows `{signature.id}` on this example: {reason}"
    return reason and f"`{signature.id}` does not get this example: {reason}"


def _shadows(rival: Signature, signature: Signature, config: Config) -> bool:
    """Whether the rival matches wherever the signature does, and then wins."""
    has_more_vetoes = bool(set(rival.unless) - set(signature.unless))  # Then it may be ruled out where this is not.
    if rival is signature or has_more_vetoes or (rival.fallback and not signature.fallback):
        return False
    if rival.id in signature.overrides and rival.fallback == signature.fallback:
        return False
    always_wins = signature.id in rival.overrides or (signature.fallback and not rival.fallback)

    def rank(owner: Signature, condition: Condition) -> tuple[bool, int, int]:
        """The lower wins: a repository's own signature, then the condition with more keys, then the earlier."""
        return not owner.is_own, -condition.size, list(config.catalogue.signatures).index(owner.id)

    def is_shadowed(narrow: Condition) -> bool:
        covering = (wide for wide in rival.match if _covers(wide, narrow))
        return any(always_wins or rank(rival, wide) < rank(signature, narrow) for wide in covering)

    return all(map(is_shadowed, signature.match))


def _covers(wide: Condition, narrow: Condition) -> bool:
    """Whether `wide` is certain to hold wherever `narrow` does."""
    return all(_is_implied(key, pattern, getattr(narrow, key)) for key, pattern in wide if pattern)


def _is_implied(key: str, pattern: str, other: str | None) -> bool:
    """Only what is certain: the patterns are equal, or the other is plain text in which this one is found."""
    if pattern == other:
        return True
    if not other or key == "type" or not _PLAIN.fullmatch(other) or _ANCHOR.search(pattern):
        return False
    plain_text = re.sub(r"\\(\W)", r"\1", other)
    return occurs(pattern, plain_text)
