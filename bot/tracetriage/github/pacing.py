"""When a request may go out: within GitHub's limits, and never after its deadline.

A request that would have to wait for more than a few seconds raises LimitError before anything is sent. Its job then
goes back to the queue, so an account that waits holds no thread that another account could use.
"""

import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, Self
from urllib.parse import urlsplit

from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass

from tracetriage.config.settings import RESERVE, WriteLimits
from tracetriage.errors import LimitError, NotYetError

_HOUR = 3_600.0
_FIRST_PAUSE = 60.0
_LONGEST_PAUSE = _HOUR
# A job starts only if a write's turn is near. Once it has read, it waits longer rather than read again.
_NEAR_TURN = 3.0
_LONGEST_SLEEP = 10.0
_RATE_LIMITED = "waiting for GitHub's rate limit"


class Request(Enum):
    READ = auto()
    WRITE = auto()
    QUERY = auto()  # GraphQL has a quota of its own.


@dataclass
class RequestCount:
    calls: int = 0
    writes: int = 0


_is_background = ContextVar("is_background", default=False)
_count = ContextVar[RequestCount | None]("count", default=None)


@contextmanager
def in_background() -> Iterator[None]:
    """This thread's requests wait for the next hour's quota, rather than spend the reserve that live answers need."""
    token = _is_background.set(True)
    try:
        yield
    finally:
        _is_background.reset(token)


@contextmanager
def counting_requests() -> Iterator[RequestCount]:
    """Those of this thread."""
    count = RequestCount()
    token = _count.set(count)
    try:
        yield count
    finally:
        _count.reset(token)


class Paces(Protocol):
    """Where each account's pace is kept, as JSON."""

    def read(self, account: str) -> dict[str, Any]: ...

    def changing(self, account: str) -> AbstractContextManager[dict[str, Any]]:
        """Nobody else changes it meanwhile. What is put into the dict is kept."""


class PacesInMemory:
    """For a command that has no database."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._paces: dict[str, dict[str, Any]] = {}

    def read(self, account: str) -> dict[str, Any]:
        return self._paces.get(account, {})

    @contextmanager
    def changing(self, account: str) -> Iterator[dict[str, Any]]:
        with self._lock:
            yield self._paces.setdefault(account, {})


@dataclass
class _Pace:
    """Times are seconds since 1970, which all machines agree on."""

    writes: list[float] = field(default_factory=list)  # When those of the last hour were sent, the oldest first.
    paused_until: float = 0
    queries_paused_until: float = 0
    next_pause: float = _FIRST_PAUSE
    quota: int = 0
    quota_left: int = 0
    quota_resets_at: float = 0

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        """During an upgrade it may come from a newer release, whose additions are passed over."""
        return cls(**{one.name: stored[one.name] for one in fields(cls) if one.name in stored})


class Allowance(NamedTuple):
    """An hour's calls, or its writes."""

    spent: int
    left: int
    seconds_to_reset: float


