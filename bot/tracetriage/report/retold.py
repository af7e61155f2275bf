"""Find an error that the reporter gives within a sentence, and that has no form by which the other stages know it."""

from collections.abc import Sequence

from tracetriage.phrases import phrase
from tracetriage.report import grammar
from tracetriage.report.types import Traceback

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
