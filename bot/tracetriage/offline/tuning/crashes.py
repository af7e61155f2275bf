"""What a draft needs to know of one issue's root error."""

import builtins
import re
from dataclasses import dataclass
from functools import cached_property

from tracetriage.memory.identity import Identity, ends_in_a_check, identity_of, is_own, statement_of
from tracetriage.offline.tuning.shapes import ERRNO, FEWEST_WORDS, Shapes, shapes_of, words_in
from tracetriage.parse.report import Report
from tracetriage.parse.values import Frame, Traceback
from tracetriage.text.masking import mask

_LONGEST_MESSAGE = 600
_LONGEST_NAME = 80
_LONGEST_SOURCE = 120
_LONGEST_READ = 6_000  # Far past what is kept, so that no secret is cut in two before it is masked.

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff]")

# The interpreter words these errors the same everywhere: only a name in them, or the failing line, tells them apart.
_CODE_BUGS = (
    LookupError,
    AttributeError,
    NameError,
    ImportError,
    TypeError,
    ArithmeticError,
    SyntaxError,
    RecursionError,
)


@dataclass(frozen=True)
class Crash:
    """The root cause of one issue, with secrets masked."""

    type: str
    message: str
    site: Frame | None  # The innermost frame in the project's own code, with the file's bare name.
    identity: Identity | None  # None for an error that only says that something else failed.
    is_a_check: bool  # It ends in a `raise` or an `import` of the project's own.
    issue: int = 0  # Its position among the survey's issues.

    @property
    def name(self) -> str:
        return self.type.rpartition(".")[2]

    @cached_property
    def shapes(self) -> Shapes:
        return shapes_of(self.message, needs_its_names=self.is_slip)

    @property
    def stands_alone(self) -> bool:
        """Whether a pattern can go by the message alone. One that the project worded itself needs only a few words."""
        if self.is_a_check and words_in(self.shapes.loosest) >= FEWEST_WORDS:
            return True
        return self.identity is not None and self.identity.stands_alone

    @property
    def is_slip(self) -> bool:
        """Whether it is an ordinary bug in code, such as a `KeyError`, in the interpreter's own words."""
        known = getattr(builtins, self.name, None)
        return isinstance(known, type) and issubclass(known, _CODE_BUGS)

    @property
    def needs_its_line(self) -> bool:
        """Whether a draft must match the failing line too: any line could raise this, or no function is named."""
        is_bare = self.is_slip or not self.message or bool(ERRNO.match(self.message))
        names_a_function = self.site is not None and self.site.function.isidentifier()
        return is_bare or not names_a_function


def crash_in(report: Report, repo: str) -> Crash | None:
    error = report.error
    if not error:
        return None
    message = _cleaned(statement_of(error) or "", _LONGEST_MESSAGE)
    identity = identity_of(report, repo)
    is_a_check = identity is not None and ends_in_a_check(error, identity)
    return Crash(error.type or "", message, _site(error, repo), identity, is_a_check)


def _site(error: Traceback, repo: str) -> Frame | None:
    for frame in reversed(error.frames):
        is_a_comprehension = frame.function.endswith(("comp>", "expr>"))
        if is_own(frame, repo) and frame.path.endswith(".py") and not is_a_comprehension:
            file = _cleaned(frame.path.rpartition("/")[2], _LONGEST_NAME)
            function = _cleaned(frame.function, _LONGEST_NAME)
            return Frame(file, frame.line, function, _cleaned(frame.source, _LONGEST_SOURCE))
    return None


def _cleaned(text: str, longest: int) -> str:
    return " ".join(_UNPRINTABLE.sub("", mask(text[:_LONGEST_READ])).split())[:longest]
