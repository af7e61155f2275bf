"""Check configurations before they are merged."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tracetriage.config.files import ConfigFiles, read_config
from tracetriage.config.pitfalls import pitfalls_in
from tracetriage.config.problems import ConfigError, Problem
from tracetriage.diagnose.rulebook import rulebook_for
from tracetriage.offline.tuning.review import how_examples_hold, review
from tracetriage.text.encoding import decode, doubts_about
from tracetriage.text.wording import counted


@dataclass
class Checked:
    problems: list[Problem] = field(default_factory=list)
    files: int = 0
    signatures: int = 0
    examples: int = 0
    notes: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        if self.problems:
            return f"{counted(len(self.problems), 'mistake')}."
        parts = counted(self.files, "file"), counted(self.signatures, "signature"), counted(self.examples, "example")
        return f"No mistakes in {', '.join(parts)}."

    def add(self, files: ConfigFiles) -> None:
        rulebook = rulebook_for(files)
        config = rulebook.config
        self.problems += review(config, rulebook.classifier)
        for file in files:
            self.problems += pitfalls_in(decode(file.data), file.name)
            self.notes += (f"{file.name}: {doubt}" for doubt in doubts_about(file.data))
        self.notes += how_examples_hold(rulebook.classifier)
        self.files += len(files)
        self.signatures += len(config.written)
        for name, written in config.written.items():
            if isinstance(written.value, dict) and written.value.get("examples"):
                self.examples += sum(len(texts) for _, texts in config.catalogue.signatures[name].examples)


def check_paths(paths: Iterable[Path]) -> Checked:
    """A pre-commit hook names every changed file, and several may belong to one configuration."""
    checked = Checked()
    seen = set()
    for path in paths:
        try:
            files = read_config(path)
            if files not in seen:
                seen.add(files)
                checked.add(files)
        except ConfigError as error:
            checked.problems += error.problems
    checked.problems = sorted(set(checked.problems))
    return checked


def annotation(problem: Problem) -> str:
    """The workflow command that shows a problem on its line of a pull request."""
    file = _escaped(problem.file, "%\r\n:,")
    message = _escaped(problem.message, "%\r\n")
    return f"::error file={file},line={problem.line},col={problem.column}::{message}"


def _escaped(text: str, special: str) -> str:
    return text.translate({ord(character): f"%{ord(character):02X}" for character in special})
