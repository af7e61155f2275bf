"""Who may come in. Loopback earns no trust, because tunnels arrive there.

A session is a random value in a cookie that is signed with the operator's token. So every process that has the token
accepts it, and a new token ends them all.
"""

import hmac
import secrets
from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import quote, urlencode, urlsplit

from flask import Blueprint, Request, Response, abort, after_this_request, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, TimestampSigner

from tracetriage.errors import InputError
from tracetriage.server.console.pages import page


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def came_over_https(request: Request) -> bool:
    """A tunnel ends TLS before us, and waitress drops its X-Forwarded-Proto.

    But browsers send Sec-Fetch-* only over HTTPS and to loopback. A client that lies here spoils only its own cookie.
    """
    return request.is_secure or ("Sec-Fetch-Mode" in request.headers and not is_loopback(request.host_url))


def browser_origin(request: Request) -> str:
    return f"{'https' if came_over_https(request) else 'http'}://{request.host}"


COOKIE = "tracetriage_console"
LIFETIME = timedelta(hours=12)

_PATH = "/console"


def proof(purpose: str) -> str:
    """A value that only this session knows, and that tells nothing of the session."""
    return hmac.new(g.session, purpose.encode(), "sha256").hexdigest()


def is_proof(purpose: str, given: str) -> bool:
    return hmac.compare_digest(given.encode(), proof(purpose).encode())


class Gate:
    def __init__(self, token: str) -> None:
        if not token.strip():
            raise InputError("the console's token is empty, which would let anyone in")
        self._token = token.strip().encode()
        self._signer = TimestampSigner(self._token, "console session", key_derivation="hmac", digest_method="sha256")

    def add_to(self, routes: Blueprint) -> None:
        routes.before_request(self._admit)
        routes.add_url_rule("/sign-out", "sign_out", _sign_out, methods=["POST"])

    def has_session(self) -> bool:
        return self._session() is not None

    def _admit(self) -> ResponseReturnValue | None:
        if request.endpoint == "console.asset":  # The sign-in form needs its styles.
            return None
        session = self._session()
        if "token" in request.values:
            return self._sign_in(request.values["token"], session)
        if not session:
            return _ask_for_token()
        _enter(session)
        # Signing out must work from a tab of an earlier session. Another site's form comes without the cookie.
        needs_proof = request.method not in ("GET", "HEAD") and request.endpoint != "console.sign_out"
        if needs_proof and not is_proof("csrf", request.form.get("csrf", "")):
            abort(403, "This form is from an earlier session or another site. Go back, reload it and send it again.")
        return None

    def _session(self) -> bytes | None:
        try:
            return self._signer.unsign(request.cookies.get(COOKIE, ""), int(LIFETIME.total_seconds()))
        except BadData:
            return None

    def _sign_in(self, token: str, session: bytes | None) -> ResponseReturnValue | None:
        if not hmac.compare_digest(token.strip().encode(), self._token):
            return _ask_for_token(was_wrong=True)
        _enter(session or secrets.token_urlsafe(32).encode())  # Forms in other tabs stay valid.
        after_this_request(self._set_cookie)
        if g.get("typed"):
            return None  # The playground handles this request, since a redirect would lose its text.
        return redirect(_here_without_token(), 303)

    def _set_cookie(self, response: Response) -> Response:
        response.set_cookie(
            COOKIE,
            self._signer.sign(g.session).decode(),
            max_age=LIFETIME,
            path=_PATH,
            secure=came_over_https(request),
            httponly=True,
            samesite="Lax",  # Strict would leave the cookie behind on the way back from GitHub.
        )
        return response


def _enter(session: bytes) -> None:
    g.session = session
    g.csrf = proof("csrf")


def _sign_out() -> ResponseReturnValue:
    response = redirect(url_for(".home"), 303)
    response.delete_cookie(COOKIE, path=_PATH)
    response.headers["Clear-Site-Data"] = '"cache"'
    return response


def _ask_for_token(was_wrong: bool = False) -> ResponseReturnValue:
    here = url_for(".home") if request.endpoint == "console.sign_out" else _here_without_token()
    return page("sign_in", was_wrong=was_wrong, here=here), 401


def _here_without_token() -> str:
    query = urlencode([(name, value) for name, value in request.args.items(multi=True) if name != "token"])
    return quote(request.path) + (f"?{query}" if query else "")
