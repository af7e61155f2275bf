"""Download an attachment, whose address a stranger has chosen.

Every hop must be on an allowed host. No request carries a token, a cookie or a login from `.netrc`.
"""

import html
import re
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

import requests
import urllib3
from requests.adapters import HTTPAdapter

from tracetriage.errors import RefusedError, TriageError

LARGEST_DOWNLOAD = 25_000_000  # GitHub's own limit.
_MOST_REDIRECTS = 4
_BLOCK = 1 << 16
_HEADERS = {"User-Agent": "tracetriage", "Accept-Encoding": "identity"}
_TOO_SLOW = "the download took too long"
_TOO_LARGE = f"it is larger than the limit of {LARGEST_DOWNLOAD // 1_000_000} MB"

# So strict that no two parsers can disagree about the host.
_ADDRESS = re.compile(r"(?P<origin>https?://[\w.:\[\]-]{1,260})(?P<path>/[^\s?#\\]*+)(?:[?#]\S*+)?", re.ASCII)
_PATH_ON_GITHUB = re.compile(
    r"""
    / (?: user-attachments | [\w-]{1,39}/[\w.-]{1,100} )   # Older uploads are under their repository.
    / (?: files/\d{1,20}/[^/]{1,500} | assets/(?:\d{1,20}/)?[\da-f-]{36} )
    """,
    re.VERBOSE,
)
_ASSET = re.compile(r"/assets/(?:\d{1,20}/)?([\da-f-]{36})$")
_PICTURE_SOURCE = re.compile(r' src="([^"]*+)"')


@dataclass(frozen=True)
class Downloader:
    origins: frozenset[str]  # Such as `https://github.com`.
    rendered: Callable[[str], Any]  # Asks the API for one of the repository's paths, with each body also as HTML.

    def allows(self, url: str) -> bool:
        found = _ADDRESS.fullmatch(url)
        if not found:
            return False
        origin = found["origin"].lower()
        if origin == "https://github.com" and not _PATH_ON_GITHUB.fullmatch(found["path"]):
            return False
        return origin in self.origins

    def download(self, url: str, number: int, seconds: float) -> bytes:
        """An attachment of the issue with this number. A TriageError gives the reason, without the address."""
        deadline = time.monotonic() + seconds
        try:
            return self._by(deadline, url)
        except RefusedError as error:
            signed = self._signed(url, number) if error.status == 404 else None
            if signed:
                return self._by(deadline, signed)
            raise

    def _signed(self, url: str, number: int) -> str | None:
        """A private repository's picture needs no token at the address that its issue's HTML gives."""
        asset = _ASSET.search(url)
        if not asset:
            return None
        pages = (post.get("body_html") or "" for post in self._posts(number))
        sources = (source for page in pages for source in _PICTURE_SOURCE.findall(page))
        return next((html.unescape(source) for source in sources if asset[1] in source and source != url), None)

    def _posts(self, number: int) -> Iterator[Any]:
        yield self.rendered(f"/issues/{number}")
        yield from self.rendered(f"/issues/{number}/comments?per_page=100")

    def _by(self, deadline: float, url: str) -> bytes:
        """Download by the deadline. This takes a thread, since a socket's timeout starts again with every byte."""
        outcome: Future[bytes] = Future()

        def work() -> None:
            try:
                outcome.set_result(self._follow(url, deadline))
            except (requests.Timeout, urllib3.exceptions.ReadTimeoutError):
                outcome.set_exception(TriageError(_TOO_SLOW))
            except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
                outcome.set_exception(TriageError(f"the download failed ({type(error).__name__})"))
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            return outcome.result(deadline - time.monotonic())
        except TimeoutError:
            raise TriageError(_TOO_SLOW) from None

    def _follow(self, url: str, deadline: float) -> bytes:
        for _ in range(_MOST_REDIRECTS + 1):
            if not self.allows(url):
                raise TriageError(f"it leads to an address that is not allowed, on {urlsplit(url).hostname}")
            # A session would add logins from `.netrc`, and read a redirect's body however long it is.
            request = requests.Request("GET", url, _HEADERS).prepare()
            proxy_and_trust: Any = requests.Session().merge_environment_settings(
                url, proxies={}, stream=True, verify=True, cert=None
            )
            with (
                closing(HTTPAdapter()) as adapter,
                adapter.send(request, timeout=_seconds_until(deadline), **proxy_and_trust) as reply,
            ):
                if not reply.is_redirect:
                    return _body_of(reply, deadline)
                url = urljoin(url, reply.headers["Location"])
        raise TriageError(f"it was redirected more than {_MOST_REDIRECTS} times")


def _body_of(reply: requests.Response, deadline: float) -> bytes:
    if reply.status_code != 200:
        raise RefusedError(f"its server answered {reply.status_code}", reply.status_code)
    if reply.headers.get("Content-Type", "").startswith(("video/", "audio/", "text/html")):
        raise TriageError("it is neither a log nor a picture")
    if (reply.raw.length_remaining or 0) > LARGEST_DOWNLOAD:
        raise TriageError(_TOO_LARGE)
    body = bytearray()
    while True:
        _seconds_until(deadline)  # It raises once the time is up.
        block = reply.raw.read1(_BLOCK, decode_content=False)
        if not block:
            return bytes(body)
        body += block
        if len(body) > LARGEST_DOWNLOAD:
            raise TriageError(_TOO_LARGE)


def _seconds_until(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TriageError(_TOO_SLOW)
    return left
