import itertools
import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg
import pytest

from tests.support.github import REPO

RELEASES = ("c77125a", "1631c2e")
SINCE_THE_UPGRADE = timedelta(minutes=5)
UNIX_TIME = re.compile(
    r"""
    (?P<hashes> \[ [\d,\ ]+ \] )  # The numbers in a list are no times, though some look it.
    | (?<![\w.-]) 1[78]\d{8} (?= (\d{3})? \b )  # The seconds, also of a time in milliseconds.
    """,
    re.VERBOSE,
)


def moved_by(text, seconds):
    """The same file as if it were written that much later: both its dates and its Unix times, in s or ms."""

    def later(found):
        return (datetime.fromisoformat(found[0]) + timedelta(seconds=seconds)).isoformat(found[1])

    text = re.sub(r"\d{4}-\d\d-\d\d([ T])\d\d:\d\d:\d\d", later, text)
    return UNIX_TIME.sub(lambda found: found["hashes"] or str(int(found[0]) + seconds), text)


def load_dump(url, dump):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(dump)


def restore(github, name, saved, config):
    repo = github.repos.get(name) or github.add_repo(name)
    repo.id = saved["id"]
    repo.labels = saved["labels"]
    github.push(".github/tracetriage.yml", config, name)
    for saved_issue in saved["issues"]:
        issue = github.open_issue(repo=name, **saved_issue | {"comments": []})
        for comment in saved_issue["comments"]:
            github.comment(issue, comment["user"]["login"], **comment)


@pytest.fixture(params=RELEASES)
def release(request):
    """The folder of what one release wrote."""
    return Path(__file__).with_name(request.param)


@pytest.fixture
def released(release, github, database_url, tmp_path, pem):
    """GitHub, the database and the files as the release left them a few minutes ago. Gives the issues by title."""
    kind = database_url.partition(":")[0]
    written_at = datetime.fromisoformat(json.loads((release / f"{kind}-github.json").read_text("utf-8"))["at"])
    seconds = int((datetime.now(UTC) - SINCE_THE_UPGRADE - written_at).total_seconds())

    def read(name):
        text = (release / name).read_text("utf-8").replace("GITHUB-HOST", github.url.removeprefix("http://"))
        return moved_by(text, seconds).replace('"PRIVATE-KEY"', json.dumps(pem))

    load_dump(database_url, read(f"{kind}.sql"))
    renamed = {"credentials.json": "app.json", "unfinished-export.jsonl": "export.jsonl.partial"}
    for name in ("export.jsonl", "tracetriage.yml", *renamed):
        (tmp_path / renamed.get(name, name)).write_text(read(name), "utf-8")
    state = json.loads(read(f"{kind}-github.json"))
    github.ids = itertools.count(10_000)
    restore(github, REPO, state, read("tracetriage.yml"))
    for name, saved in state.get("other_repos", {}).items():
        restore(github, name, saved, read(f"{name.partition('/')[2]}.yml"))
    return {issue["title"]: issue for repo in github.repos.values() for issue in repo.issues.values()}
