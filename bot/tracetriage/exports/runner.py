"""Work through exports, in the same way for every command.

A `Runner` passes over pull requests and issues that it has seen, names bad rows, and keeps the rows before a break. The
work is spread over the cores, in order, with only a few batches in memory.
"""

import os
import signal
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from tracetriage.errors import InputError
from tracetriage.exports.files import BadRow, OnProgress, read_records, size_of
from tracetriage.exports.records import issue_from
from tracetriage.issue import Issue
from tracetriage.wording import counted

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_LONGEST_NAME = 60
_LONGEST_CAUSE = 200
_BATCH_ITEMS = 500
_BATCH_CHARACTERS = 2_500_000
_BATCHES_WORTH_A_POOL = 4  # Below this, starting the processes costs more than it saves.


@dataclass
class Runner:
    """One command's reading. `cli.options.running` makes one that speaks to the terminal."""

    complain: Callable[[str], None]
    warn: Callable[[str], None] = lambda problem: None
    note: Callable[[str], None] = lambda remark: None
    progress: Callable[[str], AbstractContextManager[OnProgress | None]] = lambda source: nullcontext()
    problems: int = 0
    pull_requests: int = 0
    repeats: int = 0
    _seen: set[Hashable] = field(default_factory=set)

    def map(self, function: Callable[[Issue], _Result], *sources: str) -> Iterator[_Result]:
        """The result for each issue, in order. `function` must be picklable. If it raises, that row is named."""
        return self.run(partial(map_issues, function), *sources)

    def run(
        self, work: Callable[[Iterable[Issue]], Iterable[_Result | BadRow]], *sources: str, with_repeats: bool = False
    ) -> Iterator[_Result]:
        """For work that takes a stream of issues. `with_repeats` is for an index, where a later copy replaces one."""
        for source in sources:
            with self.progress(source) as on_progress:
                yield from self.sound(work(issue for _, issue, _ in self._rows(source, on_progress, with_repeats)))

    def sound(self, results: Iterable[_Result | BadRow]) -> Iterator[_Result]:
        """The results without the bad rows, which are named and counted."""
        for result in results:
            if isinstance(result, BadRow):
                self.fail(result.problem)
            else:
                yield result

    def issues(self, *sources: str) -> Iterator[Issue]:
        """One at a time and with no progress bar, for a command that prints as it goes."""
        return (issue for source in sources for _, issue, _ in self._rows(source))

    def visit(self, function: Callable[[Any], object], *sources: str) -> None:
        """Hand each issue's whole record to `function` in this process, for fields that an `Issue` does not hold."""
        for source in sources:
            with self.progress(source) as on_progress:
                for place, _, record in self._rows(source, on_progress):
                    with self.blaming_row(place):
                        function(record)

    def fail(self, problem: str) -> None:
        self.problems += 1
        self.complain(problem)

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """Bad input ends the block, and not the command."""
        try:
            yield
        except InputError as error:
            self.fail(str(error))

    @contextmanager
    def blaming_row(self, place: str) -> Iterator[None]:
        """Around the work on one row, so that an error costs no other row, whether it was foreseen or not."""
        try:
            yield
        except BrokenPipeError:  # Nobody reads the output any more, which is no fault of the row.
            raise
        except Exception as error:
            self.fail(problem_with(place, error))

    def finish(self) -> None:
        if self.pull_requests:
            self.note(f"Passed over {counted(self.pull_requests, 'pull request')}.")
        if self.repeats:
            rule = "The first copy of an issue counts, so name the newest export first."
            self.note(f"Passed over {counted(self.repeats, 'repeated issue')}. {rule}")

    def _rows(
        self, source: str, on_progress: OnProgress | None = None, with_repeats: bool = False
    ) -> Iterator[tuple[str, Issue, Any]]:
        before, is_empty = self.problems, True
        with self.blaming():
            for place, record in read_records(source, on_progress, self.warn):
                is_empty = False
                try:
                    issue = issue_from(record)
                except Exception as error:
                    self.fail(problem_with(place, error))
                    continue
                if issue.is_pull_request:
                    self.pull_requests += 1
                elif not with_repeats and self._is_repeat(issue):
                    self.repeats += 1
                else:
                    yield place, issue, record
        if is_empty and self.problems == before:
            self.note(f"{source} holds no issues.")

    def _is_repeat(self, issue: Issue) -> bool:
        """Without a repository, the same number may be another tracker's, so the title and text must agree too."""
        if issue.number is None or not (issue.repo or issue.title):
            return False
        key = issue.number, issue.repo.lower() or hash((issue.title, issue.body))
        is_known = key in self._seen
        self._seen.add(key)
        return is_known


def map_issues(function: Callable[[Issue], _Result], rows: Iterable[Issue | BadRow]) -> Iterator[_Result | BadRow]:
    return map_in_order(partial(result_for, function), without_pull_requests(rows), size_of)


def result_for(function: Callable[[Issue], _Result], row: Issue | BadRow) -> _Result | BadRow:
    if isinstance(row, BadRow):
        return row
    try:
        return function(row)
    except Exception as error:
        return BadRow(problem_with(name_of(row), error))


def name_of(issue: Issue) -> str:
    if issue.number is None:
        return f"the issue {(issue.title or issue.body)[:_LONGEST_NAME]!r}"
    return f"issue {issue}" if issue.repo else f"issue {issue.number}"


def problem_with(place: str, error: Exception) -> str:
    if isinstance(error, InputError):
        return f"{place}: {error}"
    if os.environ.get("TRACETRIAGE_DEBUG"):
        raise error
    cause = f"{type(error).__name__}: {str(error)[:_LONGEST_CAUSE]}"
    return f"{place}: passed over after an unforeseen {cause} (set TRACETRIAGE_DEBUG=1 for the traceback)"


def without_pull_requests(rows: Iterable[Issue | BadRow]) -> Iterator[Issue | BadRow]:
    return (row for row in rows if isinstance(row, BadRow) or not row.is_pull_request)


def map_in_order(
    function: Callable[[_Item], _Result], items: Iterable[_Item], size_of: Callable[[_Item], int]
) -> Iterator[_Result]:
    return map_batches(partial(_map, function), items, size_of)


def map_batches(
    function: Callable[[list[_Item]], list[_Result]], items: Iterable[_Item], size_of: Callable[[_Item], int]
) -> Iterator[_Result]:
    batches = _batches(items, size_of)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    first = list(islice(batches, _BATCHES_WORTH_A_POOL))
    if cores == 1 or len(first) < _BATCHES_WORTH_A_POOL:
        yield from chain.from_iterable(map(function, chain(first, batches)))
        return
    from concurrent.futures import Future, ProcessPoolExecutor  # Slow to import, and one issue needs neither.
    from multiprocessing import get_context

    with ProcessPoolExecutor(cores, get_context("spawn"), initializer=_leave_interrupts_to_the_parent) as pool:
        running: deque[Future[list[_Result]]] = deque()
        for batch in chain(first, batches):
            with _interrupts_held_back():
                running.append(pool.submit(function, batch))
            if len(running) > 2 * cores:
                yield from running.popleft().result()
        for future in running:
            yield from future.result()


def _batches(items: Iterable[_Item], size_of: Callable[[_Item], int]) -> Iterator[list[_Item]]:
    batch: list[_Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if len(batch) == _BATCH_ITEMS or size > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _map(function: Callable[[_Item], _Result], batch: list[_Item]) -> list[_Result]:
    return list(map(function, batch))


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C cannot break into its imports. Windows has no such mask."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask and mask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
