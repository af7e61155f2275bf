"""Requests to GitHub, through PyGithub's lowest layer.

The rest of PyGithub is avoided: its retries send a POST again after a 5xx, which doubles a comment; its typed objects
make hidden requests; and it takes a 307 for success. Each thread has its own client, since they are not thread-safe.
"""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext, suppress
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

import requests
from github import Auth, Github
from github.Requester import Requester

from tracetriage.config.settings import WriteLimits
from tracetriage.errors import LimitError, NoAnswerError, OutOfReachError, RefusedError, TemporaryError, TriageError
from tracetriage.github.pacing import Pacer, Request, connection_until
from tracetriage.github.paging import PAGE_SIZE, Page, items_from

TIMEOUT_SECONDS = 10
_HEADERS = {"X-GitHub-Api-Version": "2022-11-28"}
_THROTTLED = re.compile(r"too quickly|rate limit|abuse|spammed|throttl", re.IGNORECASE)
_REDIRECTS = (307, 308)
# GraphQL's errors that asking again would not change, each with REST's status for the same.
_LASTING_ERRORS = {"NOT_FOUND": 404, "FORBIDDEN": 403, "INSUFFICIENT_SCOPES": 403}
_CLOSED_TO_US = re.compile(r"\b(?:locked|archived|suspended)\b", re.IGNORECASE)


