"""Mistakes in YAML files, each with its place."""

from dataclasses import dataclass

from tracetriage.errors import InputError

MOST_PROBLEMS = 20


@dataclass(frozen=True, order=True)
class Problem:
    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class ConfigError(InputError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(set(problems))[:MOST_PROBLEMS]

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(file: str, message: str) -> ConfigError:
    """For a mistake in the file as a whole."""
    return ConfigError(Problem(file, 1, 1, message))
