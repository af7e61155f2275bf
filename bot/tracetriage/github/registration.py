"""GitHub's side of registering an App from a manifest."""

import re
from typing import Annotated
from urllib.parse import quote, urlsplit

from github import Auth
from pydantic import BaseModel, Field, ValidationError

from tracetriage.config.credentials import Credentials
from tracetriage.config.settings import is_in_the_cloud
from tracetriage.errors import RefusedError, TriageError
from tracetriage.github.api import Api

_CODE = re.compile(r"[A-Za-z0-9_-]{1,200}")
_UNKNOWN_CODE = "GitHub does not know this registration code. A code works once, and for one hour"


class NewApp(BaseModel, frozen=True):
    id: int
    name: str
    html_url: Annotated[str, Field(pattern="^https?://")]
    pem: Annotated[str, Field(min_length=1, repr=False)]
    webhook_secret: Annotated[str | None, Field(repr=False)] = None

    @property
    def installation_url(self) -> str:
        return f"{self.html_url}/installations/new"


def web_base(api_url: str) -> str:
    """Where people browse the GitHub whose API this is."""
    api = urlsplit(api_url)
    return f"{api.scheme}://{api.netloc.lower().removeprefix('api.') if is_in_the_cloud(api_url) else api.netloc}"


def registration_url(api_url: str, organisation: str, state: str) -> str:
    """Where the browser posts the manifest."""
    owner = f"/organizations/{quote(organisation, safe='')}" if organisation else ""
    return f"{web_base(api_url)}{owner}/settings/apps/new?state={quote(state)}"


def redeem(api_url: str, code: str) -> NewApp:
    """Exchange the code for the App's key, which GitHub hands out only this once."""
    if not _CODE.fullmatch(code):
        raise RefusedError(_UNKNOWN_CODE, 404)
    try:
        return NewApp.model_validate(Api(api_url, None).call("POST", f"/app-manifests/{code}/conversions"))
    except RefusedError as error:
        raise (RefusedError(_UNKNOWN_CODE, 404) if error.status == 404 else error) from None
    except ValidationError:  # Its text would quote the key.
        raise TriageError(f"{api_url} did not answer with an App and its key; is it GitHub's API?") from None


def set_webhook_secret(api_url: str, credentials: Credentials) -> None:
    api = Api(api_url, Auth.AppAuth(credentials.app_id, credentials.private_key))
    api.call("PATCH", "/app/hook/config", {"secret": credentials.webhook_secret})
