"""The routes. A delivery is acknowledged only once its job is stored, because GitHub never sends it again."""

import hmac
import json
import logging
from dataclasses import replace
from typing import Any

from flask import Flask, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException

from tracetriage.server import metrics
from tracetriage.server.jobs.attempts import describe
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.server.service import Service

LARGEST_DELIVERY = 25 * 1024 * 1024  # GitHub sends nothing larger.

log = logging.getLogger(__name__)


def create_app(service: Service, takes_deliveries: bool = True) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_DELIVERY, MAX_FORM_MEMORY_SIZE=LARGEST_DELIVERY)
    app.register_error_handler(HTTPException, _as_json)
    app.register_error_handler(SQLAlchemyError, _database_failed)
    if takes_deliveries:
        _add_webhook(app, service)

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        return {"status": "ok", "mode": "app" if service.settings.app else "preview"}

    @app.get("/readyz")
    def readyz() -> dict[str, str]:
        service.queue.check_writable()
        return {"status": "paused" if service.operations.is_paused() else "ready"}

    @app.get("/metrics")
    def scrape() -> Response:
        service.measure()
        return Response(generate_latest(metrics.REGISTRY), content_type=CONTENT_TYPE_LATEST)

    return app


def _add_webhook(app: Flask, service: Service) -> None:
    @app.post("/webhook")
    def webhook() -> tuple[dict[str, str], int]:
        _check_signature(service.webhook_secret)
        payload = _payload()
        try:
            job = job_for(request.headers.get("X-GitHub-Event", ""), payload)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            abort(400, f"the payload's `{field}` is missing or wrong")
        if job and service.accept(replace(job, delivery_id=_delivery_id()), payload):
            return {"status": "queued"}, 202
        return {"status": "ignored"}, 200

    @app.after_request
    def count(response: Response) -> Response:
        if request.endpoint == "webhook":
            metrics.DELIVERIES.labels(response.status_code).inc()
        return response


def _delivery_id() -> str:
    return request.headers.get("X-GitHub-Delivery", "")[:64]


def _check_signature(secret: str) -> None:
    expected = "sha256=" + hmac.new(secret.encode(), request.get_data(), "sha256").hexdigest()
    if not hmac.compare_digest(expected.encode(), request.headers.get("X-Hub-Signature-256", "").encode()):
        message = "refused a delivery whose signature does not match TRACETRIAGE_WEBHOOK_SECRET"
        log.warning(message, extra={"facts": {"delivery": _delivery_id()}})
        abort(401, "X-Hub-Signature-256 is missing or does not match the webhook secret")


def _payload() -> dict[str, Any]:
    try:
        payload = json.loads(request.form.get("payload") or request.get_data())
    except (ValueError, RecursionError):
        abort(400, "the body is not valid JSON")
    if not isinstance(payload, dict):
        abort(400, "the body is not a JSON object")
    return payload


def _as_json(error: HTTPException) -> tuple[dict[str, str | None], int]:
    return {"error": error.description}, error.code or 500


def _database_failed(error: SQLAlchemyError) -> tuple[dict[str, str], int]:
    log.error("%s", describe(error), extra={"facts": {"delivery": _delivery_id()}})
    return {"error": "the database cannot be reached or is full"}, 503
