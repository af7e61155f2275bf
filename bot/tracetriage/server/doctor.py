"""Find what would keep the App from answering."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from tracetriage.attachments.ocr import INSTALL, has_ocr
from tracetriage.config.settings import Settings, is_in_the_cloud, read_settings
from tracetriage.errors import InputError, RefusedError, TriageError
from tracetriage.github.app import PERMISSIONS, App
from tracetriage.server.jobs.deliveries import EVENTS
from tracetriage.store.database import open_database
from tracetriage.store.operations import Operations
from tracetriage.text.wording import counted

_LEVELS = ("read", "write", "admin")
_PLACEHOLDER = ".example.com"  # As in app.yaml.
_PRIVATE_DOMAINS = (
    *(".localhost", ".local", ".localdomain", ".internal", ".home.arpa", ".invalid"),
    *(".lan", ".home", ".corp", ".intranet", ".private", ".svc"),  # In wide use, and in no public DNS.
)
_PART_OF_AN_ADDRESS = re.compile(r"\d+|0x[\da-f]*")  # `127.1` and `10.0.0.0x5` are addresses.
_IN_SETTINGS = "In the App's settings on GitHub"


@dataclass(frozen=True)
class Check:
    finding: str
    remedy: str | None = None  # None when all is well.


def examine(environment: Mapping[str, str]) -> Iterator[Check]:
    try:
        settings = read_settings(environment)
    except InputError as error:
        yield Check(f"Settings: {error}", "Correct that setting, and run this again.")
        return
    yield from _database(settings)
    yield Check("Screenshots: OCR is installed" if has_ocr() else f"Screenshots: not read without OCR ({INSTALL})")
    if not settings.app:
        remedy = "Set TRACETRIAGE_APP_ID and TRACETRIAGE_PRIVATE_KEY_FILE, or follow the link that `serve` prints."
        yield Check("Credentials: there are none, so `serve` only previews", remedy)
        return
    try:
        yield from _app(App(settings, settings.app), settings)
    except RefusedError as error:
        remedy = "Check that the private key belongs to TRACETRIAGE_APP_ID, and that this machine's clock is right."
        yield Check(f"Credentials: {error}", remedy)
    except TriageError as error:
        yield Check(f"GitHub: {error}", "Check TRACETRIAGE_GITHUB_URL, and that this machine can reach it.")


def _database(settings: Settings) -> Iterator[Check]:
    try:
        operations = Operations(open_database(settings.database_url))
    except InputError as error:
        yield Check(f"Database: {error}", "Start the database, or correct the setting, or upgrade tracetriage.")
        return
    yield Check(f"Database: {operations.engine.url.set(query={})} is open and up to date")
    if operations.is_paused():
        yield Check("Stop switch: the bot is paused", "Run `tracetriage resume`.")
    failed = operations.count_failed_jobs()
    if failed:
        yield Check(f"Jobs: {failed:,} failed", "See `tracetriage jobs list`, then `tracetriage jobs retry --all`.")


def _app(app: App, settings: Settings) -> Iterator[Check]:
    about = app.api.call("GET", "/app")
    yield Check(f"Credentials: GitHub knows them as {about['slug']}[bot]")
    yield _permissions("Permissions", about.get("permissions") or {}, f"{_IN_SETTINGS}, add them under Permissions.")
    unheard = sorted(set(EVENTS) - set(about.get("events") or ()))
    if unheard:
        yield Check(f"Events: not subscribed to {', '.join(unheard)}", f"{_IN_SETTINGS}, subscribe under Permissions.")
    yield _webhook(app.api.find("/app/hook/config") or {}, settings)
    installations = [one for one in app.installations() if settings.serves(one.account)]
    remedy = f"Install the App at {about.get('html_url')}/installations/new, and check TRACETRIAGE_OWNERS."
    yield Check(f"Installed: {counted(len(installations), 'served account')}", None if installations else remedy)
    for one in installations:
        granted = _permissions(one.account, one.permissions, "Its owner must accept the App's new permissions.")
        if one.is_suspended:
            yield Check(f"{one.account}: the installation is suspended", "Whoever suspended it can lift that.")
        elif granted.remedy:
            yield granted


def _permissions(subject: str, granted: Mapping[str, str], remedy: str) -> Check:
    missing = [f"{name}: {level}" for name, level in PERMISSIONS.items() if granted.get(name) not in _at_least(level)]
    return Check(f"{subject}: missing {', '.join(missing)}", remedy) if missing else Check(f"{subject}: all granted")


def _at_least(level: str) -> tuple[str, ...]:
    return _LEVELS[_LEVELS.index(level) :]


def _webhook(hook: Mapping[str, Any], settings: Settings) -> Check:
    """The address is not called, because a server often cannot reach itself under its public name."""
    url = urlsplit(hook.get("url") or "")
    remedy = f"{_IN_SETTINGS}, set the webhook URL to https://YOUR-HOST/webhook."
    host = url.hostname or ""
    if not host or host.endswith(_PLACEHOLDER) or not url.path.endswith("/webhook"):
        return Check(f"Webhook: `{url.geturl()}` is not this server's /webhook", remedy)
    if is_out_of_reach(host, settings.github_url):
        return Check(f"Webhook: GitHub cannot reach {host}", remedy)
    if not settings.webhook_secret or not hook.get("secret"):
        where = "GitHub has no secret" if settings.webhook_secret else "TRACETRIAGE_WEBHOOK_SECRET is not set"
        return Check(f"Webhook: {where}", "Give the same secret to GitHub and to TRACETRIAGE_WEBHOOK_SECRET.")
    return Check(f"Webhook: GitHub delivers to {host}{url.path}")


def is_out_of_reach(host: str, github_url: str) -> bool:
    """For GitHub's deliveries. An Enterprise Server may share a private network with us."""
    return is_in_the_cloud(github_url) and (host.endswith(_PLACEHOLDER) or not is_public(host))


def is_public(host: str) -> bool:
    """Judged from the name or address alone, without a look-up."""
    try:
        address = ip_address(host)
    except ValueError:
        name = host.lower().removesuffix(".")
        has_domain = "." in name and not _PART_OF_AN_ADDRESS.fullmatch(name.rpartition(".")[2])
        return has_domain and not name.endswith(_PRIVATE_DOMAINS)
    return (getattr(address, "ipv4_mapped", None) or address).is_global
