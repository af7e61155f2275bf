"""What the server's benchmarks and the soak share: the stand-in for GitHub, and signed deliveries to loopback."""

import hmac
import json
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.databases import Postgres
from tests.support.github import APP_ID, GitHub
from tests.support.server import SECRET


@dataclass(frozen=True)
class Rig:
    github: Any
    folder: Path
    settings: dict[str, str]  # With the rate limits and the cap lifted.


@contextmanager
def rig(database: str = "sqlite") -> Iterator[Rig]:
    key = rsa.generate_private_key(65537, 2048)
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        github = stack.enter_context(GitHub(key.public_key()))
        url = f"sqlite:///{folder}/bot.db" if database == "sqlite" else stack.enter_context(Postgres()).new_database()
        settings = {
            "TRACETRIAGE_APP_ID": APP_ID,
            "TRACETRIAGE_PRIVATE_KEY": pem.decode(),
            "TRACETRIAGE_WEBHOOK_SECRET": SECRET,
            "TRACETRIAGE_GITHUB_URL": github.url,
            "TRACETRIAGE_DATABASE_URL": url,
            "TRACETRIAGE_COMMENTS_PER_HOUR": "0",
            "TRACETRIAGE_SWEEP_MINUTES": "0",
        }
        yield Rig(github, folder, settings)


def signed(payload: dict[str, Any]) -> tuple[bytes, dict[str, str]]:
    body = json.dumps(payload).encode()
    signature = hmac.new(SECRET.encode(), body, "sha256").hexdigest()
    event = "issue_comment" if "comment" in payload else "issues"
    headers = {"X-GitHub-Event": event, "X-Hub-Signature-256": f"sha256={signature}"}
    return body, headers | {"Content-Type": "application/json"}
