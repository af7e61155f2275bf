"""The operator's settings, from environment variables."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_config_path, user_data_path

from tracetriage.config.credentials import AppCredentials, app_credentials_in, load_credentials
from tracetriage.errors import InputError

RESERVE = 0.25  # Of an hour's allowance, which background work leaves for answers.


@dataclass(frozen=True)
class WriteLimits:
    """Zero stands for no limit. With any limit, writes are also a second apart, as GitHub asks."""

    per_minute: int = 0
    per_hour: int = 0

    def __str__(self) -> str:
        if self.per_minute and self.per_hour:
            return f"{self.per_minute} writes a minute, {self.per_hour} an hour"
        return f"{self.per_minute} writes a minute" if self.per_minute else f"{self.per_hour} writes an hour"

    @property
    def windows(self) -> list[tuple[int, int]]:
        """Each limit that is set, as its seconds and the most writes within them."""
        return [(seconds, most) for seconds, most in ((60, self.per_minute), (3_600, self.per_hour)) if most]

    @property
    def seconds_apart(self) -> int:
        return 1 if self.windows else 0

    def leaving(self, reserve: float) -> "WriteLimits":
        """Lower limits, which leave this part of the hour's writes to others who keep to the same pace."""
        return WriteLimits(self.per_minute, self.per_hour - int(self.per_hour * reserve))

    def seconds_for(self, writes: int) -> int:
        """How long the limits make these writes wait: whole hours first, then whole minutes, then single writes."""
        waited = 0
        left = max(writes - 1, 0)  # The first does not wait.
        for seconds, most in reversed(self.windows):
            full_windows, left = divmod(left, most)
            waited += full_windows * max(seconds, most * self.seconds_apart)
        return waited + left * self.seconds_apart


GITHUBS_LIMITS = WriteLimits(per_minute=80, per_hour=500)
GITHUB_URL = "https://api.github.com"
_SHORTEST_TOKEN = 16
_GITHUBS_ATTACHMENT_HOSTS = (
    "github.com",
    "objects.githubusercontent.com",
    "user-images.githubusercontent.com",
    "private-user-images.githubusercontent.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
)
_HOST = re.compile(r"(?P<scheme>https?://)?(?P<host>(?P<name>[a-z0-9.-]{1,253}|\[::1\])(?::[0-9]{1,5})?)/?")


@dataclass(frozen=True)
class Settings:
    app: AppCredentials | None
    webhook_secret: str | None = field(repr=False)
    token: str | None = field(repr=False)
    github_url: str
    database_url: str = field(repr=False)
    owners: frozenset[str]  # Empty when every owner is served.
    write_limits: WriteLimits
    comments_per_hour: int  # Per repository. Zero lifts the cap.
    sweep_minutes: int  # Zero switches sweeps off.
    console_token: str | None = field(repr=False)
    credentials_file: Path
    attachment_origins: frozenset[str] = frozenset()  # Such as `https://github.com`.

    def serves(self, repo: str) -> bool:
        return not self.owners or repo.partition("/")[0].lower() in self.owners


def read_settings(environment: Mapping[str, str]) -> Settings:
    given = {name: value.strip() for name, value in environment.items() if value.strip()}
    github_url = given.get("TRACETRIAGE_GITHUB_URL", GITHUB_URL).rstrip("/")
    if not _is_web_address(github_url):
        raise InputError("TRACETRIAGE_GITHUB_URL must be the API's base, such as https://HOST/api/v3")
    credentials_file = Path(given.get("TRACETRIAGE_CREDENTIALS_FILE") or user_config_path("tracetriage") / "app.json")
    app = app_credentials_in(given)
    saved = None if app else load_credentials(credentials_file)
    if saved:
        app = AppCredentials(saved.app_id, saved.private_key)
        given["TRACETRIAGE_WEBHOOK_SECRET"] = saved.webhook_secret  # GitHub chose it; one set for preview is void.
        given.setdefault("TRACETRIAGE_CONSOLE_TOKEN", saved.console_token)
    if 0 < len(given.get("TRACETRIAGE_CONSOLE_TOKEN", "")) < _SHORTEST_TOKEN:
        raise InputError(f"TRACETRIAGE_CONSOLE_TOKEN guards private issues: use at least {_SHORTEST_TOKEN} characters")
    limits = GITHUBS_LIMITS if is_in_the_cloud(github_url) else WriteLimits()  # Enterprise Server has none by default.
    return Settings(
        app=app,
        webhook_secret=given.get("TRACETRIAGE_WEBHOOK_SECRET"),
        token=given.get("GITHUB_TOKEN"),
        github_url=github_url,
        database_url=given.get("TRACETRIAGE_DATABASE_URL", f"sqlite:///{user_data_path('tracetriage')}/tracetriage.db"),
        owners=frozenset(given.get("TRACETRIAGE_OWNERS", "").lower().replace(",", " ").split()),
        write_limits=WriteLimits(
            _count(given, "TRACETRIAGE_WRITES_PER_MINUTE", limits.per_minute),
            _count(given, "TRACETRIAGE_WRITES_PER_HOUR", limits.per_hour),
        ),
        comments_per_hour=_count(given, "TRACETRIAGE_COMMENTS_PER_HOUR", 60),
        sweep_minutes=_count(given, "TRACETRIAGE_SWEEP_MINUTES", 15),
        console_token=given.get("TRACETRIAGE_CONSOLE_TOKEN"),
        credentials_file=credentials_file,
        attachment_origins=frozenset(_attachment_origins(github_url, given.get("TRACETRIAGE_ATTACHMENT_HOSTS", ""))),
    )


def is_in_the_cloud(github_url: str) -> bool:
    """Whether GitHub runs this API itself: for github.com, or for an enterprise with data residency."""
    return bool(re.fullmatch(r"api\.(github|[^.]+\.ghe)\.com", urlsplit(github_url).hostname or ""))


def _attachment_origins(github_url: str, named: str) -> Iterator[str]:
    """GitHub's own hosts serve only its own API's issues. Plain HTTP must be asked for, except on loopback."""
    hosts = named.lower().replace(",", " ").split()
    if github_url == GITHUB_URL:
        hosts += _GITHUBS_ATTACHMENT_HOSTS
    for word in hosts:
        found = _HOST.fullmatch(word)
        if not found:
            raise InputError(f"TRACETRIAGE_ATTACHMENT_HOSTS takes exact names, as HOST or HOST:PORT, not {word[:40]!r}")
        yield (found["scheme"] or "https://") + found["host"]
        if not found["scheme"] and found["name"] in ("localhost", "127.0.0.1", "[::1]"):
            yield f"http://{found['host']}"


def _count(given: Mapping[str, str], name: str, default: int) -> int:
    text = given.get(name, str(default))
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"{name} must be a whole number, or 0 for none, not {text[:40]!r}")
    return int(text)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        port = parts.port  # Raises ValueError for one that is no number, or out of range.
        return parts.scheme in ("http", "https") and bool(parts.hostname) and port != 0
    except ValueError:
        return False
