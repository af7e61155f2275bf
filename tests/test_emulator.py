"""End to end against an independent GitHub emulator, which sends the webhooks itself. Run by .ci/run."""

import json
import os
import subprocess
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
import requests
import yaml
from github import Auth, Github

from tests.support.crashes import PICKLE, PICKLE_LABEL, REPLY, SHM, SHM_LABEL, THIN, UNKNOWN
from tests.support.exports import about, sorted_issues
from tests.support.github import APP_ID, INSTALLATION_ID
from tests.support.server import SECRET, Server, eventually, free_port
from tracetriage.store.repositories import Repositories

pytestmark = pytest.mark.emulator

CONFIG = ".github/tracetriage.yml"


def installed(path):
    return Path(os.environ["NODE_MODULES"]) / path


def answers(url):
    try:
        return requests.get(f"{url}/repos/owner/demo", timeout=5).ok
    except requests.ConnectionError:
        return False


@pytest.fixture
def sign_in(tmp_path, as_app, pem):
    """Start the emulator and the server, and return a way to reach the repository as a given user."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with Server(tmp_path, as_app | {"TRACETRIAGE_GITHUB_URL": url, "TRACETRIAGE_SWEEP_MINUTES": "15"}) as server:
        app = {
            "app_id": int(APP_ID),
            "slug": "triage",
            "name": "Triage",
            "permissions": {"issues": "write", "contents": "read", "metadata": "read"},
            "events": ["issues", "issue_comment", "push"],
            "webhook_url": f"{server.url}/webhook",
            "webhook_secret": SECRET,
            "installations": [{"installation_id": 100, "account": "owner", "repository_selection": "all"}],
            "private_key": pem,
        }
        users = [{"login": "owner"}, {"login": "reporter"}, {"login": "other"}]
        repos = [{"owner": "owner", "name": "demo", "auto_init": True}, {"owner": "other", "name": "plain"}]
        seed = {
            "tokens": {user["login"]: dict(user) for user in users},
            "github": {"users": users, "repos": repos, "apps": [app]},
        }
        (tmp_path / "seed.yaml").write_text(yaml.safe_dump(seed))
        options = ["--service", "github", "--port", str(port), "--base-url", url, "--seed", "seed.yaml"]
        with subprocess.Popen([installed(".bin/emulate"), "start", *options], cwd=tmp_path) as emulator:
            try:
                eventually(lambda: answers(url))
                yield lambda login, repo="owner/demo": Github(auth=Auth.Token(login), base_url=url).get_repo(repo)
            finally:
                emulator.kill()


def labels_of(issue):
    return [label.name for label in issue.get_labels()]


def test_a_new_issue_is_answered_and_an_edit_is_followed(sign_in):
    issue = sign_in("reporter").create_issue("Training stops", SHM)
    eventually(lambda: labels_of(issue) == [SHM_LABEL])
    [comment] = issue.get_comments()
    assert comment.user.login == "triage[bot]"
    assert "--shm-size" in comment.body
    assert sign_in("owner").get_label(SHM_LABEL).color == "1d76db"

    issue.edit(body=PICKLE)
    eventually(lambda: labels_of(issue) == [PICKLE_LABEL])
    [edited] = issue.get_comments()
    assert edited.id == comment.id
    assert "4 GiB" in edited.body


def test_a_remembered_reply_answers_the_next_report(sign_in, database):
    owner, reporter = sign_in("owner"), sign_in("reporter")
    source = owner.get_issue(reporter.create_issue("It crashes", UNKNOWN).number)
    host = owner.requester.base_url
    reply = source.create_comment(f"{REPLY}\n\n/triage remember")
    eventually(lambda: any(records.index.remembered() for records in Repositories(database, host).find()))
    issue = reporter.create_issue("It crashes here too", UNKNOWN)
    [comment] = eventually(lambda: list(issue.get_comments()))
    assert f"> {REPLY}" in comment.body
    assert f"#issuecomment-{reply.id}" in comment.body


def test_a_custom_signature_a_broken_merge_and_a_correction(sign_in):
    owner, reporter = sign_in("owner"), sign_in("reporter")
    good = "signatures: {old-anchors: {contains: anchor table does not fit, cause: Run `make anchors`.}}"
    merged = owner.create_file(CONFIG, "Add a signature", good)
    first = reporter.create_issue("It crashes", UNKNOWN)
    eventually(lambda: labels_of(first) == ["error: old-anchors"])

    owner.update_file(CONFIG, "Break it", good.replace("cause", "couse"), merged["content"].sha)
    second = reporter.create_issue("It crashes again", UNKNOWN)
    eventually(lambda: labels_of(second) == ["error: old-anchors"])
    [notice] = eventually(lambda: [issue for issue in owner.get_issues() if issue.user.login == "triage[bot]"])
    assert "did you mean `cause`" in notice.body

    owner.get_issue(second.number).create_comment("/triage as pickle-4gib")
    eventually(lambda: labels_of(second) == [PICKLE_LABEL])
    first.create_comment("/triage wrong")
    eventually(lambda: labels_of(first) == [])
    assert "withdrawn" in first.get_comments()[0].body


def test_a_thin_report_goes_through_request_reply_and_answer(sign_in):
    sign_in("owner").create_file(CONFIG, "Ask for what is missing", "ask: true")
    issue = sign_in("reporter").create_issue("Training stops", THIN)

    def ours():
        return [comment for comment in issue.get_comments() if comment.user.login == "triage[bot]"]

    eventually(lambda: labels_of(issue) == ["needs info"])
    [request] = ours()
    assert "The full error" in request.body
    assert "The version" in request.body

    issue.create_comment("0.4.6")
    eventually(lambda: "The version" not in ours()[0].body)

    issue.create_comment(SHM)
    eventually(lambda: labels_of(issue) == [SHM_LABEL], seconds=90)  # The request's lease must run out first.
    [answer] = ours()
    assert answer.id != request.id
    assert "--shm-size" in answer.body


def test_a_label_is_learned_from_those_that_people_gave(sign_in):
    owner, reporter = sign_in("owner"), sign_in("reporter")
    owner.create_file(CONFIG, "Learn our labels", "labels: {learn: true}")
    # Not through PyGithub, which waits a second between writes.
    post = partial(requests.post, headers={"Authorization": "token owner"}, timeout=30)
    for number, row in enumerate(sorted_issues(), 1):
        post(f"{owner.url}/issues", json=row | {"labels": []}).raise_for_status()
        post(f"{owner.url}/issues/{number}/labels", json={"labels": row["labels"]}).raise_for_status()
    issue = reporter.create_issue(**about("area/ui", 99))

    def labels_after_an_edit():  # The fit may end after the issue's first job.
        issue.edit(body=f"{issue.body} ")
        return labels_of(issue)

    assert eventually(labels_after_an_edit, 120) == ["area/ui"]


def test_the_action_answers_where_the_app_is_not_installed(sign_in, cli, tmp_path):
    issue = sign_in("reporter", "other/plain").create_issue("Training stops", SHM)
    event = {"action": "opened", "issue": issue.raw_data, "repository": {"full_name": "other/plain"}}
    (tmp_path / "event.json").write_text(json.dumps(event))
    runner = {
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": "event.json",
        "GITHUB_REPOSITORY": "other/plain",
        "GITHUB_API_URL": issue.url.partition("/repos/")[0],
        "GITHUB_TOKEN": "other",
        "TRACETRIAGE_GITHUB_URL": "",
    }
    assert [cli("action", settings=runner).stdout for _ in range(2)] == ["Changed 1 issue.\n", "Changed 0 issues.\n"]
    assert len(list(issue.get_comments())) == 1
    assert labels_of(issue) == [SHM_LABEL]


@pytest.mark.parametrize("credentials", ["as_app", "anonymous"])
def test_every_published_example_of_a_delivery_is_taken(github, tmp_path, request, credentials):
    published = json.loads(installed("@octokit/webhooks-examples/api.github.com/index.json").read_text())
    examples = [(event["name"], example) for event in published for example in event["examples"]]
    ours = {"installation": {"id": INSTALLATION_ID}}
    repositories = [example["repository"] for event, example in examples if event.startswith("issue")]
    for name, repo_id in {one["full_name"]: one["id"] for one in reversed(repositories)}.items():
        github.add_repo(name, id=repo_id)
        github.open_issue(SHM, repo=name)
    with Server(tmp_path, request.getfixturevalue(credentials) | {"TRACETRIAGE_WEBHOOK_SECRET": SECRET}) as server:
        statuses = Counter(
            server.deliver(example | (ours if event.startswith(("issue", "push")) else {}), event).status_code
            for event, example in examples
        )
        assert set(statuses) == {200, 202}
        assert statuses[202] > 10
        if credentials == "as_app":
            eventually(lambda: len(server.attempts()) + len(server.attempts("passed-over")) >= statuses[202])
            assert max(len(repo.issues[1]["comments"]) for repo in github.repos.values() if repo.issues) == 1
        else:
            eventually(lambda: server.log.count("\nWould ") == statuses[202])
        assert server.attempts("retried") + server.attempts("failed") == []
