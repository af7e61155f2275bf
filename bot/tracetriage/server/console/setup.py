"""Register the GitHub App, once: ask, send the browser to GitHub with a manifest, and keep the key that comes back."""

import json
import logging
import re
import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

import yaml
from flask import Blueprint, abort, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from tracetriage import DATA
from tracetriage.config.credentials import Credentials
from tracetriage.errors import TemporaryError, TriageError
from tracetriage.github.registration import NewApp, redeem, registration_url, set_webhook_secret, web_base
from tracetriage.server.console.gate import browser_origin, is_loopback, is_proof, proof
from tracetriage.server.console.pages import page, problem_page
from tracetriage.server.doctor import is_out_of_reach

LONGEST_NAME = 34  # GitHub's limit.

_LOGIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,38}")
_OUR_PATHS = re.compile(r"(?:/webhook|/console(?:/.{0,200})?)?/{0,9}$")
_WEB_ADDRESS = re.compile(r"https?://[^\s@?#\\]+", re.IGNORECASE)


@dataclass(frozen=True)
class Answers:
    url: str
    name: str
    organisation: str

    @property
    def base_url(self) -> str:
        """People paste the address of the webhook, or of this page, as readily as the server's."""
        parts = urlsplit(self.url)
        return f"{parts.scheme}://{parts.netloc}{_OUR_PATHS.sub('', parts.path, count=1)}"

    def mistakes(self, github_url: str) -> dict[str, str]:
        """By field."""
        found = {}
        if not _is_web_address(self.url):
            found["url"] = "Give a whole address, such as https://triage.example.com, with no password or query."
        elif not _can_be_reached(self.url, github_url):
            found["url"] = "GitHub cannot reach this address. Give the server's public one, or a tunnel's."
        if not (0 < len(self.name) <= LONGEST_NAME and self.name.isprintable()):
            found["name"] = f"Give a name of 1 to {LONGEST_NAME} characters."
        if self.organisation and not _LOGIN.fullmatch(self.organisation):
            found["organisation"] = "Give the name alone, as it stands in the organisation's address on GitHub."
        return found


def manifest_for(answers: Answers, redirect_url: str) -> dict[str, Any]:
    template: dict[str, Any] = yaml.safe_load((DATA / "app.yaml").read_text("utf-8"))
    return template | {
        "name": answers.name,
        "url": answers.base_url,
        "hook_attributes": template["hook_attributes"] | {"url": f"{answers.base_url}/webhook"},
        "redirect_url": redirect_url,
    }


def _can_be_reached(url: str, github_url: str) -> bool:
    if is_loopback(url):
        return is_loopback(github_url)
    return not is_out_of_reach(urlsplit(url).hostname or "", github_url)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(_WEB_ADDRESS.fullmatch(url) and parts.hostname and parts.port != 0)
    except ValueError:
        return False


_RELOAD = "Reload this page to try again. The code in its address works for one hour."
_START_AGAIN = "If GitHub created the App, delete it in your settings there. Then start the set-up again."

log = logging.getLogger(__name__)


class SetUp:
    def __init__(self, github_url: str, token: str, on_registered: Callable[[Credentials], None] | None) -> None:
        self._github_url = github_url
        self._token = token
        self._on_registered = on_registered
        self._lock = threading.Lock()
        self._redeemed: dict[str, tuple[NewApp, Credentials]] = {}  # A code works once, but saving may be tried again.
        self._app: NewApp | None = None
        self._secret_to_paste: str | None = None

    @property
    def is_open(self) -> bool:
        return self._on_registered is not None

    def add_to(self, routes: Blueprint) -> None:
        routes.add_url_rule("/setup", "setup", self._ask)
        routes.add_url_rule("/setup", "review", self._review, methods=["POST"])
        routes.add_url_rule("/setup/return", "back_from_github", self._back_from_github)
        routes.add_url_rule("/setup/done", "done", self._done)

    def _ask(self) -> ResponseReturnValue:
        if not self.is_open:
            return self._closed()
        origin = browser_origin(request)
        is_worth_offering = not is_loopback(origin) and _can_be_reached(origin, self._github_url)
        # Names are unique across GitHub, so the plain one would be refused.
        return _form(Answers(origin if is_worth_offering else "", f"tracetriage-{secrets.token_hex(2)}", ""), {})

    def _review(self) -> ResponseReturnValue:
        if not self.is_open:
            return self._closed()
        answers = Answers(*(request.form.get(field.name, "").strip() for field in fields(Answers)))
        mistakes = answers.mistakes(self._github_url)
        if mistakes:
            return _form(answers, mistakes), 422
        manifest = manifest_for(answers, browser_origin(request) + url_for(".back_from_github"))
        action = registration_url(self._github_url, answers.organisation, proof("state"))
        g.form_targets = [web_base(self._github_url)]
        return page("review", answers=answers, manifest=manifest, as_json=json.dumps(manifest), action=action)

    def _back_from_github(self) -> ResponseReturnValue:
        code = request.args.get("code", "")
        with self._lock:
            if self._on_registered is None:
                return self._closed()
            if not is_proof("state", request.args.get("state", "")):
                abort(403, f"This registration was not started in this session. {_START_AGAIN}")
            try:
                app, credentials = self._redeem(code)
            except TriageError as error:
                status, advice = (503, _RELOAD) if isinstance(error, TemporaryError) else (400, _START_AGAIN)
                return problem_page(status, "GitHub did not hand over the App", f"{error}.", advice)
            try:
                self._on_registered(credentials)
            except Exception as error:  # Whatever went wrong, ours is the only copy of the key.
                log.exception("could not save the credentials of App %s; the set-up page shows them", app.id)
                reason = str(error) or repr(error)
                must_paste = bool(self._secret_to_paste)
                return page("unsaved", app=app, credentials=credentials, reason=reason, must_paste=must_paste), 500
            self._app = app
            self._on_registered = None
            self._redeemed.clear()
        return redirect(url_for(".done"), 303)

    def _redeem(self, code: str) -> tuple[NewApp, Credentials]:
        if code not in self._redeemed:
            app = redeem(self._github_url, code)
            credentials = Credentials(str(app.id), app.pem, app.webhook_secret or secrets.token_hex(20), self._token)
            self._redeemed[code] = app, credentials
            github_has_secret = bool(app.webhook_secret)
            if not github_has_secret:
                github_has_secret = self._share_secret(credentials)
            self._secret_to_paste = None if github_has_secret else credentials.webhook_secret
        return self._redeemed[code]

    def _share_secret(self, credentials: Credentials) -> bool:
        try:
            set_webhook_secret(self._github_url, credentials)
        except TriageError as error:
            log.warning("could not set the App's webhook secret: %s", error)
            return False
        return True

    def _done(self) -> ResponseReturnValue:
        if not self._app:
            return redirect(url_for(".setup"))
        return page("done", app=self._app, secret_to_paste=self._secret_to_paste)

    def _closed(self) -> ResponseReturnValue:
        return page("closed", app=self._app), 410


def _form(answers: Answers, mistakes: dict[str, str]) -> bytes:
    return page("setup", answers=answers, mistakes=mistakes, longest_name=LONGEST_NAME)
