"""What one look at an issue may spend on all of its attachments together."""

from dataclasses import dataclass, field

from tracetriage.errors import InputError

MOST_BYTES_IN_ALL = 100_000_000  # Downloaded and unpacked. One attachment can take half.
MOST_FILES = 2_000
MOST_GUESSED_ENCODINGS = 50
MOST_GARBLED_CHARACTERS = 1_000_000  # Each takes a decoder a hundred times as long as a sound one.
MOST_NOTEBOOK_BYTES = 6_000_000  # Of JSON that is parsed.
MOST_DIAGNOSED_CHARACTERS = 1_000_000


@dataclass
class Limit:
    most: int
    unit: str
    spent: int = 0

    def spend(self, amount: int) -> None:
        """What is refused is not counted, so that something smaller may still fit."""
        if self.spent + amount > self.most:
            raise InputError(f"the attachments together pass the limit of {self.most:,} {self.unit}")
        self.spent += amount


@dataclass
class Budget:
    data: Limit = field(default_factory=lambda: Limit(MOST_BYTES_IN_ALL, "bytes, downloaded and unpacked"))
    files: Limit = field(default_factory=lambda: Limit(MOST_FILES, "files in archives"))
    guesses: Limit = field(default_factory=lambda: Limit(MOST_GUESSED_ENCODINGS, "files that are not UTF-8"))
    garbled: Limit = field(default_factory=lambda: Limit(MOST_GARBLED_CHARACTERS, "unreadable characters"))
    notebooks: Limit = field(default_factory=lambda: Limit(MOST_NOTEBOOK_BYTES, "bytes of notebooks"))
    diagnosed: Limit = field(default_factory=lambda: Limit(MOST_DIAGNOSED_CHARACTERS, "characters diagnosed"))
