"""Numbers in sentences."""

from collections.abc import Iterable
from difflib import get_close_matches


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def share(fraction: float | None) -> str:
    return "–" if fraction is None else f"{fraction:.0%}"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def did_you_mean(word: object, known: Iterable[str]) -> str:
    close = get_close_matches(str(word)[:60].lower(), list(known), n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close else ""
