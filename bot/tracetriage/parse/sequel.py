"""Tell from the lines after an error whether the program got past it.

Of several errors the first is usually the cause of the others, so it is passed over only where the log shows that the
same run went on. The phrases are in signatures/phrases-reading.yaml.
"""

from collections.abc import Sequence
from itertools import islice, takewhile

from tracetriage.parse.grammar import PERSONAL
from tracetriage.parse.values import Fate, Line
from tracetriage.text.phrases import phrase

MOST_LINES = 100  # A run that goes on shows it sooner.
_LONGEST_LINE = 300
_MOST_LINES_TO_A_FALLBACK = 3  # A later one is about something else.
_FEWEST_SIGNS_OF_WORK = 2  # A progress bar prints once more as the program dies.
_FEWEST_LINES_OF_DOUBT = 8


def fate_after(error: Line, following: Sequence[Line]) -> Fate:
    output, has_ended = _rest_of_the_run(error, following)
    lines = [line for line in output.split("\n") if line]
    # Outside a fence the next paragraph may be the reporter's, who also speaks of falling back and of retrying.
    first_paragraph = list(takewhile(bool, output.split("\n")))
    printed = lines if error.verbatim else first_paragraph
    opening = "\n".join(printed[:_MOST_LINES_TO_A_FALLBACK])
    if phrase("does-without").is_in(opening):
        return Fate.HANDLED
    signs = list(islice(phrase("sign-of-work").finditer(output), _FEWEST_SIGNS_OF_WORK))
    if len(signs) == _FEWEST_SIGNS_OF_WORK or phrase("tries-again").is_in(opening):
        return Fate.OUTLIVED
    return Fate.UNCLEAR if len(lines) >= _FEWEST_LINES_OF_DOUBT and not has_ended else Fate.ENDED


def _rest_of_the_run(error: Line, following: Sequence[Line]) -> tuple[str, bool]:
    """What the same process printed after the error, and whether the log shows that it then ended."""
    paste = takewhile(lambda line: _is_same_paste(line, error), following)
    output = "\n".join(line.text.strip()[:_LONGEST_LINE] for line in paste if line.process == error.process)
    end = phrase("run-ends").search(output)
    if not end:
        return output, False
    start_of_its_line = output.rfind("\n", 0, end.start()) + 1
    return output[:start_of_its_line], True


def _is_same_paste(line: Line, error: Line) -> bool:
    if line.block != error.block:
        return False
    return line.verbatim or not PERSONAL.search(line.text)
