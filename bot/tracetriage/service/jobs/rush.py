"""Get a burst of deliveries stored quickly. A job can wait, but a delivery that times out never comes again."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future

from tracetriage.service.jobs.job import Job

_CROWD = 3
_LINGER_SECONDS = 0.25
_LONGEST_WAIT_SECONDS = 10  # So that jobs still move under a load that never ends.


class Rush:
    """True while deliveries are queueing up."""

    def __init__(self, store: Callable[..., None]) -> None:
        self._store, self._turn = store, threading.Lock()
        self._waiting: deque[tuple[Job, Future[None]]] = deque()
        self._until = 0.0

    def __bool__(self) -> bool:
        return time.monotonic() < self._until

    def put(self, job: Job) -> None:
        """Returns once the job is stored. Those that arrive during one commit share the next."""
        self._waiting.append((job, stored := Future[None]()))
        if len(self._waiting) >= _CROWD:
            self._until = time.monotonic() + _LINGER_SECONDS
        with self._turn:
            if not stored.done():
                self._store_waiting()
        stored.result()

    def let_pass(self) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self and time.monotonic() < deadline:
            time.sleep(_LINGER_SECONDS)

    def _store_waiting(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            self._store(*(job for job, _ in batch))
        except Exception as error:
            for _, stored in batch:
                stored.set_exception(error)
        else:
            for _, stored in batch:
                stored.set_result(None)
