"""Have a release write its folder of fixtures, against its own stand-in for GitHub. In a checkout of the release:

    POSTGRES_BIN=FOLDER PYTHONPATH=$PWD/bot:$PWD python PATH/TO/make.py COMMIT

Only the stand-in's address, the machine's name and the App's key are replaced by placeholders.
The folder's .yml files are inputs.
"""

import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import outputs  # These three are the files beside this one. `tests.promises` would be the release's.
import scenes
import surface
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.databases import Postgres
from tests.support.github import APP_ID, REPO, GitHub, timestamp
from tests.support.server import COMMAND, SECRET, environment_with
from tracetriage.config.credentials import Credentials, save_credentials

KEY = rsa.generate_private_key(65537, 2048)
PEM = KEY.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
credentials = partial(Credentials, APP_ID, webhook_secret=SECRET, console_token="a token for the console")


def run(folder, settings, *arguments, code=0):
    environment = environment_with(settings)
    done = subprocess.run([*COMMAND, *arguments], env=environment, cwd=folder, capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done


def dump(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            return "\n".join(connection.iterdump()) + "\n"
    command = [Path(os.environ["POSTGRES_BIN"]) / "pg_dump", "--rows-per-insert=1000", "--no-owner", url]
    return re.sub(r"(?m)^(--.*|\\.*)?\n", "", subprocess.check_output(command, text=True))


def state_of(github):
    repos = {
        name: {"id": repo.id, "labels": repo.labels, "issues": list(repo.issues.values())}
        for name, repo in github.repos.items()
    }
    first = repos.pop(REPO)
    return {"at": timestamp(), **first, "other_repos": repos}


def save_files(release, folder):
    shutil.copy(folder / "export.jsonl", release)
    shutil.copy(folder / "export.jsonl.partial", release / "unfinished-export.jsonl")
    (release / "credentials.json").unlink(missing_ok=True)
    save_credentials(release / "credentials.json", credentials("PRIVATE-KEY"))


def make(release, kind, url, folder):
    save_credentials(folder / "app.json", credentials(PEM.decode()))
    with GitHub(KEY.public_key()) as github:
        settings = {
            "TRACETRIAGE_GITHUB_URL": github.url,
            "TRACETRIAGE_DATABASE_URL": url,
            "TRACETRIAGE_CREDENTIALS_FILE": str(folder / "app.json"),
            "TRACETRIAGE_SWEEP_MINUTES": "0",
        }
        cli = partial(run, folder, settings)
        for scene in scenes.BY_RELEASE[release.name]:
            scene(github, cli, folder, settings, release)
        text = dump(url).replace(github.url.removeprefix("http://"), "GITHUB-HOST")
        (release / f"{kind}.sql").write_text(text.replace(f"'{socket.gethostname()}:", "'MACHINE:"))
        (release / f"{kind}-github.json").write_text(json.dumps(state_of(github)) + "\n")
        if kind == "sqlite":
            save_files(release, folder)
            shutil.copy(release / "tracetriage.yml", folder)
            fields = outputs.fields(release.name, cli, github, folder, settings)
            (release / "fields.json").write_text(json.dumps(fields, indent=1) + "\n")
            (release / "surface.json").write_text(json.dumps(surface.interface(cli, folder), indent=1) + "\n")


if __name__ == "__main__":
    release = Path(__file__).resolve().with_name(sys.argv[1])
    with TemporaryDirectory() as first, TemporaryDirectory() as second, Postgres() as postgres:
        make(release, "sqlite", f"sqlite:///{first}/release.db", Path(first))
        make(release, "postgresql", postgres.new_database(), Path(second))
