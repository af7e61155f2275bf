"""This process's worker threads."""

import os
import secrets
import socket
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from tracetriage.service.jobs.attempts import Attempts


class Pool:
    def __init__(self, attempts: Attempts, threads: Mapping[str, int]) -> None:
        """`threads` is by queue. With none, this process only stores jobs."""
        self.attempts, self.queue, self.threads = attempts, attempts.queue, threads
        self.id = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(4)}"
        self.in_hand: set[str | None] = set()
        self.stopping = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        with self.queue.working(self.id, self.threads, self._run):
            try:
                yield
            finally:
                self.stopping.set()

    def _run(self, stored_id: str, encoded: str) -> None:
        self.in_hand.add(stored_id)
        try:
            self.queue.rush.let_pass()
            self.attempts.see_through(stored_id, encoded)
        finally:
            self.in_hand.discard(stored_id)
