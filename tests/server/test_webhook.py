"""The real server, queue and database, over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest
import requests

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, SHM, SHM_LABEL, THIN
from tests.support.github import BOT, Fault, ours
from tests.support.server import SECRET, Server, eventually
from tracetriage.server.jobs.queue import JobQueue
from tracetriage.store.tables import CLAIMS

pytestmark = pytest.mark.databases


@pytest.fixture
def server(tmp_path, as_app):
    with Server(tmp_path, as_app | {"TRACETRIAGE_OWNERS": "Owner, another"}) as running:
        yield running


def test_twenty_deliveries_leave_one_comment(github, server):
    issue = github.open_issue(SHM)
    payload = github.delivery(issue)
    with ThreadPoolExecutor(10) as pool:
        assert {response.status_code for response in pool.map(server.deliver, [payload] * 20)} == {202}
    server.wait_for_jobs(20)
    assert sum(write.endswith("/comments") for write in github.writes) == 1
    assert len(issue["comments"]) == 1
    assert issue["labels"] == [SHM_LABEL]
    assert sum("access_tokens" in line for line in github.requests) == 1


def test_edits_and_the_authors_comments_are_heard(github, server):
    issue = github.open_issue(ORDINARY)
    server.deliver(github.delivery(issue))
    server.wait_for_jobs(1)
    issue["body"] = SHM
    server.deliver(github.delivery(issue, "edited", changes={}))
    eventually(lambda: issue["labels"] == [SHM_LABEL])
    server.deliver(
        github.delivery(issue, "created", comment=github.comment(issue, "reporter", PICKLE)), "issue_comment"
    )
    eventually(lambda: issue["labels"] == [PICKLE_LABEL])
    assert [comment["user"]["login"] for comment in issue["comments"]] == [BOT, "reporter"]


def test_an_answer_that_the_requests_lease_holds_up_is_posted_later(github, server, database):
    github.push(".github/tracetriage.yml", "ask: true")
    issue = github.open_issue(THIN)
    server.deliver(github.delivery(issue))
    server.wait_for_jobs(1)
    with database.begin() as connection:  # The test need not sit out the whole lease.
        connection.execute(CLAIMS.update().values(until=datetime.now(UTC) + timedelta(seconds=5)))
    server.deliver(github.delivery(issue, "created", comment=github.comment(issue, "reporter", SHM)), "issue_comment")
    eventually(lambda: issue["labels"] == [SHM_LABEL])
    assert ["--shm-size" in comment for comment in ours(issue)] == [True]
    assert "a comment may be on its way" in server.attempts("postponed")[0]["message"]


def test_bad_and_uninteresting_deliveries_cause_no_work(github, server, database):
    issue = github.open_issue(SHM)
    good = github.delivery(issue)
    own_comment = github.delivery(issue, "created", comment={"user": {"login": BOT, "type": "Bot"}, "body": SHM})
    cases = [
        (401, server.deliver(good, secret="wrong")),
        (401, server.deliver(good, secret=None)),
        (401, server.deliver(good, secret=None, **{"X-Hub-Signature-256": "sha256=é"})),
        (400, server.deliver(b'{"action": ')),
        (400, server.deliver(b"[" * 100_000)),
        (400, server.deliver(b"\xff\xfe\xfd")),
        (400, server.deliver([])),
        (400, server.deliver({"action": "opened", "issue": None})),
        (400, server.deliver(good | {"repository": {"full_name": "../x"}})),
        (413, server.deliver(b" " * (26 * 1024 * 1024))),
        (200, server.deliver({"zen": "Hello"}, "ping")),
        (200, server.deliver(good, "something_new")),
        (200, server.deliver(good | {"action": "assigned"})),
        (200, server.deliver(own_comment, "issue_comment")),
        (200, server.deliver(github.delivery(issue | {"pull_request": {"url": "..."}}))),
        (200, server.deliver(good | {"repository": {"full_name": "stranger/demo"}})),
    ]
    assert [response.status_code for _, response in cases] == [status for status, _ in cases]
    assert JobQueue(database).client.list_workflows() == []
    assert github.requests == []
    assert requests.get(f"{server.url}/healthz", timeout=30).json() == {"status": "ok", "mode": "app"}
    assert 'tracetriage_deliveries_total{status="401"} 3.0' in requests.get(f"{server.url}/metrics", timeout=30).text


def test_odd_but_ordinary_issues(github, server):
    empty = github.open_issue(None, author=None)
    odd = github.open_issue(f"\x00\ud800 {PICKLE} \udfff\x00", title="\ud83d")
    assert server.deliver(github.delivery(empty)).status_code == 202
    form = urlencode({"payload": json.dumps(github.delivery(odd))}).encode()
    assert server.deliver(form, **{"Content-Type": "application/x-www-form-urlencoded"}).status_code == 202
    server.wait_for_jobs(2)
    assert len(empty["comments"]) == 0
    assert len(odd["comments"]) == 1


def test_passing_failures_are_retried_without_doubling(github, server):
    github.faults += [Fault("/contents/", 500, times=2), Fault("POST .*/comments", 502, after_storing=True)]
    issue = github.open_issue(SHM)
    server.deliver(github.delivery(issue))
    eventually(lambda: issue["labels"])
    assert len(issue["comments"]) == 1


def test_an_acknowledged_job_survives_a_kill(github, tmp_path, as_app):
    issue = github.open_issue(SHM)
    github.faults.append(Fault("GET /repos", 503, times=1_000))
    with Server(tmp_path, as_app) as first:
        assert first.deliver(github.delivery(issue)).status_code == 202
    github.faults.clear()
    with Server(tmp_path, as_app):
        eventually(lambda: issue["labels"])
    assert len(issue["comments"]) == 1


def test_the_oldest_jobs_age_shows_that_no_worker_is_running(github, tmp_path, as_app):
    with Server(tmp_path, as_app, role="web") as web:

        def age():
            return float(web.get("/metrics").text.partition("\ntracetriage_oldest_job_seconds ")[2].split()[0])

        assert age() == 0
        web.deliver(github.delivery(github.open_issue(SHM)))
        assert 0 < eventually(age) < age()
        with Server(tmp_path, as_app, role="worker"):
            eventually(lambda: age() == 0)


def test_a_pushed_configuration_needs_no_restart(github, server):
    for count, (mode, comments) in enumerate([("label", 0), ("comment", 1)], 1):
        github.push(".github/tracetriage.yml", f"mode: {mode}")
        issue = github.open_issue(SHM)
        server.deliver(github.delivery(issue))
        server.wait_for_jobs(count)
        assert len(issue["comments"]) == comments


def test_preview_shows_what_it_would_write_once(github, tmp_path, anonymous):
    with Server(tmp_path, anonymous | {"TRACETRIAGE_WEBHOOK_SECRET": SECRET}) as preview:
        assert preview.log.startswith("Preview")
        issue = github.open_issue(f"{SHM}\x00\ud800", title="\x1b[2J[bold]\ud800")
        assert preview.deliver(github.delivery(issue), secret="wrong").status_code == 401
        for count, body in enumerate((issue["body"], issue["body"], PICKLE)):
            assert preview.deliver(github.delivery(issue | {"body": body})).status_code == 202
            eventually(lambda count=count: preview.log.count("\nWould ") > count)
        preview.process.terminate()
        assert preview.process.wait(60) == 0
    assert [line for line in preview.log.splitlines() if line.startswith("Would ")] == [
        f"Would post a comment; add the label `{SHM_LABEL}`",
        "Would write nothing: our comment stands",
        f"Would edit our comment; add the label `{PICKLE_LABEL}`; remove the label `{SHM_LABEL}`",
    ]
    assert "\x1b" not in preview.log
    assert github.requests == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"TRACETRIAGE_WEBHOOK_SECRET": ""}, "TRACETRIAGE_WEBHOOK_SECRET"),
        ({"TRACETRIAGE_PRIVATE_KEY": "not a key"}, "TRACETRIAGE_PRIVATE_KEY"),
        (
            {"TRACETRIAGE_PRIVATE_KEY": "", "TRACETRIAGE_PRIVATE_KEY_FILE": "missing.pem"},
            "TRACETRIAGE_PRIVATE_KEY_FILE",
        ),
        ({"TRACETRIAGE_APP_ID": ""}, "TRACETRIAGE_APP_ID"),
        ({"TRACETRIAGE_GITHUB_URL": "github"}, "TRACETRIAGE_GITHUB_URL"),
        ({"TRACETRIAGE_DATABASE_URL": "nonsense"}, "TRACETRIAGE_DATABASE_URL"),
    ],
)
def test_a_wrong_setting_is_named_and_the_server_does_not_start(cli, as_app, change, named):
    done = cli("serve", "--port", "0", settings=as_app | change)
    assert done.returncode == 2
    assert named in done.stderr
