"""An App's credentials: from environment variables, or from the file in which set-up keeps them."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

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


def app_credentials_in(given: Mapping[str, str]) -> AppCredentials | None:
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
