"""Put the console in a Flask app. Its guard, headers, limit and error pages touch no other route."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from flask import Blueprint, Flask, Response, abort, g, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tracetriage.config.credentials import Credentials
from tracetriage.errors import TriageError
from tracetriage.github.registration import web_base
from tracetriage.server.console.activity_pages import add_activity
from tracetriage.server.console.backlog_page import add_backlog
from tracetriage.server.console.gate import Gate
from tracetriage.server.console.pages import add_assets, page, problem_page
from tracetriage.server.console.playground import (
    LARGEST_FORM,
    LARGEST_KEPT,
    LARGEST_UPLOAD,
    add_playground,
    hand_back,
    typed,
)
from tracetriage.server.console.setup import SetUp
from tracetriage.store.repositories import Repositories

_POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Console:
    token: str = field(repr=False)
    github_url: str  # The API's base.
    repositories: Repositories
    on_registered: Callable[[Credentials], None] | None  # None when there is an App, which closes set-up.
    installation_url: Callable[[], str] | None = None  # Asks GitHub where the App can be installed.


def add_console(app: Flask, console: Console) -> None:
    routes = Blueprint("console", __name__, url_prefix="/console")
    gate = Gate(console.token)
    setup = SetUp(console.github_url, console.token, console.on_registered)

    @routes.before_request
    def prepare() -> None:
        g.setup_is_open = setup.is_open
        g.can_install = bool(console.installation_url) and not setup.is_open
        # A trial is a post to the playground. Its size limits must be set before anything reads the form.
        is_trial = request.endpoint == "console.playground" and request.method == "POST"
        g.is_signed_out_trial = is_trial and not gate.has_session()
        is_signed_in_trial = is_trial and not g.is_signed_out_trial
        largest = LARGEST_KEPT if is_signed_in_trial else LARGEST_FORM  # Only the operator gets a huge text back.
        may_have_picture = is_trial and request.mimetype == "multipart/form-data"
        request.max_form_memory_size = largest
        request.max_content_length = largest + LARGEST_UPLOAD if may_have_picture else largest
        g.typed = typed() if is_trial else None  # Kept so that a sign-in or error page does not lose the text.

    @routes.get("/install")
    def install() -> ResponseReturnValue:
        if setup.is_open or not console.installation_url:
            return redirect(url_for(".setup"))
        try:
            return redirect(console.installation_url())
        except TriageError as error:
            return problem_page(503, "GitHub did not say where the App is", f"{error}.", "Reload to try again.")

    gate.add_to(routes)
    setup.add_to(routes)
    add_activity(routes, console.repositories, web_base(console.github_url))
    add_backlog(routes, console.repositories)
    add_playground(routes)
    add_assets(routes)
    # A blueprint never hears of an address that no route takes.
    routes.add_url_rule("/<path:_>", view_func=_missing, methods=["GET", "POST", "PUT", "PATCH", "DELETE"])
    routes.register_error_handler(Exception, _as_page)
    routes.after_request(_harden)
    app.register_blueprint(routes)
    app.add_url_rule("/", "to_console", lambda: redirect(url_for("console.home")))


def _missing(_: str) -> NoReturn:
    abort(404, "The console has no page at this address.")


def _as_page(error: Exception) -> ResponseReturnValue:
    if not isinstance(error, HTTPException):
        log.error("the console could not show %s", request.endpoint, exc_info=error)
        return _problem(500, "Something went wrong", "The server's log has the details.")
    if error.code == 413 and g.get("is_signed_out_trial"):  # A stranger's text of this size is not echoed.
        return page("send_again", largest=LARGEST_FORM), 413
    if error.code == 413:
        limits = f"A form takes {LARGEST_FORM:,} bytes, and a screenshot {LARGEST_UPLOAD:,}."
        return _problem(413, "Too much text", f"{limits} Shorten it, or use `tracetriage classify --explain`.")
    if error.code == 403 and g.get("typed"):
        return _problem(403, "Not tried yet", "This form is from an earlier session or another site. Send it again.")
    return _problem(error.code or 500, error.name.capitalize(), error.description or "")


def _problem(status: int, heading: str, text: str) -> ResponseReturnValue:
    is_signed_in = "csrf" in g
    if is_signed_in and g.get("typed"):
        return hand_back(heading, text), status
    return problem_page(status, heading, text)


def _harden(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.method == "POST":
        # Back can show a form's result only from the browser's own cache, which signing out clears.
        response.headers["Cache-Control"] = "private, no-cache"
    targets = " ".join(["'self'", *g.get("form_targets", ())])
    policy = f"{_POLICY}; form-action {targets}"
    if "allowed_script" in g:
        policy += f"; script-src {g.allowed_script}"
    response.headers["Content-Security-Policy"] = policy
    return response
