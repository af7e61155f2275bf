"""Choose the exception that the report is about."""

from collections.abc import Callable, Sequence

from tracetriage.report.types import Fate, Traceback

IsAftermath = Callable[[Traceback], bool]


def find_root(tracebacks: Sequence[Traceback], title: str, is_aftermath: IsAftermath) -> Traceback | None:
    """The first real error of the chain that is best attested. Wrappers count only when there is nothing else."""
    raised = [traceback for traceback in tracebacks if traceback.type]
    errors = [traceback for traceback in raised if not (traceback.ignored or is_aftermath(traceback))]
    errors = _without_those_passed(errors, raised, title)
    if not errors:
        raised = [traceback for traceback in raised if traceback.fate is not Fate.HANDLED] or raised
        return min(raised, key=lambda traceback: (traceback.ignored, not traceback.frames), default=None)

    def standing(traceback: Traceback) -> tuple[bool, ...]:
        has_frames = bool(traceback.frames or traceback.cause)
        in_title = traceback.is_named_in(title)
        return has_frames, in_title, not traceback.outlived, not traceback.in_sentence, bool(traceback.message)

    best = max(errors, key=standing)
    # A log often shows one error twice, and only once with its cause.
    chained = (
        other for other in errors if other.cause and (other.name, other.message[:40]) == (best.name, best.message[:40])
    )
    real = set(errors)
    return next(link for link in chain_of(best if best.cause else next(chained, best)) if link in real)


def find_last(tracebacks: Sequence[Traceback], is_aftermath: IsAftermath) -> Traceback | None:
    pasted = (one for one in reversed(tracebacks) if one.type and one.frames and not (one.ignored or one.outlived))
    return next((one for one in pasted if not is_aftermath(one)), None)


def _without_those_passed(errors: list[Traceback], raised: list[Traceback], title: str) -> list[Traceback]:
    """An outlived error yields to any pasted one that was not. A handled error yields even to a wrapper."""
    lasting = {one for one in raised if not (one.outlived or one.ignored or one.in_sentence)}
    if not lasting:
        return errors
    passed = Fate.HANDLED if lasting.isdisjoint(errors) else Fate.OUTLIVED
    # A log may show one error twice, and with its frames only the first time.
    repeated = {one.line for one in lasting}
    return [one for one in errors if one.fate < passed or one.line in repeated or one.is_named_in(title)]


def chain_of(traceback: Traceback) -> list[Traceback]:
    """The exceptions that led to this one, earliest first, and then itself."""
    chain = [traceback]
    while cause := chain[-1].cause:
        chain.append(cause)
    return chain[::-1]
