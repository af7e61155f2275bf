"""Sign in to GitHub: as the App and its installations, or for a command with a token."""

import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any
from urllib.parse import urlsplit

from github import Auth

from tracetriage.config.credentials import AppCredentials, loaded_key
from tracetriage.config.settings import Settings, WriteLimits
from tracetriage.errors import InputError, OutOfReachError, RefusedError, TemporaryError
from tracetriage.github.api import Api
from tracetriage.github.pacing import Pacer, Paces, counting_requests
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.issue import ACTIONS_BOT, Account, Repository, digest_of
from tracetriage.issues.records import REPO_NAME

PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}
_RENEW_EARLY = timedelta(minutes=5)


@dataclass(frozen=True)
class Installation:
    id: int
    account: str
    changed_at: datetime  # No repository was added later than this, unless all are selected.
    is_suspended: bool
    permissions: dict[str, str]

    @classmethod
    def of(cls, record: dict[str, Any]) -> "Installation":
        moments = [datetime.fromisoformat(record[key]) for key in ("created_at", "updated_at") if record.get(key)]
        account = (record.get("account") or {}).get("login", "")
        changed_at = max(moments, default=datetime.now(UTC))
        return cls(record["id"], account, changed_at, bool(record.get("suspended_at")), record.get("permissions") or {})


class App:
    def __init__(self, settings: Settings, credentials: AppCredentials, paces: Paces | None = None) -> None:
        self._settings = settings
        self._paces = paces
        # Given the key's text, PyGithub would load it again for every request.
        auth = Auth.AppAuth(credentials.app_id, lambda: loaded_key(credentials.private_key))
        self.api = Api(settings.github_url, auth, Pacer(WriteLimits(), paces, f"{settings.github_url} app"))
        self.tracker = lru_cache(maxsize=1_000)(self._tracker)
        self._signed_in: dict[int, Api] = {}

    def installations(self) -> list[Installation]:
        return list(map(Installation.of, self.api.every("/app/installations")))

    def installation(self, installation_id: int) -> Installation | None:
        record = self.api.find(f"/app/installations/{installation_id}")
        return Installation.of(record) if record else None

    def installation_of(self, repo: str) -> int:
        installation = self.api.find(f"/repos/{repo}/installation")
        if not installation:
            raise InputError(f"the App is not installed on {repo}, or there is no such repository")
        return int(installation["id"])

    def installation_with(self, repo_id: int) -> Installation | None:
        record = self.api.find(f"/repositories/{repo_id}/installation")
        return Installation.of(record) if record else None

    def repositories(self, installation_id: int) -> dict[Repository, bool]:
        """Each with whether its issues can be written to."""
        repositories = {}
        for record in self._as_installation(installation_id).every("/installation/repositories", under="repositories"):
            repository = Repository(record["full_name"], record["id"], installation_id, record.get("pushed_at"))
            repositories[repository] = _takes_issues(record)
        return repositories

    def installation_url(self) -> str:
        return f"{self.api.call('GET', '/app')['html_url']}/installations/new"

    def pacer(self, installation_id: int) -> Pacer:
        return self._as_installation(installation_id).pacer

    @cached_property
    def _me(self) -> Account:
        return Account(f"{self.api.call('GET', '/app')['slug']}[bot]".lower(), is_bot=True)

    def _tracker(self, installation_id: int, repo: str) -> GitHubTracker:
        return GitHubTracker(self._as_installation(installation_id), repo, lambda: self._me)

    def _as_installation(self, installation_id: int) -> Api:
        if installation_id not in self._signed_in:
            token = _InstallationToken(self.api, installation_id)
            settings = self._settings
            pacer = Pacer(settings.write_limits, self._paces, f"{settings.github_url} installation {installation_id}")
            api = Api(settings.github_url, token, pacer, token.discard, settings.attachment_origins)
            self._signed_in.setdefault(installation_id, api)
        return self._signed_in[installation_id]


