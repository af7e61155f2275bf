"""Data keeps opening: this checkout carries on from the files that each release wrote. See scenes.py."""

import json

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from tests.support.crashes import SHM
from tests.support.github import REPO, Fault, ours
from tests.support.server import Server, eventually
from tracetriage.store.tables import JOURNAL, METADATA

SHM_LABEL = "crash: shm-exhaustion"  # As the released configuration names it.
ANSWERED = {
    "advice": "Automated match: `shm-exhaustion`",
    "citation": "Same error as #1.",
    "request": "Please add the error as text",
    "withdrawal": "was withdrawn",
}


def lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def look_again(server, github, issues):
    for issue in issues:
        server.deliver(github.delivery(issue, "edited"), **{"X-GitHub-Delivery": issue["title"]})
    eventually(lambda: {issue["title"] for issue in issues} <= {job.get("delivery") for job in server.attempts()})


def comment_ids(issues):
    return [[comment["id"] for comment in issue["comments"]] for issue in issues]


@pytest.mark.databases
def test_the_tables_are_migrated(released, database):
    with database.connect() as connection:
        ours_only = {"include_name": lambda name, kind, _: kind != "table" or name in METADATA.tables}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours_only), METADATA) == []


@pytest.mark.databases
@pytest.mark.parametrize("release", ["c77125a"], indirect=True)
def test_old_writes_get_their_responder_and_are_counted(released, database, records):
    with database.connect() as connection:
        rows = connection.execute(select(JOURNAL.c.number, JOURNAL.c.responder).where(JOURNAL.c.deed == "commented"))
        responders = dict(rows.all())
    # Nothing that the release stored tells a citation from a request.
    wanted = {"run": "known_failure", "advice": "known_failure", "citation": None, "request": None}
    assert {title: responders[released[title]["number"]] for title in wanted} == wanted
    assert records.finder.score().answered == sum(bool(ours(issue)) for issue in released.values())


@pytest.mark.databases
def test_a_server_finishes_the_old_jobs_and_doubles_no_comment(released, github, tmp_path, anonymous, cli):
    answered, waiting = [released[title] for title in ANSWERED], [released["queued"], released["failed"]]
    assert [title for title, words in ANSWERED.items() if words not in ours(released[title])[0]] == []
    before = comment_ids(answered)
    assert cli("jobs", "retry", "--all").stdout == "Queued 1 job again.\n"
    with Server(tmp_path, anonymous) as server:  # It signs in with the released credentials.
        eventually(lambda: all(issue["labels"] for issue in waiting))
        look_again(server, github, answered)
    assert [issue["labels"] for issue in waiting] == [[SHM_LABEL], [SHM_LABEL]]
    assert [len(ours(issue)) for issue in waiting] == [1, 1]
    assert "See the FAQ too." in ours(released["queued"])[0]
    assert comment_ids(answered) == before
    assert [issue["labels"] for issue in answered] == [[SHM_LABEL], [], [], []]
    assert "shm-exhaustion" not in ours(released["withdrawal"])[0]


def test_the_comments_are_known_by_their_markers_alone(released, github, tmp_path, anonymous):
    """As for the Action, which has no database. An edit shows that the comment was recognised as ours."""
    answered = [released[title] for title in ANSWERED]
    before = comment_ids(answered)
    with Server(tmp_path, anonymous | {"TRACETRIAGE_DATABASE_URL": f"sqlite:///{tmp_path}/empty.db"}) as server:
        look_again(server, github, answered)
        assert comment_ids(answered) == before
        github.edit(released["advice"], body="RuntimeError: label cache v2 is out of date", title="edited")
        look_again(server, github, [released["advice"]])
    assert comment_ids(answered) == before
    assert "labels.cache" in ours(released["advice"])[0]


@pytest.mark.databases
def test_the_run_is_undone(released, cli):
    assert released["run"]["labels"] == ["crash: pickle-4gib"]
    assert len(ours(released["run"])) == 1
    assert cli("undo", "1", "--yes").returncode == 0
    assert released["run"]["labels"] == []
    assert ours(released["run"]) == []
    assert released["advice"]["labels"] == [SHM_LABEL]
    assert "undone" in cli("runs").stdout


@pytest.mark.databases
def test_the_correction_is_still_counted(released, cli, tmp_path):
    counts = lines(cli("signatures", "stats", "--json", "--rows", "rows.jsonl"))
    assert {row["signature"]: row["wrong"] for row in counts if row["wrong"]} == {"shm-exhaustion": 1}
    row = json.loads((tmp_path / "rows.jsonl").read_text("utf-8"))
    assert row["number"] == released["withdrawal"]["number"]
    assert row["body"] == SHM
    assert row["expect"] is None


def test_the_export_is_resumed(released, github, cli):
    github.faults.append(Fault("POST /graphql", 404))  # So that the requests show which threads are read.
    assert "9 issues" in cli("export", REPO, "-o", "export.jsonl").stdout
    threads_read = [line for line in github.requests if line.endswith("/comments")]
    assert threads_read == [f"GET /repos/{REPO}/issues/{released['unexported']['number']}/comments"]
    assert [row["number"] for row in lines(cli("classify", "export.jsonl", "--json"))] == list(range(1, 10))


def test_the_exports_rows_gain_their_pull_requests(released, github, cli, tmp_path):
    github.open_pull_request("Long ago", [released["solved"]], days_ago=300)
    cli("export", REPO, "-o", "export.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "export.jsonl").read_text().splitlines()]
    assert [len(row["pull_requests"]) for row in rows] == [1] + [0] * 8


def test_the_configuration_passes_the_check(released, cli):
    assert cli("signatures", "check", "tracetriage.yml").returncode == 0


@pytest.mark.databases
def test_why_tells_the_story_of_each_old_issue(released, cli):
    wanted = {
        "advice": ("Outcome: answered", "Done: post a comment", "Match: `shm-exhaustion`"),
        "withdrawal": ("Outcome: corrected", "Correction: someone called the answer wrong"),
        "failed": ("Failed: its job gave up",),
        "queued": ("Waiting: attempt 1",),
    }
    for title, lines in wanted.items():
        told = cli("why", f"{REPO}#{released[title]['number']}").stdout
        assert [line for line in lines if line not in told] == [], told
