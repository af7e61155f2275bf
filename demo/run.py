"""Start the real server in preview, deliver the issues in demo/issues as GitHub would, and show the answers."""

import hmac
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import requests

SECRET = secrets.token_hex(16)
PATIENCE_SECONDS = 120
CONFIG = Path(__file__).with_name("tracetriage.yml")
REPO = "example/demo"
# The project's two releases, each with its `demo/heads.py`.
RELEASES = {"v1.4.1": "class BoxHead: ...\n", "v1.5.0": "class BoxHead: ...\nclass RotatedHead: ...\n"}
REPLY = "\n## The maintainer replies\n"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, start_server(Path(folder)) as server:
        watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
        watchdog.start()
        try:
            lines = iter(server.stdout or ())
            url = echo_until(lines, "Listening on ").split()[-1]
            paths = {int(path.name.partition("-")[0]): path for path in Path(__file__).parent.glob("issues/*.md")}
            for number, path in sorted(paths.items()):
                for event, payload in deliveries(number, path):
                    deliver(url, event, payload)
                    # A reply changes nothing on its own issue, so the bot's second account of that is left out.
                    echo_until(lines, "Would ", is_shown=event == "issues")
        finally:
            watchdog.cancel()
            server.terminate()


def start_server(folder: Path) -> subprocess.Popen[str]:
    # The caller's own credentials and database stay out of it.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TRACETRIAGE_")} | {
        "TRACETRIAGE_WEBHOOK_SECRET": SECRET,
        "TRACETRIAGE_DATABASE_URL": f"sqlite:///{folder / 'demo.db'}",
        "TRACETRIAGE_CREDENTIALS_FILE": str(folder / "none.json"),
        "COLUMNS": str(shutil.get_terminal_size((100, 24)).columns),
        "PYTHONIOENCODING": "utf-8",
    }
    command = [sys.executable, "-m", "tracetriage", "serve", "--port", "0", "--config", str(CONFIG)]
    command += ["--source", f"{REPO}={make_project(folder / 'project')}"]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8")


def make_project(folder: Path) -> Path:
    """A small git repository, in whose history the bot finds the answer to the last issue."""
    (folder / "demo").mkdir(parents=True)
    (folder / "pyproject.toml").write_text('[project]\nname = "demo"\n')
    (folder / "demo/__init__.py").touch()
    # The caller's own settings may ask for signatures or run hooks.
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}

    def git(*arguments: str) -> None:
        identity = ["-c", "user.name=Demo", "-c", "user.email=demo@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=folder, env=environment, check=True, capture_output=True)

    git("init")
    for tag, source in RELEASES.items():
        (folder / "demo/heads.py").write_text(source)
        git("add", ".")
        git("commit", "-m", tag)
        git("tag", tag)
    return folder


def deliveries(number: int, path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    post, _, reply = path.read_text("utf-8").partition(REPLY)
    title, _, body = post.partition("\n\n")
    issue = {
        "number": number,
        "title": title.removeprefix("# "),
        "body": body,
        "user": {"login": "reporter"},
        "created_at": datetime.now(UTC).isoformat(),
    }
    yield "issues", {"action": "opened", "issue": issue}
    if reply:
        print(f"\nThe maintainer replies on #{number}:\n{reply.rstrip()}", flush=True)
        comment = {"id": number, "body": reply, "user": {"login": "maintainer"}, "author_association": "OWNER"}
        yield "issue_comment", {"action": "created", "issue": issue, "comment": comment}


def deliver(url: str, event: str, fields: dict[str, Any]) -> None:
    payload = json.dumps({**fields, "repository": {"full_name": REPO}}).encode()
    signature = hmac.new(SECRET.encode(), payload, "sha256").hexdigest()
    headers = {
        "X-GitHub-Event": event,
        "X-Hub-Signature-256": f"sha256={signature}",
        "Content-Type": "application/json",
    }
    with requests.Session() as session:
        session.trust_env = False  # A proxy cannot reach our loopback.
        session.post(url, payload, headers=headers, timeout=30).raise_for_status()


def echo_until(lines: Iterator[str], wanted: str, is_shown: bool = True) -> str:
    for line in lines:
        if is_shown and "/console/" not in line:  # The links would be dead before anyone could follow them.
            print(line, end="", flush=True)
        if wanted in line:
            return line
    sys.exit("The server stopped early.")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # As in `make demo | head`.
        main()