class _InstallationToken(Auth.Auth):
    """One token for all threads. PyGithub's own is minted per client, and is not renewed after a 401."""

    def __init__(self, app: Api, installation_id: int) -> None:
        self._app = app
        self._installation_id = installation_id
        self._lock = threading.Lock()
        self._minted: tuple[str, datetime] | None = None

    @property
    def token_type(self) -> str:
        return "token"

    @property
    def token(self) -> str:
        with self._lock:
            if self._minted:
                token, expires_at = self._minted
                if datetime.now(UTC) <= expires_at - _RENEW_EARLY:
                    return token
            reply = self._mint()
            token = str(reply["token"])
            self._minted = token, datetime.fromisoformat(reply["expires_at"])
            return token

    def discard(self) -> None:
        with self._lock:
            self._minted = None

    def _mint(self) -> Any:
        """Raises no RefusedError: its status would be taken for that of the request that needed the token."""
        path = f"/app/installations/{self._installation_id}/access_tokens"
        try:
            with counting_requests():  # Apart from those of the job that happened to need the token.
                return self._app.call("POST", path, {"permissions": PERMISSIONS})
        except RefusedError as error:
            if error.status == 404:
                raise OutOfReachError(f"installation {self._installation_id} was removed") from None
            needs = ", ".join(f"{name}={level}" for name, level in PERMISSIONS.items())
            hint = f"it needs the permissions {needs}" if error.status == 422 else "see `tracetriage doctor`"
            raise TemporaryError(f"{error} ({hint})") from None


def open_tracker(
    settings: Settings, repo: str, anonymous_will_do: bool = False, paces: Paces | None = None
) -> GitHubTracker:
    """The App is preferred, since only it can edit the App's comments."""
    if not REPO_NAME.fullmatch(repo):
        raise InputError(f"expected OWNER/REPO, not {repo!r}")
    if settings.app:
        app = App(settings, settings.app, paces)
        return app.tracker(app.installation_of(repo), repo).under_present_name()
    api, who_am_i = sign_in_with_token(settings, anonymous_will_do, paces)
    return GitHubTracker(api, repo, who_am_i).under_present_name()


def repositories_of(settings: Settings, owner: str) -> list[str]:
    """The names of a user's or an organisation's repositories that take issues. The App sees those that it is on."""
    if settings.app:
        app = App(settings, settings.app)
        installation = next((one for one in app.installations() if one.account.lower() == owner.lower()), None)
        if not installation:
            raise InputError(f"the App is not installed on {owner}, or there is no such account")
        repositories = app.repositories(installation.id)
        return [repository.name for repository, takes_issues in repositories.items() if takes_issues]
    api, who_am_i = sign_in_with_token(settings, anonymous_will_do=True)
    account = api.find(f"/users/{owner}")
    if not account:
        raise InputError(f"there is no user or organisation {owner}")
    if account["type"] == "Organization":
        records = api.every(f"/orgs/{owner}/repos")
    elif who_am_i().login == owner.lower():  # Only this listing has a user's private repositories.
        records = api.every("/user/repos", affiliation="owner")
    else:
        records = api.every(f"/users/{owner}/repos")
    return [record["full_name"] for record in records if _takes_issues(record)]


def _takes_issues(record: dict[str, Any]) -> bool:
    return bool(record.get("has_issues", True)) and not record.get("archived")


def sign_in_with_token(
    settings: Settings, anonymous_will_do: bool = False, paces: Paces | None = None
) -> tuple[Api, Callable[[], Account]]:
    """The API, and a way to ask whose token it is."""
    token = settings.token or _token_of_gh(settings.github_url)
    if not token and not anonymous_will_do:
        raise InputError("set GITHUB_TOKEN, run `gh auth login`, or set the App's TRACETRIAGE_APP_ID and private key")
    auth = Auth.Token(token) if token else None
    pacer = Pacer(settings.write_limits, paces, f"{settings.github_url} token {digest_of(token or '')}")
    api = Api(settings.github_url, auth, pacer, attachment_origins=settings.attachment_origins)
    return api, lambda: _owner_of_token(api) if token else Account("")


def _token_of_gh(github_url: str) -> str | None:
    """`gh` is asked for this host's token, so that no server gets one that is meant for another."""
    host = urlsplit(github_url).netloc.removeprefix("api.")
    with suppress(OSError, subprocess.SubprocessError):
        command = ["gh", "auth", "token", "--hostname", host]
        return subprocess.run(command, capture_output=True, text=True, check=True, timeout=15).stdout.strip()
    return None


def _owner_of_token(api: Api) -> Account:
    try:
        user = api.call("GET", "/user")
    except RefusedError as error:
        if error.status != 403:
            raise
        return _bot_of_token(api)
    return Account(user["login"].lower(), is_bot=user.get("type") == "Bot")


def _bot_of_token(api: Api) -> Account:
    """The token of a workflow or of an App belongs to no user, and only GraphQL tells whose it is."""
    try:
        login = api.query("{viewer {login}}")["viewer"]["login"]
    except RefusedError:  # There is no GraphQL here, as behind some proxies.
        return ACTIONS_BOT
    return Account(f"{login.lower().removesuffix('[bot]')}[bot]", is_bot=True)
