"""Choose the exception that the report is about."""

from collections.abc import Callable, Sequence

from tracetriage.parse import grammar
from tracetriage.parse.values import Fate, Traceback
from tracetriage.text.phrases import phrase

_OPENING = 40  # Characters, by which two messages count as the same.

IsAftermath = Callable[[Traceback], bool]


def find_root(tracebacks: Sequence[Traceback], title: str, is_aftermath: IsAftermath) -> Traceback | None:
    """The first real error of the chain that is best attested. Wrappers count only when there is nothing else."""
    raised = [traceback for traceback in tracebacks if traceback.type]
    errors = [traceback for traceback in raised if not (traceback.ignored or is_aftermath(traceback))]
    errors = _without_those_passed(errors, raised, title)
    if not errors:
        unhandled = [traceback for traceback in raised if traceback.fate is not Fate.HANDLED]
        # Prefer one that Python did not ignore, and then one with frames.
        return min(unhandled or raised, key=lambda traceback: (traceback.ignored, not traceback.frames), default=None)

    def standing(traceback: Traceback) -> tuple[bool, ...]:
        has_frames = bool(traceback.frames or traceback.cause)
        in_title = traceback.is_named_in(title)
        return has_frames, in_title, not traceback.outlived, not traceback.in_sentence, bool(traceback.message)

    best = _with_its_cause(max(errors, key=standing), errors)
    real = set(errors)
    return next(link for link in chain_of(best) if link in real)


def _with_its_cause(error: Traceback, errors: Sequence[Traceback]) -> Traceback:
    """The copy of this error that has a cause. A log often shows one error twice, and only once with its chain."""
    if error.cause:
        return error
    for other in errors:
        if other.cause and other.name == error.name and other.message[:_OPENING] == error.message[:_OPENING]:
            return other
    return error


def find_last(tracebacks: Sequence[Traceback], is_aftermath: IsAftermath) -> Traceback | None:
    """The last exception with frames that the program did not get past, and that is no wrapper."""
    for traceback in reversed(tracebacks):
        carried_on = traceback.ignored or traceback.outlived
        if traceback.type and traceback.frames and not carried_on and not is_aftermath(traceback):
            return traceback
    return None


def _without_those_passed(errors: list[Traceback], raised: list[Traceback], title: str) -> list[Traceback]:
    """Leave out the errors that the program got past, if it then died of another."""
    fatal = {error for error in raised if not (error.outlived or error.ignored or error.in_sentence)}
    if not fatal:
        return errors
    # A wrapper tells little, so only an error that was plainly handled gives way to one.
    only_wrappers = fatal.isdisjoint(errors)  # `errors` holds no wrappers, while `raised` does.
    gives_way_from = Fate.HANDLED if only_wrappers else Fate.OUTLIVED
    # A log may show one error twice, and with its frames only the first time.
    fatal_lines = {traceback.line for traceback in fatal}
    passed = {error for error in errors if error.fate >= gives_way_from and error.line not in fatal_lines}
    return [error for error in errors if error not in passed or error.is_named_in(title)]


def chain_of(traceback: Traceback) -> list[Traceback]:
    """The exceptions that led to this one, earliest first, and then itself."""
    chain = [traceback]
    while cause := chain[-1].cause:
        chain.append(cause)
    return chain[::-1]


_FEWEST_WORDS = 3


def find_named_class(title: str, prose: Sequence[str]) -> Traceback | None:
    """A class with no message. It counts only with its module, since nobody types that from memory."""
    found = phrase("class-as-title").search(title) or phrase("met-a-class").search("\n".join(prose))
    if not found:
        return None
    named = Traceback(found["type"], in_sentence=True)
    return None if grammar.is_foreign(named) else named


def announced_in(sentence: str) -> str | None:
    """The error in "This comes up: ...", without the remark that may follow it."""
    announcement = phrase("announces-error-inline").search(sentence)
    if not announcement:
        return None
    message, _ = grammar.split_remark("", sentence[announcement.end() :], verbatim=False)
    message = message.strip('"` ')
    return None if grammar.PERSONAL.search(message) or len(message.split()) < _FEWEST_WORDS else message
