"""Outlast rate limits and passing failures, where there is no queue to come back through."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tracetriage.errors import NotYetError, OutOfReachError, RefusedError, TemporaryError, TriageError

_Result = TypeVar("_Result")
_WAITS = (1, 2, 4, 8)
_MOST_FAILURES_IN_A_ROW = 3


@dataclass(frozen=True)
class PassedOver:
    number: int
    reason: str
    remains: bool = False  # Another try could succeed.


@dataclass(frozen=True)
class Retrier:
    wait: Callable[[float, str], None]  # Takes the seconds and the reason.

    def __call__(self, work: Callable[[], _Result]) -> _Result:
        """The work starts over after a wait, so that nothing is written on the strength of an old read."""
        waits = iter(_WAITS)
        while True:
            try:
                return work()
            except NotYetError as error:
                self.wait(error.wait_seconds, str(error))
            except TemporaryError as error:
                seconds = next(waits, None)
                if seconds is None:
                    raise
                self.wait(seconds, str(error))

    def wrapping(self, read: Callable[[str], _Result]) -> Callable[[str], _Result]:
        """The same reader of pages, which now outlasts failures."""
        return lambda address: self(partial(read, address))

    def each(self, numbers: Iterable[int], work: Callable[[int], _Result]) -> Iterator[_Result | PassedOver]:
        """An issue that fails is passed over. Failures on several issues in a row end the work."""
        failures = 0
        for number in numbers:
            try:
                yield self(partial(work, number))
                failures = 0
            except OutOfReachError as error:
                yield PassedOver(number, str(error))
            except (RefusedError, TemporaryError) as error:
                failures += 1
                if failures == _MOST_FAILURES_IN_A_ROW:
                    raise TriageError(f"stopped after {failures} failures in a row: {error}") from None
                yield PassedOver(number, str(error), remains=True)
