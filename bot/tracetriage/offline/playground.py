"""Try a configuration on a pasted issue. Nothing is kept, and nothing is written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tracetriage.config.problems import ConfigError, Problem
from tracetriage.config.repository import CONFIG_PATH, ConfigFile
from tracetriage.diagnose.explanation import Explanation, explain
from tracetriage.diagnose.rulebook import rulebook_for
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.offline.tuning.check import Checked
from tracetriage.respond.answer import Answer
from tracetriage.respond.responders.responder import Sources

_LINES_AROUND = 1


@dataclass(frozen=True)
class TryOut:
    answer: Answer
    explanation: Explanation
    failure: str | None  # The title of the signature that fits.
    mode: str
    mistakes: "Mistakes | None" = None  # Those that `signatures check` finds in YAML that loads.


@dataclass(frozen=True)
class ListedLine:
    number: int
    text: str
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Mistakes:
    """The lines of the YAML that are wrong, and their neighbours."""

    lines: tuple[ListedLine, ...]

    @property
    def count(self) -> int:
        return sum(len(line.problems) for line in self.lines)


def try_out(title: str, body: str, yaml: str, picture: bytes | None = None) -> TryOut | Mistakes:
    files = (ConfigFile(CONFIG_PATH, yaml.encode(errors="replace")),)
    checked = Checked()
    try:
        checked.add(files)
    except ConfigError as error:
        return _mistakes(yaml, error.problems)
    rulebook = rulebook_for(files)
    result = classify(Issue(title, body), rulebook, Sources(picture=picture))
    finding = result.diagnosis.verdict.finding
    return TryOut(
        answer=result.answer,
        explanation=explain(result.diagnosis),
        failure=finding.signature.title if finding else None,
        mode=rulebook.config.options.mode,
        mistakes=_mistakes(yaml, sorted(set(checked.problems))) if checked.problems else None,
    )


def _mistakes(yaml: str, problems: Sequence[Problem]) -> Mistakes:
    lines = yaml.removesuffix("\n").split("\n")
    by_line = defaultdict(list)
    for problem in problems:
        by_line[min(problem.line, len(lines))].append(problem)  # What was left open is reported past the last line.
    listed = []
    for number, text in enumerate(lines, 1):
        if any(abs(number - wrong) <= _LINES_AROUND for wrong in by_line):
            listed.append(ListedLine(number, text, tuple(by_line.get(number, ()))))
    return Mistakes(tuple(listed))
