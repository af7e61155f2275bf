"""The values that the reading stages hand to each other."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal


@dataclass(slots=True)
class Line:
    text: str
    verbatim: bool = False  # Fenced, or behind a logger's prefix: not the reporter's own words.
    process: str = ""  # Tells interleaved ranks, workers and containers apart.
    warning: bool = False  # Logged at the warning level.
    prefix: str = ""  # What launchers and loggers had put in front.
    block: int = 0  # Rises wherever a fence opens or closes.


class Fate(IntEnum):
    """What became of the run after an error. The higher, the less likely the error is what the report is about."""

    ENDED = 0  # Or nothing says otherwise.
    UNCLEAR = 1  # The log goes on for long, and does not say how.
    OUTLIVED = 2  # The program went on working, or the reporter got past it.
    HANDLED = 3  # The program said that it does without, or it was only a diagnostic script.


@dataclass(slots=True)
class Frame:
    path: str
    line: int | None = None
    function: str = ""
    source: str = ""

    def __str__(self) -> str:
        return f"{self.path} in {self.function}: {self.source}"


@dataclass(slots=True, eq=False)
class Traceback:
    """One exception. A lone error line has no frames; a paste that was cut short has no type.

    A native error has no type either, and its line is the message.
    """

    type: str | None = None
    message: str = ""
    frames: list[Frame] = field(default_factory=list)
    cause: "Traceback | None" = field(default=None, repr=False)  # The exception printed before it in a chain.
    ignored: bool = False  # Python reported it and carried on.
    fate: Fate = Fate.ENDED
    in_sentence: bool = False  # Mentioned in the reporter's own words rather than pasted.
    kind: Literal["python", "native"] = "python"
    position: int = 0  # Of its line, among the text's.

    @property
    def outlived(self) -> bool:
        return self.fate >= Fate.OUTLIVED

    @property
    def name(self) -> str:
        """The class without its module."""
        return (self.type or "").rpartition(".")[2]

    def is_quoted_in(self, title: str) -> bool:
        """Whether the title holds the start of the message. A very short message could be there by chance."""
        opening = self.message[:30].casefold()
        return len(opening) > 10 and opening in title.casefold()

    def is_named_in(self, title: str) -> bool:
        """Whether the title quotes the message or names the class, even with spaces, as in "Key Error"."""
        names_the_class = bool(self.name) and self.name.casefold() in title.casefold().replace(" ", "")
        return self.is_quoted_in(title) or names_the_class

    @property
    def headline(self) -> str:
        """The error on one line."""
        return ": ".join(filter(None, (self.type, " ".join(self.message.split()))))

    @property
    def line(self) -> str:
        """The error's first line."""
        return ": ".join(filter(None, (self.type, self.message.partition("\n")[0])))


@dataclass(slots=True)
class Parts:
    """A text sorted by who wrote it. Source code and template boilerplate are left out."""

    tracebacks: list[Traceback] = field(default_factory=list)
    output: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