class Pacer:
    def __init__(
        self, limits: WriteLimits, paces: Paces | None = None, account: str = "", clock: Callable[[], float] = time.time
    ) -> None:
        self.limits = limits
        self._clock = clock
        self._paces = paces or PacesInMemory()
        self._account = account

    def check(self, may_write: bool) -> None:
        """Raises if work that started now would have to stop part-way."""
        pace = self._read()
        now = self._clock()
        self._keep_to_pauses(pace, now, Request.READ)
        if may_write:
            self._next_turn(pace, now, _NEAR_TURN)

    def admit(self, request: Request) -> float:
        """Returns how many seconds the caller must sleep before it sends the request."""
        self._keep_to_pauses(self._read(), self._clock(), request)
        seconds = 0.0
        if request is Request.WRITE and self.limits.windows:
            seconds = self._take_turn()
        count = _count.get()
        if count:
            count.calls += 1
            if request is Request.WRITE:
                count.writes += 1
        return seconds

    def allowances(self) -> tuple[Allowance | None, Allowance | None]:
        """Of calls and of writes. None where no limit is in sight."""
        pace = self._read()
        now = self._clock()
        calls = writes = None
        if now < pace.quota_resets_at:
            calls = Allowance(pace.quota - pace.quota_left, pace.quota_left, pace.quota_resets_at - now)
        if self.limits.per_hour:
            spent = sum(sent_at > now - _HOUR for sent_at in pace.writes)
            writes = Allowance(spent, max(self.limits.per_hour - spent, 0), _HOUR)
        return calls, writes

    def observe(self, headers: Mapping[str, str]) -> None:
        """Learn from a reply how much of the quota is left. It is stored only when it has moved by a hundredth."""
        stated = [headers.get(f"x-ratelimit-{name}", "") for name in ("limit", "remaining", "reset")]
        if not all(map(str.isdecimal, stated)) or headers.get("x-ratelimit-resource", "core") != "core":
            return
        quota, left, resets_at = map(int, stated)
        pace = self._read()
        now = self._clock()
        has_reset = now >= pace.quota_resets_at  # The whole quota is then left again.
        stored_percent = 100 if has_reset else _percent(pace.quota_left, pace.quota)
        if _percent(left, quota) != stored_percent:
            with self._changing() as pace:
                pace.quota = quota
                pace.quota_left = left
                pace.quota_resets_at = max(resets_at, now + 1)

    def pause(self, seconds: float | None) -> float:
        """Hold back all requests, and return for how long. With no `seconds`, each pause in a row is twice the last."""
        with self._changing() as pace:
            now = self._clock()
            if seconds is None and now < pace.paused_until:  # Another thread met the same limit.
                seconds = pace.paused_until - now
            elif seconds is None:
                in_a_row = now - pace.paused_until < _FIRST_PAUSE
                seconds = pace.next_pause if in_a_row else _FIRST_PAUSE
                pace.next_pause = min(2 * seconds, _LONGEST_PAUSE)
            pace.paused_until = max(pace.paused_until, now + seconds)
        return seconds

    def pause_queries(self, seconds: float | None) -> float:
        """Hold back GraphQL alone, since REST has its own quota. Returns for how many seconds."""
        seconds = seconds or _FIRST_PAUSE
        with self._changing() as pace:
            pace.queries_paused_until = max(pace.queries_paused_until, self._clock() + seconds)
        return seconds

    def _keep_to_pauses(self, pace: _Pace, now: float, request: Request) -> None:
        if now < pace.paused_until:
            raise LimitError(_RATE_LIMITED, pace.paused_until - now)
        if request is Request.QUERY and now < pace.queries_paused_until:
            raise LimitError("waiting for the rate limit of GitHub's GraphQL", pace.queries_paused_until - now)
        is_low = now < pace.quota_resets_at and pace.quota_left <= pace.quota * RESERVE
        if is_low and _is_background.get():
            raise LimitError("the rest of GitHub's quota is kept for answers", pace.quota_resets_at - now)

    def _take_turn(self) -> float:
        with self._changing() as pace:
            now = self._clock()
            send_at = self._next_turn(pace, now, _LONGEST_SLEEP)
            pace.writes = [sent_at for sent_at in pace.writes if sent_at > now - _HOUR] + [send_at]
        return send_at - now

    def _next_turn(self, pace: _Pace, now: float, longest_sleep: float) -> float:
        # A window allows `most` writes. It has room again once the oldest of the last `most` is `seconds` old.
        free_at = [pace.writes[-most] + seconds for seconds, most in self.limits.windows if len(pace.writes) >= most]
        if free_at and max(free_at) > now:
            raise LimitError(_RATE_LIMITED, max(free_at) - now)
        send_at = max(now, pace.writes[-1] + self.limits.seconds_apart) if pace.writes else now
        if send_at - now > longest_sleep:
            raise LimitError("waiting for a turn to write", send_at - now)
        return send_at

    def _read(self) -> _Pace:
        return _Pace.of(self._paces.read(self._account))

    @contextmanager
    def _changing(self) -> Iterator[_Pace]:
        with self._paces.changing(self._account) as stored:
            pace = _Pace.of(stored)
            yield pace
            stored.update(vars(pace))


def _percent(part: int, whole: int) -> int:
    return math.ceil(100 * part / max(whole, 1))


@dataclass(frozen=True)
class _Perishable:
    """A request's body that refuses to be sent after its deadline.

    The body goes out last, so this is the latest moment to stop. Without its body, a request has no effect.
    """

    content: bytes
    deadline: datetime

    def __len__(self) -> int:
        return len(self.content)

    def __iter__(self) -> Iterator[bytes]:
        if datetime.now(UTC) >= self.deadline:
            raise NotYetError("a write was held up for too long to be safe", 0)
        yield self.content


def connection_until(deadline: datetime, base_url: str, timeout: int) -> closing[Any]:
    """For PyGithub's `cnx`, which is the only way to reach a request's body after it is encoded."""
    address = urlsplit(base_url)
    kind = HTTPSRequestsConnectionClass if address.scheme == "https" else HTTPRequestsConnectionClass
    connection = kind(address.hostname or "", address.port, timeout=timeout)

    def make_perishable(request: Any) -> Any:
        request.body = _Perishable(request.body.encode(), deadline)
        return request

    connection.session.auth = make_perishable  # The one hook that requests calls on a prepared request.
    return closing(connection)
