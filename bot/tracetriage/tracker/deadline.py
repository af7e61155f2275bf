"""Requests that must not go out late, however long the process stalls while it prepares them."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlsplit

from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass

from tracetriage.errors import NotYetError


@dataclass(frozen=True)
class _Perishable:
    """A body is read last, once the connection is open and the headers are sent. Without it a request has no effect."""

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