class Api:
    def __init__(
        self,
        base_url: str,
        auth: Auth.Auth | None,
        pacer: Pacer | None = None,
        on_unauthorised: Callable[[], None] | None = None,
        attachment_origins: frozenset[str] = frozenset(),
    ) -> None:
        self.calls = 0
        self.attachment_origins = attachment_origins
        self.base_url = base_url
        self._auth = auth
        self._on_unauthorised = on_unauthorised
        self.pacer = pacer or Pacer(WriteLimits())
        self._of_thread = threading.local()

    @property
    def is_anonymous(self) -> bool:
        return self._auth is None

    def call(self, verb: str, path: str, body: Any = None, send_by: datetime | None = None) -> Any:
        return self._request(verb, path, body, send_by)[1]

    def find(self, path: str) -> Any:
        """GET, with None for a 404 and for nothing else."""
        try:
            return self.call("GET", path)
        except RefusedError as error:
            if error.status != 404:
                raise
            return None

    def rendered(self, path: str) -> Any:
        """GET, with each body also as HTML."""
        return self._request("GET", path, accept="application/vnd.github.full+json")[1]

    def query(self, graphql: str) -> Any:
        """The data that a GraphQL query gives, with null for each node that is missing or forbidden.

        A null that comes of any other error says nothing about its node, so that raises.
        """
        url = f"{self.base_url.removesuffix('/v3')}/graphql"  # Enterprise Server keeps it beside `/v3`.
        headers, reply = self._request("POST", url, {"query": graphql}, is_query=True)
        reply = reply or {}
        kinds = [error.get("type") for error in reply.get("errors") or ()]
        message = f"GitHub did not answer a GraphQL query: {_reason(reply)}"
        if any(kind not in _LASTING_ERRORS for kind in kinds):
            if "RATE_LIMITED" in kinds or _THROTTLED.search(message):
                raise self._query_limit(headers)
            raise TemporaryError(message)
        if reply.get("data"):
            return reply["data"]
        if kinds:
            raise RefusedError(message, _LASTING_ERRORS[kinds[0]])
        raise TemporaryError(message)

    def search(self, url: str) -> Any:
        """GET, sent once. Search has limits of its own, so its refusal holds back no other request."""
        self.pacer.admit(Request.READ)
        status, _, text = self._send("GET", url)
        reply = self._parsed(status, text)
        if status >= 300 or not isinstance(reply, dict):
            raise RefusedError(f"GitHub answered {status} to a search: {_reason(reply)}", status)
        return reply

    def page(self, url: str) -> tuple[Any, str | None]:
        """The reply, and the next page's address."""
        headers, reply = self._request("GET", url)
        links = requests.utils.parse_header_links(headers.get("link", ""))
        following = next((link["url"] for link in links if link.get("rel") == "next"), None)
        return reply, following

    def every(self, path: str, under: str | None = None, **filters: str) -> Iterator[Any]:
        """The items of a listing. Some listings have them `under` a key."""

        def read(url: str) -> Page[Any]:
            reply, following = self.page(url)
            return reply[under] if under else reply, following

        return items_from(f"{path}?{urlencode({'per_page': PAGE_SIZE, **filters})}", read)

    def _request(
        self,
        verb: str,
        url: str,
        body: Any = None,
        send_by: datetime | None = None,
        is_query: bool = False,
        accept: str = "",
    ) -> tuple[Mapping[str, str], Any]:
        if verb == "GET":
            self.pacer.admit(Request.READ)
            status, headers, text = self._read(url, accept)
        else:
            time.sleep(self.pacer.admit(Request.QUERY if is_query else Request.WRITE))
            status, headers, text = self._send(verb, url, body, send_by)
        if status in _REDIRECTS and headers.get("location", "").startswith(f"{self.base_url}/"):
            status, headers, text = self._send(verb, headers["location"], body, send_by, accept)
        self.pacer.observe(headers)
        reply = self._parsed(status, text)
        if status >= 300:
            raise self._failure(f"{verb} {url.partition('?')[0]}", status, headers, reply)
        return headers, reply

    def _parsed(self, status: int, text: str) -> Any:
        try:
            return json.loads(text) if text else None
        except ValueError:
            if status < 300:
                raise TemporaryError(f"{self.base_url} did not answer in JSON; is it GitHub's API?") from None
            return None

    def _read(self, url: str, accept: str) -> tuple[int, Mapping[str, str], str]:
        """A read is safe to repeat, and one more try is cheaper than the whole job again."""
        with suppress(NoAnswerError):
            status, headers, text = self._send("GET", url, accept=accept)
            if status < 500:
                return status, headers, text
        return self._send("GET", url, accept=accept)

    def _send(
        self, verb: str, url: str, body: Any = None, send_by: datetime | None = None, accept: str = ""
    ) -> tuple[int, Mapping[str, str], str]:
        self.calls += 1
        headers = _HEADERS | ({"Accept": accept} if accept else {})
        try:
            with connection_until(send_by, self.base_url, TIMEOUT_SECONDS) if send_by else nullcontext() as connection:
                return self._requester.requestJson(verb, url, headers=headers, input=body, cnx=connection)
        except requests.RequestException as error:
            raise NoAnswerError(f"no answer from {self.base_url} ({type(error).__name__})") from None
        except RuntimeError as error:  # PyGithub raises this for a redirect to another host.
            raise TriageError(str(error)) from None

    def _failure(self, request: str, status: int, headers: Mapping[str, str], reply: Any) -> TriageError:
        reason = _reason(reply)
        message = f"GitHub answered {status} to {request}" + (f": {reason}" if reason else "")
        if _is_a_rate_limit(status, headers, reason):
            if headers.get("x-ratelimit-resource") == "graphql" and headers.get("x-ratelimit-remaining") == "0":
                return self._query_limit(headers)
            return LimitError(f"GitHub's rate limit was reached ({status})", self.pacer.pause(_stated_wait(headers)))
        if status == 401 and self._on_unauthorised:
            self._on_unauthorised()
            return TemporaryError(message)
        if status == 403 and _CLOSED_TO_US.search(reason):
            return OutOfReachError(message)
        needed = headers.get("x-accepted-github-permissions")
        if status == 403 and needed:
            message += f" (it needs the permission {needed})"
        return TemporaryError(message) if status >= 500 or status == 408 else RefusedError(message, status)

    def _query_limit(self, headers: Mapping[str, str]) -> LimitError:
        seconds = self.pacer.pause_queries(_stated_wait(headers))
        return LimitError("the rate limit of GitHub's GraphQL was reached", seconds)

    @property
    def _requester(self) -> Requester:
        if not hasattr(self._of_thread, "client"):
            self._of_thread.client = Github(
                base_url=self.base_url,
                auth=self._auth,
                user_agent="tracetriage",
                timeout=TIMEOUT_SECONDS,
                retry=None,
                seconds_between_requests=None,
                seconds_between_writes=None,
            )
        client: Github = self._of_thread.client
        return client.requester


def _is_a_rate_limit(status: int, headers: Mapping[str, str], reason: str) -> bool:
    """403 and 422 have other meanings too, so with those the words or the headers must say it."""
    if status == 403:
        return bool(_THROTTLED.search(reason)) or _stated_wait(headers) is not None
    if status == 422:
        return bool(_THROTTLED.search(reason)) or headers.get("retry-after", "").isdigit()
    return status == 429


def _reason(reply: Any) -> str:
    """With the details under `errors`, but not their `value`, which is the text that we sent."""
    if not isinstance(reply, dict):
        return ""
    errors = reply["errors"] if isinstance(reply.get("errors"), list) else []
    return "; ".join(filter(None, (str(reply.get("message", "")), *map(_detail, errors))))


def _detail(error: Any) -> str:
    if not isinstance(error, dict):
        return str(error)
    return " ".join(str(error[key]) for key in ("field", "code", "message") if error.get(key))


def _stated_wait(headers: Mapping[str, str]) -> float | None:
    if headers.get("retry-after", "").isdigit():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdigit():
        return max(1.0, int(headers["x-ratelimit-reset"]) - time.time())
    return None
