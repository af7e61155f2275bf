"""Work through exports, in the same way for every command.

A `Runner` passes over pull requests and issues that it has seen, and keeps the rows before a break. A row that cannot
be read, or on which the work fails, is named and costs no other row.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from tracetriage.errors import InputError, problem_with
from tracetriage.issues.issue import Issue
from tracetriage.issues.records import issue_from
from tracetriage.offline.exports.files import OnProgress, read_records
from tracetriage.offline.exports.parallel import on_all_cores
from tracetriage.text.wording import counted

_Result = TypeVar("_Result")

_LONGEST_NAME = 60


@dataclass(frozen=True)
class _Failure:
    """Stands in for a result, since an exception would end the whole batch."""

    problem: str


@dataclass
class Runner:
    """One command's reading. `cli.context.running` makes one that speaks to the terminal."""

    complain: Callable[[str], None]
    warn: Callable[[str], None] = lambda problem: None
    note: Callable[[str], None] = lambda remark: None
    progress: Callable[[str], AbstractContextManager[OnProgress | None]] = lambda source: nullcontext()
    problems: int = 0
    _pull_requests: int = 0
    _repeats: int = 0
    _seen: set[Hashable] = field(default_factory=set)
    _failures: set[_Failure] = field(default_factory=set)

    def issues(
        self, source: str, with_repeats: bool = False, read: Callable[[Any], Issue] = issue_from
    ) -> Iterator[Issue]:
        """The issues of a file, or of standard input for `-`.

        `with_repeats` is for a past, in which a later copy replaces an earlier one. `read` makes an issue of a record.
        """
        for issue in self._readable_issues(source, read):
            if issue.is_pull_request:
                self._pull_requests += 1
            elif not with_repeats and self._is_repeat(issue):
                self._repeats += 1
            else:
                yield issue

    def map(
        self, function: Callable[[Issue], _Result], issues: Iterable[Issue], in_this_process: bool = False
    ) -> Iterator[tuple[Issue, _Result]]:
        """Each issue with its result, in order. Those on which the function raises are named and left out."""
        attempt = partial(_attempt, function)
        if in_this_process:
            attempts: Iterator[tuple[Issue, _Result | _Failure]] = ((issue, attempt(issue)) for issue in issues)
        else:
            attempts = on_all_cores(attempt, issues)
        for issue, result in attempts:
            if not isinstance(result, _Failure):
                yield issue, result
            elif result not in self._failures:  # A command may go through the same issues twice.
                self._failures.add(result)
                self.fail(result.problem)

    def attempt(self, function: Callable[[Issue], _Result], issue: Issue) -> _Result | None:
        """`map` for one issue. None if the function raises."""
        return next((result for _, result in self.map(function, [issue], in_this_process=True)), None)

    def fail(self, problem: str) -> None:
        self.problems += 1
        self.complain(problem)

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Report and count an InputError from the block, and let the command go on after it."""
        try:
            yield
        except InputError as error:
            self.fail(str(error))

    def finish(self) -> None:
        if self._pull_requests:
            self.note(f"Passed over {counted(self._pull_requests, 'pull request')}.")
        if self._repeats:
            rule = "The first copy of an issue counts, so name the newest export first."
            self.note(f"Passed over {counted(self._repeats, 'repeated issue')}. {rule}")

    def _readable_issues(self, source: str, read: Callable[[Any], Issue]) -> Iterator[Issue]:
        with self.blaming(), self.progress(source) as on_progress:
            is_empty = True
            for place, record in read_records(source, on_progress, self.warn):
                is_empty = False
                try:
                    issue = read(record)
                except Exception as error:
                    self.fail(problem_with(place, error))
                else:
                    yield issue
            if is_empty:
                self.note(f"{source} holds no issues.")

    def _is_repeat(self, issue: Issue) -> bool:
        """Also notes the issue as seen, so ask only once for each."""
        if issue.number is None or not (issue.repo or issue.title):
            return False
        # Without a repository, the same number may be another tracker's, so the title and text must agree too.
        tracker = issue.repo.lower() or hash((issue.title, issue.body))
        was_seen = (tracker, issue.number) in self._seen
        self._seen.add((tracker, issue.number))
        return was_seen


def _attempt(function: Callable[[Issue], _Result], issue: Issue) -> _Result | _Failure:
    try:
        return function(issue)
    except BrokenPipeError:  # Nobody reads the output any more, which is no fault of the row.
        raise
    except Exception as error:
        return _Failure(problem_with(_name_of(issue), error))


def _name_of(issue: Issue) -> str:
    if issue.number is None:
        return f"the issue {(issue.title or issue.body)[:_LONGEST_NAME]!r}"
    return f"issue {issue}" if issue.repo else f"issue {issue.number}"
