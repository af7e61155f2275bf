"""Spread the work on many issues over the cores, in order, with only a few batches in memory."""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing import get_context
from typing import TypeVar

from tracetriage.issues.issue import Issue

_Result = TypeVar("_Result")

_BATCH_ISSUES = 500
_BATCH_CHARACTERS = 2_500_000
_BATCHES_WORTH_A_POOL = 4  # Below this, starting the processes costs more than it saves.


def on_all_cores(function: Callable[[Issue], _Result], issues: Iterable[Issue]) -> Iterator[tuple[Issue, _Result]]:
    """Each issue with its result. The function and its results must be picklable."""
    batches = _batches(issues)
    first_batches = list(islice(batches, _BATCHES_WORTH_A_POOL))
    every_batch = chain(first_batches, batches)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if cores == 1 or len(first_batches) < _BATCHES_WORTH_A_POOL:
        for issue in chain.from_iterable(every_batch):
            yield issue, function(issue)
        return

    with ProcessPoolExecutor(cores, get_context("spawn"), _start_worker, (gc.get_threshold(),)) as pool:
        running: deque[tuple[list[Issue], Future[list[_Result]]]] = deque()
        for batch in every_batch:
            with _interrupts_held_back():
                running.append((batch, pool.submit(_results_for, function, batch)))
            if len(running) > 2 * cores:  # Enough to keep every core busy, without reading the whole export.
                oldest, results = running.popleft()
                yield from zip(oldest, results.result(), strict=True)
        for batch, results in running:
            yield from zip(batch, results.result(), strict=True)


def _batches(issues: Iterable[Issue]) -> Iterator[list[Issue]]:
    batch: list[Issue] = []
    characters = 0
    for issue in issues:
        batch.append(issue)
        characters += len(issue.body) + sum(len(comment.body) for comment in issue.comments)
        if len(batch) == _BATCH_ISSUES or characters > _BATCH_CHARACTERS:
            yield batch
            batch = []
            characters = 0
    if batch:
        yield batch


def _results_for(function: Callable[[Issue], _Result], batch: list[Issue]) -> list[_Result]:
    return [function(issue) for issue in batch]


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A worker that starts now inherits this, so Ctrl-C cannot break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows.
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(gc_thresholds: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Interrupts are left to the parent.
    gc.set_threshold(*gc_thresholds)
