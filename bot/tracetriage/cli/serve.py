"""`tracetriage serve`, and its log: one JSON object a line, on standard error."""

from __future__ import annotations

import json
import logging
import secrets
import signal
import socket
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tracetriage.cli.context import Context
from tracetriage.cli.options import CloneOptions
from tracetriage.cli.output import say
from tracetriage.cli.views import show_preview
from tracetriage.config.credentials import Credentials, load_credentials, save_credentials
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.errors import InputError
from tracetriage.offline.clones import clones_named

if TYPE_CHECKING:
    from flask import Flask

    from tracetriage.server.service import Service


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        error = record.exc_info[1] if record.exc_info else None
        if error:
            from tracetriage.server.jobs.attempts import describe

            entry["error"] = describe(error)
        return json.dumps({name: value for name, value in entry.items() if value != ""})


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("dbos").addHandler(logging.NullHandler())  # Or it brings its own, in its own format.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


_HTTP_THREADS = 16  # They mostly wait for a commit.


class ProcessRole(StrEnum):
    ALL = "all"
    WEB = "web"
    WORKER = "worker"


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    role: Annotated[
        ProcessRole, typer.Option(help="`web` only stores deliveries; `worker` only runs jobs.")
    ] = ProcessRole.ALL,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="A tracetriage.yml to preview with.")] = None,
    clone_options: CloneOptions = None,
) -> None:
    """Receive GitHub's webhooks and answer issues. Without App credentials, only show what would be written."""
    settings = Context().settings
    if config and settings.app:
        raise InputError("--config is for preview; the App reads each repository's own .github/tracetriage.yml")
    if clone_options and settings.app:
        raise InputError("--source is for preview; the App reads history from GitHub")
    clones = clones_named(clone_options or ())
    if config:
        rulebook_at(config)  # A mistake in it is reported now, and not with the first delivery.

    from waitress.server import create_server

    from tracetriage.server.service import Service
    from tracetriage.server.webhook import LARGEST_DELIVERY, create_app

    start_logging()
    listener = _listen(host, port)
    host_in_a_url = f"[{host}]" if ":" in host else host
    address = f"http://{host_in_a_url}:{listener.getsockname()[1]}"
    service = Service(settings, show_preview, config, clones)
    app = create_app(service, takes_deliveries=role is not ProcessRole.WORKER)
    _introduce(service)
    if role is not ProcessRole.WORKER:
        _open_console(app, service, address)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), service.running(works=role is not ProcessRole.WEB):
        # Waitress hangs up on a body past its limit, so ours is lower and the sender can read its 413.
        server = create_server(
            app, sockets=[listener], threads=_HTTP_THREADS, max_request_body_size=4 * LARGEST_DELIVERY
        )
        say(f"Listening on {address}{'/healthz' if role is ProcessRole.WORKER else '/webhook'}")
        server.run()
        server.close()  # While the jobs in hand finish, a new delivery is refused rather than left waiting.


def _introduce(service: Service) -> None:
    app = service.settings.app
    if app:
        logging.getLogger("tracetriage").setLevel(logging.INFO)
        say(f"Answering issues as GitHub App {app.app_id}.")
        return
    say("Preview: no App credentials are set, so nothing is written to GitHub. What would be is shown here.", "yellow")
    if not service.settings.webhook_secret:
        say(f"TRACETRIAGE_WEBHOOK_SECRET is not set. For this run, sign deliveries with {service.webhook_secret}")


def _open_console(app: Flask, service: Service, address: str) -> None:
    from tracetriage.server.console.mount import Console, add_console

    settings = service.settings

    def on_registered(credentials: Credentials) -> None:
        if load_credentials(settings.credentials_file) != credentials:  # The page may try again.
            save_credentials(settings.credentials_file, credentials)
        service.adopt(Context().settings)
        say(f"The App's credentials are in {settings.credentials_file}.")
        _introduce(service)

    if settings.app and not settings.console_token:
        say("The console is off. Set TRACETRIAGE_CONSOLE_TOKEN to open it.")
        return
    token = settings.console_token or secrets.token_urlsafe(24)
    register = None if settings.app else on_registered
    add_console(app, Console(token, settings.github_url, service.repositories, register, service.installation_url))
    query = "" if settings.console_token else f"?token={token}"  # A lasting secret stays out of the log.
    if settings.app:
        say(f"Console: {address}/console/")
    else:
        say(f"Register the GitHub App: {address}/console/setup{query}")
        say(f"Try the playground: {address}/console/playground{query}")


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}: {error.strerror}") from None
