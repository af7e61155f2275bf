"""Settings, from environment variables and from the file in which set-up keeps an App's credentials."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_config_path, user_data_path

from tracetriage.errors import InputError

VERSION = 1


@dataclass(frozen=True)
class Credentials:
    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    console_token: str = field(repr=False)


def save_credentials(path: Path, credentials: Credentials) -> None:
    """The file appears whole or not at all, and only its owner can ever read it."""
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, prefix=f".{path.name}.") as draft:
            json.dump({"version": VERSION, **asdict(credentials)}, draft, indent=2)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)  # Unlike a rename, this refuses to replace another App's key.
    except OSError as error:
        in_the_way = f"{error.filename2 or error.filename} exists already"
        reason = in_the_way if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{path}: cannot save the credentials: {reason}") from None


def load_credentials(path: Path) -> Credentials | None:
    try:
        saved = json.loads(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(f"{path}: cannot read the credentials: {error.strerror}") from None
    except (ValueError, RecursionError):
        raise _broken(path, "it is not valid JSON") from None
    if not isinstance(saved, dict) or not isinstance(saved.get("version"), int):
        raise _broken(path, "it has no `version`")
    if saved["version"] > VERSION:
        raise InputError(f"{path} was written by a newer tracetriage (format {saved['version']}); upgrade to read it")
    values = {key.name: saved.get(key.name, "") for key in fields(Credentials)}
    for name, value in values.items():
        if not (isinstance(value, str) and value.strip()):
            raise _broken(path, f"`{name}` is missing, empty or not text")
    return Credentials(**values)


def _broken(path: Path, reason: str) -> InputError:
    return InputError(f"{path} is damaged: {reason}. Restore it, or move it away to register a new App")


@dataclass(frozen=True)
class AppCredentials:
    app_id: str
    private_key: str = field(repr=False)


@dataclass(frozen=True)
class WriteLimits:
    """Zero stands for no limit. With any limit, writes are also a second apart, as GitHub asks."""

    per_minute: int = 0
    per_hour: int = 0

    def __str__(self) -> str:
        limits = (
            f"{most} {unit}" for most, unit in ((self.per_minute, "a minute"), (self.per_hour, "an hour")) if most
        )
        return ", ".join(limits).replace(" ", " writes ", 1)

    @property
    def windows(self) -> list[tuple[int, int]]:
        return [(seconds, most) for seconds, most in ((60, self.per_minute), (3_600, self.per_hour)) if most]

    @property
    def seconds_apart(self) -> int:
        return 1 if self.windows else 0

    def leaving(self, reserve: float) -> "WriteLimits":
        """Lower limits, which leave this part of the hour's writes to others who keep to the same pace."""
        return WriteLimits(self.per_minute, self.per_hour - int(self.per_hour * reserve))

    def seconds_for(self, writes: int) -> int:
        """How long the limits make these writes wait."""
        waited, later = 0, max(writes - 1, 0)
        for seconds, most in reversed(self.windows):
            full, later = divmod(later, most)
            waited += full * max(seconds, most * self.seconds_apart)
        return waited + later * self.seconds_apart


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
    app = _app_credentials(given)
    if not app and (saved := load_credentials(credentials_file)):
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
    for word in (*_GITHUBS_ATTACHMENT_HOSTS * (github_url == GITHUB_URL), *named.lower().replace(",", " ").split()):
        if not (found := _HOST.fullmatch(word)):
            raise InputError(f"TRACETRIAGE_ATTACHMENT_HOSTS takes exact names, as HOST or HOST:PORT, not {word[:40]!r}")
        yield (found["scheme"] or "https://") + found["host"]
        if not found["scheme"] and found["name"] in ("localhost", "127.0.0.1", "[::1]"):
            yield f"http://{found['host']}"


def _count(given: Mapping[str, str], name: str, default: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text := given.get(name, str(default))):
        raise InputError(f"{name} must be a whole number, or 0 for none, not {text[:40]!r}")
    return int(text)


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _app_credentials(given: Mapping[str, str]) -> AppCredentials | None:
    app_id = given.get("TRACETRIAGE_APP_ID")
    names = [name for name in ("TRACETRIAGE_PRIVATE_KEY", "TRACETRIAGE_PRIVATE_KEY_FILE") if name in given]
    if not app_id and not names:
        return None
    if not app_id:
        raise InputError(f"{names[0]} is set, but TRACETRIAGE_APP_ID is not")
    if len(names) != 1:
        raise InputError("with TRACETRIAGE_APP_ID, set one of TRACETRIAGE_PRIVATE_KEY and TRACETRIAGE_PRIVATE_KEY_FILE")
    return AppCredentials(app_id, _private_key(names[0], given[names[0]]))


@lru_cache(maxsize=4)
def loaded_key(pem: str) -> Any:
    """Loading tests the key's primes, which takes fifty times as long as signing with it."""
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    return load_pem_private_key(pem.encode(), password=None)


def _private_key(name: str, value: str) -> str:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

    try:
        # Hosting dashboards keep a variable on one line, with \n for its line breaks.
        text = Path(value).expanduser().read_text("utf-8-sig") if name.endswith("FILE") else value.replace("\\n", "\n")
        if isinstance(loaded_key(text), RSAPrivateKey):
            return text
    except OSError as error:
        raise InputError(f"{name}: cannot read the file: {error.strerror}") from None
    except (ValueError, TypeError, UnsupportedAlgorithm):
        pass
    raise InputError(f"{name} does not hold an RSA private key in PEM form, as downloaded from the App's settings")
