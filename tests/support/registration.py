"""GitHub's manifest flow, for any Flask app that stands in for GitHub."""

import json
import secrets
from dataclasses import dataclass, field
from urllib.parse import urlencode

import jwt
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from flask import abort, redirect, request

from tests.support.github import APP_ID, BOT

SLUG = BOT.removesuffix("[bot]")


@dataclass
class Registration:
    """What the stand-in was told, and how it is to behave."""

    webhook_secret: str | None = "issued by GitHub"
    manifest: dict | None = None
    organisation: str | None = None
    codes: set = field(default_factory=set)
    conversion_faults: list = field(default_factory=list)  # Statuses to answer first.
    takes_a_secret: bool = True


def add_registration(flask_app, pem):
    registration = Registration()
    _add_pages(flask_app, registration)
    _add_api(flask_app, registration, pem)
    return registration


def _add_pages(app, registration):
    @app.post("/settings/apps/new")
    @app.post("/organizations/<organisation>/settings/apps/new")
    def offer_app(organisation=None):
        manifest = json.loads(request.form["manifest"])
        if not (manifest.get("url") and manifest.get("hook_attributes", {}).get("url")):
            abort(422)
        registration.manifest, registration.organisation = manifest, organisation
        action = f"/settings/apps?{urlencode(request.args)}"
        return f'<form method="post" action="{action}"><button>Create GitHub App</button></form>'

    @app.post("/settings/apps")
    def create_app():
        code = secrets.token_hex(20)
        registration.codes.add(code)
        return redirect(f"{registration.manifest['redirect_url']}?{urlencode({'code': code, **request.args})}")

    @app.get(f"/apps/{SLUG}/installations/new")
    def offer_installation():
        return f"<h1>Install {SLUG}</h1>"


def _add_api(app, registration, pem):
    @app.post("/app-manifests/<code>/conversions")
    def convert_code(code):
        if registration.conversion_faults:
            return {"message": "Injected fault"}, registration.conversion_faults.pop(0)
        if code not in registration.codes:
            return {"message": "Not Found"}, 404
        registration.codes.remove(code)
        return {
            "id": int(APP_ID),
            "slug": SLUG,
            "name": registration.manifest["name"],
            "html_url": f"{request.host_url}apps/{SLUG}",
            "pem": pem,
            "webhook_secret": registration.webhook_secret,
        }, 201

    @app.patch("/app/hook/config")
    def configure_hook():
        public_key = load_pem_private_key(pem.encode(), None).public_key()
        claims = jwt.decode(request.authorization.token, public_key, ["RS256"])
        if str(claims["iss"]) != APP_ID or not registration.takes_a_secret:
            return {"message": "Not Found"}, 404
        registration.webhook_secret = request.json["secret"]
        return {"secret": "********"}
