"""What goes wrong. Tests put faults in `github.faults`, or set `github.flakiness`."""

import math
import re
import time
from dataclasses import dataclass, field


@dataclass
class Fault:
    request: str  # A pattern for "VERB /path".
    status: int | None = None  # Without a status or a drop, the request goes through after its delay.
    headers: dict = field(default_factory=dict)
    after_storing: bool = False
    times: int = 1
    drop: bool = False  # Close the connection with no reply.
    delay: float = 0
    message: str = "Injected fault"
    installation: int | None = None  # Only requests made with this installation's tokens.
    hits: int = 0
    errors: list | None = None  # The details of a 422.
    reply: dict | None = None  # The whole body, in place of REST's form of an error.

    def concerns(self, line, installation, after_storing):
        return (
            self.after_storing == after_storing
            and self.installation in (None, installation)
            and re.search(self.request, line)
        )

    def strike(self):
        if not self.times:
            return False
        self.times -= 1
        self.hits += 1
        return True


@dataclass
class _Limit(Fault):
    """Begins with the first request that it concerns, and refuses all of them until its time is up."""

    seconds: float = 0
    ends: float = 0

    def strike(self):
        now = time.time()
        if now < self.ends:
            self.hits += 1
        elif super().strike():
            self.ends = now + self.seconds
        else:
            return False
        if "Retry-After" in self.headers:
            self.headers["Retry-After"] = str(math.ceil(round(self.ends - now, 3)))
        if "X-RateLimit-Remaining" in self.headers:
            self.headers["X-RateLimit-Reset"] = str(math.ceil(self.ends))
        return True


def primary_limit(request, status, seconds, **options):
    headers = {"X-RateLimit-Limit": "5000", "X-RateLimit-Remaining": "0"}
    return _Limit(request, status, headers, message="API rate limit exceeded", seconds=seconds, **options)


def graphql_limit(seconds, status=200):
    """GraphQL has a quota of its own."""
    headers = {"X-RateLimit-Limit": "5000", "X-RateLimit-Remaining": "0", "X-RateLimit-Resource": "graphql"}
    reply = {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded"}]}
    return _Limit("POST /graphql", status, headers, reply=reply, seconds=seconds)


def secondary_limit(request, status, retry_after=None, **options):
    """Without `retry_after`, only the message tells it from another refusal, and it strikes once."""
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    message = "You have exceeded a secondary rate limit"
    return _Limit(request, status, headers, message=message, seconds=retry_after or 0, **options)


def throttled(request, **options):
    errors = [{"resource": "IssueComment", "code": "custom", "field": "base", "message": "was submitted too quickly"}]
    return Fault(request, 422, message="Validation Failed", errors=errors, **options)


def random_fault(random):
    status = random.choice([500, 502, None])
    return Fault("", status, after_storing=random.random() < 0.5, drop=status is None, message="Server Error")
