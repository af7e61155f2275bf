"""The real server and command line, as processes."""

import hmac
import json
import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from itertools import cycle
from pathlib import Path

import requests

from tests.support.forks import Forks

SECRET = "It's a Secret to Everybody"
COMMAND = (
    [os.environ["TRACETRIAGE_UNDER_TEST"]]
    if "TRACETRIAGE_UNDER_TEST" in os.environ
    else [sys.executable, "-m", "tracetriage"]
)
_FORKS = hasattr(os, "fork") and "TRACETRIAGE_UNDER_TEST" not in os.environ
_READ_WHEN_RUN = ("TRACETRIAGE_", "GITHUB_", "GH_", "INPUT_", "PATH")


def environment_with(settings):
    """Nothing of the developer's own set-up, and a default API that is not GitHub."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("TRACETRIAGE_", "GITHUB_", "GH_"))
    }
    own = {"TRACETRIAGE_GITHUB_URL": "http://127.0.0.1:9", "TRACETRIAGE_CREDENTIALS_FILE": "no-credentials.json"}
    own["TRACETRIAGE_CACHE_DIR"] = os.environ.get("TRACETRIAGE_CACHE_DIR", "")
    return inherited | own | {"COLUMNS": "200", "NO_COLOR": "1", "PYTHONUTF8": "1"} | settings


def start(arguments, settings, folder, *, fresh=False, **streams):
    """Start a command. Under pytest it is forked, unless it asks for a `fresh` interpreter or may depend on one."""
    arguments, environment = list(map(str, arguments)), environment_with(settings)
    may_be_read_on_import = any(not name.startswith(_READ_WHEN_RUN) for name in settings)
    if fresh or may_be_read_on_import or not _FORKS or "PYTEST_VERSION" not in os.environ:
        return subprocess.Popen([*COMMAND, *arguments], env=environment, cwd=folder, **streams)
    return _forks().start(arguments, env=environment, cwd=folder, **streams)


def run(arguments, settings, folder, stdin="", fresh=False):
    reading, writing = os.pipe()
    with tempfile.TemporaryFile("w+", encoding="utf-8") as out, tempfile.TemporaryFile("w+", encoding="utf-8") as err:
        with os.fdopen(reading) as pipe:
            process = start(arguments, settings, folder, fresh=fresh, stdin=pipe, stdout=out, stderr=err)
        try:
            with suppress(BrokenPipeError), os.fdopen(writing, "w", encoding="utf-8") as pipe:
                pipe.write(stdin)
            code = process.wait(120)
        finally:
            process.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(arguments, code, out.read(), err.read())


@cache
def _forks():
    return Forks(environment_with({}))


@cache
def _own_ports():
    """Below the ports that the system hands out, and apart from other workers', so none is taken before its use."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(20_000 + worker * 1_000, 21_000 + worker * 1_000)
    return cycle(random.SystemRandom().sample(ports, len(ports)))


def free_port():
    while True:
        port = next(_own_ports())
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Server:
    def __init__(self, folder, settings, port=0, role="all", fresh=False):
        self._log = folder / f"server-{time.monotonic_ns()}.log"
        with self._log.open("w") as log, Path(os.devnull).open() as nothing:
            command = ["serve", "--port", port, "--role", role]
            self.process = start(command, settings, folder, fresh=fresh, stdin=nothing, stdout=log, stderr=log)

    def __enter__(self):
        eventually(lambda: "Listening on" in self.log or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.url = re.search(r"Listening on (\S+)/\w+", self.log)[1]
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        print(self.log)

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def deliver(self, payload, event="issues", secret=SECRET, **headers):
        body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        signed = (
            {"X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest()} if secret else {}
        )
        headers = {"X-GitHub-Event": event, "Content-Type": "application/json", **signed, **headers}
        return requests.post(f"{self.url}/webhook", body, headers=headers, timeout=60)

    def get(self, path):
        return requests.get(f"{self.url}{path}", timeout=60)

    def attempts(self, outcome="done"):
        entries = map(json.loads, re.findall(r"^\{.*\}$", self.log, re.MULTILINE))
        return [entry for entry in entries if entry.get("outcome") == outcome]

    def wait_for_jobs(self, count, outcome="done"):
        eventually(lambda: len(self.attempts(outcome)) >= count)
        return self.attempts(outcome)
